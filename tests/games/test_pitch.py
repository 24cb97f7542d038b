from random import Random

import pytest

from tests.games.outcomes import carrying, standings
from tests.games.table import Table, play_randomly, playable, rules

HANDS = ("JH 7S 8S 5D 10C 9S", "AH KH AS 6D 4C 7C", "4H 5C 3S AD KC QD", "9H 2D 10S 10D 3C 6C")
PLAY = "AH 4H 9H JH KH 5C 2D 7S AS 3S 10S 8S 6D AD 10D 5D KC 3C 10C 4C QD 6C 9S 7C"
# Seat 0 takes High and Jack, and seat 1 takes Low and Game.
TWO_EACH = ("AH JH 2C..5C", "3H 4H 2H AC KC QC", "2S..7S", "2D..7D")


def worked_deal(bid, changes=""):
    """Seat 1 takes High, Low and Jack, and loses Game by 22 to 29."""
    return Table("pitch", *HANDS, dealer=0, changes=changes).play(f"bid {bid}, pass, pass, pass, {PLAY}")


def test_only_the_dealer_may_hold():
    game = Table("pitch", dealer=0)
    assert game.legal == {"pass", "bid 2", "bid 3", "bid 4", "bid smudge"}
    assert game.play("bid 2, pass").legal == {"pass", "bid 3", "bid 4", "bid smudge"}
    assert game.play("bid 3").legal == {"pass", "hold", "bid 4", "bid smudge"}
    assert (game.play("hold").deal.phase, game.deal.to_move) == ("tricks", 0)


def test_the_dealer_may_hold_a_partners_smudge():
    game = Table("pitch", dealer=0).play("pass, bid smudge, pass")
    assert game.legal == {"pass", "hold"}
    assert game.play("hold").deal.to_move == 0


def test_the_dealer_must_bid_after_three_passes():
    assert Table("pitch").play("pass, pass, pass").legal == {"bid 2", "bid 3", "bid 4", "bid smudge"}
    assert Table("pitch", changes="with: [no_sticking]").play("pass, pass, pass, pass").deal.result().void


@pytest.mark.parametrize(
    ("trick", "hand", "legal"),
    [
        ("KD", "9D 4S AC", "9D 4S"),
        ("KD", "4S AC 7H", "4S AC 7H"),
        ("KS", "9D 4S AC", "4S"),
        ("KS", "4S AC 7H", "4S"),
    ],
)
def test_follow_or_trump(trick, hand, legal):
    assert playable("pitch", trick, hand, trumps="spades") == set(legal.split())


@pytest.mark.parametrize(("bid", "score"), [(2, 3), (3, 3), (4, -4), ("smudge", -5)])
def test_high_low_and_jack_against_game(bid, score):
    result = worked_deal(bid).deal.result()
    assert (result.card_points, result.scores) == ((29, 22, 29, 22), (1, score, 1, score))


def test_low_as_dealt():
    assert worked_deal(2, "with: [low_as_dealt]").deal.result().scores == (2, 2, 2, 2)


@pytest.mark.parametrize(("bid", "card", "score"), [("smudge", "JH", 5), (4, "JH", 4), ("smudge", "7H", -5)])
def test_a_smudge_needs_the_jack(bid, card, score):
    game = Table("pitch", f"AH KH QH 10H 9H {card}", stock="" if card == "JH" else "JH")
    assert game.play(f"bid {bid}, pass, pass, pass").play_out().scores == (score, 0, score, 0)


def test_a_smudge_needs_every_trick():
    game = Table("pitch", "AH KH QH JH 10H 2C", "2S..6S 3C", "2D..7D", "7S..9S 8D 9D 4C", stock="2H..9H")
    assert game.play("bid smudge, pass, pass, pass").play_out().scores == (-5, 0, -5, 0)


def test_a_lone_jack_is_three_points_and_a_tied_game_is_nobodys():
    hands = ("JH 2C..6C", "2S JC 7C..9C 3S", "2D..7D", "4S..9S")
    assert Table("pitch", *hands).play("bid 3, pass, pass, pass").play_out().scores == (3, 0, 3, 0)


@pytest.mark.parametrize(
    ("totals", "bid", "changes", "winners"),
    [
        ((19, 22), 2, "", (0, 2)),
        ((18, 22), 2, "", ()),
        ((30, 20), 3, "", ()),
        ((9, 10), 2, "with: [to_eleven]", (0, 2)),
        ((8, 9), 2, "with: [to_eleven]", (1, 3)),
        ((8, 8), 2, "with: [to_eleven]", ()),
    ],
)
def test_who_wins_the_match(totals, bid, changes, winners):
    game = Table("pitch", *TWO_EACH, carried=carrying(totals * 2), changes=changes)
    result = game.play(f"bid {bid}, pass, pass, pass").play_out()
    assert result.scores[:2] == (2 if bid == 2 else -bid, 2)
    after = standings("pitch", totals * 2, changes).after(result)
    assert (after.leaders if after.finished else ()) == winners


def test_a_match_of_modest_bids_is_won_by_the_last_pitcher():
    match, chance = rules("pitch").new_match(seed=0), Random(0)
    for _ in range(200):
        deal = match.next_deal()
        for move in ("pass", "pass", "pass", "bid 2"):
            deal.play(move)
        made = play_randomly(deal, chance).scores[deal.dealer] > 0
        assert match.finished == (made and match.totals[deal.dealer] >= 21)
        if match.finished:
            break
    assert deal.dealer in match.winners
