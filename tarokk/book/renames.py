"""What one variant calls by another name. A new name is one difference, not one for each rule that has it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from tarokk.loading.variant import Variant
from tarokk.text.message import Listing, Message, Sayable, Styled, Text, msg


class Rename(NamedTuple):
    """`old` is to be worded in the old variant's voice."""

    setting: str
    old: Sayable
    new: Sayable


def renames(old: Variant, new: Variant) -> Iterator[Rename]:
    """Every name that either variant gives and both have, whether or not its words differ."""
    before, after = old.setup, new.setup
    for id in dict.fromkeys([*after.renamings, *before.renamings]):
        if id.startswith(("term.", "suit.", "rank.")):
            yield Rename("names", msg(id), msg(id))
        elif id.startswith("group.") and id in before.renamings and id in after.renamings:
            yield Rename("names", before.renamings[id], after.renamings[id])
    for code, card in after.pack.by_code.items():
        id = "card.fool" if card.suit == "fool" else f"card.{code}"
        if code in before.pack.by_code and (id in before.renamings or id in after.renamings):
            yield Rename("names", before.card_name(before.pack.by_code[code]), after.card_name(card))
    earlier = _titles(old)
    for path, title in _titles(new).items():
        if earlier.get(path, title) != title:
            yield Rename(path, earlier[path], title)


def _titles(variant: Variant) -> dict[str, Text]:
    """The names of lines, contracts and other entries, by their dotted keys."""
    titles = {}
    for text in variant.texts:
        for layer in variant.layers:
            path = text.key.removeprefix(f"variant.{layer.id}.")
            if (
                path != text.key
                and path.endswith(".name")
                and not path.startswith(("variations.", "examples."))
            ):
                titles[path] = text
    return titles


def with_names(words: Sayable, names: Mapping[Sayable, Sayable]) -> Sayable:
    if isinstance(words, Text | Message) and words in names:
        return names[words]
    match words:
        case Message(id, values):
            return Message(id, tuple((name, with_names(value, names)) for name, value in values))
        case Listing(items):
            return replace(words, items=tuple(with_names(item, names) for item in items))
        case Styled(value):
            return replace(words, value=with_names(value, names))
    return words
