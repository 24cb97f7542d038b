"""How `tarokk simulate` scales. Run it on an otherwise idle Linux or macOS machine.

python -m benchmarks.simulation [workers] [memory]
"""

import argparse
import os
import subprocess
import sys
import time

SPEED_UP, GROWTH = 1.6, 1.1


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


def workers(deals):
    (alone, slow, _), (shared, fast, _) = run(deals, 1), run(deals, 2)
    print(
        f"{deals} deals: {slow:.1f} s with one worker, {fast:.1f} s with two: {slow / fast:.2f} times as fast"
    )
    print(f"same report: {alone == shared}")
    return alone == shared and slow / fast >= SPEED_UP


def memory(deals):
    few, many = (run(count, 2)[2] for count in (deals // 10, deals))
    print(f"peak memory: {few:.1f} MB for {deals // 10} deals, {many:.1f} MB for {deals}")
    return many <= few * GROWTH


PARTS = {"workers": workers, "memory": memory}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; both by default")
    parser.add_argument("--deals", type=int, default=5000)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    results = [PARTS[part](arguments.deals) for part in arguments.parts or PARTS]
    raise SystemExit(not all(results))
