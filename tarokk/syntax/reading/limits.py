"""How much a file may hold."""

from tarokk.text.problems import Origin, Problem, error

MAX_BYTES = 1_000_000
MAX_DEPTH = 32
MAX_VALUES = 100_000  # Keys count too.
# A long text counts as several values, or aliases could repeat it into gigabytes.
LETTERS_PER_VALUE = 200
MAX_MISTAKES = 20
LIMIT_CODES = frozenset({"nested_too_deep", "too_many_values"})


class ReadingStopped(Exception):
    """Reading cannot go on past this problem."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.code)
        self.problem = problem


def too_large(shown_as: str) -> Problem:
    return error("file_too_large", Origin(shown_as), megabytes=MAX_BYTES // 1_000_000)


def too_deep(origin: Origin) -> ReadingStopped:
    return ReadingStopped(error("nested_too_deep", origin, limit=MAX_DEPTH))


def too_many(origin: Origin) -> ReadingStopped:
    return ReadingStopped(error("too_many_values", origin, limit=MAX_VALUES))
