from random import Random

import pytest

from tarokk.model.scoring import TOTAL
from tests.games.table import Table, playable, rules, taker, tricks_of

THREE_PASSES = "pass, pass, pass"
KITTY = "5C 4D 5D"
HEARTS = ("JOKER JH AH KH 5H AS 5S AC 6C 6D", "", "JD QH KS KC AD")
LOW = "5S 6S 7S 6C 7C 4H 5H 6H 6D 7D"


def contract(bid, *hands, **options):
    """Seat 0 is the contractor, and puts the kitty away again."""
    bids = f"bid {bid}, {THREE_PASSES}"
    if bid == "misere":
        bids = "bid 6S, bid 7S, pass, pass, bid misere, pass"
    return Table("five_hundred", *hands, stock=KITTY, **options).play(f"{bids}, discard {KITTY}")


def with_tricks(game, tricks):
    return game.play_so_that(lambda deal: tricks_of(deal, 0, 2), tricks)


def totals(own, other):
    return {(TOTAL, seat): (own, other)[seat % 2] for seat in range(4)}


def test_the_joker_and_the_bowers_are_trumps():
    assert len(rules("five_hundred").cards) == 43
    assert playable("five_hundred", "5H", "JD AD 7S", trumps="hearts") == {"JD"}
    assert playable("five_hundred", "5H", "JOKER AD 7S", trumps="hearts") == {"JOKER"}
    assert taker("five_hundred", "AH JD JOKER JH", "hearts") == "JOKER"


@pytest.mark.parametrize(
    ("bid", "hand", "legal"),
    [
        ("7NT", "JOKER 6S 9D", "6S"),
        ("7NT", "JOKER 9D 5C", "JOKER 9D 5C"),
        ("misere", "JOKER 9D 5C", "JOKER"),
        ("misere", "JOKER 6S 9D", "6S"),
    ],
)
def test_an_uncalled_joker_waits_for_a_void(bid, hand, legal):
    assert playable("five_hundred", "KS", hand, contract=bid) == set(legal.split())


def test_the_places_of_the_miseres():
    def over(moves):
        return {move.removeprefix("bid ") for move in Table("five_hundred").play(moves).legal}

    assert over("bid 6NT") & {"misere", "open_misere"} == {"open_misere"}
    assert over("bid 7S, bid misere") & {"7NT", "8S"} == {"8S"}
    assert over("bid 10D") == {"pass", "open_misere", "10H", "10NT"}
    assert over("bid open_misere") == {"pass", "10H", "10NT"}
    assert Table("five_hundred").play(f"pass, {THREE_PASSES}").deal.result().void


@pytest.mark.parametrize(
    ("bid", "tricks", "scores"),
    [("7H", 8, (200, 20)), ("7H", 10, (250, 0)), ("7H", 6, (-200, 40)), ("8H", 10, (300, 0))],
)
def test_the_score(bid, tricks, scores):
    assert with_tricks(contract(bid, *HEARTS), tricks).scores == scores * 2


@pytest.mark.parametrize(("bid", "value"), [("misere", 250), ("open_misere", 500)])
def test_a_misere_is_played_without_partner(bid, value):
    game = contract(bid, LOW).play("pass")
    assert not any(game.deal.view(1).open_hands)
    game.play("4H")
    for _ in range(2):
        game.play(game.deal.legal_moves()[0])
    assert len(game.deal.tricks) == 1
    assert bool(game.deal.view(1).open_hands[0]) == (bid == "open_misere")
    assert with_tricks(game, 0).scores == (value, 0, value, 0)
    lost = contract(bid, "AS", "5S", "", "6S").play("pass, AS 5S 6S")
    assert lost.deal.result().scores == (-value, 0, -value, 0)


def test_only_the_holder_calls_the_joker_and_only_without_trumps():
    assert contract("6NT", "JOKER").legal == {"pass", "call S", "call C", "call H", "call D"}
    assert contract("6NT", "", "JOKER").legal == {"pass"}
    assert contract("6S", "JOKER").deal.phase == "tricks"


def test_a_called_joker_is_the_top_of_its_suit_and_nothing_else():
    hands = ("JOKER 4H..10H 6D 7D", "AS AH AC", "KS KC QH", "QS QC JH")
    game = contract("6NT", *hands).play("call S, JOKER")
    assert {card[-1] for card in game.legal} == {"S"}
    assert game.play("AS KS QS").winners == [0]
    game = contract("6NT", *hands).play("call S, 4H AH QH JH, AC KC QC JOKER")
    assert game.winners == [1, 1]
    assert contract("6NT", *hands).play("call S, 4H AH QH JH, AS KS QS").legal == {"JOKER"}


def test_an_uncalled_joker_is_led_as_a_fresh_suit():
    hands = ("JOKER AS AC AH AD KD", "5S 6C 4H 6D", "6S 7C 5H 7D", "7S 8C 6H 8D")
    game = contract("6NT", *hands).play("pass, AS 5S 6S 7S, JOKER")
    assert game.legal == {"call C", "call H", "call D"}
    assert {card[-1] for card in game.play("call D").legal} == {"D"}
    assert game.play("6D 7D 8D").winners == [0, 0]


def test_once_every_suit_is_led_the_joker_waits_for_the_last_trick():
    game = contract("6NT", "AS AC AH AD KS KC KH KD QS JOKER").play("pass")
    for led in game.hands[0][:-1]:
        assert ("JOKER" in game.legal) == (len(game.winners) < 4)
        game.play(led)
        for _ in range(3):
            game.play(game.deal.legal_moves()[0])
    assert game.play("JOKER").deal.to_move == 1
    assert game.play_out().scores == (250, 0, 250, 0)


@pytest.mark.parametrize(
    ("before", "bid", "tricks", "winners", "losers"),
    [
        ((380, 480), "6H", 7, (), ()),
        ((400, 600), "6H", 7, (0, 2), ()),
        ((700, 0), "7H", 6, (), ()),
        ((-300, 0), "7H", 6, (), (0, 2)),
    ],
)
def test_only_a_made_contract_wins_the_match(before, bid, tricks, winners, losers):
    sequel = with_tricks(contract(bid, *HEARTS, carried=totals(*before)), tricks).sequel
    assert (sequel.winners, sequel.losers) == (winners, losers)


def test_a_match_ends():
    match, chance = rules("five_hundred").new_match(seed=1), Random(1)
    while not match.finished:
        deal = match.next_deal()
        while not deal.finished:
            deal.play(chance.choice(deal.legal_moves()[: 2 if deal.phase == "auction" else None]))
    assert max(map(abs, match.totals)) >= 500
    assert match.winners in ((0, 2), (1, 3))


def test_the_house_rules_on_misere():
    assert not any(
        "misere" in move for move in Table("five_hundred", changes="with: [no_misere]").play("bid 7S").legal
    )
    assert with_tricks(contract("7H", *HEARTS, changes="with: [no_misere]"), 8).scores == (200, 20) * 2
    assert "bid misere" in Table("five_hundred", changes="with: [free_misere]").legal


@pytest.mark.parametrize(("before", "points"), [(400, 30), (480, 10), (520, 0)])
def test_defenders_stop_at_490(before, points):
    game = contract("6H", *HEARTS, carried=totals(0, before), changes="with: [stop_at_490]")
    assert with_tricks(game, 7).scores == (100, points) * 2
