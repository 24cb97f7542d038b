"""Turns statements into paragraphs, tables and pictures."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from tarokk.book.document import Block, Bullets, Cards, Face, Paragraph, Row, Section, Sentence, Table
from tarokk.book.letters import rank_letter
from tarokk.book.voice import Chorus
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import trump_number
from tarokk.mechanisms.wording.statement import Listed, Statement, punctuated, run_in
from tarokk.model.cards import Card
from tarokk.text.message import Sayable, capitalised, in_a_row

Mark = Literal["", "winner", "allowed", "barred"]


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
            scopes = list(dict.fromkeys(statement.scope for statement in members))
            for scope in scopes:
                yield from self._scoped([statement for statement in members if statement.scope == scope])

    def _scoped(self, statements: list[Statement]) -> Iterator[Block]:
        leads = [run_in(lead) for lead in statements[0].scope]
        for _, run in groupby(statements, lambda s: s.header or (s.picture and s.key) or (s.title,)):
            members = list(run)
            first = members[0]
            if first.cells:
                yield from [self.prose(*leads)] if leads else []
                yield Table(tuple(map(self.say, first.header)), tuple(map(self._row, members)))
            elif first.picture:
                caption = self.say(in_a_row([*leads, first.says]))
                yield Cards(
                    tuple(map(self.face, first.picture)), caption, first.settings, self.is_changed(first)
                )
            else:
                titles = leads + ([] if first.title is None else [run_in(first.title)])
                opening = [Sentence(self.say(title), first.settings) for title in titles]
                yield from self._paragraphs(opening, members)

    def _paragraphs(self, opening: list[Sentence], statements: list[Statement]) -> Iterator[Block]:
        """One paragraph, broken wherever a sentence has a list."""
        sentences = [*opening]
        for statement in statements:
            for told in statement.shown or (statement.says,):
                sentences.append(self.sentence(statement, told.lead if isinstance(told, Listed) else told))
                if isinstance(told, Listed):
                    yield Paragraph(tuple(sentences))
                    items = (self.sentence(statement, item) for item in punctuated(told.items))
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
