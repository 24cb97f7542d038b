"""Turns a file, however it was saved, into values that know their place in it."""

from tarokk.syntax.reading.nodes import Mapping, Node, Scalar, Sequence
from tarokk.syntax.reading.reader import Reading, read_bytes, read_file, read_text, tidy

__all__ = [
    "Mapping",
    "Node",
    "Reading",
    "Scalar",
    "Sequence",
    "read_bytes",
    "read_file",
    "read_text",
    "tidy",
]
