"""One deal, from the shuffle to the result."""

from collections.abc import Mapping, Sequence
from typing import Any

from tarokk.engine.dealing import given_state, shuffled_state
from tarokk.engine.game import Game
from tarokk.engine.illegal import IllegalMove
from tarokk.engine.outcome import facts_of
from tarokk.engine.program import START, program_of
from tarokk.engine.result import Result
from tarokk.engine.state import State
from tarokk.engine.view import Trick, View, dealt_to, tricks_of, view_of
from tarokk.engine.witnessing import events_beside_tricks, events_of, history_of, witnessed
from tarokk.model.duties import Refusal
from tarokk.model.events import Event
from tarokk.model.numbers import Number


class Deal:
    """A deal in progress. Only `play` changes it; `finished` is for reading."""

    __slots__ = ("_legal", "_send", "_stage", "_state", "finished")

    def __init__(self, state: State) -> None:
        self._state, self.finished = state, False
        self._stage = START
        self._legal = self._next_stage()

    @property
    def to_move(self) -> int | None:
        return None if self.finished else self._state.turn

    def legal_moves(self) -> tuple[str, ...]:
        """Never empty until the deal is finished. Cards come in the order of the deck."""
        return self._legal

    def play(self, move: str) -> None:
        """Makes the move, or raises IllegalMove and changes nothing."""
        if move not in self._legal:
            raise self._refused(str(move))
        self._legal = self._send(move) or self._next_stage()

    def hand(self, seat: int) -> tuple[str, ...]:
        return self._state.game.plays.every(self._state.hands[self._seat(seat)])

    def view(self, seat: int) -> View:
        """Only what that player may know."""
        return view_of(self._state, self._seat(seat), self.phase, self.to_move, self.step)

    def events(self, seat: int | None = None) -> tuple[Event, ...]:
        """All that has happened as that player witnessed it; with no seat, with nothing hidden."""
        return events_of(self._state, None if seat is None else self._seat(seat))

    def copy(self) -> "Deal":
        """A deal in the same position, which shares nothing that can change."""
        twin = Deal.__new__(Deal)
        twin._state, twin._stage, twin.finished = self._state.copy(), self._stage, self.finished
        twin._legal = () if self.finished else twin._take_up()
        return twin

    def __copy__(self) -> "Deal":
        return self.copy()

    def __deepcopy__(self, memo: Any) -> "Deal":
        return self.copy()

    def result(self) -> Result:
        """Raises ValueError until the deal is finished."""
        state = self._state
        if not self.finished:
            raise ValueError("the deal is not finished")
        if state.ending in ("all_passed", "annulled"):
            return state.game.scorer.void(
                state.ending, state.dealer, state.number, state.carried, state.declarer
            )
        return state.game.scorer.score(facts_of(state))

    @property
    def phase(self) -> str:
        return "finished" if self.finished else self._stage.phase

    @property
    def step(self) -> str:
        """The dotted key of the rule under which the next move is made; empty once finished."""
        return "" if self.finished else self._stage.id

    @property
    def dealer(self) -> int:
        return self._state.dealer

    @property
    def number(self) -> int:
        return self._state.number

    @property
    def dealt(self) -> tuple[tuple[str, ...], ...]:
        """Each seat's hand as it was dealt."""
        return tuple(dealt_to(self._state, seat) for seat in range(self._state.game.seats))

    @property
    def stock(self) -> tuple[str, ...]:
        """The stock as it was dealt, from the top."""
        return tuple(self._state.game.plays[card][0] for card in self._state.first_stock)

    @property
    def history(self) -> tuple[tuple[int, str], ...]:
        """Every move so far, as (seat, move), with nothing hidden."""
        return history_of(self._state, events_beside_tricks(self._state, None))

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return tricks_of(self._state)

    def held(self, seat: int) -> int:
        """The seat's hand as a mask."""
        return self._state.hands[seat]

    def progress(self) -> tuple[int, int, int]:
        """For those who follow a deal card by card: how many events there have been beside the tricks,
        whose card is due, and who won the latest trick. Where there is no such seat, it is -1."""
        state = self._state
        if self.finished or self._stage.phase != "tricks":
            return len(state.log), -1, -1
        due = state.seating.rounds[state.leader][len(state.trick)]
        return len(state.log), due, state.tricks[-1][2] if state.tricks else -1

    def events_beside_tricks(self, seat: int) -> tuple[Event, ...]:
        """Those of that player's view."""
        return events_beside_tricks(self._state, seat)

    def public_events(self, start: int) -> list[Event]:
        """Those beside the tricks, from that one on, as somebody with no seat sees them."""
        state = self._state
        return [witnessed(state, happening, state.game.seats) for happening in state.log[start:]]

    def _seat(self, seat: int) -> int:
        if seat not in range(self._state.game.seats):
            raise ValueError(f"there is no seat {seat!r}")
        return seat

    def _next_stage(self) -> tuple[str, ...]:
        state, stage = self._state, self._stage
        game, program = state.game, program_of(state.game)
        while not state.ending:
            if state.game is not game:
                game, program = state.game, program_of(state.game)
            if state.jump:
                stage, state.jump = program.named[state.jump], ""
            elif stage.id in program.after:
                stage = program.after[stage.id]
            else:
                break
            if stage.begin(state):
                self._stage = stage
                return self._take_up()
        self.finished = True
        return ()

    def _take_up(self) -> tuple[str, ...]:
        moves = self._stage.moves(self._state, None)
        self._send = moves.send
        return next(moves)

    def _refused(self, move: str) -> IllegalMove:
        state = self._state
        contract = state.contract.id if state.contract and not state.auction.is_open else None
        led = next((code for code in state.trick if state.game.bits[code] & state.lead[0]), "")
        suits = {"trump": state.trumps.cards, **state.trumps.suits}
        to_follow = state.lead[0] if state.trick else 0
        suit_led = next((suit for suit, cards in suits.items() if cards & to_follow), "")
        return IllegalMove(move, *self._refusal(move), contract, led, suit_led, self._legal)

    def _refusal(self, move: str) -> Refusal:
        if self.finished:
            return Refusal("finished", "")
        why: dict[str, Refusal] = {}
        next(self._stage.moves(self._state, why))
        if move in why:
            return why[move]
        verb = self._stage.hand_verb
        if verb is not None and move.startswith(verb) and move.removeprefix(verb) in self._state.game.codes:
            return Refusal("not_in_hand", "")
        return Refusal("not_now", "")


def new_deal(
    game: Game,
    seed: int | str | None = None,
    hands: Sequence[Sequence[str]] | None = None,
    stock: Sequence[str] | None = None,
    dealer: int = 0,
    number: int = 1,
    carried: Mapping[tuple[str, int], Number] | None = None,
) -> Deal:
    """Raises ValueError for cards, a dealer or a number that the rules do not allow."""
    if dealer not in range(game.seats) or number < 1:
        raise ValueError(f"the dealer must be a seat from 0 to {game.seats - 1}, and the number 1 or more")
    if hands is None and stock is None:
        return Deal(shuffled_state(game, seed, dealer, number, carried or {}))
    if hands is None or seed is not None:
        raise ValueError("give either a seed, or the hands and the stock")
    return Deal(given_state(game, hands, stock, dealer, number, carried or {}))
