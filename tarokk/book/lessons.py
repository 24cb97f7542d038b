"""What the scoring examples ought to show, and the search for a few deals that show it all."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from tarokk.book.contracts import ORDINARY
from tarokk.book.past import Legacy, Past
from tarokk.book.staging import StagedDeal, Wish, parts_read, pick
from tarokk.book.statements import by_contract
from tarokk.engine.facts import Facts, Reckoning
from tarokk.engine.result import Result, Standing
from tarokk.loading.games import LoadedGame
from tarokk.model.expressions import ALWAYS, NEVER, Fact, Probe, walk
from tarokk.model.scoring import ACHIEVES, ScoreRule
from tarokk.model.speech import GAME

# The search is bounded by counts and not by the clock, so that a book is the same on every machine.
_TRIES = 30
_TRIES_FOR_A_LINE = 90
_MOST_DEALS = 260
# Deals to choose the simplest from: this many, or fewer for a short list of lessons.
_LEAST_DEALS = 12
_LEAST_FOR_A_LESSON = 3
# An example that shows more than this is no better for it.
_MOST_LESSONS = 4


class Lesson(NamedTuple):
    """Of a `rule`, that it is `made`, scores `otherwise`, or is `cancelled` by its exception.

    Without one: a bonus that is `announced` and made or `failed`, something `doubled`, a `declared` hand,
    a `factor` for the whole deal, or any deal at this `table`.
    """

    kind: str
    rule: ScoreRule | None = None


class Shown(NamedTuple):
    """A deal's result, with what it shows for the first time."""

    result: Result
    lessons: tuple[Lesson, ...]


def game_in(game: LoadedGame, facts: Facts) -> LoadedGame:
    return game.in_contract(facts.contract.id if facts.contract else "")


def syllabus(game: LoadedGame) -> dict[Lesson, list[str]]:
    """Each lesson, with the contracts under which the book states its rule."""
    found: dict[Lesson, list[str]] = {}
    first_like: dict[object, Lesson] = {}
    for contract, statements in by_contract(game.table).items():
        keys, own = {one.key for one in statements}, game.in_contract(contract)
        rules = [rule for rule in own.plan.tariff.lines if f"scoring.lines.{rule.id}" in keys]
        for lesson in dict.fromkeys(_lessons(own, rules, keys)):
            if first_like.setdefault(likeness(lesson), lesson) == lesson:
                found.setdefault(lesson, []).append(contract)
    return found


def likeness(lesson: Lesson) -> object:
    """One example serves for a line's failure under every contract, and for exceptions of one pattern."""
    if lesson.rule and lesson.kind == "otherwise":
        return lesson.rule.id
    if lesson.rule and lesson.kind == "cancelled":
        return tuple(
            replace(part, words=()) if isinstance(part, Fact) else type(part)
            for part in walk(lesson.rule.unless)
        )
    return lesson


def _lessons(game: LoadedGame, rules: Sequence[ScoreRule], keys: set[str]) -> Iterator[Lesson]:
    tariff = game.plan.tariff
    yield Lesson("table")
    for rule in rules:
        if (rule.when, rule.only_if, rule.unless, rule.tally) != (ALWAYS, ALWAYS, NEVER, None):
            yield Lesson("made", rule)
        yield from [Lesson("otherwise", rule)] if rule.otherwise is not None else ()
        yield from [Lesson("cancelled", rule)] if rule.unless != NEVER else ()
        yield from (Lesson("announced"), Lesson("failed")) if rule.stake and game.setup.announcements else ()
    if any(key.startswith(("auction.doubles", "announcements.doubles")) for key in keys):
        yield Lesson("doubled")
    yield from [Lesson("declared")] if game.plan.counted_hands else ()
    yield from [Lesson("factor")] if tariff.times != 1 else ()


def lessons_in(game: LoadedGame, result: Result, among: Iterable[Lesson], *, is_told: bool = False) -> Shown:
    in_lines = set(_lessons_in_lines(game, result))

    def is_shown(lesson: Lesson) -> bool:
        if lesson.kind == "cancelled" and lesson.rule and result.facts:
            return cancelled_for(game, result, lesson.rule, is_told=is_told) is not None
        return lesson in in_lines

    return Shown(result, tuple(filter(is_shown, among)))


def _lessons_in_lines(game: LoadedGame, result: Result) -> Iterator[Lesson]:
    if result.facts is None or result.facts.forfeited:
        return
    yield Lesson("table")
    rules = {rule.id: rule for rule in game_in(game, result.facts).plan.tariff.lines}
    for line in result.earnings:
        if line.id not in rules:
            yield Lesson("declared")
        elif line.points and line.how != "failed":
            is_made = rules[line.id].otherwise is None or line.standing.value_of(f"{ACHIEVES}{line.id}")
            yield Lesson("made" if is_made else "otherwise", rules[line.id])
        elif line.how == "otherwise":
            yield Lesson("otherwise", rules[line.id])
        yield from [Lesson(line.how)] if line.how in ("announced", "failed") else ()
    # A double of a line that then gave nothing shows nothing.
    idle = rules.keys() - {line.id for line in result.earnings if line.points}
    if any(level and id not in idle for (id, _), level in result.facts.announced.items()):
        yield Lesson("doubled")
    yield from [Lesson("factor")] if any(factor != 1 for factor in result.factors) else ()


