"""Runs each page's snippets in order, in an empty folder.

A `console` block holds `$ tarokk` commands that must succeed and print what is shown, where `...` stands for
anything. A block whose first line is `# NAME.EXTENSION` is saved under that name, and a `python` block is
executed. A `text` block is not run.
"""

import io
import re
import shlex
from pathlib import Path

import pytest

from tarokk.cli.main import main
from tarokk.syntax.reading import read_text
from tests.docs.pages import PAGES, blocks, name

_FILE_NAME = re.compile(r"# ([\w./-]+\.\w+)\n")


def squeezed(text):
    return " ".join(text.split())


def assert_shown(shown, printed, command):
    printed, position = squeezed(printed), 0
    for piece in re.split(r"\.\.\.|\n", shown):
        position = printed.find(squeezed(piece), position)
        assert position >= 0, f"{command} does not print {piece!r}, but:\n{printed[:3000]}"
        position += len(squeezed(piece))


def run_commands(block, capture):
    before, *runs = re.split(r"^\$ ", block.replace("\\\n", " "), flags=re.MULTILINE)
    assert runs and not before.strip(), "a console block starts with a command"
    for run in runs:
        command, _, shown = run.partition("\n")
        program, *arguments = shlex.split(command, comments=True)
        assert program == "tarokk", f"{command} cannot be run here: put it in a text block"
        capture.readouterr()
        status = main(arguments)
        printed = capture.readouterr()
        assert status == 0, f"{command}\n{printed.out}{printed.err}"
        assert_shown(shown, printed.err + printed.out, command)


def run_page(page, capture):
    variables = {}
    for kind, block in blocks(page):
        if kind == "console":
            run_commands(block, capture)
        elif kind == "python":
            exec(compile(block, page.name, "exec"), variables)
        elif file := _FILE_NAME.match(block):
            Path(file[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(file[1]).write_text(block, encoding="utf-8")
        elif kind == "yaml":
            assert read_text(block, page.name).problems == ()


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    monkeypatch.setenv("TAROKK_LANG", "en")
    for variable in ("TAROKK_PLUGINS", "TAROKK_LOCALES"):
        monkeypatch.delenv(variable, raising=False)


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_every_snippet_runs(page, capfd):
    run_page(page, capfd)


@pytest.mark.parametrize(
    "block", ["$ tarokk check no_such_game", "$ tarokk list\nno_such_game", "$ tarokk list\nspades\nbatak"]
)
def test_a_wrong_snippet_is_noticed(block, capfd):
    with pytest.raises(AssertionError):
        run_commands(block, capfd)


@pytest.mark.parametrize(("page", "code"), [("docs/tutorial.md", "en"), ("docs/tr/tutorial.md", "tr")])
def test_the_tutorials_mistake_gets_the_message_shown(page, code, capfd):
    (found,) = (candidate for candidate in PAGES if name(candidate) == page)
    rules = next(block for kind, block in blocks(found) if kind == "yaml")
    (shown,) = (block for kind, block in blocks(found) if kind == "text")
    file = Path(_FILE_NAME.match(rules)[1])
    file.write_text(rules.replace("kings", "kinds"), encoding="utf-8")
    assert main(["check", str(file), "--lang", code]) == 1
    assert shown in capfd.readouterr().out
