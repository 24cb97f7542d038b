"""A suit that is named in secret, and becomes trumps when somebody cannot follow."""

import pytest

from tarokk import Rules
from tarokk.loading.variant import load_variant

GAME = """
name: Secret
players: 4
teams: opposite
deck: standard_24
trumps: chosen
deal: {hand: 6}
steps:
  secret: {by: dealer, choose: {suits: any, in_secret: true, may_pass: false}}
  reveal:
    at: before_card
    when: {leading: false, holds: {none: [suit_led]}, trumps: none}
    trumps_from: [named_suit]
tricks: {must: [follow]}
scoring: {lines: {tricks: {worth: tricks}}}
"""
HANDS = [[rank + suit for rank in ("A", "K", "Q", "J", "10", "9")] for suit in "SHDC"]


@pytest.fixture(scope="module")
def rules():
    return Rules(load_variant("game.yaml", text=GAME))


def named(rules, suit):
    deal = rules.new_deal(hands=HANDS, dealer=3)
    deal.play(f"call {suit}")
    return deal


def test_only_the_chooser_knows_the_suit(rules):
    one, other = named(rules, "H"), named(rules, "D")
    assert [one.view(seat) == other.view(seat) for seat in range(4)] == [True, True, True, False]
    assert one.view(0).history == ((3, "call ?"),)
    assert one.view(3).history == one.history == ((3, "call H"),)


def test_the_suit_is_known_once_it_is_trumps(rules):
    deal = named(rules, "D")
    assert deal.view(0).trumps is None
    for card in ("AS", "AH", "9D", "AC"):
        deal.play(card)
    assert (deal.view(0).trumps, deal.tricks[0].winner) == ("D", 2)


def test_the_search_bot_plays_without_knowing_it(rules):
    deal, bot = rules.new_deal(seed=1), rules.bot("search", seed=1, effort=0.02)
    while not deal.finished:
        deal.play(bot.choose(deal.view(deal.to_move), deal.legal_moves()))
    assert sum(deal.result().scores) == 2 * 6
