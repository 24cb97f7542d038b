"""How much the built-in quantities, and what the cards can tell, may come to on an occasion."""

from math import inf

from tarokk.mechanisms.dead_rules.occasions import Occasion
from tarokk.mechanisms.dead_rules.spans import ANYTHING, ZERO, Span, covering, exactly, up_to
from tarokk.mechanisms.scoring.card_values import card_values
from tarokk.model.expressions import CardsCaught, CardsIn, Combinations, Feat, Position, Probe, TricksThat

_SHARED_PLACES = ("stock", "first_stock", "trick", "lead")
_MAYBE, _SOME = up_to(1), up_to(inf)


def built_in(name: str, occasion: Occasion) -> Span:
    setup = occasion.setup
    has_auction = setup.auction is not None and occasion.is_past("before_auction")
    has_announcements = setup.announcements is not None and occasion.is_past("bids")
    match name:
        case "tricks" | "tricks_played":
            return up_to(_most_tricks(occasion))
        case "deal_number":
            is_limited = setup.deals_in_match and setup.match.ties != "play_on"
            return up_to(setup.deals_in_match or inf if is_limited else inf, 1)
        case "contract":
            values = {one.id: one.value for one in setup.every_contract}
            return covering(exactly(values.get(id, 0)) for id in occasion.contracts)
        case "bid":
            return (
                Span(0)
                if occasion.contracts - {""} or (setup.bids and occasion.is_past("after_discard"))
                else ZERO
            )
        case "card_points":
            return _card_points(occasion)
        case "margin":
            return Span(0) if setup.scoring.target else ZERO
        case "declared":
            return measured(Combinations("points", (), "declared"), occasion, 1)
        case "doubles":
            return _SOME if ("announced", "doubles") in occasion.traces else ZERO
        case "stock_cards":
            return up_to(occasion.room_in("stock"))
        case "hand_cards":
            return ZERO if occasion.is_played_out else _SOME
        case "bids_made" | "players_passed":
            return _SOME if has_auction else ZERO
        case "turns_taken" | "turns_announced":
            return _SOME if has_announcements else ZERO
    return ANYTHING


def _most_tricks(occasion: Occasion) -> int | float:
    setup = occasion.setup
    if not occasion.has_tricks:
        return 0
    return inf if any(action.move for action in setup.actions) else setup.most_tricks


def _card_points(occasion: Occasion) -> Span:
    setup, scoring = occasion.setup, occasion.setup.scoring
    if not scoring.counts_cards or not occasion.room_in("pile"):
        return ZERO
    of_cards = _points_of(setup.in_play, occasion)
    of_tricks = exactly(scoring.per_trick) * up_to(_most_tricks(occasion))
    of_discards = exactly(scoring.for_discard) * up_to(setup.active)
    exchange = setup.tricks.fool.exchange
    return of_cards + of_tricks + of_discards + Span(-exchange, exchange)


def is_target_out_of_reach(occasion: Occasion) -> bool:
    target = occasion.setup.scoring.target
    return target is not None and _card_points(occasion).high < min(target.points)


def _points_of(cards: int, occasion: Occasion) -> Span:
    spans = []
    for suit in occasion.trumps:
        values = [n for index, n in card_values(occasion.setup, suit).items() if cards >> index & 1]
        spans.append(Span(sum(n for n in values if n < 0), sum(n for n in values if n > 0)))
    return covering(spans)


def measured(probe: Probe, occasion: Occasion, players: int) -> Span:
    """`players` is the most that the subject can be."""
    match probe:
        case CardsIn():
            return _cards_in(probe, occasion, players)
        case TricksThat():
            return up_to(_most_tricks(occasion)) if _can_fit(probe, occasion) else ZERO
        case CardsCaught(cards):
            return _SOME if occasion.has_tricks and occasion.at_most(cards) & ~occasion.setup.excuse else ZERO
        case Feat(kind, cards):
            is_possible = occasion.has_tricks or (kind == "captures_all" and occasion.room_in("tricks"))
            return _MAYBE if is_possible and occasion.at_most(cards) else ZERO
        case Combinations(_, kinds, place):
            ids = set(kinds or (kind.id for kind in occasion.setup.combinations))
            is_there = ids & occasion.words_of("did") if place == "declared" else occasion.room_in(place)
            return ANYTHING if is_there else ZERO
        case Position("leading"):
            is_leading = True if occasion.is_played_out or not occasion.has_tricks else occasion.leading
            return _MAYBE if is_leading is None else exactly(int(is_leading))
        case Position("partner_winning"):
            return _MAYBE if occasion.room_in("lead") and occasion.has_role("own_partner") else ZERO
    return ANYTHING


def _cards_in(probe: CardsIn, occasion: Occasion, players: int) -> Span:
    cards = occasion.at_most(probe.cards)
    room = sum(
        occasion.room_in(place) * (1 if place in _SHARED_PLACES else players) for place in probe.places
    )
    if probe.measure == "points":
        return _points_of(cards, occasion) if room else ZERO
    if probe.measure == "missing":
        # The card led is there with all its copies.
        return up_to(cards.bit_count(), max(occasion.at_least(probe.cards).bit_count() - room, 0))
    return up_to(cards.bit_count() if probe.measure == "gap" else min(cards.bit_count(), room))


def _can_fit(pattern: TricksThat, occasion: Occasion) -> bool:
    setup = occasion.setup
    named = (pattern.won_with, pattern.led_with, pattern.played, pattern.holding_any)
    return (
        all(occasion.at_most(cards) for cards in named if cards)
        and len(setup.pack.among(occasion.at_least(pattern.holding))) <= setup.active
        and (not pattern.numbers or min(map(abs, pattern.numbers)) <= _most_tricks(occasion))
    )
