"""Asks which contract the steps of a deal arrived at, as one question however many steps offer one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tarokk.mechanisms.wording.bids import strain_name
from tarokk.model.expressions import ALWAYS, Expression
from tarokk.model.steps import Alternative, Round
from tarokk.scorepad.asker import Asker
from tarokk.scorepad.naming import deed_title
from tarokk.scorepad.partial import Reader
from tarokk.scorepad.rehearsal import Rehearsal
from tarokk.scorepad.rounds import (
    DECLARES,
    alternatives_of,
    contract_set_by,
    deeds_of,
    effects_of,
    key_of,
    suit_chosen,
)
from tarokk.scorepad.sheet import PossibleAnswer
from tarokk.text.message import Sayable, msg

ORDINARY = "ordinary"


@dataclass(frozen=True)
class Way:
    """One way to a contract: a round, with the alternative if it has several, and who may have taken it."""

    round: Round
    alternative: Alternative | None
    seats: tuple[int, ...]

    @property
    def value(self) -> str:
        return key_of(self.alternative) if self.alternative else contract_set_by(self.round.actions)

    @property
    def declares(self) -> bool:
        return DECLARES in (*self.round.actions, *(self.alternative.actions if self.alternative else ()))


def open_to(rehearsal: Rehearsal, round: Round, seat: int, reader: Reader) -> dict[str, bool]:
    """The moves of a decision that may have been legal for the seat, each with whether it surely was."""
    if round.decision is None:
        return {}
    moves: dict[str, Expression] = (
        {"pass": ALWAYS} if round.decision.may_pass or round.decision.several else {}
    )
    moves |= {one.move: one.when for one in round.decision.alternatives}
    return rehearsal.open_moves(seat, moves, round.decision.rules, reader)


def must_choose(rehearsal: Rehearsal, round: Round, seat: int, reader: Reader) -> bool:
    moves = open_to(rehearsal, round, seat, reader)
    return "pass" not in moves and any(moves.values())


def offers_a_contract(round: Round) -> bool:
    return bool(contract_set_by(round.actions)) or any(
        contract_set_by(one.actions) for one in alternatives_of(round)
    )


def suit_option(asker: Asker, suit: str) -> PossibleAnswer:
    letter = asker.game.plan.deck.letters.get(suit, "")
    words = asker.sheet.spellings.listed("scorepad.words.no_trumps") if suit == "none" else frozenset()
    return PossibleAnswer(suit, strain_name(suit), words | asker.sheet.spellings.of(letter))


class ContractChoice:
    """`ways` are all that the question offered, and `chosen` those of them that lead to the answer."""

    def __init__(self, asker: Asker, rounds: Sequence[Round]) -> None:
        self._asker, self.ways = asker, list[Way]()
        # What is played if nobody chooses; None where somebody has to.
        self._otherwise: str | None = asker.state.contract.id if asker.state.contract else ORDINARY
        self._gather(rounds)
        self.value = self._ask()
        self.chosen = [way for way in self.ways if way.value == self.value and way.seats]

    def covers(self, round: Round, alternative: Alternative | None) -> bool:
        return any(way.round is round and way.alternative is alternative for way in self.ways)

    def settle_in(self, round: Round) -> None:
        """Any later decision that is still open changes the contract, and is asked about on its own."""
        self.ways = [way for way in self.ways if way.round is round or not way.round.decision]

    def _gather(self, rounds: Sequence[Round]) -> None:
        """Each round is judged as if no contract had been chosen before it."""
        rehearsal, order = self._asker.rehearsal, self._asker.state.seating.order
        hidden, doubtful = set[str](), set[tuple[int, str]]()
        for round in rounds:
            reader = rehearsal.reader(hidden, doubtful)
            actors = rehearsal.actors(round, reader)
            is_sure = any(actors.values()) and not hidden
            ways = list(self._ways(round, tuple(actors), reader)) if offers_a_contract(round) else []
            if ways and not round.decision and is_sure:
                self._otherwise = ways[0].value
                return
            self.ways += ways if actors or not self.ways else []
            covered = [way.alternative for way in ways]
            others = [one for one in alternatives_of(round) if one not in covered and None not in covered]
            if (
                ways
                and is_sure
                and any(must_choose(rehearsal, round, seat, reader) for seat in actors if actors[seat])
            ):
                self._otherwise = self._otherwise if others else None
                return
            if actors and (others or not ways):
                taken = [key_of(one) for one in covered if one]
                doubtful |= {(seat, deed) for seat in order for deed in deeds_of(round) if deed not in taken}
                hidden |= {"trump_suit"} if "trumps" in round.phase or not round.decision else set()
                hidden |= {"declarer", "sides"} if DECLARES in effects_of(round) else set()

    def _ways(self, round: Round, actors: tuple[int, ...], reader: Reader) -> Iterator[Way]:
        if contract_set_by(round.actions):
            yield Way(round, None, actors)
            return
        moves = {seat: open_to(self._asker.rehearsal, round, seat, reader) for seat in actors}
        for one in alternatives_of(round):
            if contract_set_by(one.actions) or suit_chosen(one):
                yield Way(round, one, tuple(seat for seat in actors if one.move in moves[seat]))

    def _ask(self) -> str:
        asker, sheet, setup = self._asker, self._asker.sheet, self._asker.game.setup
        options: dict[str, PossibleAnswer] = {}
        if (otherwise := self._otherwise) is not None:
            is_named = any(one.id == otherwise for one in setup.named_contracts)
            label = deed_title(setup, otherwise) if is_named else msg("scorepad.ordinary")
            otherwise = otherwise if is_named else ORDINARY
            options[otherwise] = PossibleAnswer(
                otherwise, label, sheet.spellings.listed("scorepad.words.ordinary")
            )
        for way in self.ways:
            options.setdefault(way.value, self._option(way))
        possible = {otherwise, *(way.value for way in self.ways if way.seats)}

        def objection(value: str) -> Sayable | None:
            return (
                None if value in possible else msg("scorepad.contract_closed", contract=options[value].label)
            )

        suits = [options[way.value] for way in self.ways if way.alternative and suit_chosen(way.alternative)]
        if suits and "contract" not in sheet.answers and asker.naming.trumps in sheet.answers:
            return sheet.one(asker.naming.trumps, "", suits, objection=objection)
        prompt = msg("scorepad.ask.contract")
        return sheet.one("contract", prompt, list(options.values()), otherwise, objection=objection)

    def _option(self, way: Way) -> PossibleAnswer:
        asker, alternative = self._asker, way.alternative
        if alternative and suit_chosen(alternative):
            return suit_option(asker, way.value)
        contract = contract_set_by(alternative.actions) if alternative else way.value
        spelt = asker.sheet.spellings.of(
            contract, alternative.move.partition(" ")[2] if alternative else contract
        )
        return PossibleAnswer(way.value, deed_title(asker.game.setup, way.value), spelt)
