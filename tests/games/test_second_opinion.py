"""Random deals judged again by hand-written rules for each game, which share nothing with the engine."""

from collections import Counter
from math import ceil
from random import Random

import pytest

from tests.games.table import cards, lively_move, rules

DEALS = 150
COURTS = {"K": 4, "Q": 3, "N": 2, "J": 1}
BOUTS = {"T1", "T21", "FOOL"}
KINGS = set(cards("KS KC KH KD"))


def suit(card):
    return "T" if card[0] == "T" or card == "FOOL" else card[-1]


def strength(name, card):
    if suit(card) == "T":
        return 22 if card == "FOOL" or (name, card) == ("scarto", "T20") else int(card[1:])
    if card[0] in "AKQNJ":
        return 10 + COURTS.get(card[0], 5)
    return -int(card[:-1]) if name in ("italian", "scarto") and card[-1] in "HD" else int(card[:-1])


def best(name, trick, trumps):
    return max(trick, key=lambda c: (suit(c) == trumps, suit(c) == suit(trick[0]), strength(name, c)))


def allowed(name, hand, trick, trumps):
    excuse = {"FOOL"} if name != "hungarian" else set()
    trick, others = [card for card in trick if card not in excuse], hand - excuse
    if not trick:
        return hand
    following, trumping = ({c for c in others if suit(c) == s} for s in (suit(trick[0]), trumps))
    choice = following or trumping or others
    if name == "batak" or (name == "french" and choice == trumping):
        choice = {card for card in choice if best(name, [*trick, card], trumps) == card} or choice
    return choice | hand & excuse


class Played:
    """A random deal, with every answer to a lead checked on the way."""

    def __init__(self, name, players, seed):
        chance, self.dealer = Random(seed), seed % players
        deal = self.deal = rules(name, players).new_deal(seed=seed, dealer=self.dealer)
        self.seats = [seat for seat in range(players) if deal.dealt[seat]]
        self.hands, self.tricks, trick, trumps = None, [], {}, "T"
        while not deal.finished:
            seat, move = deal.to_move, lively_move(deal, chance)
            trumps = move[-1] if move.startswith("trump") else trumps
            if deal.phase == "tricks":
                self.hands = self.hands or [set(deal.hand(other)) for other in range(players)]
            if deal.phase == "tricks" and " " not in move:
                legal = {one for one in deal.legal_moves() if " " not in one}
                expected = allowed(name, set(deal.hand(seat)), list(trick.values()), trumps)
                if set(trick.values()) - {"FOOL"} and "announce ultimo" not in (m for _, m in deal.history):
                    assert legal == expected, deal.history
                assert legal <= expected
                assert trick or not self.tricks or seat == self.tricks[-1][0]
                trick[seat] = move
            deal.play(move)
            if len(trick) == len(self.seats):
                top = best(name, [c for c in trick.values() if c != "FOOL" or name == "hungarian"], trumps)
                self.tricks.append((next(seat for seat in trick if trick[seat] == top), trick))
                trick = {}
        self.result = deal.result()

    def said(self, verb):
        return [(seat, move.split()[1]) for seat, move in self.deal.history if move.split()[0] == verb]

    def won_by(self, side):
        return [list(trick.values()) for winner, trick in self.tricks if winner in side]

    def discards(self, side):
        return [card for seat, card in self.said("discard") if seat in side]

    def holder(self, card):
        return next((seat for seat in self.seats if card in self.hands[seat]), None)

    def attack(self, declarer):
        return {declarer, *(self.holder(card) for _, card in self.said("call"))} - {None}

    def settled(self, declarer, attack, value):
        scores = [(value if s in attack else -value) * (s in self.seats) for s in range(len(self.hands))]
        scores[declarer] -= sum(scores)
        return scores


def played(name, players):
    deals = [Played(name, players, seed) for seed in range(DEALS)]
    finished = [deal for deal in deals if deal.tricks]
    assert len(finished) > DEALS / 2
    return finished


def half_points(pile):
    return sum(4.5 if card in BOUTS else COURTS.get(card[0], 0) + 0.5 for card in pile)


def test_italian():
    for deal in played("italian", 4):
        for team in ({0, 2}, {1, 3}):
            pile = [card for trick in deal.won_by(team) for card in trick if card != "FOOL"]
            pile += deal.discards(team) + ["FOOL"] * (deal.holder("FOOL") in team)
            assert {deal.result.scores[seat] for seat in team} == {half_points(pile)}


def test_scartos_count_equals_counting_in_threes():
    def value(card):
        return 5 if card in ("T20", "T1") else COURTS.get(card[0], 0) + 1

    for deal in played("scarto", 3):
        for seat in range(3):
            pile = [card for trick in deal.won_by({seat}) for card in trick if card != "FOOL"]
            values = [*map(value, pile + deal.discards({seat}))]
            values += [1] * (len(values) % 3 == 2)
            points = sum(sum(values[at : at + 3]) - 2 for at in range(0, len(values), 3))
            assert deal.result.scores[seat] == points + 4 * (deal.holder("FOOL") == seat) - 26


