"""Bridge against OpenSpiel: every call, card, player to move and score, at each vulnerability."""

import sys
from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random
from typing import Any

from benchmarks.lockstep import card_code, lettered, report, seat_to_move, spiel_game
from tarokk import Deal, Rules

_WORDS = {"Pass": "pass", "Dbl": "contra game", "RDbl": "contra game"}


def _their_moves(state: Any) -> dict[str, int]:
    words = {state.action_to_string(action): action for action in state.legal_actions()}
    return {
        _WORDS.get(word) or (f"bid {lettered(word)}" if word[0].isdigit() else card_code(word)): action
        for word, action in words.items()
    }


def _deal(state: Any, chance: Random) -> list[str]:
    """Fair deals hardly ever make a slam, so in half of them one team tends to get the high cards."""
    bias, codes = chance.choice((0, 0, -0.1, 0.1)), []
    # OpenSpiel numbers the cards from the twos upwards.
    pack = sorted(state.legal_actions(), key=lambda card: bias * card + chance.random())
    for action in chain(*zip(pack[:26], pack[26:], strict=True)):
        codes.append(card_code(state.action_to_string(action)))
        state.apply_action(action)
    return codes


def _call(moves: Sequence[str], chance: Random) -> str:
    """Uniformly random auctions nearly always end at the seventh level, doubled."""
    roll = chance.random()
    if roll < 0.6:
        return "pass"
    if roll < 0.75 and "contra game" in moves:
        return "contra game"
    return chance.choice(moves[:8] if roll < 0.92 else moves)


def compare(rules: Rules, chance: Random) -> Iterator[tuple[Deal, str, object, object]]:
    dealer, number = chance.randrange(4), chance.randint(1, 4)
    state = spiel_game(
        "bridge",
        use_double_dummy_result=False,
        dealer=dealer,
        dealer_vul=number > 1,
        non_dealer_vul=number == 4,
    ).new_initial_state()
    dealt = _deal(state, chance)
    deal = rules.new_deal(hands=[dealt[seat::4] for seat in range(4)], dealer=dealer, number=number)
    while True:
        yield deal, "seat to move", deal.to_move, seat_to_move(state)
        if deal.to_move is None:
            break
        theirs, ours = _their_moves(state), deal.legal_moves()
        yield deal, "legal moves", sorted(ours), sorted(theirs)
        move = _call(ours, chance) if deal.phase == "auction" else chance.choice(ours)
        deal.play(move)
        state.apply_action(theirs[move])
    yield deal, "scores", list(deal.result().scores), state.returns()


COMPARISONS = {"": compare}

if __name__ == "__main__":
    sys.exit(report("bridge", COMPARISONS))
