"""Plays the same deals in tarokk and in OpenSpiel, comparing every turn and the final scores.

Run it with `python -m benchmarks.crosscheck --deals N`.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from tarokk import Deal, Rules
from tarokk.loading.variant import load_variant

SEATS = 4
# OpenSpiel's passing directions, for deals 1 to 4 of a match of Hearts.
PASSES = ("Left", "Right", "Across", "No Pass")
# OpenSpiel never records that spades are broken.
NEVER_BROKEN = "tricks: {held_back: {breaking_spades: {until_played: null}}}"


@dataclass(frozen=True)
class Opening:
    """OpenSpiel's state once the cards are dealt, and the same position in tarokk."""

    state: Any
    deal: Deal


@dataclass(frozen=True)
class Pairing:
    """`score` turns one of OpenSpiel's returns into a seat's score."""

    open: Callable[[Rules, int, Random], Opening]
    house_rule: str = ""
    score: Callable[[float], float] = float


@dataclass(frozen=True)
class Difference:
    deal: int
    subject: str
    ours: object
    theirs: object
    history: tuple[tuple[int, str], ...]


@cache
def _game(name: str, **parameters: int) -> Any:
    import pyspiel  # type: ignore[import-not-found,import-untyped,unused-ignore]

    return pyspiel.load_game(name, parameters)


def _code(word: str) -> str:
    """OpenSpiel writes the ten as T, and in some games the suit first."""
    return (word[::-1] if word[0] in "SCHD" else word).replace("T", "10")


def _choose(state: Any, word: str) -> None:
    state.apply_action(next(one for one in state.legal_actions() if state.action_to_string(one) == word))


def _draw(state: Any, count: int, chance: Random) -> list[str]:
    actions = chance.sample(state.legal_actions(), count)
    codes = [_code(state.action_to_string(action)) for action in actions]
    for action in actions:
        state.apply_action(action)
    return codes


def _hands(cards: list[str]) -> list[list[str]]:
    return [cards[seat::SEATS] for seat in range(SEATS)]


def _open_hearts(rules: Rules, index: int, chance: Random) -> Opening:
    state = _game("hearts").new_initial_state()
    _choose(state, PASSES[index % 4])
    hands = _hands(_draw(state, 52, chance))
    return Opening(state, rules.new_deal(hands=hands, dealer=3, number=index % 4 + 1))


def _open_spades(rules: Rules, index: int, chance: Random) -> Opening:
    state = _game("spades").new_initial_state()
    return Opening(state, rules.new_deal(hands=_hands(_draw(state, 52, chance)), dealer=3))


def _open_oh_hell(rules: Rules, index: int, chance: Random) -> Opening:
    size, dealer = 10 - index % 10, chance.randrange(SEATS)
    state = _game("oh_hell", players=SEATS, num_tricks_fixed=size).new_initial_state()
    _choose(state, str(size))
    _choose(state, str(dealer))
    *dealt, turned_up = _draw(state, size * SEATS + 1, chance)
    stock = [turned_up, *(code for code in rules.cards if code != turned_up and code not in dealt)]
    return Opening(state, rules.new_deal(hands=_hands(dealt), stock=stock, dealer=dealer, number=11 - size))


PAIRINGS = {
    "hearts": Pairing(_open_hearts, score=lambda returned: 26 - returned),
    "spades": Pairing(_open_spades, NEVER_BROKEN),
    "oh_hell": Pairing(_open_oh_hell),
}


def _their_moves(state: Any) -> dict[str, int]:
    """OpenSpiel's legal actions, under tarokk's words for them. Passing a card is written as playing it."""
    moves = {}
    for action in state.legal_actions():
        word = state.action_to_string(action)
        is_bid = word.isdigit() or word == "Nil"
        moves[f"bid {word.replace('Nil', '0')}" if is_bid else _code(word)] = action
    return moves


def _pick(moves: Sequence[str], hand: Sequence[str], sensible: bool, chance: Random) -> str:
    """Random bids nearly always fail; a sensible one is near the number of likely winners."""
    if not (sensible and moves[0].startswith("bid")):
        return chance.choice(moves)
    winners = sum(code[0] in "AK" for code in hand) + chance.choice((-1, 0, 0, 1))
    return min(moves, key=lambda move: abs(int(move.split()[1]) - winners))


def _compare(pairing: Pairing, rules: Rules, index: int, chance: Random) -> Difference | None:
    opening = pairing.open(rules, index, chance)
    state, deal = opening.state, opening.deal
    while True:
        their_seat = None if state.is_terminal() else state.current_player()
        if deal.to_move != their_seat:
            return Difference(index, "seat to move", deal.to_move, their_seat, deal.history)
        if their_seat is None:
            break
        theirs, ours = _their_moves(state), deal.legal_moves()
        plain = sorted(move.removeprefix("give ") for move in ours)
        if plain != sorted(theirs):
            return Difference(index, "legal moves", plain, sorted(theirs), deal.history)
        move = _pick(ours, deal.hand(their_seat), index % 4 != 0, chance)
        deal.play(move)
        state.apply_action(theirs[move.removeprefix("give ")])
    scores = tuple(map(pairing.score, state.returns()))
    if deal.result().scores != scores:
        return Difference(index, "scores", deal.result().scores, scores, deal.history)
    return None


def differences(game: str, deals: int, seed: int = 0, house_rule: str | None = None) -> Iterator[Difference]:
    """The first difference in each deal that has one. `house_rule` replaces the pairing's own."""
    pairing = PAIRINGS[game]
    changes = pairing.house_rule if house_rule is None else house_rule
    rules = Rules(load_variant("crosscheck.yaml", text=f"extends: {game}\n{changes}\n"))
    for index in range(deals):
        if found := _compare(pairing, rules, index, Random(f"{game}/{seed}/{index}")):
            yield found


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crosscheck", description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="deals of each game")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    if options.deals < 1:
        parser.error("--deals must be 1 or more")
    status = 0
    for game in PAIRINGS:
        found = list(differences(game, options.deals, options.seed))
        print(f"{game}: {options.deals} deals, {len(found)} with a difference", flush=True)
        if found:
            print(found[0])
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
