"""The game at a glance: what it is, what the players are after, and how a deal goes."""

from collections.abc import Iterator
from types import SimpleNamespace

from tarokk.book.document import Block
from tarokk.book.layout import Typesetter
from tarokk.loading.variant import Variant
from tarokk.mechanisms.scoring.keys import Line
from tarokk.mechanisms.setup import Setup
from tarokk.model.expressions import QUANTITIES
from tarokk.model.numbers import Number
from tarokk.syntax.formula import evaluator
from tarokk.text.message import Sayable, all_of, any_of, msg


def subtitle(variant: Variant, sizes: list[int]) -> Sayable:
    return msg("book.subtitle.draft") if variant.setup.draft else msg("book.subtitle", sizes=any_of(sizes))


def glance(variant: Variant, setup: Setup, sizes: list[int], typesetter: Typesetter) -> Iterator[Block]:
    if setup.about:
        yield typesetter.prose(setup.about, settings=("about",))
    if not setup.draft:
        opening = msg("glance.game", sizes=any_of(sizes), n=setup.in_play.bit_count())
        yield typesetter.prose(opening, msg("glance.trick"), msg(f"glance.aim.{_aim(setup)}"))
        yield typesetter.prose(
            msg("glance.stages", stages=all_of(msg(f"stage.{stage}") for stage in _stages(setup)))
        )


def _aim(setup: Setup) -> str:
    if setup.scoring.target:
        return "target"
    if setup.bids:
        is_exact = any(line.when.wins == "exact_bid" for line in setup.scoring.lines)
        return "exact" if is_exact else "prediction"
    if setup.auction and setup.auction.tricks:
        return "contract" if setup.teams == "none" else "team_contract"
    if pull := _pull_of_cards(setup):
        return "cards" if pull > 0 else "avoidance"
    if setup.match.winner == "lowest":
        return "few_points"
    is_all_penalties = all(_worth(line) < 0 and line.to == "itself" for line in setup.scoring.lines)
    return "penalties" if is_all_penalties and not setup.scoring.counts_cards else "points"


def _pull_of_cards(setup: Setup) -> Number:
    """Above 0 where the cards that count are good to take, below where they are bad, and 0 if it is mixed."""
    scoring = setup.scoring
    signs = {1 if value.points > 0 else -1 for value in scoring.cards if value.points}
    if len(signs) != 1 or any("tricks" in line.quantities for line in scoring.lines):
        return 0
    slope = sum(
        (_worth(line, card_points=2) - _worth(line)) * (1 if line.to == "itself" else -1)
        for line in scoring.lines
    )
    return slope * signs.pop() * (1 if setup.match.winner == "highest" else -1)


def _worth(line: Line, **quantities: int) -> Number:
    return evaluator(line.worth)(SimpleNamespace(**dict.fromkeys(QUANTITIES, 1) | quantities))


def _stages(setup: Setup) -> Iterator[str]:
    stages = {
        "deal": True,
        "passing": setup.passing,
        "auction": setup.auction,
        "trumps": setup.trumps == "named",
        "call": setup.call and setup.call.when == "before_discard",
        "discard": setup.discard.by != "nobody" and setup.stock_size(min(setup.deal.hand)),
        "bids": setup.bids,
        "late_call": setup.call and setup.call.when != "before_discard",
        "announcements": setup.announcements,
        "play": True,
        "scoring": True,
    }
    return (stage.removeprefix("late_") for stage, present in stages.items() if present)
