"""A variant's rules at one table size and in one contract: every top-level key, typed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from tarokk.mechanisms.contracts.announcement_keys import Announcements, Declarations
from tarokk.mechanisms.contracts.call_keys import Call
from tarokk.mechanisms.contracts.keys import Auction, Predictions
from tarokk.mechanisms.duties.keys import Tricks
from tarokk.mechanisms.prose import Example, TableRule
from tarokk.mechanisms.scoring.keys import Line, MatchRules, Scoring
from tarokk.mechanisms.steps.dealing_keys import MOST_PLAYERS, Annulment, Dealing, Passing, Ranking
from tarokk.mechanisms.steps.discard_keys import Discard
from tarokk.model.cards import (
    NAMED_RANKS,
    NO_CARDS,
    PIPS,
    TRUMP,
    Card,
    CardSet,
    Deck,
    card_spelling,
    usual_name,
)
from tarokk.syntax.card_shapes import Cards, Suit
from tarokk.syntax.containers import Block, Entries, Named, Record
from tarokk.syntax.lists import ListOf
from tarokk.syntax.overrides import Overrides
from tarokk.syntax.scope import CHANGING_TRUMPS
from tarokk.syntax.settings import Setting
from tarokk.syntax.shapes import Id, Verbatim, Whole, Word, Words, YesNo, key
from tarokk.text.message import Sayable, Text

FORMAT = 1
# The roles and things that a variant may rename under `names`.
TERMS = ("dealer", "declarer", "partner", "opponent", "trump", "stock", "pile", "contract_value", "double")
_TABLE_SIZE = Whole(2, MOST_PLAYERS)
_ROW = Overrides(
    *("teams", "direction", "removed", "ranking", "groups", "trumps", "deal", "annul", "passing", "auction"),
    *("call", "discard", "bids", "announcements", "declarations", "tricks", "scoring", "match"),
    like=_TABLE_SIZE,
)


@dataclass(frozen=True, kw_only=True)
class Setup(Block):
    seats: int = 0
    pack: Deck = Deck()  # noqa: RUF009 (immutable)

    format: int = key(Whole(1), FORMAT)
    id: str = key(Id(), "")
    extends: str = key(Verbatim(), "")
    name: Text | None = key(Words())
    about: Text | None = key(Words())
    draft: bool = key(YesNo(), False)

    players: tuple[int, ...] = key(ListOf(_TABLE_SIZE, least=1, distinct=True), (), required=True)
    usual_players: int | None = key(_TABLE_SIZE)
    teams: str = key(Word("none", "opposite", "by_auction"), "none")
    direction: str = key(Word("clockwise", "counterclockwise"), "clockwise")

    deck: str = key(Verbatim(), "", required=True)
    removed: CardSet = key(Cards(), NO_CARDS)
    ranking: Ranking = key(Record(Ranking), Ranking())
    groups: tuple[tuple[str, CardSet], ...] = key(Named(Cards(least=1), pattern=r"^[^\W\d]\w*$"), ())
    trumps: str = key(Suit("numbered", "none", *CHANGING_TRUMPS), "numbered")

    deal: Dealing = key(Record(Dealing), Dealing(), required=True)
    annul: Annulment | None = key(Record(Annulment))
    passing: Passing | None = key(Record(Passing))
    auction: Auction | None = key(Record(Auction))
    call: Call | None = key(Record(Call))
    discard: Discard = key(Record(Discard), Discard())
    bids: Predictions | None = key(Record(Predictions))
    announcements: Announcements | None = key(Record(Announcements))
    declarations: Declarations | None = key(Record(Declarations))
    tricks: Tricks = key(Record(Tricks), Tricks(), required=True)
    scoring: Scoring = key(Record(Scoring), Scoring(), required=True)
    match: MatchRules = key(Record(MatchRules), MatchRules())
    by_players: tuple[tuple[str, Setting], ...] = key(
        Named(_ROW, lambda size: size.strip().lstrip("0"), r"^\d+$"), ()
    )

    numerals: str = key(Word("arabic", "roman"), "arabic")
    names: tuple[tuple[str, Text], ...] = key(Named(Words(), card_spelling), ())
    glossary: tuple[tuple[str, Text], ...] = key(Named(Words(), card_spelling), ())
    choices: tuple[tuple[str, Text], ...] = key(Named(Words(), pattern=r"^\w+(\.\w+)*$"), ())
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
        return {"none": self.active, "opposite": self.active // 2, "by_auction": 2}[self.teams]

    @property
    def deals_in_match(self) -> int | None:
        """None where only a total ends the match."""
        return self.match.deals or (self.seats if self.match.until is None else None)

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
            return tuple(suit for suit in self.pack.suits if suit in self.orders)
        return ("trump" if self.trumps == "numbered" else self.trumps,)

    def trump_cards(self, suit: str) -> int:
        return sum(card.bit for card in self.orders.get(suit, ()))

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
        return {id: text for name, text in self.names for id in self.named_by(name)}

    def named_by(self, name: str) -> Iterator[str]:
        """The catalogue id, if any, for a key of `names`."""
        if name in TERMS:
            yield f"term.{name}"
        elif name in self.pack.by_code:
            yield "card.fool" if self.pack.by_code[name].suit == "fool" else f"card.{name}"
        elif name in dict(self.groups):
            yield f"group.{name}"
        elif NAMED_RANKS.get(name, name) in self.pack.ranks:
            yield f"rank.{NAMED_RANKS.get(name, name)}"
        elif len(name) > 1 and (suit := self.pack.suit_called(name)):
            yield f"suit.{suit}"

    def card_name(self, card: Card) -> Sayable:
        usual = usual_name(card, roman_trumps=self.numerals == "roman")
        return self.renamings.get(f"card.{card.code}", usual)


RULE_FILE = Record(Setup)
Overrides.whole = RULE_FILE
