"""Says the order of a section's entries with as few `before` keys as will do."""

from tarokk.studio.editing.values import Keys, emptied, setting_at, without_setting
from tarokk.studio.editing.writing import with_value, without_value
from tarokk.syntax.lists import PLACEMENTS
from tarokk.syntax.settings import Setting


def in_order(text: str, own: Setting, place: Keys, inherited: Setting | None, wanted: list[str]) -> str:
    """`own` is the text's settings, and `place` the section's keys in it."""
    section = setting_at(own, place)
    stated = section.entries if section else {}
    unplaced = dict.fromkeys([*(inherited.entries if inherited else ()), *stated])
    neighbours = _neighbours([name for name in unplaced if name in wanted], wanted)
    for name, neighbour in neighbours.items():
        text = with_value(text, (*place, name, "before"), neighbour)
    for name, entry in stated.items():
        for side in PLACEMENTS:
            if side in entry.entries and not (side == "before" and name in neighbours):
                stale: Keys = (*place, name, side)
                stale = stale if name in neighbours else emptied(own, stale, len(place) if neighbours else 0)
                text, own = without_value(text, stale), without_setting(own, stale)
    return text


def is_a_neighbour(section: Setting | None, name: str) -> bool:
    anchors = (
        entry.find(side) for entry in (section.entries.values() if section else ()) for side in PLACEMENTS
    )
    return any(anchor and anchor.data == name for anchor in anchors)


def _neighbours(unplaced: list[str], wanted: list[str]) -> dict[str, str]:
    """Entries are placed in turn, so each names one that already has its place."""
    neighbours = {}
    for index, name in enumerate(unplaced):
        if later := [other for other in wanted[wanted.index(name) + 1 :] if other in unplaced[:index]]:
            neighbours[name] = later[0]
    return neighbours
