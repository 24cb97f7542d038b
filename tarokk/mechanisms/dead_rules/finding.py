"""The rules of a table that can apply under none of its contracts."""

from collections.abc import Mapping, Sequence

from tarokk.mechanisms.dead_rules import of_scoring, of_stages, of_steps
from tarokk.mechanisms.dead_rules.course import Course
from tarokk.mechanisms.dead_rules.survey import DeadRule, Survey
from tarokk.mechanisms.setup import Setup

_SECTIONS = (
    *(of_stages.dealing, of_stages.speaking, of_steps.steps, of_stages.play, of_scoring.announcements),
    *(of_scoring.combinations, of_scoring.lines, of_scoring.names, of_scoring.match),
)


def survey_of(usual: Setup, changed: Mapping[str, Setup]) -> Survey:
    """`changed` has the rules of each contract that changes any."""
    if usual.draft:
        return Survey()
    course = Course(usual)
    return together([_survey(course), *(_survey(Course(one, course, id)) for id, one in changed.items())])


def _survey(course: Course) -> Survey:
    survey = Survey()
    for section in _SECTIONS:
        section(survey, course)
    return survey


def together(surveys: Sequence[Survey]) -> Survey:
    """A rule is alive if it is so anywhere."""
    alive = set().union(*(one.alive - one.dead.keys() for one in surveys))
    dead = {path: rule for one in reversed(surveys) for path, rule in one.dead.items() if path not in alive}
    return Survey(dead, alive)


def outermost(dead: Mapping[str, DeadRule]) -> dict[str, DeadRule]:
    """Without the parts of rules that are dead as a whole."""

    def is_within_another(path: str) -> bool:
        return any(path[:place] in dead for place, letter in enumerate(path) if letter == ".")

    return {path: rule for path, rule in dead.items() if not is_within_another(path)}
