from random import Random

import pytest

from tests.games.table import Table, play_randomly, playable, rules, taker, tricks_of

FOUR_PASSES = "pass, pass, pass, pass"
# Seat 0 has belote and a tierce. Nobody else has anything, until the 7 and the 8 of diamonds change places.
TIERCE = (
    "KH QH 7H AS KS QS 7C 9D",
    "JH 8H 10S 8S AC 9C KD 7D",
    "9H 10H JS 7S 10C QC AD 8D",
    "AH 9S KC JC 8C QD JD 10D",
)
CINQUANTE = (
    "KH QH 7H AS KS QS 7C 7D",
    "JH 8H 10S 8S AC 9C KD 8D",
    "9H 10H JS 7S 10C QC AD 8C",
    "AH 9S KC JC QD JD 10D 9D",
)
PLAIN = (
    "KH JH 7H AS QS 9S 7C 9D",
    "QH 8H 10S 8S AC 9C KD 7D",
    "9H 10H JS 7S 10C QC AD JD",
    "AH KS KC JC 8C QD 10D 8D",
)


def taken(hands, **options):
    """Seat 0 takes hearts, with its first card turned up. The hands are those at the first lead."""
    first, *others = (hand.split() for hand in hands)
    dealt = [first[1:6], *(hand[:5] for hand in others)]
    stock = [first[0], *first[6:], *(card for hand in others for card in hand[5:])]
    return Table("belote", *map(" ".join, dealt), stock=" ".join(stock), **options).play("trump H")


def first_trick(game, *declarations):
    for moves in declarations:
        game.play(moves)
        game.play(game.deal.legal_moves()[0])
    return game


def with_trick_points(game, points):
    def in_tricks(deal):
        return deal.result().card_points[0] + 10 * (deal.tricks[-1].winner in (0, 2))

    return game.play_so_that(in_tricks, points)


def declarations(game):
    return {move.removeprefix("announce ") for move in game.legal if move.startswith("announce")}


@pytest.mark.parametrize(
    ("trick", "hand", "legal"),
    [
        ("KS 10H", "9H 7H AD", "9H"),
        ("KS 10H", "QH 7H AD", "QH 7H"),
        ("AS 7S", "JH 8D 10C", "JH 8D 10C"),
        ("AH 8H", "9H KH 7C", "9H"),
        ("7S 10H 8S", "9H 7H AD", "9H 7H AD"),
        ("KS", "AS 7S JH", "AS 7S"),
        ("KS", "7H AD", "7H"),
    ],
)
def test_the_duties(trick, hand, legal):
    assert playable("belote", trick, hand, trumps="hearts") == set(legal.split())


def test_the_jack_and_nine_rise_only_in_trumps():
    assert taker("belote", "AH 9H 10H KH", "hearts") == "9H"
    assert taker("belote", "JS 9S 10S KS", "hearts") == "10S"


def test_the_taker_gets_the_turned_card_in_either_round():
    game = Table("belote", stock="7H 7S 8S 9S 7C 8C 7D 8D 9D").play(f"{FOUR_PASSES}, pass")
    assert game.legal == {"pass", "trump S", "trump C", "trump D"}
    game.play("trump S")
    drawn = [set(game.deal.view(seat).drawn) for seat in range(3)]
    assert drawn == [{"7S", "8S", "9S"}, {"7H", "7C", "8C"}, {"7D", "8D", "9D"}]
    assert game.deal.to_move == 0
    assert Table("belote").play(f"{FOUR_PASSES}, {FOUR_PASSES}").deal.result().void


def test_the_takers_win_with_belote_and_a_tierce():
    game = taken(TIERCE).play("announce tierce AS")
    assert with_trick_points(game, 70).scores == (110, 92, 110, 92)


def test_a_cinquante_silences_the_tierce_and_puts_the_takers_down():
    game = first_trick(taken(CINQUANTE), "announce tierce AS", "", "", "announce cinquante QD")
    assert with_trick_points(game, 90).scores == (20, 212, 20, 212)


