import pytest

from tests.games.outcomes import result_of
from tests.games.table import Table, playable, taker

STOCK = "AS KS QS JS"


def hearts_named(changes=""):
    game = Table("gommeli_batak", "2H 3H 2C..5C", stock=STOCK, changes=changes).play("bid 8, pass, pass")
    assert (len(game.deal.hand(0)), game.deal.view(0).stock) == (16, ())
    return game.play("trump H")


def test_bids_run_from_8_to_16():
    assert Table("gommeli_batak").legal == {"pass", *(f"bid {bid}" for bid in range(8, 17))}


def test_any_four_are_buried_unseen_and_break_no_trumps():
    game = hearts_named()
    for card, choices in zip(("2H", "AS", "2C", "3C"), (20, 19, 18, 17), strict=True):
        assert len(game.legal) == choices
        game.play(f"discard {card}")
    assert game.deal.to_move == 0
    assert game.legal == {card for card in game.deal.hand(0) if card[-1] != "H"}
    assert (game.deal.view(1).stock, game.deal.view(1).history[-1]) == ((), (0, "discard ?"))


def test_duties():
    assert playable("gommeli_batak", "10H 5C", "9C 3C AD", trumps="clubs") == {"9C"}
    assert taker("gommeli_batak", "10H 5C 9C", "clubs") == "9C"
    assert playable("gommeli_batak", "10H 5C", "QH 2H 9C", trumps="clubs") == {"QH", "2H"}
    assert taker("gommeli_batak", "10H 5C QH", "clubs") == "5C"


@pytest.mark.parametrize(
    ("dealer", "auction", "tricks", "changes", "scores"),
    [
        (0, "pass, pass, pass", (7, 5, 4), "", (7, 5, 4)),
        (0, "pass, pass, pass", (6, 6, 4), "", (-7, 6, 4)),
        (0, "bid 9, pass, pass", (5, 8, 3), "", (5, -9, 3)),
        (1, "bid 10, pass, pass", (0, 4, 12), "", (-10, 4, 12)),
        (1, "bid 10, pass, pass", (0, 4, 12), "with: [yan_batar_2]", (-10, 4, -10)),
    ],
)
def test_scores(dealer, auction, tricks, changes, scores):
    result = result_of("gommeli_batak", f"{auction}, trump S", tricks, dealer=dealer, changes=changes)
    assert result.scores == scores


def test_kanli_buries_before_taking():
    game = hearts_named("with: [kanli]")
    assert game.legal == {f"discard {card}" for card in game.hands[0]}
    assert set(STOCK.split()) <= set(game.play("discard 2C..5C").deal.hand(0))


def test_an_open_stock_is_seen_by_all():
    assert set(hearts_named("with: [open_stock]").deal.view(1).stock) == set(STOCK.split())
