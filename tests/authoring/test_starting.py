import re
from pathlib import Path

import pytest

import tarokk
from tarokk.authoring.starting import start_plugin
from tarokk.loading.registry import find_variants
from tarokk.loading.variant import load_variant
from tarokk.text.language import get_language
from tarokk.text.problems import RuleError

SWITCHED_OFF = re.compile(r"#( *)[^\s#][^:]*:( [^\s#])?")
# A value that repeats its parent's, or a score line without its name.
ALLOWED = {"no_effect", "unnamed"}


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TAROKK_PLUGINS", raising=False)


def start(id, parent=None, code="en"):
    return start_plugin(id, parent and load_variant(parent), get_language(code), b"{}")


def with_each_line_switched_on(text):
    """The text with one value uncommented, and with it the headings that it stands under."""
    lines, chain = text.splitlines(), []
    for number, line in enumerate(lines[1:], 1):
        if found := SWITCHED_OFF.match(line):
            chain = [*chain[: len(found[1]) // 2], number]
            if found[2]:
                yield "\n".join(line[1:] if n in chain else line for n, line in enumerate(lines))


def all_switched_on(text):
    return re.sub(r"(?m)^#(?!#| yaml)", "", text)


def rules_of(variant):
    tables = variant.tables.items()
    return {
        size: table.setup.source.without("name", "extends", "id", "format").plain() for size, table in tables
    }


@pytest.mark.parametrize("parent", [*find_variants().shipped, None])
def test_any_line_can_be_switched_on(parent):
    path = start("club", parent)
    assert load_variant(path).problems == ()
    texts = list(with_each_line_switched_on(path.read_text(encoding="utf-8")))
    assert len(texts) > 5
    # Every line is tried in one game of each kind, and a few spread over the file in the others.
    for text in (
        texts
        if parent in (None, "italian", "french", "spades", "batak", "euchre")
        else texts[:: len(texts) // 3]
    ):
        assert {problem.code for problem in load_variant(path, text=text).problems} <= ALLOWED


@pytest.mark.parametrize("parent", find_variants().shipped)
def test_the_offered_values_are_the_parents_at_every_table_size(parent):
    path = start("club", parent, "tr")
    child = load_variant(path, text=all_switched_on(path.read_text(encoding="utf-8")))
    assert rules_of(child) == rules_of(load_variant(parent))


def test_a_changed_line_changes_the_game():
    path = start("club", "italian", "tr")
    text = path.read_text(encoding="utf-8")
    assert "İtalyan Tarocchi için ev kuralları" in text
    path.write_text(text.replace("#deal:", "deal:").replace("#  hand: 15", "  hand: 14"), encoding="utf-8")
    assert len(tarokk.load("club").new_deal(seed=1).hand(1)) == 14


def test_a_draft_is_playable_once_its_examples_are_switched_on():
    path = start("minchiate")
    variant = load_variant(path)
    assert variant.setup.draft
    assert variant.setup.open_questions
    assert {"players", "deck"} <= set(variant.missing)
    text = all_switched_on(path.read_text(encoding="utf-8"))
    path.write_text(text.replace("\ndraft: true", ""), encoding="utf-8")
    deal = tarokk.load("minchiate").new_deal(seed=1)
    while not deal.finished:
        deal.play(deal.legal_moves()[0])
    assert sum(deal.result().scores) == 12


def test_a_parent_given_by_path_is_extended_by_a_relative_path(tmp_path):
    Path("ev kuralı.yaml").write_text("extends: italian\ndirection: clockwise\n", encoding="utf-8")
    path = start("club", tmp_path / "ev kuralı.yaml")
    assert 'extends: "../../ev kuralı.yaml"' in path.read_text(encoding="utf-8")
    assert load_variant("club").setup.direction == "clockwise"


def test_a_parent_that_cannot_be_extended_leaves_nothing_behind():
    Path("rules.doc").write_text("extends: italian\n", encoding="utf-8")
    with pytest.raises(RuleError):
        start("club", "rules.doc")
    assert not Path("plugins/club").exists()


@pytest.mark.parametrize("id", ["my-club", "İzmir Kulübü", "Ali'nin oyunu", "2026", "no", "null"])
def test_ids_as_people_write_them(id):
    assert start(id).parent == Path("plugins", id)
    assert get_language("tr").say(load_variant(id).title) == id


@pytest.mark.parametrize(
    ("id", "code"),
    [
        *(
            (id, "unusable_id")
            for id in ("../out", "a/b", "a\\b", "/abs", "..", ".", "", "C:x", "a\nb", "x" * 61)
        ),
        ("NUL", "reserved_id"),
        ("Italian", "id_taken"),
    ],
)
def test_unusable_ids_are_refused(id, code):
    with pytest.raises(RuleError) as refusal:
        start(id)
    assert [problem.code for problem in refusal.value.problems] == [code]
    assert list(Path().iterdir()) == []


def test_an_existing_folder_is_left_alone():
    path = start("club")
    path.write_text("mine", encoding="utf-8")
    with pytest.raises(RuleError, match="plugin_exists"):
        start("club", "italian")
    assert path.read_text(encoding="utf-8") == "mine"
