"""Puts seeded games on trial, and lists each way in which one failed.

python -m benchmarks.generated 300        the first 300 games
python -m benchmarks.generated 300 1000   300 games from seed 1000
python -m benchmarks.generated --show 17  the rule file of one
"""

import sys
import traceback
from collections import Counter, defaultdict
from pathlib import Path
from time import process_time

from tests.generated.games import generated
from tests.generated.trial import put_on_trial


def main(count: int = 300, first: int = 0) -> int:
    outcomes, problems, failures = Counter(), Counter(), defaultdict(list)
    for seed in range(first, first + count):
        try:
            checked = put_on_trial(generated(seed), formats=("md", "html", "bbcode"))
        except Exception as failure:
            frame = traceback.extract_tb(failure.__traceback__)[-1]
            place = f"{type(failure).__name__} at {Path(frame.filename).name}:{frame.lineno}"
            failures[place].append(f"{seed}: {str(failure)[-200:]!r}")
            outcomes["failed"] += 1
        else:
            outcomes["accepted" if checked.variant else "refused"] += 1
            problems.update({f"{problem.severity} {problem.code}" for problem in checked.problems})
    print(dict(outcomes), f"in {process_time():.0f} s of CPU")
    print(dict(problems.most_common()))
    for place, seeds in failures.items():
        print(f"{place} ({len(seeds)})", *seeds[:8], sep="\n  ")
    return bool(failures)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--show"]:
        print(generated(int(sys.argv[2])))
    else:
        sys.exit(main(*map(int, sys.argv[1:])))
