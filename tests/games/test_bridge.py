from random import Random

import pytest

from tests.games.table import Table, rules, tricks_of

THREE_PASSES = "pass, pass, pass"
# With these hands the dealer's team takes from about five to about eleven tricks.
HANDS = ("AS KS 7S 5S AH 8H 4H AD 3D 2D KC 3C 2C", "", "JS 10S 2S QH JH 6H KD QD 4D AC 9C 5C 4C")


def contract(calls, *hands, number=1, changes=""):
    """Seat 0 deals, and makes the first call."""
    return Table("bridge", *hands, dealer=0, number=number, changes=changes).play(f"{calls}, {THREE_PASSES}")


def score(calls, tricks, vulnerable=False):
    game = contract(calls, *HANDS, number=4 if vulnerable else 1)
    scores = game.play_so_that(lambda deal: tricks_of(deal, 0, 2), tricks).scores
    assert scores == (scores[0], -scores[0]) * 2
    return scores[0]


def all_trumps(calls, seat=0, **options):
    """The score of seat 0, when one seat holds every diamond."""
    return contract(calls, *[""] * seat, "2D..10D JD QD KD AD", **options).play_out().scores[0]


def test_the_first_to_bid_the_suit_declares_and_plays_dummys_cards():
    game = contract("bid 1H, pass, bid 2C, pass, bid 2NT, pass, bid 4H", "", "AS", "KS 2S")
    assert (game.deal.view(3).declarer, game.deal.to_move) == (0, 1)
    assert not any(game.deal.view(3).open_hands)
    view = game.play("AS").deal.view(3)
    assert view.open_hands == (None, None, game.deal.hand(2), None)
    assert (view.to_move, view.player) == (0, 2)
    assert {"KS", "2S"} <= game.legal <= set(game.deal.hand(2))


@pytest.mark.parametrize(
    ("calls", "may_double"),
    [
        ("", False),
        ("bid 1S, pass, pass", True),
        ("bid 1S, pass", False),
        ("bid 1S, contra game, pass", False),
        ("bid 1S, contra game, pass, pass", True),
        ("bid 1S, contra game, contra game", False),
        ("bid 1S, contra game, contra game, bid 2C", True),
    ],
)
def test_who_may_double(calls, may_double):
    assert ("contra game" in Table("bridge", dealer=0).play(calls).legal) == may_double


def test_a_player_who_has_passed_may_bid_later():
    game = Table("bridge", dealer=0).play("pass, bid 1S, pass, pass")
    assert game.deal.to_move == 0
    assert ("bid 1NT" in game.legal, "bid 1H" in game.legal) == (True, False)


@pytest.mark.parametrize(
    ("calls", "tricks", "vulnerable", "points"),
    [
        ("bid 4H", 10, True, 620),
        ("bid 2S", 9, False, 140),
        ("bid 2S, contra game", 8, True, 670),
        ("bid 3NT, contra game", 6, False, -500),
        ("bid 3NT", 10, False, 430),
        ("bid 4C", 10, False, 130),
        ("bid 1NT, contra game, contra game", 9, True, 160 + 500 + 100 + 800),
        ("bid 1C, contra game", 9, False, 40 + 50 + 50 + 200),
        ("bid 6S", 9, True, -300),
        ("bid 7NT, contra game", 8, False, -1100),
        ("bid 6NT, contra game, contra game", 9, True, -1600),
    ],
)
def test_the_score(calls, tricks, vulnerable, points):
    assert score(calls, tricks, vulnerable) == points


def test_slams():
    assert all_trumps("bid 7D") == 1440
    assert all_trumps("bid 7D", number=4) == 2140
    assert all_trumps("bid 6D", number=4) == 1390


@pytest.mark.parametrize(
    ("changes", "dealers", "others"),
    [
        ("", [False, True, True, True], [False, False, False, True]),
        ("with: [dealer_not_vulnerable]", [False, False, False, True], [False, True, True, True]),
    ],
)
def test_who_is_vulnerable(changes, dealers, others):
    for number in range(4):
        options = {"number": number + 1, "changes": changes}
        assert all_trumps("bid 5D", **options) == (640 if dealers[number] else 440)
        assert all_trumps("pass, bid 5D", seat=1, **options) == (-640 if others[number] else -440)


@pytest.mark.parametrize(
    ("changes", "dealers"), [("", [0, 1, 1, 2, 3]), ("with: [passed_out_counts]", [0, 1, 2, 3])]
)
def test_a_passed_out_deal(changes, dealers):
    match, chance = rules("bridge", changes=changes).new_match(seed=1), Random(1)
    while not match.finished:
        deal = match.next_deal()
        deal.play("pass" if len(match.deals) == 2 else "bid 1C")
        while not deal.finished:
            deal.play("pass" if deal.phase == "auction" else chance.choice(deal.legal_moves()))
    assert [deal.dealer for deal in match.deals] == dealers


@pytest.mark.parametrize(
    ("bid", "hands", "bonus"),
    [
        ("1H", ("AH KH QH JH", "10H"), 100),
        ("1H", ("", "AH KH QH JH 10H"), -150),
        ("1H", ("AH KH QH", "", "JH 10H"), 0),
        ("1NT", ("", "", "AS AC AH AD"), 150),
        ("1H", ("AS AC AH AD", "KH QH"), 0),
    ],
)
def test_honours_lie_in_one_hand(bid, hands, bonus):
    plain = contract(f"bid {bid}", *hands).play_out().scores[0]
    scores = contract(f"bid {bid}", *hands, changes="with: [honours]").play_out().scores
    assert scores == (plain + bonus, -plain - bonus) * 2
