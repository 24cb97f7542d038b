"""Players' names, and seats as people write them."""

import re
from collections.abc import Sequence

from tarokk.text.message import Sayable, any_of, msg
from tarokk.text.words import loose

_LONGEST_NAME = 40
# These marks separate answers and moves, and these words are answers themselves.
_MARKS = re.compile(r'[,;:#=\[\]{}"“”]')
_TAKEN = ("nobody", "declarer", "opponents")


class Misspoken(ValueError):
    """Something typed that cannot be used; `says` tells why."""

    def __init__(self, says: Sayable) -> None:
        super().__init__(says)
        self.says = says


def names_in(text: str) -> list[str]:
    """Names separated by commas or, if there is no comma, by spaces."""
    return [name.strip() for name in re.split("[,;]", text)] if re.search("[,;]", text) else text.split()


def checked_names(names: Sequence[str]) -> tuple[str, ...]:
    tidy = tuple(" ".join(name.split()) for name in names)
    for at, name in enumerate(tidy):
        is_usable = name.isprintable() and any(map(str.isalpha, name)) and len(name) <= _LONGEST_NAME
        if not is_usable or _MARKS.search(name) or loose(name) in _TAKEN:
            raise Misspoken(msg("table.bad_name", name=name[:_LONGEST_NAME], n=_LONGEST_NAME))
        if loose(name) in map(loose, tidy[:at]):
            raise Misspoken(msg("table.same_name", name=name))
    return tidy


def seat_called(text: str, names: Sequence[str], seats: int) -> int:
    """From a name, or a number that counts from 1."""
    word = loose(text)
    for seat in range(seats):
        if word.lstrip("0") == str(seat + 1) or (names and word == loose(names[seat])):
            return seat
    raise Misspoken(msg("table.no_such_player", name=text, choices=any_of(names or range(1, seats + 1))))
