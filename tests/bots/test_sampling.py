"""The deals that the search bot imagines fit everything that it has seen."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from tarokk.api import Rules
from tarokk.bots import make_bot, play_out
from tarokk.bots.sampling import Sampler
from tarokk.loading.games import game_of
from tests.book.books import SHIPPED
from tests.bots.odd_games import ODD, variant_called


def samples(name, deal, count, players=None):
    sampler = Sampler(game_of(variant_called(name), players), deal.view(deal.to_move), Random(0))
    found = list(islice(filter(None, (sampler.attempt() for _ in range(count + 400))), count))
    assert len(found) == count
    return found


def reached(name, is_wanted, kind="random"):
    """The first position, in deals between bots, that a test is looking for."""
    rules, bot = Rules(variant_called(name)), make_bot(kind, variant_called(name))
    for seed in range(2000):
        deal = rules.new_deal(seed)
        while not deal.finished:
            if is_wanted(deal, deal.view(deal.to_move)):
                return deal
            deal.play(bot.choose(deal.view(deal.to_move), deal.legal_moves()))
    raise AssertionError("no such position")


@pytest.mark.parametrize("name", [*SHIPPED, *ODD, "sample_steps", "sample_exchanges", "sample_talon"])
def test_positions_of_any_game_can_be_sampled(name):
    variant, random = variant_called(name), Random(2)
    players = random.choice(list(variant.tables))
    rules, bot = Rules(variant, players), make_bot("heuristic", variant, players)
    deals = (play_out(rules.new_deal(seed, dealer=1), [bot] * players) for seed in range(20))
    whole = next(deal for deal in deals if deal.tricks)
    deal = rules.new_deal(hands=whole.dealt, stock=whole.stock, dealer=1)
    due = random.sample(range(len(whole.history)), min(len(whole.history), 6))
    for count, (_, move) in enumerate(whole.history):
        if count in due:
            (sample,) = samples(name, deal, 1, players)
            assert sample.legal_moves() == deal.legal_moves()
        deal.play(move)


def test_a_player_who_did_not_follow_is_never_given_that_suit():
    def renounced(view):
        return [
            (seat, trick.plays[0][1][-1])
            for trick in view.tricks
            for seat, card in trick.plays
            if card[-1] != trick.plays[0][1][-1] and seat != view.seat
        ]

    def matters(deal, view):
        elsewhere = [card[-1] for seat in range(4) if seat != view.seat for card in deal.hand(seat)]
        return any(elsewhere.count(suit) > 2 for _, suit in renounced(view))

    deal = reached("spades", matters)
    for sample in samples("spades", deal, 30):
        for seat, suit in renounced(deal.view(deal.to_move)):
            assert not [card for card in sample.hand(seat) if card.endswith(suit)]


def test_a_promised_card_is_with_its_promiser_and_every_bidder_had_an_honour():
    deal = reached(
        "hungarian", lambda _, view: view.promised and view.promised[0] != view.seat and view.called
    )
    seat, card = deal.view(deal.to_move).promised
    bidders = {seat for seat, move in deal.history if move.startswith("bid")}
    for sample in samples("hungarian", deal, 8):
        assert card in sample.dealt[seat]
        assert all({"T1", "T21", "FOOL"} & set(sample.dealt[bidder]) for bidder in bidders)


def test_cards_passed_on_are_with_the_next_player():
    deal = reached("hearts", lambda _, view: view.phase == "tricks")
    given = {move.removeprefix("give ") for seat, move in deal.history if seat == deal.to_move}
    assert all(given <= set(sample.hand((deal.to_move + 1) % 4)) for sample in samples("hearts", deal, 30))


def test_a_king_seen_in_the_chien_is_in_the_takers_hand():
    def matters(_, view):
        return view.phase == "tricks" and view.seat != view.declarer and "KH" in view.stock

    deal = reached("french", matters, "heuristic")
    taker = deal.view(0).declarer
    assert all("KH" in sample.hand(taker) for sample in samples("french", deal, 30))


def test_leading_a_heart_too_soon_shows_a_hand_of_nothing_else():
    def led_early(view):
        earlier = [card for trick in view.tricks for _, card in trick.plays]
        is_unbroken = not any(card.endswith("H") or card == "QS" for card in earlier)
        return is_unbroken and len(view.trick.plays) == 1 and view.trick.plays[0][1].endswith("H")

    hands = [
        ["2C", "AC", *(f"{rank}H" for rank in ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4"])],
        ["3C", "4C", "5C", "3H", *(f"{rank}S" for rank in ["A", "K", "Q", "J", "10", "9", "8", "7", "6"])],
        ["6C", "7C", "8C", "2H", *(f"{rank}D" for rank in ["A", "K", "Q", "J", "10", "9", "8", "7", "6"])],
        ["9C", "10C", "JC", "QC", "KC", *(rank + suit for rank in "2345" for suit in "SD")],
    ]
    deal = Rules(variant_called("hearts")).new_deal(hands=hands, number=4)
    for move in ["2C", "3C", "6C", "9C", "10C", "AC", "4C", "7C", "4H"]:
        deal.play(move)
    assert led_early(deal.view(1))
    for sample in samples("hearts", deal, 5):
        assert all(card.endswith("H") for card in sample.hand(0))


def test_an_unseen_card_is_equally_likely_in_each_other_hand():
    deal = Rules(variant_called("spades")).new_deal(0)
    card = deal.hand((deal.to_move + 1) % 4)[0]
    holders = Counter(
        seat for sample in samples("spades", deal, 600) for seat in range(4) if card in sample.hand(seat)
    )
    # A third of 600, give or take four standard deviations.
    assert len(holders) == 3
    assert all(154 <= count <= 246 for count in holders.values())
