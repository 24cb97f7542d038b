"""Entries to begin from, so that a step, a duty or a combination is added with one choice from a menu."""

from tarokk.studio.editing.values import Value
from tarokk.syntax.containers import Entries
from tarokk.syntax.shapes import Words
from tarokk.text.language import get_language

# By the name of the block. The catalogue labels each as `form_starter.BLOCK.WORD`.
_STARTERS: dict[str, dict[str, dict[str, Value]]] = {
    "step": {
        "step": {},
        "draw": {"at": "after_trick", "move": {"cards": "1"}},
        "turn": {"at": "after_deal", "turn_up": "on_stock"},
        "exchange": {"at": "after_deal", "move": {"cards": "1", "from": "hand", "to_player": "next"}},
        "name_trumps": {
            "at": "after_deal",
            "by": ["after_dealer"],
            "choose": {"trumps": ["any"], "may_pass": False},
        },
        "declare": {"at": "before_play", "declare": {}},
    },
    "consequence": {"step": {}},
    "option": {"option": {}},
    "card_duty": {"must": {"must": ["aces"]}, "never": {"never": ["kings"]}},
    "move_duty": {"no_pass": {"never": ["pass"], "when": {"is": ["dealer"]}}, "duty": {}},
    "upset": {"upset": {"wins": ["JC"]}},
    "combination": {
        "run": {"run": "3", "worth": "20"},
        "set": {"set": "4", "worth": "100"},
        "pair": {"cards": ["kings", "queens"], "same_suit": True, "worth": "20"},
    },
    "named_condition": {"condition": {"is": ["dealer"]}},
    "named_quantity": {
        "kings_taken": {"count": ["kings"]},
        "their_points": {"of": "other_side", "is": "card_points"},
        "number": {"is": "1"},
    },
    "remembered": {"tricks_so_far": {}},
}


def starter_words(entries: Entries) -> tuple[str, ...]:
    return tuple(_STARTERS.get(entries.record.name, ()))


def starter(entries: Entries, word: str, key: str) -> dict[str, Value]:
    """An entry that the book must call something takes its label as its name."""
    block = entries.record.name
    is_named = entries.titled or block == "named_condition"
    name = {"name": in_each_language(f"form_starter.{block}.{word}")} if is_named else {}
    # A count is kept by adding to itself, so its formula holds its own key.
    count: dict[str, Value] = {"becomes": f"{key} + tricks"} if block == "remembered" else {}
    return {**name, **_STARTERS[block][word], **count}


def in_each_language(id: str) -> Value:
    return {code: get_language(code).text(id) for code in Words.SHIPPED_LANGUAGES}
