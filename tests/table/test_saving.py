"""Nothing is lost, entered twice or left lying about, however the programs that save are run."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

from tarokk.files import write_atomically
from tarokk.loading.variant import load_variant
from tarokk.records import record_writing, saving, shared_files
from tarokk.records.evening import EveningEntry
from tarokk.records.evening_file import EveningFile
from tarokk.records.record import read_record
from tarokk.records.saving import SavedGame
from tarokk.table.session import Session
from tarokk.terminal.scoring import DealScorer

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes and signals")
NEW = "score italian --names A,B,C,D --evening e.yaml"


def started(command, **options):
    root = {"PYTHONPATH": str(Path(__file__).parents[2])}
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL} | options
    return subprocess.Popen(
        [sys.executable, "-m", "tarokk", *command.split()], env=os.environ | root, **options
    )


def entries(file="e.yaml"):
    return EveningFile.open(Path(file)).evening.entries


def points():
    return [int(entry.facts["card_points"][0].split()[0]) for entry in entries()]


def hidden_files():
    return sorted(path.name for path in Path().glob(".*"))


def test_calls_at_once_are_all_entered(run):
    calls = [started(f"{NEW} card_points={number}") for number in (40, 41, 42)]
    assert [call.wait(120) for call in calls] == [0, 0, 0]
    assert sorted(points()) == [40, 41, 42]
    assert [entry.dealer for entry in entries()] == [0, 1, 2]
    assert hidden_files() == []


def test_saves_at_the_same_instant_take_turns(run):
    files, start = [EveningFile.open(Path("evening.yaml")) for _ in range(6)], Barrier(6)

    def add(evening):
        return evening.added(EveningEntry(evening.due.dealer, {"ending": ("all_passed",)}))

    def save(file):
        start.wait()
        file.save(add(file.evening), lambda current: add(current.evening))

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(save, files))
    assert len(entries("evening.yaml")) == 3 + 6


@pytest.mark.parametrize(
    ("mine", "meanwhile", "status", "kept"),
    [
        ("card_points=50", "card_points=60", 0, [40, 41, 60, 50]),
        ("card_points=50", "--remove 1", 0, [41, 50]),
        ("--correct 2 card_points=50", "card_points=60", 0, [40, 50, 60]),
        ("--correct 1 card_points=50", "--remove 1", 1, [41]),
        ("--correct 2 card_points=50", "--correct 2 card_points=60", 1, [40, 60]),
    ],
)
def test_an_edit_made_while_another_is_typed(run, monkeypatch, mine, meanwhile, status, kept):
    for number in (40, 41):
        run(f"{NEW} card_points={number}")
    score = DealScorer.score

    def interrupted(*arguments):
        monkeypatch.setattr(DealScorer, "score", score)
        assert run(f"{NEW} {meanwhile}").status == 0
        return score(*arguments)

    monkeypatch.setattr(DealScorer, "score", interrupted)
    assert (run(f"{NEW} {mine}").status, points()) == (status, kept)


def test_one_game_resumed_several_times_at_once_keeps_every_line_of_play(run):
    run("play oh_hell --seed 1 --people 4 --save game.yaml")
    path, start, variant = Path("game.yaml"), Barrier(4), load_variant("oh_hell")
    content = path.read_bytes()

    def carry_on(bid):
        session = Session.start(variant, None, {}, seed=1)
        session.play(f"bid {bid}")
        saved = SavedGame(session, path, (), content)
        start.wait()
        return saved.save()

    with ThreadPoolExecutor(4) as threads:
        paths = list(threads.map(carry_on, range(4)))
    assert [read_record(path).deals[0].moves[0].said.what for path in paths] == ["0", "1", "2", "3"]


@posix_only
@pytest.mark.parametrize(
    ("command", "status", "file"),
    [
        (f"{NEW} card_points=40", 0, "e.yaml"),
        (f"{NEW} card_points=400 --json", 1, None),
        ("simulate oh_hell --deals 1 -o report.html", 0, "report.html"),
    ],
)
def test_the_status_says_whether_it_was_saved_though_nobody_reads(run, command, status, file):
    before, (reading, writing) = set(Path().iterdir()), os.pipe()
    os.close(reading)
    with started(command, stdout=writing, stderr=subprocess.PIPE) as call:
        os.close(writing)
        assert (call.stderr.read(), call.wait(120)) == (b"", status)
    assert set(Path().iterdir()) - before == ({Path(file)} if file else set())


@posix_only
def test_a_terminated_game_is_saved_whole(run):
    Path("long.yaml").write_text("extends: hearts\nmatch: {until: null, deals: 99}", "utf-8")
    with started("play long.yaml --match --people 0 --save m.yaml", stdout=subprocess.PIPE) as game:
        next(line for line in game.stdout if line.startswith(b"Deal 3"))
        game.terminate()
        game.communicate(timeout=120)
    assert hidden_files() == []
    assert len(run("referee m.yaml --json").data["deals"]) >= 3


def test_what_a_killed_game_left_is_cleared_by_the_next(run):
    kill = (
        "import os, sys, tarokk.cli.main as cli; os.fsync = lambda file: os._exit(9); cli.main(sys.argv[1:])"
    )
    root = {"PYTHONPATH": str(Path(__file__).parents[2])}
    subprocess.run([sys.executable, "-c", kill, "play", "scarto"], env=os.environ | root, check=False)
    assert any(name.endswith(".partial") for name in hidden_files())
    assert not list(Path().glob("scarto*"))
    assert run("play italian").status == 0
    assert hidden_files() == []


def test_any_writer_clears_old_partial_files_but_not_one_in_use_or_an_authors(run):
    old, in_use, own = ".0123456789abcdef.partial", ".fedcba9876543210.partial", ".notes.partial"
    for name in (old, in_use, own):
        Path(name).touch()
    for name in (old, own):
        os.utime(name, (0, 0))
    write_atomically(Path("book.md"), "text")
    assert hidden_files() == [in_use, own]


def test_a_persons_move_is_saved_before_the_bots_think(run, monkeypatch):
    saved, bot_move = [], Session.bot_move

    def watched(session):
        saved.append(Path("game.yaml").read_text("utf-8").count("discard"))
        return bot_move(session)

    monkeypatch.setattr(Session, "bot_move", watched)
    run("play italian --seed 2 --save game.yaml", ["1 2"])
    assert saved[0] == 1


def test_saving_a_match_costs_in_step_with_its_length(run, monkeypatch):
    written, spelt, deal_lines = [], [], record_writing._deal_lines

    def counted(path, text):
        written.append(len(text))
        return shared_files.write_in_turn(path, text)

    monkeypatch.setattr(saving, "write_in_turn", counted)
    monkeypatch.setattr(record_writing, "_deal_lines", lambda *deal: spelt.append(1) or deal_lines(*deal))
    Path("long.yaml").write_text("extends: oh_hell\ndeal: {hand: 1}\nmatch: {deals: 80}", "utf-8")
    assert run("play long.yaml --match --people 0 --bots random --save m.yaml").status == 0
    # Sizes that grow by a quarter add up to five times the last, and the end is saved once more.
    assert sum(written) < 7 * written[-1]
    assert len(spelt) == 80 + 1
    assert len(run("referee m.yaml --json").data["deals"]) == 80


def test_no_file_grows_past_what_can_be_read_back(run, monkeypatch):
    monkeypatch.setattr(shared_files, "MAX_BYTES", 2000)
    played = run("play oh_hell --match --people 0 --bots random --save m.yaml")
    assert (played.status, played.err.count("[file_full]")) == (1, 1)
    assert Path("m.yaml").stat().st_size <= 2000
    assert run("referee m.yaml").status == 0
