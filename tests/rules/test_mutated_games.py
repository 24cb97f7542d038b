"""Whatever is done to a shipped file, it is refused with a position, or it plays and renders.

TAROKK_MUTATIONS sets how many files of each kind are tried, for a longer search.
"""

import os
import re
from random import Random

import pytest
from hypothesis import HealthCheck, event, given, settings

from tarokk import writers
from tarokk.api import Rules
from tarokk.book.rulebook import rulebook
from tarokk.book.sheet import sheet
from tarokk.checking import check
from tarokk.text.language import get_language
from tarokk.text.language.reports import report
from tarokk.text.problems import has_errors
from tests.rules import mutations
from tests.rules.files import write

LANGUAGES = ("tr", "en")
WHOLE_FILE = ("not_a_rule_file", "file_is_binary")
MOST_MOVES = 5000
CATALOGUE_ID = re.compile(r"\b(?:problem|book|rule|term|rank|suit|card)\.[a-z_]{3,}")


def assert_plays(rules):
    for seed in range(3):
        chance = Random(seed)
        deal = rules.new_deal(seed=f"mutated {seed}", dealer=seed % rules.players, number=seed + 1)
        for _ in range(MOST_MOVES):
            if deal.finished:
                break
            deal.view(deal.to_move)
            deal.play(chance.choice(deal.legal_moves()))
        assert len(deal.result().scores) == rules.players
        for code in LANGUAGES:
            assert not CATALOGUE_ID.search(" ".join(rules.explain(deal.result(), code)))


def assert_refused_or_usable(text):
    checked = check(write(text))
    for problem in checked.problems:
        for code in LANGUAGES:
            assert f"problem.{problem.code}" not in report(problem, get_language(code))
    if has_errors(checked.problems):
        event("refused")
        assert all(problem.line or problem.code in WHOLE_FILE for problem in checked.problems)
        return
    event("played")
    variant = checked.variant
    for players in () if variant.setup.draft else variant.tables:
        assert_plays(Rules(variant, players))
    for document in (rulebook(variant, LANGUAGES), sheet(variant, LANGUAGES)):
        assert not CATALOGUE_ID.search(writers.write(document, "md").decode())


@pytest.mark.parametrize(
    ("kind", "count"),
    [("house_rules", 25), ("changed_values", 20), ("changed_text", 20), ("drifted_games", 5)],
)
def test_a_mutated_game_is_refused_or_usable(kind, count):
    @settings(
        max_examples=int(os.environ.get("TAROKK_MUTATIONS", count)),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(getattr(mutations, kind)())
    def run(text):
        assert_refused_or_usable(text)

    run()
