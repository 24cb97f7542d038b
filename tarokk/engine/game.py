"""A setup prepared once for play: card sets as bit masks, ranks and values as tables."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import TypeAlias

from tarokk.engine.codes import CardCodes, Lookup, MoveNames
from tarokk.engine.phase import Refusal
from tarokk.engine.scoring import Scorer
from tarokk.engine.shuffle import Dealer
from tarokk.loading.variant import Variant
from tarokk.mechanisms.duties.keys import HeldBack
from tarokk.mechanisms.scoring.card_values import card_values
from tarokk.mechanisms.setup import Setup
from tarokk.model.numbers import Number, exact
from tarokk.text.message import all_of
from tarokk.text.problems import RuleError, error

ANY_CARD = -1
DUTIES = ("follow", "beat", "trump", "overtrump")


@dataclass(slots=True)
class Hold:
    """Only the `free` cards may be played, if there is one. It lapses once one of `until` has been played."""

    free: int
    leads_only: bool
    until: int
    refusal: Refusal


# The cards of the suit that is led, with `CardCodes.within` that suit.
Lead: TypeAlias = tuple[int, Lookup, int]
NO_LEAD: Lead = (0, (), 0)


@dataclass(frozen=True, slots=True)
class Trumps:
    """The tables that depend on what is trumps. By card: the cards of its suit, and those that beat it.

    `values` pairs a mask with what each of its cards is worth, in units of 1/`scale` points.
    For trick play, `effects` has under a card's code its bit, the cards that beat it, and what it leads.
    """

    suit: str
    cards: int
    suit_of: tuple[int, ...]
    beaten_by: tuple[int, ...]
    values: tuple[tuple[int, int], ...]
    scale: int
    effects: Mapping[str, tuple[int, int, Lead]]
    holds: tuple[Hold, ...]

    def points(self, cards: int) -> Number:
        units = 0
        for mask, worth in self.values:
            units += (cards & mask).bit_count() * worth
        return units if self.scale == 1 else exact(Fraction(units, self.scale))


@dataclass(frozen=True, slots=True)
class Seating:
    """`order` is the seats with cards, from the one after the dealer; `after[seat]` is who plays next.

    `rounds[seat]` is everyone in order of play, when that seat starts.
    """

    order: tuple[int, ...]
    after: tuple[int, ...]
    rounds: Mapping[int, tuple[int, ...]]
    sides: tuple[tuple[int, ...], ...]


class Game:
    def __init__(self, setup: Setup, contracts: Mapping[str, Setup] | None = None) -> None:
        self.setup = setup
        # A phase occurs only where the rules have its section. A bid on trust is judged at the draw.
        self.phases = {*setup.source.entries, *(["discard"] if setup.auction else [])}
        self.seats, self.active = setup.seats, setup.active
        self.cards = setup.pack.among(setup.in_play)
        self.codes = [card.code for card in setup.pack.cards]
        self.bits = {card.code: card.bit for card in self.cards}
        self.pack_bits = list(self.bits.values())
        self.dealer = Dealer(setup.deal, self.pack_bits, self.active)
        self.index = {card.code: card.index for card in self.cards}
        self.excuse = setup.excuse
        self.contenders = setup.in_play & ~setup.excuse
        self.duties = tuple(duty in setup.tricks.must for duty in DUTIES)
        self.must_follow, self.must_beat, self.must_trump, self.must_overtrump = self.duties
        self.plays = CardCodes(setup.pack)
        self.gifts, self.discards, self.shows, self.calls = (
            MoveNames(verb, setup.pack, self.plays) for verb in ("give", "discard", "show", "call")
        )
        self.seatings = tuple(map(self._seating, range(self.seats)))
        self._contracts = {id: Game(changed) for id, changed in (contracts or {}).items()}
        self._trumps: dict[str, Trumps] = {}

    def in_contract(self, id: str) -> "Game":
        return self._contracts.get(id, self)

    @cached_property
    def scorer(self) -> Scorer:
        return Scorer(self.setup)

    def trumps(self, suit: str) -> Trumps:
        if suit not in self._trumps:
            self._trumps[suit] = self._prepare(suit)
        return self._trumps[suit]

    def _prepare(self, trump_suit: str) -> Trumps:
        trumps = self.setup.trump_cards(trump_suit)
        suit_of, beaten_by = [0] * len(self.codes), [0] * len(self.codes)
        called_by_excuse = trumps if self.setup.tricks.fool.led == "calls_for_trumps" else 0
        leads = [(called_by_excuse, *self.plays.within(trump_suit))] * len(self.codes)
        for suit, order in self.setup.orders.items():
            whole, higher = sum(card.bit for card in order), 0 if suit == trump_suit else trumps
            for card in order:
                suit_of[card.index], beaten_by[card.index] = whole, higher
                leads[card.index] = (whole, *self.plays.within(suit))
                higher |= card.bit
        points = card_values(self.setup, trump_suit)
        scale = lcm(*(worth.denominator for worth in points.values()))
        masks: dict[int, int] = {}
        for index, worth in points.items():
            masks[int(worth * scale)] = masks.get(int(worth * scale), 0) | 1 << index
        values = tuple((mask, units) for units, mask in masks.items() if units)
        effects = {card.code: (card.bit, beaten_by[card.index], leads[card.index]) for card in self.cards}
        holds = tuple(self._hold(rule, trumps) for rule in self.setup.tricks.held_back)
        return Trumps(trump_suit, trumps, tuple(suit_of), tuple(beaten_by), values, scale, effects, holds)

    def _hold(self, rule: HeldBack, trumps: int) -> Hold:
        leads_only = rule.from_ == "leading"
        until = rule.until_played.under(trumps) if leads_only else ANY_CARD
        free = self.setup.in_play & ~rule.cards.under(trumps)
        return Hold(free, leads_only, until, Refusal("held_back", f"tricks.held_back.{rule.id}"))

    def _seating(self, dealer: int) -> Seating:
        order = tuple((dealer + step) % self.seats for step in range(1, self.active + 1))
        after = [order[0]] * self.seats
        for seat, following in zip(order, order[1:] + order[:1], strict=True):
            after[seat] = following
        rounds = {seat: order[place:] + order[:place] for place, seat in enumerate(order)}
        half = self.seats // 2
        if self.setup.teams == "opposite":
            return Seating(order, tuple(after), rounds, tuple((seat, seat + half) for seat in range(half)))
        return Seating(order, tuple(after), rounds, tuple((seat,) for seat in sorted(order)))


def game_of(variant: Variant, players: int | None = None) -> Game:
    """Raises RuleError for a draft, or for a table size that the variant does not have."""
    table = variant.table(players)
    if table.setup.draft:
        code = "draft_incomplete" if variant.missing else "draft"
        raise RuleError([error(code, table.setup.origin("draft"), keys=all_of(variant.missing))])
    return Game(table.setup, table.contracts)
