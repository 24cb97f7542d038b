"""The deck as the page draws and names it."""

from typing import Any

from tarokk.language import Language
from tarokk.message import Sayable, Styled, capitalised, msg
from tarokk.rules.blocks.scoring import OTHERS
from tarokk.rules.cards import NAMED_RANKS, Card, roman, usual_name
from tarokk.rules.setup import TERMS, Setup
from tarokk.studio.editing.picking import Picker


def card_json(card: Card, setup: Setup | None, language: Language) -> dict[str, str]:
    """`setup` gives the variant's own names and numerals, where there is a valid one."""
    is_roman = setup is not None and setup.numerals == "roman" and card.suit == "trump"
    rank = roman(int(card.rank)) if is_roman else card.rank
    return {
        "code": card.code,
        "suit": card.suit,
        "name": language.say(capitalised(setup.card_name(card) if setup else usual_name(card))),
        "picture": f"/cards/{card.suit}-{rank}.svg",
    }


def pack_json(picker: Picker, setup: Setup | None, language: Language) -> dict[str, Any]:
    deck = picker.deck

    def choice(word: str, label: Sayable) -> dict[str, str]:
        return {"word": word, "label": language.say(capitalised(label))}

    def set_name(word: str) -> Sayable:
        if word in deck.suits:
            return msg(f"suit.{word}")
        id = f"rank.{NAMED_RANKS[word]}" if word in NAMED_RANKS else f"group.{word}"
        id = "term.trump" if word == "trumps" else id
        return Styled(msg(id), ("many",)) if language.has(id) else word.replace("_", " ")

    return {
        "cards": [
            {**card_json(card, setup, language), "in_play": bool(card.bit & picker.in_play)}
            for card in deck.cards
        ],
        "sets": [choice(word, set_name(word)) for word in (*picker.groups, *picker.built_in_sets)],
        "suits": [choice(suit, msg(f"suit.{suit}")) for suit in deck.suits],
        "ranks": [choice(rank, msg(f"rank.{rank}")) for rank in deck.ranks],
        "terms": [choice(term, msg(f"term.{term}")) for term in TERMS],
        "others": choice(OTHERS, msg("studio.cards.others")),
    }
