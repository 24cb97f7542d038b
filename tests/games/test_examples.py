import pytest

from tests.games.outcomes import carrying, result_of, standings
from tests.games.table import EXAMPLES, Table, cards, playable, rules, taker, variant
from tests.games.test_french import scores
from tests.games.test_plain_pack import A_SUIT_EACH, CLUBS


@pytest.mark.parametrize("name", sorted(path.stem for path in EXAMPLES.glob("*.yaml")))
def test_an_example_loads_cleanly_and_is_named_in_both_languages(name):
    assert rules(name).warnings == ()
    assert set(variant(name).setup.at("name").entries) == {"en", "tr"}


def test_italian_with_overtrumping_and_a_dearer_21():
    assert playable("italian_overtrump", "9S T10", "T4 T17 1H FOOL") == {"T17", "FOOL"}
    assert Table("italian_overtrump", "T21..T7", "FOOL", stock="5S 6S").play_out().scores == (83, 5.5) * 2


@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.parametrize(("size", "worth"), [("single", 20), ("double", 40), ("triple", 60)])
def test_french_with_bigger_poignees(players, size, worth):
    assert scores(players, "prise", 2, 41, [f"{size}_poignee"], "french_big_poignees")[-1] == -(25 + worth)


@pytest.mark.parametrize(
    ("called", "shares"),
    [("KH KD", (1, 1, 1, -1, -1, -1)), ("KH KC", (3, 1, -1, -1, -1, -1)), ("KS KC", (5, -1, -1, -1, -1, -1))],
)
def test_french_for_six_with_two_called_kings(called, shares):
    game = Table("french_six_two_kings", "T21..T10", "KH", "KD", "T1 T2", "FOOL", stock="KS KC 2S..5S")
    assert {len(game.deal.hand(seat)) for seat in range(6)} == {12}
    result = game.play(f"bid garde_sans, pass, pass, pass, pass, pass, call {called}").play_out()
    assert result.scores == tuple(share * ((25 + 87 - 41) * 4 + 200) for share in shares)


@pytest.mark.parametrize(("name", "may"), [("hungarian", True), ("hungarian_keep_xx", False)])
def test_hungarian_where_the_xx_is_kept(name, may):
    game = Table(name, "FOOL T20 KS").play("bid three, pass, pass, pass")
    assert game.legal & {"discard T20", "discard KS", "discard FOOL"} == ({"discard T20"} if may else set())


def test_batak_where_the_first_speaker_plays_for_4():
    game = Table("batak_first_speaker", *A_SUIT_EACH).play("pass, pass, pass, pass, trump S")
    assert game.play_out().scores == (13, -4, -4, -4)


def test_batak_where_the_declarer_scores_only_the_bid():
    game = Table("batak_bid_only", *A_SUIT_EACH).play("bid 6, pass, pass, pass, trump S")
    assert game.play_out().scores == (6, -6, -6, -6)


@pytest.mark.parametrize(("highest", "may"), [("10S", True), ("JS", False)])
def test_batak_where_a_weak_hand_may_annul(highest, may):
    game = Table("batak_weak_hand", " ".join([highest, "2H..4H", *cards(CLUBS)[4:]]))
    assert game.legal == ({"pass", "annul"} if may else {"pass"})
    assert not may or game.play("annul").deal.result().void


def test_hearts_where_the_high_spades_may_not_be_passed():
    game = Table("hearts_keep_high_spades", "AS KS QS JS")
    assert game.legal == {f"give {card}" for card in game.hands[0][3:]}


@pytest.mark.parametrize(("before", "finished"), [(-160, True), (-159, False)])
def test_spades_where_a_team_loses_at_minus_200(before, finished):
    totals = (0, before) * 2
    game = Table("spades_minus_200", *A_SUIT_EACH, carried=carrying(totals))
    result = game.play("bid 12, bid 2, bid 1, bid 2").play_out()
    after = standings("spades_minus_200", totals).after(result)
    assert (after.totals[1], after.finished, after.leaders) == (before - 40, finished, (0, 2))


def test_spades_where_a_team_bids_at_least_4():
    game = Table("spades_team_bids_four")
    assert "bid 0" in game.legal
    assert game.play("bid 1, bid 4").legal == {f"bid {bid}" for bid in range(3, 13)}
    assert "bid 0" in game.play("bid 3").legal


def test_spades_where_two_jokers_are_the_top_trumps():
    assert len(rules("spades_jokers").cards) == 52
    assert taker("spades_jokers", "AS LITTLE_JOKER BIG_JOKER KS") == "BIG_JOKER"
    assert taker("spades_jokers", "AH AS LITTLE_JOKER KH") == "LITTLE_JOKER"
    assert playable("spades_jokers", "3S", "BIG_JOKER AH") == {"BIG_JOKER"}
    assert playable("spades_jokers", "3H", "BIG_JOKER AH") == {"AH"}
    assert playable("spades_jokers", "", "BIG_JOKER AH") == {"AH"}


@pytest.mark.parametrize(("points", "score"), [(48, 180), (49, 210), (39, -150)])
def test_french_with_the_margin_rounded_to_5(points, score):
    assert scores(4, "garde", 2, points, [], "french_rounded_margin")[0] == score


@pytest.mark.parametrize(("last", "paid"), [("4D", 10), ("FOOL", 0)])
def test_french_with_a_misere_beside_the_poignees(last, paid):
    def played(name):
        game = Table(name, "T21..T4", f"1H..10H JH NH QH KH 1D..3D {last}", "T1 T2", "T3")
        game.play("bid garde_sans, pass, pass, pass, pass, announce single_poignee, show T21..T12")
        return game.play_out().scores

    gains = [new - old for new, old in zip(played("french_misere"), played("french"), strict=True)]
    assert gains == [-paid, 3 * paid, -paid, -paid]


@pytest.mark.parametrize(("tricks", "score"), [(5, 5), (6, 6), (7, -5)])
def test_batak_where_too_many_overtricks_fail_the_bid(tricks, score):
    taken = (tricks, 9 - tricks, 2, 2)
    assert result_of("batak_too_many_tricks", "bid 5, pass, pass, pass, trump S", taken).scores[0] == score


def test_batak_where_cards_are_buried_before_the_stock_is_taken():
    game = Table("batak_bury_first", "2C..5C", stock="AS KS QS JS").play("bid 8, pass, pass, trump H")
    assert game.legal == {f"discard {card}" for card in game.hands[0]}
    assert set(game.stock) <= set(game.play("discard 2C..5C").deal.hand(0))
