"""What the browser's Python imports and reads."""

import pickle
from collections.abc import Iterator, Sequence

from babel import Locale, localedata
from babel.core import get_global

from tarokk.text.language.codes import base_language
from tarokk.text.language.shipped import shipped_codes
from web.edition import bundle
from web.packages import Packages
from web.tools import CHECKOUT, files_in

_LOCALE_DATA = "babel/locale-data/"
_STAND_INS = "web/stand_ins/"
_NOT_IN_A_BROWSER = ("cli/", "terminal/", "studio/static/", "web/static/", _STAND_INS)


def runtime(packages: Packages, club: dict[str, bytes], languages: Sequence[str]) -> dict[str, bytes]:
    """The libraries are a bundle by themselves, which a new version of tarokk need not fetch again."""
    used = {f"{_LOCALE_DATA}{name}.dat" for name in _locales(languages)}
    libraries = packages.files("libraries")
    kept = {name: libraries[name] for name in libraries if name in used or not name.startswith(_LOCALE_DATA)}
    own = packages.compiled(_own_files()) | {f"club/{name}": content for name, content in club.items()}
    return {**packages.files("pyodide"), "libraries": bundle(_directions() | kept), "tarokk": bundle(own)}


def _own_files() -> dict[str, bytes]:
    """Laid out as in the installed package."""
    package = files_in(CHECKOUT / "tarokk")
    files = {f"tarokk/{name}": package[name] for name in package if not name.startswith(_NOT_IN_A_BROWSER)}
    stand_ins = (
        name for name in package if name.startswith(_STAND_INS) and name != f"{_STAND_INS}__init__.py"
    )
    files |= {name.removeprefix(_STAND_INS): package[name] for name in stand_ins}
    for folder in ("rules", "locales", "plugins"):
        files |= {f"tarokk/data/{folder}/{name}": data for name, data in files_in(CHECKOUT / folder).items()}
    return files


def _directions() -> dict[str, bytes]:
    """Of any other language, a book asks only whether a name in it runs from right to left."""
    plain = (name for name in sorted(localedata.locale_identifiers()) if "_" not in name)
    orders = {name: Locale(name).character_order for name in plain}
    return {
        f"{_LOCALE_DATA}{name}.dat": pickle.dumps({"character_order": order}, protocol=2)
        for name, order in orders.items()
        if order == "right-to-left"
    }


def _locales(languages: Sequence[str]) -> Iterator[str]:
    """Each language's data and all that it inherits from. The rest of Babel's would triple the download."""
    parents = get_global("parent_exceptions")
    added = {base_language(code) for code in languages if code not in shipped_codes()}
    # Babel may find a club's language under another name, as it finds zh_TW under zh_Hant_TW.
    kin = (name for name in localedata.locale_identifiers() if base_language(name) in added)
    for name in ("en_GB", *shipped_codes(), *kin):
        while name != "root":
            yield name
            name = parents.get(name) or name.rpartition("_")[0] or "root"
    yield "root"
