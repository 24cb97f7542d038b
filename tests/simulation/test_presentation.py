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
from tarokk.simulation.opening import opening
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


def opening_of(changes, parent="italian"):
    variant = load_variant("club.yaml", text=f"extends: {parent}\n{changes}")
    found = opening(simulate(variant, deals=40, seed=1, against=variant.parent, bots="random", workers=1))
    return [voice(variant, "en").say(words) for words in (found.heading, *found.changes, found.verdict)]


@pytest.mark.parametrize("order", [["club.yaml", "italian"], ["italian", "club.yaml"]])
@pytest.mark.parametrize(
    ("lang", "rule"), [("en", "is worth 10 points instead of 4.5"), ("tr", "4,5 yerine 10")]
)
def test_a_comparison_opens_with_the_house_rule_and_then_a_verdict(order, lang, rule, capsys):
    Path("club.yaml").write_text("extends: italian\nscoring: {cards: {T21: 10}}", encoding="utf-8")
    assert main(["simulate", order[0], "--against", order[1], "--lang", lang, "-o", "r.html", *QUICK]) == 0
    verdict, statistics = {"en": ("The change", "played 30"), "tr": ("Değişikli", "30 dağıtım")}[lang]
    for text in (capsys.readouterr().out, Path("r.html").read_text("utf-8")):
        assert text.index(rule) < text.index(verdict) < text.index(statistics)


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ("", "In these deals it made no difference to any score."),
        ("match: {deals: 8}", "Single deals show no difference: the change concerns whole matches"),
        (
            "scoring: {lines: {card_points: {worth: 2 * card_points}}}",
            "The change alters the scores in 100% of deals, but never altered who won.",
        ),
        ("scoring: {lines: {card_points: {worth: -card_points}}}", "The change matters a lot"),
        ("deal: {hand: 9}\ndiscard: {by: nobody, counts_for: nobody}", "of the figures below differ"),
    ],
)
def test_the_verdict_follows_what_the_change_does(changes, verdict):
    assert verdict in opening_of(changes)[-1]


def test_two_different_games_open_with_only_the_first_differences():
    report = simulate(load_variant("italian"), deals=1, seed=1, against=load_variant("batak"))
    changes = opening(report).changes
    assert len(changes) == 6
    assert "more differences" in voice(report.variant, "en").say(changes[-1])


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
        (["--matches", "0"], 2, "--matches must be 1 or more"),
        (["--matches", "--deals", "5"], 2, "not both"),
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


def caveats_of(variant, bots="heuristic", deals=2):
    report = simulate(variant, deals=deals, seed=0, bots=bots, workers=1)
    return " ".join(map(voice(variant, "en").say, wording.caveats(report)))


def test_a_report_warns_that_bots_have_no_conventions_where_partners_bid():
    assert "no conventions" in caveats_of(variant_called("esli_batak"))
    assert "no conventions" not in caveats_of(variant_called("esli_batak"), "random")
    assert "no conventions" not in caveats_of(variant_called("batak"))


def test_a_report_warns_where_contracts_are_hardly_ever_made():
    hopeless = "extends: batak\nauction: {tricks: {lowest: 12}, all_pass: {bid: 11}}"
    assert "misjudging" in caveats_of(load_variant("hopeless.yaml", text=hopeless), deals=12)
    assert "misjudging" not in caveats_of(variant_called("batak"), deals=12)
