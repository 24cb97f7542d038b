"""Which cards to put away or to pass on."""

from collections.abc import Sequence

from tarokk.bots.appraisal import winning_chances
from tarokk.bots.bidding import terms_of, wants_tricks
from tarokk.bots.outlook import Outlook
from tarokk.bots.payoff import aims_of, card_worths, points_in_play


def rate_partings(outlook: Outlook, legal: Sequence[str]) -> list[float]:
    game, trumps, hand, seat = outlook.game, outlook.trumps, outlook.hand, outlook.seat
    terms = terms_of(outlook)
    aims, worths = aims_of(terms, seat), card_worths(game, trumps.suit)
    usual_trick = aims.trick[0] + aims.point * points_in_play(terms) / terms.tricks
    chances = winning_chances(game, trumps, hand, outlook.tricks)
    wanted, banked = wants_tricks(terms, seat), _is_banked(outlook)
    ratings = []
    for move in legal:
        card = game.index[move.partition(" ")[2]]
        suit, worth = trumps.suit_of[card], aims.point * worths[card]
        length = (hand & suit).bit_count()
        if not suit:
            rating = -abs(usual_trick) - abs(worth)
        elif wanted:
            power = chances[card] + (suit == trumps.cards)
            shortening = 0.9 / length if hand & trumps.cards and suit != trumps.cards else 0.0
            rating = usual_trick * (shortening - power) + worth * (banked - 0.35 - 0.65 * chances[card])
        else:
            below = suit & ~hand & ~trumps.beaten_by[card]
            power = (below.bit_count() / max((suit & ~hand).bit_count(), 1)) ** 2
            prey = max((worths[other.index] for other in game.setup.pack.among(below)), default=0.0)
            exposure = min(1.0, 3 / length)
            rating = -exposure * (power * (usual_trick + 0.4 * aims.point * prey) + worth * 0.4)
            rating += worth * banked - usual_trick * 0.3 / length
        ratings.append(rating)
    return ratings


def _is_banked(outlook: Outlook) -> bool:
    """Whether the points put away count for this player."""
    discard, view = outlook.game.setup.discard, outlook.view
    if view.phase != "discard":
        return False
    return discard.counts_for in ("own_side", "declarer" if view.declarer == view.seat else "opponents")
