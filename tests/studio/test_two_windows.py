"""No edit is lost when two pages work on one draft."""

import json
import threading
from pathlib import Path
from random import Random

import pytest

from tarokk.loading.variant import load_variant
from tarokk.studio.app import create_app
from tarokk.studio.drafts import DRAFTS
from tests.studio.conftest import Draft

ITALIAN = "extends: italian\n"


def setup_of(state):
    return load_variant("club.yaml", text=state["text"]).setup


@pytest.fixture
def windows(folder, opened):
    (folder / "club.yaml").write_text(ITALIAN, encoding="utf-8")
    return opened("club.yaml"), opened("club.yaml")


def test_two_duties_switched_on_in_two_windows_are_both_kept(windows):
    one, other = windows
    one.include("tricks.must", "overtrump")
    one.save("club.yaml")
    state = other.include("tricks.must", "beat")
    assert set(setup_of(state).tricks.must) == {"follow", "trump", "overtrump", "beat"}
    assert state["waiting"] == [] and state["unsaved"]


@pytest.mark.parametrize(("decision", "deals"), [("insist", 9), ("dismiss", 8)])
def test_the_second_of_two_values_waits_for_a_decision(windows, decision, deals):
    one, other = windows
    one.set("match.deals", "8")
    state = other.edit("set", "match.deals", value="9")
    [waiting] = state["waiting"]
    assert (setup_of(state).match.deals, waiting["path"], waiting["value"]) == (8, ["match", "deals"], "9")
    assert one.get().json["waiting"] == [waiting]
    state = one.edit(decision, tickets=[waiting["ticket"]])
    assert (setup_of(state).match.deals, state["waiting"]) == (deals, [])


def test_an_edit_does_not_bring_back_what_another_window_removed(folder, opened):
    text = "extends: french\nauction:\n  contracts:\n    pousse: {name: Pousse, value: 9}\n"
    (folder / "club.yaml").write_text(text, encoding="utf-8")
    one, other = opened("club.yaml"), opened("club.yaml")
    one.edit("remove", "auction.contracts.pousse")
    state = other.edit("set", "auction.contracts.pousse.changes.tricks.first_lead", value="dealer")
    assert "pousse" not in state["text"] and len(state["waiting"]) == 1


@pytest.mark.parametrize(
    ("mine", "theirs", "left"),
    [
        (("match.deals", "8"), ("scoring.cards.kings", "5"), "scoring:\n  cards:\n    kings: 5\n"),
        (("scoring.cards.kings", "5"), ("scoring.cards.jacks", "2"), "scoring:\n  cards:\n    jacks: 2\n"),
    ],
)
def test_undo_takes_back_only_ones_own_edit(windows, mine, theirs, left):
    one, other = windows
    one.edit("set", mine[0], value=mine[1], ticket="mine")
    both = setup_of({"text": other.set(*theirs)})
    assert one.edit("undo", tickets=["mine"], ticket="undoing")["text"] == ITALIAN + left
    again = setup_of(one.edit("undo", tickets=["undoing"]))
    assert again.match.deals == both.match.deals
    assert {(v.key, v.points) for v in again.scoring.cards} == {(v.key, v.points) for v in both.scoring.cards}


def test_undo_leaves_another_windows_item_in_the_same_list(windows):
    one, other = windows
    one.include("tricks.must", "overtrump", ticket="mine")
    other.include("tricks.must", "beat")
    assert set(setup_of(one.edit("undo", tickets=["mine"])).tricks.must) == {"follow", "trump", "beat"}


def test_undo_is_refused_where_another_window_has_built_on_the_edit(windows):
    one, other = windows
    one.edit("set", "match.deals", value="8", ticket="mine")
    other.look()
    text = other.set("match.deals", "9")
    assert one.ask("undo", tickets=["mine"]).json["code"] == "studio_undo_overtaken"
    assert one.get().json["text"] == text


def test_save_writes_only_what_the_window_has_shown(folder, windows):
    one, other = windows
    one.set("match.deals", "8")
    text = other.set("scoring.cards.kings", "5")
    assert one.save("club.yaml").json["code"] == "studio_unseen_changes"
    assert (folder / "club.yaml").read_text(encoding="utf-8") == ITALIAN
    one.look()
    assert not one.save("club.yaml").json["unsaved"]
    assert (folder / "club.yaml").read_text(encoding="utf-8") == text


def test_typing_in_a_stale_text_keeps_the_other_windows_lines(windows):
    one, other = windows
    one.set("match.deals", "8")
    typed = ITALIAN
    for letter in "name: Ours":
        state = other.edit("text", was=typed, text=typed + letter, revision=1)
        typed += letter
    assert state["title"] == "Ours" and setup_of(state).match.deals == 8


def test_typing_over_the_other_windows_line_waits_as_one_change(windows):
    one, other = windows
    typed = one.set("match.deals", "8")
    theirs = one.set("match.deals", "9")
    for _ in range(3):
        state = other.edit("text", was=typed, text=(typed := typed.rstrip() + "0\n"))
    assert state["text"] == theirs and [one["lines"] for one in state["waiting"]] == ["  deals: 8000"]
    assert setup_of(other.edit("insist", tickets=[state["waiting"][0]["ticket"]])).match.deals == 8000


def test_saved_is_said_only_while_the_file_holds_the_draft(folder, windows):
    one, _ = windows
    before = one.get("/stamp").json
    assert not one.get().json["unsaved"]
    (folder / "club.yaml").unlink()
    assert one.get("/stamp").json != before and one.get().json["unsaved"]


