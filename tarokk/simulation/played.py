"""Deals and matches as a bot played them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from tarokk.bots import Bot, turns
from tarokk.engine.deal import Deal
from tarokk.engine.match import Match
from tarokk.loading.games import LoadedGame, LoadedStandings
from tarokk.model.numbers import Number
from tarokk.model.plan import Plan
from tarokk.model.scoring import PLAYED
from tarokk.simulation.verdict import is_made

# This seat deals a single deal and opens a match, so a seat's number is its place after that dealer.
DEALER = 0
# Some matches never end, as when wild bidding keeps every total falling.
_DEALS_BEFORE_GIVING_UP = 200
_TRIES_FOR_EACH_DEAL = 5


class PlayedDeal:
    """The `options` are the numbers of legal moves at each turn, before and during the tricks.

    `scores` are of those who held cards. `winners` have the best of them; in a void deal there are none.
    """

    def __init__(
        self, game: LoadedGame, deal: Deal, early_options: list[int], card_options: list[int]
    ) -> None:
        self.game, self.deal, self.early_options, self.card_options = game, deal, early_options, card_options
        self.result = result = deal.result()
        self.points = result.scores
        self.scores = scores = {seat: float(result.scores[seat]) for seat in game.seatings[deal.dealer].order}
        best = (max if game.plan.match.highest_wins else min)(scores.values())
        self.winners = () if result.void else tuple(sorted([seat for seat in scores if scores[seat] == best]))

    @cached_property
    def is_made(self) -> bool | None:
        return is_made(self.game, self.result)

    def seats_at(self, places: tuple[int, ...]) -> tuple[int, ...]:
        """From places after the dealer."""
        return tuple([(self.deal.dealer + place) % self.game.seats for place in places])

    def lead(self, seats: tuple[int, ...]) -> float:
        """How much better these seats did than the others, on average."""
        own = [self.scores[seat] for seat in seats]
        others = [score for seat, score in self.scores.items() if seat not in seats]
        lead = sum(own) / len(own) - sum(others) / max(len(others), 1)
        return lead if self.game.plan.match.highest_wins else -lead


@dataclass
class PlayedMatch:
    """`leaders` has the seats in the lead after each scored deal. `winners` is empty if it was given up."""

    deals: list[PlayedDeal]
    leaders: list[tuple[int, ...]]
    points: tuple[Number, ...]
    winners: tuple[int, ...]
    finished: bool

    @property
    def length(self) -> int:
        return len(self.leaders)


def number_alone(plan: Plan, count: int) -> int:
    """The place in a match that a single deal takes, when it is the one of that count from 1.

    Rules that read which contracts have been played are met as in a first deal, when none has.
    """
    if any(id.startswith(PLAYED) for id in plan.match.history):
        return 1
    return (count - 1) % plan.match.deals + 1 if plan.match.deals and len(plan.dealing.hand) == 1 else count


def play_deal(game: LoadedGame, deal: Deal, bot: Bot, stopped: Callable[[], bool]) -> PlayedDeal | None:
    """None if it was stopped."""
    early: list[int] = []
    cards: list[int] = []
    bits = game.bits
    for legal, move in turns(deal, [bot] * game.seats):
        if stopped():
            return None
        if move in bits:
            cards.append(len(legal) if legal[-1] in bits else sum(option in bits for option in legal))
        elif len(legal) > 1 or deal.phase != "annul":
            early.append(len(legal))
    return PlayedDeal(game, deal, early, cards)


def play_match(game: LoadedGame, seed: str, bot: Bot, stopped: Callable[[], bool]) -> PlayedMatch | None:
    """None if it was stopped."""
    match, standings = Match(game, seed, DEALER), LoadedStandings.opening(game.setup, DEALER)
    most_deals = max(_DEALS_BEFORE_GIVING_UP, _TRIES_FOR_EACH_DEAL * (game.plan.match.deals or 0))
    deals: list[PlayedDeal] = []
    leaders = []
    while not match.finished and len(deals) < most_deals:
        played = play_deal(game, match.next_deal(), bot, stopped)
        if played is None:
            return None
        deals.append(played)
        standings = standings.after(played.result)
        if not played.result.void:
            leaders.append(standings.leaders)
    return PlayedMatch(deals, leaders, match.totals, match.winners, match.finished)
