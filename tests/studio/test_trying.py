"""Playing, simulating and scoring, and the forms' outline."""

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


def play(draft, table, action, **details):
    response = draft.post("/play", bots="heuristic", seed="3", moves=table["moves"], action=action, **details)
    assert response.status_code == 200, response.json
    return response.json


def my_moves(table):
    """Bids and announcements come before a pass."""
    return [one["move"] for one in table["choices"][::-1]] + [
        card["move"] for card in table["hand"] if card["legal"]
    ]


@pytest.mark.parametrize("game", ["italian", "french", "hungarian", "hearts", "batak", "oh_hell"])
def test_a_deal_is_played_to_its_score(draft_of, game):
    draft = draft_of(f"extends: {game}\n")
    table = play(draft, {"moves": []}, "")
    while table["result"] is None:
        table = (
            play(draft, table, "bot")
            if table["to_move"]
            else play(draft, table, "move", move=my_moves(table)[0])
        )
    assert table["result"][-1].startswith("Scores:") and table["hand"] == []
    assert len(play(draft, table, "undo")["hand"]) == 1


def test_an_illegal_card_is_explained_and_not_played(draft_of):
    draft = draft_of("extends: italian\ndiscard: {never: [cups]}\n")
    table = play(draft, {"moves": []}, "hint")
    assert table["hint"] in my_moves(table)
    barred = next(card for card in table["hand"] if card["suit"] == "cups")
    refused = play(draft, table, "move", move=barred["move"])
    assert (refused["moves"], refused["refusal"]["setting"]) == ([], "discard.never")
    assert "Cups" in " ".join(refused["refusal"]["words"])


def test_the_table_says_how_many_cards_are_left_to_put_away(draft_of):
    draft = draft_of("extends: italian\n")
    table = play(draft, {"moves": []}, "")
    # Four hands of 15 leave two of the 62 cards.
    assert "2 cards" in table["task"]
    assert "1 card" in play(draft, table, "move", move=my_moves(table)[0])["task"]


def test_an_announcement_stays_in_view(draft_of):
    draft = draft_of("extends: french\n")
    table = play(draft, {"moves": ["pass", "pass", "pass", "bid garde_sans"]}, "move", move="announce slam")
    assert "Announced: Slam" in table["facts"] and "Slam" in table["seats"][0]["said"]


@pytest.mark.parametrize(("players", "dealers"), [(4, [0, 1, 2, 3, 0]), (5, [1, 2, 3, 4, 1])])
def test_the_deal_goes_round_but_the_person_never_sits_out(draft_of, players, dealers):
    draft = draft_of("extends: hungarian\n")
    for dealt, dealer in enumerate(dealers):
        seats = play(draft, {"moves": []}, "", players=players, dealt=dealt)["seats"]
        assert "Dealer" in seats[dealer]["roles"] and seats[0]["cards"] == 9


def test_a_real_deal_is_scored(draft_of):
    draft = draft_of("extends: french\n")
    answers = {"contract": ["garde"], "bouts": ["2"], "card_points": ["49"]}
    # Two bouts need 41, so the garde is worth (25 + 8) * 2 from each defender.
    assert draft.post("/score", answers=answers).json["scores"] == ["+198", "−66", "−66", "−66"]
    assert (
        draft.post("/score", answers=answers | {"card_points": ["200"]}).json["mistake"]["id"]
        == "card_points"
    )
    assert "scores" not in draft.post("/score", answers={}).json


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