def test_a_draft_of_the_first_release_opens_and_takes_edits(client, folder):
    text = "extends: italian\nname: Ours\n"
    stored = {
        "id": "0123456789abcdef",
        "file": "italian_house.yaml",
        "text": text,
        "saved": "",
        "on_disk": "",
    }
    stored |= {"last_good": text, "revision": 3, "applied": "a b c"}
    (folder / DRAFTS).mkdir()
    (folder / DRAFTS / "0123456789abcdef.json").write_text(json.dumps(stored), encoding="utf-8")
    [listed] = client.get("/api/folder").json["drafts"]
    assert listed["title"] == "Ours" and listed["changed"] > 0
    draft = Draft(client, client.get("/api/drafts/0123456789abcdef"))
    assert draft.set("match.deals", "8") == text + "match:\n  deals: 8\n"


def test_a_draft_is_not_replaced_while_it_is_being_read(windows, monkeypatch):
    """As on Windows, where replacing an open file fails."""
    one, other = windows
    is_open, has_tried = threading.Event(), threading.Event()
    read_text, replace = Path.read_text, Path.replace

    def slow_read(path, **options):
        if threading.current_thread() is reader and path.suffix == ".json":
            is_open.set()
            has_tried.wait(0.5)
            is_open.clear()
        return read_text(path, **options)

    def replace_unless_open(path, target):
        was_open = is_open.is_set()
        has_tried.set()
        if was_open:
            raise PermissionError(13, "in use")
        return replace(path, target)

    reader = threading.Thread(
        target=lambda: other.client.application.test_client().get(other.address + "/stamp")
    )
    monkeypatch.setattr(Path, "read_text", slow_read)
    monkeypatch.setattr(Path, "replace", replace_unless_open)
    reader.start()
    assert is_open.wait(60)
    assert "deals: 8" in one.set("match.deals", "8")
    reader.join()


NUMBERS = ("scoring.cards.kings", "scoring.cards.jacks")
CARDS = ("5S", "6S", "7S", "8S", "5C", "6C", "7C", "8C", "9S", "9C", "10S", "10C")


class Window:
    """Queues edits as the page does, and sends the first until it has heard the answer."""

    def __init__(self, draft):
        self.draft, self.outbox, self.seen = draft, [], draft.get().json

    def make(self, chance, serial):
        edit = {"ticket": f"t{serial}", "revision": self.seen["revision"]}
        match chance.choice(["set", "set", "include", "text"]):
            case "set":
                edit |= {"action": "set", "path": chance.choice(NUMBERS), "value": str(100 + serial)}
            case "include":
                edit |= {"action": "include", "path": "discard.never", "chosen": True}
                edit |= {"value": chance.choice(CARDS)}
            case "text":
                typed = [one["text"] for one in self.outbox if one["action"] == "text"]
                was = typed[-1] if typed else self.seen["text"]
                lines = was.splitlines(keepends=True)
                lines.insert(chance.randint(0, len(lines)), f"# note {serial}.\n")
                edit |= {"action": "text", "was": was, "text": "".join(lines), "value": f"# note {serial}."}
        self.outbox.append(edit)


@pytest.mark.parametrize("seed", range(3))
def test_every_acknowledged_edit_is_kept_or_shown_to_be_waiting(folder, windows, seed):
    chance, pages = Random(seed), [Window(draft) for draft in windows]
    items, notes, numbers, clashes = set(), set(), {}, 0

    def deliver(page, *, is_heard):
        nonlocal clashes
        edit = page.outbox[0]
        state = page.draft.edit(**edit)
        waits = edit["ticket"] in [one["ticket"] for one in state["waiting"]]
        if not edit.get("is_delivered"):
            edit["is_delivered"] = True
            if edit["action"] == "set":
                # A value may give way only to its own author, or to one who had seen it.
                _, author, revision = numbers.get(edit["path"], (None, page, 0))
                assert waits or author is page or revision <= edit["revision"]
                assert not waits or revision > edit["revision"]
                clashes += waits
                if not waits:
                    numbers[edit["path"]] = int(edit["value"]), page, state["revision"]
            else:
                (items if edit["action"] == "include" else notes).add(edit["value"])
        setup, shown = setup_of(state), state["text"] + "".join(one["lines"] for one in state["waiting"])
        points = {f"scoring.cards.{value.key}": value.points for value in setup.scoring.cards}
        assert all(points[path] == value for path, (value, _, _) in numbers.items())
        assert items == {card.code for card in setup.pack.among(setup.discard.never.cards)}
        assert all(note in shown for note in notes)
        if is_heard:
            page.outbox.pop(0)
            page.seen = page.seen if page.outbox else state

    for serial in range(45):
        page = chance.choice(pages)
        match chance.choice(["edit"] * 5 + ["send"] * 3 + ["lose the answer", "restart", "look"]):
            case "edit":
                page.make(chance, serial)
            case "send" | "lose the answer" as event if page.outbox:
                deliver(page, is_heard=event == "send")
            case "restart":
                page.draft.client = windows[0].client = windows[1].client = create_app(folder).test_client()
            case "look" if not page.outbox:
                page.seen = page.draft.get().json
    while busy := [page for page in pages if page.outbox]:
        deliver(chance.choice(busy), is_heard=True)
    assert items and notes and clashes
