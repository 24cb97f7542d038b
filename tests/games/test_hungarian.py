from pathlib import Path

import pytest
import yaml

from tarokk.engine.facts import Facts
from tarokk.loading.games import game_of
from tests.games.table import Table, cards, playable, rules, taker, variant

CASES = yaml.safe_load(Path(__file__).with_name("hungarian_cases.yaml").read_text(encoding="utf-8"))
SEATS = "ABCD"
GAME_VALUES = {"three": 1, "two": 2, "one": 3, "solo": 4}
TALON = "10S 10C 1H 1D JS JC"
# A takes every trick with nine tarokks, and B holds the XX.
SWEEP = ("FOOL T21 T19..T13", "T20 T1")
ULTIMO = ("FOOL T21 T19..T14 T1", "T20")
NO_TAROKKS = "QS NS QC NC QH NH JH QD"


def bidding(*hands, stock=TALON, players=4):
    return Table("hungarian", *hands, stock=stock, players=players)


def three(*hands, stock=TALON, players=4):
    """A is declarer in a three."""
    return bidding(*hands, stock=stock, players=players).play("bid three, pass, pass, pass")


def announcing(*hands, stock=TALON, players=4):
    return three(*hands, stock=stock, players=players).until("announcements")


def calls(text):
    return {f"call {code}" for code in cards(text)}


def hands_for(case, promised):
    """An honour for each bidder. The cards that a bid can promise lie in the talon unless one is given."""
    bidders = dict.fromkeys(call[0] for call in case["calls"].split(", ") if not call.endswith("pass"))
    hands = dict.fromkeys(SEATS, "") | dict(zip(bidders, ("FOOL", "T21", "T1"), strict=False))
    talon = {"T20", "T19", "T18"}
    if promised:
        hands[promised[0]] += f" {promised[1]}"
        talon.remove(promised[1])
    return bidding(*hands.values(), stock=" ".join(sorted(talon)))


def bid(game, case):
    for seat, word in map(str.split, case["calls"].split(", ")):
        while SEATS[game.deal.to_move] != seat:
            game.play("pass")
        game.play(word if word in ("pass", "hold") else f"bid {word}")
    while "declarer" in case and game.deal.phase == "auction" and len(game.deal.history) < 4:
        game.play("pass")


@pytest.mark.parametrize("case", CASES["auctions"], ids=lambda case: case["calls"])
def test_published_auctions(case):
    promise = case.get("promise")
    game = hands_for(case, promise)
    bid(game, case)
    view = game.deal.view(0)
    assert view.promised == (promise and (SEATS.index(promise[0]), promise[1]))
    if "next" in case:
        assert (view.phase, view.to_move) == ("auction", SEATS.index(case["next"]))
        assert game.legal == set(case["legal"]) if "legal" in case else case["allowed"] in game.legal
    if "declarer" in case:
        assert (view.phase, view.declarer) == ("discard", SEATS.index(case["declarer"]))
        assert case.get("contract") in (None, view.contract)
    if "shares" in case:
        assert [len(game.deal.hand(seat)) - 9 for seat in range(4)] == case["shares"]
    if promise and case.get("declarer", promise[0]) != promise[0]:
        assert {move for move in game.until("announcements").legal if "call" in move} == calls(promise[1])


@pytest.mark.parametrize("case", [c for c in CASES["auctions"] if "promise" in c], ids=lambda c: c["calls"])
def test_a_cue_or_yield_without_its_card_is_illegal(case):
    with pytest.raises(ValueError, match=r"auction\.(jumps|yield)"):
        bid(hands_for(case, None), case)


def scored(
    contract, points, tricks=5, ours=(), theirs=(), made=(), lost=(), alone=False, declares=None, changes=""
):
    game = game_of(variant("hungarian", changes)).in_contract(contract)
    setup = game.setup
    facts = Facts(
        sides=((0,), (1, 2, 3)) if alone else ((0, 1), (2, 3)),
        card_points=(points, 94 - points),
        tricks=(tricks, 0, 0, 9 - tricks),
        declarer=0,
        contract=game.plan.contracts[contract],
        feats={
            setup.scoring.line(id).when.feats[0]: frozenset({side})
            for side, ids in enumerate((made, lost))
            for id in ids
        },
        announced={(id, side): said[id] for side, said in enumerate((ours, theirs)) for id in said},
        declared=dict(enumerate(kind for kind in setup.declarations.kinds if kind.id == declares)),
    )
    result = game.scorer.score(facts)
    figures = dict.fromkeys((line.id for line in setup.scoring.lines), 0)
    for line in result.lines:
        if line.id in figures:
            figures[line.id] += line.points if 0 in line.seats else -line.points
    return figures | {
        "total": sum(figures.values()),
        "game_part": figures["game"] + figures["double_game"] + figures["volat"],
        **dict(zip(("declarer", "partner", "each_opponent"), result.scores, strict=False)),
    }


