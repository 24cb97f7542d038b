"""A point in the deal at which rules are read, and the players and cards that can be there."""

from dataclasses import dataclass
from functools import cached_property

from tarokk.mechanisms.setup import Setup
from tarokk.model.card_sets import POSITION_WORDS, CardSet, Positional

STAGES = (
    *("after_deal", "passing", "before_auction", "auction", "after_auction", "call", "before_discard"),
    *("discard", "after_discard", "bids", "announcements", "before_play"),
    *("before_card", "own_turn", "after_card", "after_trick", "after_play", "scoring"),
    # For a name, which may be read at any stage.
    "any",
)
# Something that may have come about, as its kind and a word: `did`, `contract`, `trumps`, `announced`, a
# `role` that somebody has, a `place` that holds cards, or a `word` of the position that stands for some.
Trace = tuple[str, str]
NO_DECLARER: Trace = ("lack", "declarer")

_NEED_A_DECLARER = ("declarer", "after_declarer", "before_declarer")
_WORDS_OF_PLAY = ("suit_led", "winning_cards", "own_play")
_WORDS_ALWAYS = ("unled_suits", "own_hand", "last_dealt", "dealt_cards")
_TRACED_WORDS = set(POSITION_WORDS) - {*_WORDS_OF_PLAY, *_WORDS_ALWAYS}


@dataclass(frozen=True, eq=False)
class Occasion:
    """`leading` says whether the trick is empty, where that is known."""

    setup: Setup
    stage: str
    traces: frozenset[Trace]
    leading: bool | None = None

    def is_past(self, stage: str) -> bool:
        return STAGES.index(self.stage) > STAGES.index(stage)

    @cached_property
    def has_tricks(self) -> bool:
        """Whether the play has begun."""
        return self.is_past("before_play")

    @cached_property
    def is_played_out(self) -> bool:
        """Whether every hand is sure to be empty."""
        setup = self.setup
        may_stop = setup.tricks.until or any(one.ends or one.move or one.sits_out for one in setup.actions)
        is_uneven = setup.discard.before_taking or setup.discard.shares or setup.discard.packets_of
        return self.stage in ("after_play", "scoring") and not (may_stop or is_uneven)

    def words_of(self, kind: str) -> frozenset[str]:
        return frozenset(word for own, word in self.traces if own == kind)

    @cached_property
    def trumps(self) -> frozenset[str]:
        return self.words_of("trumps")

    @cached_property
    def contracts(self) -> frozenset[str]:
        """With an empty id, if there may be none."""
        return self.words_of("contract")

    def has_role(self, who: str) -> bool:
        teams, has_declarer = self.setup.teams, ("role", "declarer") in self.traces
        may_pair = teams in ("opposite", "by_cards") or ("role", "partner") in self.traces
        if who in _NEED_A_DECLARER:
            return has_declarer
        if who in ("declarers_side", "opponents"):
            return has_declarer or teams == "by_cards"
        if who == "partner":
            return has_declarer and may_pair
        if who == "own_partner":
            return may_pair or (teams == "by_auction" and has_declarer and self.setup.active > 2)
        return self.has_tricks or who not in ("leader", "player", "trick_winner")

    def is_sure_of(self, who: str) -> bool:
        """Whether one of those who hold cards is sure to have that role."""
        if self.setup.deal.dealer_sits_out or any(action.sits_out for action in self.setup.actions):
            return False
        is_declarers = who in _NEED_A_DECLARER and NO_DECLARER not in self.traces
        return is_declarers or who in ("dealer", "after_dealer", "before_dealer")

    def room_in(self, place: str) -> int:
        """The most cards that one player can have there, or that a shared place can hold."""
        setup = self.setup
        everything, hand = setup.in_play.bit_count(), max(setup.deal.hand)
        if place in ("stock", "discards"):
            return everything if ("place", place) in self.traces else 0
        if place == "first_stock":
            return setup.stock_size(min(setup.deal.hand))
        if place == "hand" and self.is_played_out:
            return 0
        has_taken_cards = ("place", "larger_hand") in self.traces or self.stage in ("discard", "any")
        if place in ("hand", "opening_hand") and has_taken_cards:
            return everything
        if place in ("hand", "opening_hand", "dealt"):
            return hand
        if place in ("trick", "lead"):
            if place == "trick" and ("place", "trick") in self.traces:
                return everything
            has_cards = self.has_tricks and self.leading is not True
            return 0 if not has_cards else setup.active if place == "trick" else everything
        is_pile = place in ("pile", "tricks") and ("place", "pile") in self.traces
        is_set_aside = place == "pile" and (self.room_in("stock") or self.room_in("discards"))
        return everything if self.has_tricks or is_pile or is_set_aside or place == "anywhere" else 0

    def at_most(self, cards: CardSet) -> int:
        """Every card that the set can hold."""
        if cards.is_fixed:
            return cards.cards & self.setup.in_play
        found = 0
        for suit in self.trumps:
            found |= self._bound(cards, suit, is_upper=True)
        return found & self.setup.in_play

    def at_least(self, cards: CardSet) -> int:
        """The cards that the set always holds."""
        found = self.setup.in_play
        for suit in self.trumps:
            found &= self._bound(cards, suit, is_upper=False)
        return found

    def _bound(self, cards: CardSet, suit: str, *, is_upper: bool) -> int:
        found = cards.under(self._trump_cards[suit])
        for part in cards.moving:
            if isinstance(part, Positional):
                found |= self._word(part.word, suit, is_upper=is_upper)
            elif is_upper or not part.pick:
                common = ~self._bound(part.without, suit, is_upper=not is_upper)
                for inner in part.all_of:
                    common &= self._bound(inner, suit, is_upper=is_upper)
                found |= common
        return found

    @cached_property
    def _trump_cards(self) -> dict[str, int]:
        return {suit: self.setup.trump_cards(suit) for suit in self.trumps}

    def _word(self, word: str, suit: str, *, is_upper: bool) -> int:
        pack = self.setup.pack
        if word in ("trump_suit", "same_colour"):
            return pack.of_suit(suit) if word == "trump_suit" else pack.of_same_colour(suit)
        is_empty = (
            (word in _TRACED_WORDS and ("word", word) not in self.traces)
            or (word in _WORDS_OF_PLAY and not self.has_tricks)
            or (word == "suit_led" and self.leading is True)
        )
        return -1 if is_upper and not is_empty else 0
