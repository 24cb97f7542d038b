"""The game at a glance: what it is, what the players are after, and how a deal goes."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import prod

from tarokk.book.contracts import setups_played
from tarokk.book.document import Block
from tarokk.book.layout import Typesetter
from tarokk.book.outline import step_topics
from tarokk.loading.dead_rules import living_rules
from tarokk.loading.variant import Variant
from tarokk.mechanisms.scoring.keys import Line
from tarokk.mechanisms.scoring.usage import formula_names
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.amounts import linear, plain_quantity
from tarokk.model.expressions import Expression, Operation
from tarokk.model.numbers import Number
from tarokk.text.message import Sayable, all_of, any_of, msg

_COUNTS = ("tricks", "bid", "extra_tricks", "contract", "margin")


def subtitle(variant: Variant, sizes: list[int]) -> Sayable:
    return msg("book.subtitle.draft") if variant.setup.draft else msg("book.subtitle", sizes=any_of(sizes))


def glance(variant: Variant, setup: Setup, sizes: list[int], typesetter: Typesetter) -> Iterator[Block]:
    if setup.about:
        yield typesetter.prose(setup.about, settings=("about",))
    if not setup.draft:
        opening = msg("glance.game", sizes=any_of(sizes), n=setup.in_play.bit_count())
        yield typesetter.prose(opening, msg("glance.trick"), *_aims(variant, setup))
        stages = _stages(living_rules(variant.table(setup.seats)).setup)
        yield typesetter.prose(msg("glance.stages", stages=all_of(msg(f"stage.{stage}") for stage in stages)))


def _aims(variant: Variant, setup: Setup) -> list[Sayable]:
    aims = Counter(map(_aim, setups_played(variant.table(setup.seats)).values()))
    (usual, count), *others = aims.most_common()
    if not others:
        return [msg(f"glance.aim.{usual}")]
    if 2 * count > aims.total():
        return [msg("glance.aim.usually", aim=msg(f"glance.aim.{usual}"))]
    return [msg("glance.aim.varies")]


def _aim(setup: Setup) -> str:
    wins = {line.when.wins for line in setup.scoring.lines if line.for_ == "declarer" and not line.announced}
    if wins & {"no_trick", "every_trick"} and "game" not in wins and len(wins) == 1:
        return "no_trick" if "no_trick" in wins else "every_trick"
    if setup.scoring.target and (
        setup.teams != "none" or "game" in {one.when.wins for one in setup.scoring.lines}
    ):
        return "target"
    if setup.bids:
        is_exact = any(line.when.wins == "exact_bid" for line in setup.scoring.lines)
        return "exact" if is_exact else "prediction"
    if setup.auction and setup.auction.tricks:
        return "contract" if setup.teams == "none" else "team_contract"
    if setup.has_declarer and setup.teams != "none":
        return "makers.cards" if setup.scoring.counts_cards else "makers.tricks"
    if pull := _pull_of_cards(setup):
        return "cards" if pull > 0 else "avoidance"
    if setup.match.winner == "lowest":
        return "few_points"
    is_all_penalties = all(_is_penalty(setup, line) for line in setup.scoring.lines)
    if is_all_penalties and not setup.scoring.counts_cards:
        return "penalties"
    is_for_cards = all(value.points >= 0 for value in setup.scoring.cards) and not any(
        "card_points" in line.quantities for line in setup.scoring.lines
    )
    return (
        "cards" if is_for_cards and "card_points" in formula_names(setup) and setup.tricks.until else "points"
    )


def _is_penalty(setup: Setup, line: Line) -> bool:
    """Whether the line can only cost points, whatever happens."""
    formulas = [line.worth, line.otherwise or 0, line.announced.worth if line.announced else 0]
    return line.to in ("itself", "player") and all(_sign(setup, formula) in (0, -1) for formula in formulas)


def _sign(setup: Setup, formula: Expression) -> int | None:
    """1 where it is never below 0, −1 where it is never above, 0 for 0, and None where it may be either."""
    if isinstance(formula, int | Fraction):
        return (formula > 0) - (formula < 0)
    if isinstance(formula, str):
        own = plain_quantity(setup, formula)
        return 1 if (own and (own.count or own.caught or own.tricks)) or formula in _COUNTS else None
    assert isinstance(formula, Operation)
    signs = [
        None if (n := _sign(setup, term)) is None else -n if sign == "-" else n
        for sign, term in formula.terms
    ]
    known = [sign for sign in signs if sign is not None]
    if len(known) < len(signs) or (formula.is_sum and {1, -1} <= set(known)):
        return None
    return max(known, key=abs) if formula.is_sum else prod(known)


def _pull_of_cards(setup: Setup) -> Number:
    """Above 0 where the cards that count are good to take, below where they are bad, and 0 if it is mixed."""
    scoring = setup.scoring
    signs = {1 if value.points > 0 else -1 for value in scoring.cards if value.points}
    if len(signs) != 1 or any("tricks" in line.quantities for line in scoring.lines):
        return 0
    slope = sum(_slope(line) * (-1 if line.to == "others" else 1) for line in scoring.lines)
    return slope * signs.pop() * (1 if setup.match.winner == "highest" else -1)


def _slope(line: Line) -> Number:
    """What one more card point adds to the line, where the formula plainly says."""
    return sum(n for n, name in linear(line.worth) or () if name == "card_points")


def _stages(setup: Setup) -> Iterator[str]:
    own = set(step_topics(setup).values())
    stages = {
        "deal": True,
        "passing": setup.passing,
        **{topic: topic in own for topic in ("early_trumps", "early_game")},
        "auction": setup.auction,
        "trumps": setup.trumps == "named" or "trumps" in own,
        "game": "game" in own,
        "call": setup.call and setup.call.when == "before_discard",
        "discard": setup.discard.by != "nobody" and setup.stock_size(min(setup.deal.hand)),
        **{topic: topic in own for topic in ("late_trumps", "late_game")},
        "bids": setup.bids,
        "late_call": setup.call and setup.call.when != "before_discard",
        "announcements": setup.announcements,
        "play": True,
        "scoring": True,
    }
    return (
        stage.removeprefix("late_").removeprefix("early_") for stage, present in stages.items() if present
    )
