"""How long whole commands take, against importing the libraries that they stand on.

python -m benchmarks.startup
"""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

ROUNDS = 11
COMMANDS = {
    "import the libraries": ["-c", "import yaml, jsonschema, typer, babel"],
    "tarokk check italian": ["-m", "tarokk", "check", "italian"],
    "tarokk render french": ["-m", "tarokk", "render", "french"],
}


def seconds(arguments: list[str], folder: str) -> float:
    # An installed package has its bytecode, so the first round may write it.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    start = perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, check=True, capture_output=True)
    return perf_counter() - start


def main() -> None:
    with TemporaryDirectory() as folder:
        rounds = [[seconds(command, folder) for command in COMMANDS.values()] for _ in range(ROUNDS + 1)][1:]
    for place, name in enumerate(COMMANDS):
        ratio = median(times[place] / times[0] for times in rounds)
        print(f"{name:22} {median(times[place] for times in rounds):.2f} s  {ratio:.1f} times")


if __name__ == "__main__":
    main()
