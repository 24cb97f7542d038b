from collections import Counter
from random import Random

import pytest

from tarokk.model.scoring import PLAYED
from tests.games.table import Table, play_randomly, playable, rules, taker

FOUR_PASSES = "pass, pass, pass, pass"
SOLOS = {f"bid solo {word}" for word in ("S", "C", "H", "D", "queens", "jacks", "aces")}
# Seats 0 and 2 are Re. They hold the tens of hearts, and each side a fox.
HANDS = (
    "QC 10H QS JS 10D AS 10S AC KC 9C AH 9H",
    "QH JC JD AD KD 9D AS KS 9S 10C KC KH",
    "QC 10H QD JH AD 9D 10S KS AC 9C AH KH",
    "QS QH QD JC JS JH JD 10D KD 9S 10C 9H",
)
MARRIED = ("QC QC AS AC 9S 9C 9H", "AH 9S 9C KS KC", "KS KC KH 10S 10C", "AS 10S 10C KH")
NO_EXTRAS = "scoring: {lines: {doppelkopf: null, fox: null, karlchen: null}}"


def normal(*hands, **options):
    return Table("doppelkopf", *(hands or HANDS), **options).play(FOUR_PASSES)


def announcements(game):
    return {move.removeprefix("announce ") for move in game.legal if move.startswith("announce")}


def play_cards(game, count):
    for _ in range(count):
        game.play(game.deal.legal_moves()[0])
    return game


def until_turn(game, seat, cards):
    while (game.deal.to_move, len(game.deal.hand(seat))) != (seat, cards):
        play_cards(game, 1)
    return game


def announce(game, *words):
    return game.play(", ".join(f"announce {word}" for word in words))


def taking(game, points):
    """The scores when seat 0's side has those card points."""
    return game.play_so_that(lambda deal: deal.result().card_points[0], points).scores


def after_a_solo_each():
    return {(f"{PLAYED}suit_solo", seat): 1 for seat in range(4)}


def test_what_is_trumps():
    assert playable("doppelkopf", "AH", "10H QH 9H") == {"9H"}
    assert playable("doppelkopf", "AH", "10H QH 9H", contract="queens_solo") == {"10H", "9H"}
    assert playable("doppelkopf", "AH", "JH QH QC", contract="jacks_solo") == {"QH"}
    assert playable("doppelkopf", "AH", "JH QH QC", contract="aces_solo") == {"JH", "QH"}
    assert taker("doppelkopf", "AH QC 10H JD", "hearts", "suit_solo") == "10H"
    assert taker("doppelkopf", "AD 9S KD 10D", "spades", "suit_solo") == "9S"


@pytest.mark.parametrize(("changes", "winner"), [("", 2), ("with: [second_ten_wins]", 3)])
def test_of_two_tens_of_hearts(changes, winner):
    game = normal("QC 9S AD", "AS AD", "QC 10H 9S", "10H KS", changes=changes)
    assert game.play("9S AS 9S KS, AD 10H 10H AD").winners == [1, winner]


def test_a_doppelkopf_and_one_fox():
    game = normal("QC 9S AD", "AS AD", "QC 10H 9S", "10H KS").play("9S AS 9S KS, AD 10H 10H AD")
    lines = {(line.id, line.seats): line.points for line in game.play_out().lines if line.points}
    assert (lines["fox", (0, 2)], lines["doppelkopf", (0, 2)]) == (1, 1)
    assert ("fox", (1, 3)) not in lines


@pytest.mark.parametrize(
    ("re", "kontra", "points", "value"),
    [
        ("", "", 120, -2),
        ("", "", 121, 1),
        ("", "kontra", 120, 3),
        ("re", "kontra", 120, -6),
        ("re no_90", "", 151, 5),
        ("re no_90", "", 150, -5),
        ("re no_90", "", 120, -6),
        ("re no_90 no_60", "kontra no_90", 170, 2),
        ("re no_90 no_60 no_30 schwarz", "", 170, -10),
    ],
)
def test_the_score(re, kontra, points, value):
    game = announce(normal(changes=NO_EXTRAS), *re.split()).play("AS")
    assert taking(announce(game, *kontra.split()), points) == (value, -value) * 2


def test_karlchen():
    def karlchen(deal):
        return dict(deal.tricks[-1].plays)[deal.tricks[-1].winner] == "JC"

    assert [line.points for line in normal().play_so_that(karlchen).lines if line.id == "karlchen"] == [1]


def test_a_soloist_scores_threefold_and_no_extras():
    game = Table("doppelkopf", "10H 10H QC QC QS QS QH JC AD AS AC 9H")
    game.play("bid reservation, pass, pass, pass, bid solo D, announce re")
    assert taking(game, 190) == (15, -5, -5, -5)


def test_schwarz_needs_every_trick():
    hand = "10H 10H QC QC QS QS QH QH QD QD JC JC"
    game = announce(normal(hand), "re", "no_90", "no_60", "no_30", "schwarz")
    assert game.play_out().scores == (33, -11, -11, -11)


