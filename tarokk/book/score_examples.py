"""Worked scores: the author's own, and deals that the engine plays to show each rule that those leave out."""

from collections.abc import Iterator, Sequence

from tarokk.book.document import Block
from tarokk.book.examples import judge
from tarokk.book.explaining import result_steps
from tarokk.book.grounds import Ground, Grounds, subject_of
from tarokk.book.layout import Typesetter
from tarokk.book.lessons import (
    Lesson,
    Shown,
    cancelled_for,
    deals_showing,
    game_in,
    lessons_in,
    likeness,
    syllabus,
)
from tarokk.book.move_words import entry_title
from tarokk.engine.result import Result, Standing
from tarokk.loading.games import LoadedGame, game_of
from tarokk.loading.variant import Variant
from tarokk.mechanisms.conditions.dependence import named_condition
from tarokk.mechanisms.conditions.keys import COMPARISONS, Condition
from tarokk.mechanisms.scoring.keys import Line
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.clauses import ALWAYS, Worded, in_words, joined
from tarokk.mechanisms.wording.phrases import example_names
from tarokk.mechanisms.wording.statement import run_in
from tarokk.model.expressions import SCORE_QUANTITIES, quantities_in
from tarokk.text.message import Sayable, all_of, msg


def score_examples(variant: Variant, sizes: Sequence[int], typesetter: Typesetter) -> Iterator[Block]:
    """The first table size is the book's own, whose worked deal is example enough for what always applies."""
    taught: set[object] = set()
    for size in sizes:
        game = game_of(variant, size)
        scope = [] if size == sizes[0] else [msg("example.players", n=size)]
        taught = taught - {Lesson("table")} if scope else {Lesson("table")}
        lessons, legacies = syllabus(game), []
        for example in game.setup.examples:
            if example.facts and (verdict := judge(variant, game, example)).holds and verdict.result:
                shown = lessons_in(
                    game,
                    verdict.result,
                    (one for one in lessons if likeness(one) not in taught),
                    is_told=True,
                )
                taught.update(map(likeness, shown.lessons))
                legacies.append(tuple(shown.result.carried.items()))
                title = [run_in(example.name)] if example.name else _title(game, shown)
                steps = _steps(variant, game, shown, [*title, *scope], [])
                yield typesetter.calculation(steps, (f"examples.{example.id}",))
        wanted = tuple(one for one in lessons if likeness(one) not in taught)
        for place, shown in enumerate(deals_showing(game, wanted, tuple(legacies))):
            keys = [f"scoring.lines.{lesson.rule.id}" for lesson in shown.lessons if lesson.rule]
            # Its number keeps one example apart from the next.
            settings = (*dict.fromkeys(keys), f"scoring.examples.{size}.{place}")
            opening = [*_title(game, shown), *scope, *_place_in_match(shown.result)]
            steps = _steps(variant, game, shown, opening, _supposed(game, shown))
            yield typesetter.calculation(steps, settings)
        taught.update(map(likeness, lessons))


def _title(game: LoadedGame, shown: Shown) -> list[Sayable]:
    result, lessons = shown
    if result.facts is None:
        return []
    setup, topics = game_in(game, result.facts).setup, []
    for kind, rule in lessons:
        if rule and (kind != "made" or len(setup.scoring.lines) > 1):
            topics.append(msg(f"example.lesson.{kind}", line=entry_title(setup, rule.id)))
        elif kind not in ("table", "made"):
            topics.append(msg(f"example.lesson.{kind}"))
    return [run_in(all_of(dict.fromkeys(topics)))] if topics else []


def _steps(
    variant: Variant, game: LoadedGame, shown: Shown, opening: list[Sayable], supposed: list[Sayable]
) -> list[list[Sayable]]:
    names = example_names(game.setup)
    standing, *rest = result_steps(variant, game.seats, shown.result, names)
    return [[*opening, *standing, *supposed], _exceptions(game, shown, names), *rest]


def _place_in_match(result: Result) -> list[Sayable]:
    number = result.facts.number if result.facts else 1
    return [msg("example.later_deal", n=number)] if number > 1 else []


def _supposed(game: LoadedGame, shown: Shown) -> list[Sayable]:
    assert shown.result.facts is not None
    setup, names = game_in(game, shown.result.facts).setup, example_names(game.setup)
    premises = list(_premises(setup, shown.result, names))
    for line, standing in _cancelled(game, shown):
        premises += _stated(setup, standing, line.when, names)
    condition = joined(premises)
    return [] if condition == ALWAYS else [msg("example.suppose", condition=in_words(condition))]


def _cancelled(game: LoadedGame, shown: Shown) -> Iterator[tuple[Line, Standing]]:
    facts = shown.result.facts
    for kind, rule in shown.lessons:
        if kind == "cancelled" and rule and facts and (standing := cancelled_for(game, shown.result, rule)):
            yield game_in(game, facts).setup.scoring.line(rule.id), standing


def _exceptions(game: LoadedGame, shown: Shown, names: Sequence[Sayable]) -> list[Sayable]:
    said: list[Sayable] = []
    for line, standing in _cancelled(game, shown):
        assert shown.result.facts is not None
        setup = game_in(game, shown.result.facts).setup
        grounds = Grounds(setup, standing, opens_names=True).of(line.unless)
        reason = joined(ground.worded(subject_of(setup, standing, names)) for ground in grounds)
        who = all_of(names[seat] for seat in standing.seats)
        said.append(msg("example.cancelled", line=line.title, who=who, condition=in_words(reason)))
    return said


def _premises(setup: Setup, result: Result, names: Sequence[Sayable]) -> Iterator[Worded]:
    """What must have happened for the lines to score as they do, where the result itself does not say."""
    lines = {line.id: line for line in setup.scoring.lines}
    for scored in result.lines:
        if scored.id in lines and scored.points and scored.how != "failed":
            yield from _stated(setup, scored.standing, lines[scored.id].when, names)


def _stated(setup: Setup, standing: Standing, condition: Condition, names: Sequence[Sayable]) -> list[Worded]:
    grounds, subject = Grounds(setup, standing, opens_names=True), subject_of(setup, standing, names)
    is_met = grounds.holds(condition)
    telling = [
        one for one in grounds.of(condition) if (one.holds or not is_met) and not _is_evident(setup, one)
    ]
    # That nobody did something else goes without saying.
    return [one.worded(subject) for one in [one for one in telling if not one.part.nobody] or telling]


def _is_evident(setup: Setup, ground: Ground) -> bool:
    """Whether the result's opening sentences, which give the contract and the counts, already tell it."""
    part = ground.part
    if pairs := [pair for way in COMPARISONS for pair in getattr(part, way)]:
        read = {id for name, formula in pairs for id in (name, *quantities_in(formula))}
        return read <= {*SCORE_QUANTITIES, "doubles"}
    if part.is_:
        return not any(named_condition(setup, who) or "dealer" in who for who in part.is_)
    is_count = (part.bids, part.tricks_at_least, part.points_at_least) != (None, None, None)
    return is_count or bool(part.contract) or part.wins in ("game", "bid", "exact_bid")
