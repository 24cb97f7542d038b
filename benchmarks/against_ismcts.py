"""The search bot against OpenSpiel's IS-MCTS at Hearts, with equal time for a move.

Each deal is played twice, with the bots in alternate seats and then swapped. No cards are passed.

python -m benchmarks.against_ismcts
"""

import argparse
from random import Random
from time import process_time

import pyspiel

from benchmarks.crosscheck import _code as code_of
from tarokk.api import Rules
from tarokk.bots import make_bot
from tarokk.loading.variant import load_variant
from tarokk.simulation.estimates import Sums

SEATS, CARDS, NO_PASS = 4, 52, 0
# In a match of Hearts, nobody passes in this deal.
NUMBER = 4
EXPLORATION = 10.0
# Only a first guess.
SIMULATIONS_FOR_EFFORT = 35_000


class Clock:
    def __init__(self):
        self.seconds, self.moves = 0.0, 0

    def timed(self, choose, *position):
        start = process_time()
        move = choose(*position)
        self.seconds += process_time() - start
        self.moves += 1
        return move

    @property
    def pace(self):
        return self.seconds / max(self.moves, 1)


def ismcts(simulations, seed):
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    return pyspiel.ISMCTSBot(seed, evaluator, EXPLORATION, simulations, -1, policy, False, False)


def dealt(game, rules, seed):
    """The same cards in both engines."""
    state, actions = game.new_initial_state(), Random(seed).sample(range(CARDS), CARDS)
    state.apply_action(NO_PASS)
    codes = {action: code_of(state.action_to_string(action)) for action in actions}
    for action in actions:
        state.apply_action(action)
    hands = [[codes[action] for action in actions[seat::SEATS]] for seat in range(SEATS)]
    return state, rules.new_deal(hands=hands, number=NUMBER), codes


def play(opening, ours, theirs, parity, clocks):
    """By how many points a seat of theirs does worse than a seat of ours, which are those of that parity."""
    state, deal, codes = opening
    actions = {code: action for action, code in codes.items()}
    while (seat := deal.to_move) is not None:
        legal = deal.legal_moves()
        if len(legal) == 1:
            move = legal[0]
        elif seat % 2 == parity:
            move = clocks[0].timed(ours.choose, deal.view(seat), legal)
        else:
            move = codes[clocks[1].timed(theirs.step, state)]
        deal.play(move)
        state.apply_action(actions[move])
    scores = deal.result().scores
    return float(sum(scores[1 - parity :: 2]) - sum(scores[parity::2])) / 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=80)
    parser.add_argument("--first", type=int, default=1000, help="the first deal's seed")
    parser.add_argument("--effort", type=float, default=0.12, help="the search bot's")
    options = parser.parse_args()
    variant, game = load_variant("hearts"), pyspiel.load_game("hearts")
    rules, ours = Rules(variant), make_bot("search", variant, effort=options.effort)
    clocks, sums, simulations, done = (
        (Clock(), Clock()),
        Sums(1),
        round(options.effort * SIMULATIONS_FOR_EFFORT),
        0,
    )
    for seed in range(options.first, options.first + options.deals):
        before = clocks[1].moves
        leads = [
            play(dealt(game, rules, seed), ours, ismcts(simulations, seed), parity, clocks)
            for parity in (0, 1)
        ]
        sums.add([(sum(leads), 2)])
        # Its simulations are set anew for each deal, to the number that takes as long as our move.
        done += simulations * (clocks[1].moves - before)
        simulations = round(clocks[0].pace * done / clocks[1].seconds)
    own, other = (round(clock.pace * 1000) for clock in clocks)
    lead = sums.estimate("mean")
    print(f"lead a player and deal: {lead.value:.1f} ({lead.low:.1f} to {lead.high:.1f})")
    print(f"a move: {own} ms, against {other} ms ({simulations} simulations)")


if __name__ == "__main__":
    main()
