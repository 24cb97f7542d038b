"""The remembered counts and the match."""

from collections.abc import Iterable

from tarokk.mechanisms.conditions.compiling import compile_condition, compile_quantity
from tarokk.mechanisms.setup import Setup
from tarokk.model.expressions import NEVER, Fact
from tarokk.model.scoring import LAST_SCORE, PLAYED, TOTAL, Count, MatchPlan

_HISTORY = {"total": TOTAL, "new_total": TOTAL, "last_score": LAST_SCORE}


def compile_match(setup: Setup) -> MatchPlan:
    match = setup.match
    counts = tuple(
        Count(
            id=one.id,
            subject=one.for_,
            starts=one.starts,
            becomes=compile_quantity(one.becomes, setup, f"remember.{one.id}.becomes")
            if one.becomes
            else one.id,
            after_void=one.id if one.after_void is None else one.after_void,
        )
        for one in setup.remember
    )
    return MatchPlan(
        seats=setup.seats,
        team=2 if setup.teams == "opposite" else 1,
        deals=setup.deals_in_match,
        until=match.until,
        highest_wins=match.winner == "highest",
        wins_with=match.wins_with,
        plays_on=match.ties == "play_on",
        won_when=compile_condition(match.won_when, "match.won_when", absent=NEVER),
        lost_when=compile_condition(match.lost_when, "match.lost_when", absent=NEVER),
        at_end=match.at_end or 0,
        same_dealer_after_void=match.after_void == "same_dealer",
        void_counts=match.void_counts,
        next_dealer=match.next_dealer,
        same_dealer=compile_condition(match.same_dealer, "match.same_dealer", absent=NEVER),
        loser_pays=match.loser_pays,
        counts=counts,
    )


def history_read_by(parts: Iterable[object]) -> tuple[str, ...]:
    """What must be carried from deal to deal for a plan with those parts."""
    ids = set()
    for part in parts:
        if isinstance(part, str) and part in _HISTORY:
            ids.add(_HISTORY[part])
        elif isinstance(part, Fact) and part.kind == "played":
            ids.update(PLAYED + id for id in part.words)
    return tuple(sorted(ids))
