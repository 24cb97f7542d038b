"""The reference is current, and no rule goes without an example and a sentence."""

import pytest

from tarokk.book.voice import voice
from tarokk.checking import check
from tarokk.manual.generated import DOCS, generated_files, sample_variants
from tarokk.manual.reference import described_keys

# These are about the file or the rulebook's own words, not about the game.
NO_RULES = (
    *("format", "id", "extends", "name", "about", "draft", "numerals", "names", "glossary", "choices"),
    *("open_questions", "table_rules", "examples"),
)


@pytest.fixture(scope="module")
def samples():
    return {key.path: sample for key, sample in described_keys(sample_variants()).items()}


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


@pytest.mark.parametrize("path", sorted((DOCS / "examples").glob("*.yaml")), ids=lambda path: path.name)
def test_the_manuals_own_games_are_sound(path):
    assert [problem.code for problem in check(path).problems if problem.severity != "note"] == []
