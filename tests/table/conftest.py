import io
import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from tarokk.cli.main import main


class Keyboard(io.StringIO):
    """A terminal at which these lines are typed. `^C` is Ctrl-C."""

    def isatty(self):
        return True

    def readline(self):
        line = super().readline()
        if line.strip() == "^C":
            raise KeyboardInterrupt
        return line


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder that holds the files of format 1."""
    shutil.copytree(Path(__file__).parent / "format_1", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TAROKK_LANG", "en")

    def run(command, typed=None):
        keys = io.StringIO() if typed is None else Keyboard("".join(f"{line}\n" for line in typed))
        monkeypatch.setattr("sys.stdin", keys)
        status = main(command.split())
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err, data="--json" in command and json.loads(out))

    return run
