"""Games grouped by family and number of players, as every list of them shows them."""

from collections.abc import Iterable
from dataclasses import dataclass

from tarokk.loading.variant import Variant
from tarokk.text.message import Sayable, msg


@dataclass(frozen=True)
class Shelf:
    title: Sayable
    variants: tuple[Variant, ...]


def shelves(own: Iterable[Variant], shipped: Iterable[Variant]) -> list[Shelf]:
    """A user's own games come first. The families follow, the smallest first, and then games with none."""
    families: dict[object, list[Variant]] = {}
    for variant in shipped:
        family = variant.setup.family
        families.setdefault(family.wordings if family else None, []).append(variant)
    in_order = sorted(families.values(), key=lambda games: (games[0].setup.family is None, len(games)))
    titled = [(games[0].setup.family or msg("shelf.others"), games) for games in in_order]
    return [
        Shelf(title, tuple(sorted(games, key=lambda variant: (variant.usual_players, variant.id))))
        for title, games in ((msg("shelf.own"), list(own)), *titled)
        if games
    ]
