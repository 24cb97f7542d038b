"""Asks how many tricks were taken: by side, or by player where some rule tells partners apart."""

from tarokk.model.expressions import Fact
from tarokk.scorepad.course import Course
from tarokk.scorepad.partial import EVERY_TRICK, NO_TRICK
from tarokk.scorepad.question import AnswerError, Kind, Question
from tarokk.scorepad.seats import Seats
from tarokk.scorepad.sheet import Sheet
from tarokk.scorepad.told import Told
from tarokk.text.message import msg

SWEEPS = (EVERY_TRICK, NO_TRICK)
_OWN, _EVERYONES = ("tricks", "extra_tricks"), ("tricks_played", Fact("all_tricks"))


def counts_matter(told: Told, seats: Seats, course: Course) -> bool:
    """Whether it is not enough to know who, if anyone, took every trick."""
    if not course.is_whole:
        return told.waits_for((*_OWN, *_EVERYONES, *SWEEPS))
    needs_more = _tells_partners_apart(told, seats) or (len(seats.sides) > 2 and told.subjects([NO_TRICK]))
    is_of_several = any(len(_sides_in(seats, group)) > 1 for group in told.subjects(SWEEPS))
    return told.waits_for(_OWN) or (bool(needs_more or is_of_several) and told.waits_for(SWEEPS))


def _sides_in(seats: Seats, group: tuple[int, ...]) -> set[int]:
    return {side for side, members in enumerate(seats.sides) if set(members) & set(group)}


def _tells_partners_apart(told: Told, seats: Seats) -> bool:
    return any(
        (set(seats.sides[side]) & set(seats.order)) - set(group)
        for group in told.subjects((*_OWN, *SWEEPS))
        for side in _sides_in(seats, group)
    )


def _takers(sheet: Sheet, seats: Seats, course: Course, told: Told) -> tuple[list[tuple[int, ...]], bool]:
    """Whom to ask about, and whether those are single players who have partners."""
    sides = sorted(
        filter(None, seats.sides), key=lambda side: len(seats.sides) == 2 and seats.declarer not in side
    )
    given = sheet.given_numbers("tricks")
    is_personal = seats.setup.teams != "none" and any(map(seats.setup.is_personal, seats.setup.scoring.lines))
    by_player = _tells_partners_apart(told, seats) or given > len(sides)
    # Partners who were asked about one by one may have stood alone in this deal.
    by_player |= is_personal and given == len(seats.order) == len(sides)
    takers: list[tuple[int, ...]] = [(seat,) for seat in sorted(seats.order)] if by_player else sides
    read = {seat for group in told.subjects((*_OWN, NO_TRICK)) for seat in group}
    own = [group for group in takers if read & set(group)]
    if not course.is_whole and own and given <= len(own) and not told.subjects((*_EVERYONES, EVERY_TRICK)):
        return own, by_player
    return takers, by_player


def ask_tricks(sheet: Sheet, seats: Seats, course: Course, told: Told) -> list[int]:
    """By seat. A side's tricks are under one of its players."""
    takers, by_player = _takers(sheet, seats, course, told)
    most, total = course.tricks, course.tricks if course.is_whole else None
    parts = tuple(
        seats.names[one[0]] if by_player else seats.side_name(seats.side_of(one[0])) for one in takers
    )
    is_one = len(parts) == 1 or (len(parts) == 2 and total is not None and not by_player)
    each = (
        "scorepad.ask.players_tricks"
        if by_player or seats.setup.teams == "none"
        else "scorepad.ask.sides_tricks"
    )
    prompt = msg("scorepad.ask.tricks", side=parts[0]) if is_one else msg(each)
    kind: Kind = "number" if is_one else "numbers"
    question = Question("tricks", prompt, kind, (), (0, most), None, parts, total, about=tuple(takers))
    counts = sheet.numbers(question, most=most)
    if wrong := [count for count in counts if not 0 <= count <= most]:
        raise AnswerError("tricks", msg("scorepad.range", n=wrong[0], low=0, high=most))
    if sum(counts) != most:
        varies = len(set(course.game.plan.dealing.hand)) > 1
        id = "scorepad.tricks_sum_in_deal" if varies else "scorepad.tricks_sum"
        refusal = AnswerError("tricks", msg(id, sum=sum(counts), total=most, number=seats.number))
        if total is not None or sum(counts) > most:
            raise refusal
        if set(seats.order) <= {seat for group in takers for seat in group}:
            told.if_whole.append(refusal)
    told.facts.untold -= {("tricks", seats.side_of(group[0])) for group in takers}
    by_seat = [0] * seats.setup.seats
    for group, count in zip(takers, counts, strict=True):
        by_seat[next((seat for seat in group if seat in seats.order), group[0])] = int(count)
    return by_seat
