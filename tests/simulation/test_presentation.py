import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tarokk.book.voice import voice
from tarokk.cli.main import main
from tarokk.loading.variant import load_variant
from tarokk.simulation import simulate, wording
from tarokk.simulation.page import page
from tarokk.simulation.plots import plots
from tarokk.writers import is_generated
from tests.book.books import SHIPPED
from tests.bots.odd_games import ODD, variant_called

QUICK = ["--deals", "30", "--bots", "random"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TAROKK_LANG", "en")


@pytest.mark.parametrize("name", [*SHIPPED, *ODD])
def test_any_game_is_worded_and_drawn_in_both_languages(name):
    report = simulate(variant_called(name), deals=2, seed=1, bots="random")
    text = re.sub(r"<style>.*</style>", "", page(report).decode(), flags=re.DOTALL)
    assert not re.search(r"simulation\.\w|[{}]", text)
    assert "Average score" in text and "Ortalama puan" in text
    for plot in plots(report, voice(report.variant, "tr")):
        assert len(ElementTree.fromstring(plot.svg)) > 3


@pytest.mark.parametrize("finished", [0, 1])
def test_a_report_of_next_to_nothing_draws_no_conclusion(finished):
    variant = load_variant("hearts")
    report = simulate(variant, deals=1, seed=1, against=variant, cancelled=lambda: not finished)
    assert b"too few deals" in page(report, ["en"])
    assert [voice(variant, "en").say(name) for name in wording.names(report)] == ["hearts (1)", "hearts (2)"]


def test_an_authors_words_stay_text_and_the_page_fetches_nothing():
    text = "extends: hearts\nname: <script>x</script>\nscoring: {lines: {moon: {name: '<b>&moon', when: "
    text += "{captures_all: [QS]}}}}"
    html = page(simulate(load_variant("house.yaml", text=text), deals=3, seed=1, bots="random")).decode()
    assert "&lt;script&gt;x" in html and re.search(r"<text[^>]*>&lt;b&gt;&amp;moon", html, re.IGNORECASE)
    assert not re.search(r"<script|<b>|src=|href=|url\(", html, re.IGNORECASE)


def test_a_comparison_says_what_is_real_and_for_which_bots(capsys):
    Path("club.yaml").write_text("extends: italian\nscoring: {cards: {T21: 10}}", encoding="utf-8")
    assert main(["simulate", "club.yaml", "--against", "italian", *QUICK]) == 0
    said = capsys.readouterr().out
    assert "Average score: really higher under club (44.25) than under italian (41.5)." in said
    assert "These results hold for random bots" in said


def test_turkish_has_its_own_numbers(capsys):
    assert main(["simulate", "italian", "--lang", "tr", *QUICK]) == 0
    assert re.search(r"Ortalama puan +41,5", capsys.readouterr().out)


def test_json_is_all_that_is_printed(capsys):
    assert main(["simulate", "italian", "--json", "-o", "report.html", *QUICK]) == 0
    data = json.loads(capsys.readouterr().out)
    assert (data["deals"], data["measures"]["score"]["estimate"]["value"]) == (30, 41.5)
    assert is_generated("report.html")


def test_a_page_is_replaced_but_an_authors_file_is_not():
    call = ["simulate", "oh_hell", "-o", "report.html", *QUICK]
    assert (main(call), main(call)) == (0, 0)
    Path("report.html").write_text("mine", encoding="utf-8")
    assert main([*call, "--deals", "1000000000"]) == 1
    assert Path("report.html").read_text(encoding="utf-8") == "mine"
    assert main([*call, "--force"]) == 0


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        (["--deals", "0"], 2, "--deals must be 1 or more"),
        (["--workers", "-1"], 2, "--workers must be 1 or more"),
        (["--bots", "clever"], 2, "random, heuristic"),
        (["-o", "report.pdf"], 2, ".html"),
        (["-o", "-", "--json"], 2, "standard output"),
        (["--against", "scarto"], 1, "scarto.yaml"),
        (["--players", "7"], 1, "italian.yaml"),
    ],
)
def test_a_wrong_call_is_explained(options, status, words, capsys):
    assert main(["simulate", "italian", *options]) == status
    assert words in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_ctrl_c_at_a_terminal_gives_the_result_so_far():
    screen, terminal = os.openpty()
    call = ["simulate", "oh_hell", "--json", "--deals", "99999999", "--workers", "2"]
    with subprocess.Popen(
        [sys.executable, "-m", "tarokk", *call],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        env=os.environ | {"TERM": "xterm"},
    ) as run:
        os.close(terminal)
        try:
            shown = b""
            while not re.search(rb"[1-9]\d*0/99999999", shown):
                shown += os.read(screen, 4096)
            os.killpg(run.pid, signal.SIGINT)
            data = json.loads(run.communicate(timeout=60)[0])
        finally:
            run.kill()
            os.close(screen)
    assert run.returncode == 130
    assert not data["complete"]
    assert data["measures"]["score"]["estimate"]["deals"] == data["deals"] >= 10
