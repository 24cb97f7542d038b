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
# Runs in any version. It prints the processor time of one worker's deals, after a first run has warmed it up.
TIMING = """
import sys, time, tarokk
from tarokk.simulation import simulate
variant, deals = tarokk.load(sys.argv[1])._variant, int(sys.argv[2])
simulate(variant, deals=deals // 2, seed="warm", workers=1)
start = time.process_time()
simulate(variant, deals=deals, seed="timed", workers=1)
print(time.process_time() - start)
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


def seconds_in(checkout, name, deals):
    command = [sys.executable, "-c", TIMING, name, str(deals)]
    environment = {**os.environ, "PYTHONPATH": str(checkout)}
    return float(
        subprocess.run(command, cwd=checkout, env=environment, capture_output=True, check=True).stdout
    )


def earlier(options):
    """Heuristic deals a second here, against those of another checkout, taking turns."""
    if options.earlier is None:
        return True
    fine, deals, here = True, options.deals // 10, Path(__file__).parents[1]
    for name in ("italian", "french", "hearts"):
        rounds = [
            [seconds_in(one, name, deals) for one in (here, options.earlier)] for _ in range(options.rounds)
        ]
        ratio, own = median(then / now for now, then in rounds), median(deals / now for now, _ in rounds)
        print(f"{name}: {own:.0f} deals a second, {ratio:.1f} times as many", flush=True)
        fine &= ratio >= OVER_EARLIER
    return fine


PARTS = {"workers": workers, "memory": memory, "earlier": earlier}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--earlier", type=Path, help="another checkout; a tenth of the deals are timed")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    results = [PARTS[part](arguments) for part in arguments.parts or PARTS]
    raise SystemExit(not all(results))
