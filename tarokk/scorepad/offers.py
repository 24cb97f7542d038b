"""Asks who took the options, steps and combinations that can matter to the score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from tarokk.model.steps import Alternative, Round
from tarokk.scorepad.acts import Acts
from tarokk.scorepad.asker import Asker
from tarokk.scorepad.choosing import must_choose, open_to
from tarokk.scorepad.naming import deed_title
from tarokk.scorepad.partial import Reader
from tarokk.scorepad.question import NOBODY
from tarokk.scorepad.rounds import (
    DECLARES,
    alternatives_of,
    key_of,
)
from tarokk.scorepad.sheet import PossibleAnswer
from tarokk.text.message import msg

_Actors: TypeAlias = Mapping[str, Mapping[int, bool]] | None


@dataclass(frozen=True)
class _Offer:
    """Something to ask about: a round's alternative, one of its combinations, or else the round itself."""

    key: str
    round: Round
    alternative: Alternative | None = None


class Offers:
    def __init__(self, asker: Asker, acts: Acts) -> None:
        self._asker, self._rehearsal, self._state = asker, asker.rehearsal, asker.state
        self._naming = asker.naming
        self._acts = acts

    def ask(self, rounds: Sequence[Round], actors: _Actors) -> None:
        """Something is asked about once the deeds that are known could have led up to it.

        `actors` is by round, or None for the rounds of the play.
        """
        offers = [offer for round in rounds for offer in self._offers(round)]
        if actors is not None and self._naming.is_one_question(rounds[0]):
            self._ask_which(rounds[0], actors[rounds[0].setting])
            offers = [offer for offer in offers if offer.alternative is None]
        done: set[str] = set()
        while key := self._next([offer for offer in offers if offer.key not in done], offers, actors):
            done.add(key)
            self._ask(key, offers, actors)
        if actors is None:
            for offer in offers:
                self._acts.told.setdefault(offer.key, [])

    def _offers(self, round: Round) -> list[_Offer]:
        naming, melding = self._naming, round.decision.melding if round.decision else None
        alternatives = [one for one in alternatives_of(round) if not self._acts.is_covered(round, one)]
        offers = [_Offer(key_of(one), round, one) for one in alternatives if naming.matters(one)]
        kinds = melding.kinds if melding else ()
        offers += [_Offer(kind, round) for kind in kinds if kind in naming.scored_deeds]
        has_more = round.decision is None or len(offers) < len(alternatives) + len(kinds)
        if (
            has_more
            and naming.matters(round)
            and round.deed in naming.deeds
            and DECLARES not in round.actions
        ):
            offers.append(_Offer(round.deed, round))
        return offers

    def _reader(self, offers: Sequence[_Offer], *, untold_may_be_done: bool) -> Reader:
        """What is on offer may not have been done yet at the moment in question."""
        rehearsal, everyone = self._rehearsal, self._state.game.everyone
        keys = {offer.key for offer in offers}
        untold = {(seat, key) for key in keys - self._acts.told.keys() for seat in everyone}
        done = {(seat, key) for key in keys for seat in self._acts.told.get(key, ())}
        certain = {(seat, key) for key in keys for seat in everyone} - done
        return rehearsal.reader(
            doubtful=done | untold, undone=certain - untold if untold_may_be_done else certain
        )

    def _next(self, left: Sequence[_Offer], offers: Sequence[_Offer], actors: _Actors) -> str:
        reader = self._reader(offers, untold_may_be_done=False)
        return next((offer.key for offer in left if self._takers(offer, reader, actors)), "")

    def _takers(self, offer: _Offer, reader: Reader, actors: _Actors) -> list[int]:
        round, alternative, decision = offer.round, offer.alternative, offer.round.decision
        if actors is None:
            seats = list(self._rehearsal.actors(round, reader))
        else:
            seats, acted = list(actors[round.setting]), self._acts.acted.get(round.setting, [])
            if DECLARES not in round.actions and (
                offer.key == round.deed or not (decision and decision.several)
            ):
                is_over = acted and (round.once or (decision and decision.first_only))
                seats = [] if is_over else [seat for seat in seats if seat not in acted]
        if alternative is None:
            return seats
        return [seat for seat in seats if alternative.move in open_to(self._rehearsal, round, seat, reader)]

    def _ask(self, key: str, offers: Sequence[_Offer], actors: _Actors) -> None:
        reader = self._reader(offers, untold_may_be_done=True)
        takers = {offer: self._takers(offer, reader, actors) for offer in offers if offer.key == key}
        first = next(iter(takers))
        round, among = first.round, list(dict.fromkeys(seat for seats in takers.values() for seat in seats))
        forced = [
            seat
            for seat in among
            if actors and actors[round.setting][seat] and self._must(first, seat, reader)
        ]
        if forced == among and self._naming.deeds.get(key) not in self._asker.sheet.answers:
            self._acts.told[key] = forced
        only_one = actors is not None and (round.once or bool(round.decision and round.decision.first_only))
        for seat in self._acts.who(key, among, only_one=only_one):
            offer = next(offer for offer, seats in takers.items() if seat in seats)
            self._acts.take(offer.round, offer.alternative, seat)
            self._state.deeds |= {(seat, key)}

    def _must(self, offer: _Offer, seat: int, reader: Reader) -> bool:
        if offer.round.decision is None or offer.round.decision.melding:
            return False
        if offer.alternative is None:
            return must_choose(self._rehearsal, offer.round, seat, reader)
        return open_to(self._rehearsal, offer.round, seat, reader) == {offer.alternative.move: True}

    def _ask_which(self, round: Round, actors: Mapping[int, bool]) -> None:
        """One player's one choice among several alternatives that matter."""
        asker, [seat, *_] = self._asker, actors
        if round.setting in self._acts.acted and DECLARES not in round.actions:
            return
        moves = open_to(self._rehearsal, round, seat, self._rehearsal.reader())
        alternatives = [one for one in alternatives_of(round) if not self._acts.is_covered(round, one)]
        listed = {key_of(one): one for one in alternatives if self._naming.matters(one)}
        if not listed:
            return
        titles = {key: deed_title(asker.game.setup, key) for key in listed}
        options = [PossibleAnswer(key, title) for key, title in titles.items()]
        if not actors[seat] or moves.keys() - {one.move for one in listed.values()}:
            options.insert(
                0, PossibleAnswer(NOBODY, msg("scorepad.none_of_these"), asker.sheet.nobody().names)
            )
        value = asker.sheet.one(
            self._naming.deeds[round.deed],
            msg("scorepad.ask.which", player=asker.players[seat]),
            options,
            NOBODY,
            objection=lambda key: (
                msg("scorepad.not_open", name=titles[key])
                if key in listed and listed[key].move not in moves
                else None
            ),
        )
        if value in listed:
            self._acts.take(round, listed[value], seat)
