"""The points that the sources leave open, each with a short answer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tarokk.book.definitions import placed
from tarokk.book.document import Block, Row, Table
from tarokk.book.layout import Typesetter
from tarokk.book.statements import statements
from tarokk.book.voice import voice
from tarokk.loading.variant import Variant
from tarokk.mechanisms.wording.phrases import quoted
from tarokk.mechanisms.wording.statement import Statement, run_in
from tarokk.text.language import get_language
from tarokk.text.language.shipped import ENGLISH
from tarokk.text.message import Sayable, all_of, in_a_row, msg

# In English characters, so that a book gives the same answers in every language.
_SHORT = 220


def choices(variant: Variant, players: int | None, typesetter: Typesetter) -> Iterator[Block]:
    say, rules, rows = typesetter.say, statements(variant, players), []
    answers = dict(typesetter.setup.answers)
    for path, question in typesetter.setup.choices:
        if concerned := [rule for rule in rules if rule.concerns(path) and not rule.picture]:
            is_answered = path in answers and _still_holds(path, variant, players)
            answer = answers[path] if is_answered else _answer(path, concerned)
            settings = dict.fromkeys(key for rule in concerned for key in rule.settings)
            rows.append(Row((say(question), say(answer)), (*settings, f"choices.{path}")))
    if rows:
        yield typesetter.prose(msg("book.choices"))
        yield Table((say(msg("column.question")), say(msg("column.answer"))), tuple(rows))


def _still_holds(path: str, variant: Variant, players: int | None) -> bool:
    """Whether no file has changed the rules in question since the one that gave the answer."""
    written_in = variant.table(players).setup.at("answers").entries[path].layer
    source: Variant | None = variant
    while source and len(source.layers) - 1 > written_in:
        source = source.parent
    if source is None or players not in (None, *source.tables):
        return False
    return source is variant or _grounds(path, source, players) == _grounds(path, variant, players)


def _grounds(path: str, variant: Variant, players: int | None) -> list[str]:
    """The rules that a question is about, with the names that they use explained."""
    rules, english = statements(variant, players), voice(variant, ENGLISH)
    concerned = [replace(rule, defines="", topic="") for rule in rules if rule.concerns(path)]
    definitions = [rule for rule in rules if rule.defines]
    return [english.say(rule.alone) for rule in placed([*concerned, *definitions])]


def _answer(path: str, concerned: Sequence[Statement]) -> Sayable:
    """The rules themselves where they are short, and otherwise the way to them."""
    if whole := _if_short(concerned):
        return whole
    sections = all_of(quoted(msg(f"section.{id}")) for id in dict.fromkeys(one.topic for one in concerned))
    if first := _if_short([rule for rule in concerned if rule.key == path]):
        return in_a_row([first, msg("book.choices.more", sections=sections)])
    return msg("book.choices.see", sections=sections)


def _if_short(rules: Sequence[Statement]) -> Sayable | None:
    """A scope is said only where it tells one answer from another."""
    has_one_scope = len({rule.scope for rule in rules}) == 1
    parts: list[Sayable] = []
    for before, rule in zip([None, *rules], rules, strict=False):
        if not has_one_scope and not (before and before.scope == rule.scope):
            parts += map(run_in, rule.scope)
        # A definition says "it" and "this" of its title.
        if rule.defines and rule.title is not None and not (before and before.title == rule.title):
            parts.append(run_in(rule.title))
        parts.append(rule.says)
    words = in_a_row(parts)
    is_short = len(rules) == 1 or len(get_language(ENGLISH).say(words)) <= _SHORT
    return words if parts and is_short else None
