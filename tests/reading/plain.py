"""Readings as plain Python values, to compare with what a test expects."""

from tarokk.syntax.reading import Scalar, Sequence, read_text


def plain(node):
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        return [plain(item) for item in node.items]
    return {key.text: plain(value) for key, value in node.pairs}


def values(text):
    reading = read_text(text, "club.yaml")
    assert reading.problems == ()
    return plain(reading.root)


def places(reading):
    return [(problem.code, problem.line, problem.column) for problem in reading.problems]