@pytest.mark.parametrize("case", CASES["scores"], ids=lambda case: str(case["given"]))
def test_published_scores(case):
    figures = scored(**case["given"])
    assert {name: figures[name] for name in case["expect"]} == case["expect"]


# The table's columns, each at both its ends, as (tricks, points).
COLUMNS = [(0, 0, 12), (1, 4, 23), (3, 24, 47), (5, 48, 70), (8, 71, 90), (9, 72, 94)]


@pytest.mark.parametrize("column", range(6))
@pytest.mark.parametrize("row", CASES["table"]["rows"], ids=lambda row: f"{row['ours']} {row['theirs']}")
def test_the_table_of_game_double_game_and_volat(row, column):
    tricks, *ends = COLUMNS[column]
    for contract, value in GAME_VALUES.items():
        for points in ends:
            figures = scored(contract, points, tricks, row["ours"], row["theirs"])
            assert figures["declarer"] == -figures["each_opponent"] == row["expect"][column] * value


def test_the_pack():
    suits = "KS QS NS JS 10S KC QC NC JC 10C KH QH NH JH 1H KD QD ND JD 1D"
    assert set(rules("hungarian").cards) == set(cards(f"{suits} T1..T21 FOOL"))


def test_the_skiz_is_the_top_tarokk_and_overtaking_is_optional():
    assert taker("hungarian", "KH T21 FOOL 1H") == "FOOL"
    assert taker("hungarian", "1H JH KS KD") == "JH"
    assert playable("hungarian", "QS", "10S FOOL") == {"10S"}
    assert playable("hungarian", "QS", "KH FOOL") == {"FOOL"}
    assert playable("hungarian", "T12", "KH T3 T18") == {"T3", "T18"}


def test_bidding_needs_an_honour():
    game = bidding("T20 T19 T18", "FOOL T21 T1")
    assert game.legal == {"pass"}
    assert game.refusal("bid three") == "auction.needs"


def test_only_an_earlier_bidder_holds_and_only_once_a_level():
    game = bidding("FOOL", "T21", stock="T18..T20").play("bid three")
    assert game.refusal("hold") == "auction.hold"
    assert game.play("bid two, pass, pass, hold").legal == {"pass", "bid one"}


def test_a_lone_bidder_cannot_raise_afterwards():
    assert three(*SWEEP).deal.view(0).contract == "three"


@pytest.mark.parametrize("said", ["bid solo", "pass, pass, pass, bid two", "pass, pass, pass, bid one"])
def test_jumps_that_are_not_cues(said):
    assert bidding("FOOL", "", "", "T21", stock="T18..T20").play(said).deal.view(0).promised is None


@pytest.mark.parametrize(("hand", "may"), [("T21 T20", True), ("T1 T20", False), ("T21", False)])
def test_yielding_needs_the_xx_and_a_high_honour(hand, may):
    game = bidding(hand, "FOOL", "" if "T20" in hand else "T20", "" if "T21" in hand else "T21")
    assert ("pass" in game.play("bid three, bid two, pass, pass").legal) == may


def test_four_passes_make_the_deal_void():
    assert bidding().play("pass, pass, pass, pass").deal.result().void


@pytest.mark.parametrize(("players", "scores"), [(4, (1, 1, 1, -3)), (5, (1, 1, 1, -3, 0))])
def test_a_bid_without_an_honour_that_draws_none_pays_each_player(players, scores):
    game = bidding("FOOL T21", stock="10S 10C 1H T1", players=players).play("pass, pass, pass")
    assert game.legal == {"pass", "bid three"}
    result = game.play("bid three").deal.result()
    assert (result.void, result.scores) == (False, scores)


def test_a_bid_without_an_honour_that_draws_one_is_played():
    game = bidding("FOOL T21", stock="10S 10C T1").play("pass, pass, pass, bid three")
    assert (game.deal.phase, game.deal.to_move) == ("discard", 3)


