"""Starts, updates and checks a translation: the work behind `tarokk locale`."""

from tarokk.translating.checking import Coverage, check
from tarokk.translating.merging import Changes, init, update

__all__ = ["Changes", "Coverage", "check", "init", "update"]
