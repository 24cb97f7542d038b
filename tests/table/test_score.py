from pathlib import Path

import pytest

from tarokk.records.evening_file import EveningFile
from tarokk.text.problems import RuleError

SPADES = "score spades --evening e.yaml --names A,B,C,D --json"


def test_facts_as_arguments_give_the_calculation(run):
    scored = run("score french contract=garde bouts=2 card_points=49 petit_au_bout=taker single_poignee=1")
    assert "(25 + 8) × 2 = 66" in scored.out
    assert "+318" in scored.out


def test_with_no_input_a_missing_fact_is_named(run):
    refused = run("score french contract=garde bouts=2")
    assert (refused.status, refused.out) == (1, "")
    assert "card_points=" in refused.err


def test_questions_are_asked_again_after_a_bad_answer_and_can_be_gone_back_to(run):
    typed = ["", "pousse", "GARDE", "2", "1", "geri", "2", "95", "kırk", "40,5", "bitti"]
    scored = run("score french --players 3 --lang tr --json", typed)
    assert scored.data["scores"] == [52, -104, 52]
    assert "“pousse”" in scored.err
    assert "“kırk”" in scored.err


@pytest.mark.parametrize(
    "typed", [["13", "x", "6", "4", "3"], ["13 6 4 3"], ["13, 6, 4"], ["13", "5", "back", "6", "4", "3"]]
)
def test_a_number_for_each_player(run, typed):
    assert run("score hearts --json", typed).data["scores"] == [13, 6, 4, 3]


def test_an_evening_moves_the_deal_on_and_carries_the_bags(run):
    # Six bags in each deal: the second brings the tenth.
    assert run(f"{SPADES} bids=2,2,2,1 tricks=5,2,5,1").data["scores"] == [46, 30, 46, 30]
    second = run("score --evening e.yaml --json bids=2 2 2 1 tricks=5 2 5 1").data
    assert second["scores"] == [-54, 30, -54, 30]
    assert (second["evening"]["totals"], second["evening"]["next_dealer"]) == ([-8, 60, -8, 60], 2)

    corrected = run("score --evening e.yaml --json --correct 1 bids=5,2,5,1").data["evening"]
    assert corrected["totals"] == [146, 60, 146, 60]
    removed = run("score --evening e.yaml --json --remove 1").data["evening"]
    assert (removed["totals"], removed["next_dealer"]) == ([46, 30, 46, 30], 2)


def test_a_match_ends_and_the_next_begins_afresh(run):
    for _ in range(3):
        last = run("score scarto --evening e.yaml --names A,B,C card_points=30,27,21")
    assert "The match is over: A wins." in last.out
    assert "A +1, B +1, C −2" in last.out
    evening = run("score --evening e.yaml --json card_points=26,26,26").data["evening"]
    assert (evening["totals"], evening["winners"]) == ([12, 3, -15], [])


@pytest.mark.parametrize(("game", "dealer"), [("french", 1), ("hungarian", 0)])
def test_who_deals_after_a_void_deal(run, game, dealer):
    evening = run(f"score {game} --evening e.yaml --names A,B,C,D ending=all_passed --json").data["evening"]
    assert (evening["totals"], evening["next_dealer"]) == ([0] * 4, dealer)


def test_removing_an_entry_keeps_the_size_of_later_hands(run):
    run("score oh_hell --evening e.yaml --names A,B,C,D bids=0,0,0,0 tricks=10,0,0,0")
    run("score --evening e.yaml bids=0,0,0,0 tricks=0,9,0,0")
    assert run("score --evening e.yaml --remove 1 --json").data["evening"]["totals"] == [10, 9, 10, 10]


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        ("contract=small card_points=15", None),
        ("contract=small declarer=A card_points=21", None),
        ("--correct 4 card_points=8", None),
        ("--correct 1 card_points=21", None),
        ("italian card_points=40", None),
        ("--names A,B,D ending=all_passed", None),
        ("", ["", "small", "^C"]),
        ("", ["", "small", "A", "15"]),
    ],
)
def test_a_refused_or_interrupted_entry_leaves_the_file_alone(run, command, typed):
    before = Path("evening.yaml").read_bytes()
    assert run(f"score --evening evening.yaml {command}", typed).status in (1, 130)
    assert Path("evening.yaml").read_bytes() == before


def test_another_kind_of_file_is_never_written_over(run):
    before = Path("rules.yaml").read_bytes()
    assert "[not_an_evening]" in run("score italian --names A,B,C,D --evening rules.yaml card_points=40").err
    assert Path("rules.yaml").read_bytes() == before


def test_facts_corrected_by_hand_count_and_comments_stay(run):
    file = Path("evening.yaml")
    file.write_text(file.read_text("utf-8").replace("points: 15}", "points: 13,5}  # recounted"), "utf-16")
    added = run("score --evening evening.yaml ending=all_passed --json")
    assert "[scores_differ]" in added.err
    assert added.data["evening"]["totals"] == [-39.5, 31, 8.5]
    assert "# recounted" in file.read_text("utf-8")


def test_an_entry_made_meanwhile_is_not_lost(run):
    file = EveningFile.open(Path("evening.yaml"))
    run("score --evening evening.yaml ending=all_passed")
    with pytest.raises(RuleError):
        file.save(file.evening)
    assert len(EveningFile.open(file.path).evening.rows) == 4


def test_awkward_names_survive_the_file(run):
    names = ["No", "null", "O'Neil-Işık", "<b>*&"]
    deal = "contract=prise declarer=no bouts=1 card_points=51 single_poignee=null"
    run(f"score french --evening e.yaml --names {','.join(names)} {deal}")
    data = run("score --evening e.yaml --totals --json").data
    assert (data["players"], data["evening"]["totals"]) == (names, [135, -45, -45, -45])


@pytest.mark.parametrize(
    "command",
    [
        "",
        "italian 45",
        "italian --totals",
        "italian --names A,A,B,C",
        "italian --evening new.yaml",
        "italian --dealer 5",
    ],
)
def test_wrong_calls(run, command):
    assert run(f"score {command}").status == 2


KING = """players: 4
deck: standard
trumps: none
deal: {hand: 13}
tricks: {must: follow}
scoring: {lines: {king: {name: king, when: {captures_all: KH}, worth: -320}}}
"""


def test_someone_must_have_taken_a_card_that_is_always_played(run):
    Path("king.yaml").write_text(KING, "utf-8")
    assert run("score king.yaml king=nobody").status == 1
    assert run("score king.yaml --json", ["2"]).data["scores"] == [0, -320, 0, 0]


def test_an_evening_and_the_list_of_facts_are_in_the_readers_language(run):
    facts = "kontrat=garde ihaleci=B bouts=2 puan=49"
    shown = run(f"score french --lang tr --evening new.yaml --names A,B,C,D {facts}").out
    assert "Kontrat: garde." in shown
    assert "card_points" not in shown
    assert "Kâğıt puanı" in run("score french --facts --lang tr").out
