"""Starting, saving and downloading."""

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
    assert gallery["files"] == ["plugins/ours/variant.yaml"]
    assert [draft["file"] for draft in gallery["drafts"]] == ["club.yaml"]


def test_edits_outlive_the_server_without_touching_the_file(folder, opened):
    (folder / "club.yaml").write_text(CLUB, encoding="utf-8")
    draft = opened("club.yaml")
    text = draft.set("match.deals", "8")
    draft.client = create_app(folder).test_client()
    assert draft.get().json["text"] == opened("club.yaml").get().json["text"] == text
    assert (folder / "club.yaml").read_text(encoding="utf-8") == CLUB
    assert not draft.post("/save", name="club.yaml").json["unsaved"]
    assert (folder / "club.yaml").read_text(encoding="utf-8") == text


def test_a_file_that_changed_on_disk_is_not_overwritten(folder, opened):
    (folder / "club.yaml").write_text(CLUB, encoding="utf-8")
    draft = opened("club.yaml")
    draft.set("match.deals", "8")
    (folder / "club.yaml").write_text("extends: scarto\n", encoding="utf-8")
    assert draft.post("/save", name="club.yaml").json["code"] == "studio_changed_on_disk"
    assert (folder / "club.yaml").read_text(encoding="utf-8") == "extends: scarto\n"
    assert draft.post("/reload", sure=True).json["text"] == "extends: scarto\n"


def test_a_draft_with_nothing_unsaved_follows_its_file(folder, opened):
    (folder / "club.yaml").write_text(CLUB, encoding="utf-8")
    draft = opened("club.yaml")
    (folder / "club.yaml").write_text("extends: scarto\n", encoding="utf-8")
    assert draft.get().json["text"] == "extends: scarto\n"


def test_another_file_is_not_overwritten(folder, draft_of):
    draft = draft_of(CLUB)
    (folder / "club.yaml").write_text("mine", encoding="utf-8")
    assert draft.post("/save", name="club").json["code"] == "studio_name_taken"
    assert draft.post("/save", name="Bizim kulüp").json["file"] == "Bizim kulüp.yaml"
    assert (folder / "club.yaml").read_text(encoding="utf-8") == "mine"


def test_a_shipped_game_cannot_be_opened_for_editing():
    client = create_app(shipped("rules").parent).test_client()
    for file in ("rules/italian.yaml", "plugins/french/variant.yaml"):
        assert client.post("/api/drafts", json={"file": file}).json["code"] == "studio_shipped_file"
        assert file not in client.get("/api/gallery").json["files"]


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
