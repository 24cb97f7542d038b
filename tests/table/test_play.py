from pathlib import Path

import pytest

from tarokk import IllegalMove, load
from tarokk.loading.variant import load_variant
from tarokk.table.players import Misspoken
from tarokk.table.session import Session

DEALT = """game: rules.yaml
seed: 1
hands:
  A: KS JH T1
  B: QS KH T21
  C: JS QH T2
"""
REST = ["T21", "T2", "T1", "KH", "QH", "JH", "FOOL", "JS", "KS"]


def resumed(run, typed, more="", options=""):
    Path("dealt.yaml").write_text(DEALT + more, "utf-8")
    return run(f"play --resume dealt.yaml {options}", typed)


@pytest.mark.parametrize(
    ("game", "lang"),
    [
        *[(game, "en") for game in ("italian", "hearts", "oh_hell", "french --players 6")],
        *[(game, "tr") for game in ("scarto", "spades", "batak", "hungarian --players 5")],
    ],
)
def test_every_game_is_played_to_a_record_that_the_referee_accepts(run, game, lang):
    played = run(f"play {game} --seed 4 --save game.yaml --lang {lang}", ["ipucu", *["1", "0"] * 60])
    assert (played.status, played.err) == (0, "")
    result = run(f"referee game.yaml --json --lang {lang}").data["deals"][-1]["result"]
    assert not result["void"]
    assert all(line in played.out for line in result["explanation"])


def test_a_match_deals_what_the_library_deals_and_names_the_winner(run):
    assert (
        "The match is over" in run("play scarto --match --people 0 --bots random --seed 9 --save m.yaml").out
    )
    first = load("scarto").new_match(seed=9).next_deal()
    assert " ".join(first.hand(1)) in Path("m.yaml").read_text("utf-8")
    assert len(run("referee m.yaml --json").data["deals"]) == 3


def test_legal_cards_are_numbered_and_an_illegal_one_gets_the_rule(run):
    moves = "bots: {A: random, B: random}\nmoves: small, pass, pass, discard QS T3, KH\n"
    out = resumed(run, ["jack of spades", "7", "hint", "kupa kızı"], moves).out
    assert "[1] QH" in out
    assert "] JS" not in out.partition("C plays")[0]
    refusal = IllegalMove("JS", "follow", "tricks.must.follow", suit_led="hearts")
    assert all(line in out for line in load("rules.yaml").explain(refusal))
    assert "No move has the number 7" in out
    assert "[1] Queen of Hearts" in out
    assert "C plays the Queen of Hearts" in out


@pytest.mark.parametrize(("ending", "status"), [(["^C"], 130), (["quit"], 0), ([], 0)])
def test_stopping_loses_nothing(run, ending, status):
    assert run("play italian --seed 2", ["1 2", "1", "1", *ending]).status == status
    assert run("play italian --resume", ["1"] * 20).status == 0
    run("play italian --seed 2", ["1 2", *["1"] * 20])
    assert Path("italian-saved-1.yaml").read_bytes() == Path("italian-saved-2.yaml").read_bytes()
    assert "[nothing_to_resume]" in run("play --resume").err


def test_nobody_elses_file_is_written_over(run):
    Path("rules-saved-1.yaml").write_text("mine", "utf-8")
    assert run("play rules.yaml --seed 2 --save rules-saved-1.yaml").status == 1
    resumed(run, ["", "small"])
    assert Path("rules-saved-1.yaml").read_text("utf-8") == "mine"
    assert Path("dealt.yaml").read_text("utf-8") == DEALT
    assert "bid small" in Path("rules-saved-2.yaml").read_text("utf-8")


def test_people_take_turns_without_seeing_each_others_cards(run, monkeypatch):
    monkeypatch.setattr("tarokk.terminal.console.Console.clear", lambda console: print("CLEARED"))
    turns = [["small"], ["pass"], ["pass"], ["QS T3", "T21"], *([card] for card in REST[1:])]
    typed = [line for turn in turns for line in ["", "", *turn]][1:]
    out = resumed(run, typed, "stock: T3 FOOL\n").out
    screens = out.split("CLEARED")
    assert len(screens) == len(turns)
    for screen in screens:
        (viewer,) = [name for name in "ABC" if f"{name}, your cards" in screen]
        assert viewer == "B" or not ("Queen of Spades" in screen or "QS" in screen)
    assert "B +18" in screens[-1]


@pytest.fixture
def session():
    return Session.start(load_variant("italian"), None, dict.fromkeys([1, 2, 3], "random"), seed=2)


def test_several_moves_are_made_together_or_not_at_all(session):
    cards = session.deal.hand(0)
    with pytest.raises(Misspoken):
        session.play(" ".join(cards[:3]))
    with pytest.raises(IllegalMove):
        session.play(f"{cards[0]} {cards[0]}")
    assert session.deal.history == ()
    assert session.play(" ".join(cards[:2]).lower()) == tuple(f"discard {card}" for card in cards[:2])


def test_undo_takes_back_the_bots_replies_too(session):
    assert session.undo() is None
    first, second = session.deal.legal_moves()[:2]
    session.play(f"{first}, {second}")
    while session.bot_to_move:
        session.bot_move()
    assert session.undo() == (0, second)
    assert session.deal.history == ((0, first),)


def test_undo_reaches_into_the_deal_before():
    session = Session.start(
        load_variant("oh_hell"), None, dict.fromkeys([1, 2, 3], "random"), is_match=True, seed=1
    )
    while not session.deal.finished:
        session.bot_move() if session.bot_to_move else session.play(session.hint())
    session.next_deal()
    session.undo()
    assert (len(session.series.deals), session.deal.to_move, session.series.standings.totals) == (
        1,
        0,
        (0,) * 4,
    )


@pytest.mark.parametrize("options", ["--people 5", "--people A,a", "--bots clever", "--resume --match"])
def test_wrong_calls(run, options):
    assert run(f"play italian {options}").status == 2


def test_the_screen_is_handed_over_again_after_a_score(run):
    # A speaks last in this deal, and is the first person to speak in the next.
    out = resumed(run, ["", "pass", ""], "bots: {C: random}\nmoves: pass, pass\n").out
    assert "The score" in out
    assert "your cards:" not in out.partition("The score")[2]


def test_a_person_may_take_a_seats_name(run):
    run("play italian --seed 2 --people East,bot,South --save game.yaml")
    assert run("referee game.yaml --json").data["players"] == ["East", "North", "South", "West"]


def test_a_card_turned_up_at_the_deal_is_told_before_the_first_move(run):
    lines = run("play euchre --people 0 --bots random --seed 3").out.splitlines()
    assert lines[lines.index("Deal 1, dealt by South.") + 1].endswith("is turned up.")
