"""A deal or a match among people and bots. It knows no screen, so a terminal and a browser can share it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from secrets import randbelow

from tarokk.bots import Bot, make_bot
from tarokk.engine.deal import Deal
from tarokk.loading.variant import Variant
from tarokk.table.lineup import Lineup
from tarokk.table.players import Misspoken
from tarokk.table.series import Series
from tarokk.table.typed_moves import MoveReader, TypedMove
from tarokk.text.message import msg

_SEEDS = 10**9


class Session:
    """`bots` gives the kind of bot in each seat that has one; the other seats are people's.

    While `deal` is unfinished, call `bot_move` or `play` according to `bot_to_move`. Then call `next_deal`,
    unless the session is `finished`.
    """

    def __init__(self, series: Series, bots: Mapping[int, str]) -> None:
        self.series, self.bots = series, dict(bots)
        self._made: dict[str, Bot] = {}
        series.seed = series.seed or str(randbelow(_SEEDS))
        if not series.deals:
            series.deal_next()

    @classmethod
    def start(
        cls,
        variant: Variant,
        players: int | None,
        bots: Mapping[int, str],
        *,
        names: Sequence[str] = (),
        seed: int | str | None = None,
        is_match: bool = False,
        dealer: int | None = None,
    ) -> "Session":
        """The first seat deals, unless that would leave a person sitting out where a bot could."""
        setup = variant.table(players).setup
        if dealer is None:
            dealer = max(bots, default=0) if setup.deal.dealer_sits_out and 0 not in bots else 0
        lineup = Lineup(variant, setup.seats, tuple(names))
        return cls(Series(lineup, "" if seed is None else str(seed), is_match=is_match, dealer=dealer), bots)

    @property
    def deal(self) -> Deal:
        return self.series.deals[-1]

    @property
    def finished(self) -> bool:
        return self.series.finished

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.series.lineup.seats) if seat not in self.bots)

    @property
    def bot_to_move(self) -> bool:
        return self.deal.to_move in self.bots

    def next_deal(self) -> None:
        if self.finished or not self.deal.finished:
            raise ValueError("no deal is due")
        self.series.deal_next()

    def bot_move(self) -> str:
        """Makes one move for the bot whose turn it is."""
        assert self.deal.to_move is not None
        move = self._choice(self.bots[self.deal.to_move])
        self.deal.play(move)
        return move

    def hint(self) -> str:
        """What a bot would do in the place of the player to move, seeing only what they see."""
        return self._choice("search" if "search" in self.bots.values() else "heuristic")

    def _choice(self, kind: str) -> str:
        seat, legal, lineup = self.deal.to_move, self.deal.legal_moves(), self.series.lineup
        assert seat is not None
        if len(legal) == 1:
            return legal[0]
        if kind not in self._made:
            self._made[kind] = make_bot(kind, lineup.variant, lineup.seats, self.series.seed)
        return self._made[kind].choose(self.deal.view(seat), legal)

    def play(self, typed: str, menu: Mapping[str, str] | None = None) -> tuple[str, ...]:
        """Makes the move or moves typed, all or none. `menu` gives the moves that numbers stand for.

        Raises Misspoken for words that are not this player's moves, and IllegalMove for a refused one.
        """
        trial, seat, phase = self.deal.copy(), self.deal.to_move, self.deal.phase
        moves: list[str] = []
        for said in self._reader.moves(typed):
            if moves and (trial.to_move != seat or trial.phase != phase or trial.tricks != self.deal.tricks):
                raise Misspoken(msg("table.too_many_moves", n=len(moves)))
            moves.append(self._move(said, trial, menu))
            trial.play(moves[-1])
        if not moves:
            raise Misspoken(msg("table.no_move"))
        self.series.deals[-1] = trial
        return tuple(moves)

    def _move(self, said: TypedMove, deal: Deal, menu: Mapping[str, str] | None) -> str:
        if said.kind != "number" or said.verb or menu is None:
            return said.move_in(deal)
        if said.what in menu:
            return menu[said.what]
        if any(move.removeprefix("bid ").isdigit() for move in deal.legal_moves()):
            return replace(said, verb="bid").move_in(deal)
        raise Misspoken(msg("table.no_such_number", n=said.what))

    def undo(self) -> tuple[int, str] | None:
        """Takes back the last move that a person made, and all that followed. Gives it as (seat, move)."""
        for count, deal in reversed(list(enumerate(self.series.deals, 1))):
            for at, (seat, move) in reversed(list(enumerate(deal.history))):
                if seat not in self.bots:
                    self.series.rewind(count, at)
                    return seat, move
        return None

    @cached_property
    def _reader(self) -> MoveReader:
        return MoveReader(self.series.lineup.variant, self.series.lineup.seats)
