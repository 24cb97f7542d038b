"""A bot knows what its player knows, and no more."""

from random import Random

import pytest

from tarokk.api import Rules
from tarokk.bots import KINDS, make_bot, play_out
from tests.book.books import SHIPPED
from tests.bots.odd_games import SAMPLES, variant_called
from tests.bots.twins import twin_of

EFFORT = 0.04


def positions(rules, random):
    """Each real choice of some deals played at random, until one of them has had tricks."""
    for seed in range(3, 40):
        deal = rules.new_deal(seed)
        while not deal.finished:
            if len(deal.legal_moves()) > 1:
                yield deal
            deal.play(random.choice(deal.legal_moves()))
        if len(deal.tricks) > 1:
            return


@pytest.mark.parametrize(
    ("name", "kind"), [*((name, "heuristic") for name in SHIPPED), ("hearts", "search"), ("french", "search")]
)
def test_swapping_hidden_cards_never_changes_a_choice(name, kind):
    variant, random, phases = variant_called(name), Random(1), []
    rules, bot = Rules(variant), make_bot(kind, variant, None, 5, effort=EFFORT)
    for deal in positions(rules, random):
        seat = deal.to_move
        if phases.count(deal.phase) < 3 and (twin := twin_of(rules, deal, seat, random)):
            assert (twin.dealt, twin.stock) != (deal.dealt, deal.stock)
            first, second = (bot.choose(one.view(seat), one.legal_moves()) for one in (deal, twin))
            assert first == second
            phases.append(deal.phase)
    assert "tricks" in phases


@pytest.mark.parametrize("name", [*SHIPPED, *SAMPLES])
def test_following_a_deal_makes_the_moves_that_views_alone_would(name):
    variant = variant_called(name)
    rules, bot = Rules(variant), make_bot("heuristic", variant)
    for seed in range(2):
        deal = rules.new_deal(seed)
        followed = play_out(deal.copy(), [bot] * rules.players)
        while not deal.finished:
            deal.play(bot.choose(deal.view(deal.to_move), deal.legal_moves()))
        assert deal.history == followed.history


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
