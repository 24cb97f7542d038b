"""Reads the facts off a deal that has been played out."""

from tarokk.engine.facts import Facts
from tarokk.engine.phases.declarations import declarable
from tarokk.engine.state import PlayedTrick, State
from tarokk.model.expressions import Feat
from tarokk.model.numbers import Number, exact


def facts_of(state: State) -> Facts:
    setup, trumps, sides = state.game.setup, state.trumps, state.sides
    feats: dict[Feat, frozenset[int]] = {}
    facts = Facts(
        sides,
        [0] * len(sides),
        state.trick_counts or [0] * setup.seats,
        state.declarer,
        state.contract,
        state.bids,
        0,
        feats,
        state.announced,
        state.declared,
        {},
        state.carried,
        state.ending == "forfeited",
    )
    if facts.forfeited:
        return facts
    scoring = setup.scoring
    if scoring.counts_cards or scoring.feats:
        won = [0] * len(sides)
        for side, seats in enumerate(sides):
            for seat in seats:
                won[side] |= state.piles[seat]
        aside = _set_aside(state) if state.stock else []
        facts.card_points = _card_points(state, won, aside)
        for feat in scoring.feats:
            feats[feat] = _achievers(state, feat, won)
        if scoring.target and state.declarer is not None:
            side = state.side_of(state.declarer)
            pile = won[side] | sum(cards for owner, cards in aside if owner == side)
            facts.target_cards = (pile & scoring.target.depends_on.under(trumps.cards)).bit_count()
    if setup.declarations and setup.declarations.partner_pays_undeclared:
        quiet = (
            (seat, declarable(state, seat, state.opening_hands[seat]))
            for seat in state.seating.order
            if seat not in state.declared
        )
        facts.undeclared = {seat: max(kinds, key=lambda kind: kind.worth) for seat, kinds in quiet if kinds}
    return facts


def _set_aside(state: State) -> list[tuple[int, int]]:
    """Each discard, or the stock that nobody took, with the side that it counts for."""
    discard, declarer = state.game.setup.discard, state.declarer
    if discard.counts_for == "nobody":
        return []
    if discard.by == "nobody":
        if discard.counts_for == "own_side" or declarer is None:
            return []
        side = state.side_of(declarer)
        return [(side if discard.counts_for == "declarer" else 1 - side, sum(state.stock))]
    aside = []
    for seat, cards in state.discards.items():
        side = state.side_of(declarer if discard.counts_for == "declarer" and declarer is not None else seat)
        is_partner = (
            declarer is not None and seat != declarer and declarer in state.sides[state.side_of(seat)]
        )
        if discard.counts_for == "opponents" or (is_partner and discard.partner_counts_for == "opponents"):
            side = 1 - side
        aside.append((side, cards))
    return aside


def _card_points(state: State, won: list[int], aside: list[tuple[int, int]]) -> list[Number]:
    setup, trumps = state.game.setup, state.trumps
    scoring, exchange = setup.scoring, setup.tricks.fool.exchange
    points = [trumps.points(cards) for cards in won]
    if not (aside or scoring.per_trick or state.excused):
        return points
    for side, cards in aside:
        points[side] += trumps.points(cards) + (scoring.for_discard if state.discards else 0)
    if scoring.per_trick:
        for side, seats in enumerate(state.sides):
            points[side] += scoring.per_trick * sum(state.trick_counts[seat] for seat in seats)
    if exchange and state.excused:
        keeper, winner = state.excused
        points[state.side_of(keeper)] -= exchange
        points[state.side_of(winner)] += exchange
    return list(map(exact, points))


def _achievers(state: State, feat: Feat, won: list[int]) -> frozenset[int]:
    cards = feat.cards.under(state.trumps.cards)
    if feat.kind == "captures_all":
        return frozenset([side for side, pile in enumerate(won) if cards and pile & cards == cards])
    sides = set()
    for trick in state.tricks if feat.kind == "catches" else _last_tricks(state):
        winner, plays = trick[2], _plays(state, trick)
        for seat in (seat for seat, bit in plays.items() if bit & cards):
            if feat.kind == "last_trick_holds":
                sides.add(state.side_of(winner))
            elif feat.kind == "catches":
                caught = state.side_of(seat) != state.side_of(winner) and not plays[seat] & state.game.excuse
                if caught and (feat.by is None or plays[winner] == feat.by.bit):
                    sides.add(state.side_of(winner))
            elif (seat == winner) == (feat.kind == "wins_last_trick_with"):
                sides.add(state.side_of(seat))
    return frozenset(sides)


def _plays(state: State, trick: PlayedTrick) -> dict[int, int]:
    leader, moves, _ = trick
    return dict(zip(state.seating.rounds[leader], map(state.game.bits.__getitem__, moves), strict=True))


def _last_tricks(state: State) -> list[PlayedTrick]:
    """When the excuse wins the last trick, the one before it counts as last too."""
    leader, moves, winner = state.tricks[-1]
    by_excuse = leader == winner and state.game.bits[moves[0]] & state.game.excuse
    return state.tricks[-2:] if by_excuse else state.tricks[-1:]
