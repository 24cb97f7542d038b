"""Chance that can be repeated, and the bot that lives by it."""

from collections.abc import Sequence
from random import Random

from tarokk.engine.view import View


def dice(seed: int | str, view: View) -> Random:
    """The same for the same seed and position, whatever was asked before: undoing a move changes nothing."""
    return Random(f"{seed}/{view.seat}/{len(view.history)}/{' '.join(view.dealt)}")


class RandomBot:
    def __init__(self, seed: int | str) -> None:
        self._seed = seed

    def choose(self, view: View, legal: Sequence[str]) -> str:
        return dice(self._seed, view).choice(legal)
