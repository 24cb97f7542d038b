"""Things to say, in no language yet. `tarokk.text.language` words them."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias


@dataclass(frozen=True)
class Message:
    """A catalogue entry, with the values for its placeholders."""

    id: str
    values: tuple[tuple[str, "Sayable"], ...] = ()


def msg(id: str, /, **values: "Sayable") -> Message:
    return Message(id, tuple(values.items()))


@dataclass(frozen=True)
class Text:
    """An author's words, as (language, form, words); the plain form is `one`.

    A catalogue entry under `key` adds a language or rewords one. `values` fills placeholders such as
    `{deal.hand}`; any other braces are the author's own and stay as written.
    """

    key: str
    wordings: tuple[tuple[str, str, str], ...]
    values: tuple[tuple[str, "Sayable"], ...] = ()

    @property
    def languages(self) -> frozenset[str]:
        return frozenset(language for language, _, _ in self.wordings)


@dataclass(frozen=True)
class Listing:
    """Items joined as "a, b and c", "a, b or c", "a, b, c" or "a b c"."""

    items: tuple["Sayable", ...]
    joint: Literal["and", "or", "comma", "space"] = "and"


def all_of(items: Iterable["Sayable"]) -> Listing:
    return Listing(tuple(items), "and")


def any_of(items: Iterable["Sayable"]) -> Listing:
    return Listing(tuple(items), "or")


def in_a_row(items: Iterable["Sayable"]) -> Listing:
    return Listing(tuple(items), "space")


@dataclass(frozen=True)
class Styled:
    """A value in given grammatical forms (`many`, `cap`, ...), in bold, or marked as a glossary term."""

    value: "Sayable"
    forms: tuple[str, ...] = ()
    strong: bool = False
    term: str = ""


# A plain `str` is somebody's own text, and is shown exactly as it is.
Sayable: TypeAlias = str | int | Fraction | Message | Text | Listing | Styled


def capitalised(value: Sayable) -> Styled:
    return Styled(value, ("cap",))


@dataclass(frozen=True)
class Span:
    """A worded run of text. `fallback` names the language it is really in, when not the one asked for."""

    text: str
    strong: bool = False
    term: str = ""
    fallback: str = ""
