"""What each line of the rules gave in a deal, with its working."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from tarokk.book.grounds import subject_of
from tarokk.book.move_words import entry_title
from tarokk.book.working import Working
from tarokk.engine.facts import Facts, Reckoning
from tarokk.engine.result import Result, ScoreLine, Standing
from tarokk.loading.games import LoadedGame
from tarokk.mechanisms.scoring.sentences import is_plain_count
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.amounts import rounding_phrase
from tarokk.model.expressions import Expression, Operation
from tarokk.model.numbers import exact
from tarokk.text.message import Listing, Sayable, all_of, msg

_UNSPOKEN = ("earned", "otherwise")
# With more players or sides than this, the first one's working stands for the others'.
_MOST_WORKED = 3


def names_with_numbers(pairs: Iterable[tuple[Sayable, Sayable]]) -> Sayable:
    return Listing(tuple(msg("result.score", who=who, n=n) for who, n in pairs), "comma")


def line_steps(setup: Setup, result: Result, names: Sequence[Sayable]) -> Iterator[list[Sayable]]:
    """The sentences for each line in turn."""
    facts = result.facts
    assert facts is not None
    said_already = setup.scoring.lines[0].id if is_plain_count(setup) else None
    told = [line for line in result.lines if line.id != said_already]
    runs = [list(run) for _, run in groupby(told, lambda line: line.id)]
    # A line that gave nothing is worth a sentence only where it was staked, failed, or is all there is.
    runs = [run for run in runs if any(line.points or line.how != "earned" for line in run)] or runs[:1]
    has_several = len({line.standing.seats for run in runs for line in run}) > 1
    workings: dict[tuple[int, ...], Working] = {}
    for run in runs:
        for line in run:
            workings.setdefault(
                line.standing.seats, Working(setup, line.standing, names, says_whose=has_several)
            )
        worked = run if len(run) <= _MOST_WORKED else run[:1]
        behind = [words for line in worked for words in workings[line.standing.seats].behind(line.formula)]
        is_everything = len(runs) == 1 and all(
            result.scores[one.seats[0]] == one.points for one in run if one.seats
        )
        yield [*behind, *_lines(setup, facts, run, names, is_everything=is_everything)]


def adjustment_words(game: LoadedGame, result: Result, names: Sequence[Sayable]) -> Iterator[Sayable]:
    """The factor and the rounding that apply to a whole score."""
    facts, setup, scoring = result.facts, game.setup, game.setup.scoring
    assert facts is not None
    if not result.factors:
        return
    # The lines' own scene and evaluator know what a scorepad was told.
    known = result.earnings[0].standing if result.earnings else None
    scene = known.scene if known else Reckoning(facts, game.seatings[facts.dealer])
    sides = [
        Standing(seats, side, scene, known.evaluator if known else game.evaluator)
        for side, seats in enumerate(facts.sides)
        if seats
    ]
    raised = [standing for standing in sides if result.factors[standing.side] != 1]
    is_for_all = len(raised) == len(sides) and len({result.factors[one.side] for one in raised}) == 1
    for standing in raised[:1] if is_for_all else raised:
        working, factor = Working(setup, standing, names), result.factors[standing.side]
        yield from working.behind(scoring.times)
        by = working.in_numbers(scoring.times)
        by = msg("result.working", working=by, n=factor) if isinstance(scoring.times, Operation) else by
        who = all_of(names[seat] for seat in standing.seats)
        yield msg("result.factor_all", n=by) if is_for_all else msg("result.factor", who=who, n=by)
    if scoring.round:
        yield msg(
            "result.scores_rounded", how=rounding_phrase(subject_of(setup, sides[0], names), scoring.round)
        )


def _lines(
    setup: Setup, facts: Facts, lines: list[ScoreLine], names: Sequence[Sayable], *, is_everything: bool
) -> Iterator[Sayable]:
    """What one line of the rules gave, in a single sentence where there is no working to show."""
    first, title = lines[0], entry_title(setup, lines[0].id)
    whos = [all_of(names[seat] for seat in line.seats) for line in lines]
    is_bare = all(not line.payers and _sum(setup, line, names) is None for line in lines)
    is_personal = any(rule.id == first.id and setup.is_personal(rule) for rule in setup.scoring.lines)
    if is_bare and all(line.how == "to_others" and line.standing == first.standing for line in lines):
        who = all_of(names[seat] for seat in first.standing.seats)
        others = all_of(names[seat] for line in lines for seat in line.seats)
        yield msg("result.line.to_others", line=title, who=who, others=others, n=first.points)
    elif is_bare and lines[1:] and not is_personal and all(line.how in _UNSPOKEN for line in lines):
        yield from (
            words for who, line in zip(whos, lines, strict=True) for words in _tally(setup, facts, line, who)
        )
        # The closing sentence would only repeat the one line of a game.
        if any(line.points for line in lines) and not (is_everything and len(setup.scoring.lines) == 1):
            scores = names_with_numbers((who, line.points) for who, line in zip(whos, lines, strict=True))
            yield msg("result.line.each", line=title, scores=scores)
    else:
        for who, line in zip(whos, lines, strict=True):
            if not line.points and line.how == "earned" and lines[1:] and not is_personal:
                continue
            if is_personal and facts.bids:
                bid, tricks = map(line.standing.value_of, ("bid", "tricks"))
                yield msg("result.bid_and_tricks", who=who, bid=bid, n=tricks)
            yield from _tally(setup, facts, line, who)
            yield _line(setup, facts, line, names)


def _tally(setup: Setup, facts: Facts, line: ScoreLine, who: Sayable) -> Iterator[Sayable]:
    tally = next((rule.tally for rule in setup.scoring.lines if rule.id == line.id), None)
    if tally and line.how == "earned":
        before = facts.carried.get((line.id, line.standing.seats[0]), 0)
        count = before + line.standing.value_of(tally.counts)
        title = entry_title(setup, line.id)
        yield msg("result.tally", line=title, who=who, before=before, n=count, left=count % tally.every)


def _cost(line: ScoreLine) -> Expression | None:
    """What a formula with a minus before all of it takes away."""
    match line.formula:
        case Operation((("-", amount),)) if line.points < 0 and line.how != "failed":
            return amount
    return None


def _sum(setup: Setup, line: ScoreLine, names: Sequence[Sayable]) -> Sayable | None:
    """The sum behind the points, unless it would only repeat them."""
    amount = _cost(line) or line.formula
    formula = amount if line.times == 1 else Operation((("*", amount), ("*", line.times)))
    if not isinstance(formula, Operation) or len(formula.terms) == 1:
        return None
    return Working(setup, line.standing, names).in_numbers(formula)


def _line(setup: Setup, facts: Facts, line: ScoreLine, names: Sequence[Sayable]) -> Sayable:
    who, title = all_of(names[seat] for seat in line.seats), entry_title(setup, line.id)
    if line.how in ("announced", "failed", "otherwise"):
        title = msg(f"result.how.{line.how}", line=title)
    if line.times != 1 and setup.announcements and any(id == line.id for id, _ in facts.announced):
        for double in (one for one in setup.announcements.doubles if one.times == line.times):
            title = msg("result.how.doubled", line=title, name=double.title, n=double.times)
    working = None if line.how == "forfeit" else _sum(setup, line, names)
    is_loss = line.how == "failed" or (line.points < 0 and (working is None or _cost(line) is not None))
    each = Fraction(line.points, len(line.payers) or 1)
    points: Sayable = exact(-each if is_loss else each)
    if working is not None:
        points = msg("result.working", working=working, n=points)
    if line.payers:
        id = "to_each" if is_loss and line.how != "forfeit" else line.how
        others = all_of(names[seat] for seat in line.payers)
        return msg(f"result.line.{id}", who=who, line=title, n=points, others=others)
    if len(setup.scoring.lines) == 1 and line.how == "earned" and line.times == 1:
        return msg("result.line.only_loses" if is_loss else "result.line.only", who=who, n=points)
    return msg("result.line.loses" if is_loss else "result.line.scores", who=who, line=title, n=points)
