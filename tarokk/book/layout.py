"""Turns statements into paragraphs, tables and pictures."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from tarokk.book.document import Block, Bullets, CardRow, Face, Paragraph, Row, Section, Sentence, Table
from tarokk.book.letters import rank_letter
from tarokk.book.voice import Chorus
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import trump_number
from tarokk.mechanisms.wording.statement import Listed, Statement, punctuated, run_in
from tarokk.model.cards import Card
from tarokk.text.message import Message, Sayable, Styled, capitalised, in_a_row, msg

Mark = Literal["", "winner", "allowed", "barred"]
# From this many paragraphs with one scope, the scope is said once, over a list.
_LIST_FROM = 2


def _in_shared_tables(statements: list[Statement]) -> list[Statement]:
    """A row that holds less often than the others of its table stays there, and says when it holds."""
    scopes = {one.header: one.scope for one in reversed(statements) if one.cells and one.title is not None}
    scopes |= {one.header: () for one in statements if one.cells and not one.scope}

    def noted(row: Statement) -> Statement:
        first = msg("scope.row", cell=row.cells[0], scope=_beyond(row.scope[0], scopes[row.header]))
        return replace(row, scope=scopes[row.header], cells=(first, *row.cells[1:]))

    return [noted(one) if one.scope != scopes.get(one.header, one.scope) else one for one in statements]


def _beyond(scope: Sayable, known: tuple[Sayable, ...]) -> Sayable:
    """A scope without the contracts, if they are those that are known already."""
    match scope:
        case Message("scope.both", ((_, players), (_, contracts))) if (contracts,) == known:
            return players
    return scope


def _block_of(statement: Statement) -> object:
    return statement.header or (statement.picture and statement.key) or (statement.title,)


def _is_titled_paragraph(statements: list[Statement]) -> bool:
    has_list = any(isinstance(told, Listed) for statement in statements for told in statement.shown)
    return not (has_list or statements[0].cells or statements[0].picture) and statements[0].title is not None


def _parts(statements: list[Statement]) -> Iterator[list[Statement]]:
    """Within a part, the statements of each scope are gathered. No statement that `keeps_place` moves up."""
    part: list[Statement] = []
    for statement in statements:
        if (statement.keeps_place or (statement.cells and not statement.scope)) and any(
            one.scope for one in part
        ):
            yield part
            part = []
        part.append(statement)
    yield part


@dataclass(frozen=True)
class Typesetter:
    setup: Setup
    say: Chorus
    is_changed: Callable[[Statement], bool] = lambda statement: False

    def section(self, id: str, title: Sayable, blocks: Iterable[Block]) -> Section:
        return Section(id, self.say(title), tuple(blocks))

    def prose(
        self,
        *sentences: Sayable,
        kind: Literal["body", "example", "formula", "note"] = "body",
        settings: tuple[str, ...] = (),
    ) -> Paragraph:
        return Paragraph(tuple(Sentence(self.say(sentence), settings) for sentence in sentences), kind)

    def calculation(self, steps: Iterable[Sequence[Sayable]], settings: tuple[str, ...]) -> Paragraph:
        """An example with a line for each step."""
        sentences = (
            Sentence(self.say(sentence), settings, opens_line=bool(number and not place))
            for number, step in enumerate(filter(None, steps))
            for place, sentence in enumerate(step)
        )
        return Paragraph(tuple(sentences), "example")

    def table(
        self, header: Sequence[Sayable], rows: Iterable[Sequence[Sayable]], *, form: bool = False
    ) -> Table:
        return Table(
            tuple(map(self.say, header)), tuple(Row(tuple(map(self.say, row))) for row in rows), form
        )

    def face(self, card: Card, label: Sayable | None = None, mark: Mark = "") -> Face:
        rank = str(trump_number(self.setup, card)) if card.suit == "trump" else card.rank
        name = self.say(capitalised(self.setup.card_name(card)))
        ranks = self.setup.pack.ranks
        voices = self.say.languages if card.suit in self.setup.pack.suits else ()
        letters = tuple(rank_letter(card.rank, ranks, language) for language in voices)
        return Face(card.suit, rank, name, None if label is None else self.say(label), mark, letters=letters)

    def is_choice(self, statement: Statement) -> bool:
        return any(statement.concerns(path) for path, _ in self.setup.choices)

    def blocks(self, statements: Sequence[Statement]) -> Iterator[Block]:
        statements = [statement for statement in statements if not statement.for_quoting]
        has_one_scope = len({statement.scope for statement in statements}) == 1
        for place, (_, paragraph) in enumerate(groupby(statements, lambda statement: statement.paragraph)):
            members = [replace(one, scope=()) if place and has_one_scope else one for one in paragraph]
            for part in _parts(_in_shared_tables(members)):
                for scope in dict.fromkeys(statement.scope for statement in part):
                    yield from self._scoped([statement for statement in part if statement.scope == scope])

    def _scoped(self, statements: list[Statement]) -> Iterator[Block]:
        """The scope opens each paragraph, or one list of them. A table needs none straight after one."""
        scope = statements[0].scope
        leads: list[Sayable] = [Styled(msg("scope.lead", scope=lead), strong=True) for lead in scope]
        runs = [list(run) for _, run in groupby(statements, _block_of)]
        for is_plain, alike in groupby(runs, _is_titled_paragraph):
            members = list(alike)
            if scope and is_plain and len(members) >= _LIST_FROM:
                yield self.prose(Styled(msg("sentence.lead", clause=scope[-1]), strong=True))
                yield Bullets(
                    tuple(
                        Paragraph((*self._opening([], run[0]), *map(self.sentence, run))) for run in members
                    )
                )
            else:
                for run in members:
                    yield from self._block(run, [] if run[0].cells and run is not runs[0] else leads)

    def _block(self, statements: list[Statement], leads: list[Sayable]) -> Iterator[Block]:
        first = statements[0]
        if first.cells:
            yield from [self.prose(*leads)] if leads else []
            yield Table(tuple(map(self.say, first.header)), tuple(map(self._row, statements)))
        elif first.picture:
            caption = self.say(in_a_row([*leads, first.says]))
            yield CardRow(
                tuple(map(self.face, first.picture)), caption, first.settings, self.is_changed(first)
            )
        else:
            yield from self._paragraphs(self._opening(leads, first), statements)

    def _opening(self, leads: list[Sayable], first: Statement) -> list[Sentence]:
        titles = leads + ([] if first.title is None else [run_in(first.title)])
        return [Sentence(self.say(title), first.settings) for title in titles]

    def _paragraphs(self, opening: list[Sentence], statements: list[Statement]) -> Iterator[Block]:
        """One paragraph, broken wherever a sentence has a list."""
        sentences = [*opening]
        for statement in statements:
            for told in statement.shown or (statement.says,):
                sentences.append(self.sentence(statement, told.lead if isinstance(told, Listed) else told))
                if isinstance(told, Listed):
                    yield Paragraph(tuple(sentences))
                    items = (
                        replace(self.sentence(statement, item), choice=False)
                        for item in punctuated(told.items)
                    )
                    yield Bullets(tuple(Paragraph((item,)) for item in items))
                    sentences = []
        if sentences:
            yield Paragraph(tuple(sentences))

    def sentence(self, statement: Statement, words: Sayable | None = None) -> Sentence:
        return Sentence(
            self.say(statement.says if words is None else words),
            statement.settings,
            self.is_changed(statement),
            self.is_choice(statement),
        )

    def _row(self, statement: Statement) -> Row:
        cells = tuple(map(self.say, statement.cells))
        return Row(cells, statement.settings, self.is_changed(statement), self.is_choice(statement))
