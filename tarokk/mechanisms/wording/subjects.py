"""Whom a clause is about, and the players that it can name."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from tarokk.mechanisms.conditions.dependence import SEEN_FROM_SUBJECT
from tarokk.mechanisms.setup import Setup
from tarokk.syntax.containers import Entry
from tarokk.text.message import Listing, Message, Sayable, Styled, msg

SEVERAL_PLAYERS = ("everyone", "declarers_side", "opponents", "own_side", "other_side", "others")


@dataclass(frozen=True)
class Mention(Styled):
    """A name of the author's that the book must explain. `key` is the dotted key that defines it."""

    key: str = ""
    of_side: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Subject:
    """The reader (`you`), someone whom the sentence has named (`they`), or someone to call by `name` (`who`).

    A message about a subject has an entry for each of these persons. A third party is not the one whom the
    rule is about, though it may be that one's own side. While bidding, the contract is the standing bid.
    With `is_anyone`, the sentence only asks whether there is such a player.
    """

    setup: Setup
    person: Literal["you", "they", "who"] = "they"
    name: Sayable = ""
    is_side: bool = False
    is_third_party: bool = False
    is_own_side: bool = False
    is_bidding: bool = False
    is_anyone: bool = False

    def say(self, id: str, /, *, negated: bool = False, **values: Sayable) -> Message:
        who = {"who": self.name} if self.person == "who" else {}
        return msg(f"{id}.{self.person}{'.not' if negated else ''}", **who, **values)

    def mention(self, section: str, entry: Entry) -> Mention:
        return Mention(entry.title, key=f"{section}.{entry.id}", of_side=self.is_side)


def role_name(subject: Subject, role: str) -> Sayable:
    """One of `ROLES`, as a singular noun phrase."""
    if role == "other_side" and (not subject.is_third_party or subject.is_own_side):
        return msg("who.the_other_player" if _is_a_duel(subject.setup) else "who.other_side.they")
    return subject.say(f"who.{role}") if role in SEEN_FROM_SUBJECT else msg(f"who.{role}")


def _is_a_duel(setup: Setup) -> bool:
    return setup.teams == "none" and setup.active == 2


def in_role(subject: Subject, role: str) -> Subject:
    """The subject that `of` makes of this one, where it names one of `ROLES`."""
    if role in ("", "self") or (role == "own_side" and subject.is_side):
        return subject
    setup = subject.setup
    is_alone = _is_a_duel(setup) or (setup.teams == "none" and role == "own_side")
    is_side = role in SEVERAL_PLAYERS and not is_alone
    return Subject(setup, "who", role_name(subject, role), is_side, True, role == "own_side")


def each_of_role(subject: Subject, role: str) -> Sayable:
    """The same, but with several players taken one by one."""
    if role not in SEVERAL_PLAYERS:
        return role_name(subject, role)
    return subject.say(f"each.{role}") if role in ("own_side", "other_side") else msg(f"each.{role}")


def has_pronoun(words: Sayable) -> bool:
    """Whether the words speak of someone as "they"."""
    match words:
        case Styled():
            return has_pronoun(words.value)
        case Message():
            return "they" in words.id.split(".") or any(has_pronoun(value) for _, value in words.values)
        case Listing():
            return any(map(has_pronoun, words.items))
    return False


def mentions(words: Sayable) -> Iterator[Mention]:
    match words:
        case Mention():
            yield words
        case Styled():
            yield from mentions(words.value)
        case Message():
            for _, value in words.values:
                yield from mentions(value)
        case Listing():
            for item in words.items:
                yield from mentions(item)
