"""The position in which a deal starts: shuffled, or with the cards given."""

from collections import Counter
from collections.abc import Mapping, Sequence
from secrets import randbits

from tarokk.engine.codes import one_of
from tarokk.engine.game import Game
from tarokk.engine.sides import settle_sides
from tarokk.engine.state import State
from tarokk.model.numbers import Number


def opening_state(
    game: Game,
    hands: list[int],
    stock: Sequence[int],
    dealer: int,
    number: int,
    carried: Mapping[tuple[str, int], Number],
) -> State:
    seating, seats, rest = game.seatings[dealer], game.seats, tuple(stock)
    state = State(
        game,
        seating,
        game.opening_trumps,
        dealer,
        number,
        carried,
        tuple(hands),
        rest,
        rest,
        hands,
        seating.sides,
        [0] * seats,
        [0] * seats,
        game.everyone,
        [],
        [],
        [],
    )
    if game.plan.teams == "by_cards":
        settle_sides(state)
    return state


def shuffled_state(
    game: Game, seed: int | str | None, dealer: int, number: int, carried: Mapping[tuple[str, int], Number]
) -> State:
    size, order = game.plan.dealing.hand_in(number), game.seatings[dealer].order
    pack = game.dealer.shuffled(randbits(128) if seed is None else seed)
    hands, stock = game.dealer.deal(pack, size, order, game.seats)
    state = opening_state(game, hands, stock, dealer, number, carried)
    if game.plan.keeps_last_card:
        state.last_dealt = game.dealer.last_cards(pack, size, order)
    return state


def given_state(
    game: Game,
    hands: Sequence[Sequence[str]],
    stock: Sequence[str] | None,
    dealer: int,
    number: int,
    carried: Mapping[tuple[str, int], Number],
) -> State:
    """With no stock given, it is the cards that are in no hand, in the order of the deck."""
    size, order = game.plan.dealing.hand_in(number), game.seatings[dealer].order
    sizes = [size if seat in order else 0 for seat in range(game.seats)]
    if [len(hand) for hand in hands] != sizes:
        raise ValueError(f"the hands must have {sizes} cards")
    pack, held = (
        Counter(game.plays.every(game.plan.in_play)),
        Counter(code for hand in hands for code in hand),
    )
    stock = list((pack - held).elements()) if stock is None else stock
    given = held + Counter(stock)
    if given != pack:
        wrong = [code for code in given | pack if given[code] != pack[code]]
        raise ValueError(f"each card in play must be dealt exactly once, and no other; check {wrong}")
    *piles, rest = distinct_cards(game, [*hands, stock])
    state = opening_state(game, [sum(pile) for pile in piles], rest, dealer, number, carried)
    if game.plan.keeps_last_card:
        state.last_dealt = {seat: piles[seat][-1] for seat in order}
    return state


def distinct_cards(game: Game, piles: Sequence[Sequence[str]]) -> list[list[int]]:
    """Each code as a copy of its own."""
    left, found = game.plan.in_play, []
    for pile in piles:
        cards = []
        for code in pile:
            cards.append(one_of(game.bits[code] & left))
            left &= ~cards[-1]
        found.append(cards)
    return found
