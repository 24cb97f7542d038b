from random import Random

import pytest

from tests.engine.test_conformance import TABLES
from tests.games.table import lively_move, rules


def play(deal, chance):
    """Bids for tricks or points are modest, so that a game played to a total gets there."""
    while not deal.finished:
        legal = deal.legal_moves()
        modest = [move for move in ("bid 2", "bid 3") if deal.phase == "bids" and move in legal]
        if deal.phase == "auction" and "bid 4" in legal:
            modest = legal[:2] if "bid 2" in legal else legal[:1]
        deal.play(chance.choice(modest) if modest else lively_move(deal, chance))


def whole_match(name, players=None, seed=1):
    """The finished match, and its totals after each deal."""
    match, chance, totals = rules(name, players).new_match(seed=seed), Random(seed), []
    while not match.finished:
        assert (match.winners, len(totals) < 300) == ((), True)
        play(match.next_deal(), chance)
        totals.append(match.totals)
    return match, totals


def seats_with(totals, total):
    return tuple(seat for seat, own in enumerate(totals) if own == total)


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_whole_match_adds_up_its_deals(name, players):
    """Slovenian Tarok charges for radli left over, only a bidder wins Pitch, and Skat counts a void deal."""
    match, _ = whole_match(name, players)
    results = [deal.result() for deal in match.deals]
    closing = [results[-1].sequel.closing] if name == "slovenian" else []
    assert match.totals == tuple(map(sum, zip(*(one.scores for one in results), *closing, strict=True)))
    if name != "pitch":
        assert match.winners == seats_with(match.totals, (min if "hearts" in name else max)(match.totals))
    counted = [deal for deal in match.deals if name == "skat" or not deal.result().void]
    assert [deal.number for deal in counted] == list(range(1, len(counted) + 1))
    assert len({deal.dealt for deal in match.deals}) == len(match.deals)
    with pytest.raises(ValueError, match="over"):
        match.next_deal()


@pytest.mark.parametrize(("name", "deals"), [("italian", 4), ("scarto", 3), ("batak", 11), ("oh_hell", 10)])
def test_the_length_of_a_match_and_the_passing_of_the_deal(name, deals):
    match, _ = whole_match(name)
    assert [deal.dealer for deal in match.deals] == [turn % rules(name).players for turn in range(deals)]


def test_a_seed_gives_the_same_match():
    one, same, other = ([deal.dealt for deal in whole_match("italian", seed=s)[0].deals] for s in (5, 5, 6))
    assert one == same != other


def test_the_next_deal_waits_for_this_one():
    match = rules("italian").new_match(seed=1)
    match.next_deal()
    with pytest.raises(ValueError, match="not finished"):
        match.next_deal()
    assert match.totals == (0, 0, 0, 0)


@pytest.mark.parametrize(("name", "dealer"), [("french", 1), ("hungarian", 0)])
def test_who_deals_after_a_void_deal(name, dealer):
    match = rules(name).new_match(seed=1)
    void = match.next_deal()
    while not void.finished:
        void.play("pass")
    deal = match.next_deal()
    assert (deal.dealer, deal.number, match.totals) == (dealer, 1, (0, 0, 0, 0))
    assert deal.stock != void.stock


@pytest.mark.parametrize(("name", "players"), [("french", 6), ("hungarian", 5)])
def test_sitting_out_goes_round_with_the_deal(name, players):
    for deal in whole_match(name, players)[0].deals:
        assert [seat for seat in range(players) if not deal.dealt[seat]] == [deal.dealer]
        assert deal.result().scores[deal.dealer] == 0


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("name", "goal"), [("hearts", 100), ("spades", 500)])
def test_a_match_to_a_total_ends_as_soon_as_it_is_reached(name, goal, seed):
    _, totals = whole_match(name, seed=seed)
    assert [max(row) >= goal for row in totals] == [False] * (len(totals) - 1) + [True]


@pytest.mark.parametrize("seed", range(4))
def test_spades_carries_each_teams_bags(seed):
    match, _ = whole_match("spades", seed=seed)
    for team in ((0, 2), (1, 3)):
        total = bags = 0
        for deal in match.deals:
            bid = sum(int(move.split()[1]) for seat, move in deal.history[:4] if seat in team)
            extra = sum(trick.winner in team for trick in deal.tricks) - bid
            total += 10 * bid + extra if extra >= 0 else -10 * bid
            bags += max(extra, 0)
        assert bags >= 10
        assert match.totals[team[0]] == match.totals[team[1]] == total - 100 * (bags // 10)


def test_oh_hell_counts_down_from_ten_cards():
    assert [len(deal.dealt[0]) for deal in whole_match("oh_hell")[0].deals] == [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]


def test_the_lowest_scarto_player_pays_each_opponent_a_stake():
    match, _ = whole_match("scarto")
    (loser,) = seats_with(match.totals, min(match.totals))
    assert match.stakes == tuple(-2 if seat == loser else 1 for seat in range(3))
    assert rules("scarto").new_match(seed=1).stakes == (0, 0, 0)
