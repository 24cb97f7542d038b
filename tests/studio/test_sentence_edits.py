"""What the menus of steps, conditions, duties and combinations offer, and what they write."""

import re

import pytest
import yaml

from tarokk.manual.keys import every_key, keys_of
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.studio.outline import blocks, chapters
from tarokk.studio.starters import starter_words
from tarokk.syntax.containers import Entries
from tarokk.text.language import get_language
from tarokk.text.language.shipped import ENGLISH, shipped_messages

GAME = """\
players: 4
deck: standard_32
trumps: hearts
deal: {hand: 5}
tricks: {must: [follow]}
scoring: {cards: {aces: 11, others: 0}}
"""
RUN = "combinations: {three: {name: three, run: 3, worth: 20}}\nsteps: {tell: {declare: three}}\n"
EITHER = "tricks.until.any_of"


def until(text):
    return yaml.safe_load(text)["tricks"].get("until")


def every_field(fields):
    for field in fields:
        yield field
        yield from every_field(field.get("fields", ()))


def fields_in(code):
    language = get_language(code)
    holders = [*chapters(language), *blocks(language).values()]
    return [field for holder in holders for field in every_field(holder["fields"])]


def test_conditions_in_a_list_are_added_changed_and_removed_one_by_one(draft_of):
    draft = draft_of(GAME)
    draft.set(f"{EITHER}.0.at_least.card_points", "30")
    draft.include(f"{EITHER}.1.not.holds.any", "aces")
    both = draft.include(f"{EITHER}.1.not.holds.any", "KH")
    no_top = {"not": {"holds": {"any": ["aces", "KH"]}}}
    assert until(both["text"]) == {"any_of": [{"at_least": {"card_points": 30}}, no_top]}
    assert both["problems"] == []
    assert until(draft.edit("remove", f"{EITHER}.0")["text"]) == {"any_of": [no_top]}
    assert draft.edit("remove", f"{EITHER}.0.not.holds")["text"] == GAME


def test_a_selection_is_built_among_a_lists_cards(draft_of):
    draft, must = draft_of(GAME), "tricks.duties.low.must"
    draft.include(must, "aces")
    draft.include(f"{must}.1.cards", "trumps")
    duties = yaml.safe_load(draft.set(f"{must}.1.pick", "lowest"))["tricks"]["duties"]
    assert duties == {"low": {"must": ["aces", {"cards": ["trumps"], "pick": "lowest"}]}}
    assert draft.ask("set", f"{must}.0.pick", value="lowest").status_code == 400


def test_a_list_that_another_window_changed_is_not_overwritten(draft_of):
    draft = draft_of(GAME + "match: {won_when: {any_of: [{deal_in: 2}, {deal_in: 3}]}}\n")
    seen = draft.revision
    text = draft.edit("remove", "match.won_when.any_of.0", author="other")["text"]
    late = draft.edit("remove", "match.won_when.any_of.0", revision=seen)
    assert (late["text"], len(late["waiting"])) == (text, 1)


def test_a_move_outlasts_its_last_part_and_a_condition_does_not(draft_of):
    draft = draft_of(GAME + "steps: {take: {when: {is: dealer}, move: {cards: 1}}}\n")
    draft.include("steps.take.when.is", "dealer", chosen=False)
    assert yaml.safe_load(draft.set("steps.take.move.cards", ""))["steps"] == {"take": {"move": {}}}


def test_a_starter_never_takes_the_place_of_an_entry(draft_of):
    draft = draft_of(GAME)
    draft.edit("start", "remember", value="tricks_so_far")
    counts = yaml.safe_load(draft.edit("start", "remember", value="tricks_so_far")["text"])["remember"]
    assert [count["becomes"] for count in counts.values()] == [f"{key} + tricks" for key in counts]
    assert len(counts) == 2
    assert draft.ask("start", "steps", value="no_such").status_code == 400


def test_every_starter_is_well_formed(draft_of):
    paths = {}
    for key in keys_of(RULE_FILE):
        if isinstance(key.shape, Entries):
            paths.setdefault(key.shape.record.name, (key.path.replace("*", "ours"), starter_words(key.shape)))
    starters = [(path, word) for path, words in paths.values() for word in words]
    assert len(starters) > 15
    for path, word in starters:
        problems = draft_of(GAME + RUN).edit("start", path, value=word)["problems"]
        own = [one for one in problems if one["setting"].startswith(f"{path}.{word}.")]
        assert [one["message"] for one in own if one["severity"] == "error"] == [], word


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("{}", "Burada henüz bir şey olmuyor"),
        ("{choose: {trumps: any}}", "“1. adım” yalnızca “Koz: Adımlardan birinde belirlenir”"),
        ("{move: {from: hand, to: pile, packets_of: 2}}", "“Öbek büyüklüğü” yalnızca “Nereden: Yerden”"),
        ("{move: {cards: 1, from: hand}}", "alındıkları yere geri dönüyor"),
    ],
)
def test_an_unfinished_step_is_told_in_the_forms_words(draft_of, step, words):
    (problem,) = draft_of(f"{GAME}steps: {{ours: {step}}}\n").get(lang="tr").json["problems"]
    assert words in problem["in_forms"]
    assert problem["setting"].startswith("steps.ours")


def test_a_card_is_picked_with_its_copies(draft_of):
    draft = draft_of(GAME + "copies: 2\n")
    assert "removed: [7S]\n" in draft.edit("pick", "removed", value="7S", chosen=True)["text"]
    assert "removed" not in draft.edit("pick", "removed", value="7S", chosen=False)["text"]


def test_a_variation_is_switched_on_and_off(draft_of, folder):
    short = "variations: {short: {name: short, changes: {deal: {hand: 3}}}}\n"
    (folder / "base.yaml").write_text(GAME + short, encoding="utf-8")
    draft = draft_of("extends: base.yaml\n")
    assert draft.include("with", "short")["text"] == "extends: base.yaml\nwith: [short]\n"
    assert "hand: 5" in draft.set("deal.hand", "5")
    assert "hand" not in draft.set("deal.hand", "3")
    assert draft.include("with", "short", chosen=False)["text"] == "extends: base.yaml\n"


@pytest.mark.parametrize("code", ["en", "tr"])
def test_no_form_speaks_of_the_files_keys(code):
    texts = {field.get(part, "") for field in fields_in(code) for part in ("label", "help", "phrase")}
    assert sorted(text for text in texts if re.search(r"“[a-z_.: \d]+”|\bkeys?\b(?!\})|anahtar", text)) == []


def test_every_sentence_belongs_to_a_key_and_has_a_place_for_its_value():
    ids = {
        id.split(".", 1)[1] for id in shipped_messages(ENGLISH) if re.fullmatch(r"form_phrase(\.\w+){2}", id)
    }
    assert ids - set(every_key()) == set()
    phrased = [field for field in fields_in("tr") if "phrase" in field and field["kind"] != "yes_no"]
    assert [field["key"] for field in phrased if "{value}" not in field["phrase"]] == []
