"""A short mark of the rules that a file was made under. Files keep it, so the recipe may not change.

It is taken from what the rules mean: comments, names, prose and the way that cards are spelt leave it alone.
So does a setting at its default, which lets a later release add settings without changing any mark.
"""

import json
from dataclasses import fields
from fractions import Fraction
from functools import lru_cache
from hashlib import sha256

from tarokk.loading.variant import Variant
from tarokk.mechanisms.scoring.card_values import card_values
from tarokk.mechanisms.scoring.keys import CardValue
from tarokk.mechanisms.setup import Setup
from tarokk.model.card_sets import CardSet, Narrowed, Positional
from tarokk.model.cards import Card
from tarokk.model.expressions import Operation
from tarokk.syntax.containers import Block, Entry
from tarokk.syntax.settings import Setting
from tarokk.text.message import Text

_DIGITS = 12
_PROSE = (
    *("format", "id", "extends", "with_", "variations", "name", "family", "about", "draft", "numerals"),
    *("names", "glossary", "choices", "answers", "open_questions", "table_rules", "examples"),
)
# These take effect through the seats, the order of the cards and the settings that they fill in.
_RESOLVED = ("players", "usual_players", "by_players", "deck", "removed", "ranking", "groups")
_IN_THE_ORDERS = ("order", "reversed_pips", "highest_trumps")


@lru_cache(maxsize=8)
def fingerprint(variant: Variant, players: int | None = None) -> str:
    table = variant.table(players)
    meaning = {id: _meaning(setup) for id, setup in {"": table.setup, **table.contracts}.items()}
    return sha256(json.dumps(meaning, sort_keys=True).encode("ascii")).hexdigest()[:_DIGITS]


def _meaning(setup: Setup) -> dict[str, object]:
    def codes(mask: int) -> list[str]:
        return sorted(card.code for card in setup.pack.among(mask & setup.in_play))

    def settings(block: Block, leave_out: tuple[str, ...] = ()) -> dict[str, object]:
        found: dict[str, object] = {"id": block.id} if isinstance(block, Entry) else {}
        for key in fields(block):
            if "shape" in key.metadata and key.name not in leave_out:
                value = plain(getattr(block, key.name))
                if isinstance(value, list) and getattr(key.metadata["shape"], "distinct", False):
                    value = sorted(value, key=str)
                if value != plain(key.default):
                    found[key.name.rstrip("_")] = value
        return found

    def plain(value: object) -> object:
        match value:
            case Text() | Setting():
                return None
            case Block():
                return settings(value)
            case CardSet():
                return [*codes(value.cards), *["trumps"] * value.with_trumps, *map(plain, value.moving)]
            case Positional():
                return value.word
            case Narrowed():
                return {"all_of": plain(value.all_of), "without": plain(value.without), "pick": value.pick}
            case Card():
                return value.code
            case Operation():
                return plain(value.terms)
            case tuple():
                return [plain(item) for item in value if not isinstance(item, CardValue)]
            case Fraction():
                return value.numerator if value.denominator == 1 else str(value)
        return value

    cards = setup.pack.cards
    values = {
        suit: {
            cards[index].code: plain(points) for index, points in card_values(setup, suit).items() if points
        }
        for suit in setup.trump_suits
    }
    return {
        "seats": setup.seats,
        "cards": codes(setup.in_play),
        "orders": sorted([card.code for card in order] for order in setup.orders.values()),
        "values": sorted(values.values(), key=lambda points: json.dumps(points, sort_keys=True)),
        "settings": settings(setup, _PROSE + _RESOLVED) | settings(setup.ranking, _IN_THE_ORDERS),
    }
