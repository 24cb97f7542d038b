"""Splits forum text into posts that are short enough."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

GAP = "\n\n"


@dataclass(frozen=True)
class Chapter:
    """Kept in one post if it can be. Its heading never ends a post."""

    heading: str
    parts: Sequence["Part"]


@dataclass(frozen=True)
class Items:
    """A list, which can be closed in one post and opened again in the next."""

    heading: str
    items: Sequence[str]


Part: TypeAlias = str | Chapter | Items


def text_of(part: Part) -> str:
    match part:
        case Chapter():
            return GAP.join(filter(None, (part.heading, *map(text_of, part.parts))))
        case Items():
            listed = "[list]\n" + "".join(f"[*]{item}\n" for item in part.items) + "[/list]"
            return "\n".join(filter(None, (part.heading, listed if part.items else "")))
    return part


def split(whole: Chapter, limit: int) -> list[str]:
    """Only a single paragraph or item that is itself longer than `limit` makes a post that is."""
    return [post.strip("\n") for post in _packed(list(_pieces(whole, limit)), limit)]


def _pieces(part: Part, limit: int) -> Iterator[str]:
    text = text_of(part)
    if isinstance(part, str) or _length(text) <= limit:
        yield from filter(None, [text])
    elif isinstance(part, Items):
        half = len(part.items) // 2
        for items in (part.items[:half], part.items[half:]) if half else ():
            yield from _pieces(Items(part.heading, items), limit)
        yield from [] if half else [text]
    else:
        room = limit - _length(part.heading + GAP)
        pieces = [piece for inner in part.parts for piece in _pieces(inner, room)] or [""]
        yield GAP.join(filter(None, (part.heading, pieces[0])))
        yield from pieces[1:]


def _packed(pieces: list[str], limit: int) -> Iterator[str]:
    post = ""
    for piece in pieces:
        if post and _length(post + GAP + piece) > limit:
            yield post
            post = ""
        post += (GAP if post else "") + piece
    yield post


def _length(text: str) -> int:
    """A browser sends each line break as two characters."""
    return len(text) + text.count("\n")
