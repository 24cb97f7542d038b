"""Carries out in the rehearsal the steps and options that were taken, and keeps track of who took them."""

from collections.abc import Iterable, Mapping, Sequence

from tarokk.model.steps import Alternative, Effect, Round, Transfer
from tarokk.scorepad.asker import Asker
from tarokk.scorepad.choosing import ContractChoice
from tarokk.scorepad.rounds import (
    effects_of,
    key_of,
)


class Acts:
    def __init__(self, asker: Asker) -> None:
        self._asker, self._rehearsal, self._state = asker, asker.rehearsal, asker.state
        self._naming = asker.naming
        self.contract: ContractChoice | None = None
        # Who has done what, for the keys that have been asked about.
        self.told: dict[str, list[int]] = {}
        # Who has acted in each round, by its setting.
        self.acted: dict[str, list[int]] = {}

    def who(self, key: str, among: Sequence[int], *, only_one: bool, usually: bool = False) -> list[int]:
        if key not in self.told:
            self.told[key] = self._asker.who_did(key, among, only_one=only_one, usually=usually)
        return [seat for seat in self.told[key] if seat in among]

    def is_covered(self, round: Round, alternative: Alternative) -> bool:
        return self.contract is not None and self.contract.covers(round, alternative)

    def happens(self, round: Round, actors: Mapping[int, bool]) -> None:
        if round.chosen or any(one.shares for one in effects_of(round) if isinstance(one, Transfer)):
            self._rehearsal.move_cards(round, actors)
            return
        for seat in actors:
            # An earlier player's turn may have closed the round.
            if self._rehearsal.reader().holds(round.when, (seat,)) is not False and not self._state.jump:
                self.take(round, None, seat)
                if round.once:
                    break

    def take(self, round: Round, alternative: Alternative | None, seat: int) -> None:
        self.acted.setdefault(round.setting, []).append(seat)
        for rule in (alternative, round):
            if rule is not None:
                self._state.deeds |= {(seat, rule.deed)} if rule.deed else set()
                self._enact(seat, rule.actions)

    def _enact(self, seat: int, effects: Iterable[Effect]) -> None:
        for effect in effects:
            if not isinstance(effect, Round):
                self._rehearsal.enact(seat, [effect])
                continue
            actors = self._rehearsal.actors(effect, subject=seat)
            if all(actors.values()):
                self.happens(effect, actors)
            elif self._naming.matters(effect):
                for actor in self._asker.who_did(key_of(effect), actors, only_one=effect.once):
                    self.take(effect, None, actor)
            else:
                self._rehearsal.doubt(effect.actions)
