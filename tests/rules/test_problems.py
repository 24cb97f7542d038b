"""Each mistake gets one message, on its own line, in both languages."""

import re
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

import tarokk
from tarokk.checking import check
from tarokk.files import shipped
from tarokk.loading.registry import find_variants
from tarokk.loading.variant import load_variant
from tarokk.text.language import get_language
from tarokk.text.language.po import read_po_file
from tarokk.text.language.reports import report
from tests.generated.planted import PLANTED
from tests.rules.files import ITALIAN, PLAIN, problems, variant, words, write
from tests.rules.mistakes import HERE, MISTAKES

DECK = "name: ours\nsuits: [cups, coins]\nranks: [K, Q]\n"


def refusal(action):
    with pytest.raises(tarokk.RuleError) as caught:
        action()
    return caught.value.problems


def variations_conflict(_):
    lengths = "".join(f"  to_{n}: {{name: to {n}, changes: {{match: {{deals: {n}}}}}}}\n" for n in (2, 9))
    write(f"{PLAIN}variations:\n{lengths}", "base.yaml")
    return problems("extends: base.yaml\nwith: [to_2, to_9]")


def two_plugins(monkeypatch):
    write(ITALIAN, "plugins/ours/variant.yaml")
    write(ITALIAN, "more/ours/variant.yaml")
    monkeypatch.setenv("TAROKK_PLUGINS", "more")
    return refusal(lambda: load_variant("ours"))


def plugin_hides_shipped(_):
    write(ITALIAN, "plugins/hearts/variant.yaml")
    return load_variant("hearts").problems


def empty_entry_point(monkeypatch):
    entry = EntryPoint("ours", "no_such_package", "tarokk.variants")
    monkeypatch.setattr("importlib.metadata.entry_points", lambda group: [entry])
    return find_variants().problems


def chain_too_long(_):
    write(PLAIN, "0.yaml")
    for number in range(1, 17):
        write(f"extends: {number - 1}.yaml", f"{number}.yaml")
    assert load_variant("16.yaml").problems == ()
    return problems("extends: 16.yaml")


def outside_folder(_):
    write(PLAIN, "base.yaml")
    path = Path(write("extends: ../base.yaml", "inner/club.yaml")).resolve()
    return refusal(lambda: load_variant(path, within=path.parent))


def no_legal_move(monkeypatch):
    """The trial deals are a safety net: no file is known to get past the earlier checks."""
    monkeypatch.setattr("tarokk.loading.variant.check_rules", lambda *_: None)
    return check(
        write(PLAIN + "teams: by_auction\nauction: {numbers: [1]}\ncall: {cards: [KH], own_card: never}")
    ).problems


def with_deck(deck):
    write(deck, "ours.yaml")
    return problems(PLAIN.replace("standard", "ours.yaml"))


# These take more than one small file, or more than loading it.
SITUATIONS = {
    "two_plugins": two_plugins,
    "variations_conflict": variations_conflict,
    "plugin_hides_shipped": plugin_hides_shipped,
    "empty_entry_point": empty_entry_point,
    "chain_too_long": chain_too_long,
    "outside_folder": outside_folder,
    "no_legal_move": no_legal_move,
    "same_suit_twice": lambda _: with_deck(DECK.replace("coins", "hearts")),
    "too_many_cards": lambda _: with_deck(DECK + "trumps: 253"),
    "no_such_table": lambda _: refusal(lambda: tarokk.load("italian", players=5)),
    "example_left_out": lambda _: variant(ITALIAN + "removed: {add: [T17]}").problems,
    "draft": lambda _: refusal(lambda: tarokk.load(write(ITALIAN + "draft: true")).new_deal(seed=1)),
    "draft_incomplete": lambda _: refusal(
        lambda: tarokk.load(write("draft: true\nplayers: 4")).new_deal(seed=1)
    ),
}


def assert_well_worded(problem):
    english, turkish = words(problem), words(problem, "tr")
    assert english != turkish
    assert not re.search(r"\b(node|mapping|schema|None)\b", english)
    for code, sentence in (("en", english), ("tr", turkish)):
        assert sentence.endswith((".", "?"))
        assert not re.search(r"\{\w+(:\S+)?\}|“”|problem\.", sentence)
        assert re.match(r"[^\n]+:\d+:\d+: ", report(problem, get_language(code)))


@pytest.mark.parametrize(("code", "text"), MISTAKES, ids=[code for code, _ in MISTAKES])
def test_one_mistake_gets_one_message_on_its_line(code, text):
    line = text[: text.index(HERE)].count("\n") + 1
    found = [
        problem for problem in check(write(text.replace(HERE, ""))).problems if problem.severity != "note"
    ]
    assert [(problem.code, problem.file, problem.line) for problem in found] == [(code, "club.yaml", line)]
    assert_well_worded(found[0])


@pytest.mark.parametrize("code", SITUATIONS)
def test_one_situation_gets_one_message(code, monkeypatch):
    (problem,) = SITUATIONS[code](monkeypatch)
    assert problem.code == code
    assert_well_worded(problem)


def test_every_code_has_a_case():
    entries = read_po_file(shipped("locales") / "en" / "problems.po").entries
    known = {entry.id.removeprefix("problem.") for entry in entries if entry.id.startswith("problem.")}
    assert known - {case[0] for case in (*MISTAKES, *PLANTED)} - set(SITUATIONS) == set()


@pytest.mark.parametrize("id", find_variants().shipped)
def test_no_shipped_game_has_any_problem(id):
    assert check(id).problems == ()


def test_a_deck_and_a_rule_file_are_not_taken_for_each_other():
    write(DECK + "trumps: 5", "deck.yaml")
    write(PLAIN, "game.yaml")
    for text in ("extends: deck.yaml", ITALIAN + "deck: game.yaml"):
        assert [problem.code for problem in problems(text)] == ["not_a_rule_file"]


SECRETS = {
    "notes.txt": "password: hunter2\n",
    "settings.yaml": "password: hunter2\nhunter2: [\n",
    "tidy.yaml": "name: hunter2\nhunter2: 1\n",
    "list.yaml": "- hunter2\n",
    "words.yaml": "hunter2",
    "game.ini": "players: hunter2\nsuits: hunter2\n",
}


@pytest.mark.parametrize("name", SECRETS)
@pytest.mark.parametrize("text", ["extends: {}", ITALIAN + "deck: {}"])
def test_no_message_quotes_a_file_that_is_not_a_rule_file(text, name):
    write(SECRETS[name], name)
    (problem,) = problems(text.format(name))
    assert (problem.code, problem.file) == ("not_a_rule_file", "club.yaml")
    assert "hunter2" not in report(problem, get_language("en")) + repr(problem)
