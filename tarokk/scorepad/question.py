"""What the scorepad asks, and how it says no."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from tarokk.model.numbers import Number
from tarokk.text.message import Sayable, msg

Answers: TypeAlias = Mapping[str, Sequence[str]]
Kind: TypeAlias = Literal["choice", "choices", "number", "numbers"]
NOBODY, YES, NO = "nobody", "yes", "no"


@dataclass(frozen=True)
class Question:
    """`choice` takes one of the (value, label) `choices`, and `choices` any number of them, even none.

    `number` takes a number within `bounds`, and `numbers` one for each of `parts`; where they must make a
    `total`, the last may be left out. `default` is None for a fact that must be given. A `guessed` default
    only puts a role in some seat, which will do for a single deal but not for named players' totals.
    `about` has the seats that each of the `parts` or `choices` stands for, if any.
    """

    id: str
    prompt: Sayable
    kind: Kind
    choices: tuple[tuple[str, Sayable], ...] = ()
    bounds: tuple[Number, Number] | None = None
    default: tuple[str, ...] | None = None
    parts: tuple[Sayable, ...] = ()
    total: Number | None = None
    guessed: bool = False
    about: tuple[tuple[int, ...], ...] = ()


class AnswerError(ValueError):
    """The fact with the id `fact` is missing, unknown or impossible."""

    def __init__(self, fact: str, message: Sayable) -> None:
        super().__init__(fact, message)
        self.fact, self.message = fact, message


class MissingAnswer(AnswerError):
    def __init__(self, question: Question) -> None:
        super().__init__(question.id, msg("scorepad.missing", fact=question.id, prompt=question.prompt))
        self.question = question
