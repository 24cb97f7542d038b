"""The heuristic bot against that of another checkout, on duplicate deals.

The other checkout plays the same deal in its own engine, and is asked for the moves of its seats.

python -m benchmarks.against_earlier CHECKOUT --games italian french hearts --deals 500
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

from tarokk.bots import make_bot
from tarokk.engine.deal import new_deal
from tarokk.loading.games import game_of
from tarokk.loading.variant import load_variant
from tarokk.simulation.estimates import Sums
from tarokk.simulation.played import number_alone

# Runs in any version. It reads a new deal or none, and the moves since its last; it prints its next move.
SERVING = """
import json, sys, tarokk
from tarokk.bots import make_bot
rules = tarokk.load(sys.argv[1])
bot = make_bot("heuristic", rules._variant, None, 0)
for line in sys.stdin:
    opening, moves = json.loads(line)
    if opening:
        deal = rules.new_deal(**opening)
    for move in moves:
        deal.play(move)
    print(bot.choose(deal.view(deal.to_move), deal.legal_moves()), flush=True)
"""


def scores_of(deal, bot, other, seats):
    """Our bot has those seats."""
    opening, moves = {"hands": deal.dealt, "stock": deal.stock, "number": deal.number}, []
    while (seat := deal.to_move) is not None:
        legal = deal.legal_moves()
        if seat in seats or len(legal) == 1:
            move = bot.choose(deal.view(seat), legal)
        else:
            print(json.dumps([opening, moves]), file=other.stdin, flush=True)
            move, opening, moves = other.stdout.readline().strip(), None, []
        deal.play(move)
        moves.append(move)
    return deal.result().scores


def lead(name, options):
    variant, sums = load_variant(name), Sums(1)
    game, bot = game_of(variant), make_bot("heuristic", variant)
    sides, sign = game.seatings[0].sides, 1 if game.plan.match.highest_wins else -1
    with subprocess.Popen(
        [sys.executable, "-c", SERVING, name],
        cwd=options.checkout,
        env={**os.environ, "PYTHONPATH": str(options.checkout)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as other:
        for count in range(1, options.deals + 1):
            deal, total = new_deal(game, f"{options.seed}/{count}", number=number_alone(game.plan, count)), 0
            for half in (sides[::2], sides[1::2]):
                seats = {seat for side in half for seat in side}
                scores = scores_of(deal.copy(), bot, other, seats)
                total += sum(score if seat in seats else -score for seat, score in enumerate(scores))
            sums.add([(sign * float(total), game.active)])
    return sums.estimate("mean")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--games", nargs="+", default=("italian", "french", "hearts"))
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--seed", default="benchmark")
    arguments = parser.parse_args()
    for game_name in arguments.games:
        found = lead(game_name, arguments)
        print(f"{game_name}: {found.value:.2f} ({found.low:.2f} to {found.high:.2f})", flush=True)
