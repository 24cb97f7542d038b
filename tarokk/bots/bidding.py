"""Bidding, naming trumps, calling a partner and throwing a deal in."""

from collections.abc import Sequence
from statistics import NormalDist

from tarokk.bots.appraisal import expected_tricks, winning_chances
from tarokk.bots.forecast import expected_payoff, forecast, trick_spread
from tarokk.bots.outlook import Outlook
from tarokk.bots.payoff import Terms, aims_of, payoff_of_tricks
from tarokk.mechanisms.contracts.keys import Contract

# In standard deviations. A player who bid only with the odds in favour would pass most deals out, so one who
# must play alone is bolder; each step up a ladder of contracts, and each rival who has bid, asks for more.
_BOLDNESS_PER_EXTRA_OPPONENT = 0.5
_CAUTION_PER_STEP = 0.25
_CAUTION_PER_RIVAL = 0.2


def terms_of(outlook: Outlook) -> Terms:
    """The terms as they stand. Until the auction ends, as though this player had won it cheaply."""
    view, auction = outlook.view, outlook.game.setup.auction
    if auction and view.declarer is None:
        return _as_declarer(outlook, auction.ladder[0], outlook.trumps.suit)
    bids = view.bids
    if outlook.game.setup.bids and None in bids:
        usual = round(outlook.tricks / outlook.game.active)
        bids = tuple(usual if bid is None else bid for bid in bids)
    return Terms(
        outlook.game,
        outlook.trumps.suit,
        outlook.tricks,
        outlook.sides,
        view.declarer,
        outlook.contract,
        bids,
    )


def _as_declarer(outlook: Outlook, contract: Contract, suit: str) -> Terms:
    game, seat = outlook.game.in_contract(contract.id), outlook.seat
    sides = outlook.sides_under(seat, game)
    return Terms(game, suit, outlook.tricks, sides, seat, contract, outlook.view.bids)


def wants_tricks(terms: Terms, seat: int) -> bool:
    aims = aims_of(terms, seat)
    return (
        aims.trick[0] + aims.point * float(terms.trumps.points(terms.game.setup.in_play)) / terms.tricks >= 0
    )


def rate_calls(outlook: Outlook, legal: Sequence[str]) -> list[float]:
    """For an auction. Passing is worth nothing, and a jump is not made where the player can bid again."""
    auction, seat = outlook.game.setup.auction, outlook.seat
    assert auction
    levels = {f"bid {contract.id}": level for level, contract in enumerate(auction.ladder)}
    bids = [(bidder, levels[move]) for bidder, move in outlook.view.history if move in levels]
    levels["hold"] = bids[-1][1] if bids else 0
    rivals = len({bidder for bidder, _ in bids} - {seat})
    suit = _best_suit(outlook) if outlook.game.setup.trumps == "named" else outlook.trumps.suit
    ratings = []
    for move in legal:
        if move == "pass":
            ratings.append(0.0)
            continue
        level = levels[move]
        terms = _as_declarer(outlook, auction.ladder[level], suit)
        expected = forecast(terms, seat, outlook.hand, before_drawing=True)
        caution = _CAUTION_PER_RIVAL * rivals + (0 if auction.tricks else _CAUTION_PER_STEP * level)
        if len(terms.sides[terms.side_of(seat)]) == 1 and not auction.all_pass:
            caution -= _BOLDNESS_PER_EXTRA_OPPONENT * (outlook.game.active - 2)
        ratings.append(expected_payoff(terms, seat, expected, caution))
        if auction.rounds != "one" and ratings[-1] > 0:
            break
    return ratings + [min(ratings) - 1] * (len(legal) - len(ratings))


def _best_suit(outlook: Outlook) -> str:
    game = outlook.game
    return max(
        game.setup.trump_suits,
        key=lambda suit: sum(winning_chances(game, game.trumps(suit), outlook.hand, outlook.tricks).values()),
    )


def rate_trumps(outlook: Outlook, legal: Sequence[str]) -> list[float]:
    sign = 1 if wants_tricks(terms_of(outlook), outlook.seat) else -1
    suits = (outlook.trumps_called(move.removeprefix("trump ")) for move in legal)
    return [
        sign * sum(winning_chances(outlook.game, trumps, outlook.hand, outlook.tricks).values())
        for trumps in suits
    ]


def rate_predictions(outlook: Outlook, legal: Sequence[str]) -> list[float]:
    seat, terms = outlook.seat, terms_of(outlook)
    mean = expected_tricks(outlook.game, outlook.trumps, outlook.hand, outlook.tricks)
    spread = NormalDist(mean, trick_spread(outlook.tricks))
    edges = [0.0, *(spread.cdf(tricks + 0.5) for tricks in range(outlook.tricks)), 1.0]
    chances = {tricks: edges[tricks + 1] - edges[tricks] for tricks in range(outlook.tricks + 1)}
    bids = [int(move.removeprefix("bid ")) for move in legal]
    near = sorted(bids, key=lambda bid: abs(bid - mean))[:4]
    ratings = {}
    for bid in near:
        supposed = terms._replace(bids=(*terms.bids[:seat], bid, *terms.bids[seat + 1 :]))
        ratings[bid] = sum(
            chance * payoff_of_tricks(supposed, seat, tricks)
            for tricks, chance in chances.items()
            if chance > 0.02
        )
    return [ratings.get(bid, min(ratings.values()) - abs(bid - mean)) for bid in bids]


def rate_partner_card(outlook: Outlook, code: str) -> float:
    """A high card that someone else holds, best in a suit where the caller has points to bring home."""
    card, trumps = outlook.game.index[code], outlook.trumps
    if (outlook.hand | outlook.buried) >> card & 1:
        return -1000.0
    suit = trumps.suit_of[card]
    return float(trumps.points(outlook.hand & suit)) / 100 - (trumps.beaten_by[card] & suit).bit_count()


def rate_annulment(outlook: Outlook, legal: Sequence[str]) -> list[float]:
    terms = terms_of(outlook)
    tricks = expected_tricks(outlook.game, outlook.trumps, outlook.hand, outlook.tricks)
    is_poor = (tricks < outlook.tricks / outlook.game.active) == wants_tricks(terms, outlook.seat)
    return [float((move == "annul") == is_poor) for move in legal]
