"""How a deal is scored, and what outlasts it."""

from dataclasses import dataclass

from tarokk.model.card_sets import CardSet
from tarokk.model.expressions import ALWAYS, NEVER, Expression, Feat, Formula
from tarokk.model.numbers import Number

# The ids under which a result carries what the rules read of earlier deals. No author's key has a dot.
TOTAL, LAST_SCORE, PLAYED = "match.total", "match.last_score", "match.played."
# The name under which a line's own condition is defined.
ACHIEVES = "achieves."


@dataclass(frozen=True)
class Stake:
    """The terms on which a line may be announced."""

    worth: Formula
    cost: Formula
    when: Expression = ALWAYS
    shows_side: bool = False
    leads_first: bool = False
    not_after: tuple[str, ...] = ()
    not_in_turn_with: tuple[str, ...] = ()


@dataclass(frozen=True)
class ScoreRule:
    """`subject` is `each_side`, `each_player`, `declarer` or `opponents`.

    `unless` cancels the line if it was neither announced nor doubled. `tally` is what to count, and how many
    make the line score.
    """

    id: str
    worth: Formula
    subject: str = "each_side"
    when: Expression = ALWAYS
    unless: Expression = NEVER
    only_if: Expression = ALWAYS
    otherwise: Formula | None = None
    to: str = "itself"
    tally: tuple[Formula, int] | None = None
    stake: Stake | None = None
    may_be_doubled: bool = False

    @property
    def expressions(self) -> tuple[Expression, ...]:
        """All that scoring the line may read."""
        staked = (self.stake.worth, self.stake.cost) if self.stake else ()
        counted = self.tally[:1] if self.tally else ()
        return (self.only_if, self.when, self.unless, self.worth, self.otherwise or 0, *staked, *counted)


@dataclass(frozen=True)
class Goal:
    """The card points that the declarer needs, by how many of the cards `depends_on` the side has."""

    points: tuple[Number, ...]
    depends_on: CardSet
    rounds_up: bool
    round_to: Number

    def needed(self, count: int) -> Number:
        return self.points[min(count, len(self.points) - 1)]


@dataclass(frozen=True)
class Tariff:
    """`discards_for` and `stock_for` say whose pile they join. `factors` is by number of doubles."""

    lines: tuple[ScoreRule, ...]
    feats: tuple[Feat, ...]
    counts_cards: bool
    per_trick: Number
    for_discard: Number
    discards_for: str
    partners_discards_for: str
    stock_for: str
    goal: Goal | None
    factors: tuple[Number, ...]
    doubles_void: Expression
    forfeit: Formula
    settlement: str
    times: Formula
    rounding: tuple[str, Formula] | None


@dataclass(frozen=True)
class Count:
    """`subject` is `each_player`, `each_side` or `table`."""

    id: str
    subject: str
    starts: Number
    becomes: Expression
    after_void: Expression


@dataclass(frozen=True)
class MatchPlan:
    """`history` lists the ids, such as `TOTAL`, that some rule reads. `team` is the size of a fixed team."""

    seats: int
    team: int
    deals: int | None
    until: Number | None
    highest_wins: bool
    wins_with: Number | None
    plays_on: bool
    won_when: Expression
    lost_when: Expression
    at_end: Formula
    same_dealer_after_void: bool
    void_counts: bool
    next_dealer: str
    same_dealer: Expression
    loser_pays: Number
    counts: tuple[Count, ...]
    history: tuple[str, ...] = ()
