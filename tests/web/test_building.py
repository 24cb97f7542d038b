"""What the build checks before it needs Node."""

import re
import tomllib
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from web.building import build
from web.club import club_files
from web.tools import CHECKOUT, HERE, BuildError, write_files

NOT_FOR_A_BROWSER = {"rich", "typer", "waitress"}
STOOD_IN_FOR = {"lxml", "rpds-py"}


def names(requirements):
    wanted = (Requirement(line) for line in requirements)
    in_browser = {
        "extra": "",
        "python_version": "3.14",
        "sys_platform": "emscripten",
        "platform_system": "Emscripten",
    }
    return {
        canonicalize_name(one.name) for one in wanted if not one.marker or one.marker.evaluate(in_browser)
    }


def test_the_site_has_every_library_that_the_studio_needs_and_each_is_pinned():
    listed = names(re.findall(r"^\w.*", (HERE / "requirements.txt").read_text(), re.MULTILINE))
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = names(project["dependencies"]).union(*(names(requires(name) or ()) for name in listed))
    assert listed == needed - NOT_FOR_A_BROWSER - STOOD_IN_FOR
    assert listed <= set(re.findall(r"^([\w-]+)==", (CHECKOUT / "constraints.txt").read_text(), re.MULTILINE))


def test_only_a_clubs_rules_and_translations_are_published(tmp_path):
    published = {"plugins/ours/variant.yaml": b"", "plugins/ours/fr.po": b"", "locales/fr.po": b""}
    private = {"members.yaml": b"", "plugins/ours/members.xlsx": b"", "plugins/.git/config.yaml": b""}
    write_files(tmp_path, published | private)
    assert club_files(tmp_path) == published


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({}, "no rule file under `plugins`"),
        (
            {"plugins/ours/variant.yaml": b"extends: italian\ntriks: {}\n"},
            r"^plugins.ours.variant.yaml:2:1: error",
        ),
        ({"locales/fr.po": b'msgid "a\n'}, r"^locales.fr.po:"),
    ],
)
def test_a_clubs_mistake_stops_the_build(tmp_path, files, complaint):
    write_files(tmp_path / "club", files)
    with pytest.raises(BuildError, match=complaint):
        build(tmp_path / "site", tmp_path / "club")
    assert not (tmp_path / "site").exists()


def test_a_folder_with_other_files_is_not_replaced(tmp_path):
    (tmp_path / "index.html").write_text("The club's home page")
    with pytest.raises(BuildError, match="left alone"):
        build(tmp_path)
    assert (tmp_path / "index.html").read_text() == "The club's home page"