def cancelled_for(
    game: LoadedGame, result: Result, rule: ScoreRule, *, is_told: bool = False
) -> Standing | None:
    """Somebody who met the line's condition, and whom only its exception denied it.

    Of a deal that `is_told` to the scorepad, little is known about the cards.
    """
    facts = result.facts
    assert facts is not None
    own = game_in(game, facts)
    if facts.forfeited or rule not in own.plan.tariff.lines:
        return None
    if is_told and any(
        isinstance(part, Probe) and part not in facts.feats
        for part in parts_read(own.plan, (rule.only_if, rule.when, rule.unless))
    ):
        return None
    scene = Reckoning(facts, own.seatings[facts.dealer])
    scored = {line.standing.seats for line in result.earnings if line.id == rule.id}
    for side, members in enumerate(facts.sides):
        if rule.subject in ("declarer", "opponents") and (facts.declarer in members) != (
            rule.subject == "declarer"
        ):
            continue
        for seats in [(seat,) for seat in members] if rule.subject == "each_player" else [members]:
            standing = Standing(seats, side, scene, own.evaluator)
            is_denied = bool(seats) and seats not in scored
            if is_denied and all(map(standing.value_of, (rule.only_if, rule.when, rule.unless))):
                return standing
    return None


@lru_cache(maxsize=64)
def deals_showing(
    game: LoadedGame, lessons: tuple[Lesson, ...], legacies: tuple[Legacy, ...] = ()
) -> tuple[Shown, ...]:
    """Few and simple. A lesson that no deal tried has shown is left out.

    The `legacies` are what some first deals of a match are known to leave for the second.
    """
    candidates, left = _searched(game, lessons, Past(game, legacies)), set(lessons)
    chosen = []
    while candidates := [one for one in candidates if left.intersection(one.lessons)]:
        best = max(candidates, key=lambda one: _merit(one, left))
        chosen.append(Shown(best.result, tuple(lesson for lesson in best.lessons if lesson in left)))
        left -= set(best.lessons)
    return tuple(sorted(chosen, key=lambda one: lessons.index(one.lessons[0])))


def _merit(shown: Shown, left: set[Lesson]) -> float:
    """What it teaches, for the reading that it takes."""
    facts = shown.result.facts
    assert facts is not None
    length = 4 + len(shown.result.earnings) + len(facts.deeds) / 4 + (facts.number > 1) + len(facts.announced)
    is_one_sided = not all(sum(facts.tricks[seat] for seat in side) for side in facts.sides)
    new = left.intersection(shown.lessons)
    length += 3 * is_one_sided + sum(lesson.kind == "cancelled" for lesson in new)
    return min(len(new), _MOST_LESSONS) / length


def _searched(game: LoadedGame, lessons: tuple[Lesson, ...], past: Past) -> list[Shown]:
    contracts, chance = syllabus(game), Random(0)
    tries, missing, found = dict.fromkeys(lessons, 0), set(lessons), []
    for attempt in range(_MOST_DEALS if lessons else 0):
        unmet = [lesson for lesson in lessons if lesson in missing and tries[lesson] < _patience(lesson)]
        if not unmet and attempt >= min(_LEAST_DEALS, _LEAST_FOR_A_LESSON * len(lessons)):
            break
        lesson = min(unmet or lessons, key=tries.__getitem__)
        tries[lesson] += 1
        wish = _wish(game, lesson, contracts[lesson], chance)
        is_later = bool(lesson.rule and lesson.rule.tally) or past.matters_to(wish)
        # What a first deal will not show may rest on a step that reads the totals.
        is_later |= bool(game.plan.match.history) and tries[lesson] > _TRIES / 3
        deal = StagedDeal(game, wish, chance).played(*(past.next_deal(chance) if is_later else (1, {})))
        if deal.finished and (result := deal.result()).facts:
            found.append(lessons_in(game, result, lessons))
            missing -= set(found[-1].lessons)
            past.add(result)
    return found


def _patience(lesson: Lesson) -> int:
    return _TRIES_FOR_A_LINE if lesson.kind == "made" else _TRIES


def _wish(game: LoadedGame, lesson: Lesson, contracts: Sequence[str], chance: Random) -> Wish:
    plan = game.in_contract(contracts[0]).plan
    wish, lines = Wish(() if ORDINARY in contracts else contracts), plan.tariff.lines
    staked = [rule for rule in lines if rule.stake]
    if rule := lesson.rule:
        reads = (rule.only_if, rule.when, *([rule.unless] if lesson.kind == "cancelled" else []))
        moves = [f"contra {GAME}"] if "doubles" in parts_read(plan, reads) else []
        needed = (rule.only_if, rule.unless) if lesson.kind == "cancelled" else (rule.only_if,)
        facts = (part for whole in needed for part in walk(whole) if isinstance(part, Fact))
        if announced := next((fact.words for fact in facts if fact.kind == "announced"), ()):
            moves.append(f"announce {announced[0]}")
        return replace(wish, reads=reads, moves=moves)
    if lesson.kind in ("announced", "failed"):
        rule = pick(chance, staked)
        return replace(wish, reads=(rule.when,), moves=(f"announce {rule.id}",))
    if lesson.kind == "doubled":
        doubled = [f"contra {rule.id}" for rule in lines if rule.may_be_doubled]
        bonus = [f"{verb} {rule.id}" for rule in staked[:1] for verb in ("announce", "contra")]
        return replace(wish, moves=doubled or bonus or [f"contra {GAME}"])
    if lesson.kind == "declared" and plan.counted_hands:
        return replace(wish, moves=[f"announce {kind.id}" for kind in plan.counted_hands.kinds])
    return replace(wish, reads=(plan.tariff.times,) if lesson.kind == "factor" else ())
