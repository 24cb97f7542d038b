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
    own = {id: _survey(Course(one, course, id)) for id, one in changed.items()}
    whole = together([_survey(course), *own.values()])
    for id, survey in own.items():
        section = changes_of(id, usual)
        for path, rule in survey.dead.items():
            if path not in whole.dead and usual.states(section + path):
                whole.dead[section + path] = rule
    return whole


def changes_of(contract: str, setup: Setup) -> str:
    """How the key begins of a rule that is dead only as this contract has changed it."""
    section = "contracts" if any(one.id == contract for one in setup.contracts) else "auction.contracts"
    return f"{section}.{contract}.changes."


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
    wholes = {*dead, *(path.rpartition(".changes.")[2] for path in dead)}

    def is_within_another(path: str) -> bool:
        return any(path[:place] in wholes for place, letter in enumerate(path) if letter == ".")

    return {path: rule for path, rule in dead.items() if not is_within_another(path)}
