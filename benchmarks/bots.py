"""How well the bots bid and play. Every figure but the times is the same on any machine.

python -m benchmarks.bots [contracts] [heuristic] [search] [time]
"""

import argparse
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tarokk.api import Rules
from tarokk.bots import make_bot
from tarokk.loading.games import game_of
from tarokk.loading.variant import load_variant
from tarokk.simulation import simulate
from tarokk.simulation.duel import duel

GAMES = ("italian", "scarto", "french", "hungarian", "hearts", "spades", "oh_hell", "batak")
SEED = "benchmark"


def contracts(options):
    fine = True
    for name, players in (("french", 3), ("french", 4), ("french", 5), ("hungarian", 4)):
        report = simulate(load_variant(name), players, deals=options.deals or 500, seed=SEED)
        made, played = report.row("made").estimate, 1 - report.row("void").estimate.value
        print(
            f"{name} for {players}: {played:.0%} played, {made.value:.0%} made",
            f"({made.low:.0%} to {made.high:.0%})",
        )
        fine &= played > 0.5 and 0.45 <= made.value <= 0.8
    return fine


def lead(challenger, holder, effort, name, deals):
    variant = load_variant(name)
    bots = [make_bot(kind, variant, None, SEED, effort=effort) for kind in (challenger, holder)]
    return duel(game_of(variant), *bots, deals=deals, seed=SEED)


def duels(challenger, holder, usual_deals, options):
    print(f"{challenger} over {holder}, in points a player and deal")
    deals = [options.deals or usual for usual in usual_deals.values()]
    fine = True
    with ProcessPoolExecutor() as pool:
        leads = pool.map(partial(lead, challenger, holder, options.effort), usual_deals, deals)
        for name, found in zip(usual_deals, leads, strict=True):
            print(
                f"{name}: {found.value:.1f} ({found.low:.1f} to {found.high:.1f})",
                f"on {found.deals} duplicate deals",
                flush=True,
            )
            fine &= found.low > 0
    return fine


def heuristic(options):
    return duels("heuristic", "random", dict.fromkeys(GAMES, 100), options)


def search(options):
    return duels("search", "heuristic", {"italian": 60, "french": 40, "hearts": 24}, options)


def answer_time(_):
    """The search bot at full effort, on every third real choice of one deal."""
    for name in GAMES:
        variant = load_variant(name)
        quick, strong = (make_bot(kind, variant, None, SEED) for kind in ("heuristic", "search"))
        deal, seconds = Rules(variant).new_deal(SEED), []
        while not deal.finished:
            position = deal.view(deal.to_move), deal.legal_moves()
            if len(position[1]) > 1 and len(deal.history) % 3 == 0:
                start = time.process_time()
                strong.choose(*position)
                seconds.append(time.process_time() - start)
            deal.play(quick.choose(*position))
        print(f"{name}: mean {statistics.mean(seconds):.2f} s, longest {max(seconds):.2f} s", flush=True)
    return True


PARTS = {"contracts": contracts, "heuristic": heuristic, "search": search, "time": answer_time}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--deals", type=int)
    parser.add_argument("--effort", type=float, default=0.1, help="the search bot's, in its duels")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    results = [PARTS[part](arguments) for part in arguments.parts or PARTS]
    raise SystemExit(not all(results))