def test_the_talon_is_drawn_from_the_top_and_discards_go_round_from_the_declarer():
    game = bidding("", "", "FOOL T19").play("pass, pass, bid two, pass")
    drawn = [set(game.deal.view(seat).drawn) for seat in range(4)]
    assert drawn == [{"JS"}, {"JC"}, {"10S", "10C"}, {"1H", "1D"}]
    assert [seat for seat, _ in game.until("announcements").deal.history[4:]] == [
        2,
        2,
        3,
        3,
        0,
        1,
        2,
        3,
        0,
        1,
    ]


def test_honours_kings_and_a_promised_card_are_never_discarded():
    game = bidding("FOOL T21 T1 KS T19 T20 T2 QS NS").play("bid two, pass, pass, pass")
    assert game.legal == {f"discard {code}" for code in cards("T20 T2 QS NS 10S 10C")}


def test_the_declarers_discarded_tarokks_are_shown_and_the_others_only_counted():
    game = three(*SWEEP, stock="T2 10C 1H T3 JS JC").until("annul")
    view = game.deal.view(3)
    assert [move.split()[1] for _, move in view.history[4:]] == ["T2", "?", "?", "?", "?", "JC"]
    assert view.counted_discards[1:] == (1, 0, 0)


def test_the_partners_discard_counts_for_the_opponents():
    result = announcing(*SWEEP).play("call T20").play_out()
    assert result.card_points == (89, 89, 1 + 2 + 2, 5)


@pytest.mark.parametrize(
    ("hand", "drawn", "may"),
    [
        (f"{NO_TAROKKS} ND", "1D", True),
        (f"{NO_TAROKKS} T21", "1D", True),
        (f"{NO_TAROKKS} T1", "1D", True),
        ("QS NS QC NC QH NH JH T1 T21", "1D", True),
        (f"{NO_TAROKKS} T2", "1D", False),
        (f"{NO_TAROKKS} ND", "T2", False),
        ("KS KC KH KD", "1D", True),
        ("KS KC KH KD", "T2", True),
        ("KS KC KH T2..T7", "1D", False),
    ],
)
def test_annulment(hand, drawn, may):
    game = three("FOOL", hand, stock=f"10S 10C 1H {drawn} JS JC").until("annul").play("pass")
    assert game.legal == ({"pass", "annul"} if may else {"pass"})
    assert not may or game.play("annul").deal.result().void


def test_a_lone_skiz_does_not_annul():
    assert three("T21", f"{NO_TAROKKS} FOOL").until("annul").play("pass").legal == {"pass"}


@pytest.mark.parametrize(
    ("hand", "talon", "callable_cards"),
    [
        (SWEEP[0], TALON, "T20"),
        ("FOOL T21 T20..T14", TALON, "T20 T13"),
        (SWEEP[0], "T20 10C 1H 1D JS JC", "T20 T12"),
        (SWEEP[0], "T2 10C 1H 1D JS JC", "T20"),
        (SWEEP[0], "10S 10C 1H T2 JS JC", "T20 T2..T12"),
        (SWEEP[0], "T5 10C 1H T2 JS JC", "T20 T2..T4 T6..T12"),
    ],
)
def test_which_card_may_be_called(hand, talon, callable_cards):
    game = announcing(hand, stock=talon)
    assert game.legal - {"announce nine_tarokks"} == calls(callable_cards)


@pytest.mark.parametrize(("hand", "talon"), [("FOOL T21 T20..T14", TALON), (SWEEP[0], "T20 10C 1H 1D JS JC")])
def test_calling_ones_own_xx_is_playing_alone(hand, talon):
    game = announcing(hand, "T1", stock=talon).play("call T20, pass, pass, pass, pass")
    assert game.play_out().scores == (9, -3, -3, -3)


def test_whoever_discarded_the_called_card_must_kontra():
    game = announcing(SWEEP[0], "T1", stock="10S 10C 1H 1D T20 JC").play("call T20, pass, pass")
    assert game.refusal("pass") == "call.discarder_doubles"
    assert game.play("contra game").play_out().scores == (15, -5, -5, -5)