def test_the_sides_are_secret_until_shown():
    game = normal()
    assert game.deal.view(1).sides == (None, 1, None, None)
    assert game.play("announce re").deal.view(1).sides == (0, 1, None, None)
    assert game.deal.view(2).sides == (0, 1, 0, 1)


def test_announcements_go_in_order_by_either_partner_and_in_time():
    game = normal()
    assert announcements(game) == {"re"}
    assert announcements(until_turn(announce(game, "re"), 2, 10)) == {"no_90"}
    assert announcements(announce(game, "no_90", "no_60", "no_30")) == {"schwarz"}
    assert announcements(until_turn(game, 0, 7)) == {"schwarz"}
    assert not announcements(until_turn(game, 0, 6))
    assert announcements(until_turn(normal(), 1, 11)) == {"kontra"}
    assert not announcements(until_turn(normal(), 1, 10))


@pytest.mark.parametrize(("said", "last_chance"), [("re", 10), ("re no_90", 9), ("re no_90 no_60", 8)])
def test_a_late_reply_allows_no_denial(said, last_chance):
    def at(cards):
        return until_turn(announce(normal(), *said.split()), 1, cards)

    assert announcements(at(last_chance)) == {"kontra"}
    assert not announcements(at(last_chance - 1))
    assert not announcements(announce(at(10), "kontra"))
    assert announcements(announce(at(11), "kontra")) == {"no_90"}


def marriage():
    return Table("doppelkopf", *MARRIED).play("bid reservation, pass, pass, pass, bid marriage")


def test_the_first_other_trick_winner_joins_a_marriage():
    game = marriage()
    assert not announcements(game)
    assert not announcements(game.play("AS 9S KS 10S"))
    game.play("9H AH KH KH")
    assert game.deal.view(2).sides == (0, 0, 1, 1)
    assert announcements(game) == {"re"}
    assert not announcements(until_turn(game, 1, 9))
    assert game.deal.view(2).sides == (0, 0, 1, 1)


def test_a_marriage_that_wins_three_tricks_is_alone():
    game = marriage().play("AS 9S KS 10S, AC 9C KC 10C, QC")
    game.play_so_that(lambda deal: deal.tricks[2].winner == 0)
    assert game.deal.view(2).sides == (0, 1, 1, 1)
    scores = game.deal.result().scores
    assert scores[0] == -3 * scores[1] != 0


def test_a_solo_beats_a_marriage_and_those_who_owe_one_are_asked_first():
    def reserved(**options):
        return Table("doppelkopf", "QC QC", **options).play("bid reservation, bid reservation, pass, pass")

    game = reserved()
    assert game.legal == SOLOS | {"bid marriage"}
    assert game.play("bid marriage").legal == SOLOS
    view = game.play("bid solo jacks").deal.view(2)
    assert (view.declarer, view.contract, view.sides, view.to_move) == (1, "jacks_solo", (1, 0, 1, 1), 1)
    game = reserved(carried={(f"{PLAYED}aces_solo", 0): 1})
    assert game.deal.to_move == 1
    assert game.play("bid solo S").deal.phase == "tricks"


@pytest.mark.parametrize(("changes", "leader"), [("", 0), ("with: [soloist_leads]", 1)])
def test_who_leads_in_a_voluntary_solo(changes, leader):
    game = Table("doppelkopf", carried=after_a_solo_each(), changes=changes)
    assert game.play("pass, bid reservation, pass, pass, bid solo H").deal.to_move == leader


def test_owed_solos_are_forced_at_the_end_of_a_match():
    """Seat 1 plays its solo at once, and the dealer deals again. Nobody else ever reserves."""
    match, chance = rules("doppelkopf").new_match(seed=1), Random(1)
    while not match.finished:
        deal = match.next_deal()
        if deal.number == 1:
            deal.play("bid reservation")
        while "bid reservation" in deal.legal_moves():
            deal.play("pass")
        assert deal.number < 22 or set(deal.legal_moves()) == SOLOS
        while not deal.finished:
            deal.play(chance.choice([move for move in deal.legal_moves() if move != "bid marriage"]))
        assert sum(deal.result().scores) == 0
    assert [deal.dealer for deal in match.deals] == [0, *(number % 4 for number in range(23))]
    assert [deal.view(0).declarer for deal in match.deals[-3:]] == [2, 3, 0]


def test_without_nines_the_limits_are_two_lower():
    game = normal("QC", "", "QC", changes="with: [no_nines]")
    assert Counter(card[0] for hand in game.hands for card in hand) == dict.fromkeys("A1KQJ", 8)
    assert announcements(until_turn(game, 0, 9)) == {"re"}
    assert not announcements(until_turn(game, 0, 8))
    assert sum(play_randomly(game.deal, Random(1)).scores) == 0
