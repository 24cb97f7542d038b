"""A draft as the page needs it: its values, what they were, and what is wrong with them."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from tarokk.book.voice import voice
from tarokk.loading.variant import Variant
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.studio.complaints import problems_json
from tarokk.studio.drafts import Draft
from tarokk.studio.editing.editor import ROWS
from tarokk.studio.editing.picking import Picker
from tarokk.studio.editing.values import Keys, Value, setting_at, value_of
from tarokk.studio.loading import Loaded
from tarokk.studio.pictures import pack_json
from tarokk.syntax.card_shapes import Cards
from tarokk.syntax.containers import Section
from tarokk.syntax.settings import Setting
from tarokk.syntax.shapes import Shape
from tarokk.text.language import Language


def draft_json(
    draft: Draft, loaded: Loaded, last_good: Variant | None, players: int | None, language: Language
) -> dict[str, Any]:
    language = voice(last_good, language.code) if last_good else language
    parent = last_good.parent if last_good else None
    players = loaded.table_size(players)
    return {
        "id": draft.id,
        "revision": draft.revision,
        "text": draft.text,
        "file": PurePosixPath(draft.file).name,
        "folder": str(loaded.path.parent),
        "has_file": bool(draft.on_disk),
        "unsaved": draft.is_unsaved,
        "title": language.say(last_good.title) if last_good else draft.file,
        "parent": language.say(parent.title) if parent else None,
        "valid": loaded.variant is not None,
        "has_book": last_good is not None,
        "problems": problems_json(loaded.problems, loaded, language),
        "players": players,
        "table_sizes": loaded.table_sizes,
        "form": _form(loaded, last_good, players, language) if loaded.layers else None,
    }


def _form(
    loaded: Loaded, last_good: Variant | None, players: int | None, language: Language
) -> dict[str, Any]:
    settings = loaded.settings(players)
    picker = Picker(settings, loaded.deck)
    return {
        "values": _in_order(value_of(settings)),
        "inherited": _in_order(value_of(loaded.inherited(players))),
        "own": _in_order(value_of(loaded.own)),
        "own_row": _in_order(value_of(setting_at(loaded.own, (ROWS, str(players))))),
        "pack": pack_json(picker, last_good.setup if last_good else None, language),
        "chosen": {
            ".".join(keys): [card.code for card in picker.deck.among(picker.chosen(setting))]
            for keys, setting in _card_sets(RULE_FILE, settings, ())
        },
    }


def _card_sets(shape: Shape | None, setting: Setting, keys: Keys) -> Iterator[tuple[Keys, Setting]]:
    if isinstance(shape, Cards):
        yield keys, setting
    elif isinstance(shape, Section):
        for key, inner in setting.entries.items():
            yield from _card_sets(shape.shape_of(key), inner, (*keys, key))


def _in_order(value: Value) -> object:
    """As pairs, since a browser would put an object's numbered keys first."""
    if isinstance(value, dict):
        return {"pairs": [[key, _in_order(inner)] for key, inner in value.items()]}
    return [_in_order(item) for item in value] if isinstance(value, list) else value
