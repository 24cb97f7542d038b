import copy
import hashlib

import pytest

import tarokk
from tests.games.table import cards, rules


def shuffled_pack(pack, seed):
    stream = hashlib.shake_128(str(seed).encode("utf-8")).digest(4 * len(pack))
    return sorted(pack, key=lambda code: int.from_bytes(stream[4 * pack.index(code) :][:4], "big") // 4)


@pytest.mark.parametrize("seed", [0, 7, -1, 2**70, "7/1", "kâğıt"])
@pytest.mark.parametrize("dealer", [0, 2])
def test_the_shuffle_is_the_documented_one(seed, dealer):
    pack = shuffled_pack(rules("italian").cards, seed)
    deal = rules("italian").new_deal(seed=seed, dealer=dealer)
    for place in range(4):
        assert set(deal.dealt[(dealer + 1 + place) % 4]) == set(pack[place:60:4])
    assert list(deal.stock) == pack[60:]


def test_hungarian_deals_the_talon_then_fives_then_fours():
    pack, deal = shuffled_pack(rules("hungarian").cards, 7), rules("hungarian").new_deal(seed=7, dealer=3)
    assert list(deal.stock) == pack[:6]
    for seat in range(4):
        assert set(deal.dealt[seat]) == {*pack[6 + 5 * seat :][:5], *pack[26 + 4 * seat :][:4]}


@pytest.mark.parametrize(("players", "packet"), [(3, 4), (4, 3), (5, 3), (6, 3)])
def test_the_chien_is_set_aside_singly_and_never_first_or_last(players, packet):
    pack, deal = shuffled_pack(rules("french").cards, 7), rules("french", players).new_deal(seed=7)
    assert [pack.index(code) for code in deal.stock] == list(range(packet, 78, packet + 1))[: len(deal.stock)]
    assert set(pack[:packet]) <= set(deal.dealt[1])


def test_one_deal_is_pinned():
    deal = rules("hungarian").new_deal(seed=7)
    assert [" ".join(pile) for pile in (*deal.dealt, deal.stock)] == [
        "KS NS 10S NC KH JD T14 T1 FOOL",
        "10C QH 1H QD T20 T12 T6 T4 T2",
        "KD ND T19 T16 T15 T13 T10 T9 T8",
        "QS KC QC JC NH T21 T17 T5 T3",
        "1D T7 T11 T18 JS JH",
    ]


def test_deals_without_a_seed_differ():
    assert rules("italian").new_deal().dealt != rules("italian").new_deal().dealt


def test_given_hands_make_the_same_deal():
    deal = rules("french", 6).new_deal(seed=3, dealer=4)
    twin = rules("french", 6).new_deal(hands=deal.dealt, stock=deal.stock, dealer=4)
    assert [twin.view(seat) for seat in range(6)] == [deal.view(seat) for seat in range(6)]


def test_the_usual_table_size_is_the_default():
    assert (tarokk.load("french").players, tarokk.load("hungarian").players) == (4, 4)


@pytest.mark.parametrize(
    ("name", "players"), [("no_such_game", None), ("absent.yaml", None), ("french", 7), ("italian", 0)]
)
def test_what_cannot_be_loaded_is_a_rule_error(name, players):
    with pytest.raises(tarokk.RuleError) as raised:
        tarokk.load(name, players=players)
    assert len(raised.value.problems) == 1


GOOD = rules("italian").new_deal(seed=1)
HANDS, STOCK = [list(hand) for hand in GOOD.dealt], list(GOOD.stock)


def with_first_card(code):
    return {"hands": [[code, *HANDS[0][1:]], *HANDS[1:]], "stock": STOCK}


@pytest.mark.parametrize(
    "arguments",
    [
        {"dealer": 4},
        {"dealer": -1},
        {"dealer": "0"},
        {"number": 0},
        {"stock": STOCK},
        {"seed": 1, "hands": HANDS, "stock": STOCK},
        {"hands": HANDS[:3], "stock": STOCK},
        {"hands": [HANDS[0][1:], [*HANDS[1], HANDS[0][0]], *HANDS[2:]], "stock": STOCK},
        {"hands": HANDS, "stock": STOCK[:1]},
        {"hands": HANDS, "stock": STOCK * 2},
        with_first_card(HANDS[1][0]),
        with_first_card("3S"),
        with_first_card("AS"),
        with_first_card(None),
    ],
)
def test_an_impossible_deal_is_refused(arguments):
    with pytest.raises(ValueError, match=r"dealer|seed|hands|card"):
        rules("italian").new_deal(**arguments)


def test_a_dealer_who_sits_out_may_hold_no_cards():
    deal = rules("hungarian", 5).new_deal(seed=1, dealer=0)
    with pytest.raises(ValueError, match="hands"):
        rules("hungarian", 5).new_deal(hands=deal.dealt, stock=deal.stock, dealer=1)


def test_a_match_with_no_such_dealer_is_refused():
    with pytest.raises(ValueError, match="dealer"):
        rules("italian").new_match(seed=1, dealer=4)


@pytest.mark.parametrize("seat", [-1, 4, None, "0"])
@pytest.mark.parametrize("method", ["hand", "view"])
def test_there_are_only_the_seats_at_the_table(method, seat):
    with pytest.raises(ValueError, match="seat"):
        getattr(GOOD, method)(seat)


@pytest.mark.parametrize("move", [None, 7, ["discard", "KS"], b"KS"])
def test_a_move_that_is_no_string_is_illegal(move):
    with pytest.raises(tarokk.IllegalMove):
        GOOD.copy().play(move)


def test_an_unfinished_deal_has_no_result():
    with pytest.raises(ValueError, match="not finished"):
        GOOD.result()


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_pythons_own_copies_are_independent_too(duplicate):
    twin = duplicate(GOOD)
    twin.play(twin.legal_moves()[0])
    assert (len(twin.hand(0)), len(GOOD.hand(0))) == (16, 17)


def test_the_deal_keeps_no_hold_on_the_callers_lists():
    hands = [cards(f"A{s} K{s} Q{s} J{s} 10{s}..2{s}") for s in "SCHD"]
    deal = rules("spades").new_deal(hands=hands, stock=[])
    hands[0].clear()
    assert len(deal.hand(0)) == 13
