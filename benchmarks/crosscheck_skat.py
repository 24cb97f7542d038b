"""Skat's play against OpenSpiel: legal discards and cards, who is to move, null's early end and card points.

OpenSpiel has no numbers, hand games or game values, so our auction is scripted to reach its declarer at 18.
"""

import sys
from collections.abc import Iterator
from random import Random
from typing import Any

from benchmarks.lockstep import card_code, draw, report, seat_to_move, spiel_game
from tarokk import Deal, Rules

_AUCTIONS = (("pass", "pass", "bid 18"), ("bid 18", "pass", "pass"), ("pass", "bid 18", "pass"))
_GAMES = {
    **{suit: (f"trump {suit[0].upper()}",) for suit in ("spades", "clubs", "hearts", "diamonds")},
    "grand": ("announce grand",),
    "null": ("announce null", "pass"),
}
_SKAT = 3
_DEALT_TO = [*[0] * 3, *[1] * 3, *[2] * 3, _SKAT, _SKAT, *[0] * 4, *[1] * 4, *[2] * 4]
_DEALT_TO += _DEALT_TO[:9]


def _say(state: Any, word: str) -> None:
    state.apply_action(next(one for one in state.legal_actions() if state.action_to_string(one) == word))


def _turn(deal: Deal, state: Any, verb: str, chance: Random) -> Iterator[tuple[Deal, str, object, object]]:
    yield deal, "seat to move", deal.to_move, seat_to_move(state)
    theirs = {verb + card_code(state.action_to_string(action)): action for action in state.legal_actions()}
    yield deal, "legal moves", sorted(deal.legal_moves()), sorted(theirs)
    move = chance.choice(deal.legal_moves())
    deal.play(move)
    state.apply_action(theirs[move])


def compare(rules: Rules, chance: Random) -> Iterator[tuple[Deal, str, object, object]]:
    state = spiel_game("skat").new_initial_state()
    dealt = list(zip(_DEALT_TO, draw(state, 32, chance), strict=True))
    *hands, skat = ([code for owner, code in dealt if owner == place] for place in range(4))
    deal = rules.new_deal(hands=hands, stock=skat, dealer=2)
    declarer, game = chance.randrange(3), chance.choice(list(_GAMES))
    for word in (*["unknown/pass"] * declarer, game):
        _say(state, word)
    for move in (*_AUCTIONS[declarer], "pass"):
        deal.play(move)
    for _ in skat:
        yield from _turn(deal, state, "discard ", chance)
    for move in _GAMES[game]:
        deal.play(move)
    while not deal.finished:
        yield from _turn(deal, state, "", chance)
    yield deal, "seat to move", None, seat_to_move(state)
    result, returned = deal.result(), state.returns()[declarer]
    if game == "null":
        yield deal, "null won", result.scores[declarer] > 0, returned > 0
    else:
        yield deal, "card points", result.card_points[declarer], round(60 + 120 * returned)


COMPARISONS = {"": compare}

if __name__ == "__main__":
    sys.exit(report("skat", COMPARISONS))
