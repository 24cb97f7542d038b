"""The scorepad as one form: the questions that the answers so far lead to, and then the result."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tarokk.book.explaining import result_words
from tarokk.loading.games import LoadedStandings
from tarokk.scorepad import AnswerError, MissingAnswer, Question, Scored, deal_numbers, fact_names, scored
from tarokk.scorepad.question import NOBODY
from tarokk.scorepad.typed import numbers_in, written
from tarokk.studio.match_sheet import scores_in_words
from tarokk.table.lineup import Lineup
from tarokk.table.narration import names_at
from tarokk.text.language import Language
from tarokk.text.message import Sayable, all_of, capitalised, msg

Words = tuple[str, ...]
_MOST_BUTTONS = 6


@dataclass
class ScoreForm:
    """`given` is all that the page holds, even answers that a later correction has ruled out.

    Those are `set_aside`, and come back if the correction is taken back.
    With `for_totals`, no seat is guessed.
    """

    lineup: Lineup
    place: LoadedStandings
    given: Mapping[str, Words]
    for_totals: bool
    asked: list[tuple[Question, Words | None]] = field(default_factory=list, init=False)
    set_aside: list[str] = field(default_factory=list, init=False)
    mistake: AnswerError | None = field(default=None, init=False)
    found: Scored | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        answers: dict[str, Words] = {}
        while self.found is None:
            try:
                self.found = self._scored(answers)
            except MissingAnswer as missing:
                words = self._answer(missing.question)
                self.asked.append((missing.question, words))
                if words is None:
                    return
                answers[missing.question.id] = words
            except AnswerError as mistake:
                self.mistake = mistake
                return
        self.set_aside += [id for id in self.given if id not in answers and self._matters(answers, id)]

    def _scored(self, answers: Mapping[str, Words]) -> Scored:
        lineup, place = self.lineup, self.place
        return scored(
            lineup.variant,
            lineup.seats,
            answers,
            names=names_at(lineup),
            dealer=place.dealer,
            number=place.number,
            carried=place.carried,
            assume="nothing",
        )

    def _matters(self, answers: Mapping[str, Words], id: str) -> bool:
        """Whether an answer that nothing asked for says something other than the result does."""
        if id not in self._titles or not any(self.given[id]):
            return False
        try:
            other = self._scored({**answers, id: self.given[id]})
        except AnswerError:
            return True
        return self.found is not None and other.result.scores != self.found.result.scores

    def _answer(self, question: Question) -> Words | None:
        default = None if question.guessed and self.for_totals else question.default
        given = self.given.get(question.id)
        if given is None:
            return default
        if not question.choices:
            words = _with_remainder(question, tuple(word.strip() for word in given))
            if default and len(default) == len(words):
                words = tuple(word or usual for word, usual in zip(words, default, strict=True))
            return words if words and all(words) else default
        offered = {*dict(question.choices), *([NOBODY] if question.kind == "choices" else [])}
        seats = {name: str(seat) for seat, name in enumerate(self.lineup.names, 1)}
        meant = [word if word in offered else seats.get(word, word) for word in given]
        words = tuple(word for word in meant if word in offered)
        if len(words) < len(given):
            self.set_aside.append(question.id)
        return words or default

    @cached_property
    def _titles(self) -> dict[str, Sayable]:
        return fact_names(self.lineup.variant, self.lineup.seats)

    def json(self, language: Language) -> dict[str, Any]:
        lineup, say, setup = self.lineup, language.say, self.place.setup
        names, result = names_at(lineup), self.found.result if self.found else None
        aside = [capitalised(self._titles[id]) for id in self.set_aside]
        return {
            "names": list(map(say, names)),
            "dealer": self.place.dealer,
            "number": self.place.number,
            "hands": deal_numbers(lineup.variant, lineup.seats),
            "questions": [self._question(question, words, language) for question, words in self.asked],
            "set_aside": say(msg("score.set_aside", facts=all_of(aside), n=len(aside))) if aside else "",
            "mistake": self.mistake and {"id": self.mistake.fact, "message": say(self.mistake.message)},
            "scores": result and scores_in_words(setup, result.scores, language),
            "working": result and list(map(say, result_words(lineup.variant, lineup.seats, result, names))),
        }

    def _question(self, question: Question, words: Words | None, language: Language) -> dict[str, Any]:
        choices, (least, most) = question.choices, question.bounds or (None, None)
        if question.kind == "choices" and question.guessed:
            choices = (*choices, (NOBODY, msg("scorepad.nobody")))
        is_count = question.kind == "number" and question.total is None
        if is_count and isinstance(least, int) and isinstance(most, int) and most - least < _MOST_BUTTONS:
            choices = tuple((str(n), n) for n in range(least, most + 1))
        return {
            "id": question.id,
            "kind": question.kind,
            "name": language.say(self._titles.get(question.id, question.prompt)),
            "prompt": language.say(question.prompt),
            "choices": [{"word": word, "label": language.say(capitalised(label))} for word, label in choices],
            "parts": [language.say(capitalised(part)) for part in question.parts],
            "range": ""
            if least is None or most is None
            else language.text("score.range", least=least, most=most),
            "may_be_negative": least is None or least < 0,
            "is_optional": question.default is not None and not question.guessed,
            "default": question.default,
            "answer": words,
        }


def _with_remainder(question: Question, words: Words) -> Words:
    """Where several numbers make a known total, any one of them may be left out."""
    if question.kind != "numbers" or question.total is None or words.count("") != 1:
        return words
    rest = "0"
    # A word that is no number is refused when the whole answer is read.
    with suppress(AnswerError):
        numbers = (numbers_in(question.id, [word], several=False, whole=False) for word in words if word)
        rest = written(
            max(question.total - sum(map(sum, numbers)), question.bounds[0] if question.bounds else 0)
        )
    return tuple(word or rest for word in words)
