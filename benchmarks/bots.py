"""How well the bots bid and play. Every figure but the times is the same on any machine.

python -m benchmarks.bots [contracts] [petit] [heuristic] [search] [time] [--games hearts skat]
"""

import argparse
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tarokk.api import Rules
from tarokk.bots import make_bot, play_out
from tarokk.bots.study import study_of
from tarokk.loading.games import game_of
from tarokk.loading.registry import find_variants
from tarokk.loading.variant import load_variant
from tarokk.simulation import simulate
from tarokk.simulation.duel import duel

SEARCHED = ("italian", "french", "hearts", "slovenian", "king", "skat", "briscola")
SEED = "benchmark"


def games(options):
    return options.games or sorted(find_variants().shipped)


def contracts(options):
    fine = True
    for name in games(options):
        variant = load_variant(name)
        if not study_of(game_of(variant)).has_declarer:
            continue
        report = simulate(variant, deals=options.deals or 500, seed=SEED, workers=options.workers)
        made = next((row.estimate for row in report.rows if row.id == "made"), None)
        if made is None:
            continue
        played = 1 - report.row("void").estimate.value
        interval = f"{made.low:.0%} to {made.high:.0%}"
        print(f"{name}: {played:.0%} played, {made.value:.0%} made ({interval}) of {made.deals}", flush=True)
        fine &= played > 0.5 and 0.45 <= made.value <= 0.8
    return fine


def is_petit_led_rashly(deal):
    """With the 21 in another hand, and another trump in the leader's."""
    for number, trick in enumerate(deal.tricks):
        leader, card = trick.plays[0]
        if card == "T1":
            later = [play for one in deal.tricks[number:] for play in one.plays][1:]
            has_trumps = any(seat == leader and code[0] == "T" for seat, code in later)
            return has_trumps and any(seat != leader and code == "T21" for seat, code in later)
    return False


def petit(options):
    rules, count = Rules(load_variant("french")), options.deals or 500
    bots = [rules.bot("heuristic")] * rules.players
    leads = sum(is_petit_led_rashly(play_out(rules.new_deal(seed), bots)) for seed in range(count))
    print(f"french: the Petit led into the 21 in {leads} of {count} deals", flush=True)
    return leads <= count / 100


def lead(challenger, holder, effort, deals, name):
    variant = load_variant(name)
    bots = [make_bot(kind, variant, None, SEED, effort=effort) for kind in (challenger, holder)]
    return duel(game_of(variant), *bots, deals=deals, seed=SEED)


def duels(challenger, holder, names, deals, options):
    print(f"{challenger} over {holder}, in points a player and deal, on {deals} duplicate deals")
    fine = True
    with ProcessPoolExecutor(options.workers) as pool:
        leads = pool.map(partial(lead, challenger, holder, options.effort, deals), names)
        for name, found in zip(names, leads, strict=True):
            print(f"{name}: {found.value:.2f} ({found.low:.2f} to {found.high:.2f})", flush=True)
            fine &= found.low > 0
    return fine


def heuristic(options):
    return duels("heuristic", "random", games(options), options.deals or 50, options)


def search(options):
    return duels("search", "heuristic", options.games or SEARCHED, options.deals or 80, options)


def answer_time(options):
    """The search bot at full effort, on every third real choice of one deal."""
    for name in options.games or SEARCHED:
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


PARTS = {
    "contracts": contracts,
    "petit": petit,
    "heuristic": heuristic,
    "search": search,
    "time": answer_time,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--games", nargs="+")
    parser.add_argument("--deals", type=int)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--effort", type=float, default=0.1, help="the search bot's, in its duels")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    results = [PARTS[part](arguments) for part in arguments.parts or PARTS]
    raise SystemExit(not all(results))
