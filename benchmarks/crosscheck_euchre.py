"""Euchre against OpenSpiel: every turn, every legal move and the score, also under two house rules."""

import sys
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from benchmarks.lockstep import card_code, draw, report, seat_to_move, spiel_game
from tarokk import Deal, Rules

_WORDS = {
    "Pass": "pass",
    "Partner": "pass",
    "Alone": "announce alone",
    **{suit: f"trump {suit[0]}" for suit in ("Spades", "Clubs", "Hearts", "Diamonds")},
}


def _their_moves(state: Any, is_discarding: bool) -> dict[str, int]:
    verb = "discard " if is_discarding else ""
    words = {state.action_to_string(action): action for action in state.legal_actions()}
    return {_WORDS.get(word) or verb + card_code(word): action for word, action in words.items()}


def compare(rules: Rules, chance: Random, **parameters: bool) -> Iterator[tuple[Deal, str, object, object]]:
    state, dealer = spiel_game("euchre", **parameters).new_initial_state(), chance.randrange(4)
    state.apply_action(dealer)
    *dealt, turned = draw(state, 21, chance)
    hands = [dealt[(seat - dealer) % 4 :: 4] for seat in range(4)]
    stock = [turned, *(code for code in rules.cards if code != turned and code not in dealt)]
    deal = rules.new_deal(hands=hands, stock=stock, dealer=dealer)
    while True:
        yield deal, "seat to move", deal.to_move, seat_to_move(state)
        if deal.finished:
            break
        theirs, ours = _their_moves(state, deal.phase == "discard"), deal.legal_moves()
        yield deal, "legal moves", sorted(ours), sorted(theirs)
        # Otherwise the second round would seldom be reached, and a stuck dealer hardly ever.
        move = "pass" if "pass" in ours and chance.random() < 0.55 else chance.choice(ours)
        deal.play(move)
        state.apply_action(theirs[move])
    scores = deal.result().scores
    yield deal, "scores", [scores[seat] - scores[seat - 1] for seat in range(4)], state.returns()


COMPARISONS = {
    "": compare,
    "with: [no_sticking]": partial(compare, stick_the_dealer=False),
    "with: [defending_alone]": partial(compare, allow_lone_defender=True),
}

if __name__ == "__main__":
    sys.exit(report("euchre", COMPARISONS))
