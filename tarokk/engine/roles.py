"""Which seats a role stands for."""

from collections.abc import Callable
from typing import TypeAlias

from tarokk.engine.scene import Scene, sides_of
from tarokk.engine.seating import Seats

Role: TypeAlias = Callable[[Scene, Seats], Seats]


def _declarer(scene: Scene, seats: Seats) -> Seats:
    return () if scene.declarer is None else (scene.declarer,)


def _own_side(scene: Scene, seats: Seats) -> Seats:
    whole: Seats = ()
    for side in sides_of(scene, seats):
        whole += scene.sides[side]
    return whole


def _everyone(scene: Scene, seats: Seats) -> Seats:
    return scene.seating.order


def _dealer(scene: Scene, seats: Seats) -> Seats:
    return (scene.dealer,)


def _self(scene: Scene, seats: Seats) -> Seats:
    return seats


def _apart_from(role: Role, among: Role = _everyone) -> Role:
    def others(scene: Scene, seats: Seats) -> Seats:
        excluded = role(scene, seats)
        return tuple(seat for seat in among(scene, seats) if seat not in excluded) if excluded else ()

    return others


def _after(role: Role) -> Role:
    return lambda scene, seats: (scene.seating.after[own[0]],) if (own := role(scene, seats)) else ()


def _before(role: Role) -> Role:
    return lambda scene, seats: (scene.seating.rounds[own[0]][-1],) if (own := role(scene, seats)) else ()


def _opposite(scene: Scene, seats: Seats) -> Seats:
    return tuple(scene.seating.rounds[seat][len(scene.seating.order) // 2] for seat in seats[:1])


def _all_sides(scene: Scene, seats: Seats) -> Seats:
    return tuple(seat for side in scene.sides for seat in side)


def roles_of(teams: str) -> dict[str, Role]:
    def declarers_side(scene: Scene, seats: Seats) -> Seats:
        return scene.sides[0] if teams == "by_cards" else _own_side(scene, _declarer(scene, seats))

    def placed(role: str) -> Role:
        return lambda scene, seats: scene.placed(role)

    return {
        "dealer": _dealer,
        "after_dealer": _after(_dealer),
        "before_dealer": _before(_dealer),
        "declarer": _declarer,
        "after_declarer": _after(_declarer),
        "before_declarer": _before(_declarer),
        "partner": _apart_from(_declarer, declarers_side),
        "declarers_side": declarers_side,
        "opponents": _apart_from(declarers_side, _all_sides),
        "everyone": _everyone,
        "self": _self,
        "next": _after(_self),
        "previous": _before(_self),
        "opposite": _opposite,
        "own_partner": _apart_from(_self, _own_side),
        "own_side": _own_side,
        "other_side": _apart_from(_own_side, _all_sides),
        "others": _apart_from(_self),
        **{role: placed(role) for role in ("leader", "player", "trick_winner", "other_player")},
    }
