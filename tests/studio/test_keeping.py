"""Starting, saving and downloading."""

import time

import pytest

from tarokk.files import shipped
from tarokk.studio.app import create_app
from tarokk.writers import FORMATS

CLUB = "extends: italian  # ours\n"


def test_the_gallery_offers_games_files_and_unsaved_work(client, folder, draft_of):
    (folder / "plugins" / "ours").mkdir(parents=True)
    (folder / "plugins" / "ours" / "variant.yaml").write_text(CLUB, encoding="utf-8")
    (folder / "notes.txt").write_text("", encoding="utf-8")
    draft_of(CLUB).set("match.deals", "8")
    gallery = client.get("/api/gallery?lang=tr").json
    assert {"İtalyan Tarocchi", "Macar Tarokku"} < {variant["title"] for variant in gallery["variants"]}
    own = client.get("/api/folder?lang=tr").json
    assert own["files"] == ["plugins/ours/variant.yaml"]
    [draft] = own["drafts"]
    assert "İtalyan Tarocchi" in draft["title"] and abs(draft["changed"] - time.time()) < 600


def test_a_game_is_read_played_and_scored_with_no_draft(client, folder):
    assert client.get("/api/games/hearts?lang=tr").json["title"] == "Maça Kızı (Hearts)"
    book = client.get("/api/games/hearts/book?lang=tr").text
    assert "Maça Kızı" in book and "Bizim Usul" not in book and "Our Way" not in book
    assert "hearts.md" in client.get("/api/games/hearts/book/md").headers["Content-Disposition"]
    assert (
        len(client.post("/api/games/hearts/play", json={"bots": "random", "deals": [[]]}).json["hand"]) == 13
    )
    assert client.post("/api/games/hearts/score", json={"answers": {}}).json["questions"]
    assert client.get("/api/games/nothing").json["code"] == "studio_no_game"
    assert list(folder.iterdir()) == []


def test_the_first_edit_begins_a_draft_of_its_own_whose_title_names_the_file(client):
    edit = {"game": "italian", "action": "set", "path": ["match", "deals"], "revision": 0}
    one, other = (
        client.post(f"/api/drafts/{digit * 16}/edits?lang=tr", json=edit | {"value": digit}).json
        for digit in "89"
    )
    assert "deals: 8" in one["text"] and "deals: 9" in other["text"] and other["waiting"] == []
    assert one["title"] == "Bizim Usul İtalyan Tarocchi"
    assert one["proposed_file"] == "bizim_usul_italyan_tarocchi.yaml"


def test_a_first_edit_with_an_error_leaves_the_title_and_the_book(client):
    edit = {"game": "hearts", "action": "set", "path": ["players"], "value": ["3"], "revision": 0}
    draft = client.post(f"/api/drafts/{'a' * 16}/edits", json=edit).json
    assert (draft["valid"], draft["has_book"], draft["title"]) == (False, True, "Hearts, Our Way")


@pytest.mark.parametrize(("is_asked_for", "first"), [(True, "tr"), (False, None)])
def test_only_a_language_that_was_asked_for_comes_before_the_browsers(folder, is_asked_for, first):
    languages = create_app(folder, "tr", is_asked_for=is_asked_for).test_client().get("/api/languages").json
    assert (languages["asked_for"], languages["usual"]) == (first, "tr")


def test_edits_outlive_the_server_without_touching_the_file(folder, opened):
    (folder / "club.yaml").write_text(CLUB, encoding="utf-8")
    draft = opened("club.yaml")
    text = draft.set("match.deals", "8")
    draft.client = create_app(folder).test_client()
    assert draft.get().json["text"] == opened("club.yaml").get().json["text"] == text
    assert (folder / "club.yaml").read_text(encoding="utf-8") == CLUB
    assert not draft.save("club.yaml").json["unsaved"]
    assert (folder / "club.yaml").read_text(encoding="utf-8") == text


def test_a_file_that_changed_on_disk_is_not_overwritten(folder, opened):
    (folder / "club.yaml").write_text(CLUB, encoding="utf-8")
    draft = opened("club.yaml")
    draft.set("match.deals", "8")
    (folder / "club.yaml").write_text("extends: scarto\n", encoding="utf-8")
    assert draft.save("club.yaml").json["code"] == "studio_changed_on_disk"
    assert (folder / "club.yaml").read_text(encoding="utf-8") == "extends: scarto\n"
    assert draft.post("/reload").json["text"] == "extends: scarto\n"


def test_a_draft_with_nothing_unsaved_follows_its_file(folder, opened):
    (folder / "club.yaml").write_text(CLUB, encoding="utf-8")
    draft = opened("club.yaml")
    (folder / "club.yaml").write_text("extends: scarto\n", encoding="utf-8")
    assert draft.get().json["text"] == "extends: scarto\n"


def test_another_file_is_not_overwritten(folder, draft_of):
    draft = draft_of(CLUB)
    (folder / "club.yaml").write_text("mine", encoding="utf-8")
    assert draft.save("club").json["code"] == "studio_name_taken"
    assert draft.save("Bizim kulüp").json["file"] == "Bizim kulüp.yaml"
    assert (folder / "club.yaml").read_text(encoding="utf-8") == "mine"


def test_a_shipped_game_cannot_be_opened_for_editing():
    client = create_app(shipped("rules").parent).test_client()
    for file in ("rules/italian.yaml", "plugins/french/variant.yaml"):
        assert client.post("/api/drafts", json={"file": file}).json["code"] == "studio_shipped_file"
        assert file not in client.get("/api/folder").json["files"]


def test_a_changed_parent_shows_at_once(folder, draft_of):
    (folder / "base.yaml").write_text(CLUB, encoding="utf-8")
    draft = draft_of("extends: base.yaml\n")
    assert draft.get().json["table_sizes"] == [4]
    (folder / "base.yaml").write_text("extends: scarto\n", encoding="utf-8")
    assert draft.get().json["table_sizes"] == [3]


def test_an_upload_is_read_as_notepad_saved_it(draft_of):
    draft = draft_of("extends: italian\r\nname: Şişli\r\n".encode("utf-16"), name="..\\kulüp.yaml.txt")
    assert (draft.get().json["title"], draft.get().json["file"]) == ("Şişli", "kulüp.yaml")


def test_an_unreadable_file_opens_with_its_line_marked(draft_of):
    state = draft_of("extends: italian\ntricks:\n  must: [follow\nmatch: {deals: 2}\n").get().json
    assert state["form"] is None and [problem["line"] for problem in state["problems"]] == [3]


@pytest.mark.parametrize("data", [b"", b"a shopping list", b"port: 80\n"])
def test_an_upload_that_holds_no_rules_is_refused(client, data):
    assert client.put("/api/uploads?name=a.yaml", data=data).json["code"] == "not_a_rule_file"


def test_a_word_document_is_refused_in_words(client):
    assert client.put("/api/uploads?name=a.docx", data=b"PK\x03\x04...").json["code"] == "file_is_word"


@pytest.mark.parametrize("format", FORMATS)
def test_the_book_downloads_in_every_format(draft_of, format):
    response = draft_of(CLUB).get(f"/book/{format}", only="tr", sheet=1)
    assert f"club{FORMATS[format].extension}" in response.headers["Content-Disposition"]
    assert {"pdf": b"%PDF", "docx": b"PK"}.get(format, b"Papaz") in response.data
