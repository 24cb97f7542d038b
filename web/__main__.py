"""python -m web [--club FOLDER] [--output FOLDER]"""

import sys
from argparse import ArgumentParser
from pathlib import Path

from web.building import build
from web.tools import BUILD, BuildError


def main() -> None:
    parser = ArgumentParser("python -m web", description="Builds the studio as a static web site.")
    parser.add_argument("--club", type=Path, help="a folder with a club's `plugins` and `locales`")
    parser.add_argument("--output", type=Path, default=BUILD / "web", help="where the site goes")
    arguments = parser.parse_args()
    try:
        build(arguments.output, arguments.club)
    except BuildError as failure:
        sys.exit(str(failure))
    print(f"Wrote {arguments.output}")


main()
