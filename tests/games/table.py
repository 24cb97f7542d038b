"""Sets up and plays purpose-built deals. The last seat deals, so seat 0 speaks first."""

from collections import Counter
from functools import cache
from itertools import chain, cycle
from math import inf
from pathlib import Path
from random import Random

import pytest

from tarokk import IllegalMove, Rules
from tarokk.engine.positions import judge_hand, winning_card
from tarokk.loading.games import game_of
from tarokk.loading.variant import load_variant

EXAMPLES = Path(__file__).parents[2] / "examples"


@cache
def variant(name, changes=""):
    """A shipped game or an example by its name, with any changes as the lines of a house-rule file."""
    if changes:
        return load_variant("house.yaml", text=f"extends: {name}\n{changes}\n")
    example = EXAMPLES / f"{name}.yaml"
    return load_variant(example if example.exists() else name)


@cache
def rules(name, players=None, changes=""):
    return Rules(variant(name, changes), players)


def cards(text):
    """`T3..T5 2S..4S KH` written out."""
    codes = []
    for word in text.split():
        first, _, last = word.partition("..")
        if not last:
            codes.append(word)
            continue
        pattern = "T{}" if first[0] == "T" else "{}" + first[-1]
        start, end = int(first.strip("TSCHD")), int(last.strip("TSCHD"))
        step = 1 if start <= end else -1
        codes += [pattern.format(number) for number in range(start, end + step, step)]
    return codes


class Table:
    """A deal from hands given in part. The other cards go round in deck order, to where `*` stands or last.

    In `play_out`, each player plays the first card of their hand, as written, that the rules allow.
    """

    def __init__(self, name, *hands, stock="", players=None, changes="", number=1, carried=None, dealer=None):
        game = rules(name, players, changes)
        dealer = game.players - 1 if dealer is None else dealer
        sample = game.new_deal(seed=0, dealer=dealer, number=number)
        sizes = [*map(len, sample.dealt), len(sample.stock)]
        written = [cards(text) for text in (*hands, *[""] * (game.players - len(hands)), stock)]
        room = [size - len(pile) + pile.count("*") for size, pile in zip(sizes, written, strict=True)]
        assert min(room) >= 0, room
        fills, places = [[] for _ in written], cycle(range(len(written)))
        pack = Counter(sorted(chain(*sample.dealt, sample.stock), key=game.cards.index))
        left = pack - Counter(code for pile in written for code in pile)
        assert sum(room) == left.total()
        for code in left.elements():
            fills[next(place for place in places if len(fills[place]) < room[place])].append(code)
        for pile, fill in zip(written, fills, strict=True):
            at = pile.index("*") if "*" in pile else len(pile)
            pile[at : at + 1] = fill
        *self.hands, self.stock = written
        self.deal = game.new_deal(
            hands=self.hands, stock=self.stock, dealer=dealer, number=number, carried=carried
        )

    @property
    def legal(self):
        return set(self.deal.legal_moves())

    def play(self, moves):
        """Moves between commas; a row of cards needs none, and `discard 2S..4S` is three moves."""
        for move in filter(None, map(str.strip, moves.split(","))):
            verb, _, rest = move.partition(" ")
            if verb in ("discard", "give", "show", "call"):
                steps = [f"{verb} {code}" for code in cards(rest)]
            else:
                steps = [move] if verb.islower() else cards(move)
            for step in steps:
                self.deal.play(step)
        return self

    def until(self, phase):
        """Passes, and puts away what was drawn where that is allowed, until the phase begins."""
        while self.deal.phase != phase:
            legal = self.deal.legal_moves()
            wanted = ("pass", *(f"discard {code}" for code in self.stock), *legal)
            self.deal.play(next(move for move in wanted if move in legal))
        return self

    def play_out(self):
        if not self.deal.finished:
            self.until("tricks")
        while not self.deal.finished:
            legal = self.deal.legal_moves()
            self.deal.play(next(c for c in (*self.hands[self.deal.to_move], *legal) if c in legal))
        return self.deal.result()

    def play_so_that(self, measure, equals=True):
        """Searches for a way to play the remaining cards, after which the deal has that measure.

        Each player plays the first legal card in an order of the pack, which is changed a little at a time.
        """
        chance, nearest = Random(0), inf
        best = sorted({*chain(*self.hands, self.stock)})
        for attempt in range(2000):
            deal, order = self.deal.copy(), list(best)
            for _ in range(len(order) if attempt % 100 == 0 else 2):
                order.insert(chance.randrange(len(order)), order.pop(chance.randrange(len(order))))
            place = {code: at for at, code in enumerate(order)}
            while not deal.finished:
                deal.play(min(deal.legal_moves(), key=lambda move: place.get(move, inf)))
            distance = abs(measure(deal) - equals)
            if not distance:
                self.deal = deal
                return deal.result()
            if distance <= nearest or attempt % 100 == 0:
                best, nearest = order, distance
        raise AssertionError("no play of these cards was found to end so")

    def refusal(self, move):
        """The setting that forbids the move."""
        with pytest.raises(IllegalMove) as refused:
            self.deal.play(move)
        return refused.value.setting

    @property
    def winners(self):
        return [trick.winner for trick in self.deal.tricks]


def tricks_of(deal, *seats):
    return sum(trick.winner in seats for trick in deal.tricks)


def lively_move(deal, chance):
    """A random move, with enough passing and low bidding that every contract and phase comes up."""
    legal = deal.legal_moves()
    if "pass" in legal and chance.random() < {"annul": 0.9, "auction": 0.45}.get(deal.phase, 0.65):
        return "pass"
    if deal.phase in ("auction", "bids") and chance.random() < 0.7:
        return chance.choice(legal[:4])
    return chance.choice(legal)


def play_randomly(deal, chance):
    while not deal.finished:
        deal.play(lively_move(deal, chance))
    return deal.result()


def playable(name, trick, hand, **position):
    """The cards of the hand that may be played to the unfinished trick."""
    return set(judge_hand(game_of(variant(name)), cards(trick), cards(hand), **position)[0])


def taker(name, trick, trumps="", contract=""):
    """The card that wins the trick."""
    return winning_card(game_of(variant(name)), cards(trick), trumps, contract)
