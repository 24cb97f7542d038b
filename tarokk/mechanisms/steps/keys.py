"""An author's own steps: who does what, at which moment of the deal."""

from dataclasses import dataclass

from tarokk.mechanisms.combinations.keys import Declaring
from tarokk.mechanisms.conditions.references import Bid, MoveText, Who
from tarokk.mechanisms.duties.duty_keys import CARD_DUTIES, MOVE_DUTIES, CardDuty, Guarded, MoveDuty
from tarokk.model.card_sets import NO_CARDS, CardSet
from tarokk.model.cards import MOST_CARDS
from tarokk.model.expressions import Formula
from tarokk.syntax.card_shapes import Cards, Suit
from tarokk.syntax.containers import Block, Entries, Record, Shared
from tarokk.syntax.formula import Arithmetic
from tarokk.syntax.lists import ListOf
from tarokk.syntax.shapes import Whole, Word, YesNo, key

MOMENTS = (
    *("after_deal", "before_auction", "after_auction", "before_discard", "after_discard", "before_play"),
    *("before_card", "own_turn", "after_card", "after_trick", "after_play"),
)
CARD_MOMENTS = ("before_card", "own_turn", "after_card")
CARD_MOVE = Shared("card_move")


@dataclass(frozen=True, kw_only=True)
class CardMove(Block):
    """Cards leave the stock from the top. From anywhere else, the player chooses so many `cards`.

    With no number, every card that fits `which` goes.
    """

    cards: Formula | None = key(Arithmetic())
    which: CardSet = key(Cards(least=1), NO_CARDS)
    from_: str = key(Word("stock", "turned_up", "hand", "trick", "pile", "discards"), "stock")
    to: str = key(Word("hand", "discards", "pile", "trick", "turned_up", "stock"), "hand")
    to_player: str = key(Who(), "self")
    packets_of: int | None = key(Whole(1, MOST_CARDS))
    shown: CardSet = key(Cards(), NO_CARDS)
    duties: tuple[CardDuty, ...] = key(CARD_DUTIES, ())


CARD_MOVE.define(CardMove)


@dataclass(frozen=True, kw_only=True)
class Action(Guarded):
    """What happens, in the order of these keys."""

    becomes: str = key(Word("declarer", "partner"), "")
    contract: str = key(Bid(), "")
    turn_up: str = key(Word("on_stock", "under_stock", "down", "top_card", "whole_stock"), "")
    show: CardSet = key(Cards(least=1), NO_CARDS)
    shown_to: str = key(Who(), "everyone")
    trumps: str = key(Suit("none"), "")
    trumps_from: CardSet = key(Cards(least=1), NO_CARDS)
    move: CardMove | None = key(CARD_MOVE)
    open_hand: bool = key(YesNo(), False)
    played_by: str = key(Who(), "")
    sits_out: bool = key(YesNo(), False)
    shows_side: bool = key(YesNo(), False)
    leads: bool = key(YesNo(), False)
    ends: str = key(Word("play", "void"), "")


ACTIONS = tuple(name for name in Record(Action).shapes if name not in Record(Guarded).shapes)


@dataclass(frozen=True, kw_only=True)
class Consequence(Action):
    by: tuple[str, ...] = key(ListOf(Who(), least=1, distinct=True), ("self",))


@dataclass(frozen=True, kw_only=True)
class Option(Action):
    """Its move is `announce` and its key, unless `say` spells another."""

    say: str = key(MoveText(), "")
    then: tuple[Consequence, ...] = key(Entries(Consequence, titled=False, most=16), ())

    @property
    def spelling(self) -> str:
        return self.say or f"announce {self.id}"


_SUIT_CHOICES = ("any", "turned_suit", "other_suits", "unled_suits")


@dataclass(frozen=True, kw_only=True)
class Choice(Block):
    """Naming a suit under `suits` may make it the suit led, or put the cards in `heads_suit` at its top."""

    trumps: tuple[str, ...] = key(ListOf(Suit(*_SUIT_CHOICES, "none"), least=1, distinct=True), ())
    contracts: tuple[str, ...] = key(ListOf(Bid(), least=1, distinct=True), ())
    suits: tuple[str, ...] = key(ListOf(Suit(*_SUIT_CHOICES), least=1, distinct=True), ())
    in_secret: bool = key(YesNo(), False)
    as_suit_led: bool = key(YesNo(), False)
    heads_suit: CardSet = key(Cards(moving=False), NO_CARDS)
    options: tuple[Option, ...] = key(Entries(Option, most=64), ())
    may_pass: bool = key(YesNo(), True)
    first_only: bool = key(YesNo(), False)
    several: bool = key(YesNo(), False)
    duties: tuple[MoveDuty, ...] = key(MOVE_DUTIES, ())


@dataclass(frozen=True, kw_only=True)
class Step(Action):
    """With `choose` or `declare`, the step's other actions happen only to a player who does not pass."""

    at_: str = key(Word(*MOMENTS), "")
    by: tuple[str, ...] = key(ListOf(Who(), least=1, distinct=True), ())
    starting_with: str = key(Who(), "")
    choose: Choice | None = key(Record(Choice))
    declare: Declaring | None = key(Record(Declaring, shorthand="kinds"))
