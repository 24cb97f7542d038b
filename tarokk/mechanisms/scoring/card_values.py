"""Gives every card its one value from the entries of `scoring.cards`."""

from tarokk.mechanisms.scoring.keys import CardValue
from tarokk.mechanisms.setup import Setup
from tarokk.model.numbers import Number, exact
from tarokk.syntax.settings import Log, Setting
from tarokk.text.message import all_of


def card_values(setup: Setup, trump_suit: str, log: Log | None = None) -> dict[int, Number]:
    """By card index. An entry beats any that wholly contains it; `log` hears of clashes and gaps."""
    scoring = setup.scoring

    extents = {
        entry.key: -1
        if entry.cards is None
        else entry.cards.in_deck | setup.cards_under(entry.cards, trump_suit)
        for entry in scoring.cards
    }

    def written(entry: CardValue) -> Setting:
        return scoring.at("cards").entries[entry.key]

    def beats(one: CardValue, other: CardValue) -> bool:
        if extents[one.key] == extents[other.key]:
            return written(one).layer > written(other).layer
        return not extents[one.key] & ~extents[other.key]

    narrowest_first = sorted(
        scoring.cards,
        key=lambda entry: (entry.cards is None, extents[entry.key].bit_count(), -written(entry).layer),
    )
    values: dict[int, Number] = {}
    unvalued, used = [], set[str]()
    for card in (card for card in setup.pack.cards if card.bit & setup.in_play):
        holders = [entry for entry in narrowest_first if extents[entry.key] & card.bit]
        best: list[CardValue] = []
        for entry in holders:
            if not any(beats(other, entry) for other in best):
                best.append(entry)
        values[card.index] = best[0].points if best else 0
        used.update(entry.key for entry in best)
        rival = next((entry for entry in best if entry.points != best[0].points), None)
        if log and rival:
            log.error(
                "two_values",
                written(rival),
                written(best[0]),
                code=card.code,
                one=best[0].key,
                other=rival.key,
            )
        if scoring.cards and not best:
            unvalued.append(card.code)
    if log and unvalued:
        log.error(
            "no_value", scoring.at("cards"), setup.at("removed"), n=len(unvalued), codes=all_of(unvalued[:8])
        )
    for entry in scoring.cards if log and not setup.trumps_change else ():
        if (
            log
            and entry.key not in used
            and entry.cards is not None
            and written(entry).layer == setup.source.layer
        ):
            log.warn("idle_value", written(entry), key=entry.key)
    return values


def total_points(setup: Setup, trump_suit: str, hand: int) -> Number:
    """What all the cards, tricks and discards of a deal are worth together."""
    scoring, discard = setup.scoring, setup.discard
    takers = sum(map(bool, discard.shares or [setup.stock_size(hand)]))
    discards = takers if discard.by != "nobody" and discard.counts_for != "nobody" else 0
    return exact(
        sum(card_values(setup, trump_suit).values())
        + hand * scoring.per_trick
        + discards * scoring.for_discard
    )
