from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

import tarokk
from tarokk.web.archive import MOST_BYTES

SAVED = "extends: italian\nname: Saved\n"
DRAFTED = "extends: hearts\nname: Drafted\n"


def zipped(files):
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*") if path.is_file()
    }


def restore(studio, archive):
    return studio.client.put("/api/web/work", data=archive).json


@pytest.fixture
def draft(studio):
    (studio.folder / "club.yaml").write_text(SAVED)
    return studio.client.put("/api/uploads?name=friday.yaml", data=DRAFTED).json["id"]


@pytest.fixture
def archive(studio, draft):
    return studio.client.get("/api/web/work").data


def test_the_download_holds_saved_and_unsaved_rules_as_plain_files(archive, tmp_path):
    ZipFile(BytesIO(archive)).extractall(tmp_path)
    assert (tmp_path / "club.yaml").read_text() == SAVED
    assert (tmp_path / "unsaved" / "friday.yaml").read_text() == DRAFTED
    tarokk.load(tmp_path / "unsaved" / "friday.yaml")


def test_another_browser_gets_the_same_folder_however_often_it_is_brought_back(studio, archive, new_studio):
    other = new_studio()
    assert "2 files" in restore(other, archive)["message"]
    assert "already here" in restore(other, archive)["message"]
    assert contents(other.folder) == contents(studio.folder)


def test_what_has_changed_since_stays_and_the_older_comes_in_beside_it(studio, draft, archive):
    (studio.folder / "club.yaml").write_text("extends: french\n")
    edit = {"action": "set", "path": ["direction"], "value": "anticlockwise", "revision": 0}
    assert studio.client.post(f"/api/drafts/{draft}/edits", json=edit).json["revision"] == 1
    before = contents(studio.folder)
    restore(studio, archive)
    restore(studio, archive)
    assert contents(studio.folder) == before | {"club_2.yaml": SAVED, "unsaved/friday.yaml": DRAFTED}


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: SAVED, "studio_not_an_archive"),
        (lambda: zipped({"club.yaml": SAVED})[:-30], "studio_not_an_archive"),
        (lambda: zipped({"holiday.jpg": "-"}), "studio_not_an_archive"),
        (lambda: zipped({"a.yaml": SAVED, "../b.yaml": SAVED}), "studio_outside_folder"),
        (lambda: zipped({"a.yaml": "#" * (MOST_BYTES + 1)}), "studio_archive_too_large"),
    ],
)
def test_any_other_file_is_refused_whole(studio, make, code):
    assert restore(studio, make())["code"] == code
    assert contents(studio.folder) == {}
