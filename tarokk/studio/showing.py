"""A draft as the page needs it: its values, what they were, and what is wrong with them."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from tarokk.book.voice import voice
from tarokk.loading.variant import Variant
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.mechanisms.steps.keys import Option
from tarokk.mechanisms.wording.bids import contract_name, strain_name
from tarokk.scorepad import fact_names
from tarokk.studio.complaints import problems_json
from tarokk.studio.drafts import Draft
from tarokk.studio.editing.edit import Edit
from tarokk.studio.editing.editor import ROWS
from tarokk.studio.editing.merging import hunks
from tarokk.studio.editing.picking import Picker
from tarokk.studio.editing.values import Keys, Value, setting_at, value_of
from tarokk.studio.loading import Loaded
from tarokk.studio.pictures import pack_json
from tarokk.studio.workshop import Workshop
from tarokk.syntax.card_shapes import Cards
from tarokk.syntax.containers import SectionShape
from tarokk.syntax.settings import Setting
from tarokk.syntax.shapes import Shape
from tarokk.text.language import Language
from tarokk.text.message import Sayable, all_of, capitalised
from tarokk.text.words import loose

_USUAL_ANSWERS = (
    "declarer",
    "partner",
    "opponents",
    "nobody",
    "yes",
    "no",
    "played",
    "all_passed",
    "annulled",
    "forfeited",
)


def draft_json(workshop: Workshop, draft: Draft, players: int | None, language: Language) -> dict[str, Any]:
    loaded, last_good = workshop.loaded(draft), workshop.last_good(draft)
    language = voice(last_good, language.code) if last_good else language
    parent = last_good.parent if last_good else None
    players, file = loaded.table_size(players), PurePosixPath(draft.file).name
    title = language.say(last_good.title) if last_good else file
    is_titled = not draft.on_disk and last_good is not None and last_good.setup.name
    return {
        "id": draft.id,
        "is_draft": True,
        "revision": draft.revision,
        "stamp": stamp(workshop, draft),
        "text": draft.text,
        "file": file,
        "path": draft.file,
        "proposed_file": workshop.folder.unused_name(loose(title), draft.file) if is_titled else file,
        "folder": str(loaded.path.parent),
        "has_file": bool(draft.on_disk),
        "unsaved": not workshop.drafts.is_saved(draft),
        "title": title,
        "parent": language.say(parent.title) if parent else None,
        "valid": loaded.variant is not None,
        "has_book": last_good is not None,
        "problems": problems_json(loaded.problems, loaded, language),
        "waiting": [_waiting(edit) for edit in draft.waiting],
        "players": players,
        "table_sizes": loaded.table_sizes,
        "sizes_reached": language.say(all_of(loaded.sizes_following(players))),
        "form": _form(loaded, last_good, players, language) if loaded.layers else None,
    }


def game_json(workshop: Workshop, id: str, players: int | None, language: Language) -> dict[str, Any]:
    """The game under its own title, with the forms and the text that its first edit would start from."""
    game = workshop.game(id)
    shown = draft_json(workshop, workshop.begun(id, id, language), players, language)
    title = voice(game, language.code).say(game.title)
    return shown | {"is_draft": False, "title": title, "problems": [], "folder": ""}


def stamp(workshop: Workshop, draft: Draft) -> str:
    """Changes whenever a page that shows the draft is out of date."""
    waiting = [edit.ticket for edit in draft.waiting]
    return repr((draft.revision, draft.file, draft.on_disk, workshop.drafts.is_saved(draft), waiting))


def _waiting(edit: Edit) -> dict[str, Any]:
    typed = (line for hunk in hunks(edit.was, edit.text) for line in hunk.lines)
    return {
        "ticket": edit.ticket,
        "author": edit.author,
        "action": edit.action,
        "path": edit.path,
        "value": _in_order(edit.value),
        "lines": "\n".join(typed),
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
        "scorepad_words": _scorepad_words(last_good, players, language) if last_good else {},
        "chosen": {
            ".".join(keys): [card.code for card in picker.deck.among(picker.chosen(setting))]
            for keys, setting in _card_sets(RULE_FILE, settings, ())
        },
    }


def _scorepad_words(variant: Variant, players: int | None, language: Language) -> dict[str, dict[str, str]]:
    """The facts and answers of a scored example, in words that the scorepad takes back as they are."""
    players = players if players in variant.tables else None
    setup = variant.table(players).setup
    options = (one for one in setup.actions if isinstance(one, Option))
    titles: dict[str, Sayable] = {suit: strain_name(suit) for suit in (*setup.pack.suits, "none")}
    titles |= {one.id: one.title for one in (*options, *setup.scoring.lines)}
    titles |= {one.id: contract_name(one) for one in setup.every_contract}
    # An example may be for any table.
    facts = {id: name for size in variant.tables for id, name in fact_names(variant, size).items()}
    answers = {word: language.text(f"scorepad.words.{word}").partition(",")[0] for word in _USUAL_ANSWERS}
    return {
        "facts": {id.lower(): language.say(capitalised(name)) for id, name in facts.items()},
        "answers": answers | {id.lower(): language.say(title) for id, title in titles.items()},
    }


def _card_sets(shape: Shape | None, setting: Setting, keys: Keys) -> Iterator[tuple[Keys, Setting]]:
    if isinstance(shape, Cards):
        yield keys, setting
    elif isinstance(shape, SectionShape):
        for key, inner in setting.entries.items():
            yield from _card_sets(shape.shape_of(key), inner, (*keys, key))


def _in_order(value: Value) -> object:
    """As pairs, since a browser would put an object's numbered keys first."""
    if isinstance(value, dict):
        return {"pairs": [[key, _in_order(inner)] for key, inner in value.items()]}
    return [_in_order(item) for item in value] if isinstance(value, list) else value
