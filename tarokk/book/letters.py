"""The letter on a court card or an ace, in the reader's language."""

from collections.abc import Sequence

from tarokk.text.language import Language, get_language
from tarokk.text.message import Styled, msg
from tarokk.text.words import fold


def rank_letter(rank: str, ranks: Sequence[str], language: Language) -> str:
    """The initial of the rank's name, with a second letter where a higher one of `ranks` has it too.

    A number has none, unless it is a 1 that the game calls an ace.
    """
    if rank.isdigit():
        is_ace = rank == "1" and fold(_name(rank, language)) == fold(_name("A", get_language(language.code)))
        return language.upper(_name(rank, language)[0]) if is_ace else ""
    name = _name(rank, language)
    initial = language.upper(name[0])
    higher = ranks[: ranks.index(rank)] if rank in ranks else ()
    for other in (_name(each, language) for each in higher if not each.isdigit()):
        if language.upper(other[0]) == initial:
            differing = (letter for at, letter in enumerate(name) if at and letter != other[at : at + 1])
            return initial + language.lower(next(differing, "")).strip()
    return initial if language.has(f"rank.{rank}") else rank


def _name(rank: str, language: Language) -> str:
    """A catalogue may give `rank.N.letter` where the initial will not do."""
    id = f"rank.{rank}"
    return (language.has(id) and language.say(Styled(msg(id), ("letter",))).strip()) or rank
