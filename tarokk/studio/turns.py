"""The person's turn at the card table: whether it is worth asking, and cards that are chosen together."""

from collections.abc import Sequence
from dataclasses import dataclass

from tarokk.engine.deal import Deal
from tarokk.engine.illegal import IllegalMove
from tarokk.engine.moves import HAND_VERBS, verb_of
from tarokk.table.narration import setup_in
from tarokk.table.session import Session

SEAT = 0
# A pass that these force has no lesson in it.
_EVIDENT = ("not_now", "bid_too_low")


def is_persons_turn(session: Session) -> bool:
    return not session.deal.finished and not session.bot_to_move and not is_idle_pass(session)


def is_idle_pass(session: Session) -> bool:
    """The person can only pass, and there is no rule to tell them of."""
    return not session.bot_to_move and session.deal.legal_moves() == ("pass",) and not why_only_pass(session)


def why_only_pass(session: Session) -> IllegalMove | None:
    """What stands in the way of the lowest bid that would be high enough."""
    deal = session.deal
    auction = setup_in(session.series.lineup, None).auction
    if deal.legal_moves() == ("pass",) and auction:
        for contract in auction.ladder:
            refusal = refusal_of(deal, f"bid {contract.id}")
            if refusal and refusal.rule not in _EVIDENT:
                return refusal
    return None


def refusal_of(deal: Deal, move: str) -> IllegalMove | None:
    try:
        deal.copy().play(move)
    except IllegalMove as refusal:
        return refusal
    return None


@dataclass(frozen=True)
class PickedCards:
    """Cards of the hand that are passed, put away or shown together. Nothing is played until it is confirmed.

    `chosen` holds moves, and `open` those that could be added to them. `size` is the most, and fewer may be
    enough.
    """

    verb: str
    size: int
    chosen: tuple[str, ...]
    open: tuple[str, ...]
    is_enough: bool
    refusal: IllegalMove | None


def selection(deal: Deal, wanted: Sequence[str]) -> PickedCards | None:
    """As many of the `wanted` moves as the rules allow together, or None if no such cards are due."""
    verb = next((verb_of(move) for move in deal.legal_moves() if _is_from_hand(deal, move)), None)
    if verb is None:
        return None
    trial, chosen, refusal = deal.copy(), [], None

    def open_moves() -> tuple[str, ...]:
        is_same_turn = (trial.to_move, trial.phase) == (deal.to_move, deal.phase)
        return tuple(
            move
            for move in trial.legal_moves()
            if is_same_turn and verb_of(move) == verb and _is_from_hand(deal, move)
        )

    for move in wanted:
        if move in open_moves():
            trial.play(move)
            chosen.append(move)
        elif open_moves():
            refusal = refusal_of(trial, move)
    still_open, size = open_moves(), len(chosen)
    is_enough = bool(chosen) and (not still_open or still_open != trial.legal_moves())
    while moves := open_moves():
        trial.play(moves[0])
        size += 1
    return PickedCards(verb, size, tuple(chosen), still_open, is_enough, refusal)


def _is_from_hand(deal: Deal, move: str) -> bool:
    verb, _, card = move.partition(" ")
    return verb in HAND_VERBS and card in deal.hand(SEAT)


def move_on(session: Session) -> None:
    """Makes a move that is not the person's to choose. Cards that a bot parts with go all at once."""
    mover = session.deal.to_move
    if is_idle_pass(session):
        session.deal.play("pass")
    elif session.bot_to_move:
        while verb_of(session.bot_move()) in HAND_VERBS and session.deal.to_move == mover:
            continue


def take_back(session: Session) -> None:
    """Goes back to the last thing that the person decided: a whole selection, and no idle pass."""
    while undone := session.undo():
        seat, move = undone
        before = [(mover, verb_of(made)) for mover, made in session.deal.history[-1:]]
        is_mid_selection = verb_of(move) in HAND_VERBS and before == [(seat, verb_of(move))]
        if not is_mid_selection and not is_idle_pass(session):
            return


def hinted_moves(session: Session) -> list[str]:
    """One move, or a whole selection."""
    deal, moves = session.deal, [session.hint()]
    session.series.deals[-1] = deal.copy()
    while _is_from_hand(deal, moves[-1]) and (due := selection(deal, moves)) and due.open:
        session.deal.play(moves[-1])
        if (move := session.hint()) not in due.open:
            break
        moves.append(move)
    session.series.deals[-1] = deal
    return moves
