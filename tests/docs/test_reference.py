"""The reference is current, and no rule goes without an example and a sentence."""

import pytest

from tarokk.book.voice import voice
from tarokk.checking import check
from tarokk.manual.generated import generated_files, sample_files, sample_variants
from tarokk.manual.keys import every_key
from tarokk.manual.reference import described_keys
from tarokk.manual.samples import sample_of

# These are about the file or the rulebook's own words, not about the game.
NO_RULES = (
    *("format", "id", "extends", "name", "about", "draft", "numerals", "names", "glossary", "choices"),
    *("answers", "open_questions", "table_rules", "examples", "family", "variations", "with"),
)


@pytest.fixture(scope="module")
def samples():
    variants = sample_variants()
    return {key.path: sample_of(key, variants) for keys in described_keys().values() for key in keys}


def test_every_key_is_described_once():
    described = [key.id for keys in described_keys().values() for key in keys]
    assert sorted(described) == sorted(id for id in every_key() if not id.startswith("deck_file."))


def test_the_generated_files_are_current():
    stale = [path.name for path, text in generated_files().items() if path.read_text("utf-8") != text]
    assert stale == [], "run: python -m tarokk.manual"


def test_every_key_has_an_example(samples):
    assert [path for path, sample in samples.items() if sample is None] == []


@pytest.mark.parametrize("code", ["en", "tr"])
def test_every_rule_yields_a_sentence(samples, code):
    silent = []
    for path, sample in samples.items():
        language = voice(sample.variant, code)
        spans = [span for statement in sample.statements for span in language.spans(statement.says)]
        if path.split(".")[0] not in NO_RULES and (not spans or any(span.fallback for span in spans)):
            silent.append(path)
    assert silent == []


@pytest.mark.parametrize("path", sample_files(), ids=lambda path: path.name)
def test_the_manuals_own_games_are_sound(path):
    assert [problem.code for problem in check(path).problems if problem.severity != "note"] == []
