"""One player at the tricks: what they know and want, and what is at stake when a card is due."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import or_

from tarokk.bots.aims import Aims, aims_of
from tarokk.bots.avoiding import Avoiding
from tarokk.bots.outlook import Outlook
from tarokk.bots.prospects import Prospect
from tarokk.bots.style import Later, Manner
from tarokk.bots.watch import Watch
from tarokk.bots.winning import Winning
from tarokk.engine.game import Game
from tarokk.engine.trumps import Trumps
from tarokk.model.expressions import ALWAYS

# Of what a trick would cost a partner who must lose it, the part that a high card can save.
_COVER = 0.2


@lru_cache(maxsize=1024)
def _styles(game: Game, trumps: Trumps, aims: Aims, manner: Manner) -> tuple[Winning, Avoiding]:
    return Winning(game, trumps, aims, manner), Avoiding(game, trumps, aims, manner)


class Player:
    """It holds until something other than a card or an unseen draw happens, or a card shows a side."""

    def __init__(self, outlook: Outlook) -> None:
        game, terms, view = outlook.game, outlook.terms, outlook.view
        self._friends = friends = outlook.friends()
        self._aims = aims = aims_of(terms, outlook.seat)
        side = [other for other in range(game.seats) if friends[other] == 1] if terms.bids else []
        self._pool = side if aims.pooled else []
        self._partners_aims = [(other, aims_of(terms, other)) for other in side if not aims.pooled]
        (held, buried), pack = outlook.located(), game.plan.in_play
        located, self._live = reduce(or_, held), pack & ~buried
        self._allowed = [own | pack & ~located for own in held]
        for other, codes in enumerate(view.open_hands):
            if codes is not None and not game.plan.deck.has_copies:
                self._allowed[other] = outlook.mask(codes)
        self._rounds, self._players = terms.seating.rounds, len(terms.seating.order)
        self._tricks, self._is_drawing = terms.length.tricks, terms.length.tricks > terms.length.hand
        is_defending = terms.declarer is not None and friends[terms.declarer] == 0
        manner = Manner(_must_follow(outlook), sum(friends) > 1, is_defending)
        self._winning, self._avoiding = _styles(game, outlook.trumps, aims, manner)

    def rate(self, watch: Watch, seat: int, hand: int, codes: Sequence[str]) -> list[float]:
        """A rating for each card that the hand of that seat may play; the highest is the one to play."""
        aims, friends, table, sizes = self._aims, self._friends, watch.table, watch.sizes
        out, number = watch.out, watch.tricks
        if number >= self._tricks:
            number = self._tricks - 1
        left = self._tricks - number if self._is_drawing else sizes[seat]
        won = sum([watch.won[one] for one in self._pool]) if self._pool else watch.won[seat]
        trick, usual_card = aims.trick[won if won < number else number], aims.usual_card
        ahead = friends[watch.winner] if watch.winner >= 0 else 0.0
        waiting = self._rounds[seat][1 : self._players - len(table)]
        for other, partner in self._partners_aims:
            need = partner.trick[min(watch.won[other], number)]
            if other == seat or not (other == watch.winner or other in waiting):
                continue
            if need < -abs(trick):
                # The partner must lose this trick, so is played against like an opponent.
                friends = [friend * (one != other) for one, friend in enumerate(friends)]
                trick, ahead = trick - need * (1 if other == watch.winner else _COVER), 0.0
            elif other == watch.winner and trick < 0:
                ahead = -1.0 if need > 0 else 0.0
        if usual_card < 0.0:
            # A few cards carry the penalties, so it matters whether they have gone.
            usual_card = 0.0
            for mask, worth in aims.groups:
                usual_card += (mask & out).bit_count() * worth
            usual_card /= out.bit_count() or 1
        usual = trick + usual_card * self._players + aims.still_numbered[number] / left
        if table:
            alike, their_codes = self._winning.alike[codes[0]]
            if their_codes.issuperset(codes):
                winners = hand & alike & watch.beating
                if not winners or (winners == hand & alike and not waiting):
                    return self._winning.by_rank(codes, usual)
        unseen = out & self._live & ~hand
        later: list[Later] = []
        for other in waiting:
            possible = unseen & self._allowed[other] & ~watch.lacks[other]
            missed = 1.0 - sizes[other] / (possible.bit_count() or 1)
            later.append((possible, missed if missed > 0.0 else 0.0, friends[other]))
        stake = trick + aims.numbered[number]
        for card in table:
            stake += aims.worths[card]
        style = self._winning if usual > 0.0 or (usual == 0.0 and stake > 0.0) else self._avoiding
        return style.rate(watch, hand, codes, unseen, later, (stake, usual, ahead, left))


def _must_follow(outlook: Outlook) -> bool:
    """A duty to follow that has a condition is taken to bind, unless there is still a stock to draw from."""
    conditions, length = outlook.study.following, outlook.terms.length
    if not conditions or ALWAYS in conditions:
        return bool(conditions)
    if length.tricks == length.hand or not outlook.view.stock_size:
        return True
    now = Prospect.of(outlook)
    return any(now.read(when, outlook.seat) for when in conditions)
