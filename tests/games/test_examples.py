import pytest

from tests.games.table import EXAMPLES, Table, cards, playable, rules, variant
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
