"""Scoring real deals, and keeping an evening."""

import json

import pytest

from tarokk.cli.main import main

NAMES = ["Ayşe", "Burak", "Can", "Deniz"]
# Two bouts need 41, so this garde is worth (25 + 8) * 2 from each defender.
GARDE = {"contract": ["garde"], "declarer": ["2"], "bouts": ["2"], "card_points": ["49"]}


class Evening:
    def __init__(self, client, game="french", names=NAMES):
        self.client = client
        self.file = client.post(f"/api/games/{game}/evenings", json={"names": names}).json["file"]
        self.look()

    def look(self):
        self.shown = self.client.get("/api/evening", query_string={"file": self.file}).json
        return self.shown

    def post(self, part, lang="en", **body):
        query = {"file": self.file, "lang": lang}
        body = {"revision": self.shown["revision"]} | body
        answer = self.client.post(f"/api/evening/{part}", json=body, query_string=query).json
        self.shown = answer if "revision" in answer else self.shown
        return answer


@pytest.fixture
def evening(client):
    return Evening(client)


def test_a_single_deal_is_scored_with_no_names(draft_of):
    draft = draft_of("extends: french\n")
    assert draft.post("/score", answers=GARDE).json["scores"] == ["−66", "+198", "−66", "−66"]
    assert (
        draft.post("/score", answers=GARDE | {"card_points": ["200"]}).json["mistake"]["id"] == "card_points"
    )
    assert draft.post("/score", answers={}).json["scores"] is None


def test_the_studio_and_the_command_keep_one_file(evening, folder, capsys):
    evening.post("entries", answers=GARDE)
    facts = ["contract=prise", "declarer=Can", "bouts=3", "card_points=46", "petit_au_bout=declarer"]
    assert main(["score", "--evening", str(folder / evening.file), "--json", *facts]) == 0
    # Three bouts need 36: 25 + 10, and 10 for the petit au bout.
    assert json.loads(capsys.readouterr().out)["evening"]["totals"] == [-111, 153, 69, -111]
    assert evening.post("entries", answers=GARDE)["code"] == "studio_evening_changed"
    rows = evening.look()["rows"]
    assert [row["totals"] for row in rows] == [["−66", "+198", "−66", "−66"], ["−111", "+153", "+69", "−111"]]
    form = evening.post("form", index=1, **rows[1]["entry"])
    assert (form["scores"], form["dealer"], form["set_aside"]) == (["−45", "−45", "+135", "−45"], 1, "")


def test_any_entry_is_corrected_or_removed_and_players_are_renamed(evening):
    evening.post("entries", answers=GARDE)
    evening.post("entries", answers=GARDE | {"declarer": ["1"]})
    corrected = evening.post("entries", index=0, answers=GARDE | {"contract": ["prise"]})
    assert corrected["totals"] == ["+165", "+33", "−99", "−99"]
    swapped = evening.post("names", names=["Burak", "Ayşe", "Cem", "Deniz"])
    assert (swapped["names"][2], swapped["totals"]) == ("Cem", corrected["totals"])
    assert evening.post("entries", index=0, remove=True)["totals"] == ["+198", "−66", "−66", "−66"]


@pytest.mark.parametrize(
    ("game", "players"),
    [("french", 4), ("french", 5), ("hungarian", 4), ("italian", 4), ("batak", 4), ("spades", 4)],
)
def test_an_ordinary_deal_takes_five_taps_or_fewer_besides_its_numbers(client, game, players):
    names = [*NAMES, "Ece"][:players]
    file = client.post(f"/api/games/{game}/evenings?players={players}", json={"names": names}).json["file"]
    answers, taps = {}, 1
    numbers = {"card_points": ["50"], "tricks": ["4", "3", "3", ""], "bids": ["3"] * 4}
    while not (form := client.post(f"/api/evening/form?file={file}", json={"answers": answers}).json)[
        "scores"
    ]:
        question = form["questions"][-1]
        assert form["mistake"] is None and question["id"] not in answers
        taps += bool(question["choices"])
        answers[question["id"]] = (
            [question["choices"][1]["word"]]
            if question["choices"]
            else numbers[question["id"]][: len(question["parts"]) if question["kind"] == "numbers" else 1]
        )
    assert taps <= 5


def test_a_correction_that_rules_out_another_answer_says_so(evening):
    answers = GARDE | {"petit_au_bout": ["declarer"]}
    assert evening.post("form", answers=answers)["set_aside"] == ""
    form = evening.post("form", answers=answers | {"bouts": ["0"]})
    # No bout needs 56, so the garde fails by 7.
    assert "Petit au bout" in form["set_aside"] and form["scores"][1] == "−192"


def test_a_mistake_is_told_in_the_forms_own_words(evening):
    message = evening.post("form", "tr", answers=GARDE | {"card_points": ["90"]})["mistake"]["message"]
    assert ": 2”" in message and "=" not in message


def test_any_one_number_of_a_known_total_may_be_left_out(client):
    form = Evening(client, "hearts").post("form", answers={"card_points": ["13", "", "4", "0"]})
    assert form["scores"] == ["13", "9", "4", "0"]


def test_questions_follow_the_choices_made_in_a_games_steps(client):
    evening = Evening(client, "skat", NAMES[:3])
    answers = {"bid": ["18"], "declarer": ["2"], "contract": ["null_game"], "tricks": ["0"]}
    assert evening.post("form", answers=answers)["scores"] == ["0", "23", "0"]
    form = evening.post("form", answers=answers | {"contract": ["grand"], "card_points": ["61"]})
    assert (form["scores"], form["questions"][-1]["id"]) == (None, "matadors")


def test_a_count_that_is_usually_nought_may_be_left_blank(client):
    answers = {"team": ["1", "3"], "card_points": ["130"], "foxes": ["2", ""]}
    form = Evening(client, "doppelkopf").post("form", answers=answers)
    assert [score.lstrip("+") for score in form["scores"][::2]] == ["3", "3"]


def test_an_evening_needs_usable_names_and_saved_rules(client, draft_of):
    for names, code in (
        (["A", "B", "C", " "], "studio_name_missing"),
        (["A", "a", "B", "C"], "studio_bad_name"),
    ):
        assert client.post("/api/games/french/evenings", json={"names": names}).json["code"] == code
    draft = draft_of("extends: french\nname: Ours\n")
    assert draft.post("/evenings", names=NAMES).json["code"] == "studio_save_first"
    draft.save("ours.yaml")
    file = draft.post("/evenings", names=NAMES).json["file"]
    assert client.get(f"/api/evening?file={file}").json["title"] == "Ours"
    listed = client.get("/api/folder").json
    assert listed["files"] == ["ours.yaml"]
    assert [(one["file"], one["game"], one["names"]) for one in listed["evenings"]] == [
        (file, "ours.yaml", NAMES)
    ]


def test_an_evening_cannot_reach_outside_the_folder(client, folder):
    (folder.parent / "secret.yaml").write_text("extends: italian\nname: hush\n", encoding="utf-8")
    text = "game: ../secret.yaml\nplayers: [A, B, C, D]\nentries: []\n"
    for place in (folder, folder.parent):
        (place / "night.yaml").write_text(text, encoding="utf-8")
    for file in ("night.yaml", "../night.yaml"):
        response = client.get("/api/evening", query_string={"file": file})
        assert response.json["code"].endswith("outside_folder") and "hush" not in response.text
