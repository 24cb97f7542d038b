"""Finds the weights of the heuristic's card play, by letting slightly different ones play each other.

Each step changes every weight at random, plays a deal twice with the seats swapped, and moves towards the
winner (simultaneous perturbation). The weights that it prints are copied into the modules by hand.

python -m benchmarks.tuning winning --games italian skat whist --deals 50000
"""

import argparse
from importlib import import_module
from math import exp, sqrt
from random import Random

from tarokk.bots.following import Follower
from tarokk.bots.payoff import lead_of
from tarokk.engine.deal import new_deal
from tarokk.loading.games import game_of
from tarokk.loading.variant import load_variant
from tarokk.simulation.played import number_alone

# A weight is tried so much higher and lower: a part of itself, and a little more.
PART, LEAST = 0.3, 0.06
REPORTS = 4


def weights_of(modules):
    return {
        (module, name): value
        for module in map(import_module, (f"tarokk.bots.{name}" for name in modules))
        for name, value in vars(module).items()
        if name.isupper() and name[0] != "_" and name != "UNLIKELY" and isinstance(value, float)
    }


def by_module(weights):
    found = {}
    for (module, name), value in weights.items():
        found.setdefault(module, {})[name] = value
    return found.items()


def at_the_play(game, seed, count):
    follower = Follower(game, new_deal(game, seed, number=number_alone(game.plan, count)))
    while follower.deal.phase not in ("passing", "discard", "tricks", "finished"):
        follower.play(follower.choose(follower.deal.to_move, follower.deal.legal_moves()))
    return follower.deal


def lead(game, deal, ours, theirs, seats):
    """Of those seats, which play by our weights."""
    follower = Follower(game, deal)
    while (seat := deal.to_move) is not None:
        legal = deal.legal_moves()
        for module, values in ours if seat in seats else theirs:
            vars(module).update(values)
        follower.play(legal[0] if len(legal) == 1 else follower.choose(seat, legal))
    result = deal.result()
    return sum(lead_of(game, result, seat) for seat in seats)


def tune(weights, games, options):
    random, squares = Random(options.seed), {game: [0.0, 0] for game in games}
    for step in range(1, options.deals + 1):
        game = games[step % len(games)]
        for module, values in by_module(weights):
            vars(module).update(values)
        deal = at_the_play(game, f"{options.seed}/{step}", step // len(games) + 1)
        if deal.finished:
            continue
        shifts = {key: random.choice((-1, 1)) * (PART * value + LEAST) for key, value in weights.items()}
        more, less = (
            by_module({key: max(value + sign * shifts[key], 0.0) for key, value in weights.items()})
            for sign in (1, -1)
        )
        seats = [seat for side in game.seatings[deal.dealer].sides[::2] for seat in side]
        if (declarer := deal.view(0).declarer) is not None and game.plan.teams == "by_auction":
            seats = [declarer]
        gain = lead(game, deal.copy(), more, less, seats) - lead(game, deal, less, more, seats)
        squares[game][0] += gain * gain
        squares[game][1] += 1
        if gain:
            usual = sqrt(squares[game][0] / squares[game][1])
            rate = options.rate * exp(-2 * step / options.deals) * max(min(gain / usual, 3), -3)
            weights = {key: max(value + rate * shifts[key], 0.0) for key, value in weights.items()}
        if step % (options.deals // REPORTS) == 0:
            print(
                step,
                *(f"{key[0].__name__[12:]}.{key[1]}={value:.2f}" for key, value in weights.items()),
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="+", choices=("winning", "avoiding", "parting"))
    parser.add_argument("--games", nargs="+", required=True)
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--rate", type=float, default=0.008)
    parser.add_argument("--seed", default="tuning")
    arguments = parser.parse_args()
    tune(weights_of(arguments.modules), [game_of(load_variant(name)) for name in arguments.games], arguments)
