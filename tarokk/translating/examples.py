"""What each placeholder stands for, with an example: a real one where there is a sample."""

import re
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from fractions import Fraction
from functools import cache
from importlib.resources import files

from tarokk.text.language.placeholders import placeholders
from tarokk.text.message import Listing, Message, Sayable, Styled, Text, msg

Values = dict[str, Sayable]

_NAMES_BY_KIND = {
    "number": "n count number points score amount size limit needed column deals tricks hand times factor "
    "target seed percent min max left megabytes added changed retired fuzzy sizes bid done",
    "card": "card high_card low_card by usual",
    "cards": "cards",
    "thing": "what answer",
    "suit": "suit suits led",
    "rank": "rank ranks",
    "player": "player players who seat side winner loser leader others due",
    "name": "name title variant game group bonus first",
    "file": "file path place",
    "setting": "setting key keys neighbour",
    "typed": "written value word text found suggestion excerpt words",
    "sentence": "why reason rule sentence wording prompt",
    "choices": "known choices options allowed missing names stages list",
}
_KIND_BY_NAME = {name: kind for kind, names in _NAMES_BY_KIND.items() for name in names.split()}
_NUMBER_FORMS = {"words", "ordinal", "distributive", "signed"}
_COUNTED_NOUN = r" (?:players|hands|cards|deals|tricks|points|teams|seats|MB)\b"


def harvest(samples: Iterable[Sayable]) -> dict[str, Values]:
    """The values with which each message was first used, at any depth."""
    found: dict[str, Values] = {}

    def visit(value: Sayable) -> None:
        match value:
            case Message() | Text():
                if isinstance(value, Message):
                    found.setdefault(value.id, dict(value.values))
                for _, inner in value.values:
                    visit(inner)
            case Listing():
                for item in value.items:
                    visit(item)
            case Styled():
                visit(value.value)

    for sample in samples:
        visit(sample)
    return found


def explained(name: str, id: str, english: str, sample: "Sayable | None") -> tuple[Message, Sayable]:
    """What a placeholder means, and an example of it.

    The evidence of a sample comes first, then what examples.toml says, then the sentence, then the name.
    """
    kind, _, example = _declared(name, id).partition(": ")
    by_name = _KIND_BY_NAME.get(name) or _KIND_BY_NAME.get(name.rpartition("_")[2], "other")
    if sample is not None:
        kind = (
            "number" if isinstance(sample, int | Fraction) else (kind or by_name).replace("number", "other")
        )
        return msg(f"placeholder.{kind}"), sample
    kind = kind or ("number" if _is_a_number(name, english, by_name) else by_name)
    usual: Sayable = 3 if kind == "number" else msg(f"placeholder.{kind}.example")
    if kind in ("player", "card", "rank"):
        # As a list of one, it takes a singular verb.
        usual = Listing((usual,))
    return msg(f"placeholder.{kind}"), int(example) if example.isdigit() else example or usual


def _is_a_number(name: str, english: str, by_name: str) -> bool:
    if re.search(re.escape(f"{{{name}}}") + _COUNTED_NOUN, english) and by_name not in ("suit", "rank"):
        return True
    for use in placeholders(english):
        if f"#{name}" in use.forms or (use.name == name and _NUMBER_FORMS & set(use.forms)):
            return True
        # A verb also agrees with a list, as in "{who} {who:wins|win}".
        if use.name == name and use.choices and by_name == "other":
            return True
    return False


def _declared(name: str, id: str) -> str:
    fitting = (
        names[name] for pattern, names in _table().items() if name in names and fnmatchcase(id, pattern)
    )
    return next(fitting, "")


@cache
def _table() -> dict[str, dict[str, str]]:
    return tomllib.loads(files("tarokk.translating").joinpath("examples.toml").read_text(encoding="utf-8"))
