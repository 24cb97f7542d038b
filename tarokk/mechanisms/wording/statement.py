"""One sentence of the rules, tied to the settings that it comes from."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from tarokk.model.cards import Card
from tarokk.syntax.containers import Block
from tarokk.text.message import Listing, Message, Sayable, Styled, all_of, in_a_row, msg


@dataclass(frozen=True)
class Figure:
    """A statement's number, for the tables that set table sizes or contracts side by side."""

    label: Sayable
    value: Sayable


@dataclass(frozen=True)
class Listed:
    """A sentence that the book sets as a `lead` over `items`, and that reads as `inline` anywhere else."""

    inline: Sayable
    lead: Sayable
    items: tuple[Sayable, ...]


Told: TypeAlias = Sayable | Listed


@dataclass(frozen=True)
class Statement:
    """`key` is the dotted setting that it states, and `also` any others.

    The book shows a statement with `cells` as a row under `header`, and one with `picture` as cards over
    its words. `general` is the wording to use when its `figures` are in a table. A `derived` statement
    rests on the whole set-up. `scope` says when it holds, if not always.

    `shown` is how the book lays out `says`, where that has a list. Statements of one `unit` lean on each
    other, and stay together. One that `defines` a name goes where the name is first needed. One that is
    `for_quoting` only gathers what the book says elsewhere. One that `keeps_place` follows all that comes
    before it, whatever their scopes.
    """

    key: str
    says: Sayable
    also: tuple[str, ...] = ()
    title: Sayable | None = None
    header: tuple[Sayable, ...] = ()
    cells: tuple[Sayable, ...] = ()
    picture: tuple[Card, ...] = ()
    figures: tuple[Figure, ...] = ()
    general: Sayable | None = None
    derived: bool = False
    topic: str = ""
    paragraph: str = ""
    scope: tuple[Sayable, ...] = ()
    shown: tuple[Told, ...] = ()
    unit: str = ""
    defines: str = ""
    for_quoting: bool = False
    keeps_place: bool = False

    @property
    def settings(self) -> tuple[str, ...]:
        return (self.key, *self.also)

    def titled(self, title: Sayable | None) -> "Statement":
        return replace(self, title=title)

    def concerns(self, setting: str) -> bool:
        return any(own == setting or own.startswith(f"{setting}.") for own in self.settings)

    @property
    def alone(self) -> Sayable:
        """Its words with whatever they need to be read out of their place."""
        leads = [*self.scope, *([] if self.title is None else [self.title])]
        return in_a_row([*map(run_in, leads), self.says])


def run_in(title: Sayable) -> Sayable:
    return Styled(msg("book.run_in", title=title), strong=True)


def inline(*sentences: Told) -> Sayable:
    words = [one.inline if isinstance(one, Listed) else one for one in sentences]
    return words[0] if len(words) == 1 else in_a_row(words)


def stated(key: str, *sentences: Told, also: tuple[str, ...] = ()) -> Statement:
    has_list = any(isinstance(sentence, Listed) for sentence in sentences)
    return Statement(key, inline(*sentences), also, shown=sentences if has_list else ())


def reworded(words: Sayable, old: Sayable, new: Sayable) -> Sayable:
    """With one phrase put for another, where the sentence around it allows a shorter one."""
    match words:
        case _ if words == old:
            return new
        case Message(id, values):
            return Message(id, tuple((name, reworded(value, old, new)) for name, value in values))
        case Listing(items, joint):
            return Listing(tuple(reworded(item, old, new) for item in items), joint)
    return words


# Users' catalogues have these clauses as whole sentences, under ids of their own.
_WHOLE_SENTENCES = {
    f"award.{outcome}": f"rule.line.{outcome}"
    for outcome in ("scores", "loses", "others_scores", "others_loses")
}


def sentence(clause: Sayable) -> Sayable:
    if isinstance(clause, Message) and clause.id in _WHOLE_SENTENCES:
        return Message(_WHOLE_SENTENCES[clause.id], clause.values)
    return msg("sentence.whole", clause=clause)


def listed(lead: Sayable, items: Sequence[Sayable]) -> Listed:
    """A clause that introduces some items."""
    in_line = msg("sentence.with_items", clause=lead, items=semicolons(items))
    return Listed(in_line, msg("sentence.lead", clause=lead), tuple(items))


def semicolons(items: Sequence[Sayable]) -> Sayable:
    return in_a_row([*(msg("sentence.continued", item=item) for item in items[:-1]), *items[-1:]])


def punctuated(items: tuple[Sayable, ...]) -> list[Sayable]:
    """As the items of a list that ends a sentence."""
    return [
        *(msg("sentence.continued", item=item) for item in items[:-1]),
        msg("sentence.last_item", item=items[-1]),
    ]


def parts_written(key: str, block: Block, *names: str) -> tuple[str, ...]:
    """The dotted keys of those of the block's settings that its author wrote."""
    return tuple(f"{key}.{name}" for name in names if name in block.source.entries)


def said_once(statements: Iterable[tuple[Sayable, Statement]]) -> Iterator[Statement]:
    """Statements under titles, where those that say the same share one, under all their titles."""
    alike: dict[Sayable, list[tuple[Sayable, Statement]]] = {}
    for title, statement in statements:
        alike.setdefault(statement.says, []).append((title, statement))
    for members in alike.values():
        (title, first), *others = members
        also = (*first.also, *(setting for _, other in others for setting in other.settings))
        yield replace(first, title=all_of(title for title, _ in members) if others else title, also=also)