@pytest.mark.parametrize(("honours", "obliged"), [("T1", True), ("T1 T21", False)])
def test_an_accepted_cue_with_the_pagat_alone_obliges_the_ultimo(honours, obliged):
    talon = "10S T21 10C 1H 1D JS" if obliged else TALON
    game = bidding("FOOL", f"{honours} T19 QS NS", stock=talon)
    game.play("bid three, bid one, pass, pass, hold, pass").until("announcements").play("call T19, pass")
    assert ("pass" not in game.legal) == obliged
    assert "pass" in game.play("announce ultimo").legal


def test_a_cue_that_nobody_takes_up_obliges_nothing():
    game = bidding("T1 T19", "T20 FOOL T21").play("bid two, pass, pass, pass").until("announcements")
    assert "pass" in game.play("call T20").legal


@pytest.mark.parametrize(
    ("hands", "said", "scores"),
    [
        (SWEEP, "", (5, 1, -3, -3)),
        (SWEEP, "announce nine_tarokks", (9, 1, -5, -5)),
        (SWEEP, "announce volat", (8, 4, -6, -6)),
        (SWEEP, "announce trull, announce four_kings", (9, 5, -7, -7)),
        (SWEEP, "announce double_game, pass, announce volat", (12, 8, -10, -10)),
        (SWEEP, "announce trull, pass, pass, contra trull", (9, 5, -7, -7)),
        (SWEEP, "pass, pass, contra game, announce four_kings", (9, 5, -7, -7)),
        (SWEEP, "announce catch", (-37, -41, 39, 39)),
        (("FOOL T21 T19..T14 KS", "T20 T1"), "", (4, 2, -3, -3)),
        (("FOOL T21 T19..T14 KS", "T20 T1"), "announce eight_tarokks", (6, 2, -4, -4)),
        (ULTIMO, "", (10, 6, -8, -8)),
        (ULTIMO, "announce ultimo, announce nine_tarokks", (19, 11, -15, -15)),
        ((SWEEP[0], "T20 T2..T8 T1"), "", (-2, -2, 2, 2)),
        ((SWEEP[0], "T20 T2..T8 T1"), "announce nine_tarokks, announce ultimo", (-3, -7, 5, 5)),
        ((SWEEP[0], "T20", "T2..T9 T1"), "", (10, 6, -6, -10)),
        (("FOOL T19..T12", "T20 T1", "T21"), "", (26, 22, -24, -24)),
        (("FOOL T19..T12", "T20 T1", "T21"), "announce catch", (47, 43, -45, -45)),
        (("FOOL T19..T12", "T21 T20 T1"), "", (5, 1, -3, -3)),
    ],
)
def test_bonuses_in_whole_deals(hands, said, scores):
    """A silent volát is 3, and a partner pays 1 or 2 for undeclared tarokks."""
    game = announcing(*hands).play(f"call T20, {said}")
    assert game.play_out().scores == scores
    assert set(game.winners) <= {0, 1}


def test_with_five_the_dealer_sits_out_and_pays_nothing():
    game = announcing(*SWEEP, players=5).play("announce nine_tarokks, call T20")
    assert game.play_out().scores == (9, 1, -5, -5, 0)


def test_the_sides_double_in_turn_up_to_mordkontra():
    game = announcing(*SWEEP).play("call T20")
    assert game.refusal("contra game") == "announcements.doubles"
    game.play("pass, pass, contra game, pass")
    assert game.refusal("contra game") == "announcements.doubles"
    game.play("pass, contra game, pass, pass, contra game, pass, pass" + ", contra game, pass, pass" * 2)
    assert (game.deal.to_move, game.refusal("contra game")) == (0, "announcements.doubles")
    assert game.play_out().scores[2] == -(32 + 3)


def test_only_what_was_announced_can_be_doubled():
    game = announcing(*SWEEP).play("announce nine_tarokks, call T20, announce trull, pass, pass")
    assert game.legal == {"pass", "contra game", "contra trull"}


def test_a_bonus_that_both_sides_announced_is_doubled_by_naming_whose():
    game = announcing(*SWEEP).play("call T20, announce trull, pass, pass, contra game, announce trull, pass")
    assert [move for move in game.legal if "trull" in move] == ["contra trull declarer"]
    assert [move for move in game.play("pass").legal if "trull" in move] == ["contra trull opponents"]
    assert game.play("contra trull opponents").play_out().scores[2] == -(2 + 3 + 2 + 4)


