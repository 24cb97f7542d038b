import pytest

from tests.games.outcomes import result_of
from tests.games.table import Table


def declared(bid):
    return f"bid {bid}, pass, pass, pass, trump S"


def test_a_partner_is_outbid_and_the_open_hand_plays_third():
    game = Table("esli_batak", dealer=0)
    assert game.legal == {"pass", *(f"bid {bid}" for bid in range(8, 14))}
    assert "bid 9" in Table("esli_batak").play("bid 8, pass").legal
    game.play("bid 8, bid 9, pass, pass, pass")
    assert not any(game.deal.view(1).open_hands)
    game.play("trump S")
    for seat in range(4):
        shown, *hidden = game.deal.view(seat).open_hands
        assert (set(shown), any(hidden)) == (set(game.hands[0]), False)
    deciders = []
    for _ in range(4):
        deciders.append(game.deal.to_move)
        game.deal.play(game.deal.legal_moves()[0])
    assert deciders == [2, 3, 2, 1]
    assert [seat for seat, _ in game.deal.tricks[0].plays] == [2, 3, 0, 1]


@pytest.mark.parametrize(
    ("open_hand", "card"), [("AD 7D 3S 2H..10H JH", "AD"), ("3S 9C 2H..10H JH QH", "3S")]
)
def test_the_open_hand_beats_its_partner_and_then_leads(open_hand, card):
    game = Table("esli_batak", "KD", "4D", open_hand, "2D").play(f"{declared(8)}, KD 4D")
    assert (game.deal.to_move, game.legal) == (0, {card})
    game.play(f"{card} 2D")
    assert game.deal.to_move == 0
    assert game.legal <= set(game.hands[2])


@pytest.mark.parametrize(
    ("moves", "tricks", "variation", "scores"),
    [
        (declared(9), (6, 2, 4, 1), "", (10, 3)),
        (declared(9), (5, 5, 3, 0), "", (-9, 5)),
        ("pass, pass, pass, pass, trump S", (9, 0, 4, 0), "", (13, -7)),
        (declared(8), (7, 1, 5, 0), "", (12, 1)),
        (declared(8), (7, 1, 5, 0), "two_tricks", (12, -8)),
        (declared(8), (7, 1, 4, 1), "two_tricks", (11, 2)),
        (declared(8), (7, 1, 5, 0), "yan_batar", (-8, 1)),
        (declared(8), (7, 1, 5, 0), "bid_only", (8, 1)),
    ],
)
def test_scores(moves, tricks, variation, scores):
    changes = variation and f"with: [{variation}]"
    assert result_of("esli_batak", moves, tricks, changes=changes).scores == scores * 2


@pytest.mark.parametrize(("bid", "winners"), [(13, (0, 2)), (12, ())])
def test_king_wins_the_match(bid, winners):
    game = Table("esli_batak", "2S..10S JS QS KS AS", changes="with: [king]").play(f"bid {bid}")
    assert game.until("trumps").play("trump S").play_out().sequel.winners == winners
