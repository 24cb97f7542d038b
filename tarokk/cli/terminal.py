"""Prints text, tables and JSON so that no terminal obeys them."""

import io
import json
import os
import shutil
import sys
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction

from tarokk.text.language.reports import harmless

# Wide enough that a table sent to a file or a pipe keeps each row on one line.
_UNLIMITED_WIDTH = 1000


def prepare_streams() -> None:
    """UTF-8, so that output sent to a file loses no letter whatever the system's own encoding."""
    # A stream is None where the caller has closed it.
    sys.stdout, sys.stderr = (s or io.TextIOWrapper(io.BytesIO(), "utf-8") for s in (sys.stdout, sys.stderr))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def abandon_output() -> None:
    """Python flushes standard output once more as it exits, and would complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def echo(text: str = "", *, err: bool = False, end: str = "\n") -> None:
    print(harmless(text), file=sys.stderr if err else sys.stdout, end=end, flush=True)


def print_json(data: object) -> None:
    """Fractions become plain numbers. The output is ASCII, which every stream carries unchanged."""
    echo(json.dumps(data, indent=2, default=_plain_number).replace("\x7f", "\\u007f"))


def _plain_number(value: object) -> int | float:
    if not isinstance(value, Fraction):
        raise TypeError(type(value))
    return value.numerator if value.denominator == 1 else float(value)


def print_table(
    header: Sequence[str],
    rows: Iterable[Sequence[str]],
    *,
    right: Collection[int] = (),
    width: int | None = None,
    indent: int = 0,
) -> None:
    """`right` holds the columns to align right. Cells wrap to `width`, or to the terminal if there is one."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD if header else None, show_header=bool(header))
    table.show_edge = table.pad_edge = False
    cells = [[Text(harmless(cell)) for cell in row] for row in rows]
    for column in range(max([len(header), *map(len, cells)])):
        title = Text(harmless(header[column]) if column < len(header) else "")
        table.add_column(title, justify="right" if column in right else "left", overflow="fold")
    for row in cells:
        table.add_row(*row)
    width = width or (screen_width() if sys.stdout.isatty() else _UNLIMITED_WIDTH)
    drawn = io.StringIO()
    Console(file=drawn, width=width - indent, color_system=None, legacy_windows=False).print(table)
    echo("\n".join((" " * indent + line).rstrip() for line in drawn.getvalue().splitlines()))


def screen_width() -> int:
    return max(shutil.get_terminal_size((100, 24)).columns, 40)
