"""check, diff, compare, show, schema, new and locale."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from tarokk.files import shipped

THREE_MISTAKES = (
    "extends: italian\ndirection: sideways\ntricks:\n  frist_lead: dealer\nscoring:\n  cards:\n    bots: 5\n"
)


@pytest.mark.parametrize(("code", "verdict"), [("en", "no problems found."), ("tr", "sorun bulunmadı.")])
def test_check_says_when_all_is_well(run, house, code, verdict):
    outcome = run("check", "italian", house, "--lang", code)
    assert (outcome.status, outcome.err) == (0, "")
    assert outcome.out.endswith(f"italian: {verdict}\nhouse.yaml: {verdict}\n")


@pytest.mark.parametrize(("code", "severity"), [("en", "error"), ("tr", "hata")])
def test_check_reports_every_problem_of_every_file(run, write, code, severity):
    write("a.yaml", THREE_MISTAKES)
    write("b.yaml", "extends: italian\ndeal:\n  hand: 16\n")
    outcome = run("check", "a.yaml", "b.yaml", "--lang", code)
    places = [
        line.split(f": {severity}: ")[0] for line in outcome.out.splitlines() if f": {severity}: " in line
    ]
    assert (outcome.status, places) == (1, ["a.yaml:2:12", "a.yaml:4:3", "a.yaml:7:5", "b.yaml:3:3"])


def test_check_as_json(run, write):
    assert run("check", "italian", "--json").json == {"problems": []}
    write("a.yaml", "extends: italian\ndirection: counterclockwise\n")
    outcome = run("check", "a.yaml", "--json")
    (problem,) = outcome.json["problems"]
    assert outcome.status == 0
    assert problem.pop("message")
    assert problem == {"file": "a.yaml", "line": 2, "column": 12, "severity": "warning", "code": "no_effect"}


@pytest.mark.parametrize(("code", "old"), [("en", "4.5"), ("tr", "4,5")])
def test_diff_tells_each_difference(run, write, code, old):
    write("a.yaml", "extends: italian\nscoring:\n  cards:\n    kings: 7\n")
    difference = run("diff", "italian", "a.yaml", "--json", "--lang", code).json["differences"][0]
    assert "7" in difference["text"]
    assert old in difference["text"]
    assert f"- {difference['text']}\n" in run("diff", "italian", "a.yaml", "--lang", code).out


def test_diff_of_equal_rules(run, write):
    write("a.yaml", "extends: italian\n")
    assert run("diff", "italian", "a.yaml").out == "italian and a.yaml have the same rules.\n"


@pytest.mark.parametrize(
    ("code", "names"),
    [("en", ["Italian Tarocchi", "French Tarot"]), ("tr", ["İtalyan Tarocchi", "Fransız Tarotu"])],
)
def test_compare_prints_a_column_for_each_game(run, code, names):
    assert (
        run("compare", "italian", "french", "--json", "--lang", code).json["tables"][0]["header"][1:] == names
    )
    lines = run("compare", "italian", "french", "--lang", code).out.splitlines()
    assert all(name in lines[0] for name in names)
    assert any("62" in line and "78" in line for line in lines)


def test_compare_writes_a_file_in_both_languages(run):
    assert run("compare", "italian", "french", "-o", "both.md").status == 0
    text = Path("both.md").read_text(encoding="utf-8")
    assert "İtalyan Tarocchi" in text
    assert "French Tarot" in text


def test_show_gives_each_value_its_origin(run, house):
    lines = [" ".join(line.split()) for line in run("show", house).out.splitlines()]
    assert "must: [follow, trump, overtrump] # house.yaml:3" in lines
    assert any(line.startswith("kings: 4.5 # ") and "italian.yaml:" in line for line in lines)
    shown = run("show", house, "--json").json
    assert shown["rules"]["scoring"]["cards"].items() >= {"T21": 10, "kings": 4.5}.items()
    assert shown["origins"]["scoring.cards.T21"] == {"file": "house.yaml", "line": 6, "column": 10}


def test_show_follows_the_table_size(run):
    assert yaml.safe_load(run("show", "french", "--players", "3").out)["deal"]["hand"] == 24


def test_the_schema_is_described_in_the_chosen_language(run):
    english, turkish = (run("schema", "--lang", code).json["properties"]["deal"] for code in ("en", "tr"))
    for word in ("title", "description"):
        assert english["properties"]["hand"][word] != turkish["properties"]["hand"][word]
    assert "kâğıt" in turkish["properties"]["hand"]["description"]


def test_the_schema_passes_the_shipped_files_and_catches_mistakes(run):
    rules, decks = (Draft202012Validator(run("schema", *more).json) for more in ((), ("--deck",)))
    rules.check_schema(rules.schema)
    for validator, paths in (
        (rules, [*shipped("rules").glob("*.yaml"), shipped("plugins") / "french" / "variant.yaml"]),
        (decks, shipped("rules").glob("decks/*.yaml")),
    ):
        for path in paths:
            as_an_editor_sees_it = json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8"))))
            assert [failure.message for failure in validator.iter_errors(as_an_editor_sees_it)] == []
    assert not rules.is_valid({"by_players": {"3": {"tricks": {"must": ["folow"]}}}})
    assert not decks.is_valid({"players": 4})


@pytest.mark.parametrize("parent", [["--from", "french"], []])
@pytest.mark.parametrize("code", ["en", "tr"])
def test_a_new_plugin_checks_and_renders_at_once(run, parent, code):
    assert run("new", "Işık Kulübü", *parent, "--lang", code).status == 0
    assert run("check", "Işık Kulübü", "--json").json == {"problems": []}
    assert run("render", "Işık Kulübü").status == 0
    assert "Işık Kulübü" in Path("Işık Kulübü.html").read_text(encoding="utf-8")
    folder = Path("plugins/Işık Kulübü")
    first_line = (folder / "variant.yaml").read_text(encoding="utf-8").splitlines()[0]
    schema = folder / first_line.removeprefix("# yaml-language-server: $schema=")
    assert schema.read_text(encoding="utf-8") == run("schema", "--lang", code).out
    assert run("schema", "-o", schema).status == 0


def test_a_translation_is_started_checked_and_updated(run, write):
    assert run("locale", "check", "fr").status == 1
    assert run("locale", "init", "fr").status == 0
    assert run("locale", "init", "fr").status == 1
    catalogue = Path("locales/fr.po").read_text(encoding="utf-8")
    entry = 'msgctxt "variant.italian.name"\nmsgid "Italian Tarocchi"\nmsgstr "{}"'
    write("locales/fr.po", catalogue.replace(entry.format(""), entry.format("Tarot italien")))
    write("plugins/club/variant.yaml", "extends: italian\nname: Our Club\n")
    assert "New messages: 1." in run("locale", "update", "fr").out
    coverage = run("locale", "check", "fr", "--json").json
    assert (coverage["translated"], coverage["problems"]) == (1, [])
    assert "variant.club.name" in coverage["missing"]
    assert "Tarot italien" in run("list", "--lang", "fr").out


def test_locale_check_fails_on_a_fault_and_tells_it_once(run, write):
    write("locales/tr.po", 'msgid "cli.check.fine"\nmsgstr "{ad} tamam"\n')
    outcome = run("locale", "check", "tr", "--lang", "tr")
    assert (outcome.status, outcome.err) == (1, "")
    assert outcome.out.count(": hata: ") == 1
