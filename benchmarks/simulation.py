"""How `tarokk simulate` scales. Run it on an otherwise idle Linux or macOS machine.

python -m benchmarks.simulation [workers] [memory] [earlier --earlier CHECKOUT]
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

SPEED_UP, GROWTH, OVER_EARLIER = 1.6, 1.1, 4
BATCH = 100
# Runs in any version. For each seed that it reads, it prints the processor time of a batch of deals.
TIMING = """
import sys, time, tarokk
from tarokk.simulation import simulate
variant = tarokk.load(sys.argv[1])._variant
for seed in sys.stdin:
    start = time.process_time()
    simulate(variant, deals=int(sys.argv[2]), seed=seed, workers=1)
    print(time.process_time() - start, flush=True)
"""


def run(deals, workers):
    """The output, the seconds and the largest process's peak memory of one whole command."""
    call = ["simulate", "italian", "--json", "--deals", str(deals), "--workers", str(workers)]
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "tarokk", *call], stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("the simulation failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return output, time.perf_counter() - start, megabytes


def workers(options):
    deals = options.deals
    (alone, slow, _), (shared, fast, _) = run(deals, 1), run(deals, 2)
    print(
        f"{deals} deals: {slow:.1f} s with one worker, {fast:.1f} s with two: {slow / fast:.2f} times as fast"
    )
    print(f"same report: {alone == shared}")
    return alone == shared and slow / fast >= SPEED_UP


def memory(options):
    deals = options.deals
    few, many = (run(count, 2)[2] for count in (deals // 10, deals))
    print(f"peak memory: {few:.1f} MB for {deals // 10} deals, {many:.1f} MB for {deals}")
    return many <= few * GROWTH


def timer(checkout, name):
    return subprocess.Popen(
        [sys.executable, "-c", TIMING, name, str(BATCH)],
        cwd=checkout,
        env={**os.environ, "PYTHONPATH": str(checkout)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def seconds_of(process, seed):
    print(seed, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def earlier(options):
    """Heuristic deals a second, against another checkout's. The two take turns, so noise falls on both."""
    fine = True
    for name in options.games if options.earlier else ():
        with timer(Path(__file__).parents[1], name) as own, timer(options.earlier, name) as other:
            rounds = [(seconds_of(own, seed), seconds_of(other, seed)) for seed in range(options.rounds)]
        ratio, pace = median(then / now for now, then in rounds), median(BATCH / now for now, _ in rounds)
        print(f"{name}: {pace:.0f} deals a second, {ratio:.2f} times as many", flush=True)
        fine &= ratio >= OVER_EARLIER
    return fine


PARTS = {"workers": workers, "memory": memory, "earlier": earlier}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--earlier", type=Path, help="a checkout of the version to compare with")
    parser.add_argument("--rounds", type=int, default=20, help=f"of {BATCH} deals, in that comparison")
    parser.add_argument("--games", nargs="+", default=("italian", "french", "hearts"))
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    results = [PARTS[part](arguments) for part in arguments.parts or PARTS]
    raise SystemExit(not all(results))
