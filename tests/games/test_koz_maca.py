from random import Random

import pytest

from tests.games.outcomes import result_of
from tests.games.table import Table, play_randomly, playable, rules


def bidding(*bids):
    return ", ".join(f"bid {bid}" for bid in bids)


def test_everyone_bids_freely_and_the_first_bidder_leads():
    game = Table("koz_maca")
    for bid in (4, 4, 4, 1):
        assert game.legal == {f"bid {number}" for number in range(14)}
        game.play(f"bid {bid}")
    assert (game.deal.to_move, game.deal.view(0).trumps) == (0, "S")


@pytest.mark.parametrize(
    ("bids", "tricks", "changes", "scores"),
    [
        ((4, 3, 2, 3), (5, 2, 3, 3), "", (41, -30, 21, 30)),
        ((0, 5, 3, 2), (0, 5, 6, 2), "", (50, 50, 33, 20)),
        ((0, 5, 3, 2), (0, 5, 6, 2), "with: [yan_batar]", (50, 50, -30, 20)),
        ((0, 6, 4, 4), (1, 6, 3, 3), "", (-50, 60, -40, -40)),
        ((0, 2, 4, 4), (4, 0, 4, 5), "with: [yan_batar_1]", (-50, -20, 40, -40)),
    ],
)
def test_scores(bids, tricks, changes, scores):
    assert result_of("koz_maca", bidding(*bids), tricks, changes=changes).scores == scores


def test_a_bid_of_none_must_still_beat():
    game = Table("koz_maca", "9H AH KH QH 10H 8H", "JH 7H AC", "2H..6H")
    assert game.play(f"{bidding(3, 0, 3, 3)}, 9H").legal == {"JH"}


def test_spades_are_held_back_and_overtrump():
    assert playable("koz_maca", "", "AS KS 2C") == {"2C"}
    assert playable("koz_maca", "AH 10S", "KS 5S AC") == {"KS"}


@pytest.mark.parametrize(("highest", "may"), [("10S", True), ("JS", False)])
def test_el_iptal_is_for_a_hand_with_nothing_above_a_ten(highest, may):
    game = Table("koz_maca", f"{highest} 2H..4H 2C..10C", changes="with: [el_iptal]")
    assert ("annul" in game.legal) == may
    assert not may or game.play("annul").deal.result().void


def test_after_el_iptal_the_same_dealer_deals():
    game = rules("koz_maca", changes="with: [el_iptal]")
    matches = (game.new_match(seed=seed) for seed in range(5000))
    match = next(match for match in matches if "annul" in match.next_deal().legal_moves())
    match.deals[0].play("annul")
    assert match.next_deal().dealer == match.deals[0].dealer


@pytest.mark.parametrize(("changes", "deals"), [("", 11), ("with: [thirteen_deals]", 13)])
def test_the_length_of_a_match(changes, deals):
    match = rules("koz_maca", changes=changes).new_match(seed=0)
    while not match.finished:
        play_randomly(match.next_deal(), Random(0))
    assert len(match.deals) == deals
