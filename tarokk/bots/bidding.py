"""Bidding in an auction, and bidding tricks."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from statistics import NormalDist

from tarokk.bots.appraisal import appraiser_of
from tarokk.bots.outlook import Outlook
from tarokk.bots.payoff import outcome_of, payoff, wants_tricks
from tarokk.bots.prospects import Prospect
from tarokk.bots.terms import Terms
from tarokk.model.speech import GAME

# In standard deviations. A player who bid only with the odds in favour would pass most deals out, so the
# first to bid is bolder; each step up a ladder of named contracts, and each rival who has bid, asks for more.
_BOLDNESS, _BOLDNESS_PER_EXTRA_OPPONENT = 0.25, 0.3
# Those who passed have left the good cards to the rest, and a rival who is outbid scores nothing.
_BOLDNESS_PER_PASS, _BOLDNESS_IN_OUTBIDDING = 0.2, 0.15
# Where each plays for themselves, nobody can count on defeating the declarer.
_BOLDNESS_AMONG_RIVALS = 0.9
_CAUTION_PER_STEP, _MOST_STEPS = 0.25, 3
_CAUTION_PER_RIVAL = 0.05
_CAUTION_OVER_PARTNER = 0.3
_CAUTION_IN_DOUBLING = 1.3
# Against an average hand: a bidder's, one in the suit that it bid, and one that only passed.
_BIDDER, _IN_OWN_SUIT, _PASSER = 1.25, 1.6, 0.85
_TRICK_SPREAD = 0.33
NEVER = -1e12


def boldness(prospect: Prospect) -> float:
    """For taking on a deal that nobody else has."""
    terms = prospect.terms
    own = len(terms.sides[terms.side_of(prospect.seat)])
    return _BOLDNESS + _BOLDNESS_PER_EXTRA_OPPONENT * max(terms.game.active - 2 * own, 0)


def _bids(outlook: Outlook) -> list[tuple[int, int]]:
    """Each bid and hold so far, as (seat, level)."""
    levels, bids = outlook.study.levels, list[tuple[int, int]]()
    for event in outlook.view.events:
        if event.seat is not None and event.move in levels:
            bids.append((event.seat, levels[event.move]))
        elif event.seat is not None and event.move == "hold":
            bids.append((event.seat, bids[-1][1]))
    return bids


def strengths_of(outlook: Outlook, suit: str) -> dict[int, float]:
    """What the auction says of each hand, with that suit as trumps."""
    bidding, levels, strengths = outlook.study.bidding, outlook.study.levels, dict[int, float]()
    for event in outlook.view.events if bidding else ():
        if event.kind == "declarer":
            break
        if event.seat is not None and event.move == "pass":
            strengths.setdefault(event.seat, _PASSER)
        elif event.seat is not None and bidding and event.move in levels:
            is_own = bidding.ladder[levels[event.move]].suit == suit
            strengths[event.seat] = max(strengths.get(event.seat, 0), _IN_OWN_SUIT if is_own else _BIDDER)
    return strengths


@lru_cache(maxsize=1024)
def _awarded(terms: Terms, declarer: int, contract: str) -> Terms:
    return terms.with_declarer(declarer).with_contract(contract)


class Bidder:
    def __init__(self, outlook: Outlook) -> None:
        assert outlook.study.bidding
        self._outlook, self._rules, self._bids = outlook, outlook.study.bidding, _bids(outlook)
        self._now, self._strengths = Prospect.of(outlook), dict[str, dict[int, float]]()
        own = outlook.terms.sides[outlook.terms.side_of(outlook.seat)]
        self._is_partners = bool(self._bids) and self._bids[-1][0] in set(own) - {outlook.seat}

    def rate(self, legal: Sequence[str]) -> list[float]:
        """Where the player will get to raise the bid, the lowest one that pays is enough."""
        rules, levels, ratings = self._rules, self._outlook.study.levels, dict.fromkeys(legal, NEVER)
        may_pass = "pass" in ratings
        staying = self._staying() if may_pass else NEVER
        # Each suit's bids, and those of bare numbers, are tried from below until they stop paying.
        best: dict[str, float] = {}
        closed, named = set(), 0
        for move in legal:
            if move == "pass":
                ratings[move] = staying
            elif move == f"contra {GAME}":
                ratings[move] = staying + gain if (gain := self._doubling()) > 0 else NEVER
            else:
                level = self._bids[-1][1] if move == "hold" else levels[move]
                contract = rules.ladder[level]
                strain = contract.suit if contract.setting == rules.setting else contract.id
                if strain in closed:
                    continue
                worth = ratings[move] = self._bidding(level, min(named, _MOST_STEPS), may_pass=may_pass)
                named += strain == contract.id
                if worth <= best.get(strain, NEVER) or (worth < 0 and strain in best):
                    closed.add(strain)
                best[strain] = worth
                if may_pass and worth > staying and (rules.winner_names or rules.jumps):
                    break
        return list(ratings.values())

    def _supposing(self, declarer: int, level: int) -> Prospect:
        terms, seat, holding = self._now
        return Prospect(_awarded(terms, declarer, self._rules.ladder[level].id), seat, holding)

    def _worth(self, prospect: Prospect, caution: float) -> float:
        suit = prospect.terms.suit
        if suit not in self._strengths:
            self._strengths[suit] = strengths_of(self._outlook, suit)
        return prospect.best_worth(self._rules.setting, self._strengths[suit], caution)

    def _staying(self) -> float:
        return max(self._worth(self._supposing(*self._bids[-1]), 0.0), 0.0) if self._is_partners else 0.0

    def _bidding(self, level: int, passed_over: int, *, may_pass: bool) -> float:
        """`passed_over` is how many lower named contracts the player could bid instead."""
        rules, prospect = self._rules, self._supposing(self._outlook.seat, level)
        caution = _CAUTION_OVER_PARTNER * self._is_partners + _CAUTION_PER_STEP * passed_over
        if rules.ladder[level].setting != rules.setting:
            caution += _CAUTION_PER_RIVAL * len([seat for seat, _ in self._bids if seat != prospect.seat])
        elif self._bids and not self._is_partners:
            is_alone = len(prospect.terms.sides) > 2
            caution -= _BOLDNESS_AMONG_RIVALS if is_alone else _BOLDNESS_IN_OUTBIDDING
        if may_pass and not self._bids:
            passes = sum(event.move == "pass" for event in self._outlook.view.events)
            caution -= _BOLDNESS_PER_PASS * passes + (0.0 if rules.forced else boldness(prospect))
        return self._worth(prospect, caution)

    def _doubling(self) -> float:
        """Only a first double, and never of a misère: nothing in one hand says that it will fail."""
        owner, level = self._bids[-1]
        standing = self._supposing(owner, level)
        terms, seat = standing.terms, standing.seat
        if terms.side_of(owner) == terms.side_of(seat) or not wants_tricks(terms, seat):
            return 0.0
        doubled = standing._replace(terms=terms.with_stake(GAME, terms.side_of(owner), 1))
        return self._worth(doubled, _CAUTION_IN_DOUBLING) - self._worth(standing, _CAUTION_IN_DOUBLING)


def rate_predictions(outlook: Outlook, legal: Sequence[str]) -> list[float]:
    seat, terms, (size, tricks) = outlook.seat, outlook.terms, outlook.terms.length
    mean = min(appraiser_of(outlook.game, outlook.trumps, size).tricks(outlook.hand), size) * tricks / size
    spread = NormalDist(mean, _TRICK_SPREAD * sqrt(tricks))
    edges = [0.0, *(spread.cdf(won + 0.5) for won in range(tricks)), 1.0]
    chances = {won: chance for won in range(tricks + 1) if (chance := edges[won + 1] - edges[won]) > 0.02}
    side, usual = terms.sides[terms.side_of(seat)], round(tricks / outlook.game.active)
    others = [usual if bid is None or one not in side else bid for one, bid in enumerate(outlook.view.bids)]
    helped = sum(others[one] for one in side if one != seat)
    even = outcome_of(terms, 0, 1 / len(terms.sides))
    bids, ratings = [int(move.removeprefix("bid ")) for move in legal], {}
    for bid in sorted(bids, key=lambda bid: abs(bid - mean))[:4]:
        supposed = terms._replace(bids=(*others[:seat], bid, *others[seat + 1 :]))
        ratings[bid] = sum(
            chance * payoff(supposed, seat, even._replace(tricks=min(won + helped, tricks), own=won))
            for won, chance in chances.items()
        )
    return [ratings.get(bid, min(ratings.values()) - abs(bid - mean)) for bid in bids]
