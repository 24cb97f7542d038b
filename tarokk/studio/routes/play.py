"""A match against the bots. The page keeps the seed and the moves, so a match outlives a reload."""

from typing import Any

from flask import Blueprint

from tarokk.book.voice import voice
from tarokk.bots import KINDS
from tarokk.engine.illegal import IllegalMove
from tarokk.loading.variant import Variant
from tarokk.studio.card_table import table_json
from tarokk.studio.refusals import RefusedError
from tarokk.studio.routes import asking
from tarokk.studio.turns import SEAT, hinted_moves, is_persons_turn, move_on, selection, take_back
from tarokk.table.session import Session

routes = Blueprint("play", __name__, url_prefix=asking.RULES)
_MOVES_IN_A_HURRY = 12


@routes.post("/play")
def play(id: str) -> dict[str, Any]:
    variant = asking.variant(id)
    session, action = _session(variant), asking.given("action", str, "")
    chosen, hint, refusal = asking.given_words("chosen", []), [], None
    if action == "undo":
        take_back(session)
    elif action == "next" and session.deal.finished and not session.finished:
        session.next_deal()
    elif action in ("bot", "hurry"):
        for _ in range(_MOVES_IN_A_HURRY if action == "hurry" else 1):
            move_on(session)
    elif action == "hint" and is_persons_turn(session):
        hint = hinted_moves(session)
    elif action == "confirm" and is_persons_turn(session):
        due = selection(session.deal, chosen)
        if due and due.is_enough:
            for move in due.chosen:
                session.deal.play(move)
            chosen = []
    elif action == "move" and is_persons_turn(session):
        try:
            session.deal.play(asking.given("move", str))
        except IllegalMove as illegal:
            refusal = illegal
    return table_json(session, chosen, refusal, voice(variant, asking.language().code)) | {"hint": hint}


def _session(variant: Variant) -> Session:
    kind, seed = asking.given("bots", str), asking.given("seed", str, "")[:40]
    deals, players = asking.given("deals", list, []), asking.players(variant)
    if kind not in KINDS or not all(isinstance(moves, list) for moves in deals):
        raise RefusedError("bad_request")
    bots = {seat: kind for seat in range(players) if seat != SEAT}
    session = Session.start(variant, players, bots, seed=seed, is_match=True)
    try:
        for number, moves in enumerate(deals):
            if number:
                session.next_deal()
            for move in moves:
                session.deal.play(str(move))
    except ValueError:
        raise RefusedError("deal_outdated", 409) from None
    return session