def test_tied_points_are_held_over_for_the_next_winner():
    tie = with_trick_points(taken(PLAIN), 81)
    assert tie.scores == (0, 81, 0, 81)
    assert with_trick_points(taken(PLAIN, carried=tie.carried), 80).scores == (0, 243, 0, 243)
    void = Table("belote", carried=tie.carried).play(f"{FOUR_PASSES}, {FOUR_PASSES}").deal.result()
    again = with_trick_points(taken(PLAIN, carried=void.carried), 81)
    won = with_trick_points(taken(PLAIN, carried=again.carried), 82)
    assert won.scores == (244, 80, 244, 80)
    assert with_trick_points(taken(PLAIN, carried=won.carried), 82).scores == (82, 80, 82, 80)


def test_no_card_serves_twice_and_part_of_a_sequence_will_do():
    hands = (
        "JH JS JC JD 10H 9H 8H 7S",
        "AS KS 10S 9S AC KC 10C 9C",
        "AD KD 10D 9D AH KH 8S 8C",
        "QS QC QH QD 7C 7H 7D 8D",
    )
    game = taken(hands)
    assert declarations(game) == {"carre J", "cinquante JH", "tierce JH", "tierce 10H"}
    assert declarations(game.play("announce carre J")) == {"tierce 10H"}
    assert "announce carre J" not in (move for _, move in game.deal.view(1).history)
    assert not declarations(first_trick(game, "", "", "", ""))


@pytest.mark.parametrize(("suit", "counted"), [("S", 0), ("H", 20)])
def test_equal_declarations_cancel_unless_one_is_in_trumps(suit, counted):
    hands = (
        "9H 8H 7H 9S 8S 7S AC AD",
        "9C 8C 7C KH 10S QS KD JD",
        "JH QH AS JS 10C QC 10D 8D",
        "AH 10H KS KC JC QD 9D 7D",
    )
    game = first_trick(taken(hands), f"announce tierce 9{suit}", "announce tierce 9C")
    assert sum(game.play_out().scores[:2]) == 162 + counted


def test_a_team_without_a_trick_hands_over_its_declarations():
    hands = (
        "JH 9H AH 10H KH 8H 7H AS",
        "KS QS JS 7S AC 10C 8C 7D",
        "QH 10S 8S KC JC AD QD 9D",
        "9S QC 9C 7C KD JD 10D 8D",
    )
    game = first_trick(taken(hands), "", "announce tierce KS")
    assert game.play_so_that(lambda deal: tricks_of(deal, 0, 2), 8).scores == (272, 0, 272, 0)


def test_the_defenders_capot():
    hands = (
        "7H 7S 8S 7C 8C 7D 8D 9S",
        "JH 9H AH 10H KH QH 8H AS",
        "9C JC QC 9D JD QD JS QS",
        "10S KS AC 10C KC AD 10D KD",
    )
    assert taken(hands).play_so_that(lambda deal: tricks_of(deal, 0, 2), 0).scores == (0, 272, 0, 272)


def test_belote_is_made_known_by_its_first_card():
    def shown(game):
        return [event.cards for event in game.deal.events(1) if event.kind == "shown"]

    assert shown(taken(TIERCE).play("AS")) == []
    assert shown(taken(TIERCE).play("KH")) == [("QH",)]


def test_a_match_ends_at_a_thousand():
    match, chance = rules("belote").new_match(seed=1), Random(1)
    while not match.finished:
        assert max(match.totals) < 1000
        result = play_randomly(match.next_deal(), chance)
        assert result.void or sum(result.card_points[:2]) == 152
    assert match.totals[match.winners[0]] >= 1000


def test_without_declarations_belote_still_counts():
    game = taken(TIERCE, changes="with: [no_declarations]")
    assert not declarations(game)
    assert with_trick_points(game, 72).scores == (92, 90, 92, 90)


@pytest.mark.parametrize(("changes", "legal"), [("", {"7H"}), ("with: [no_undertrumping]", {"7H", "AD"})])
def test_undertrumping(changes, legal):
    hands = (
        "JH AS KS QS JS 10S 9S 8S",
        "10H AC KC QC JC 10C 9C 8C",
        "7H AD KD QD JD 10D 9D 8D",
        "9H AH KH QH 8H 7S 7C 7D",
    )
    assert taken(hands, changes=changes).play("KS 10H").legal & {"7H", "AD"} == legal


@pytest.mark.parametrize(("points", "scores"), [(84, (80, 80)), (85, (90, 80))])
def test_rounded_scores(points, scores):
    assert with_trick_points(taken(PLAIN, changes="with: [rounded]"), points).scores == scores * 2
