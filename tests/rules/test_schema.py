"""The schema that editors use, and the words that describe each key."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from tarokk.files import shipped
from tarokk.loading.sources import DECK_FILE
from tarokk.manual.keys import VOCABULARIES, every_key
from tarokk.manual.schema import schema_text
from tarokk.text.language import get_language
from tarokk.text.language.shipped import shipped_messages

TEXT = (shipped("rules") / "schema.json").read_text(encoding="utf-8")
SCHEMA = json.loads(TEXT)
GAMES = [*shipped("rules").glob("*.yaml"), *shipped("plugins").glob("*/variant.yaml")]
KEYS = list(every_key().values())


def failures(text, schema=SCHEMA):
    """An editor reads plain YAML, and turns every key into a string."""
    loaded = json.loads(json.dumps(yaml.safe_load(text)))
    return [failure.json_path for failure in Draft202012Validator(schema).iter_errors(loaded)]


def test_the_committed_schema_is_current():
    is_current = schema_text(get_language("en")) == TEXT
    assert is_current, "run: python -m tarokk.manual"


def test_it_is_a_small_draft_2020_12_schema():
    assert SCHEMA["$schema"] == "https://json-schema.org/draft/2020-12/schema"
    Draft202012Validator.check_schema(SCHEMA)
    assert len(TEXT) < 300_000


@pytest.mark.parametrize("code", ["en", "tr"])
def test_it_describes_every_key(code):
    language = get_language(code)
    text = schema_text(language) + schema_text(language, DECK_FILE)
    for key in KEYS:
        assert json.dumps(language.text(f"key.{key.id}"), ensure_ascii=False) in text, key.path


@pytest.mark.parametrize("code", ["en", "tr"])
def test_the_catalogue_has_every_key_and_word_and_no_other(code):
    wanted = {f"{kind}.{key.id}" for key in KEYS for kind in ("label", "key")}
    wanted |= {f"word.{key.id}.{word}" for key in KEYS if key.id != "deck_file.suits" for word in key.words}
    wanted |= {f"word.shared.{name}.{word}" for name, words in VOCABULARIES.items() for word in words}
    present = {id for id in shipped_messages(code) if id.startswith(("label.", "key.", "word."))}
    assert wanted ^ present == set()


@pytest.mark.parametrize("path", GAMES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_it_accepts_every_shipped_game(path):
    assert failures(path.read_text(encoding="utf-8")) == []


def test_the_deck_schema_accepts_every_shipped_deck():
    schema = json.loads(schema_text(get_language("en"), DECK_FILE))
    decks = list((shipped("rules") / "decks").glob("*.yaml"))
    assert decks
    assert [failure for path in decks for failure in failures(path.read_text("utf-8"), schema)] == []


@pytest.mark.parametrize(
    "text",
    [
        "extends: italian\ntricks: {must: {add: [overtrump]}}\ndiscard: null",
        "extends: french\nby_players: {5: {call: {own_card: never}}}",
        "extends: italian\nremoved: {add: [{suits: [cups], ranks: [6]}]}",
        "extends: hearts\ntricks: {until: late}\nconditions: {late: {trick: second_last}}",
        "extends: italian\nscoring: {cards: {kings: 4⅓, others: 1/3}}",
        "extends: hearts\nremember: {won: {becomes: won + 1}}\nscoring: {round: 5}",
    ],
)
def test_it_accepts_house_rules(text):
    assert failures(text) == []


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("tricks: {frist_lead: dealer}", "$.tricks"),
        ("tricks: {must: [folow]}", "$.tricks.must[0]"),
        ("tricks: {must: {add: [folow]}}", "$.tricks.must.add[0]"),
        ("scoring: {cards: {kings: lots}}", "$.scoring.cards.kings"),
        ("removed: [{suit: cups}]", "$.removed[0]"),
        ("by_players: {x5: {}}", "$.by_players"),
        ("players: 13", "$.players"),
        ("tricks: {until: {any_of: [{not: {leadin: true}}]}}", "$.tricks.until.any_of[0].not"),
        ("steps: {draw: {move: {from: table}}}", "$.steps.draw.move.from"),
        ("conditions: {late: {trick: {number: [0]}}}", "$.conditions.late.trick.number[0]"),
    ],
)
def test_it_points_at_a_mistake(text, place):
    assert failures(text) == [place]
