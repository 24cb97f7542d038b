from random import Random

import pytest

from tests.games.outcomes import deal_with, result_of, standings
from tests.games.table import Table, play_randomly, playable, rules, taker

SEVEN_POINTS = "3H 2H AH 2S 2D 2C KS 7D 5C 4C"
THIRDS = {"A": 3, **dict.fromkeys("32KQJ", 1)}


def thirds_and_last_trick(deal):
    won = [trick for trick in deal.tricks if trick.winner in (0, 2)]
    return sum(THIRDS.get(card[0], 0) for trick in won for _, card in trick.plays), deal.tricks[-1] in won


def seven_points_to_declare():
    """Seat 1 has played the three of its napoletana."""
    return Table("tressette", "4H", SEVEN_POINTS, "5H", "6H").play("4H 3H 5H 6H, pass")


def test_follow_suit_with_the_three_and_two_on_top():
    assert playable("tressette", "AH", "2H 5H 3S") == {"2H", "5H"}
    assert taker("tressette", "AH 2H KH 3S") == "2H"
    assert taker("tressette", "2H 3H AH KH") == "3H"


def test_a_card_already_played_counts_and_may_serve_twice():
    game = seven_points_to_declare()
    assert (game.deal.to_move, game.legal) == (1, {"pass", "announce napoletana H", "announce twos"})
    assert game.play("announce twos").legal == {"pass", "announce napoletana H"}
    game.play("announce napoletana H, pass, pass, pass")
    assert (game.deal.phase, game.deal.to_move) == ("tricks", 1)


def test_three_aces_show_which_suit_is_missing():
    game = Table("tressette", "AS AH AD 3S 3C 2C KD 6H 5H 4S", "5S", "6S", "7S").play("4S 5S 6S 7S")
    assert game.legal == {"pass", "announce aces"}
    game.play("announce aces")
    assert set(game.deal.view(1).events[-1].cards) == {"AS", "AH", "AD"}
    scores = game.play("pass, pass, pass, pass").play_out().scores
    assert scores[0] + scores[1] == 11 + 3


def test_thirds_are_dropped_and_declarations_added():
    game = seven_points_to_declare().play("announce twos, announce napoletana H, pass, pass, pass")
    assert game.play_so_that(lambda deal: thirds_and_last_trick(deal) == (17, True)).scores == (6, 12, 6, 12)


def test_the_teams_share_eleven():
    for seed in range(20):
        deal, chance = rules("tressette").new_deal(seed=seed), Random(seed)
        while not deal.finished:
            deal.play("pass" if "pass" in deal.legal_moves() else chance.choice(deal.legal_moves()))
        assert sum(deal.result().scores[:2]) == 11


@pytest.mark.parametrize(
    ("totals", "changes", "finished"),
    [
        ((18, 17), "", True),
        ((18, 13), "", False),
        ((18, 17), "with: [to_31]", False),
        ((0, 23), "with: [to_31]", True),
    ],
)
def test_the_higher_total_wins_and_a_tie_plays_on(totals, changes, finished):
    result = deal_with("tressette", "", (10, False), thirds_and_last_trick).result()
    assert result.scores == (3, 8, 3, 8)
    after = standings("tressette", totals * 2, changes).after(result)
    assert after.finished == finished
    assert not finished or after.leaders == (1, 3)


@pytest.mark.parametrize(("tricks", "winners"), [((6, 0, 4, 0), (0, 2)), ((6, 1, 3, 0), ())])
def test_cappotto_wins_the_match(tricks, winners):
    assert result_of("tressette", "", tricks, changes="with: [cappotto]").sequel.winners == winners


@pytest.mark.parametrize(("best", "may"), [("KS QS 6S", True), ("KS QS JS", False), ("AS 6S 7S", False)])
def test_a_poor_hand_may_annul(best, may):
    game = Table("tressette", f"{best} 4H..7H 4C..6C", changes="with: [poor_hand]")
    assert game.legal == ({"pass", "annul"} if may else {"pass"})
    assert not may or game.play("annul").deal.result().void


def test_a_match_is_played_to_21():
    match = rules("tressette").new_match(seed=0)
    while max(match.totals) < 21:
        play_randomly(match.next_deal(), Random(0))
    assert match.finished
