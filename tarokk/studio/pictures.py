"""The deck as the page draws and names it."""

from typing import Any
from urllib.parse import quote, urlencode

from tarokk.book.letters import rank_letter
from tarokk.mechanisms.contracts.keys import Contract
from tarokk.mechanisms.scoring.keys import OTHERS
from tarokk.mechanisms.setup import TERMS, Setup
from tarokk.model.cards import NAMED_RANKS, PLURAL_PIPS, Card, roman, usual_name
from tarokk.studio.editing.picking import Picker
from tarokk.syntax.shapes import Words
from tarokk.text.language import Language, get_language
from tarokk.text.language.shipped import ENGLISH
from tarokk.text.message import Sayable, Styled, capitalised, msg

_CARDS_NAMED = 3


def card_json(card: Card, setup: Setup | None, language: Language) -> dict[str, str]:
    """`setup` gives the variant's own names and numerals, where there is a valid one."""
    is_roman = setup is not None and setup.numerals == "roman" and card.suit == "trump"
    rank = roman(int(card.rank)) if is_roman else card.rank
    name = language.say(capitalised(setup.card_name(card) if setup else usual_name(card)))
    drawn = {"name": name} if card.suit == "odd" else {}
    if card.suit not in ("trump", "fool", "odd"):
        voice = language.renamed(setup.renamings) if setup else language
        drawn["letter"] = rank_letter(card.rank, setup.pack.ranks if setup else (), voice)
    for suit in setup.extra_suits if setup else ():
        if suit.id == card.suit:
            drawn["symbol"] = suit.symbol or suit.letter
    return {
        "code": card.code,
        "suit": card.suit,
        "name": name,
        "picture": picture_address(card.suit, rank, **drawn),
    }


def _suit_ids(setup: Setup) -> list[str]:
    return [f"suit.{suit.id}" for suit in setup.extra_suits]


def picture_address(suit: str, rank: str, **drawn: str) -> str:
    """`drawn` may hold the card's `letter`, its suit's `symbol`, and an odd card's `name`."""
    query = urlencode({key: value for key, value in drawn.items() if value})
    return f"cards/{quote(suit, safe='')}-{quote(rank, safe='')}.svg" + "?" * bool(query) + query


def _rank_words(rank: str) -> list[str]:
    """How it may be spelt in a set such as `nine_of_trumps`."""
    plurals = [word for word, one in (NAMED_RANKS | PLURAL_PIPS).items() if one == rank]
    return [word.removesuffix(ending) for word in plurals for ending in ("", "s", "es")]


def _bid_name(bid: Contract) -> Sayable:
    suit = msg("word.auction.suits.none" if bid.suit == "none" else f"suit.{bid.suit}")
    return msg("form_label.bid", n=bid.value, suit=suit) if bid.suit else bid.value


def pack_json(picker: Picker, setup: Setup | None, language: Language) -> dict[str, Any]:
    """`usual` is what a thing is called in each language before the variant gives it a name of its own."""
    deck = picker.deck
    # A suit that the author made up has no usual name but its own.
    made_up = {id: name for id, name in setup.renamings.items() if id in _suit_ids(setup)} if setup else {}
    own = setup.renamings if setup else {}
    codes = dict.fromkeys((language.code, *Words.SHIPPED_LANGUAGES))
    plain = [get_language(code).renamed(made_up) for code in codes]

    def usual(name: Sayable) -> dict[str, str]:
        return {one.code: one.say(name) for one in plain}

    def choice(word: str, name: Sayable) -> dict[str, Any]:
        return {"word": word, "label": language.say(capitalised(name)), "usual": usual(name)}

    def set_choice(word: str) -> dict[str, Any]:
        if word in deck.suits:
            return choice(word, msg(f"suit.{word}"))
        if word in PLURAL_PIPS and word not in picker.groups:
            return choice(word, msg(f"pips.{PLURAL_PIPS[word]}")) | {"is_nameless": True}
        id = f"rank.{NAMED_RANKS[word]}" if word in NAMED_RANKS else f"group.{word}"
        id, spaced = "term.trump" if word == "trumps" else id, word.replace("_", " ")
        if not language.has(id) and language.code != ENGLISH and not picker.is_own_group(word):
            # A key is English, so a group with no name goes by its first cards.
            names = [language.say(usual_name(card)) for card in deck.among(picker.named(word))]
            spaced = ", ".join(names[:_CARDS_NAMED]) + "…" * (len(names) > _CARDS_NAMED) or spaced
        return {
            "word": word,
            "label": language.say(capitalised(Styled(msg(id), ("many",)) if language.has(id) else spaced)),
            "usual": usual(msg(id)) if plain[0].has(id) else usual(own.get(id) or spaced),
        }

    return {
        "cards": [
            {
                **card_json(card, setup, language),
                "usual": usual(usual_name(card)),
                "in_play": bool(card.bit & picker.in_play),
            }
            for card in deck.cards
        ],
        "sets": [set_choice(word) for word in (*picker.groups, *picker.built_in_sets)],
        "suits": [choice(suit, msg(f"suit.{suit}")) for suit in deck.suits],
        "ranks": [choice(rank, msg(f"rank.{rank}")) | {"also": _rank_words(rank)} for rank in deck.ranks],
        "terms": [choice(term, msg(f"term.{term}")) for term in TERMS],
        "bids": [
            {"word": bid.id.lower(), "label": language.say(_bid_name(bid))}
            for bid in (setup.auction.ladder if setup and setup.auction else ())
            if bid.promise is not None
        ],
        "others": choice(OTHERS, msg("studio.cards.others")),
    }
