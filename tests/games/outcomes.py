"""Finds cards that bring a deal to a stated outcome, for worked cases that give only the outcome."""

from random import Random

from tarokk.engine.match import Standings
from tarokk.loading.games import game_of
from tarokk.model.scoring import TOTAL
from tests.games.table import rules, tricks_of, variant


def deal_with(name, moves, wanted, measure, changes="", players=None, dealer=None, **place):
    """A finished deal that begins with `moves`, in which `measure` gives the `wanted` numbers.

    Everyone plays their first legal card. Two cards at a time are swapped, unless that gets further off.
    """
    game, chance = rules(name, players, changes), Random(0)
    dealer = game.players - 1 if dealer is None else dealer
    sample = game.new_deal(seed=0, dealer=dealer, **place)
    best, least = [*map(list, sample.dealt), list(sample.stock)], None
    for _ in range(20_000):
        *hands, stock = heaps = [list(heap) for heap in best]
        one, other = chance.choices([heap for heap in heaps if heap], k=2)
        here, there = chance.randrange(len(one)), chance.randrange(len(other))
        one[here], other[there] = other[there], one[here]
        deal = game.new_deal(hands=hands, stock=stock, dealer=dealer, **place)
        for move in filter(None, moves.split(", ")):
            deal.play(move)
        while not deal.finished:
            legal = deal.legal_moves()
            deal.play(next(move for move in (*hands[deal.to_move], *legal) if move in legal))
        distance = sum(abs(has - wants) for has, wants in zip(measure(deal), wanted, strict=True))
        if distance == 0:
            return deal
        if least is None or distance <= least:
            best, least = heaps, distance
    raise AssertionError(f"no cards were found that give {wanted}")


def result_of(name, moves, tricks, **table):
    """Of a deal in which each seat takes so many tricks."""
    seats = range(len(tricks))
    return deal_with(
        name, moves, tricks, lambda deal: [tricks_of(deal, seat) for seat in seats], **table
    ).result()


def carrying(totals):
    """What earlier deals leave to a game whose rules read the totals."""
    return {(TOTAL, seat): total for seat, total in enumerate(totals)}


def standings(name, totals, changes=""):
    return Standings(game_of(variant(name, changes)).plan.match, totals)
