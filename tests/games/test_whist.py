from random import Random

import pytest

from tests.games.outcomes import carrying, deal_with, result_of, standings
from tests.games.table import Table, play_randomly, playable, rules, taker, tricks_of


def test_the_dealers_last_card_is_shown_and_makes_trumps():
    game = Table("whist", "* 7C", "KD", dealer=0)
    view = game.deal.view(2)
    assert (view.trumps, game.deal.to_move, game.legal) == ("C", 1, set(game.hands[1]))
    assert [event.cards for event in view.events if event.kind == "shown"] == [("7C",)]
    assert "7C" in game.deal.hand(0)


def test_nobody_has_to_beat_or_trump():
    assert playable("whist", "KD", "AD 3D 9C", trumps="clubs") == {"AD", "3D"}
    assert playable("whist", "KD", "9C 4H", trumps="clubs") == {"9C", "4H"}
    assert taker("whist", "KD AD 2C AS", "clubs") == "2C"
    assert taker("whist", "5H 9H AS KD", "clubs") == "9H"


@pytest.mark.parametrize(
    ("tricks", "scores"), [((5, 3, 4, 1), (3, 0)), ((3, 4, 3, 3), (0, 1)), ((7, 0, 6, 0), (7, 0))]
)
def test_odd_tricks(tricks, scores):
    assert result_of("whist", "", tricks).scores == scores * 2


@pytest.mark.parametrize(("changes", "game"), [("", 5), ("with: [american]", 7)])
def test_the_first_team_to_reach_game_wins(changes, game):
    for seed in range(8):
        match = rules("whist", changes=changes).new_match(seed=seed)
        while max(match.totals) < game:
            play_randomly(match.next_deal(), Random(seed))
        assert match.winners == ((0, 2) if match.totals[0] >= game else (1, 3))


def test_two_odd_tricks_win_from_behind():
    before = standings("whist", (3, 4, 3, 4))
    after = before.after(result_of("whist", "", (4, 3, 4, 2)))
    assert (after.totals, after.finished, after.leaders) == ((5, 4, 5, 4), True, (0, 2))


@pytest.mark.parametrize(
    ("totals", "tricks", "their_honours", "scores"),
    [
        ((0, 0), 7, 3, (1, 2)),
        ((3, 3), 8, 4, (2, 0)),
        ((3, 3), 7, 4, (1, 4)),
        ((0, 4), 7, 3, (1, 0)),
        ((0, 0), 7, 2, (1, 0)),
        ((2, 0), 8, 1, (4, 0)),
        ((3, 0), 8, 1, (2, 0)),
    ],
)
def test_honours(totals, tricks, their_honours, scores):
    def measure(deal):
        honours = {rank + deal.view(0).trumps for rank in "AKQJ"}
        return tricks_of(deal, 0, 2), len(honours & {*deal.dealt[1], *deal.dealt[3]})

    deal = deal_with(
        "whist", "", (tricks, their_honours), measure, "with: [honours]", carried=carrying(totals * 2)
    )
    assert deal.result().scores == scores * 2


def test_fixed_trumps_go_round_and_show_no_card():
    views = [Table("whist", changes="with: [fixed_trumps]", number=n).deal.view(0) for n in range(1, 10)]
    assert "".join(view.trumps for view in views) == "HDSCHDSCH"
    assert not any(event.kind == "shown" for event in views[0].events)
