"""The writers' own few words, and what they need to know about a language."""

from collections.abc import Sequence
from functools import cache

from tarokk.book.document import CardRow, Face, Line, Passage, Seat, SeatingPicture, plain
from tarokk.text.language import get_language
from tarokk.text.language.codes import language_tag as language_tag
from tarokk.text.language.grammars import grammar_for
from tarokk.text.message import Span, msg


def say(id: str, languages: Sequence[str]) -> Passage:
    return tuple(get_language(code).spans(msg(f"writers.{id}")) for code in languages)


def word(id: str, language: str, /, **values: str) -> str:
    return get_language(language).text(f"writers.{id}", **values)


@cache
def direction(code: str) -> str:
    return grammar_for(code.replace("-", "_")).locale.text_direction


def distinct(passage: Passage) -> Passage:
    """A name or number that is the same in every language is shown once."""
    return passage[:1] if len({plain(line) for line in passage}) == 1 else passage


def on_one_line(passage: Passage, joint: str = " · ") -> str:
    return joint.join(plain(line) for line in distinct(passage))


def badges(figure: CardRow | SeatingPicture) -> list[str]:
    """The badges that the figure's key must explain."""
    if isinstance(figure, CardRow):
        return list(dict.fromkeys(face.mark for face in figure.faces if face.mark))
    used = {
        "dealer": any(seat.dealer for seat in figure.seats),
        "partners": any(seat.team is not None for seat in figure.seats),
        "sits_out": any(seat.sits_out for seat in figure.seats),
    }
    return [badge for badge in used if used[badge]]


def in_words(figure: CardRow | SeatingPicture, index: int, language: str) -> Line:
    """What the picture shows, for formats and readers that have no pictures."""
    if isinstance(figure, CardRow):
        return (Span(" · ".join(face_in_words(face, index, language) for face in figure.faces)),)
    teams = list(dict.fromkeys(seat.team for seat in figure.seats if seat.team is not None))
    seats = " → ".join(_seat_in_words(seat, teams, index, language) for seat in figure.seats)
    return (Span(word("clockwise" if figure.clockwise else "anticlockwise", language, seats=seats)),)


def alt_text(figure: CardRow | SeatingPicture, languages: Sequence[str]) -> str:
    return on_one_line(tuple(in_words(figure, index, code) for index, code in enumerate(languages)), " / ")


def face_in_words(face: Face, index: int, language: str) -> str:
    name = plain(face.name[index])
    label = plain(face.label[index]) if face.label else ""
    if label and label != name:
        name = word("labelled", language, label=label, name=name)
    return _with_notes(name, [word(f"badge.{face.mark}", language)] if face.mark else [])


def _seat_in_words(seat: Seat, teams: list[int], index: int, language: str) -> str:
    notes = []
    if seat.team is not None:
        notes.append(word("team", language, letter=chr(ord("A") + teams.index(seat.team))))
    if seat.dealer:
        notes.append(word("badge.dealer", language))
    if seat.sits_out:
        notes.append(word("badge.sits_out", language))
    return _with_notes(plain(seat.name[index]), notes)


def _with_notes(name: str, notes: list[str]) -> str:
    return f"{name} ({', '.join(notes)})" if notes else name
