"""The sizes of paper."""

from typing import Literal, TypeAlias

Paper: TypeAlias = Literal["a4", "letter"]
# Width and height in points.
PAPERS: dict[Paper, tuple[float, float]] = {"a4": (595.3, 841.9), "letter": (612, 792)}
