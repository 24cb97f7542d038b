"""One thing that a page asks to have done to a draft."""

from dataclasses import dataclass, replace
from typing import Any

from tarokk.studio.editing.values import Keys, Value

# These name one item of a list, so they leave whatever else has been done to that list in place.
ITEM_ACTIONS = ("pick", "include")


@dataclass(frozen=True)
class Edit:
    """`author` names the page, and `revision` is the one that it showed. `ticket` names the edit itself.

    `was` is the text from which `text` was typed. `tickets` are the edits to undo, or the one that waits.
    `at` tells equal items of a list apart.
    """

    action: str
    ticket: str
    author: str
    revision: int
    path: Keys = ()
    players: int | None = None
    this_size_only: bool = False
    value: Value = None
    chosen: bool = False
    at: int = -1
    up: bool = False
    text: str = ""
    was: str = ""
    tickets: tuple[str, ...] = ()

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Edit":
        edit = cls(**stored)
        return replace(edit, path=tuple(edit.path), tickets=tuple(edit.tickets))
