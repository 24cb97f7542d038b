"""Asks for the counts and conditions that only the cards can tell, each in one question for everybody."""

from collections.abc import Mapping, Sequence

from tarokk.model.expressions import CardsIn, Position
from tarokk.model.numbers import Number, exact
from tarokk.scorepad.course import Course
from tarokk.scorepad.limits import Limiter, Limits
from tarokk.scorepad.naming import Names
from tarokk.scorepad.question import NOBODY, AnswerError, Kind, Question
from tarokk.scorepad.seats import Seats
from tarokk.scorepad.sheet import PossibleAnswer, Sheet
from tarokk.scorepad.told import Told
from tarokk.scorepad.topic_wording import count_question, whether_question, who_question
from tarokk.scorepad.topics import Topic
from tarokk.text.message import msg

Group = tuple[int, ...]


class Details:
    def __init__(
        self, sheet: Sheet, seats: Seats, names: Names, course: Course, told: Told, suits: Sequence[str]
    ) -> None:
        self._sheet, self._seats, self._names, self._course, self._told = sheet, seats, names, course, told
        self._limiter = Limiter(course, suits)
        self._answers: dict[Topic, Mapping[Group, Number]] = {}

    def ask(self) -> None:
        told = self._told
        for probe, id in self._names.probes.items():
            if told.subjects([probe]) and (id in self._sheet.answers or told.waits_for([probe])):
                if isinstance(probe, Topic):
                    self._topic(probe, id)
                else:
                    self._role(probe, id)
                told.learn()

    def _role(self, role: Position, id: str) -> None:
        options = self._seats.player_options(self._sheet.spellings, only_side_matters=False)
        value = self._sheet.one(id, msg(f"scorepad.ask.{role.kind}"), list(options.values()))
        self._told.observed[role] = lambda seats: int(value) - 1 in seats

    def _topic(self, topic: Topic, id: str) -> None:
        limits = self._limiter.of(topic.reads, is_count=topic.is_count)
        groups = self._groups(topic, limits)
        if not topic.is_count:
            values = self._who(topic, id, groups, limits)
        elif id not in self._sheet.answers and self._is_ruled_out(topic, groups):
            values = dict.fromkeys(groups, 0)
        else:
            values = self._counts(topic, id, groups, limits)
            self._refuse_run_with_gap(topic, id, values)

        def observe(seats: Group) -> Number:
            group = self._standing_for(seats, limits)
            if group in values:
                return values[group]
            within = [value for part, value in values.items() if set(part) <= set(group)]
            return exact(sum(within)) if topic.is_count else any(within)

        self._answers[topic], self._told.observed[topic] = values, observe

    def _is_ruled_out(self, topic: Topic, groups: Sequence[Group]) -> bool:
        other = _opposite(topic)
        return other is not None and all(self._answers.get(other, {}).get(group) for group in groups)

    def _refuse_run_with_gap(self, topic: Topic, id: str, values: Mapping[Group, Number]) -> None:
        other = _opposite(topic)
        if other and any(value and self._is_ruled_out(topic, [group]) for group, value in values.items()):
            fact, earlier = (
                self._sheet.stated(one, self._names.titles[one]) for one in (id, self._names.probes[other])
            )
            raise AnswerError(id, msg("scorepad.contradiction", fact=fact, facts=earlier))

    def _standing_for(self, seats: Group, limits: Limits) -> Group:
        """The players of whom the same is true, in a standard form."""
        if limits.scope == "table":
            return ()
        if limits.scope == "side":
            seats = tuple(seat for side in self._seats.sides if set(side) & set(seats) for seat in side)
        return tuple(sorted(seats))

    def _groups(self, topic: Topic, limits: Limits) -> list[Group]:
        """Those to ask about. Where counts add up, nobody is asked about both alone and with others."""
        seats = self._seats
        groups = {self._standing_for(subject, limits) for subject in self._told.subjects([topic])}
        if limits.adds_up:
            groups = {
                group
                for group in groups
                if set(group) != {seat for other in groups if set(other) < set(group) for seat in other}
            }
        are_sides = groups <= {tuple(sorted(side)) for side in seats.sides} and len(seats.sides) == 2
        first = set(seats.sides[seats.first_side])
        return sorted(groups, key=lambda group: (are_sides and set(group) != first, group))

    def _is_everybody(self, groups: Sequence[Group]) -> bool:
        return _are_apart(groups) and set(self._seats.order) <= {seat for group in groups for seat in group}

    def _is_reached(self, limits: Limits) -> bool:
        return self._course.is_whole or limits.is_awaited

    def _options(self, groups: Sequence[Group]) -> list[PossibleAnswer]:
        seats, spellings = self._seats, self._sheet.spellings
        by_side = all(set(group) in map(set, seats.sides) for group in groups)
        return [seats.group_option(group, spellings, by_side=by_side) for group in groups if group]

    def _are_sides(self, groups: Sequence[Group]) -> bool:
        return any(len(group) > 1 for group in groups)

    def _who(self, topic: Topic, id: str, groups: Sequence[Group], limits: Limits) -> dict[Group, Number]:
        sheet, seats, title = self._sheet, self._seats, self._names.titles[id]
        options = self._options(groups)
        if len(groups) == 1:
            prompt = whether_question(seats.setup, topic, title, options[0].label if options else "")
            return {
                groups[0]: sheet.yes(id, prompt, False if limits.is_rare else None, next(iter(options), None))
            }
        prompt = who_question(seats.setup, topic, title, by_side=self._are_sides(groups))
        if limits.most == 1 and _are_apart(groups):
            is_certain = limits.total == 1 and self._is_everybody(groups)
            offered = options if is_certain and self._is_reached(limits) else [sheet.nobody(), *options]
            values: Sequence[str] = [
                sheet.one(id, prompt, offered, NOBODY if limits.is_rare and not is_certain else None)
            ]
            if is_certain and NOBODY in values:
                self._told.if_whole.append(AnswerError(id, msg("scorepad.somebody", name=title)))
        else:
            values = sheet.some(id, prompt, options)
            if (
                limits.adds_up
                and limits.most is not None
                and len(values) > limits.most
                and _are_apart(groups)
            ):
                raise AnswerError(id, msg("scorepad.too_many_named", name=title, n=limits.most))
        return {group: option.value in values for group, option in zip(groups, options, strict=True)}

    def _counts(self, topic: Topic, id: str, groups: Sequence[Group], limits: Limits) -> dict[Group, Number]:
        sheet, seats, title = self._sheet, self._seats, self._names.titles[id]
        parts = tuple(option.label for option in self._options(groups))
        certain = limits.total if limits.adds_up and self._is_everybody(groups) else None
        total = certain if self._is_reached(limits) and len(groups) > 1 else None
        is_one = len(groups) == 1 or (len(groups) == 2 and total is not None)
        each = msg("scorepad.each_side" if self._are_sides(groups) else "scorepad.each_player")
        prompt = count_question(seats.setup, topic, title, next(iter(parts), None) if is_one else each)
        least, most = limits.least, limits.most
        bounds = None if least is None or most is None else (least, most)
        default = ("0",) * len(groups) if limits.is_rare else None
        kind: Kind = "number" if is_one else "numbers"
        question = Question(id, prompt, kind, (), bounds, default, parts, total, about=tuple(groups))
        is_shared_out = limits.adds_up and _are_apart(groups)
        counts = sheet.numbers(question, whole=bool(limits.step), most=most if is_shared_out else None)
        for count in counts:
            if bounds and not bounds[0] <= count <= bounds[1]:
                raise AnswerError(id, msg("scorepad.range", n=count, low=bounds[0], high=bounds[1]))
            if least is not None and count < least:
                raise AnswerError(id, msg("scorepad.at_least", n=count, low=least))
            if limits.step and count % limits.step:
                raise AnswerError(id, msg("scorepad.no_multiple", n=count, step=limits.step))
        if is_shared_out and most is not None and sum(counts) > most:
            raise AnswerError(id, msg("scorepad.too_much", sum=sum(counts), total=most))
        if certain is not None and sum(counts) != certain:
            refusal = AnswerError(id, msg("scorepad.count_sum", sum=sum(counts), total=certain))
            if self._is_reached(limits):
                raise refusal
            self._told.if_whole.append(refusal)
        return dict(zip(groups, counts, strict=True))


def _opposite(topic: Topic) -> Topic | None:
    """A run that starts with the highest card leaves no gap above it, and the other way round."""
    probe = topic.reads
    if not isinstance(probe, CardsIn) or probe.measure not in ("run", "gap"):
        return None
    return Topic(CardsIn("gap" if probe.measure == "run" else "run", probe.cards, probe.places), True)


def _are_apart(groups: Sequence[Group]) -> bool:
    return sum(map(len, groups)) == len({seat for group in groups for seat in group})
