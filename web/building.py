"""Puts the whole site together."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tarokk.text.language import available_languages
from web import pages
from web.ahead import add_answers
from web.club import as_in_the_browser, club_files
from web.edition import Edition, bundle
from web.packages import Packages, pinned_packages
from web.python_files import runtime
from web.tools import CHECKOUT, HERE, BuildError, files_in, write_files

_SERVICE_WORKER, _DOOR = "service-worker.js", "door.js"


def build(output: Path, club_folder: Path | None = None) -> None:
    output, club = output.resolve(), club_files(club_folder)
    _refuse_others_files(output)
    with as_in_the_browser(club) as empty_folder:
        site = _site(pinned_packages(), club, empty_folder)
    shutil.rmtree(output, ignore_errors=True)
    write_files(output, site)


def _refuse_others_files(output: Path) -> None:
    is_free = not output.exists() or (output.is_dir() and not any(output.iterdir()))
    if not is_free and not (output / _SERVICE_WORKER).is_file():
        raise BuildError(f"{output} holds something other than an earlier build, and is left alone.")


def _site(packages: Packages, club: dict[str, bytes], empty_folder: Path) -> dict[str, bytes]:
    studio = files_in(CHECKOUT / "tarokk" / "studio" / "static")
    own = files_in(CHECKOUT / "tarokk" / "web" / "static")
    page, service_worker, door = studio.pop("index.html"), own.pop(_SERVICE_WORKER), own.pop(_DOOR)
    # A browser may fetch these past the service worker, so the host has them too.
    public = {**pages.home_screen_files(), "licences.txt": _licences(packages)}
    edition = Edition()
    edition.add("page", {"index.html": pages.studio_page(page)})
    edition.add("afterwards", public)
    edition.add("page", _under("static", studio) | _under("web", own))
    with ThreadPoolExecutor() as meanwhile:
        compiling = meanwhile.submit(runtime, packages, club, available_languages())
        add_answers(edition, empty_folder, page)
    edition.add("python", _under("python", compiling.result()))
    edition.add("afterwards", {"python/printing": bundle(packages.files("printing"))})
    return {"index.html": pages.door(), _DOOR: door, **public, **edition.files(service_worker)}


def _under(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _licences(packages: Packages) -> bytes:
    texts = {
        "tarokk": (CHECKOUT / "LICENSE").read_bytes(),
        "Pyodide and Python": (HERE / "runtime-notice.txt").read_bytes(),
        **packages.files("licences"),
    }
    return b"\n\n".join(f"==== {name} ====\n\n".encode() + text for name, text in texts.items())
