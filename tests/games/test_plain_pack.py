import pytest

from tests.games.table import Table, cards, playable, rules

SPADES, CLUBS, HEARTS, DIAMONDS = (f"A{s} K{s} Q{s} J{s} 10{s}..2{s}" for s in "SCHD")
A_SUIT_EACH = (SPADES, CLUBS, HEARTS, DIAMONDS)


def bids(numbers):
    return {f"bid {number}" for number in numbers}


@pytest.mark.parametrize(("number", "receiver"), [(1, 1), (2, 3), (3, 2), (5, 1), (6, 3)])
def test_hearts_passes_to_the_next_previous_and_opposite_seat(number, receiver):
    game = Table("hearts", *A_SUIT_EACH, number=number).play(
        "give 3S..5S, give 3C..5C, give 3H..5H, give 3D 4D"
    )
    assert "3S" not in game.deal.hand(receiver)
    assert set(game.play("give 5D").deal.view(receiver).received) == {"3S", "4S", "5S"}
    assert (game.deal.to_move, game.legal) == (1, {"2C"})


def test_hearts_has_no_passing_in_every_fourth_deal():
    assert Table("hearts", number=4).legal == Table("hearts", number=8).legal == {"2C"}


@pytest.mark.parametrize(
    ("trick", "hand", "position", "legal"),
    [
        ("2C", "QS 4S AH 9D", {"first_trick": True}, "4S 9D"),
        ("2C", "QS AH 3H", {"first_trick": True}, "QS AH 3H"),
        ("3C", "QS 4S AH", {}, "QS 4S AH"),
        ("", "QS AH", {}, "QS"),
        ("", "AH 3H", {}, "AH 3H"),
        ("", "AH 9D", {"played": ["QS"]}, "AH 9D"),
        ("", "AH 9D", {"played": ["2H"]}, "AH 9D"),
    ],
)
def test_hearts_holds_penalty_cards_back(trick, hand, position, legal):
    assert playable("hearts", trick, hand, **position) == set(cards(legal))


def test_shooting_the_moon():
    assert Table("hearts", *A_SUIT_EACH, number=4).play_out().scores == (26, 0, 26, 26)


@pytest.mark.parametrize(
    ("second_card", "next_leader_has", "broken"), [("2C", "AS", False), ("2S", "3S", True)]
)
def test_spades_may_be_led_once_one_has_been_played(second_card, next_leader_has, broken):
    game = Table("spades", "AH AS 3D", "2S 3S QC JC 10C..2C", "2H", "3H").play("bid 3, " * 4)
    assert game.refusal("AS") == "tricks.held_back.breaking_spades"
    game.play(f"AH {second_card} 2H 3H")
    assert next_leader_has in game.deal.hand(game.deal.to_move)
    assert (next_leader_has in game.legal) == broken


def test_a_hand_of_spades_alone_may_lead_one():
    assert len(Table("spades", *A_SUIT_EACH).play("bid 3, " * 4).legal) == 13


def test_a_spades_team_bids_13_at_most():
    game = Table("spades")
    assert game.legal == bids(range(14))
    assert game.play("bid 9, bid 13").legal == bids(range(5))
    assert game.play("bid 4").legal == {"bid 0"}


@pytest.mark.parametrize(
    ("said", "ours", "theirs"),
    [
        ((10, 1, 3, 2), 130, -30),
        ((5, 1, 1, 1), 60 + 7, -20),
        ((13, 0, 0, 4), 130 + 100, 100 - 40),
        ((0, 0, 5, 0), -100 + 50 + 8, 200),
        ((2, 1, 1, 1), 30 + 10 - 100, -20),
    ],
)
def test_spades_scores_when_one_player_takes_every_trick(said, ours, theirs):
    game = Table("spades", *A_SUIT_EACH).play(", ".join(f"bid {number}" for number in said))
    assert game.play_out().scores == (ours, theirs) * 2


def test_bags_carry_over_until_the_tenth():
    carried, scores = None, []
    for _ in range(5):
        result = Table("spades", *A_SUIT_EACH, carried=carried).play("bid 8, bid 1, bid 1, bid 1").play_out()
        carried = result.carried
        scores.append(result.scores[0])
    assert scores == [94, 94, -6, 94, -6]


def test_oh_hell_turns_up_trumps_and_hooks_the_dealer():
    game = Table("oh_hell", "AS KS", "2H 3C", "4C 5C", "6C 7C", stock="9H", number=9)
    assert (game.deal.view(1).trumps, game.deal.view(1).stock) == ("H", ("9H",))
    assert game.legal == bids(range(3))
    assert game.play("bid 1, bid 0, bid 0").legal == bids((0, 2))
    assert game.play("bid 0, AS").legal == {"2H", "3C"}
    assert game.play("2H 4C 6C, 3C 5C 7C KS").deal.result().scores == (0, 1, 10, 1)


def test_the_oh_hell_dealer_is_free_once_the_bids_exceed_the_tricks():
    assert Table("oh_hell", number=9).play("bid 2, bid 1, bid 0").legal == bids(range(3))


def test_the_batak_auction_goes_round_and_a_pass_is_final():
    game = Table("batak")
    assert game.legal == {"pass", *bids(range(5, 14))}
    assert game.play("bid 5, pass, bid 7").legal == {"pass", *bids(range(8, 14))}
    assert game.play("pass, bid 8").deal.to_move == 2
    assert game.play("bid 9, pass").legal == {f"trump {suit}" for suit in "SCHD"}
    assert (game.play("trump H").deal.to_move, game.deal.view(0).contract) == (2, "9")


def test_the_batak_dealer_plays_for_4_when_all_pass():
    game = Table("batak", *A_SUIT_EACH).play("pass, pass, pass, pass, trump D")
    assert game.play_out().scores == (-4, -4, -4, 13)


def test_a_failed_batak_declarer_loses_the_bid():
    game = Table("batak", *A_SUIT_EACH).play("bid 6, pass, pass, pass, trump H")
    assert game.play_out().scores == (-6, -6, 13, -6)


@pytest.mark.parametrize(
    ("trick", "hand", "legal"),
    [
        ("JD KH", "4D 2D QD", "QD"),
        ("JD", "4D 2D AS", "4D 2D"),
        ("JD 3S", "4D QD", "4D QD"),
        ("JD 9S", "3S KS AH", "KS"),
        ("JD 9S", "3S AH", "3S"),
        ("9S", "3S KS AH", "KS"),
        ("JD", "2C AH", "2C AH"),
        ("", "AS 2C", "2C"),
        ("", "AS 2S", "AS 2S"),
    ],
)
def test_batak_duties_with_spades_as_trumps(trick, hand, legal):
    assert playable("batak", trick, hand, trumps="spades") == set(cards(legal))


@pytest.mark.parametrize("name", ["hearts", "spades", "oh_hell", "batak"])
def test_the_plain_pack(name):
    assert set(rules(name).cards) == set(cards(" ".join(A_SUIT_EACH)))
