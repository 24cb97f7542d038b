from random import Random

import pytest

from tests.games.table import Table, play_randomly, playable, rules, taker, tricks_of

# Hearts or diamonds "with 1", and weak enough for almost any result.
MIDDLING = "JC AH 10H 7H AD 10D 7D AS 7S 7C"
UNBEATABLE = "JC JS JH JD AC 10C KC QC 9C 8C"
SAFE_NULL = "7S 8S 9S 7C 8C 9C 7H 8H 7D 8D"


def declaring(hand, bid=18, skat="", changes=""):
    """Forehand holds the bid and the others pass."""
    return Table("skat", hand, stock=skat, changes=changes).play(f"bid {bid}, hold, pass, pass")


def taking(game, points):
    """The scores when the declarer has those card points."""
    return game.play_so_that(lambda deal: deal.result().card_points[0], points).scores


def test_jacks_are_trumps_and_not_of_their_suits():
    assert playable("skat", "AS", "JS 7S 10H", trumps="hearts") == {"7S"}
    assert playable("skat", "AS", "JS 10H 8D", trumps="hearts") == {"JS", "10H", "8D"}
    assert playable("skat", "JD", "JS 7D 8D", trumps="none", contract="grand") == {"JS"}
    assert playable("skat", "AS", "JS 7S JH", trumps="none", contract="null_game") == {"JS", "7S"}
    for trumps in ("clubs", "spades", "hearts", "diamonds", "none"):
        assert taker("skat", "10C JC 9C", trumps) == "JC"
        assert taker("skat", "10C QC 9C", trumps) == "10C"


@pytest.mark.parametrize("card", ["JC", "QC"])
def test_in_null_the_ten_is_below_the_jack(card):
    game = Table("skat", "10C", card, "9C").play("pass, pass, bid 18, announce hand, announce null, pass")
    assert game.play(f"10C {card} 9C").winners == [1]


def test_the_numbers_are_the_values_of_the_games():
    values = {base * times for base in (9, 10, 11, 12) for times in range(2, 19)}
    values |= {24 * times for times in range(2, 12)} | {23, 35, 46, 59}
    assert len(values) == 63
    assert Table("skat").legal == {"pass", *(f"bid {value}" for value in values)}


def test_the_auction_goes_in_pairs():
    game = Table("skat")
    assert game.deal.to_move == 1
    assert (game.play("bid 20").deal.to_move, game.legal) == (0, {"hold", "pass"})
    assert (game.play("hold, bid 22, pass").deal.to_move, "bid 22" in game.legal) == (2, False)
    assert (game.play("bid 23").deal.to_move, game.legal) == (1, {"hold", "pass"})
    assert game.play("hold, pass").deal.view(0).declarer == 1
    assert Table("skat").play("pass, pass").legal == {"bid 18", "pass"}
    assert Table("skat").play("pass, pass, pass").deal.result().void


def test_only_hand_games_and_nulls_may_be_raised():
    assert declaring(MIDDLING).play("announce hand, announce grand").legal == {
        "pass",
        *(f"announce {word}" for word in ("schneider", "schwarz", "ouvert")),
    }
    taken = declaring(MIDDLING, skat="8S 8C").play("pass")
    assert len(taken.legal) == 12
    assert taken.deal.view(1).stock == ()
    assert taken.play("discard 8S 8C, trump H").deal.phase == "tricks"


@pytest.mark.parametrize(
    ("bid", "from_hand", "then"),
    [
        (23, False, {"pass", "announce ouvert"}),
        (24, False, {"announce ouvert"}),
        (46, False, {"announce ouvert"}),
        (48, False, None),
        (35, True, {"pass", "announce ouvert"}),
        (59, True, {"announce ouvert"}),
        (60, True, None),
    ],
)
def test_a_null_must_cover_the_bid(bid, from_hand, then):
    game = declaring(SAFE_NULL, bid, "AS AC").play("announce hand" if from_hand else "pass, discard AS AC")
    assert ("announce null" in game.legal) == bool(then)
    assert not then or game.play("announce null").legal == then


