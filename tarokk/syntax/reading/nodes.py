"""A file's values as written, each with its place. Nothing here is typed yet: a scalar is its text."""

from dataclasses import dataclass
from typing import TypeAlias

from tarokk.text.problems import Origin


@dataclass(frozen=True)
class Scalar:
    text: str
    origin: Origin
    quoted: bool = False

    @property
    def is_empty(self) -> bool:
        """Nothing was written after the key."""
        return not self.text and not self.quoted

    @property
    def is_null(self) -> bool:
        return not self.quoted and self.text.lower() == "null"


@dataclass(frozen=True)
class Sequence:
    items: tuple["Node", ...]
    origin: Origin


@dataclass(frozen=True)
class Mapping:
    """Pairs in the order written. Repeated keys are kept, for the caller to report once it has spelt them."""

    pairs: tuple[tuple[Scalar, "Node"], ...]
    origin: Origin


Node: TypeAlias = Scalar | Sequence | Mapping
