"""The facts of a deal as far as they have been told, and what its score still waits for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from tarokk.engine.facts import Facts, Reckoning
from tarokk.engine.game import Game
from tarokk.engine.seating import Seats
from tarokk.model.expressions import Expression, Feat, Probe
from tarokk.model.numbers import Number
from tarokk.scorepad.needs import needs_of
from tarokk.scorepad.partial import Needs, Reader, Unknown, Veiled
from tarokk.scorepad.question import AnswerError


@dataclass
class Told:
    """`hidden` is as in `Veiled`, and `tricks` as in `Reader`.

    `observed` has a function of the seats for each probe that was asked about.
    `if_whole` are objections that stand only if the play turns out not to have ended early.
    """

    game: Game
    facts: Facts
    hidden: set[str]
    tricks: int | None
    observed: dict[Probe, Callable[[Seats], Number]] = field(default_factory=dict)
    if_whole: list[AnswerError] = field(default_factory=list)
    _needs: Needs | None = None
    _first_needs: Needs = frozenset()

    def __post_init__(self) -> None:
        self.facts.witness = self._witness
        self._first_needs = self._open()

    def _witness(self, probe: Probe, seats: Seats) -> Number:
        """Whatever nobody was asked about cannot change the result."""
        return self.observed[probe](seats) if probe in self.observed else 0

    def _scene(self) -> Veiled:
        whole = Reckoning(self.facts, self.game.seatings[self.facts.dealer])

        def observe(probe: Probe, seats: Seats) -> Number:
            if probe in self.observed or (isinstance(probe, Feat) and probe in self.facts.feats):
                return whole.observe(probe, seats)
            raise Unknown

        return Veiled(whole, self.hidden, (), observe)

    def reader(self) -> Reader:
        return Reader(self.game, self._scene())

    def learn(self, attribute: str = "") -> None:
        """To be called when the facts have grown."""
        self.hidden.discard(attribute)
        self._needs = None

    def _open(self) -> Needs:
        if self._needs is None:
            self._needs = needs_of(self.game, self._scene(), self.tricks)
        return self._needs

    def waits_for(self, parts: Iterable[Expression]) -> bool:
        parts = set(parts)
        return any(need.part in parts for need in self._first_needs) and any(
            need.part in parts for need in self._open()
        )

    def subjects(self, parts: Iterable[Expression]) -> list[Seats]:
        """All for whom any of those is read, going only by the deal's steps and not by its outcome."""
        parts = set(parts)
        return sorted({tuple(sorted(need.seats)) for need in self._first_needs if need.part in parts})
