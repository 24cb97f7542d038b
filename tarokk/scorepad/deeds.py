"""Follows a deal's rounds: who chose the contract, declared or joined, and what is left in doubt."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tarokk.model.expressions import ALWAYS
from tarokk.model.steps import Round, Transfer
from tarokk.scorepad.acts import Acts
from tarokk.scorepad.asker import Asker
from tarokk.scorepad.choosing import ContractChoice, Way, offers_a_contract
from tarokk.scorepad.naming import deed_title
from tarokk.scorepad.offers import Offers
from tarokk.scorepad.question import AnswerError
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
from tarokk.scorepad.sheet import PossibleAnswer
from tarokk.text.message import msg


class Deeds:
    def __init__(self, asker: Asker) -> None:
        self._asker, self._rehearsal, self._state = asker, asker.rehearsal, asker.state
        self._naming = asker.naming
        self._acts = Acts(asker)
        self._offers = Offers(asker, self._acts)
        self._ways_left: list[Way] = []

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
            self._acts.happens(round, actors)
            return
        if self._acts.contract is None and self._naming.steps_name_the_contract and offers_a_contract(round):
            self._acts.contract = ContractChoice(self._asker, [round, *later])
            self._ways_left = list(self._acts.contract.chosen)
        is_chosen_here = self._choose_contract(round)
        if self._acts.contract and self._acts.contract.covers(round, None):
            return
        if DECLARES in round.actions and not is_chosen_here:
            if not self._appoint(round, actors, later):
                return
            actors = dict.fromkeys(self._acts.acted[round.setting], True)
        if JOINS in round.actions:
            self._join(round, actors)
        self._offers.ask([round], {round.setting: actors})
        self._leave_the_rest(round, actors)

    def follow_play(self, rounds: Sequence[Round]) -> None:
        """Rounds that recur, so that nothing is known of the order in which things were done in them."""
        rehearsal, order = self._rehearsal, self._state.game.everyone
        rounds = [round for round in rounds if not voids(round.actions)]
        rehearsal.doubtful |= {(seat, deed) for round in rounds for deed in deeds_of(round) for seat in order}
        for round in rounds:
            if JOINS in round.actions and not round.decision:
                self._join(round, rehearsal.actors(round))
        self._offers.ask(rounds, None)
        for round in rounds:
            if actors := rehearsal.actors(round):
                self._leave_the_rest(round, actors)

    def settle(self) -> None:
        """After the play, what was asked about is known."""
        self._rehearsal.doubtful -= {
            (seat, key) for key in self._acts.told for seat in self._state.game.everyone
        }

    def confirm_contract(self) -> None:
        asker, contract = self._asker, self._state.contract
        if self._ways_left:
            title = deed_title(asker.game.setup, self._ways_left[0].value)
            raise AnswerError("contract", msg("scorepad.contract_closed", contract=title))
        if contract and "contract" in asker.sheet.answers.keys() - asker.sheet.used:
            asker.sheet.one(
                "contract", "", [PossibleAnswer(contract.id, deed_title(asker.game.setup, contract.id))]
            )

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
            seat = next(iter(self._acts.who(round.deed, seats, only_one=True) if is_scored else seats), None)
        if seat is None or seat not in seats or not self._was_here(round, seat, way is not ways[-1]):
            return False
        assert self._acts.contract
        self._acts.contract.settle_in(round)
        self._ways_left = []
        self._acts.take(round, way.alternative, seat)
        return True

    def _appoint(self, round: Round, actors: Mapping[int, bool], later: Sequence[Round]) -> bool:
        """The declarer is taken to have come forward at the first chance, unless the score reads which."""
        asker, decision = self._asker, round.decision
        choices = [one for one in alternatives_of(round) if not self._acts.is_covered(round, one)]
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
        self._acts.take(round, None, seat)
        return True

    def _was_here(self, round: Round, seat: int, may_be_later: bool) -> bool:
        if not may_be_later or round.deed not in self._naming.scored_deeds:
            return True
        return bool(self._acts.who(round.deed, [seat], only_one=True, usually=True))

    def _join(self, round: Round, actors: Mapping[int, bool]) -> None:
        state = self._state
        among = [seat for seat in actors if seat != state.declarer]
        if among and state.declarer is not None and state.game.plan.teams == "by_auction":
            if "partner" not in self._acts.told:
                self._acts.told["partner"] = list(self._asker.partners(among, 1))
                for seat in self._acts.told["partner"]:
                    self._acts.take(round, None, seat)
            self._acts.told.setdefault(round.deed, self._acts.acted.get(round.setting, []))

    def _leave_the_rest(self, round: Round, actors: Mapping[int, bool]) -> None:
        """Whatever was not asked about may or may not have been done."""
        rehearsal, naming, acted = self._rehearsal, self._naming, self._acts.acted.get(round.setting, [])
        others = [
            one
            for one in alternatives_of(round)
            if not (naming.matters(one) or self._acts.is_covered(round, one))
        ]
        named = any((seat, one.deed) in self._state.deeds for one in alternatives_of(round) for seat in acted)
        is_chosen = self._acts.contract is not None and any(
            way.round is round for way in self._acts.contract.chosen
        )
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
        rehearsal.doubtful |= {
            (seat, deed) for seat in actors for deed in deeds if deed not in self._acts.told
        }
