"""Checks that every card has one value, and that every score line can be computed and earned."""

from collections.abc import Iterator

from tarokk.mechanisms.companions import A_DECLARER, Need, report_needs
from tarokk.mechanisms.conditions.contradictions import cannot_hold
from tarokk.mechanisms.conditions.keys import Condition
from tarokk.mechanisms.scoring.card_values import card_values, total_points
from tarokk.mechanisms.scoring.keys import CARD_POINTS_LINE, Line
from tarokk.mechanisms.setup import Setup
from tarokk.model.numbers import Number
from tarokk.syntax.settings import Log


def check_values(setup: Setup, log: Log) -> None:
    for suit in setup.trump_suits:
        card_values(setup, suit, log)


def check_scoring(setup: Setup, log: Log) -> None:
    scoring = setup.scoring
    if not scoring.lines or (scoring.lines == (CARD_POINTS_LINE,) and not scoring.counts_cards):
        log.error("nothing_scored", scoring.source)
        return
    report_needs(setup, _needs(setup), log)
    target = scoring.target
    if target and len(target.points) != (count := target.depends_on.cards.bit_count()) + 1:
        involved = (target.at("points"), target.at("depends_on"), setup.at("groups"), setup.at("removed"))
        log.error("target_count", *involved, n=count + 1)
    most = most_points(setup)
    for line in setup.unchecked_lines:
        _check_line(setup, line, most, log)


def _needs(setup: Setup) -> Iterator[Need]:
    scoring, auction = setup.scoring, setup.auction
    has_bid = setup.bids is not None or bool(auction and (auction.tricks or auction.numbers))
    bids = ("bids", "auction.tricks", "auction.numbers")
    sources: dict[str, tuple[str | tuple[str, ...], bool]] = {
        "card_points": ("scoring.cards", scoring.counts_cards),
        "tricks": ("tricks", True),
        "bid": (bids, has_bid),
        "extra_tricks": (bids, has_bid),
        "contract": (("auction", "contracts"), bool(auction or setup.contracts)),
        "margin": ("scoring.target", scoring.target is not None),
    }
    has_declarers_side = setup.has_declarer or setup.teams == "by_cards"
    if scoring.settlement == "declarers_write":
        yield "scoring.settlement", A_DECLARER, has_declarers_side
    if scoring.target:
        yield "scoring.target", A_DECLARER, has_declarers_side
        yield "scoring.target", *sources["card_points"]
    if scoring.settlement == "paid_in_equal_shares":
        yield (
            "scoring.settlement",
            ("teams: by_auction", "teams: by_cards"),
            setup.teams in ("by_auction", "by_cards"),
        )
    for line in setup.unchecked_lines:
        path = f"scoring.lines.{line.id}"
        for quantity in (name for name in line.quantities if name in sources):
            yield path, *sources[quantity]
        for name, condition in (("when", line.when), ("unless", line.unless)):
            for quantity in _quantities(condition):
                yield f"{path}.{name}", *sources[quantity]
        if line.for_ in ("declarer", "opponents"):
            yield f"{path}.for", A_DECLARER, has_declarers_side
        if line.to == "from_declarer":
            yield f"{path}.to", A_DECLARER, setup.has_declarer
        if line.announced and line.announced.for_trick:
            yield f"{path}.announced.for_trick", "holds_back", bool(line.announced.holds_back)
        if line.tally:
            yield f"{path}.tally", ("teams: opposite", "teams: none"), setup.teams in ("opposite", "none")
    obliges = auction.jumps.obliges if auction and auction.jumps else None
    if obliges:
        announced = f"scoring.lines.{obliges.announce}.announced"
        yield "auction.jumps.obliges", announced, setup.states(announced)
    if setup.call and setup.call.discarder_doubles:
        line = scoring.line(setup.call.discarder_doubles)
        yield "call.discarder_doubles", f"scoring.lines.{line.id}.may_be_doubled", line.may_be_doubled


def _quantities(condition: Condition) -> Iterator[str]:
    if condition.wins == "game":
        yield "margin"
    if condition.wins in ("bid", "exact_bid") or condition.bids is not None:
        yield "bid"
    if condition.points_at_least is not None:
        yield "card_points"


def _check_line(setup: Setup, line: Line, most: Number, log: Log) -> None:
    conditions = (line.when, line.unless)
    about_sides = any(c.feats or c.points_at_least is not None or c.wins == "game" for c in conditions)
    if (
        line.for_ == "each_player"
        and setup.teams != "none"
        and line.to in ("itself", "others")
        and (about_sides or "card_points" in line.quantities)
    ):
        log.error("line_needs_sides", line.at("for"), setup.at("teams"))
    if line.announced and (
        line.for_ == "each_player" or line.tally or line.may_be_doubled or line.to != "itself"
    ):
        log.error("cannot_be_announced", line.at("announced"), line.source)
    elif line.announced and not setup.announcements:
        log.warn("never_announced", line.at("announced"), setup.at("announcements"), key=line.id)
    is_cancelled = line.id in line.unless.achieves or (line.when.wins and line.when.wins == line.unless.wins)
    if is_cancelled or cannot_be_achieved(line, setup, most) or cannot_hold(line.when, setup):
        log.warn("never_earned", line.at("when"), setup.at("removed"), key=line.id)


def most_points(setup: Setup) -> Number:
    """The most card points that a side can take; 0 where no line asks for any."""
    if all(line.when.points_at_least is None for line in setup.scoring.lines):
        return 0
    return max(
        total_points(setup, suit, setup.most_tricks)
        - sum(min(n, 0) for n in card_values(setup, suit).values())
        for suit in setup.trump_suits
    )


def cannot_be_achieved(line: Line, setup: Setup, most: Number) -> bool:
    """Whether the line asks for more than this deal allows, with `most` from `most_points`."""
    hand, moves = setup.most_tricks, (action.move for action in setup.actions if action.move)
    if any(move.from_ in ("pile", "trick", "discards") for move in moves):
        return False
    is_of_tricks = not (setup.auction and setup.auction.numbers)
    last_cards = line.when.wins_last_trick_with
    return bool(
        any(not feat.cards for feat in line.when.feats)
        or (line.when.tricks_at_least or 0) > hand
        or (is_of_tricks and (line.when.bids or 0) > hand)
        or (line.when.points_at_least or 0) > most
        or _impossible_catch(setup, line.when)
        or (last_cards and last_cards.under(-1) == setup.excuse and not setup.tricks.fool.wins_after_sweep)
    )


def _impossible_catch(setup: Setup, condition: Condition) -> bool:
    catch = condition.catches
    if catch is None or catch.card is None:
        return False
    if catch.card.bit & setup.excuse:
        return True
    tricks, ranking = setup.tricks, setup.ranking
    if tricks.upsets or ranking.trump_order or ranking.equal or setup.copies > 1 or not tricks.trumps_win:
        return False
    if catch.with_ is None:
        return not setup.trumps_change and setup.orders.get(setup.trump_suits[0], ())[:1] == (catch.card,)
    order = setup.orders.get("trump" if catch.with_.suit == "fool" else catch.with_.suit, ())
    return catch.with_ not in order or catch.card in order[: order.index(catch.with_) + 1]
