import json
import re
from pathlib import Path

import pytest

import tarokk
from tarokk.bots import make_bot, play_out
from tarokk.cli.main import main
from tarokk.loading.variant import load_variant
from tarokk.simulation import simulate
from tarokk.simulation.page import page
from tests.book.books import SHIPPED

# One trick a deal, and the dealer alone scores, for the card put away.
DEALER_SCORES = """
players: 3
deck: standard
removed: [{ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]}]
trumps: none
deal: {hand: 1}
discard: {by: dealer}
tricks: {must: [follow]}
scoring: {cards: {others: 0}, for_discard: 10}
"""
ONE_TRICK = "players: 2\ndeck: standard\ntrumps: spades\ndeal: {hand: 1}\ntricks: {must: [follow]}\n"


def house(text):
    return load_variant("house.yaml", text=text)


def played(text, matches=30, **options):
    return simulate(house(text), matches=matches, **{"seed": 1, "bots": "random", "workers": 1} | options)


def values(report, *ids):
    return [row.estimate and pytest.approx(row.estimate.value) for row in map(report.row, ids)]


def test_the_first_dealer_always_wins_when_dealing_once_more_than_the_others():
    report = played(DEALER_SCORES + "match: {deals: 4}")
    assert values(report, "match.length", "match.gap", "match.tied") == [4, 10, 0]
    assert values(report, "wins.0", "wins.1", "wins.2") == [1, 0, 0]
    assert report.row("wins.0").real
    # At halfway the first two dealers share the lead, and one of them wins.
    assert values(report, "match.first_leader", "match.halfway_leader") == [1, 1 / 2]
    # The advantage in a deal moves round with the dealer.
    assert values(report, "advantage.0", "advantage.1") == [10, -5]
    assert (report.matches, report.deals, report.lengths) == (30, 120, ({4: 30},))


def test_those_who_tie_share_the_win_and_the_lowest_total_may_lead():
    level = played(DEALER_SCORES + "match: {deals: 3}")
    assert values(level, "match.tied", "wins.0", "wins.2") == [1, 1 / 3, 1 / 3]
    assert not level.row("wins.0").real
    lowest = played(DEALER_SCORES + "match: {deals: 2, winner: lowest}")
    assert values(lowest, "wins.2", "match.first_leader") == [1, 1 / 2]


def test_a_match_of_one_deal_has_no_early_leader():
    assert values(played(DEALER_SCORES + "match: {deals: 1}", 2), "match.first_leader") == [None]


def test_counts_are_carried_from_deal_to_deal():
    line = "scoring: {lines: {bags: {name: bags, worth: 100, tally: {counts: tricks, every: 2}}}}\n"
    report = played(ONE_TRICK + line + "match: {until: 100}")
    # Someone has a second trick after two deals or three.
    assert set(report.lengths[0]) == {2, 3}
    assert values(report, "match.gap") == [100]


def test_a_match_that_cannot_end_is_given_up():
    report = played(
        ONE_TRICK + "scoring: {lines: {lost: {name: lost, worth: -tricks}}}\nmatch: {until: 5}", 2
    )
    assert values(report, "match.unfinished", "match.length", "wins.0") == [1, None, None]
    assert b"Matches given up unfinished" in page(report, ["en"])


def test_the_matches_are_those_of_the_library_whatever_the_workers():
    variant, wins = load_variant("scarto"), [0, 0, 0]
    for number in range(1, 5):
        match = tarokk.load("scarto").new_match(f"7/{number}")
        while not match.finished:
            play_out(match.next_deal(), [make_bot("random", variant, seed="7")] * 3)
        for seat in match.winners:
            wins[seat] += 1 / len(match.winners) / 4
    alone, shared = (simulate(variant, matches=4, seed=7, bots="random", workers=n) for n in (1, 2))
    assert values(alone, "wins.0", "wins.1", "wins.2") == wins
    assert alone.as_json() == shared.as_json()


def test_a_dealer_who_sits_out_can_win_the_match():
    report = simulate(load_variant("hungarian"), 5, matches=1, seed=1, bots="random")
    assert sum(report.row(f"wins.{seat}").estimate.value for seat in range(5)) == pytest.approx(1)


@pytest.mark.parametrize("name", SHIPPED)
def test_any_game_is_reported_in_both_languages(name):
    variant = house(f"extends: {name}\nmatch: {{deals: 2}}")
    text = page(simulate(variant, matches=1, seed=1, bots="random")).decode()
    assert not re.search(r"simulation\.\w|[{}]", re.sub(r"<style>.*</style>", "", text, flags=re.DOTALL))
    assert "Chances of winning" in text and "Kazanma şansı" in text


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for deals in (4, 5):
        Path(f"{deals}.yaml").write_text(f"{DEALER_SCORES}match: {{deals: {deals}}}", "utf-8")

    def run(command):
        assert main(["simulate", "--bots", "random", "--workers", "1", *command.split()]) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("command", "matches"),
    [
        ("4.yaml --matches", 200),
        ("--matches 4.yaml", 200),
        ("--matches 3 4.yaml", 3),
        ("4.yaml --matches=3", 3),
    ],
)
def test_the_number_of_matches_may_be_left_out(run, command, matches):
    assert json.loads(run(f"--json {command}"))["matches"] == matches


def test_the_findings_are_sentences(run):
    english, turkish = (run(f"4.yaml --matches 30 --lang {lang}") for lang in ("en", "tr"))
    assert "Every finished match lasted 4 deals." in english
    assert "the dealer wins 100% of matches, where an even chance is 33%." in english
    assert "Whoever leads at halfway wins 50% of matches" in english
    assert "Biten her parti 4 dağıtım sürdü." in turkish


def test_matches_are_compared(run):
    data = json.loads(run("5.yaml --against 4.yaml --matches 30 --json"))
    length, wins = data["measures"]["match.length"], data["measures"]["wins.0"]
    assert (length["difference"]["value"], length["real"], wins["difference"]["value"]) == (1, True, -0.5)
    assert (data["other_winner"], data["lengths"]) == (30, [[[5, 30]], [[4, 30]]])
    assert "100% of matches had another winner" in run("5.yaml --against 4.yaml --matches 30 --lang en")
