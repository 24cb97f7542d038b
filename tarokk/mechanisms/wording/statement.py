"""One sentence of the rules, tied to the settings that it comes from."""

from dataclasses import dataclass

from tarokk.model.cards import Card
from tarokk.text.message import Sayable, Styled, in_a_row, msg


@dataclass(frozen=True)
class Figure:
    """A statement's number, for the tables that set table sizes or contracts side by side."""

    label: Sayable
    value: Sayable


@dataclass(frozen=True)
class Statement:
    """`key` is the dotted setting that it states, and `also` any others.

    The book shows a statement with `cells` as a row under `header`, and one with `picture` as cards over
    its words. `general` is the wording to use when its `figures` are in a table. A `derived` statement
    rests on the whole set-up. `scope` says when it holds, if not always.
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

    @property
    def settings(self) -> tuple[str, ...]:
        return (self.key, *self.also)

    def concerns(self, setting: str) -> bool:
        return any(own == setting or own.startswith(f"{setting}.") for own in self.settings)

    @property
    def alone(self) -> Sayable:
        """Its words with whatever they need to be read out of their place."""
        leads = [*self.scope, *([] if self.title is None else [self.title])]
        return in_a_row([*map(run_in, leads), self.says])


def run_in(title: Sayable) -> Sayable:
    return Styled(msg("book.run_in", title=title), strong=True)
