"""Asks the scorepad's questions in the terminal until a deal can be scored."""

from collections.abc import Callable
from contextlib import suppress

from rich.text import Text

from tarokk.scorepad import AnswerError, MissingAnswer, Question, Scored
from tarokk.scorepad.question import NOBODY
from tarokk.scorepad.typed import numbers_in
from tarokk.terminal.console import Console
from tarokk.text.message import Sayable, all_of, capitalised, in_a_row, msg
from tarokk.text.words import loose

Facts = dict[str, tuple[str, ...]]
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


class _Back(Exception):
    pass


class _NothingElse(Exception):
    pass


def completed(console: Console, given: Facts, score: Callable[[Facts, bool], Scored]) -> Facts:
    """`score` is told whether it may assume defaults. Raises MissingAnswer if the input ends too soon."""
    answers, asked, assume = dict(given), list[str](), False
    if console.has_person:
        console.say(msg("table.ask.commands"), "dim")
    while True:
        try:
            score(answers, assume)
        except MissingAnswer as missing:
            question = missing.question
        except AnswerError as mistake:
            console.say(mistake.message, "red")
            culprit = mistake.fact if mistake.fact in answers else asked[-1] if asked else None
            if culprit is None:
                raise
            del answers[culprit]
            asked, assume = [id for id in asked if id != culprit], False
            continue
        else:
            return answers
        try:
            answers[question.id] = _answer(console, question)
            asked.append(question.id)
        except _Back:
            if asked:
                del answers[asked.pop()]
        except _NothingElse:
            assume = True
        except EOFError:
            if console.has_person:
                raise KeyboardInterrupt from None
            score(answers, True)
            return answers


def default_words(question: Question) -> Sayable:
    labels = dict(question.choices)
    return (
        all_of(labels.get(value, value) for value in question.default)
        if question.default
        else msg("table.ask.none")
    )


def _answer(console: Console, question: Question) -> tuple[str, ...]:
    console.say()
    console.say(question.prompt, "bold")
    if question.kind == "numbers":
        return _numbers(console, question)
    if question.kind == "number":
        low, high = question.bounds or (0, 0)
        hints = [msg("table.ask.range", low=low, high=high)] if question.bounds else []
        typed = _line(console, in_a_row(hints + _usual(question, 0)), may_be_empty=bool(question.default))
        return (typed,) if typed else question.default or ()
    keys = _keys(question)
    labels = {value: console.text(capitalised(label)) for value, label in question.choices}
    cells = (
        Text.assemble((f"[{key}]", "bold"), "" if labels[value].plain == key else Text(" ") + labels[value])
        for key, value in keys.items()
    )
    console.row(Text(), cells)
    prompt: Sayable = ""
    # Nobody's seat is taken for granted.
    has_default = question.default is not None and not question.guessed
    if has_default:
        id = "table.ask.default_or_several" if question.kind == "choices" else "table.ask.default"
        prompt = msg(id, default=default_words(question))
    typed = _line(console, prompt, may_be_empty=has_default)
    by_label = {loose(label.plain): value for value, label in labels.items()}
    if not typed or loose(typed) in by_label:
        return (by_label[loose(typed)],) if typed else question.default or ()
    words = loose(typed.replace(",", " ")).split("_")
    return tuple(keys[word] for word in words) if all(word in keys for word in words) else (typed,)


def _keys(question: Question) -> dict[str, str]:
    """Seats and numbers are typed as themselves. The rest get letters, since a contract may be “three”."""
    values = [value for value, _ in question.choices]
    letters = iter(_LETTERS)
    nobody = {NOBODY: "0"} if any(map(str.isdigit, values)) else {}
    return {
        loose(value)
        if value[0].isdigit() and "_" not in value
        else nobody.get(value) or next(letters, loose(value)): value
        for value in values
    }


def _usual(question: Question, place: int) -> list[Sayable]:
    return [msg("table.ask.default", default=question.default[place])] if question.default else []


def _numbers(console: Console, question: Question) -> tuple[str, ...]:
    """One at a time, or all on the first line. The last is asked for too, as a check on the counting."""
    answers: list[str] = []
    while len(answers) < len(question.parts):
        try:
            prompt = in_a_row([capitalised(question.parts[len(answers)]), *_usual(question, len(answers))])
            typed = _line(console, prompt, may_be_empty=bool(question.default))
            typed = typed or (question.default or ())[len(answers)]
        except _Back:
            if not answers:
                raise
            answers.pop()
            continue
        try:
            numbers_in(question.id, [typed], several=False, whole=False)
        except AnswerError as mistake:
            with suppress(AnswerError):
                if not answers and len(numbers_in(question.id, [typed], several=True, whole=False)) > 1:
                    return (typed,)
            console.say(mistake.message, "red")
            continue
        if not answers and len(typed.split()) > 1 and "/" not in typed:
            return (typed,)
        answers.append(typed)
    return tuple(answers)


def _line(console: Console, prompt: Sayable, *, may_be_empty: bool = False) -> str:
    while True:
        typed = console.ask(prompt)
        match console.command(typed, ("undo", "done", "quit")):
            case "undo":
                raise _Back
            case "done":
                raise _NothingElse
            case "quit":
                raise KeyboardInterrupt
        if typed or may_be_empty:
            return typed
