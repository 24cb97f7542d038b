"""Fetches Pyodide and the libraries at their pinned versions, and compiles them once."""

import hashlib
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from web.tools import BUILD, CHECKOUT, HERE, files_in, run, write_files

_PINS, _REQUIREMENTS = CHECKOUT / "constraints.txt", HERE / "requirements.txt"
_FOR_NODE = ("package.json", "package-lock.json", "compile.mjs")
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# Those of the pinned Pyodide.
_PYTHON, _PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
# PyYAML and MarkupSafe have only wheels for a platform, whose Python does without the compiled part.
_ANY_OTHER_PLATFORM = "manylinux2014_x86_64"
_ONLY_FOR_PRINTING = ("typst", "python_docx")
_UNUSED_IN_LIBRARIES = {"tests", "benchmarks", "default-docx-template"}
_UNUSED_IN_STANDARD_LIBRARY = {
    *("_pyrepl", "doctest", "ftplib", "imaplib", "mailbox", "pdb", "pickletools", "poplib", "pydoc"),
    *("smtplib", "unittest", "wsgiref", "xmlrpc"),
}


@dataclass(frozen=True)
class Packages:
    folder: Path

    def files(self, part: str) -> dict[str, bytes]:
        """`part` is `pyodide`, `libraries`, `printing` or `licences`."""
        return files_in(self.folder / part)

    def compiled(self, files: dict[str, bytes]) -> dict[str, bytes]:
        with TemporaryDirectory() as sources:
            write_files(Path(sources), files)
            run("node", "compile.mjs", sources, folder=self.folder)
            return files_in(Path(sources))


def pinned_packages() -> Packages:
    sources = (_PINS, _REQUIREMENTS, Path(__file__), *(HERE / name for name in _FOR_NODE))
    recipe = b"".join(path.read_bytes() for path in sources)
    folder = BUILD / "web-packages" / hashlib.sha256(recipe).hexdigest()[:16]
    if not (folder / "complete").exists():
        shutil.rmtree(folder.parent, ignore_errors=True)
        folder.mkdir(parents=True)
        _prepare(Packages(folder))
        (folder / "complete").touch()
    return Packages(folder)


def _prepare(packages: Packages) -> None:
    folder = packages.folder
    for name in _FOR_NODE:
        shutil.copy(HERE / name, folder)
    run("npm", "ci", "--ignore-scripts", folder=folder)
    pyodide = folder / "node_modules" / "pyodide"
    write_files(folder / "pyodide", {name: (pyodide / name).read_bytes() for name in _PYODIDE})
    standard = _unzipped(pyodide / "python_stdlib.zip")
    used = {name: standard[name] for name in standard if _top(name) not in _UNUSED_IN_STANDARD_LIBRARY}
    (folder / "pyodide" / "python_stdlib.zip").write_bytes(_zipped(packages.compiled(used)))
    for wheel in _wheels(folder):
        _install(wheel, folder)
    run("node", "compile.mjs", folder / "libraries", folder / "printing", folder=folder)


def _wheels(folder: Path) -> Iterator[Path]:
    with TemporaryDirectory() as downloads:
        run(
            sys.executable,
            *("-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--python-version", _PYTHON),
            *("--platform", _PLATFORM, "--platform", _ANY_OTHER_PLATFORM),
            *("--requirement", _REQUIREMENTS, "--constraint", _PINS, "--dest", downloads),
            folder=folder,
        )
        yield from sorted(Path(downloads).glob("*.whl"))


def _install(wheel: Path, folder: Path) -> None:
    project = wheel.name.partition("-")[0]
    part = "printing" if project in _ONLY_FOR_PRINTING else "libraries"
    for name, content in _unzipped(wheel).items():
        path = Path(name)
        is_foreign = _PLATFORM not in wheel.name and (".so" in path.suffixes or path.suffix == ".c")
        if path.parts[0].endswith(".dist-info"):
            if path.name.upper().startswith(("LICENSE", "COPYING")):
                write_files(
                    folder / "licences", {f"{path.parts[0].removesuffix('.dist-info')}/{path.name}": content}
                )
        elif not is_foreign and path.suffix != ".pyi" and not _UNUSED_IN_LIBRARIES & set(path.parts):
            write_files(folder / part, {name: content})


def _top(name: str) -> str:
    return name.partition("/")[0].removesuffix(".py")


def _unzipped(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def _zipped(files: dict[str, bytes]) -> bytes:
    """Uncompressed: the whole is compressed for the journey, and imports are the quicker for it."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return packed.getvalue()
