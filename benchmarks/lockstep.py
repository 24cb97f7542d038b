"""What the comparisons with other programs share: both play one deal, and must agree at every turn."""

import argparse
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

from benchmarks.crosscheck import Difference
from tarokk import Deal, Rules
from tarokk.loading.variant import load_variant

# Plays one deal in both programs, and yields the deal with each subject, our value and theirs.
Comparison = Callable[[Rules, Random], Iterator[tuple[Deal, str, object, object]]]

_SUITS = str.maketrans({"♠": "S", "♣": "C", "♥": "H", "♦": "D"})


@cache
def spiel_game(name: str, **parameters: int) -> Any:
    import pyspiel  # type: ignore[import-not-found,import-untyped,unused-ignore]

    return pyspiel.load_game(name, parameters)


def lettered(word: str) -> str:
    return word.translate(_SUITS)


def card_code(word: str) -> str:
    """OpenSpiel writes the suit first, and in some games the ten as T."""
    return word[1:].replace("T", "10") + lettered(word[0])


def draw(state: Any, count: int, chance: Random) -> list[str]:
    """Has OpenSpiel deal so many random cards."""
    codes = []
    for action in chance.sample(state.legal_actions(), count):
        codes.append(card_code(state.action_to_string(action)))
        state.apply_action(action)
    return codes


def seat_to_move(state: Any) -> int | None:
    return None if state.is_terminal() else state.current_player()


def differences(
    compare: Comparison, game: str, deals: int, seed: int = 0, changes: str = ""
) -> Iterator[Difference]:
    """The first difference in each deal that has one. `changes` are the lines of a house-rule file."""
    rules = Rules(load_variant("crosscheck.yaml", text=f"extends: {game}\n{changes}\n"))
    for index in range(deals):
        for deal, subject, ours, theirs in compare(rules, Random(f"{game}/{seed}/{index}")):
            if ours != theirs:
                yield Difference(index, subject, ours, theirs, deal.history)
                break


def report(game: str, comparisons: Mapping[str, Comparison], arguments: Sequence[str] | None = None) -> int:
    """Runs each comparison under the changes that it is listed by, and returns the exit status."""
    parser = argparse.ArgumentParser(prog=f"python -m benchmarks.crosscheck_{game}")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    if options.deals < 1:
        parser.error("--deals must be 1 or more")
    status = 0
    for changes, compare in comparisons.items():
        found = list(differences(compare, game, options.deals, options.seed, changes))
        title = f"{game} {changes}".strip()
        print(f"{title}: {options.deals} deals, {len(found)} with a difference", flush=True)
        if found:
            print(found[0])
            status = 1
    return status
