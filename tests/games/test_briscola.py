from random import Random

import pytest

from tests.games.outcomes import deal_with, standings
from tests.games.table import Table, play_randomly, playable, rules, taker

VALUES = {"A": 11, "3": 10, "K": 4, "Q": 3, "J": 2}


def test_any_card_may_be_played():
    assert playable("briscola", "7D", "AD 4S JC", trumps="spades") == {"AD", "4S", "JC"}


def test_the_three_is_second_and_another_suit_loses():
    assert taker("briscola", "KH 3H QH 7H", "spades") == "3H"
    assert Table("briscola", "KH", "3H", stock="KS", players=2).play("KH 3H").winners == [1]
    assert Table("briscola", "2H", "AC", stock="KS", players=2).play("2H AC").winners == [0]


def test_the_winner_draws_first_and_unseen():
    game = Table("briscola", "KS", "AS", "3S", "2H", stock="7H 4C 5C 6C 7C", dealer=0).play("AS 3S 2H KS")
    assert game.winners == [3]
    for seat, card in zip((3, 0, 1, 2), ("4C", "5C", "6C", "7C"), strict=True):
        assert card in game.deal.hand(seat)
    assert "4C" not in repr(game.deal.view(0))


def test_the_turned_card_is_drawn_last():
    game = Table("briscola", stock="KS * 5C", players=2)
    for _ in range(34):
        assert "KS" in game.deal.view(0).stock
        game.deal.play(game.deal.legal_moves()[0])
    winner = game.winners[16]
    assert "5C" in game.deal.hand(winner)
    assert "KS" in game.deal.hand(1 - winner)


@pytest.mark.parametrize(("players", "tricks"), [(2, 20), (4, 10)])
def test_every_card_is_played_and_counted(players, tricks):
    deal = rules("briscola", players).new_deal(seed=1)
    result = play_randomly(deal, Random(1))
    assert (len(deal.tricks), sum(result.card_points[:2])) == (tricks, 120)


def ending_on(points):
    def measure(deal):
        won = (trick for trick in deal.tricks if trick.winner in (0, 2))
        return [sum(VALUES.get(card[0], 0) for trick in won for _, card in trick.plays)]

    return deal_with("briscola", "", [points], measure).result()


def test_61_wins_and_60_is_a_draw_that_does_not_count():
    won, drawn, lost = map(ending_on, (61, 60, 59))
    assert (won.scores, drawn.scores, lost.scores) == ((1, 0, 1, 0), (0, 0, 0, 0), (0, 1, 0, 1))
    level = standings("briscola", (0, 0, 0, 0)).after(won).after(drawn).after(lost)
    assert not level.finished
    assert (level.after(won).finished, level.after(won).leaders) == (True, (0, 2))


def test_the_two_of_trumps_is_swapped_for_the_turned_card():
    game = Table("briscola", "2H", "2S", stock="AS", players=2, changes="with: [swap_the_two]")
    assert game.legal == {"pass"}
    assert game.play("pass").legal == {"pass", "exchange"}
    assert "AS" in game.play("exchange").deal.hand(1)
    for _ in range(34):
        assert "2S" in game.deal.view(0).stock
        game.deal.play(game.deal.legal_moves()[0])
    assert "2S" in game.deal.hand(1 - game.winners[16])


def test_partners_look_once_the_stock_is_empty():
    game = Table("briscola", changes="with: [partners_look]")

    def seen_by(seat):
        return {card for event in game.deal.view(seat).events for card in event.cards}

    for _ in range(28):
        assert seen_by(0) & set(game.deal.hand(2)) <= {game.stock[0]}
        game.deal.play(game.deal.legal_moves()[0])
    assert set(game.deal.hand(2)) <= seen_by(0)
    assert seen_by(0) & {*game.deal.hand(1), *game.deal.hand(3)} <= {game.stock[0]}


def test_scoperta_opens_both_hands_and_the_top_card():
    game = Table("briscola", "KH", "3H", stock="KS 2C 4C 5C 6C", players=2, changes="with: [scoperta]")
    assert set(game.deal.view(0).stock) == {"KS", "2C"}
    view = game.play("KH 3H").deal.view(0)
    assert [set(hand) for hand in view.open_hands] == [set(game.deal.hand(seat)) for seat in (0, 1)]
    assert {card for heap in view.face_up for card in heap} == {"KS", "5C"}
    assert view.trumps == "S"
