"""A whole game from five answers."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tarokk.files import shipped
from tarokk.loading.sources import Sources
from tarokk.model.cards import NAMED_RANKS, PLURAL_PIPS, Deck
from tarokk.studio.editing.values import Value, after_colon
from tarokk.studio.refusals import RefusedError
from tarokk.studio.starters import in_each_language
from tarokk.syntax.containers import NOWHERE
from tarokk.text.language import Language

Needs = dict[str, tuple[str, ...]]

_LARGEST_HAND = 13
_PLAIN_PACKS = ("standard_24", "standard_32", "standard_36", "standard_40", "standard")
_PLAIN: Needs = {"pack": _PLAIN_PACKS}
_NO_AUCTION: Needs = {"sides": ("none", "opposite")}
# Each answer, with the earlier answers that it needs.
QUESTIONS: dict[str, dict[str, Needs]] = {
    "players": {str(size): {} for size in range(2, 7)},
    "sides": {
        "none": {},
        "opposite": {"players": ("4", "6")},
        "by_auction": {"players": ("3", "4", "5", "6")},
    },
    "pack": {pack: {} for pack in (*_PLAIN_PACKS, "french_tarot")},
    "trumps": {
        **dict.fromkeys(("none", "spades", "turned_up", "first_lead"), _PLAIN),
        "named": {**_PLAIN, "sides": ("by_auction",)},
        "numbered": {"pack": ("french_tarot",)},
    },
    "aim": {
        **dict.fromkeys(("tricks", "no_tricks", "points", "majority", "prediction"), _NO_AUCTION),
        "bid": {"sides": ("by_auction",)},
    },
}
_USUAL = {"players": "4", "sides": "none", "pack": "standard", "trumps": "spades", "aim": "tricks"}
_CARD_POINTS = {"aces": "11", "tens": "10", "kings": "4", "queens": "3", "jacks": "2"}


def questions(language: Language) -> list[dict[str, Any]]:
    def label(key: str, word: str) -> str:
        return word if word.isdecimal() else language.text(f"new_game.{key}.{word}")

    return [
        {
            "key": key,
            "label": language.text(f"new_game.{key}"),
            "usual": _USUAL[key],
            "answers": [
                {"word": word, "label": label(key, word), "needs": needs} for word, needs in answers.items()
            ],
        }
        for key, answers in QUESTIONS.items()
    ]


def go_together(answers: Mapping[str, str]) -> bool:
    if any(answers.get(key) not in words for key, words in QUESTIONS.items()):
        return False
    needs = (need for key, words in QUESTIONS.items() for need in words[answers[key]].items())
    return all(answers[other] in allowed for other, allowed in needs)


def new_game_text(answers: Mapping[str, str], name: str) -> str:
    if not go_together(answers):
        raise RefusedError("bad_request")
    deck = Sources().deck(replace(NOWHERE, data=answers["pack"]), shipped("rules") / "decks")
    assert deck
    players, trumps = int(answers["players"]), answers["trumps"]
    hand = min((len(deck.cards) - (trumps == "turned_up")) // players, _LARGEST_HAND)
    rules: dict[str, Value] = {
        "name": name or in_each_language("studio.new_game.title"),
        "players": answers["players"],
        "teams": answers["sides"],
        "deck": answers["pack"],
        "trumps": trumps,
        "deal": {"hand": str(hand)},
        "tricks": {"must": ["follow"]},
        **_aim(answers["aim"], deck, hand, players),
    }
    return "".join(f"{key}:{after_colon((), value, 0)}\n" for key, value in rules.items())


def _aim(aim: str, deck: Deck, hand: int, players: int) -> dict[str, Value]:
    ranks = NAMED_RANKS | PLURAL_PIPS
    values: Value = {
        **{word: points for word, points in _CARD_POINTS.items() if ranks[word] in deck.ranks},
        "others": "0",
    }
    match aim:
        case "tricks":
            return {"scoring": {"lines": _entry("tricks", {"worth": "tricks"})}}
        case "no_tricks":
            return {
                "scoring": {"lines": _entry("tricks", {"worth": "tricks"})},
                "match": {"winner": "lowest"},
            }
        case "points":
            return {"scoring": {"cards": values}}
        case "majority":
            won = _entry("won", {"when": {"more_than": {"card_points": "their_points"}}, "worth": "1"})
            return {
                "quantities": _entry("their_points", {"of": "other_side", "is": "card_points"}),
                "scoring": {"cards": values, "lines": won},
            }
        case "prediction":
            exact = _entry("exact", {"when": {"wins": "exact_bid"}, "worth": "10 + tricks"})
            return {"bids": {}, "scoring": {"lines": exact}}
    made = _entry("bid", {"for": "declarer", "when": {"wins": "bid"}, "worth": "bid", "otherwise": "-bid"})
    return {
        "auction": {"tricks": {"lowest": str(hand // players + 1), "highest": str(hand)}},
        "scoring": {"lines": made},
    }


def _entry(key: str, settings: dict[str, Value]) -> Value:
    return {key: {"name": in_each_language(f"new_game.line.{key}"), **settings}}
