"""Writes rule files into the test's folder and loads them."""

from pathlib import Path

from tarokk.loading.variant import load_variant
from tarokk.mechanisms.scoring.card_values import card_values
from tarokk.text.language import get_language
from tarokk.text.problems import RuleError

ITALIAN = "extends: italian\n"
# A whole game in as few lines as there can be.
PLAIN = """\
players: 4
deck: standard
trumps: none
deal: {hand: 13}
tricks: {must: [follow]}
scoring: {per_trick: 1}
"""


def write(content, name="club.yaml"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode("utf-8"))
    return name


def variant(content, name="club.yaml"):
    return load_variant(write(content, name))


def setup(content, players=None):
    return variant(content).table(players).setup


def problems(content, name="club.yaml"):
    """Errors and warnings; notes about inherited examples aside."""
    try:
        found = variant(content, name).problems
    except RuleError as error:
        found = error.problems
    return [problem for problem in found if problem.severity != "note"]


def places(content):
    return [(problem.code, problem.line) for problem in problems(content)]


def words(problem, code="en"):
    return get_language(code).say(problem.message)


def codes(rules, cards):
    return {card.code for card in rules.pack.among(cards.cards)}


def values(rules):
    by_index = card_values(rules, rules.trump_suits[0])
    return {rules.pack.cards[index].code: points for index, points in by_index.items()}
