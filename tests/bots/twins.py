"""Deals that differ only in cards that one seat has not seen."""

from tarokk.model.events import HIDDEN


def twin_of(rules, deal, viewer, random):
    """The same moves, after two cards that the viewer never saw have changed places; None if the moves do
    not fit that deal, or if anything else happens in it."""
    events, view = deal.events(viewer), deal.view(viewer)
    seen = {*deal.dealt[viewer], *(card for event in events for card in event.cards)}
    places = [list(cards) for cards in (*deal.dealt, deal.stock)]
    unseen = [(cards, at) for cards in places for at, card in enumerate(cards) if card not in seen]
    if len(unseen) < 2:
        return None
    # A called card is the likeliest to give something away.
    called = [(cards, at) for cards, at in unseen if cards[at] in view.called and random.random() < 0.5]
    (here, one), (there, other) = random.choice(called or unseen), random.choice(unseen)
    if here is there or here[one] == there[other]:
        return None
    swap = {here[one]: there[other], there[other]: here[one]}
    here[one], there[other] = there[other], here[one]
    twin = rules.new_deal(hands=places[:-1], stock=places[-1], dealer=deal.dealer, number=deal.number)
    for (seat, move), (_, as_seen) in zip(deal.history, view.history, strict=True):
        verb, _, card = move.rpartition(" ")
        if as_seen.endswith(HIDDEN) and card in swap:
            move = f"{verb} {swap[card]}"
        if twin.to_move != seat or move not in twin.legal_moves():
            return None
        twin.play(move)
    return twin if (twin.events(viewer), twin.to_move) == (events, deal.to_move) else None
