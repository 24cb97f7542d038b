from random import Random

import pytest

from tests.games.table import Table, play_randomly, rules

CLAIMING = "with: [claiming]"


def table(leader, dealer, stock="10H", changes=""):
    """The first card of the stock is the turned one."""
    return Table("schnapsen", leader, dealer, stock=stock, changes=changes)


def scores(game):
    return game.deal.result().scores


@pytest.mark.parametrize(
    ("hand", "legal"),
    [("AS JS 10H QD KD", {"AS"}), ("QS JS 10H QD KD", {"QS", "JS"}), ("10H AD JC QD KD", {"10H"})],
)
def test_the_duties_bind_only_once_the_stock_is_closed(hand, legal):
    assert table("KS", hand, "AH").play("close, KS").legal == legal
    assert table("KS", hand, "AH").play("KS").legal == set(hand.split())


def test_the_winner_draws_first_and_the_turned_card_goes_last():
    game = table("JS", "AD", "10H AC KC").play("JS AD")
    assert game.winners == [0]
    assert ("AC" in game.deal.hand(0), "KC" in game.deal.hand(1)) == (True, True)
    assert game.deal.view(1).drawn == ("KC",)
    game = table("JS QS KS 10S AS", "JD QD KD 10D AD", "10H JC QC KC 10C AC JH QH KH AH")
    game.play("JS JD, QS QD, KS KD, JC QC, 10C KC")
    assert "10H" in game.deal.hand(0)
    assert game.deal.view(0).stock_size == 0
    assert not game.legal & {"close", "exchange"}
    assert game.play("QH").legal == {"KH", "10H"}


def test_exchange_closing_and_a_marriage_come_in_that_order():
    def opening():
        return table("JH KS QS KD QD", "")

    assert {"exchange", "close", "announce marriage S", "announce marriage D"} < opening().legal
    game = opening().play("exchange")
    assert "10H" in game.deal.hand(0)
    assert game.deal.view(1).face_up == (("JH",),)
    assert game.play("close, announce marriage S").legal == {"KS", "QS"}
    assert "exchange" not in opening().play("close").legal
    assert opening().play("announce marriage D").legal == {"KD", "QD"}
    assert table("AS", "JH KD QD AC 10C").play("AS").legal == {"JH", "KD", "QD", "AC", "10C"}


def test_closing_at_once_and_reaching_exactly_66():
    moves = "close, AH JH, announce marriage H, KH JS, QH"
    assert scores(table("AH KH QH", "JH JS KS QS AS").play(f"{moves} KS")) == (3, 0)
    assert not table("AH KH QH", "JH JS KS QS AS").play(f"{moves} QS").deal.finished


@pytest.mark.parametrize(("thrown", "their_points", "won"), [("JC", 32, 2), ("QC", 33, 1)])
def test_a_marriage_goes_out_without_a_lead(thrown, their_points, won):
    game = table(f"10S {thrown} AH AC QS", "10H 10C AS 10D JS", "JH KS KD KC QD")
    game.play(f"10S 10H, 10C {thrown}, AS AH, AC 10D, QS JS")
    assert not game.deal.finished
    result = game.play("announce marriage D").deal.result()
    assert (result.card_points, result.scores) == ((48, their_points), (won, 0))


def test_a_marriage_waits_for_its_owners_first_trick():
    game = table("KH QH KS QS AD", "AH 10D AS AC JH", "10H").play("announce marriage H, QH AH")
    result = game.play_so_that(lambda deal: all(trick.winner == 1 for trick in deal.tricks))
    assert result.scores == (0, 3)
    game = table("KH QH AS AC AD", "AH 10S 10C JD").play("announce marriage H, QH AH, JD AD")
    assert not game.deal.finished
    assert scores(game.play("AS 10S")) == (2, 0)


def closed_against_25():
    """The dealer has 25 and the leader 13, with the lead."""
    game = table("10S JC AD AH 10H", "AS JS JD AC KC", "JH QS KH 10D QH QD KD")
    return game.play("10S AS, JS JC, JD AD, close")


def test_the_closer_is_paid_by_what_the_opponent_had_at_closing():
    game = table("10S JC AD AH 10H", "AS JS JD AC 10C", "JH QS KH 10D KC KS KD")
    game.play("10S AS, JS JC, JD AD, close, KC AC, 10C KH, AH QS, 10H 10D, KS KD")
    result = game.deal.result()
    assert (result.card_points, result.scores) == ((69, 40), (2, 0))


def test_a_closer_who_falls_short_gives_two_or_three():
    result = closed_against_25().play_so_that(lambda deal: deal.result().card_points[0] < 66)
    assert result.scores == (0, 2)
    assert table("JS JC JD QS QC", "").play("close").play_out().scores == (0, 3)


def test_the_last_trick_decides_when_nobody_reaches_66():
    game = Table("schnapsen")
    result = game.play_so_that(lambda deal: max(deal.result().card_points) < 66)
    assert result.scores[game.winners[-1]] == sum(result.scores) == 1


def test_a_match_ends_at_seven_and_only_one_player_scores_in_a_deal():
    match, chance = rules("schnapsen").new_match(seed=1), Random(1)
    while not match.finished:
        assert max(match.totals) < 7
        assert sorted(play_randomly(match.next_deal(), chance).scores) in ([0, 1], [0, 2], [0, 3])
    assert match.totals[match.winners[0]] >= 7


def test_sharp_rules_guard_the_first_lead_and_the_last_two_cards():
    def game(changes):
        return table("JH KS QS JS AS", "JD QD KD JC QC", "10H 10S KC AC 10C AH 10D AD KH QH", changes)

    sharp, four_tricks = game("with: [sharp]"), "JS JD, 10S QD, AS JC, AC QC"
    assert sharp.legal - set(sharp.hands[0]) == {"close"}
    assert {"exchange", "announce marriage S"} < game("with: [sharp]").play("JS JD").legal
    assert not sharp.play(four_tricks).legal & {"exchange", "close"}
    assert {"exchange", "close"} < game("").play(four_tricks).legal


def test_with_claiming_a_player_must_say_so():
    def game():
        return table("AH KH QH AD AC", "JH JS KS QS AS", changes=CLAIMING)

    assert "announce out" not in game().legal
    sixty_six = game().play("AH JH, announce marriage H, KH JS, QH KS")
    assert not sixty_six.deal.finished
    assert scores(sixty_six.play("announce out")) == (3, 0)
    assert scores(game().play("AH JH, announce out")) == (0, 3)
    assert scores(game().play("AC JH, JS AH, announce out")) == (0, 2)
    assert scores(game().play("close, AH JH, announce out")) == (0, 3)


def test_with_claiming_every_deal_still_has_one_winner():
    chance = Random(2)
    for seed in range(150):
        result = play_randomly(rules("schnapsen", changes=CLAIMING).new_deal(seed), chance)
        assert sorted(result.scores) in ([0, 1], [0, 2], [0, 3])
