"""One player at the tricks: what they know and want, and what is at stake when a card is due."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from tarokk.bots.aims import aims_of
from tarokk.bots.card_play import Avoiding, Later, Manner, Stakes, Winning
from tarokk.bots.outlook import Outlook
from tarokk.bots.prospects import Prospect
from tarokk.bots.watch import Watch
from tarokk.model.expressions import ALWAYS


class Player:
    """It holds until something other than a card or an unseen draw happens, or a card shows a side."""

    def __init__(self, outlook: Outlook) -> None:
        game, terms, view = outlook.game, outlook.terms, outlook.view
        self._friends = friends = outlook.friends()
        self._aims = aims = aims_of(terms, outlook.seat)
        self._partners_aims = {
            other: aims_of(terms, other) for other in range(game.seats) if terms.bids and friends[other] == 1
        }
        held, buried = outlook.located()
        located, self._live = reduce(or_, held), ~buried
        self._allowed = [own | ~located for own in held]
        for other, codes in enumerate(view.open_hands):
            if codes is not None and not game.plan.deck.has_copies:
                self._allowed[other] = outlook.mask(codes)
        self._rounds, self._players = terms.seating.rounds, len(terms.seating.order)
        self._tricks, self._is_drawing = terms.length.tricks, terms.length.tricks > terms.length.hand
        is_defending = terms.declarer is not None and friends[terms.declarer] == 0
        style = game, outlook.trumps, aims, Manner(_must_follow(outlook), sum(friends) > 1, is_defending)
        self._winning, self._avoiding = Winning(*style), Avoiding(*style)

    def rate(self, watch: Watch, seat: int, hand: int, codes: Sequence[str]) -> list[float]:
        """A rating for each card that the hand of that seat may play; the highest is the one to play."""
        aims, friends, table, sizes = self._aims, self._friends, watch.table, watch.sizes
        unseen = watch.out & ~hand & self._live
        number = watch.tricks if watch.tricks < self._tricks else self._tricks - 1
        left = self._tricks - number if self._is_drawing else sizes[seat]
        trick, usual_card = aims.trick[won if (won := watch.won[seat]) < number else number], aims.usual_card
        if usual_card < 0:
            # A few cards carry the penalties, so it matters whether they have gone.
            usual_card = 0.0
            for mask, worth in aims.groups:
                usual_card += (mask & watch.out).bit_count() * worth
            usual_card /= watch.out.bit_count() or 1
        usual = trick + usual_card * self._players + aims.still_numbered[number] / left
        later: list[Later] = []
        for other in self._rounds[seat][1 : self._players - len(table)]:
            possible = unseen & self._allowed[other] & ~watch.lacks[other]
            missed = 1 - sizes[other] / (possible.bit_count() or 1)
            later.append((possible, missed if missed > 0 else 0.0, friends[other]))
        stake = trick + aims.numbered[number]
        for card in table:
            stake += aims.worths[card]
        ahead = friends[watch.winner] if watch.winner >= 0 else 0.0
        is_wanted = usual > 0 or (usual == 0 and stake > 0)
        if ahead and not aims.groups and (partner := self._partners_aims.get(watch.winner)):
            if (partner.trick[min(watch.won[watch.winner], number)] < 0) != (trick < 0):
                # Partners with opposite needs: the trick should go to the one who wants it.
                ahead = -ahead
            if not is_wanted:
                ahead = min(ahead, 0.0)
        stakes: Stakes = (stake, usual, ahead, left)
        return (self._winning if is_wanted else self._avoiding).rate(
            watch, hand, codes, unseen, later, stakes
        )


def _must_follow(outlook: Outlook) -> bool:
    """A duty to follow that has a condition is taken to bind, unless there is still a stock to draw from."""
    conditions, length = outlook.study.following, outlook.terms.length
    if not conditions or ALWAYS in conditions:
        return bool(conditions)
    if length.tricks == length.hand or not outlook.view.stock_size:
        return True
    now = Prospect.of(outlook)
    return any(now.read(when, outlook.seat) for when in conditions)