def test_an_announcer_is_presumed_to_be_with_the_last_speaker():
    game = announcing(*SWEEP).play("call T20, pass")
    assert "announce trull" in game.legal
    assert game.play("pass").refusal("announce trull") == "announcements.side_must_be_clear"
    assert "announce trull" in game.play("contra game").legal
    assert "announce trull" in game.play("pass").legal
    assert "announce trull" in game.play("pass").legal
    assert game.play("pass").refusal("announce trull") == "announcements.side_must_be_clear"
    assert "announce trull" in game.play("contra game").legal


def test_declaring_tarokks_shows_no_side_and_keeps_the_round_open():
    game = announcing(SWEEP[0], "T20", "T2..T10").play("call T20, pass, pass, announce nine_tarokks")
    assert game.deal.view(3).sides == (0, None, None, 1)
    assert game.refusal("announce trull") == "announcements.side_must_be_clear"
    assert game.play("pass, pass, pass").deal.phase == "announcements"
    assert (game.play("pass").deal.phase, game.deal.to_move) == ("tricks", 0)


def test_double_game_and_volat_come_in_that_order_and_in_separate_turns():
    assert "announce volat" not in announcing(*SWEEP).play("call T20, announce double_game").legal
    game = announcing(*SWEEP).play("call T20, announce volat")
    assert {"announce double_game", "announce volat"}.isdisjoint(game.legal)
    assert {"announce double_game", "announce volat"}.isdisjoint(game.play("pass").legal)
    assert "announce trull" in game.legal


def test_announcing_or_doubling_the_ultimo_obliges_the_tarokk_count():
    game = announcing(*ULTIMO, "T2..T9 KS").play("call T20, announce ultimo")
    assert game.refusal("pass") == "declarations.compulsory_with"
    assert game.refusal("announce eight_tarokks") == "declarations"
    game.play("announce nine_tarokks, pass, pass, contra ultimo")
    assert game.refusal("pass") == "declarations.compulsory_with"
    assert game.play("announce eight_tarokks").play_out().scores == (28, 20, -22, -26)


def test_an_announced_pagat_is_kept_until_nothing_else_is_legal():
    game = announcing(SWEEP[0], f"T20 T1 {NO_TAROKKS[3:]}").play("call T20, pass, announce ultimo")
    assert game.until("tricks").play("FOOL").legal == {"T20"}
    game.play("T20").play(game.deal.legal_moves()[0]).play(game.deal.legal_moves()[0])
    assert game.play("T21").legal == {"T1"}
    assert game.play_out().scores[2] == 10 - 3


def test_the_partner_is_secret_until_the_called_card_falls():
    others = ("T2..T5 KS QS NS KC", "T6..T9 QC NC KH QH")
    games = [
        announcing(SWEEP[0], f"{others[0]} {b}", f"{others[1]} {c}")
        for b, c in (("T20", "T10"), ("T10", "T20"))
    ]
    for move in ("call T20", "pass", "pass", "pass", "pass", "FOOL", "T2", "T6", "T1", "T21"):
        one, other = (game.play(move).deal for game in games)
        assert (one.view(0), one.view(3)) == (other.view(0), other.view(3))
        assert one.to_move in (1, 2) or one.legal_moves() == other.legal_moves()
        assert (one.view(0).sides, one.view(1).sides) == ((0, None, None, None), (0, 0, 1, 1))
    assert games[0].play("T20").deal.view(3).sides == (0, 0, 1, 1)


def test_an_announcement_or_a_kontra_shows_the_speakers_side():
    assert announcing(*SWEEP).play("call T20, pass, announce trull").deal.view(3).sides == (0, 0, 1, 1)
    assert announcing(*SWEEP).play("call T20, pass, pass, contra game").deal.view(0).sides == (
        0,
        None,
        1,
        None,
    )


@pytest.mark.parametrize(
    ("called", "talon", "side_of_b"),
    [("T19", TALON, 0), ("T20", TALON, None), ("T19", "10S 10C 1H T2 JS JC", None)],
)
def test_the_last_unknown_player_is_the_partner_only_if_there_must_be_one(called, talon, side_of_b):
    """The declarer could hold a called XX, and a discarded tarokk could be the called card."""
    kept = "T20" if called == "T19" else "T19"
    game = announcing(f"FOOL T21 {kept} T18..T13", called, stock=talon)
    assert game.play(f"call {called}, pass, pass, contra game").deal.view(3).sides == (0, side_of_b, 1, 1)
