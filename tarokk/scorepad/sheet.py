"""Hands out answers as the interview asks for them, and stops it at the first that is lacking."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from tarokk.mechanisms.wording.statement import semicolons
from tarokk.model.numbers import Number, exact
from tarokk.scorepad.question import NO, NOBODY, YES, AnswerError, MissingAnswer, Question
from tarokk.scorepad.typed import Spellings, items_in, numbers_in, written
from tarokk.text.message import Listing, Sayable, all_of, any_of, msg
from tarokk.text.words import loose

_SHORTEST_ABBREVIATION = 3


@dataclass(frozen=True)
class PossibleAnswer:
    """`names` are other ways to type it, and `kept_as` is how a file writes it, if not as its value."""

    value: str
    label: Sayable
    names: frozenset[str] = frozenset()
    kept_as: str = ""
    seats: tuple[int, ...] = ()


class Sheet:
    """`assume` says which absent facts take their defaults: `nothing`, the `safe` ones or `everything`."""

    def __init__(
        self,
        answers: Mapping[str, tuple[str, ...]],
        spellings: Spellings,
        assume: Literal["nothing", "safe", "everything"],
    ) -> None:
        self.answers, self.spellings, self._assume = answers, spellings, assume
        self.used: set[str] = set()
        self.kept: dict[str, tuple[str, ...]] = {}
        # What `kept` holds, in words.
        self.said: dict[str, Sayable] = {}
        self.assumed: list[Question] = []

    def nobody(self) -> PossibleAnswer:
        return PossibleAnswer(NOBODY, msg("scorepad.nobody"), self.spellings.listed("scorepad.words.nobody"))

    def one(
        self,
        id: str,
        prompt: Sayable,
        options: Sequence[PossibleAnswer],
        default: str | None = None,
        *,
        objection: Callable[[str], Sayable | None] = lambda value: None,
        guessed: bool = False,
    ) -> str:
        """The value chosen. Nothing is asked where only one option meets no objection."""
        if id in self.answers:
            self.used.add(id)
            option = self.option(id, ", ".join(self.answers[id]).strip("[] ") or NOBODY, options)
            if (refusal := objection(option.value)) is not None:
                raise AnswerError(id, refusal)
        else:
            possible = {option.value: option for option in options if objection(option.value) is None}
            if not possible:
                raise AnswerError(id, objection(options[0].value) or prompt)
            if len(possible) == 1:
                return next(iter(possible))
            choices = tuple((value, option.label) for value, option in possible.items())
            fallback = (default,) if default is not None and default in possible else None
            question = Question(
                id,
                prompt,
                "choice",
                choices,
                default=fallback,
                guessed=guessed,
                about=tuple(option.seats for option in possible.values()),
            )
            option = possible[self._words(question)[0]]
        if guessed or option.value != default:
            self.kept[id], self.said[id] = (option.kept_as or option.value,), option.label
        return option.value

    def yes(
        self, id: str, prompt: Sayable, default: bool | None, whose: PossibleAnswer | None = None
    ) -> bool:
        """Naming the one `whose` doing it is about means yes too."""
        names = whose.names | self.spellings.of(whose.value, whose.label) if whose else frozenset()
        options = [
            PossibleAnswer(
                NO, msg("scorepad.no"), self.nobody().names | self.spellings.listed("scorepad.words.no")
            ),
            PossibleAnswer(
                YES,
                msg("scorepad.yes"),
                names | self.spellings.listed("scorepad.words.yes"),
                seats=whose.seats if whose else (),
            ),
        ]
        return self.one(id, prompt, options, None if default is None else YES if default else NO) == YES

    def some(
        self,
        id: str,
        prompt: Sayable,
        options: Sequence[PossibleAnswer],
        default: tuple[str, ...] = (),
        *,
        offered: Sequence[PossibleAnswer] | None = None,
    ) -> tuple[str, ...]:
        """The values chosen. Only the `offered` options are shown, but all are understood."""
        offered = options if offered is None else offered
        choices, about = tuple((one.value, one.label) for one in offered), tuple(one.seats for one in offered)
        if not choices and id not in self.answers:
            return ()
        question = Question(
            id, prompt, "choices", choices, default=default, guessed=bool(default), about=about
        )
        chosen = self.picked(id, self._words(question), options)
        if chosen or default:
            self.kept[id] = tuple(option.kept_as or option.value for option in chosen) or (NOBODY,)
            self.said[id] = all_of(option.label for option in chosen or [self.nobody()])
        return tuple(option.value for option in chosen)

    def picked(
        self, id: str, words: Sequence[str], options: Sequence[PossibleAnswer]
    ) -> list[PossibleAnswer]:
        everything, chosen = [*options, self.nobody()], list[PossibleAnswer]()
        for item in items_in(words):
            is_one = len(self._meant(item, everything)) == 1 or not all(
                len(self._meant(word, everything)) == 1 for word in item.split()
            )
            for text in [item] if is_one else item.split():
                option = self.option(id, text, everything)
                if option in chosen:
                    raise AnswerError(id, msg("scorepad.repeated", text=text))
                chosen += [option] if option in options else []
        return chosen

    def option(self, id: str, text: str, options: Sequence[PossibleAnswer]) -> PossibleAnswer:
        meant = self._meant(text, options)
        if len(meant) != 1:
            choices = any_of(option.label for option in meant or options)
            raise AnswerError(id, msg("scorepad.not_a_choice", text=text, choices=choices))
        return meant[0]

    def _meant(self, text: str, options: Sequence[PossibleAnswer]) -> list[PossibleAnswer]:
        word = loose(text)
        if exactly := [option for option in options if loose(option.value) == word]:
            return exactly
        spelt = [(option, self.spellings.of(option.value, option.label)) for option in options]
        return (
            [option for option in options if option.kept_as and option.kept_as == text]
            or [option for option, labels in spelt if word in labels]
            or [option for option in options if word in option.names]
            or [
                option
                for option, labels in spelt
                if len(word) >= _SHORTEST_ABBREVIATION and any(label.startswith(word) for label in labels)
            ]
        )

    def given_numbers(self, id: str) -> int:
        """How many whole numbers an answer holds."""
        return len(numbers_in(id, self.answers[id], several=True, whole=True)) if id in self.answers else 0

    def numbers(self, question: Question, *, whole: bool = True, most: Number | None = None) -> list[Number]:
        """One for each of the question's parts, of which a question for one number asks only the first.

        Numbers that already come to the `most` that there can be need no zeros after them.
        """
        id, total, count = question.id, question.total, max(len(question.parts), 1)
        several = question.kind == "numbers"
        numbers = numbers_in(id, self._words(question), several=several, whole=whole)
        if total is None and sum(numbers) == most:
            numbers += [0] * (count - len(numbers))
        if total is not None and len(numbers) == count - 1:
            numbers.append(exact(total - sum(numbers)))
            if several and question.bounds and numbers[-1] < question.bounds[0]:
                raise AnswerError(id, msg("scorepad.too_much", sum=total - numbers[-1], total=total))
        if len(numbers) != count:
            refusal = msg("scorepad.how_many", n=count if several else 1, given=len(numbers))
            if several and question.parts:
                refusal = msg("scorepad.one_for_each", refusal=refusal, who=semicolons(question.parts))
            raise AnswerError(id, refusal)
        stated = numbers if several else numbers[:1]
        if (words := tuple(map(written, stated))) != question.default:
            self.kept[id], self.said[id] = words, Listing(tuple(stated), "space")
        return numbers

    def stated(self, id: str, title: Sayable, answer: Sayable | None = None) -> Sayable:
        """A fact in words, for a message that points back to it."""
        said = self.said.get(id, msg("scorepad.nobody")) if answer is None else answer
        return msg("scorepad.stated", name=title, answer=said)

    def _words(self, question: Question) -> tuple[str, ...]:
        if question.id in self.answers:
            self.used.add(question.id)
            return self.answers[question.id]
        if (
            question.default is None
            or self._assume == "nothing"
            or (question.guessed and self._assume == "safe")
        ):
            raise MissingAnswer(question)
        self.assumed.append(question)
        return question.default
