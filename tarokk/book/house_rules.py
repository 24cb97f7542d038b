"""What a house rule's book says of the game that it starts from: a table of differences, and marks."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from tarokk.book.differences import Difference, differences, tables_to_compare
from tarokk.book.document import Block, Passage, Row, Table
from tarokk.book.layout import Typesetter
from tarokk.book.matching import Matcher
from tarokk.book.voice import Chorus
from tarokk.loading.sources import is_shipped
from tarokk.loading.variant import Variant
from tarokk.mechanisms.wording.statement import Statement, run_in
from tarokk.text.message import Sayable, Span, in_a_row, msg


def base_game(variant: Variant) -> Variant | None:
    """A shipped game is a game of its own, whatever its file extends, until a variation is switched on."""
    parent = variant.parent
    return None if parent and is_shipped(variant.path) and parent.path != variant.path else parent


def change_marker(variant: Variant, players: int | None, say: Chorus) -> Callable[[Statement], bool]:
    base = base_game(variant)
    if base is None:
        return lambda statement: False
    matcher, pairs = Matcher(base, variant, say), tables_to_compare(base, variant, players)
    added = [table for size, table in variant.tables.items() if players is None and size not in base.tables]
    marked: dict[str, list[Sayable]] = {}
    for old, new in (*pairs, *((base.table(), table) for table in added)):
        for match in matcher.matches(old, new):
            for statement in match.marked:
                marked.setdefault(statement.key, []).append(statement.says)
    return lambda statement: statement.says in marked.get(statement.key, ())


def changes(variant: Variant, players: int | None, typesetter: Typesetter) -> Iterator[Block]:
    base, say = base_game(variant), typesetter.say
    if base is None:
        return
    found = differences(base, variant, players, say.codes)
    yield typesetter.prose(msg("changes.opening" if found else "changes.none", parent=base.title))
    rows = []
    for topic, section in groupby(found, lambda difference: difference.topic):
        where: Sayable = msg("changes.names" if topic == "names" else f"section.{topic}")
        for _, run in groupby(section, lambda one: (one.scope, one.title, one.is_loss)):
            members = list(run)
            settings = tuple(dict.fromkeys(key for one in members for key in one.settings))
            rows.append(Row((say(where), _together(members, say)), settings))
            where = ""
    if rows:
        yield Table((say(msg("column.section")), say(msg("column.difference"))), tuple(rows))


def _together(members: Sequence[Difference], say: Chorus) -> Passage:
    """In each language, only what is a difference in it."""
    first = members[0]
    leads = [run_in(lead) for lead in (*first.scope, first.title) if lead is not None]
    lines = []
    for place, code in enumerate(say.codes):
        own = [one.brief for one in members if not one.languages or code in one.languages]
        lines.append(say(in_a_row([*leads, *own]))[place] if own else (Span("–"),))
    return tuple(lines)
