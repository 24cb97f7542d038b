"""Playing imagined deals to their end, each seat by the heuristic and from its own cards."""

from collections.abc import Iterable

from tarokk.bots.following import Follower
from tarokk.bots.payoff import lead_of
from tarokk.engine.deal import Deal
from tarokk.engine.game import Game

# Work is counted in moves. Taking a view and reading it costs about this many.
VIEW_WORK = 15
_LONGEST_DEAL = 2000


class Rollouts:
    """For deals that all have one history. `work` is what they have cost so far.

    A deal's value is the player's lead, and `per_point` more for each of their side's card points.
    """

    def __init__(self, game: Game, per_point: float) -> None:
        self._game, self._per_point, self.work = game, per_point, 0
        self._seated: Follower | None = None

    def values(self, deal: Deal, moves: Iterable[str], seat: int) -> list[float]:
        # Unless the cards decide the sides, the players of the first deal do for all the rest.
        if self._seated is None or self._seated.has_secret_sides:
            self._seated = Follower(self._game, deal)
            self._seated.prepare()
            self.work += self._seated.views * VIEW_WORK
        return [self._value(self._seated.fork(deal.copy()), move, seat) for move in moves]

    def _value(self, follower: Follower, first: str, seat: int) -> float:
        deal, choose, play, moves = follower.deal, follower.choose, follower.play, 0
        play(first)
        while (mover := deal.to_move) is not None and moves < _LONGEST_DEAL:
            legal = deal.legal_moves()
            play(legal[0] if len(legal) == 1 else choose(mover, legal))
            moves += 1
        self.work += moves + (follower.views + 1) * VIEW_WORK
        if not deal.finished:
            return 0.0
        result = deal.result()
        contract = result.facts.contract if result.facts else None
        lead = lead_of(self._game.in_contract(contract.id if contract else ""), result, seat)
        return lead + self._per_point * float(result.card_points[seat])
