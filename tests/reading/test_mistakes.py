import re
from pathlib import Path

import pytest
import yaml

from tarokk.syntax.reading import read_text
from tests.reading.plain import places, values

MISTAKES = [
    ("a: {en: Hello, world, tr: x}", "comma_in_text", 1, 9),
    ("a: {kings: 5, 5}", "split_decimal", 1, 12),
    ("a: {kings, queens}", "braces_without_colon", 1, 5),
    ("a: {en: Deal {n} cards}", "bracket_in_text", 1, 14),
    ("a: {b: 1 c: 2}", "colon_in_brackets", 1, 11),
    ("a: {b: 1\n    c: 2}", "missing_comma", 2, 5),
    ("a: [b,, c]", "extra_comma", 1, 7),
    ("a: [b]]", "extra_bracket", 1, 7),
    ("a: [b] c", "text_after_bracket", 1, 8),
    ("en: Note: be quick", "colon_in_text", 1, 9),
    ("en: One\n  and two: three", "colon_in_text", 2, 10),
    ("en: *Very* good", "starts_with_star", 1, 5),
    ("en: {deal.hand} cards each", "starts_with_brace", 1, 5),
    ("tr: %25 fazla", "starts_with_sign", 1, 5),
    ("en: @home", "starts_with_sign", 1, 5),
    ("a: [b, c\nd: [e]", "unclosed_bracket", 1, 4),
    ("a: [b, c,\nd: [e]\nf: 1", "unclosed_bracket", 1, 4),
    ("a: {b: 1\nd: 2", "unclosed_bracket", 1, 4),
    ("a: {b: [c, d}", "unclosed_bracket", 1, 8),
    ('a: "one\nb: "two"', "unclosed_quote", 1, 4),
    ("a: “one\nb: “two”", "unclosed_quote", 1, 4),
    ('a: {en: "one, tr: "iki"}', "unclosed_quote", 1, 9),
    ("tr: 'Kupa'nın kızı'", "text_after_quote", 1, 5),
    ('a: "rules\\base.yaml"', "backslash_in_quotes", 1, 10),
    ('a: "\\x1b"', "backslash_in_quotes", 1, 4),
    ("a:\n  b: 1\n   c: 2\n  d: 3", "extra_indent", 3, 4),
    ("a:\n  - b\n    - c", "extra_indent", 3, 5),
    ("a:\n  b: 1\n c: 2\n  d: 3", "uneven_indent", 3, 2),
    ("a: |\n    one\n  two", "uneven_text", 3, 3),
    (" a: 1\nb: 2", "indented_start", 1, 2),
    ("a:\n\tb:\n    c: 1", "mixed_tabs", 3, 5),
    ("a:\n  - b\n  c", "missing_dash", 3, 3),
    ("a: 1\n- b\n- c", "stray_dash", 2, 1),
    ("a: [b]\n  c", "stray_text", 2, 3),
    ("a: 1\ndeal\n  hand: 15", "missing_colon", 2, 1),
    ("a:\n  cards\n    kings: 5\n    queens: 4", "missing_colon", 2, 3),
    ("a:\n  hand 15\n  b: 1\n  c: 2", "missing_colon", 2, 3),
    ("deal:\n\thand = 15", "equals_for_colon", 2, 7),
    ("deal: {hand=15}", "equals_for_colon", 1, 12),
    ("a: !!python/object:os.system x", "yaml_tag", 1, 4),
    ("a: 1\n---\nb: 2", "several_documents", 2, 1),
    ("a: *b", "unknown_alias", 1, 4),
    ("a: &b [*b]", "cyclic_alias", 1, 8),
    ("<<: 5", "bad_merge", 1, 1),
    ("a: {[b]: 1}", "key_not_a_word", 1, 5),
    ("a: b\x1b", "control_character", 1, 5),
    ("a: b\ud800", "control_character", 1, 5),
    ("k" * 2000 + ": 1", "unreadable_line", 1, 2001),
]


@pytest.fixture(params=["libyaml", "pure"])
def parser(request, monkeypatch):
    if request.param == "pure":
        monkeypatch.delattr(yaml, "CBaseLoader", raising=False)


@pytest.mark.parametrize(("text", "code", "line", "column"), MISTAKES, ids=[row[1] for row in MISTAKES])
def test_one_mistake_gets_one_error_at_its_cause(parser, text, code, line, column):
    reading = read_text(text, "club.yaml")
    assert places(reading) == [(code, line, column)]
    assert reading.root is None


def test_both_parsers_read_alike(parser):
    assert values("a:\t{b:, c: Why?, d: 5,5}") == {"a": {"b": "", "c": "Why?", "d": "5,5"}}


def test_a_number_sign_that_cuts_a_sentence_gets_a_warning():
    reading = read_text("en: Trump #1 is lowest\nby: dealer # 1 of 4\nhand: 15 #16 before", "f")
    assert places(reading) == [("hash_in_text", 1, 11)]
    assert reading.root is not None


def test_independent_mistakes_are_reported_together():
    text = "name:\n  en: Note: this\ndeal:\n  hand = 15\nnever: [kings\ntricks:\n  a: 1\n b: 2\n"
    assert [(code, line) for code, line, _ in places(read_text(text, "f"))] == [
        ("colon_in_text", 2),
        ("equals_for_colon", 4),
        ("unclosed_bracket", 5),
        ("uneven_indent", 8),
    ]


@pytest.mark.parametrize("language", ["en", "tr"])
def test_every_mistake_is_worded_with_its_values(language):
    catalogue = (Path(__file__).parents[2] / "locales" / language / "reading.po").read_text(encoding="utf-8")
    entries = {found[1]: found[2] for found in re.finditer(r'msgid "(.+)"\nmsgstr ((?:".*"\n?)+)', catalogue)}
    for text, *_ in MISTAKES:
        message = read_text(text, "f").problems[0].message
        assert set(re.findall(r"\{(\w+)", entries[message.id])) == set(dict(message.values))
