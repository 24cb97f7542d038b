"""The game at a glance: what it is, what the players are after, and how a deal goes."""

from collections.abc import Iterator

from tarokk.book.document import Block
from tarokk.book.layout import Typesetter
from tarokk.message import Sayable, all_of, any_of, msg
from tarokk.rules.setup import Setup
from tarokk.rules.variant import Variant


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
        return "contract"
    if not setup.scoring.counts_cards:
        return "points" if setup.match.winner == "highest" else "few_points"
    return "cards" if setup.match.winner == "highest" else "avoidance"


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
