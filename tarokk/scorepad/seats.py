"""Who sat where and played with whom in the deal being scored, as things to choose among."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tarokk.mechanisms.setup import Setup
from tarokk.scorepad.sheet import PossibleAnswer
from tarokk.scorepad.typed import Spellings
from tarokk.text.message import Sayable, Styled, all_of, msg


def seat_option(names: Sequence[Sayable], seat: int, others: frozenset[str] = frozenset()) -> PossibleAnswer:
    name = names[seat]
    return PossibleAnswer(str(seat + 1), name, others, name if isinstance(name, str) else "", (seat,))


@dataclass(frozen=True)
class Seats:
    """`order` is the seats that play, from the one after the dealer."""

    setup: Setup
    names: Sequence[Sayable]
    dealer: int
    number: int
    order: tuple[int, ...]
    sides: tuple[tuple[int, ...], ...]
    declarer: int | None

    @property
    def first_side(self) -> int:
        """The side that is asked about when the other's share follows from it."""
        return 0 if self.declarer is None else self.side_of(self.declarer)

    def side_of(self, seat: int) -> int:
        return next(side for side, seats in enumerate(self.sides) if seat in seats)

    def side_name(self, side: int) -> Sayable:
        if self.declarer is None or len(self.sides) != 2:
            return (
                all_of(self.names[seat] for seat in sorted(self.sides[side]))
                if self.sides[side]
                else msg("scorepad.nobody")
            )
        if side != self.first_side:
            return msg("scorepad.side.opponents")
        return msg("scorepad.side.declarer" if len(self.sides[side]) == 1 else "scorepad.side.declarers")

    def side_options(self, spellings: Spellings) -> list[PossibleAnswer]:
        """By side. Naming any of its players names a side."""
        options = []
        for side, seats in enumerate(self.sides):
            members = spellings.of(*(name for seat in seats for name in (self.names[seat], str(seat + 1))))
            if self.declarer in seats:
                members |= spellings.listed("scorepad.words.declarer")
            if not seats and self.declarer is None:
                options.append(PossibleAnswer(f"side_{side + 1}", self.side_name(side)))
            elif self.declarer is None or len(self.sides) != 2:
                first = seat_option(self.names, min(seats))
                options.append(PossibleAnswer(first.value, self.side_name(side), members, first.kept_as))
            elif side == self.first_side:
                options.append(PossibleAnswer("declarer", self.side_name(side), members))
            else:
                options.append(
                    PossibleAnswer("opponents", self.side_name(side), members | _opponents(spellings))
                )
        return [replace(option, seats=seats) for option, seats in zip(options, self.sides, strict=True)]

    def group_option(self, group: Sequence[int], spellings: Spellings, *, by_side: bool) -> PossibleAnswer:
        """For a side, a player, or any other players taken together."""
        for side, option in zip(self.sides, self.side_options(spellings), strict=True):
            if set(side) == set(group) and (by_side or len(group) > 1):
                return option
        if len(group) == 1:
            options = self.player_options(spellings, only_side_matters=False)
            return options.get(group[0]) or seat_option(self.names, group[0])
        return PossibleAnswer(
            "_".join(str(seat + 1) for seat in group),
            all_of(self.names[seat] for seat in group),
            seats=tuple(group),
        )

    def player_options(self, spellings: Spellings, *, only_side_matters: bool) -> dict[int, PossibleAnswer]:
        """By seat. A role names its seat; any opponent will do for the opponents if only the side matters."""
        roles: dict[int, frozenset[str]] = {}
        if self.declarer is not None:
            own = self.sides[self.first_side]
            rest = [seat for seat in self.order if seat not in own]
            roles = dict.fromkeys(rest[:1] if only_side_matters else rest, _opponents(spellings))
            roles |= dict.fromkeys(own, spellings.listed("scorepad.words.partner"))
            roles[self.declarer] = spellings.listed("scorepad.words.declarer")
        return {
            seat: seat_option(self.names, seat, roles.get(seat, frozenset())) for seat in sorted(self.order)
        }


def _opponents(spellings: Spellings) -> frozenset[str]:
    one = msg("term.opponent")
    return spellings.listed("scorepad.words.opponents") | spellings.of(one, Styled(one, ("many",)))