@pytest.mark.parametrize(
    ("moves", "value"),
    [
        ("pass, discard AS AC, announce null, pass", 23),
        ("announce hand, announce null, pass", 35),
        ("pass, discard AS AC, announce null, announce ouvert", 46),
        ("announce hand, announce null, announce ouvert", 59),
    ],
)
def test_the_four_nulls(moves, value):
    game = declaring(SAFE_NULL, skat="AS AC").play(moves)
    assert bool(game.deal.view(1).open_hands[0]) == ("ouvert" in moves)
    assert game.play_so_that(lambda deal: tricks_of(deal, 0), 0).scores == (value, 0, 0)


def test_a_null_ends_with_the_declarers_first_trick():
    game = declaring("AS").play("announce hand, announce null, pass")
    assert (game.play_out().scores, game.winners) == ((-70, 0, 0), [0])


def test_clubs_ouvert_with_two():
    game = declaring("JC JS AC 10C KC QC 9C 8C 7C AS", skat="7S 8S")
    game.play("announce hand, trump C, announce ouvert")
    assert game.play_so_that(lambda deal: tricks_of(deal, 0), 10).scores == (108, 0, 0)


@pytest.mark.parametrize(
    ("moves", "value"),
    [
        ("trump C, pass", (11 + 4) * 12),
        ("trump C, announce schneider", (11 + 5) * 12),
        ("trump C, announce schwarz", (11 + 6) * 12),
        ("announce grand, announce ouvert", 264),
    ],
)
def test_each_level_adds_one(moves, value):
    game = declaring(UNBEATABLE, skat="7C 7S").play(f"announce hand, {moves}")
    assert game.play_out().scores == (value, 0, 0)


def test_a_jack_in_the_skat_makes_a_hand_game_overbid():
    game = declaring("JH JD AH 10H KH 7H AS 7S AD 7C", 36, "JC 7D").play("announce hand, trump H, pass")
    assert taking(game, 80) == (-80, 0, 0)


def test_an_overbid_game_is_raised_to_a_multiple_of_its_base():
    game = declaring("JS JH AC 10C KC 7C AS 7S AD 7H", 59, "7D 8D").play("pass, discard 7D 8D, trump C")
    assert taking(game, 70) == (-120, 0, 0)


@pytest.mark.parametrize(("points", "score"), [(90, 27), (89, 18), (61, 18), (60, -36), (31, -36), (30, -54)])
def test_diamonds_with_one(points, score):
    game = declaring(MIDDLING, skat="8S 8C").play("pass, discard 8S 8C, trump D")
    assert taking(game, points) == (score, 0, 0)


@pytest.mark.parametrize(("word", "points", "times"), [("schneider", 89, 5), ("schwarz", 95, 7)])
def test_a_missed_announcement_loses_at_its_full_value(word, points, times):
    game = declaring(MIDDLING, skat="8S 8C").play(f"announce hand, trump D, announce {word}")
    assert taking(game, points) == (-2 * 9 * times, 0, 0)


def test_a_match_is_36_deals_with_the_void_ones():
    match, chance = rules("skat").new_match(seed=1), Random(1)
    while not match.finished:
        play_randomly(match.next_deal(), chance)
    assert [deal.dealer for deal in match.deals] == [0, 1, 2] * 12
    assert any(deal.result().void for deal in match.deals)


@pytest.mark.parametrize(("points", "scores"), [(61, (68, 0, 0)), (60, (-86, 40, 40))])
def test_tournament_scoring(points, scores):
    game = declaring(MIDDLING, skat="8S 8C", changes="with: [tournament]")
    assert taking(game.play("pass, discard 8S 8C, trump D"), points) == scores


def test_tournament_scoring_knows_a_won_null():
    game = declaring(SAFE_NULL, changes="with: [tournament]").play("announce hand, announce null, pass")
    assert game.play_so_that(lambda deal: tricks_of(deal, 0), 0).scores == (85, 0, 0)


@pytest.mark.parametrize(
    ("moves", "points", "score"),
    [("contra game", 61, 36), ("contra game, pass, pass, contra game", 60, -144)],
)
def test_kontra_and_re(moves, points, score):
    game = declaring(MIDDLING, skat="8S 8C", changes="with: [kontra]")
    game.play(f"pass, discard 8S 8C, trump D, pass, {moves}").until("tricks")
    assert taking(game, points) == (score, 0, 0)
