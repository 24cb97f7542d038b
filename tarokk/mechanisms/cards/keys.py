"""The pack and its order."""

import re
from dataclasses import dataclass, replace
from typing import Any

from tarokk.model.card_sets import NO_CARDS, CardSet, positional
from tarokk.model.cards import MOST_CARDS, TRUMP, Card, Deck
from tarokk.syntax.card_shapes import Cards, CardsItem, CardSteps, OneCard, Rank, Suit, refuse_position_words
from tarokk.syntax.containers import Block, Entries, Entry
from tarokk.syntax.lists import ListOf
from tarokk.syntax.scope import Scope
from tarokk.syntax.settings import Log, Setting, UnusableError
from tarokk.syntax.shapes import Verbatim, Whole, key

REST = "rest"
MOST_COPIES = 4


class _TrumpsOrRest(CardsItem):
    def build(self, setting: Setting, scope: Scope) -> Any:
        if setting.data == REST:
            return positional("trump_suit")
        cards = super().build(setting, scope)
        refuse_position_words(cards, setting, scope)
        return cards


class _TrumpOrder(CardSteps):
    def __init__(self) -> None:
        super().__init__()
        self.item = _TrumpsOrRest(REST)


@dataclass(frozen=True, kw_only=True)
class Ranking(Block):
    """`trump_order` lists trumps from the top. The rest of the trump suit follows, unless it is listed."""

    order: tuple[str, ...] = key(ListOf(Rank(), least=1), ())
    reversed_pips: tuple[str, ...] = key(ListOf(Suit(), distinct=True), ())
    highest_trumps: tuple[Card, ...] = key(ListOf(OneCard(), distinct=True), ())
    trump_order: tuple[CardSet, ...] = key(_TrumpOrder(), ())
    equal: CardSet = key(Cards(moving=False), NO_CARDS)
    later_wins: CardSet = key(Cards(moving=False), NO_CARDS)


class _Letter(Verbatim):
    def build(self, setting: Setting, scope: Scope) -> str:
        letter = str(setting.data).upper()
        if not re.fullmatch("[A-Z]", letter) or letter == TRUMP:
            scope.log.error("bad_suit_letter", setting)
            raise UnusableError
        return letter


class _OddCode(Verbatim):
    def build(self, setting: Setting, scope: Scope) -> str:
        code = re.sub(r"[\s-]+", "_", str(setting.data)).upper()
        if not re.fullmatch(r"[A-Z][A-Z_]{2,19}", code):
            scope.log.error("bad_card_code", setting)
            raise UnusableError
        return code


@dataclass(frozen=True, kw_only=True)
class ExtraSuit(Entry):
    letter: str = key(_Letter(), "", required=True)
    symbol: str = key(Verbatim(), "")


COPIES = Whole(1, MOST_COPIES)
EXTRA_CARDS = ListOf(_OddCode())
EXTRA_SUITS = Entries(ExtraSuit, most=8)


def enlarged(deck: Deck, root: Setting, log: Log) -> Deck | None:
    """The deck with the copies, cards and suits that a rule file adds; None if they do not make a deck."""
    scope = Scope(root, log)
    shapes = {"copies": COPIES, "extra_cards": EXTRA_CARDS, "extra_suits": EXTRA_SUITS}
    written = {name: found for name in shapes if (found := root.find(name))}
    if not written:
        return deck
    built = {name: scope.build_key(name, shapes[name], setting, None) for name, setting in written.items()}
    for path, section in scope.missing:
        log.error("missing_key", section, key=path)
    if scope.spoilt:
        return None
    suits: tuple[ExtraSuit, ...] = built.get("extra_suits", ())
    larger = replace(
        deck,
        suits=(*deck.suits, *(suit.id for suit in suits)),
        own_letters=tuple((suit.id, suit.letter) for suit in suits),
        copies=built.get("copies", 1),
        odd_cards=built.get("extra_cards", ()),
    )
    has_taken_word = any(suit.id in ("trump", "trumps", "fool", "odd", "none") for suit in suits)
    if has_taken_word or len(set(larger.letters.values())) < len(larger.suits):
        log.error("same_suit_twice", written["extra_suits"])
    elif taken := [code for code in larger.odd_cards if code in deck.by_code]:
        log.error("name_taken", written["extra_cards"], key=taken[0])
    elif len(larger.odd_cards) > MOST_CARDS or len(larger.cards) > MOST_CARDS:
        log.error("too_many_cards", *written.values(), n=len(larger.cards), most=MOST_CARDS)
    else:
        return larger
    return None
