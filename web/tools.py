"""Where the build finds things, and how it runs other programs."""

import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent
BUILD = CHECKOUT / "build"


class BuildError(Exception):
    pass


def run(program: str, *arguments: str | Path, folder: Path) -> None:
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"Building the site needs `{program}`, which is not on the PATH.")
    done = subprocess.run([found, *arguments], cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise BuildError(f"`{program}` failed:\n{done.stdout}{done.stderr}")


def files_in(folder: Path) -> dict[str, bytes]:
    """By their paths from `folder`, in the same order on every system."""
    paths = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return dict(sorted((path.relative_to(folder).as_posix(), path.read_bytes()) for path in paths))


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
