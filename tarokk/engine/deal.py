"""One deal, from the shuffle to the result."""

from collections.abc import Mapping, Sequence
from secrets import randbits
from typing import Any

from tarokk.engine.game import Game
from tarokk.engine.phase import IllegalMove, Phase, Refusal, in_steps
from tarokk.engine.phases import (
    announcements,
    annulment,
    auction,
    call,
    discard,
    passing,
    predictions,
    tricks,
    trumps,
)
from tarokk.engine.result import Result
from tarokk.engine.state import State
from tarokk.engine.tally import facts_of
from tarokk.engine.view import Trick, View, history_of, tricks_of, view_of
from tarokk.model.numbers import Number

PHASES = (
    Phase("annul", annulment.begin_after_deal, in_steps(annulment.legal, annulment.play)),
    Phase("passing", passing.begin, passing.moves),
    Phase("auction", auction.begin, in_steps(auction.legal, auction.play)),
    Phase("trumps", trumps.begin, in_steps(trumps.legal, trumps.play)),
    Phase("call", call.begin, in_steps(call.legal, call.play)),
    Phase("discard", discard.begin, in_steps(discard.legal, discard.play)),
    Phase("annul", annulment.begin_after_discard, in_steps(annulment.legal, annulment.play)),
    Phase("bids", predictions.begin, in_steps(predictions.legal, predictions.play)),
    Phase("announcements", announcements.begin, in_steps(announcements.legal, announcements.play)),
    Phase("tricks", tricks.begin, tricks.moves),
)
_STAGES = tuple(enumerate(PHASES))
_FROM_HAND = {"tricks": "", "passing": "give ", "discard": "discard "}


class Deal:
    """A deal in progress. Only `play` changes it; `finished` is for reading."""

    __slots__ = ("_legal", "_send", "_stage", "_state", "finished")

    def __init__(self, state: State) -> None:
        self._state, self._stage, self.finished = state, -1, False
        self._legal = self._next_phase()

    @property
    def to_move(self) -> int | None:
        return None if self.finished else self._state.turn

    def legal_moves(self) -> tuple[str, ...]:
        """Never empty until the deal is finished. Cards come in the order of the deck."""
        return self._legal

    def play(self, move: str) -> None:
        """Makes the move, or raises IllegalMove and changes nothing."""
        if move not in self._legal:
            raise IllegalMove(str(move), *self._refusal(str(move)))
        self._legal = self._send(move) or self._next_phase()

    def hand(self, seat: int) -> tuple[str, ...]:
        return self._state.game.plays[self._state.hands[self._seat(seat)]]

    def view(self, seat: int) -> View:
        """Only what that player may know."""
        return view_of(self._state, self._seat(seat), self.phase, self.to_move)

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
            zeros = (0,) * state.game.seats
            return Result(zeros, zeros, state.ending, (), None, state.carried)
        return state.game.scorer.score(facts_of(state))

    @property
    def phase(self) -> str:
        return "finished" if self.finished else PHASES[self._stage].name

    @property
    def dealer(self) -> int:
        return self._state.dealer

    @property
    def number(self) -> int:
        return self._state.number

    @property
    def dealt(self) -> tuple[tuple[str, ...], ...]:
        """Each seat's hand as it was dealt."""
        return tuple(self._state.game.plays[hand] for hand in self._state.dealt)

    @property
    def stock(self) -> tuple[str, ...]:
        """The stock as it was dealt, from the top."""
        return tuple(self._state.game.plays[bit][0] for bit in self._state.stock)

    @property
    def history(self) -> tuple[tuple[int, str], ...]:
        """Every move so far, as (seat, move), with nothing hidden."""
        return history_of(self._state)

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return tricks_of(self._state)

    def _seat(self, seat: int) -> int:
        if seat not in range(self._state.game.seats):
            raise ValueError(f"there is no seat {seat!r}")
        return seat

    def _next_phase(self) -> tuple[str, ...]:
        state = self._state
        for stage, phase in _STAGES[self._stage + 1 :]:
            if phase.name in state.game.phases and not state.ending and phase.begin(state):
                self._stage = stage
                return self._take_up()
        self.finished = True
        return ()

    def _take_up(self) -> tuple[str, ...]:
        moves = PHASES[self._stage].moves(self._state, None)
        self._send = moves.send
        return next(moves)

    def _refusal(self, move: str) -> Refusal:
        if self.finished:
            return Refusal("finished", "")
        why: dict[str, Refusal] = {}
        next(PHASES[self._stage].moves(self._state, why))
        if move in why:
            return why[move]
        verb = _FROM_HAND.get(self.phase)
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
    size = game.setup.deal.hand_in(number)
    if hands is None and stock is None:
        masks, left = game.dealer.deal(
            randbits(128) if seed is None else seed, size, game.seatings[dealer].order, game.seats
        )
    elif hands is None or seed is not None:
        raise ValueError("give either a seed, or the hands and the stock")
    else:
        masks, left = _given_cards(game, hands, stock, dealer, size)
    return Deal(opening_state(game, masks, left, dealer, number, carried or {}))


def opening_state(
    game: Game,
    hands: list[int],
    stock: list[int],
    dealer: int,
    number: int,
    carried: Mapping[tuple[str, int], Number],
) -> State:
    setup, seating = game.setup, game.seatings[dealer]
    suit = "trump" if setup.trumps == "numbered" else setup.trumps
    if setup.trumps == "turned_up" and stock:
        suit = setup.pack.cards[stock[0].bit_length() - 1].suit
    return State(
        game,
        seating,
        game.trumps(suit),
        dealer,
        number,
        carried,
        tuple(hands),
        tuple(stock),
        hands,
        seating.sides,
    )


def _given_cards(
    game: Game, hands: Sequence[Sequence[str]], stock: Sequence[str] | None, dealer: int, size: int
) -> tuple[list[int], list[int]]:
    """With no stock given, it is the cards that are in no hand, in the order of the deck."""
    playing = game.seatings[dealer].order
    sizes = [size if seat in playing else 0 for seat in range(game.seats)]
    if [len(hand) for hand in hands] != sizes:
        raise ValueError(f"the hands must have {sizes} cards")
    held = [code for hand in hands for code in hand]
    if stock is None:
        stock = sorted(game.bits.keys() - held, key=game.index.__getitem__)
    codes = [*held, *stock]
    if len(codes) != len(game.bits) or game.bits.keys() != set(codes):
        wrong = [
            code for code in dict.fromkeys([*codes, *game.bits]) if codes.count(code) != (code in game.bits)
        ]
        raise ValueError(f"each card in play must be dealt exactly once, and no other; check {wrong}")
    return [sum(game.bits[code] for code in hand) for hand in hands], [game.bits[code] for code in stock]
