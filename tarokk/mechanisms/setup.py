"""A variant's rules at one table size and in one contract: every top-level key, typed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from tarokk.mechanisms.cards.keys import COPIES, EXTRA_CARDS, EXTRA_SUITS, ExtraSuit, Ranking
from tarokk.mechanisms.combinations.keys import Combination, Declarations
from tarokk.mechanisms.conditions.keys import NamedCondition
from tarokk.mechanisms.conditions.quantity_keys import NamedQuantity
from tarokk.mechanisms.contracts.announcement_keys import Announcements
from tarokk.mechanisms.contracts.call_keys import Call
from tarokk.mechanisms.contracts.keys import CONTRACTS, Auction, AuctionSection, Contract, Predictions
from tarokk.mechanisms.duties.keys import Tricks
from tarokk.mechanisms.memory.keys import MatchRules, Remembered
from tarokk.mechanisms.prose import Example, TableRule
from tarokk.mechanisms.scoring.keys import Line, Scoring
from tarokk.mechanisms.steps.dealing_keys import Annulment, Dealing, Passing
from tarokk.mechanisms.steps.discard_keys import Discard
from tarokk.mechanisms.steps.keys import Action, Step
from tarokk.model.card_sets import NO_CARDS, CardSet, Positional, resolved
from tarokk.model.cards import (
    MOST_PLAYERS,
    NAMED_RANKS,
    PIPS,
    TRUMP,
    Card,
    Deck,
    card_spelling,
    usual_name,
)
from tarokk.syntax.card_shapes import Cards, Suit
from tarokk.syntax.containers import Block, Entries, Entry, Named, Record, blocks_in
from tarokk.syntax.lists import ListOf
from tarokk.syntax.overrides import Overrides
from tarokk.syntax.pack import CHANGING_TRUMPS
from tarokk.syntax.settings import Setting
from tarokk.syntax.shapes import Id, Reference, Verbatim, Whole, Word, Words, YesNo, key
from tarokk.text.message import Sayable, Text

FORMAT = 1
# The roles and things that a variant may rename under `names`.
TERMS = ("dealer", "declarer", "partner", "opponent", "trump", "stock", "pile", "contract_value", "double")
_TABLE_SIZE = Whole(2, MOST_PLAYERS)
_RULES = (
    *("teams", "team_cards", "direction", "removed", "ranking", "groups", "trumps", "deal", "annul"),
    *("passing", "auction", "contracts", "call", "discard", "bids", "announcements", "declarations"),
    *("combinations", "steps", "tricks", "conditions", "quantities", "scoring", "remember", "match"),
)
_ROW = Overrides(*_RULES, like=_TABLE_SIZE)
_VARIED = Overrides(
    *("players", "usual_players", "copies", "extra_cards", *_RULES, "by_players"),
    *("names", "table_rules", "examples"),
)


@dataclass(frozen=True, kw_only=True)
class Variation(Entry):
    """A house rule with a name, which another file switches on under `with`."""

    about: Text | None = key(Words())
    not_with: tuple[str, ...] = key(ListOf(Reference("variations"), distinct=True), ())
    changes: Setting | None = key(_VARIED, required=True)


@dataclass(frozen=True, kw_only=True)
class Setup(Block):
    seats: int = 0
    pack: Deck = Deck()  # noqa: RUF009 (immutable)

    # In a contract, the usual rules, whose checked entries it has taken over.
    like: "Setup | None" = field(default=None, compare=False, repr=False)

    format: int = key(Whole(1), FORMAT)
    id: str = key(Id(), "")
    extends: str = key(Verbatim(), "")
    with_: tuple[str, ...] = key(ListOf(Reference("variations"), distinct=True), ())
    name: Text | None = key(Words())
    family: Text | None = key(Words())
    about: Text | None = key(Words())
    draft: bool = key(YesNo(), False)

    players: tuple[int, ...] = key(ListOf(_TABLE_SIZE, least=1, distinct=True), (), required=True)
    usual_players: int | None = key(_TABLE_SIZE)
    teams: str = key(Word("none", "opposite", "by_auction", "by_cards"), "none")
    team_cards: CardSet = key(Cards(moving=False), NO_CARDS)
    direction: str = key(Word("clockwise", "counterclockwise"), "clockwise")

    deck: str = key(Verbatim(), "", required=True)
    copies: int = key(COPIES, 1)
    extra_cards: tuple[str, ...] = key(EXTRA_CARDS, ())
    extra_suits: tuple[ExtraSuit, ...] = key(EXTRA_SUITS, ())
    removed: CardSet = key(Cards(moving=False), NO_CARDS)
    ranking: Ranking = key(Record(Ranking), Ranking())
    groups: tuple[tuple[str, CardSet], ...] = key(Named(Cards(least=1), pattern=r"^[^\W\d]\w*$"), ())
    trumps: str = key(Suit("numbered", "none", *CHANGING_TRUMPS), "numbered")

    deal: Dealing = key(Record(Dealing), Dealing(), required=True)
    annul: Annulment | None = key(Record(Annulment))
    passing: Passing | None = key(Record(Passing))
    auction: Auction | None = key(AuctionSection())
    contracts: tuple[Contract, ...] = key(CONTRACTS, ())
    call: Call | None = key(Record(Call))
    discard: Discard = key(Record(Discard), Discard())
    bids: Predictions | None = key(Record(Predictions))
    announcements: Announcements | None = key(Record(Announcements))
    declarations: Declarations | None = key(Record(Declarations))
    combinations: tuple[Combination, ...] = key(Entries(Combination, most=64), ())
    steps: tuple[Step, ...] = key(Entries(Step, titled=False, most=100), ())
    tricks: Tricks = key(Record(Tricks), Tricks(), required=True)
    conditions: tuple[NamedCondition, ...] = key(Entries(NamedCondition, titled=False, most=200), ())
    quantities: tuple[NamedQuantity, ...] = key(Entries(NamedQuantity, most=200), ())
    scoring: Scoring = key(Record(Scoring), Scoring(), required=True)
    remember: tuple[Remembered, ...] = key(Entries(Remembered, most=64), ())
    match: MatchRules = key(Record(MatchRules), MatchRules())
    by_players: tuple[tuple[str, Setting], ...] = key(
        Named(_ROW, lambda size: size.strip().lstrip("0"), r"^\d+$"), ()
    )

    variations: tuple[Variation, ...] = key(Entries(Variation, most=64), ())
    numerals: str = key(Word("arabic", "roman"), "arabic")
    names: tuple[tuple[str, Text], ...] = key(Named(Words(), card_spelling), ())
    glossary: tuple[tuple[str, Text], ...] = key(Named(Words(), card_spelling), ())
    choices: tuple[tuple[str, Text], ...] = key(Named(Words(), pattern=r"^\w+(\.\w+)*$"), ())
    answers: tuple[tuple[str, Text], ...] = key(Named(Words(), pattern=r"^\w+(\.\w+)*$"), ())
    open_questions: tuple[tuple[str, Text], ...] = key(Named(Words()), ())
    table_rules: tuple[TableRule, ...] = key(Entries(TableRule), ())
    examples: tuple[Example, ...] = key(Entries(Example, titled=False, most=2000), ())

    @cached_property
    def in_play(self) -> int:
        return self.pack.everything & ~self.removed.in_deck

    @cached_property
    def active(self) -> int:
        """How many players hold cards in a deal."""
        return self.seats - self.deal.dealer_sits_out

    def stock_size(self, hand: int) -> int:
        return self.in_play.bit_count() - hand * self.active

    @property
    def side_count(self) -> int:
        return {"none": self.active, "opposite": self.active // 2, "by_auction": 2, "by_cards": 2}[self.teams]

    @property
    def deals_in_match(self) -> int | None:
        """None where only a total or a condition ends the match."""
        match = self.match
        ends_otherwise = match.until is not None or match.won_when or match.lost_when
        return match.deals or (None if ends_otherwise else self.seats)

    @cached_property
    def named_contracts(self) -> tuple[Contract, ...]:
        """Those of the auction, then those that only a step can choose."""
        return (*(self.auction.contracts if self.auction else ()), *self.contracts)

    @cached_property
    def every_contract(self) -> tuple[Contract, ...]:
        """With the numbered bids, and one that is only ever forced."""
        auction = self.auction
        bids = (
            (*([auction.forced] if auction.forced else []), *auction.ladder)
            if auction and auction.ladder
            else ()
        )
        return tuple({one.id: one for one in (*bids, *self.contracts)}.values())

    @cached_property
    def blocks(self) -> tuple[tuple[str, Block], ...]:
        """Every block of the rules at any depth, with its dotted key. Items of a list share their list's.

        Those taken over from the usual rules are left out.
        """
        return tuple(blocks_in(self, "", self.like.blocks_by_source if self.like else {}))

    @cached_property
    def blocks_by_source(self) -> dict[Setting, Block]:
        return {block.source: block for _, block in self.blocks}

    @property
    def unchecked_lines(self) -> tuple[Line, ...]:
        """All of them, unless this is a contract that changes some lines and nothing else."""
        like = self.like
        if like is None:
            return self.scoring.lines
        pairs = ((self.source, like.source, "scoring"), (self.scoring.source, like.scoring.source, "lines"))
        if any(one.without(key).entries != other.without(key).entries for one, other, key in pairs):
            return self.scoring.lines
        return tuple(line for line in self.scoring.lines if line.source not in like.blocks_by_source)

    @cached_property
    def actions(self) -> tuple[Action, ...]:
        """Every step, with its options and what follows from them."""
        options = [option for step in self.steps if step.choose for option in step.choose.options]
        return (*self.steps, *options, *(then for option in options for then in option.then))

    @property
    def has_declarer(self) -> bool:
        return self.auction is not None or any(action.becomes == "declarer" for action in self.actions)

    @property
    def most_tricks(self) -> int:
        """No deal has more tricks, unless its steps hand played cards back."""
        draws = any(action.move and action.move.from_ in ("stock", "turned_up") for action in self.actions)
        return self.in_play.bit_count() // self.active if draws else max(self.deal.hand)

    @cached_property
    def moments(self) -> dict[str, str]:
        """When each step happens. One that does not say follows the step before it."""
        moments, moment = {}, "after_deal"
        for step in self.steps:
            moment = moments[step.id] = step.at_ or moment
        return moments

    def is_personal(self, line: Line) -> bool:
        """Whether the line judges the players of a side one by one."""
        return line.for_ == "each_player" and self.teams != "none"

    @property
    def trumps_change(self) -> bool:
        return self.trumps in CHANGING_TRUMPS

    @cached_property
    def excuse(self) -> int:
        """The Fool's bit where it is in play as an excuse, else 0."""
        return self.pack.of_suit("fool") & self.in_play if self.tricks.fool.role == "excuse" else 0

    @property
    def trump_suits(self) -> tuple[str, ...]:
        """Every suit that can be trumps: `trump` for the numbered trumps, `none` for no trumps."""
        if self.trumps_change:
            suits = tuple(suit for suit in self.pack.suits if suit in self.orders)
            return (*suits, "none") if self.trumps in ("by_bid", "chosen") else suits
        return ("trump" if self.trumps == "numbered" else self.trumps,)

    def trump_cards(self, suit: str) -> int:
        return sum(card.twins for card in self.trump_order(suit))

    def trump_order(self, suit: str) -> tuple[Card, ...]:
        """The trumps from the highest down, when that suit is named."""
        if not self.ranking.trump_order:
            return self.orders.get(suit, ())
        ranked = [card for order in self.orders.values() for card in order] + [*self.pack.among(self.in_play)]
        listed = [self.cards_under(cards, suit, trumps=0) for cards in self.ranking.trump_order]
        rest = self.pack.of_suit(suit)
        placed = sum(card.twins for card in self.pack.among(self.in_play) if _listed(card, listed, rest))
        listed = [cards & ~placed if cards == rest else cards for cards in listed]
        first = [card for cards in listed for card in ranked if card.bit & cards & ~self.excuse]
        return tuple(dict.fromkeys((*first, *self.orders.get(suit, ()))))

    def cards_under(self, cards: CardSet, suit: str, *, trumps: int | None = None) -> int:
        """A set as far as the trump suit settles it. Words of the position count as no cards."""
        words = {"trump_suit": self.pack.of_suit(suit), "same_colour": self.pack.of_same_colour(suit)}

        def meaning(part: Positional) -> int:
            return words.get(part.word, 0)

        def pick(mask: int, end: str) -> int:
            ranked = [card for order in self.orders.values() for card in order if card.bit & mask]
            return ranked[0 if end == "highest" else -1].twins if ranked else 0

        if trumps is None:
            trumps = 0 if cards.is_fixed else self.trump_cards(suit)
        return resolved(cards, trumps, meaning, pick)

    def trump_cards_by_letter(self, letter: str | None) -> int:
        """For trumps as a player's view gives them."""
        return self.trump_cards("trump" if letter == TRUMP else self.pack.suit_called(letter or "") or "")

    @cached_property
    def orders(self) -> dict[str, tuple[Card, ...]]:
        """The cards in play of each suit, and of `trump`, from the highest down."""
        deck, ranking = self.pack, self.ranking
        orders = {}
        for suit in deck.suits:
            ranks = list(ranking.order or deck.ranks)
            if suit in ranking.reversed_pips:
                pips = [rank for rank in ranks if rank in PIPS]
                ranks = [pips.pop() if rank in PIPS else rank for rank in ranks]
            by_rank = {card.rank: card for card in deck.among(deck.of_suit(suit) & self.in_play)}
            orders[suit] = tuple(by_rank[rank] for rank in ranks if rank in by_rank)
        fool = deck.among(deck.of_suit("fool") & self.in_play & ~self.excuse)
        numbered = deck.among(deck.of_suit("trump") & self.in_play)
        orders["trump"] = tuple(dict.fromkeys((*fool, *ranking.highest_trumps, *numbered)))
        return {suit: cards for suit, cards in orders.items() if cards}

    @cached_property
    def renamings(self) -> dict[str, Text]:
        """The variant's own names, under the catalogue ids that they replace."""
        own_suits = {f"suit.{suit.id}": suit.name or _as_text(suit.id) for suit in self.extra_suits}
        return own_suits | {id: text for name, text in self.names for id in self.named_by(name)}

    def named_by(self, name: str) -> Iterator[str]:
        """The catalogue id, if any, for a key of `names`."""
        if name in TERMS:
            yield f"term.{name}"
        elif name in dict(self.groups):
            yield f"group.{name}"
        elif card := self.pack.by_code.get(name.upper()):
            yield "card.fool" if card.suit == "fool" else f"card.{card.code}"
        elif NAMED_RANKS.get(name, name) in self.pack.ranks:
            yield f"rank.{NAMED_RANKS.get(name, name)}"
        elif len(name) > 1 and (suit := self.pack.suit_called(name)):
            yield f"suit.{suit}"

    def card_name(self, card: Card) -> Sayable:
        usual = usual_name(card, roman_trumps=self.numerals == "roman")
        return self.renamings.get(f"card.{card.code}", usual)


def _listed(card: Card, listed: list[int], rest: int) -> bool:
    """Whether the card has a place of its own in the trump order, and so is no part of the rest."""
    return any(card.bit & cards for cards in listed if cards != rest)


def _as_text(id: str) -> Text:
    return Text(f"suit.{id}", (("en", "one", id.replace("_", " ").title()),))


RULE_FILE = Record(Setup)
Overrides.whole = RULE_FILE
