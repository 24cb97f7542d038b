"""Finds a combination among some cards."""

from tarokk.engine.trumps import Trumps
from tarokk.model.cards import Deck, indices
from tarokk.model.plan import Pattern


def match_pattern(pattern: Pattern, held: int, trumps: Trumps, deck: Deck) -> int:
    """The cards that make the combination, at its full size; 0 if it is not there."""
    if not deck.has_copies:
        return _match_distinct(pattern, held, trumps, deck)
    # The first copy that is held stands for as many as the pattern needs.
    copies = ([1 << index for index in indices(held & card.twins)] for card in deck.among(held))
    needed = {own[0]: sum(own[: pattern.copies]) for own in copies if len(own) >= pattern.copies}
    found = _match_distinct(pattern, sum(needed), trumps, deck)
    return sum(cards for first, cards in needed.items() if first & found)


def _match_distinct(pattern: Pattern, held: int, trumps: Trumps, deck: Deck) -> int:
    group, wilds = trumps.mask(pattern.cards), held & trumps.mask(pattern.wild)
    natural = held & group & ~wilds
    spent = max(pattern.least - natural.bit_count(), 0)
    lacks_required = trumps.mask(pattern.required) & ~deck.with_copies(held)
    if lacks_required or not natural or spent > min(pattern.wilds_fill, wilds.bit_count()):
        return 0
    cards = natural | wilds | held & trumps.mask(pattern.also)
    if pattern.continues:
        # A wild card stands in the first gap, so it comes last unless a card below that gap is held.
        places = [bool(equals & natural) for equals in trumps.ranked if equals & group]
        ends_wild = spent > 0 and not any(places[sum(places) :])
        cards |= _continuation(pattern, held, trumps, wilds.bit_count() - spent, ends_wild)
    return cards


def _continuation(pattern: Pattern, held: int, trumps: Trumps, spare: int, after_wild: bool) -> int:
    cards = 0
    for step in pattern.continues:
        if found := held & trumps.mask(step):
            cards, after_wild = cards | found, False
        elif spare and not after_wild:
            spare, after_wild = spare - 1, True
        else:
            return cards
    return cards | held & trumps.mask(pattern.ends_with)
