"""What each placeholder stands for, with an example: a real one where there is a sample."""

from collections.abc import Iterable
from fractions import Fraction

from tarokk.text.language.placeholders import Placeholder
from tarokk.text.message import Listing, Message, Sayable, Styled, Text, msg

Values = dict[str, Sayable]

_NAMES_BY_KIND = {
    "number": "n count number total points score amount size most least limit needed have line column "
    "deals tricks hand times factor target seed percent min max low high left "
    "seats megabytes added changed retired fuzzy sum small large sizes shares scores numbers "
    "bid done share",
    "card": "card high_card low_card by usual",
    "cards": "cards",
    "thing": "what answer",
    "suit": "suit suits led",
    "rank": "rank ranks",
    "player": "player players who seat side winner loser leader others due",
    "name": "name title variant game parent contract group bonus base first second "
    "label measure kind bots lines one other",
    "file": "file path folder place",
    "setting": "setting key keys section neighbour",
    "typed": "written value word text found given code id suggestion move form "
    "sign letter character characters excerpt encoding opener closer "
    "option package codes fact facts near default address port words",
    "sentence": "why reason rule sentence wording prompt",
    "choices": "known choices options allowed forms missing names stages measures list",
}
_KIND_BY_NAME = {name: kind for kind, names in _NAMES_BY_KIND.items() for name in names.split()}
_NUMBER_FORMS = {"words", "ordinal", "distributive", "signed"}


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


def kind_of(name: str, uses: Iterable[Placeholder], sample: "Sayable | None") -> str:
    """The evidence of a sample comes first, then that of the sentence, then that of the name."""
    if isinstance(sample, int | Fraction):
        return "number"
    by_name = _KIND_BY_NAME.get(name) or _KIND_BY_NAME.get(name.rpartition("_")[2], "other")
    if sample is not None:
        return "other" if by_name == "number" else by_name
    for use in uses:
        if f"#{name}" in use.forms or (use.name == name and (use.choices or _NUMBER_FORMS & set(use.forms))):
            return "number"
    return by_name


def meaning_of(kind: str) -> Message:
    return msg(f"placeholder.{kind}")


def example_of(kind: str) -> Sayable:
    return 3 if kind == "number" else msg(f"placeholder.{kind}.example")
