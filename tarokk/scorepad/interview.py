"""The questions in their order, from the answers to the result."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from tarokk.engine.facts import Facts
from tarokk.engine.result import Result
from tarokk.loading.games import game_of
from tarokk.loading.variant import Variant
from tarokk.model.numbers import Number
from tarokk.scorepad.asker import Asker
from tarokk.scorepad.auction import ask_ending
from tarokk.scorepad.course import Course
from tarokk.scorepad.details import Details
from tarokk.scorepad.naming import SWEEP, Names, naming_of
from tarokk.scorepad.needs import void_reads_the_declarer
from tarokk.scorepad.outcome import Outcome
from tarokk.scorepad.partial import Veiled
from tarokk.scorepad.question import AnswerError, Answers, MissingAnswer, Question
from tarokk.scorepad.rehearsal import Rehearsal
from tarokk.scorepad.sheet import Sheet
from tarokk.scorepad.spoken import ask_announcements, ask_bids, ask_declarations
from tarokk.scorepad.told import Told
from tarokk.scorepad.trumps import ask_trumps
from tarokk.scorepad.typed import Spellings
from tarokk.scorepad.vocabulary import spelt_answers
from tarokk.scorepad.walk import walk
from tarokk.text.message import Sayable, msg


@dataclass(frozen=True)
class Scored:
    """`answers` are spelt in the standard way, less the defaults, and `said` has them in words.

    `assumed` went unanswered.
    """

    result: Result
    answers: Mapping[str, tuple[str, ...]]
    said: Mapping[str, Sayable]
    assumed: tuple[Question, ...]


def next_question(
    variant: Variant,
    players: int | None,
    answers: Answers,
    names: Sequence[Sayable] | None = None,
    dealer: int = 0,
    number: int = 1,
    carried: Mapping[tuple[str, int], Number] | None = None,
) -> Question | None:
    """The first fact that is neither answered nor settled. Raises AnswerError for a bad answer."""
    try:
        scored(
            variant,
            players,
            answers,
            names=names,
            dealer=dealer,
            number=number,
            carried=carried,
            assume="nothing",
        )
    except MissingAnswer as missing:
        return missing.question
    return None


def score_answers(
    variant: Variant,
    players: int | None,
    answers: Answers,
    *,
    names: Sequence[Sayable] | None = None,
    dealer: int = 0,
    number: int = 1,
    carried: Mapping[tuple[str, int], Number] | None = None,
) -> Result:
    """Absent facts take their defaults. Raises AnswerError for one that is missing, unknown or impossible."""
    return scored(
        variant, players, answers, names=names, dealer=dealer, number=number, carried=carried
    ).result


def scored(
    variant: Variant,
    players: int | None,
    answers: Answers,
    *,
    names: Sequence[Sayable] | None = None,
    dealer: int = 0,
    number: int = 1,
    carried: Mapping[tuple[str, int], Number] | None = None,
    assume: Literal["nothing", "safe", "everything"] = "everything",
) -> Scored:
    """As `score_answers`. With `assume="safe"`, who declared and who the partner was must be said."""
    game = game_of(variant, players)
    names = names or [msg("scorepad.player", n=seat + 1) for seat in range(game.seats)]
    sheet = Sheet(spelt_answers(variant, players, answers), Spellings(game.setup), assume)
    if dealer not in range(game.seats) or number < 1:
        raise ValueError(f"the dealer must be a seat from 0 to {game.seats - 1}, and the number 1 or more")
    naming = naming_of(game)
    result = _interview(Asker(sheet, naming, Rehearsal(game, dealer, number, carried or {}), names))
    for id in sheet.answers:
        if id not in sheet.used:
            raise AnswerError(id, msg("scorepad.unused_fact", fact=naming.fact_names()[id]))
    return Scored(result, sheet.kept, sheet.said, tuple(sheet.assumed))


def _interview(asker: Asker) -> Result:
    state, sheet, ending = asker.state, asker.sheet, ask_ending(asker)
    if ending in ("all_passed", "annulled"):
        is_read = ending == "annulled" and void_reads_the_declarer(state.game, Veiled(state, ()))
        declarer = asker.declarer(may_lack=True) if is_read else None
        return state.game.scorer.void(ending, state.dealer, state.number, state.carried, declarer)
    walked = walk(asker, forfeited=ending == "forfeited")
    names, seats, course = asker.names, asker.seats(), walked.course
    facts = Facts(
        state.sides,
        [0] * len(state.sides),
        (0,) * state.game.seats,
        state.declarer,
        state.contract,
        announced=state.announced,
        carried=state.carried,
        forfeited=course is None,
        dealer=state.dealer,
        number=state.number,
        trump_suit=state.trump_suit,
        promise=state.promise,
        deeds=state.deeds,
    )
    if course is None:
        return state.game.scorer.score(facts)
    may_ask_sweep = course.is_whole and SWEEP in names.exploits and len(state.sides) == 2
    told = Told(
        names.topics.game, facts, set(asker.rehearsal.hidden), course.tricks if may_ask_sweep else None
    )
    suits = ask_trumps(asker, told)
    if walked.at_bids and ("bids" in sheet.answers or told.waits_for(("bid", "extra_tricks"))):
        facts.bids = ask_bids(sheet, seats, walked.at_bids)
    told.learn("bids")
    outcome = Outcome(sheet, seats, names, course, told, suits)
    outcome.ask()
    if walked.stakes is not None:
        # What counts only when announced is asked about afterwards, and only if it was.
        told.learn("announced")
        outcome.ask_feats()
        told.hidden.add("announced")
        facts.announced = ask_announcements(sheet, seats, names, told, walked.stakes)
    told.learn("announced")
    outcome.ask_feats()
    outcome.finish()
    Details(sheet, seats, names, course, told, suits).ask()
    if told.if_whole and _was_played_out(course, told, names):
        raise told.if_whole[0]
    ask_declarations(sheet, seats, names, facts)
    return told.game.scorer.score(facts)


def _was_played_out(course: Course, told: Told, names: Names) -> bool:
    if course.may_be_stopped or not course.is_length_known:
        return False
    reader, order = told.reader(), told.game.seatings[told.facts.dealer].order
    return not course.has_until or all(reader.holds(names.topics.until, (seat,)) is False for seat in order)
