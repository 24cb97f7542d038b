"""Two deals that differ only in what a seat has not witnessed give that seat the same view."""

from random import Random

import pytest

from tarokk.api import Rules
from tarokk.loading.variant import load_variant
from tests.book.books import SHIPPED
from tests.bots.odd_games import SAMPLES, variant_called
from tests.bots.twins import twin_of
from tests.games.table import lively_move

TWINS = 8


@pytest.mark.parametrize("name", [*SHIPPED, *SAMPLES])
def test_a_view_depends_only_on_what_was_witnessed(name):
    variant, random, twins = variant_called(name), Random(4), 0
    for seed in range(40):
        rules = Rules(variant, random.choice(list(variant.tables)))
        deal = rules.new_deal(seed)
        while not deal.finished:
            seat = random.choice([deal.to_move, random.randrange(rules.players)])
            if random.random() < 0.2 and (twin := twin_of(rules, deal, seat, random)):
                twins += 1
                assert twin.view(seat) == deal.view(seat)
                assert seat != deal.to_move or twin.legal_moves() == deal.legal_moves()
            deal.play(lively_move(deal, random))
        if twins >= TWINS and deal.tricks:
            break
    assert twins >= TWINS


def house_rule(text):
    return Rules(load_variant("house.yaml", text=text))


def after(deal, moves):
    for move in moves:
        deal.play(move)
    return deal


def test_an_announcement_does_not_tell_who_holds_the_called_king():
    rules = house_rule("extends: french\nplayers: 5\nusual_players: 5\nannouncements: {by: everyone}")
    rest = [card for card in rules.cards if card not in ("KH", "KD", "2S", "3S", "4S")]
    views = []
    for third, fifth in (("KH", "KD"), ("KD", "KH")):
        hands = [rest[:15], rest[15:30], [*rest[30:44], third], rest[44:59], [*rest[59:], fifth]]
        deal = rules.new_deal(hands=hands, stock=["2S", "3S", "4S"])
        views.append(
            after(deal, ["bid garde_sans", *["pass"] * 4, "call KH", "pass", "announce slam"]).view(3)
        )
    assert views[0] == views[1]


def test_the_sides_do_not_tell_whether_a_king_from_the_stock_was_put_away():
    rules = house_rule("extends: french\nplayers: 5\nusual_players: 5\ndiscard: {by: dealer, never: [bouts]}")
    stock = ["KH", "2S", "3S"]
    rest = [card for card in rules.cards if card not in stock]
    hands, views = [rest[seat::5] for seat in range(5)], []
    for first in ("KH", hands[0][1]):
        moves = ["bid prise", *["pass"] * 4, "call KH", *(f"discard {card}" for card in (first, "2S", "3S"))]
        views.append(after(rules.new_deal(hands=hands, stock=stock), moves).view(3))
    assert views[0] == views[1]


def test_a_pass_that_was_the_only_move_promises_nothing_whatever_the_hand():
    rules = house_rule(
        "extends: hungarian\nplayers: 4\n"
        "auction: {hold: false, jumps: null, needs: null, last_seat: null, yield: {after_bids: [one, solo]}}"
    )
    deals = [
        after(rules.new_deal(seed), ["bid one", "bid solo", "pass", "pass", "pass"]) for seed in range(12)
    ]
    assert {"T20" in deal.dealt[1] for deal in deals} == {True, False}
    assert {deal.view(0).promised for deal in deals} == {None}
