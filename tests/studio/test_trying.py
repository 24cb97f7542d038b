"""Simulating, and the forms' outline."""

import re
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

import tarokk.studio
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.studio.outline import chapters
from tarokk.syntax.card_shapes import Cards
from tarokk.syntax.containers import Block, Record
from tarokk.syntax.shapes import Whole, key
from tarokk.text.language import get_language
from tarokk.text.language.placeholders import names_in
from tarokk.text.language.shipped import ENGLISH, shipped_messages


def test_editing_goes_on_during_a_simulation_which_can_be_cancelled(draft_of):
    draft = draft_of("extends: italian\ntricks: {must: [follow, trump, overtrump]}\n")
    draft.post("/simulation", deals=1_000_000)
    try:
        while draft.get("/simulation").json["done"] < 100:
            time.sleep(0.05)
        assert "deals: 8" in draft.set("match.deals", "8")
        assert draft.get("/simulation").json["running"]
    finally:
        draft.client.delete(draft.address + "/simulation")
    while draft.get("/simulation").json["running"]:
        time.sleep(0.05)
    report = draft.get("/simulation/report").text
    assert "club against italian" in report and "<svg" in report


def test_a_new_building_block_appears_in_the_forms(monkeypatch):
    @dataclass(frozen=True, kw_only=True)
    class Kitty(Block):
        size: int = key(Whole(1, 9), 3)
        barred: object = key(Cards())

    @dataclass(frozen=True, kw_only=True)
    class Setup(RULE_FILE.block):
        kitty: Kitty | None = key(Record(Kitty))

    monkeypatch.setattr("tarokk.studio.outline.RULE_FILE", Record(Setup))
    [kitty] = next(chapter for chapter in chapters(get_language("en")) if chapter["id"] == "kitty")["fields"]
    size, barred = kitty["fields"]
    assert (size["kind"], size["default"], size["most"], barred["kind"]) == ("whole", "3", 9, "cards")


@pytest.mark.parametrize("language", ["en", "tr"])
def test_every_message_that_the_scripts_name_exists(client, language):
    scripts = (Path(tarokk.studio.__file__).parent / "static").rglob("*.js")
    named = {
        id for path in scripts for id in re.findall(r'say\("([\w.]+)"', path.read_text(encoding="utf-8"))
    }
    assert "save.title" in named
    assert named - set(client.get(f"/api/interface?lang={language}").json["words"]) == set()


def test_every_twin_for_the_forms_has_its_original():
    messages = shipped_messages(ENGLISH)
    kinds = {"form_help": "key", "form_problem": "problem"}
    twins = [id.partition(".") for id in messages if id.partition(".")[0] in kinds]
    assert twins
    for kind, _, name in twins:
        assert set(names_in(messages[f"{kind}.{name}"])) <= set(names_in(messages[f"{kinds[kind]}.{name}"]))
