"""A deal against the bots. The page keeps the seed and the moves, so a deal outlives a reload."""

from typing import Any

from flask import Blueprint

from tarokk.book.explaining import refusal_words
from tarokk.book.voice import voice
from tarokk.bots import KINDS
from tarokk.engine.moves import HAND_VERBS, verb_of
from tarokk.engine.phase import IllegalMove
from tarokk.loading.variant import Variant
from tarokk.studio.card_table import SEAT, table_json
from tarokk.studio.refusals import RefusedError
from tarokk.studio.routes import asking
from tarokk.table.session import Session

routes = Blueprint("play", __name__, url_prefix=asking.RULES)


@routes.post("/play")
def play(id: str) -> dict[str, Any]:
    variant = asking.variant(id)
    players, language = asking.players(variant), voice(variant, asking.language().code)
    session, action = _session(variant, players), asking.given("action", str, "")
    try:
        for move in asking.given_words("moves"):
            session.deal.play(move)
    except IllegalMove:
        raise RefusedError("deal_outdated", 409) from None
    extras: dict[str, Any] = {}
    mover = session.deal.to_move
    if action == "undo":
        session.undo()
    elif action == "hint" and mover == SEAT:
        extras["hint"] = session.hint()
    elif action == "move" and mover == SEAT:
        try:
            session.deal.play(asking.given("move", str))
        except IllegalMove as refusal:
            words = refusal_words(variant, players, refusal, session.deal.view(SEAT).contract)
            extras["refusal"] = {"words": [language.say(one) for one in words], "setting": refusal.setting}
    elif action == "bot" and session.bot_to_move:
        # Cards that a bot puts away or shows are not worth a pause each.
        while verb_of(session.bot_move()) in HAND_VERBS and session.deal.to_move == mover:
            continue
    return table_json(session, language) | extras


def _session(variant: Variant, players: int) -> Session:
    """Each new deal has the next dealer, so that the person gets to speak from every place in turn."""
    kind, seed = asking.given("bots", str), asking.given("seed", str, "")[:40]
    if kind not in KINDS:
        raise RefusedError("bad_request")
    bots = {seat: kind for seat in range(players) if seat != SEAT}
    dealers = list(bots if variant.table(players).setup.deal.dealer_sits_out else range(players))
    dealer = dealers[asking.given("dealt", int, 0) % len(dealers)]
    return Session.start(variant, players, bots, seed=seed, dealer=dealer)
