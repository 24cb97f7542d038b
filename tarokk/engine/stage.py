"""What every stage of a deal offers, and how it explains the moves that it leaves out."""

from collections.abc import Generator, Iterable
from typing import TypeAlias

from tarokk.engine.state import State
from tarokk.model.duties import Refusal

# Filled in with the reason for each move that is ruled out, when a caller wants to know.
Reasons: TypeAlias = dict[str, Refusal] | None
# Yields the legal moves and is sent the one that is made; yields none when its stage is over.
Moves: TypeAlias = Generator[tuple[str, ...], str, None]
Judged: TypeAlias = tuple[str, Refusal | None]
# The stage to which a deal goes when its play is over.
AFTER_PLAY = "after_play"


class Stage:
    """`begin` says whether anyone has to move. `moves` takes the stage up wherever the state has it.

    It is the only judge of moves: asked for reasons, it also explains those that it leaves out. Most stages
    give `legal`, and a `play` that makes one legal move and says whether that was the last.
    """

    # What comes before a card's code in a move that takes it from the hand, if this stage has such moves.
    hand_verb: str | None = None

    def __init__(self, id: str, phase: str = "") -> None:
        self.id, self.phase = id, phase

    def begin(self, state: State) -> bool:
        return False

    def legal(self, state: State, why: Reasons) -> tuple[str, ...]:
        raise NotImplementedError

    def play(self, state: State, move: str) -> bool:
        raise NotImplementedError

    def moves(self, state: State, why: Reasons) -> Moves:
        while True:
            move = yield self.legal(state, why)
            if self.play(state, move):
                yield ()


def open_moves(options: Iterable[Judged], why: Reasons) -> tuple[str, ...]:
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
