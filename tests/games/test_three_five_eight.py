from functools import cache
from random import Random

import pytest

from tests.games.outcomes import result_of
from tests.games.table import Table, play_randomly, playable, rules

GAME = "three_five_eight"
OTHER_HEARTS = "6H..10H JH QH AH"


@cache
def first_deal(*tricks, changes=""):
    return result_of(GAME, "trump S", tricks, dealer=0, changes=changes)


def second_deal(tricks, *hands, stock=""):
    """The targets are 5, 3 and 8."""
    return Table(GAME, *hands, stock=stock, dealer=1, number=2, carried=first_deal(*tricks).carried)


def forced(game, seat, move):
    assert (game.deal.to_move, game.legal) == (seat, {move})
    game.play(move)


def test_scores_are_tricks_less_targets():
    assert first_deal(2, 10, 4).scores == (-1, 2, -1)
    assert first_deal(4, 5, 7).scores == (1, -3, 2)


def test_one_player_up_gives_everything_first():
    hands = ("8D 4D 3S..6S 8S..10S JS QS AS 2C..5C", "2S 9D 2D 3D 5D..7D 10D JD QD KD AD", "KS 7S")
    game = second_deal((2, 10, 4), *hands)
    assert (game.deal.to_move, len(game.legal)) == (1, 16)
    game.play("give 2S 9D")
    forced(game, 2, "give KS")
    forced(game, 0, "give 9D")
    assert {"KS", "9D"} <= set(game.deal.hand(1))
    assert "2S" in game.deal.hand(2)
    assert game.deal.view(0).history == ((1, "give ?"), (1, "give 9D"), (2, "give ?"), (0, "give 9D"))
    assert (game.deal.to_move, "trump none" in game.legal) == (2, True)


def test_two_players_up_trade_one_after_the_other():
    game = second_deal((4, 5, 7), f"2H {OTHER_HEARTS}", "KH 4H", "3H 5H")
    assert game.deal.to_move == 2
    game.play("give 3H 5H")
    forced(game, 1, "give KH")
    forced(game, 1, "give 5H")
    assert game.deal.to_move == 0
    game.play("give 2H")
    forced(game, 1, "give 4H")
    assert {card for card in game.deal.hand(1) if card[-1] == "H"} == {"2H", "3H"}


def test_cards_are_answered_in_the_order_received_and_a_level_player_takes_no_part():
    game = second_deal((5, 6, 5), "2H 2C", "AH AC").play("give 2H 2C")
    forced(game, 1, "give AH")
    forced(game, 1, "give AC")
    assert set(game.deal.hand(2)) == set(game.hands[2])
    assert "trump S" in game.legal


@pytest.mark.parametrize(("changes", "choices"), [("", 16), ("with: [stock_first]", 20)])
def test_the_8_player_names_trumps_discards_and_leads(changes, choices):
    game = Table(GAME, "2S..5S AS", stock="AH KH QH JH", changes=changes)
    assert game.legal == {"trump S", "trump H", "trump D", "trump C", "trump none"}
    assert len(game.play("trump S").legal) == choices
    game.play("discard 2S..5S")
    assert (game.deal.to_move, game.deal.view(1).stock) == (0, ())
    assert {"AS", "AH", "JH"} <= game.legal


def test_duties():
    assert playable(GAME, "9D", "KD JD 3D", trumps="spades") == {"KD", "JD"}
    assert playable(GAME, "9D", "4S 8C", trumps="spades") == {"4S", "8C"}
    assert playable(GAME, "9D 4S", "KD JD 3D", trumps="spades") == {"KD", "JD", "3D"}


def test_batak_duties():
    hands = ("9D 2C..5C 2D..8D", "4S 2H..10H JH QH KH AH 6C 7C", "2S 5S 3S 6S..10S JS QS KS AS 8C..10C JC")
    game = Table(GAME, *hands, changes="with: [batak_duties]").play("trump S, discard 2C..5C, 9D")
    forced(game, 1, "4S")
    assert game.legal == {card for card in game.hands[2] if card[-1] == "S"} - {"2S", "3S"}


def test_twelve_tricks_win_the_match():
    result = first_deal(1, 12, 3)
    assert (result.scores, result.sequel.winners) == ((-2, 4, -2), (1,))
    assert first_deal(2, 11, 3).sequel.winners == ()
    assert first_deal(1, 12, 3, changes="with: [nine_deals]").sequel.winners == ()


@pytest.mark.parametrize(
    ("changes", "deals", "af"), [("", 12, {1, 5, 9}), ("with: [nine_deals]", 9, {1, 4, 7})]
)
def test_a_match_has_an_exchange_except_in_af(changes, deals, af):
    match, chance, last = rules(GAME, changes=changes).new_match(seed=1), Random(1), (0, 0, 0)
    while not match.finished:
        deal = match.next_deal()
        scores = play_randomly(deal, chance).scores
        gifts = [sum(by == seat and "give" in move for by, move in deal.history) for seat in range(3)]
        assert gifts == [0 if deal.number in af else abs(score) for score in last]
        assert sum(last := scores) == 0
    assert len(match.deals) == deals
