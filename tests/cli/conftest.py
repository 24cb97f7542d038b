import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from tarokk.cli.main import main


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("TAROKK_LOCALES", "TAROKK_PLUGINS", "TAROKK_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")


@pytest.fixture
def run(capsys):
    """Runs the command in this process."""

    def call(*arguments):
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return call


@pytest.fixture
def spawn():
    """Runs the command as a process of its own, with more variables in its environment."""

    def call(*arguments, encoding="utf-8", stdout=subprocess.PIPE, **variables):
        done = subprocess.run(
            [sys.executable, "-m", "tarokk", *arguments],
            env={**os.environ, "PYTHONIOENCODING": encoding, **variables},
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding=encoding,
        )
        return Outcome(done.returncode, done.stdout, done.stderr)

    return call


@pytest.fixture
def write():
    def call(name, text):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return call


@pytest.fixture
def house(write):
    text = "extends: italian\ntricks:\n  must: [follow, trump, overtrump]\nscoring:\n  cards:\n    T21: 10\n"
    return write("house.yaml", text)
