"""Which of two bots is the stronger."""

from tarokk.bots import Bot, play_out
from tarokk.engine.deal import new_deal
from tarokk.loading.games import LoadedGame
from tarokk.simulation.estimates import Estimate, Sums
from tarokk.simulation.played import number_alone


def duel(game: LoadedGame, challenger: Bot, holder: Bot, *, deals: int, seed: int | str) -> Estimate:
    """By how much the challenger does better in a seat than the holder in that seat with the same cards.

    Each deal is played twice: the bots take alternate seats, or a team each, and then change places.
    """
    sums = Sums(1)
    sign = 1 if game.plan.match.highest_wins else -1
    for count in range(deals):
        deal = new_deal(
            game, f"{seed}/{count}", dealer=count % game.seats, number=number_alone(game.plan, count + 1)
        )
        seating = game.seatings[deal.dealer]
        first = {seat for side in seating.sides[::2] for seat in side}
        lead = 0.0
        for swapped in (False, True):
            challenging = [(seat in first) != swapped for seat in range(game.seats)]
            bots = [challenger if challenges else holder for challenges in challenging]
            scores = play_out(deal.copy(), bots).result().scores
            lead += float(sum(scores[seat] if challenging[seat] else -scores[seat] for seat in seating.order))
        sums.add([(sign * lead, game.active)])
    estimate = sums.estimate("mean")
    if estimate is None:
        raise ValueError("deals must be 1 or more")
    return estimate
