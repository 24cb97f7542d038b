"""Asks who took which steps and options, as far as that can matter, and has the rehearsal follow."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from tarokk.model.expressions import ALWAYS
from tarokk.model.steps import Alternative, Effect, Round, Transfer
from tarokk.scorepad.asker import Asker
from tarokk.scorepad.choosing import ContractChoice, Way, must_choose, offers_a_contract, open_to
from tarokk.scorepad.naming import deed_title
from tarokk.scorepad.partial import Reader
from tarokk.scorepad.question import NOBODY, AnswerError
from tarokk.scorepad.rounds import (
    DECLARES,
    JOINS,
    alternatives_of,
    deeds_of,
    effects_of,
    is_one_choice,
    key_of,
    suit_chosen,
    voids,
)
from tarokk.scorepad.sheet import Option
from tarokk.text.message import msg


@dataclass(frozen=True)
class _Offer:
    """Something to ask about: a round's alternative, one of its combinations, or else the round itself."""

    key: str
    round: Round
    alternative: Alternative | None = None


class Deeds:
    def __init__(self, asker: Asker) -> None:
        self._asker, self._rehearsal, self._state = asker, asker.rehearsal, asker.state
        self._naming = asker.naming
        self.contract: ContractChoice | None = None
        self._ways_left: list[Way] = []
        # Who has done what, for the keys that have been asked about.
        self._told: dict[str, list[int]] = {}
        # Who has acted in each round, by its setting.
        self._acted: dict[str, list[int]] = {}

    def follow(self, round: Round, later: Sequence[Round]) -> None:
        """A round that comes once. `later` are those still to come before the play."""
        actors = self._rehearsal.actors(round)
        if voids(round.actions):
            if any(actors.values()) and not round.decision:
                raise AnswerError("ending", msg("scorepad.was_void"))
            return
        if not actors:
            return
        if not round.decision and all(actors.values()):
            self._happens(round, actors)
            return
        if self.contract is None and self._naming.steps_name_the_contract and offers_a_contract(round):
            self.contract = ContractChoice(self._asker, [round, *later])
            self._ways_left = list(self.contract.chosen)
        is_chosen_here = self._choose_contract(round)
        if self.contract and self.contract.covers(round, None):
            return
        if DECLARES in round.actions and not is_chosen_here:
            if not self._appoint(round, actors, later):
                return
            actors = dict.fromkeys(self._acted[round.setting], True)
        self._ask_about([round], {round.setting: actors})
        self._leave_the_rest(round, actors)

    def follow_play(self, rounds: Sequence[Round]) -> None:
        """Rounds that recur, so that nothing is known of the order in which things were done in them."""
        rehearsal, order = self._rehearsal, self._state.game.everyone
        rounds = [round for round in rounds if not voids(round.actions)]
        rehearsal.doubtful |= {(seat, deed) for round in rounds for deed in deeds_of(round) for seat in order}
        for round in rounds:
            if JOINS in round.actions and not round.decision:
                self._join(round, rehearsal.actors(round))
        self._ask_about(rounds, None)
        for round in rounds:
            if actors := rehearsal.actors(round):
                self._leave_the_rest(round, actors)

    def settle(self) -> None:
        """After the play, what was asked about is known."""
        self._rehearsal.doubtful -= {(seat, key) for key in self._told for seat in self._state.game.everyone}

    def confirm_contract(self) -> None:
        asker, contract = self._asker, self._state.contract
        if self._ways_left:
            title = deed_title(asker.game.setup, self._ways_left[0].value)
            raise AnswerError("contract", msg("scorepad.contract_closed", contract=title))
        if contract and "contract" in asker.sheet.answers.keys() - asker.sheet.used:
            asker.sheet.one("contract", "", [Option(contract.id, deed_title(asker.game.setup, contract.id))])

    def _happens(self, round: Round, actors: Mapping[int, bool]) -> None:
        if round.chosen or any(one.shares for one in effects_of(round) if isinstance(one, Transfer)):
            self._rehearsal.move_cards(round, actors)
            return
        for seat in actors:
            # An earlier player's turn may have closed the round.
            if self._rehearsal.reader().holds(round.when, (seat,)) is not False and not self._state.jump:
                self._take(round, None, seat)
                if round.once:
                    break

    def _take(self, round: Round, alternative: Alternative | None, seat: int) -> None:
        self._acted.setdefault(round.setting, []).append(seat)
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
                self._happens(effect, actors)
            elif self._naming.matters(effect):
                for actor in self._asker.who_did(key_of(effect), actors, only_one=effect.once):
                    self._take(effect, None, actor)
            else:
                self._rehearsal.doubt(effect.actions)

    def _choose_contract(self, round: Round) -> bool:
        """Takes the contract that was named, if this is the round in which it was chosen."""
        asker, ways = self._asker, self._ways_left
        way = next((way for way in ways if way.round is round), None)
        if way is None:
            return False
        seats = [seat for seat in way.seats if seat in self._rehearsal.actors(round)]
        seat = self._state.declarer
        if way.declares:
            anyone = {seat for one in ways for seat in one.seats}
            seat = asker.declarer(lambda seat: None if seat in anyone else asker.cannot_declare(seat))
        elif seat not in seats:
            is_scored = round.deed in self._naming.scored_deeds and len(seats) > 1
            seat = next(iter(self._who(round.deed, seats, only_one=True) if is_scored else seats), None)
        if seat is None or seat not in seats or not self._was_here(round, seat, way is not ways[-1]):
            return False
        self._ways_left = []
        self._take(round, way.alternative, seat)
        return True

    def _appoint(self, round: Round, actors: Mapping[int, bool], later: Sequence[Round]) -> bool:
        """The declarer is taken to have come forward at the first chance, unless the score reads which."""
        asker, decision = self._asker, round.decision
        choices = [one for one in alternatives_of(round) if not self._is_covered(round, one)]
        if (decision and not choices) or any(way.declares for way in self._ways_left):
            return False
        if self._state.declarer is not None:
            return False
        has_more = any(DECLARES in effects_of(one) for one in later)
        is_optional = decision is None or (decision.may_pass and not decision.rules)
        may_lack = is_optional and not has_more and not any(voids(one.actions) for one in later)
        seat = asker.declarer(
            lambda seat: None if has_more or seat in actors else asker.cannot_declare(seat),
            may_lack=may_lack and decision is not None,
        )
        if seat is None or seat not in actors or not self._was_here(round, seat, has_more):
            return False
        self._take(round, None, seat)
        return True

    def _was_here(self, round: Round, seat: int, may_be_later: bool) -> bool:
        if not may_be_later or round.deed not in self._naming.scored_deeds:
            return True
        return bool(self._who(round.deed, [seat], only_one=True, usually=True))

    def _who(self, key: str, among: Sequence[int], *, only_one: bool, usually: bool = False) -> list[int]:
        if key not in self._told:
            self._told[key] = self._asker.who_did(key, among, only_one=only_one, usually=usually)
        return [seat for seat in self._told[key] if seat in among]

    def _join(self, round: Round, actors: Mapping[int, bool]) -> None:
        state = self._state
        among = [seat for seat in actors if seat != state.declarer]
        if among and state.declarer is not None and state.game.plan.teams == "by_auction":
            if "partner" not in self._told:
                self._told["partner"] = list(self._asker.partners(among, 1))
                for seat in self._told["partner"]:
                    self._take(round, None, seat)
            self._told.setdefault(round.deed, self._acted.get(round.setting, []))

    def _is_covered(self, round: Round, alternative: Alternative) -> bool:
        return self.contract is not None and self.contract.covers(round, alternative)

    def _offers(self, round: Round) -> list[_Offer]:
        naming, melding = self._naming, round.decision.melding if round.decision else None
        alternatives = [one for one in alternatives_of(round) if not self._is_covered(round, one)]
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

    def _ask_about(self, rounds: Sequence[Round], actors: Mapping[str, Mapping[int, bool]] | None) -> None:
        """Something is asked about once the deeds that are known could have led up to it."""
        if actors is not None and JOINS in rounds[0].actions:
            self._join(rounds[0], actors[rounds[0].setting])
        offers = [offer for round in rounds for offer in self._offers(round)]
        if actors is not None and self._naming.is_one_question(rounds[0]):
            self._ask_which(rounds[0], actors[rounds[0].setting])
            offers = [offer for offer in offers if offer.alternative is None]
        done: set[str] = set()
        while key := next(
            (o.key for o in offers if o.key not in done and self._is_due(o, offers, actors)), ""
        ):
            done.add(key)
            self._ask(key, offers, actors)
        if actors is None:
            for offer in offers:
                self._told.setdefault(offer.key, [])

    def _reader(self, offers: Sequence[_Offer], *, untold_may_be_done: bool) -> Reader:
        """What is on offer may not have been done yet at the moment in question."""
        rehearsal, everyone = self._rehearsal, self._state.game.everyone
        keys = {offer.key for offer in offers}
        untold = {(seat, key) for key in keys - self._told.keys() for seat in everyone}
        done = {(seat, key) for key in keys for seat in self._told.get(key, ())}
        certain = {(seat, key) for key in keys for seat in everyone} - done
        return rehearsal.reader(
            doubtful=done | untold, undone=certain - untold if untold_may_be_done else certain
        )

    def _is_due(
        self, offer: _Offer, offers: Sequence[_Offer], actors: Mapping[str, Mapping[int, bool]] | None
    ) -> bool:
        is_given = self._naming.deeds.get(offer.key) in self._asker.sheet.answers
        return bool(self._takers(offer, self._reader(offers, untold_may_be_done=is_given), actors))

    def _takers(
        self, offer: _Offer, reader: Reader, actors: Mapping[str, Mapping[int, bool]] | None
    ) -> list[int]:
        round, alternative, decision = offer.round, offer.alternative, offer.round.decision
        if actors is None:
            seats = list(self._rehearsal.actors(round, reader))
        else:
            seats, acted = list(actors[round.setting]), self._acted.get(round.setting, [])
            if DECLARES not in round.actions and (
                offer.key == round.deed or not (decision and decision.several)
            ):
                is_over = acted and (round.once or (decision and decision.first_only))
                seats = [] if is_over else [seat for seat in seats if seat not in acted]
        if alternative is None:
            return seats
        return [seat for seat in seats if alternative.move in open_to(self._rehearsal, round, seat, reader)]

    def _ask(
        self, key: str, offers: Sequence[_Offer], actors: Mapping[str, Mapping[int, bool]] | None
    ) -> None:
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
            self._told[key] = forced
        only_one = actors is not None and (round.once or bool(round.decision and round.decision.first_only))
        for seat in self._who(key, among, only_one=only_one):
            offer = next(offer for offer, seats in takers.items() if seat in seats)
            self._take(offer.round, offer.alternative, seat)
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
        if round.setting in self._acted and DECLARES not in round.actions:
            return
        moves = open_to(self._rehearsal, round, seat, self._rehearsal.reader())
        alternatives = [one for one in alternatives_of(round) if not self._is_covered(round, one)]
        listed = {key_of(one): one for one in alternatives if self._naming.matters(one)}
        if not listed:
            return
        titles = {key: deed_title(asker.game.setup, key) for key in listed}
        options = [Option(key, title) for key, title in titles.items()]
        if not actors[seat] or moves.keys() - {one.move for one in listed.values()}:
            options.insert(0, Option(NOBODY, msg("scorepad.none_of_these"), asker.sheet.nobody().names))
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
            self._take(round, listed[value], seat)

    def _leave_the_rest(self, round: Round, actors: Mapping[int, bool]) -> None:
        """Whatever was not asked about may or may not have been done."""
        rehearsal, naming, acted = self._rehearsal, self._naming, self._acted.get(round.setting, [])
        others = [
            one for one in alternatives_of(round) if not (naming.matters(one) or self._is_covered(round, one))
        ]
        named = any((seat, one.deed) in self._state.deeds for one in alternatives_of(round) for seat in acted)
        is_chosen = self.contract is not None and any(way.round is round for way in self.contract.chosen)
        if acted and is_one_choice(round) and (named or is_chosen):
            return
        is_taken = acted or (round.decision and not round.decision.may_pass and any(actors.values()))
        if is_taken and others and all(map(suit_chosen, others)) and not rehearsal.in_play:
            rehearsal.has_trumps = True
        if acted and round.chosen and not rehearsal.in_play:
            rehearsal.move_cards(replace(round, when=ALWAYS, actions=()), dict.fromkeys(actors, False))
        if naming.matters(round):
            rehearsal.doubt(effect for one in others for effect in one.actions if acted)
            deeds = [one.deed for one in others]
        else:
            is_open = round.decision is None or bool(others or round.decision.melding)
            untold = (
                [*round.actions, *(effect for one in others for effect in one.actions)] if is_open else []
            )
            rehearsal.doubt(effect for effect in untold if not isinstance(effect, Transfer))
            if is_open:
                decision = round.decision and replace(
                    round.decision, alternatives=tuple(others), melding=None
                )
                rehearsal.move_cards(replace(round, decision=decision), actors)
            asked = {key_of(one) for one in alternatives_of(round) if one not in others}
            deeds = [deed for deed in deeds_of(round) if is_open and deed not in asked]
        rehearsal.doubtful |= {(seat, deed) for seat in actors for deed in deeds if deed not in self._told}
