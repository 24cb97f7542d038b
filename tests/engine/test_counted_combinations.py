"""Combinations that need copies, that may not share cards, or that lie in one trick."""

import pytest

from tarokk import Rules
from tarokk.loading.variant import load_variant

DOUBLE_PACK = """
name: Melds
players: 2
deck: standard_24
copies: 2
removed: [hearts, clubs, {ranks: [9, 10, A]}]
deal: {hand: 6}
combinations:
  double: {cards: [QS, JD], copies: 2, worth: 300}
  single: {cards: [QS, JD], worth: 40}
  marriage: {cards: [kings, queens], same_suit: true, worth: 20}
steps:
  pairs: {declare: {kinds: [double, single], shares_cards: false}}
  marriages: {declare: {kinds: [marriage], shares_cards: false}}
tricks: {must: [follow]}
scoring: {lines: {melds: {worth: declared}}}
"""
IN_TRICKS = """
name: Runs
players: 4
deck: standard_24
removed: [hearts, clubs, {ranks: [9, 10]}]
deal: {hand: 2}
combinations:
  four: {run: 4, worth: 50}
  three: {run: 3, worth: 20}
quantities:
  runs: {combinations: {in: each_trick, shares_cards: SHARED}}
tricks: {must: []}
scoring: {lines: {runs: {worth: runs}}}
"""


def dealt(text, *hands):
    rules = Rules(load_variant("game.yaml", text=text))
    return rules.new_deal(hands=[hand.split() for hand in hands], dealer=len(hands) - 1)


def test_a_combination_of_copies_needs_every_copy():
    assert "announce double" in dealt(DOUBLE_PACK, "QS QS JD JD KS KS", "JS JS KD KD QD QD").legal_moves()
    deal = dealt(DOUBLE_PACK, "QS QS JD JS KS KS", "JS JD KD KD QD QD")
    assert deal.legal_moves() == ("pass", "announce single")


def test_a_card_serves_once_in_a_step_and_again_in_the_next():
    deal = dealt(DOUBLE_PACK, "QS QS JD JD KS KS", "JS JS KD KD QD QD")
    deal.play("announce double")
    assert deal.legal_moves() == ("pass",)
    for move in ("pass", "pass", "announce marriage S", "announce marriage S"):
        deal.play(move)
    assert deal.legal_moves() == ("pass",)
    while not deal.finished:
        deal.play(deal.legal_moves()[0])
    assert deal.result().scores == (340, 0)


@pytest.mark.parametrize(
    ("plays", "shared", "points"),
    [
        ("AS KS QS JS AD KD QD JD", "false", 100),
        ("AS KS QS JS AD KD QD JD", "true", 180),
        ("AS KS QS JD AD KD QD JS", "false", 40),
        ("AS KD QS JD AD KS QD JS", "false", 0),
    ],
)
def test_runs_are_counted_trick_by_trick(plays, shared, points):
    cards = plays.split()
    deal = dealt(IN_TRICKS.replace("SHARED", shared), *(f"{cards[n]} {cards[n + 4]}" for n in range(4)))
    for card in cards:
        deal.play(card)
    assert deal.result().scores == (points, 0, 0, 0)


def test_a_pair_outside_trumps_needs_both_its_cards_in_every_suit():
    text = """extends: whist
combinations: {pair: {cards: [{cards: [kings, queens], except: [trumps]}], same_suit: true, worth: 1}}
steps: {showing: {at: before_play, declare: [pair]}}
scoring: {lines: {pairs: {worth: declared}}}"""
    rules, offered = Rules(load_variant("pairs.yaml", text=text)), set()
    for seed in range(30):
        deal = rules.new_deal(seed)
        hand, trumps = deal.hand(deal.to_move), deal.view(deal.to_move).trumps
        pairs = {suit for suit in "SCHD" if {f"K{suit}", f"Q{suit}"} <= set(hand) and suit != trumps}
        assert set(deal.legal_moves()) == {"pass", *(f"announce pair {suit}" for suit in pairs)}
        offered |= pairs
    assert offered
