"""Plays a record through the engine, up to its first illegal move."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tarokk.engine.deal import Deal
from tarokk.engine.illegal import IllegalMove
from tarokk.loading.games import game_of
from tarokk.mechanisms.compiling import parts_of_plan
from tarokk.model.plan import Plan
from tarokk.model.steps import Transfer, TurnUp
from tarokk.records.record import GameRecord, RecordedDeal, RecordedItem
from tarokk.table.series import Series
from tarokk.text.message import Sayable, all_of, msg
from tarokk.text.problems import Origin, Problem, RuleError, error, warning

# Rounds in which people with nothing to say do not say "pass" aloud.
_QUIET_ROUNDS = ("annul", "announcements")


@dataclass(frozen=True)
class Foul:
    """`seat` is whose turn it was. `refusal` is None for a move that the record gives to another player."""

    written: RecordedItem
    move: str
    seat: int | None
    refusal: IllegalMove | None


@dataclass(frozen=True)
class Replay:
    """With a `foul`, the last deal stands as it did just before it."""

    series: Series
    foul: Foul | None
    warnings: tuple[Problem, ...]


def replay(record: GameRecord) -> Replay:
    """Raises RuleError where the cards are not those that the rules deal."""
    first = record.deals[0]
    series = Series(record.lineup, record.seed, is_match=record.is_match, dealer=first.dealer or 0)
    warnings = list(record.warnings)
    for recorded in record.deals:
        due = series.standings
        if series.deals and not series.deals[-1].finished:
            raise RuleError([*warnings, error("earlier_deal_unfinished", recorded.origin)])
        if series.finished:
            warnings.append(warning("match_was_over", recorded.origin))
        if recorded.dealer not in (None, due.dealer):
            player = _name(record, due.dealer)
            warnings.append(warning("dealt_out_of_turn", recorded.origins["dealer"], player=player))
        dealer = due.dealer if recorded.dealer is None else recorded.dealer
        number = recorded.number or due.number
        hands, stock = _cards(record, recorded, series.game.seatings[dealer].order, number)
        series.deal_next(hands, stock, dealer, number)
        for written in recorded.moves:
            if foul := _play(series, written):
                return Replay(series, foul, tuple(warnings))
    return Replay(series, None, tuple(warnings))


def _name(record: GameRecord, seat: int) -> Sayable:
    return record.lineup.names[seat] if record.lineup.names else msg("scorepad.player", n=seat + 1)


def _play(series: Series, written: RecordedItem) -> Foul | None:
    deal = series.deals[-1]
    foul = first = _attempt(deal, written)
    while foul and _is_premature(foul) and deal.phase in _QUIET_ROUNDS:
        deal, phase = deal.copy(), deal.phase
        while deal.phase == phase and "pass" in deal.legal_moves():
            deal.play("pass")
        if deal.phase == phase:
            break
        foul = _attempt(deal, written)
    if foul and _is_premature(foul) and foul.refusal:
        return first
    series.deals[-1] = deal
    return foul


def _is_premature(foul: Foul) -> bool:
    return foul.refusal is not None and foul.refusal.rule == "not_now"


def _attempt(deal: Deal, written: RecordedItem) -> Foul | None:
    move, seat = written.said.move_in(deal), deal.to_move
    is_out_of_turn = seat is not None and written.seat not in (None, seat)
    try:
        (deal.copy() if is_out_of_turn else deal).play(move)
    except IllegalMove as refusal:
        if not is_out_of_turn or refusal.rule == "not_now":
            return Foul(written, move, seat, refusal)
    return Foul(written, move, seat, None) if is_out_of_turn else None


def _cards(
    record: GameRecord, recorded: RecordedDeal, playing: Sequence[int], number: int
) -> tuple[list[list[str]] | None, list[str] | None]:
    if recorded.hands is None:
        return None, None
    game = game_of(record.lineup.variant, record.lineup.seats)
    setup, problems, left = game.setup, list[Problem](), Counter(game.plays.every(game.plan.in_play))
    seen: dict[str, Origin] = {}
    for written in (*(card for hand in recorded.hands.values() for card in hand.cards), *recorded.stock):
        card = setup.pack.by_code[written.said.what]
        if not card.bit & setup.in_play:
            problems.append(error("card_not_in_play", written.origin, card=setup.card_name(card)))
        elif left[card.code] < 1:
            problems.append(
                error("card_dealt_twice", written.origin, seen[card.code], card=setup.card_name(card))
            )
        seen.setdefault(card.code, written.origin)
        left[card.code] -= 1
    unseen = list(left.elements())
    needed = _stock_needed(game.plan, setup.stock_size(setup.deal.hand_in(number))) if unseen[1:] else 0
    hands = []
    for seat in range(setup.seats):
        hand, size = recorded.hands.get(seat), setup.deal.hand_in(number) if seat in playing else 0
        hands.append([card.said.what for card in hand.cards] if hand else [])
        if len(hands[-1]) != size:
            origin, player = hand.origin if hand else recorded.origins["hands"], _name(record, seat)
            problems.append(error("hand_size", origin, player=player, n=len(hands[-1]), size=size))
    if not problems and len(recorded.stock) < needed:
        origin = recorded.origins.get("stock", recorded.origins["hands"])
        code = "stock_top_missing" if needed == 1 else "stock_order_missing"
        problems.append(error(code, origin, cards=all_of(unseen)))
    if problems:
        raise RuleError([*record.warnings, *problems])
    return hands, [*(card.said.what for card in recorded.stock), *unseen]


def _stock_needed(plan: Plan, stock: int) -> int:
    """How many cards from the top of the stock must be written, because their order matters."""
    parts = [part for one in (plan, *plan.changed.values()) for part in parts_of_plan(one)]
    draws = [part for part in parts if isinstance(part, Transfer) and part.source == "stock"]
    if any(draw.count is not None or draw.shares or draw.packet for draw in draws):
        return stock
    return int(
        any(
            isinstance(part, TurnUp) and part.how in ("on_stock", "under_stock", "top_card") for part in parts
        )
    )
