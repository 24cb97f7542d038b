from pathlib import Path

import pytest

from tarokk.files import shipped
from tarokk.loading.registry import find_variants
from tarokk.loading.variant import load_variant
from tarokk.records.record import read_record
from tarokk.records.record_writing import record_text
from tarokk.records.replay import replay
from tarokk.table.session import Session

TYPED = """game: rules.yaml
hands:
  Güney: KS JH T1
  Doğu: QS KH T21
  Batı: JS QH T2
moves:
  - bid small, pass, pass
  - discard QS T3
  - T21 T2 T1
  - KH QH JH
  - FOOL JS KS
"""


def judged(run, text, options="--json"):
    Path("deal.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return run(f"referee deal.yaml {options}")


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        "\ufeff" + TYPED.replace("\n", "\r\n"),
        TYPED.encode("utf-16"),
        TYPED.encode("cp1254"),
        TYPED.replace("  ", "\t"),
        TYPED.replace(" ", "\u00a0"),
        f"```yaml\n{TYPED}```\n",
        TYPED.upper().replace("RULES.YAML", "“rules.yaml”"),
        TYPED.replace("KH QH JH", "Kupa Papazı, kupa kizi, jack of hearts"),
        TYPED.replace("discard QS T3", "Maça Kızı T3 göm").replace("bid small, pass, pass", "small pas PAS"),
        TYPED.replace("T21 T2 T1", "doğu: [XXI, 2 of trumps, Petit]").replace("Petit", "t1"),
        TYPED.replace("KS JH T1", "[K♠, J♥, T1]"),
        TYPED.replace("  - ", "  "),
        TYPED + "dealer: 01\nplayers: 3\n",
    ],
)
def test_a_record_as_people_type_and_save_it(run, text):
    found = judged(run, text)
    assert (found.status, found.data["totals"]) == (0, [-9, 18, -9])


@pytest.mark.parametrize(
    ("old", "new", "line", "code"),
    [
        ("moves:", "movse:", 6, "misspelt_key"),
        ("moves:", "game: x\nmoves:", 6, "repeated_key"),
        ("moves:", "number: 1.000\nmoves:", 6, "bad_entry"),
        ("moves:", "dealer: Kuzey\nmoves:", 6, "bad_entry"),
        ("KS JH T1", "KS JH", 3, "hand_size"),
        ("JS QH T2", "JS QH KS", 5, "card_dealt_twice"),
        ("JS QH T2", "JS QH 5C", 5, "card_not_in_play"),
        ("KH QH JH", "KH QX JH", 10, "bad_entry"),
        ("rules.yaml", "no_such_game", 1, "unknown_variant"),
        ("game: rules.yaml\n", "", 1, "bad_entry"),
        ("  Batı: JS QH T2\n", "", 3, "no_such_table"),
        ("T21 T2 T1", "Batı: T2", 9, "out_of_turn"),
        ("FOOL JS KS", "FOOL JS KS KS", 11, "move_after_the_end"),
    ],
)
def test_each_mistake_is_placed(run, old, new, line, code):
    found = judged(run, TYPED.replace(old, new))
    assert (found.status, [(p["line"], p["code"]) for p in found.data["problems"]]) == (1, [(line, code)])


@pytest.mark.parametrize("list_mark", ["  - ", "    "])
def test_the_first_illegal_move_is_named_with_its_rule(run, list_mark):
    text = TYPED.replace("KH QH JH", "KH JS KS").replace("  - ", list_mark)
    illegal = judged(run, text).data["illegal"]
    assert illegal == {
        **{"deal": 1, "line": 10, "column": 8, "seat": 2, "move": "JS"},
        **{"rule": "follow", "setting": "tricks.must.follow"},
    }
    said = judged(run, text, "--lang tr")
    assert said.status == 1
    assert said.err.startswith("deal.yaml:10:8: hata: Batı “Maça Valesi”")


def test_an_unfinished_record_is_fine(run):
    found = judged(run, TYPED.partition(" JH\n  - FOOL")[0], "")
    assert found.status == 0
    assert "with Güney to move" in found.out


def test_other_rules_can_judge_it(run):
    Path("strict.yaml").write_text("extends: rules.yaml\ndiscard: {never: [KS, T3]}", "utf-8")
    assert judged(run, TYPED, "--json --game strict.yaml").data["illegal"]["move"] == "discard T3"


def test_a_file_that_is_no_record_is_refused(run):
    for file in ("evening.yaml", shipped("rules") / "italian.yaml"):
        assert "[not_a_record]" in judged(run, Path(file).read_bytes(), "").err


def bots_game(id, players=None, seed=1, kind="random", **options):
    variant = load_variant(id)
    seats = range(variant.table(players).setup.seats)
    session = Session.start(variant, players, dict.fromkeys(seats, kind), seed=seed, **options)
    while not session.finished:
        session.next_deal() if session.deal.finished else session.bot_move()
    return session


def reread(text):
    return replay(read_record(Path("game.yaml"), text=text))


@pytest.mark.parametrize(
    ("id", "players"),
    [*((id, None) for id in find_variants().shipped), ("french", 6), ("hungarian", 5)],
)
def test_what_is_written_is_read_back(id, players):
    for seed in range(3):
        series = bots_game(id, players, seed, is_match=id in ("oh_hell", "scarto")).series
        again = reread(record_text(series, {}, Path()))
        assert (again.foul, again.warnings) == (None, ())
        assert [deal.history for deal in again.series.deals] == [deal.history for deal in series.deals]
        assert again.series.standings.totals == series.standings.totals


def test_silence_stands_for_passes_before_the_first_lead():
    series = bots_game("hungarian", kind="heuristic").series
    deal = series.deals[-1]
    moves = [move for _, move in deal.history]
    last_discard = max(at for at, move in enumerate(moves) if move.startswith("discard"))
    lead = len(moves) - 36
    talk = ", ".join(moves[last_discard + 5 : lead - 3])
    hands = "".join(f"  - {' '.join(hand)}\n" for hand in deal.dealt)
    text = f"game: hungarian\ndealer: {deal.dealer + 1}\nhands:\n{hands}stock: {' '.join(deal.stock)}\n"
    text += f"moves: {', '.join(moves[: last_discard + 1])}, {talk}, {' '.join(moves[lead:])}\n"
    assert reread(text).series.deals[0].history == deal.history


@pytest.mark.parametrize(
    ("id", "code"),
    [
        ("oh_hell", "stock_top_missing"),
        ("euchre", "stock_top_missing"),
        ("hungarian", "stock_order_missing"),
        ("schnapsen", "stock_order_missing"),
        ("tapp", "stock_order_missing"),
    ],
)
def test_a_stock_whose_order_matters_is_never_guessed(run, id, code):
    lines = record_text(bots_game(id).series, {}, Path()).splitlines()
    assert f"[{code}]" in judged(run, "\n".join(line for line in lines if "stock:" not in line), "").err


BATAK = """game: batak
players: [Güney, Doğu, Kuzey, Batı]
dealer: Batı
seed: 1
moves:
  - 6, pas, pas, pas
"""


def test_a_verb_may_be_written_like_a_name(run):
    Path("deal.yaml").write_text(BATAK + "  - koz: maça\n", "utf-8")
    assert "Spades" in run("referee deal.yaml").out


def test_a_move_that_comes_too_soon_is_told_what_is_due(run):
    Path("deal.yaml").write_text(BATAK + "  - kupa yedili\n", "utf-8")
    refereed = run("referee deal.yaml")
    assert "“trump S”" in refereed.out + refereed.err
