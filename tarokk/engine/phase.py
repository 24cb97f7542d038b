"""What every stage of a deal offers, and how it says no."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from tarokk.engine.state import State


class Refusal(NamedTuple):
    """`rule` is a stable code, and `setting` the dotted key of the rule file that lays the rule down."""

    rule: str
    setting: str


# Filled in with the reason for each move that is ruled out, when a caller wants to know.
Reasons: TypeAlias = dict[str, Refusal] | None
# Yields the legal moves and is sent the one that is made; yields none when its phase is over.
Moves: TypeAlias = Generator[tuple[str, ...], str, None]
Option: TypeAlias = tuple[str, Refusal | None]


class IllegalMove(ValueError):
    """A move that the rules refuse. The deal is as it was."""

    def __init__(self, move: str, rule: str, setting: str) -> None:
        super().__init__(move, rule, setting)
        self.move, self.rule, self.setting = move, rule, setting

    def __str__(self) -> str:
        return f"{self.move}: {self.rule} ({self.setting})" if self.setting else f"{self.move}: {self.rule}"


@dataclass(frozen=True, slots=True)
class Phase:
    """`begin` says whether anyone has to move. `moves` takes the phase up wherever the state has it.

    It is the only judge of moves: asked for reasons, it also explains those that it leaves out.
    """

    name: str
    begin: Callable[["State"], bool]
    moves: Callable[["State", Reasons], Moves]


def in_steps(
    legal: Callable[["State", Reasons], tuple[str, ...]], play: Callable[["State", str], bool]
) -> Callable[["State", Reasons], Moves]:
    """For a phase whose `play` makes one legal move and says whether that was the last."""

    def moves(state: "State", why: Reasons) -> Moves:
        while True:
            move = yield legal(state, why)
            state.history.append((state.turn, move))
            if play(state, move):
                yield ()

    return moves


def open_moves(options: Iterable[Option], why: Reasons) -> tuple[str, ...]:
    moves = []
    for move, refusal in options:
        if refusal is None:
            moves.append(move)
        elif why is not None:
            why[move] = refusal
    return tuple(moves)


def rule_out(why: dict[str, Refusal], moves: Iterable[str], rule: str, setting: str) -> None:
    for move in moves:
        why.setdefault(move, Refusal(rule, setting))
