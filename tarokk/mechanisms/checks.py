"""Checks that well-formed settings also make a game that can always be played to its end."""

from collections.abc import Callable, Sequence

from tarokk.mechanisms.cards.checks import check_ranking, check_trumps
from tarokk.mechanisms.combinations.checks import (
    check_combinations,
    check_declarations,
    check_worth_is_counted,
)
from tarokk.mechanisms.companions import check_companions
from tarokk.mechanisms.conditions.checks import check_conditions, check_definitions, check_use_of_names
from tarokk.mechanisms.contracts.checks import check_auction, check_bids, check_call
from tarokk.mechanisms.duties.checks import check_duties
from tarokk.mechanisms.memory.checks import check_counts, check_match
from tarokk.mechanisms.name_checks import check_names
from tarokk.mechanisms.scoring.checks import check_scoring, check_values
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.checks import check_steps, check_steps_have_effect
from tarokk.mechanisms.steps.dealing_checks import check_discard, check_hands, check_passing, check_teams
from tarokk.syntax.settings import Log

_PACK = ("deck", "removed", "groups")
_DEAL = (*_PACK, "players", "deal")
_CARDS = (*_DEAL, "trumps", "ranking")
_SPEECH = ("auction", "contracts", "bids", "announcements", "call", "steps")
_NAMED = ("conditions", "quantities", "remember", "combinations")

# Each check's subject, and the other sections that it rests on.
_CHECKS: tuple[tuple[str, tuple[str, ...], Callable[[Setup, Log], None]], ...] = (
    ("deal", _DEAL, check_hands),
    ("teams", ("players", "deal"), check_teams),
    ("ranking", _PACK, check_ranking),
    ("trumps", (*_DEAL, "ranking", "tricks"), check_trumps),
    ("auction", ("deal", "steps"), check_auction),
    (
        "teams",
        ("players", "deal", "trumps", "discard", "declarations", "tricks", "scoring", *_SPEECH),
        check_companions,
    ),
    ("passing", _DEAL, check_passing),
    ("bids", ("deal", "teams"), check_bids),
    ("discard", (*_CARDS, "auction"), check_discard),
    ("call", _DEAL, check_call),
    ("declarations", (*_CARDS, "scoring"), check_declarations),
    ("combinations", (*_CARDS, "scoring"), check_combinations),
    ("quantities", (*_CARDS, *_SPEECH, *_NAMED, "scoring"), check_definitions),
    ("conditions", (*_CARDS, *_SPEECH), check_conditions),
    ("steps", (*_PACK, "auction", "contracts"), check_steps),
    ("tricks", (*_SPEECH, "scoring", "declarations", "combinations", "discard", "passing"), check_duties),
    ("scoring", (*_PACK, "trumps", "ranking"), check_values),
    ("scoring", (*_CARDS, "teams", *_SPEECH), check_scoring),
    ("remember", (*_CARDS, *_NAMED), check_counts),
    ("names", ("deck", "groups"), check_names),
)


def check_rules(setup: Setup, spoilt: set[str], log: Log) -> None:
    """Runs each check whose settings are sound; one that fails spoils its subject for those after it."""
    spoilt = set(spoilt)
    for subject, rests_on, check in _CHECKS:
        if not spoilt & {subject, *rests_on}:
            before = len(log.problems)
            check(setup, log)
            if any(problem.severity == "error" for problem in log.problems[before:]):
                spoilt.add(subject)


def check_together(setups: Sequence[Setup], log: Log) -> None:
    """What only every table size and contract together can show. They must all be sound."""
    check_use_of_names(setups, log)
    check_steps_have_effect(setups, log)
    check_worth_is_counted(setups, log)
    check_match(setups, log)
