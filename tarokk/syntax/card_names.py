"""Cards, suits and ranks by their names in the shipped languages, as people type them."""

from functools import cache, lru_cache

from tarokk.model.cards import NAMED_RANKS, PIPS, PLURAL_PIPS, SUIT_CODES, Card, Deck, roman, usual_name
from tarokk.syntax.guessing import SHIPPED_LANGUAGES, wordings_of
from tarokk.syntax.settings import Setting
from tarokk.text.language import get_language
from tarokk.text.message import Styled, msg
from tarokk.text.words import loose


@cache
def spoken_sets() -> dict[str, str]:
    """From a loosely spelt name, such as `papazlar`, to the rule language's word."""
    names = {suit: Styled(msg(f"suit.{suit}")) for suit in SUIT_CODES}
    names |= {word: Styled(msg(f"rank.{rank}"), ("many",)) for word, rank in NAMED_RANKS.items()}
    names |= {word: Styled(msg(f"pips.{rank}")) for word, rank in PLURAL_PIPS.items()}
    names["trumps"] = Styled(msg("term.trump"), ("many",))
    languages = [get_language(code) for code in SHIPPED_LANGUAGES]
    return {loose(language.say(name)): word for word, name in names.items() for language in languages}


def standard_name(word: object) -> object:
    """One name for all the ways to write a card, a suit or a rank, whatever the deck."""
    if not isinstance(word, str):
        return word
    known = spoken_sets().get(loose(word), word)
    card = _any_decks_cards().get(loose(word))
    return card.code if card else SUIT_CODES.get(known, known)


@cache
def _any_decks_cards() -> dict[str, Card]:
    return spoken_cards(Deck(None, tuple(SUIT_CODES)[:4], (*NAMED_RANKS.values(), *PIPS), 21, True), None)


def spoken_cards(deck: Deck, own_names: Setting | None) -> dict[str, Card]:
    """From a loosely spelt name to its card, with the names that the variant gives to single cards."""
    cards = dict(_usual_names(deck))
    for code, own in own_names.entries.items() if own_names else ():
        if code.upper() in deck.by_code:
            cards |= dict.fromkeys(wordings_of(own), deck.by_code[code.upper()])
    return cards


@lru_cache(maxsize=32)
def _usual_names(deck: Deck) -> dict[str, Card]:
    cards: dict[str, Card] = {}
    for language in map(get_language, SHIPPED_LANGUAGES):
        for card in deck.by_code.values():
            if card.suit in dict(deck.own_letters):
                continue
            cards[loose(language.say(usual_name(card)))] = card
            if card.suit == "trump":
                cards[loose(roman(int(card.rank)))] = card
            for suit in SUIT_CODES:
                if deck.suit_called(suit) == card.suit:
                    for rank in (msg(f"rank.{card.rank}"), card.rank):
                        name = msg("card.suited", rank=rank, suit=msg(f"suit.{suit}"))
                        cards[loose(language.say(name))] = card
                        cards[loose(f"{language.say(msg(f'suit.{suit}'))} {language.say(rank)}")] = card
    return cards
