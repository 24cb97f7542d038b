"""Positions in which any card player would know what to do."""

from tarokk.api import Rules
from tarokk.bots import make_bot
from tests.bots.odd_games import variant_called


def cards(**suits):
    return [rank + letter for letter, ranks in suits.items() for rank in ranks.split()]


def choice(name, hands, moves, **dealing):
    """The heuristic's, after those moves."""
    variant = variant_called(name)
    deal = Rules(variant).new_deal(hands=hands, **dealing)
    for move in moves:
        deal.play(move)
    return make_bot("heuristic", variant).choose(deal.view(deal.to_move), deal.legal_moves())


SPADES = [
    cards(S="A K 3", C="K 9", H="Q 7 6", D="A K Q 6 5"),
    cards(S="Q 7 5 4", C="J 8 5 4 3", H="A 10 3", D="8"),
    cards(C="Q 10 7 6 2", H="K J 5 4", D="J 10 9 7"),
    cards(S="J 10 9 8 6 2", C="A", H="9 8 2", D="4 3 2"),
]


def test_a_partner_who_bid_nil_is_covered_with_a_high_card():
    moves = ["bid 3", "bid 0", "bid 4", "bid 4", "5C", "2C", "AC", "9C", "2D"]
    assert choice("spades", SPADES, moves) in ("AD", "KD", "QD")


def test_a_partner_who_bid_nil_is_overtaken():
    assert choice("spades", SPADES, ["bid 3", "bid 0", "bid 4", "bid 4", "8D", "9D", "2D"]) in (
        "AD",
        "KD",
        "QD",
    )


def test_a_partner_who_has_made_their_own_bid_is_not_overtaken():
    moves = ["bid 3", "bid 1", "bid 4", "bid 5", "3H", "KH", "2H", "6H", "JD", "2D"]
    assert choice("spades", SPADES, moves) in ("5D", "6D")


def test_a_joker_that_heads_a_suit_is_not_thrown_away_as_if_it_were_a_trump():
    hands = [
        cards(S="A 10 8", C="K 7 5", H="A J", D="J 5"),
        [*cards(S="K J", H="K 9 7 6 4", D="A K"), "JOKER"],
        cards(S="9 6 5", C="A 10", H="8", D="Q 10 9 4"),
        cards(S="Q 7", C="Q J 9 8 6", H="10 5", D="7"),
    ]
    moves = ["bid 8NT", "pass", "pass", "pass", "discard JS", "discard KS", "discard 6D", "call H"]
    moves += ["QH", "8H", "10H", "AH", "AS"]
    assert choice("five_hundred", hands, moves, stock=["8D", "6D", "QH"]) != "JOKER"


def test_a_low_spade_that_shields_the_queen_is_not_passed():
    own = cards(S="Q 10 8 4 3", C="A K 4", H="A 9", D="K 7 2")
    rest = [card for card in Rules(variant_called("hearts")).cards if card not in own]
    hands, given = [rest[0::3], own, rest[1::3], rest[2::3]], []
    for _ in range(3):
        given.append(choice("hearts", hands, given))
    assert not {"give 10S", "give 8S", "give 4S", "give 3S"} & set(given)


def test_a_jack_that_scores_is_not_led_to_make_trumps_with_the_ace_king_and_queen_out():
    hands = [
        cards(S="2", C="J 8 6 3", H="4"),
        cards(S="3", C="A", H="9 8 6", D="Q"),
        cards(S="A Q", C="Q 5", H="2", D="J"),
        cards(C="K 10", D="A 10 8 7"),
    ]
    stock = [card for card in Rules(variant_called("pitch")).cards if not any(card in own for own in hands)]
    assert choice("pitch", hands, ["pass", "pass", "pass", "bid 2"], stock=stock) in ("8C", "6C", "3C")


def test_an_ace_is_not_led_to_a_rival_who_may_trump_it_at_will():
    hands = [cards(S="K J", H="K Q", D="Q"), cards(S="Q", C="A J", H="J", D="K")]
    pack = Rules(variant_called("schnapsen")).cards
    stock = ["AD", *(card for card in pack if card not in ("AD", *hands[0], *hands[1]))]
    assert choice("schnapsen", hands, [], stock=stock) in ("JC", "JH", "QS")


def test_a_ten_is_not_led_under_the_ace_from_a_suit_with_low_cards():
    hands = [
        cards(S="A 10 8", C="J", H="K J 10 8 7", D="K"),
        cards(S="K J 9", C="K Q 8", D="Q J 10 8"),
        cards(S="Q 7", C="A 10 9 7", H="A Q", D="A 9"),
    ]
    moves = ["pass", "bid 18", "pass", "pass", "discard KD", "discard 7D", "trump H"]
    assert choice("skat", hands, moves, stock=["7D", "9H"]) != "10D"
