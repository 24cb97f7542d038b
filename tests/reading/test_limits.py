import subprocess
import sys

import pytest

from tarokk.syntax.reading import read_text
from tests.reading.plain import places

CAPPED = """
import resource, sys
from pathlib import Path
resource.setrlimit(resource.RLIMIT_CPU, (2, 2))
resource.setrlimit(resource.RLIMIT_AS, (300_000_000, 300_000_000))
from tarokk.syntax.reading import read_file
print(*(problem.code for problem in read_file(Path(sys.argv[1])).problems))
"""


def bomb(shape):
    return "a0: &a0 {x: y}\n" + "".join(
        f"a{n}: &a{n} {shape.format(', '.join([f'*a{n - 1}'] * 9))}\n" for n in range(1, 10)
    )


CASES = {
    "large": ("# comment\n" * 200_000, "file_too_large"),
    "brackets": ("[" * 900_000, "nested_too_deep"),
    "dashes": ("- " * 400_000, "nested_too_deep"),
    "indents": ("".join(" " * n + "a:\n" for n in range(1000)), "nested_too_deep"),
    "alias chain": (
        "- &a []\n" + "".join(f"- &{'a' * (n + 1)} [*{'a' * n}]\n" for n in range(1, 50)),
        "nested_too_deep",
    ),
    "alias bomb": (bomb("[{}]"), "too_many_values"),
    "merge bomb": (bomb("{{<<: [{}]}}"), "too_many_values"),
    "text bomb": (f"a: &a {'x' * 500_000}\nb: [{'*a, ' * 5000}]", "too_many_values"),
    "flat list": ("[" + "1," * 499_000 + "]", "too_many_values"),
    "flat lines": ("- 1\n" * 249_000, "too_many_values"),
    "cycle": ("&a {b: *a}", "cyclic_alias"),
    "blank lines": ("\n" * 999_000, ""),
    "accents": ("a: e" + "\u0301\u0323" * 240_000, ""),
    "escapes": ('a: "' + "\\\\" * 490_000, "unclosed_quote"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")
@pytest.mark.parametrize("name", CASES)
def test_answered_within_two_seconds_and_300_mb(name, tmp_path):
    text, code = CASES[name]
    path = tmp_path / "huge.yaml"
    path.write_text(text, encoding="utf-8")
    done = subprocess.run([sys.executable, "-c", CAPPED, path], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr, done.stdout.strip()) == (0, "", code)


def test_the_depth_limit_is_exact():
    assert places(read_text("[" * 32 + "]" * 32, "f")) == []
    assert places(read_text("[" * 33 + "]" * 33, "f")) == [("nested_too_deep", 1, 33)]


def test_the_value_limit_is_exact():
    # One outer list, 99 lists that count 1,000 each, and 999 single values.
    text = "- &a [" + "1," * 999 + "]\n" + "- *a\n" * 98 + "- 1\n" * 999
    assert places(read_text(text, "f")) == []
    assert places(read_text(text + "- 1\n", "f")) == [("too_many_values", 1099, 3)]
