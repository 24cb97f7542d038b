"""A bot knows what its player knows, and no more."""

from random import Random

import pytest

from tarokk.api import Rules
from tarokk.bots import KINDS, make_bot
from tests.book.books import SHIPPED
from tests.bots.odd_games import variant_called

EFFORT = 0.04


def with_hidden_cards_swapped(rules, deal, random):
    """The same moves in a deal where two other players have exchanged a card; None if they do not fit it."""
    viewer = deal.to_move
    others = [seat for seat in range(rules.players) if seat != viewer and deal.hand(seat)]
    if len(others) < 2:
        return None
    hands, seats, swapped = [list(hand) for hand in deal.dealt], random.sample(others, 2), []
    for seat in seats:
        kept = [
            card for card in deal.hand(seat) if card in hands[seat] and card not in deal.view(viewer).called
        ]
        if not kept:
            return None
        swapped.append(random.choice(kept))
    for seat, own, other in zip(seats, swapped, reversed(swapped), strict=True):
        hands[seat][hands[seat].index(own)] = other
    twin = rules.new_deal(hands=hands, stock=deal.stock, dealer=deal.dealer, number=deal.number)
    for seat, move in deal.history:
        if twin.to_move != seat or move not in twin.legal_moves():
            return None
        twin.play(move)
    return None if twin.finished else twin


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", SHIPPED)
def test_swapping_hidden_cards_never_changes_a_choice(name, kind):
    variant, random, phases = variant_called(name), Random(1), []
    rules = Rules(variant)
    deal = rules.new_deal(3)
    while not deal.finished:
        seat, legal = deal.to_move, deal.legal_moves()
        is_due = len(legal) > 1 and (kind != "search" or phases.count(deal.phase) < 2)
        if is_due and (twin := with_hidden_cards_swapped(rules, deal, random)):
            assert twin.dealt != deal.dealt
            first, second = (
                make_bot(kind, variant, None, 5, effort=EFFORT).choose(one.view(seat), one.legal_moves())
                for one in (deal, twin)
            )
            assert first == second
            phases.append(deal.phase)
        deal.play(random.choice(legal))
    assert "tricks" in phases


@pytest.mark.parametrize("kind", KINDS)
def test_a_choice_does_not_depend_on_what_was_asked_before(kind):
    variant = variant_called("hearts")
    deal, bot = Rules(variant).new_deal(1), make_bot(kind, variant, None, 2, effort=EFFORT)
    positions = []
    for _ in range(4):
        positions.append((deal.view(deal.to_move), deal.legal_moves()))
        deal.play(bot.choose(*positions[-1]))
    assert [bot.choose(*position) for position in positions[::-1]] == [move for _, move in deal.history[::-1]]


def test_random_bots_with_different_seeds_differ():
    variant = variant_called("hearts")
    deal = Rules(variant).new_deal(1)
    position = deal.view(deal.to_move), deal.legal_moves()
    assert {make_bot("random", variant, None, seed).choose(*position) for seed in range(200)} == set(
        position[1]
    )


def test_an_unknown_kind_is_refused():
    with pytest.raises(ValueError, match="clever"):
        make_bot("clever", variant_called("hearts"), None, 0)
