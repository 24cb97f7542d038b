"""Finding variants, as `list` and the other commands show it."""

import json
import os
from pathlib import Path

import pytest

KINGS = "extends: italian\nscoring:\n  cards:\n    kings: {}\n"
HOSTILE = 'A <script> #panic("x") [/b] [bold]{x} | * :smile:'


def listed(outcome):
    return {variant["id"]: variant for variant in outcome.json["variants"]}


def test_the_shipped_games_are_listed(run):
    variants = listed(run("list", "--json"))
    assert {variant["status"] for variant in variants.values()} == {"playable"}
    assert {variant["origin"] for variant in variants.values()} == {"shipped"}
    assert variants["french"]["players"] == [3, 4, 5, 6]
    row = next(line for line in run("list", "--lang", "tr").out.splitlines() if line.startswith("italian"))
    assert " ".join(row.split()) == "italian İtalyan Tarocchi 4 oynanabilir tarokk ile gelir"


def test_plugins_are_found_in_all_four_ways_and_never_executed(spawn, write):
    write("plugins/near/variant.yaml", KINGS.format(5))
    write("first/one/variant.yaml", KINGS.format(6))
    write("second/two/variant.yaml", KINGS.format(7))
    write("site/club_games/packed/variant.yaml", KINGS.format(8))
    trap = f"open({str(Path('executed').resolve())!r}, 'w').close()\n"
    for folder in ("site/club_games", "site/club_games/packed", "plugins/near"):
        write(f"{folder}/__init__.py", trap)
    write("site/club_games-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: club-games\nVersion: 1.0\n")
    write("site/club_games-1.0.dist-info/entry_points.txt", "[tarokk.variants]\npacked = club_games.packed\n")
    places = {"PYTHONPATH": str(Path("site").resolve()), "TAROKK_PLUGINS": f"first{os.pathsep}second"}

    origins = {id: variant["origin"] for id, variant in listed(spawn("list", "--json", **places)).items()}
    expected = {"french": "shipped", "near": "folder", "one": "environment", "two": "environment"}
    assert origins.items() >= {**expected, "packed": "package"}.items()
    assert spawn("show", "packed", "--json", **places).json["rules"]["scoring"]["cards"]["kings"] == 8
    assert not Path("executed").exists()


def test_a_broken_plugin_is_reported_and_hides_no_other(run, write):
    write("plugins/bad/variant.yaml", "extends: italian\ndeal:\n  hand: 16\n")
    write("plugins/garbled/variant.yaml", "extends: [")
    write("plugins/good/variant.yaml", KINGS.format(5))
    write("plugins/sketch/variant.yaml", "name: Sketch\ndraft: true\n")
    variants = listed(run("list", "--json"))
    statuses = [variants[id]["status"] for id in ("bad", "garbled", "good", "italian", "sketch")]
    assert statuses == ["broken", "broken", "playable", "playable", "draft"]
    assert variants["sketch"]["players"] == []
    outcome = run("list")
    assert outcome.status == 0
    assert f"{Path('plugins/bad/variant.yaml')}:3:3: error:" in outcome.err


def test_a_plugin_hides_a_shipped_game_with_a_warning(run, write):
    write("plugins/italian/variant.yaml", KINGS.format(5))
    outcome = run("show", "italian", "--json")
    assert outcome.json["rules"]["scoring"]["cards"]["kings"] == 5
    assert "warning" in outcome.err
    assert "plugin_hides_shipped" in outcome.err
    assert listed(run("list", "--json"))["italian"]["origin"] == "folder"


def test_two_plugins_with_one_id_are_an_error_that_names_both(run, write, monkeypatch):
    first = write("plugins/club/variant.yaml", KINGS.format(5))
    second = write("more/club/variant.yaml", KINGS.format(6))
    monkeypatch.setenv("TAROKK_PLUGINS", "more")
    outcome = run("check", "club")
    assert outcome.status == 1
    assert str(first) in outcome.out
    assert str(second) in outcome.out
    variants = listed(run("list", "--json"))
    assert (variants["club"]["status"], variants["italian"]["status"]) == ("broken", "playable")


@pytest.mark.parametrize("command", ["list", "compare club italian", "diff italian club"])
def test_names_are_shown_literally(run, write, command):
    name = json.dumps(HOSTILE)
    line = f"scoring:\n  lines:\n    bonus: {{name: {name}, when: {{wins: every_trick}}, worth: 5}}\n"
    write("plugins/club/variant.yaml", f"extends: italian\nname: {name}\n{line}")
    outcome = run(*command.split())
    assert outcome.status == 0
    assert HOSTILE in outcome.out


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such name")
def test_a_folder_name_cannot_send_escapes(run, write):
    write("plugins/\x1b[2Jclub/variant.yaml", "extends: italian\n")
    outcome = run("list")
    assert "[2Jclub" in outcome.out
    assert "\x1b" not in outcome.out + outcome.err


@pytest.mark.parametrize("arguments", [["\x1b[2J[red]"], ["check", "\x1b[2J[red]"], ["new", "\x1b[2J[red]"]])
def test_arguments_are_echoed_without_escapes(run, arguments):
    outcome = run(*arguments)
    assert "[2J[red]" in outcome.out + outcome.err
    assert "\x1b" not in outcome.out + outcome.err


def test_games_are_listed_by_family_and_number_of_players(run):
    words = [line.split()[0] for line in run("list").out.splitlines() if line.strip()]
    places = [
        words.index(word) for word in ("Turkish", "gommeli_batak", "king", "Tarot", "scarto", "italian")
    ]
    assert places == sorted(places)


def test_a_games_variations_are_listed(run):
    assert "yan_batar" in [one["id"] for one in run("list", "koz_maca", "--json").json["variations"]]
    assert "extends: koz_maca" in run("list", "koz_maca", "--lang", "tr").out
