"""The studio answers its own page, within its own folder and within limits."""

import http.client
import json

import pytest

from tarokk.cli.main import main
from tarokk.studio.drafts import DRAFTS
from tests.studio.servers import REAL_SERVER

CLUB = "extends: italian\n"


@pytest.fixture
def secret(folder):
    path = folder.parent / "secret.yaml"
    path.write_text("extends: italian\nname: hush\n", encoding="utf-8")
    return path


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "localhost.example.org"},
        {"Origin": "http://example.org"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_strangers_are_refused(client, folder, headers):
    assert client.get("/api/gallery", headers=headers).status_code == 403
    assert client.post("/api/drafts", json={"variant": "italian"}, headers=headers).status_code == 403
    assert list(folder.iterdir()) == []


@REAL_SERVER
def test_the_real_server_refuses_a_foreign_host_and_a_second_server(studio, capsys):
    for host, status in ((f"127.0.0.1:{studio.port}", 200), ("example.org", 403)):
        connection = http.client.HTTPConnection("127.0.0.1", int(studio.port))
        connection.request("GET", "/", headers={"Host": host})
        assert connection.getresponse().status == status
        connection.close()
    assert main(["serve", "--no-browser", "--port", studio.port, "--lang", "en"]) == 1
    assert f"Port {studio.port} cannot be used" in capsys.readouterr().err


def test_files_outside_the_folder_are_neither_listed_nor_opened(client, folder, secret):
    (folder / "link.yaml").symlink_to(secret)
    (folder / "up").symlink_to(folder.parent)
    assert client.get("/api/folder").json["files"] == []
    for file in ("../secret.yaml", str(secret), "link.yaml", "up/secret.yaml", "a\0.yaml"):
        assert client.post("/api/drafts", json={"file": file}).json["code"] == "studio_outside_folder"


@pytest.mark.parametrize(
    "line", ["extends: ../secret.yaml", "extends: link.yaml", CLUB + "deck: ../secret.yaml"]
)
def test_a_rule_file_cannot_reach_outside_the_folder(folder, secret, draft_of, line):
    (folder / "link.yaml").symlink_to(secret)
    response = draft_of(line).get()
    assert not response.json["valid"] and "hush" not in response.text


def test_nothing_is_saved_outside_the_folder(folder, draft_of):
    draft = draft_of(CLUB)
    (folder / "link.yaml").symlink_to(folder.parent / "new.yaml")
    for name in ("../new.yaml", str(folder.parent / "new.yaml"), "..\\new", "link.yaml", "", "nul"):
        assert draft.save(name).status_code in (400, 403)
    assert list(folder.parent.iterdir()) == [folder]


def test_drafts_do_not_follow_a_link_out(client, folder):
    (folder / DRAFTS).symlink_to(folder.parent)
    assert client.post("/api/drafts", json={"variant": "italian"}).status_code == 403
    assert list(folder.parent.iterdir()) == [folder]


def test_other_programs_files_are_not_shown(client, folder):
    for name in ("settings.yaml", "settings.env"):
        (folder / name).write_text("password: hush\n", encoding="utf-8")
        response = client.post("/api/drafts", json={"file": name})
        assert response.status_code == 400 and "hush" not in response.text
    assert not (folder / DRAFTS).exists()


def test_requests_are_held_to_the_limits_of_a_file(client, draft_of):
    draft = draft_of(CLUB)
    assert client.put("/api/uploads?name=a", data=b"#" * 1_000_001).json["code"] == "file_too_large"
    assert draft.ask("text", text="#" * 1_000_001, was="").json["code"] == "file_too_large"
    assert draft.ask("text", text="#" * 5_000_000, was="").status_code == 413
    assert draft.ask("set", "removed", value=json.loads("[" * 40 + "]" * 40)).status_code == 400
    assert draft.ask("set", "removed", value=["KS"] * 100_001).status_code == 400
    assert (
        client.post(draft.address + "/edits", data="[" * 100_000, content_type="application/json").status_code
        == 400
    )
    assert draft.post("/simulation", deals=10**9).status_code == 400
    assert draft.get().json["text"] == CLUB


@pytest.mark.parametrize(
    "action", ["set", "reset", "remove", "switch_on", "pick", "include", "add", "move", "fly"]
)
def test_no_misshapen_edit_is_a_server_error(draft_of, action):
    draft = draft_of(CLUB)
    for path in (
        [],
        [1],
        ["nothing"],
        ["name", "en", "x", "y"],
        ["players"],
        ["groups", "\ud800"],
        ["by_players", "4"],
    ):
        for value in ({"a": [1.5, None]}, "KS"):
            response = draft.ask(action, path, value=value, chosen=True, up=True)
            assert response.status_code in (200, 400), path