def test_batak():
    for deal in played("batak", 4):
        declarer, bid = [(deal.dealer, 4), *deal.said("bid")][-1]
        for seat in range(4):
            tricks, needed = len(deal.won_by({seat})), int(bid) if seat == declarer else 1
            assert deal.result.scores[seat] == (tricks if tricks >= needed else -int(bid))


def french_pile(deal, taker, attack, contract):
    """The attack's cards, and the half point that it gains or gives for the Excuse."""
    pile = [card for trick in deal.won_by(attack) for card in trick if card != "FOOL"]
    pile += deal.deal.stock if contract == "garde_sans" else deal.discards({taker})
    for number, (winner, trick) in enumerate(deal.tricks, 1):
        if "FOOL" in trick.values():
            ours = deal.holder("FOOL") in attack
            if number == len(deal.tricks):
                return pile + ["FOOL"] * (not ours), 0
            return pile + ["FOOL"] * ours, 0.5 * ((winner in attack) - ours)
    return pile, 0


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_french(players):
    for deal in played("french", players):
        taker, contract = deal.said("bid")[-1]
        attack, times = (
            deal.attack(taker),
            {"prise": 1, "garde": 2, "garde_sans": 4, "garde_contre": 6}[contract],
        )
        pile, exchange = french_pile(deal, taker, attack, contract)
        points = half_points(pile) + exchange
        surplus = points - (56, 51, 41, 36)[len(BOUTS.intersection(pile))]
        said = [word for _, word in deal.said("announce")]
        shown = sum({"single": 20, "double": 30, "triple": 40}.get(word[:6], 0) for word in said)
        value = ((25 + ceil(abs(surplus))) * times + shown) * (1 if surplus >= 0 else -1)
        winner, last = deal.tricks[-1]
        value += 10 * times * ("T1" in last.values()) * (1 if winner in attack else -1)
        slam = len(deal.won_by(attack)) == len(deal.tricks)
        value += (400 if slam else -200) if "slam" in said else 200 * slam
        value -= 200 * (not deal.won_by(attack))
        assert deal.result.card_points[taker] == points
        assert list(deal.result.scores) == deal.settled(taker, attack, value), deal.deal.history


def hungarian_stakes(deal, attack):
    """What each announcement is multiplied by, under (bonus, whether the declarer's side announced it)."""
    stakes = {("game", True): 1}
    for seat, move in deal.deal.history:
        verb, name, whose = [*move.split(), "", ""][:3]
        if verb == "announce":
            stakes[name, seat in attack] = 1
        elif verb == "contra":
            stakes[name, whose == "declarer" if whose else (name, True) in stakes] *= 2
    return stakes


def hungarian_earnings(deal, side, points, needed, game, stakes, doubled):
    won = {card for trick in deal.won_by(side) for card in trick}
    winner, last = deal.tricks[-1]
    catches = any(trick[by] == "FOOL" and "T21" in trick.values() for by, trick in deal.tricks if by in side)
    volat = len(deal.won_by(side)) == 9
    made = {
        "double_game": (points >= 71, 4 * game, 2 * game * (not volat and "volat" not in stakes)),
        "volat": (volat, 6 * game, 3 * game),
        "trull": (won >= BOUTS, 2, 1 - volat),
        "four_kings": (won >= KINGS, 2, 1 - volat),
        "ultimo": (winner in side and last[winner] == "T1", 10, 5),
        "catch": (catches and deal.holder("T21") not in side, 42, 21),
    }
    total = sum(
        announced * stakes[name] * (1 if done else -1) if name in stakes else silent * done
        for name, (done, announced, silent) in made.items()
    )
    if "ultimo" not in stakes and any(last[seat] == "T1" for seat in side - {winner}):
        total -= 5
    if points >= needed and (doubled > 1 or not ({"double_game", "volat"} & set(stakes) or points >= 71)):
        total += game * doubled
    return total


@pytest.mark.parametrize("players", [4, 5])
def test_hungarian(players):
    for deal in played("hungarian", players):
        declarer = [seat for seat, move in deal.deal.history if move[:4] in ("bid ", "hold")][-1]
        game = {"three": 1, "two": 2, "one": 3, "solo": 4}[deal.said("bid")[-1][1]]
        attack = deal.attack(declarer)
        pile = [card for trick in deal.won_by(attack) for card in trick] + deal.discards({declarer})
        points, stakes = half_points(pile) + len(pile) / 2, hungarian_stakes(deal, attack)
        ours, theirs = ({n: times for (n, by), times in stakes.items() if by == s} for s in (True, False))
        value = hungarian_earnings(deal, attack, points, 48, game, ours, ours["game"])
        value -= hungarian_earnings(
            deal, set(deal.seats) - attack, 94 - points, 47, game, theirs, ours["game"]
        )
        scores = deal.settled(declarer, attack, value)
        for seat in deal.seats:
            count = Counter(map(suit, deal.hands[seat]))["T"]
            declared = any(by == seat and "tarokks" in word for by, word in deal.said("announce"))
            side = attack if seat in attack else set(deal.seats) - attack
            for payer in deal.seats if declared else side:
                scores[payer] -= max(count - 7, 0)
                scores[seat] += max(count - 7, 0)
        assert list(deal.result.scores) == scores, deal.deal.history
