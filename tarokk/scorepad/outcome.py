"""Asks how the play went: the tricks, the card points and who brought off what."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tarokk.model.expressions import Fact, Feat
from tarokk.model.numbers import Number
from tarokk.scorepad.claims import Claims, Judge
from tarokk.scorepad.course import Course
from tarokk.scorepad.naming import POINT_COUNTS, SWEEP, Exploit, Names
from tarokk.scorepad.question import NOBODY, AnswerError, Question
from tarokk.scorepad.seats import Seats
from tarokk.scorepad.sheet import Sheet
from tarokk.scorepad.told import Told
from tarokk.scorepad.topic_wording import cards_named, who_question
from tarokk.scorepad.topics import Topic
from tarokk.scorepad.tricks import SWEEPS, ask_tricks, counts_matter
from tarokk.text.message import Listing, Sayable, all_of, msg

_MOST_LISTED = 4
_AGAINST_TARGET = ("margin", Fact("won_game"))


class Outcome:
    def __init__(
        self, sheet: Sheet, seats: Seats, names: Names, course: Course, told: Told, suits: Sequence[str]
    ) -> None:
        self._sheet, self._seats, self._names, self._course, self._told = sheet, seats, names, course, told
        self._suits = suits
        self._judge, self._claims = Judge(seats, course, suits, names.topics.feats), Claims()
        self._sides = range(len(seats.sides))
        # With two sides, the one that is asked about comes first.
        self._asked = sorted(self._sides, key=lambda side: len(self._sides) == 2 and side != seats.first_side)
        self._stated: dict[str, Sayable] = {}

    def ask(self) -> None:
        given, names, told, facts = self._sheet.answers, self._names, self._told, self._told.facts
        facts.untold = frozenset((what, side) for what in ("tricks", "card_points") for side in self._sides)
        if "tricks" in given or counts_matter(told, self._seats, self._course):
            self._tricks()
        if names.target and (names.target in given or told.waits_for(_AGAINST_TARGET)):
            facts.target_cards = self._target_cards()
        told.learn("target_cards")
        counts_cards = self._course.game.plan.tariff.counts_cards
        if counts_cards and ("card_points" in given or told.waits_for(POINT_COUNTS)):
            facts.card_points = self._card_points()
        told.learn("card_points")
        # What was said comes first, so that it can settle what was left unsaid.
        for exploit, id in names.exploits.items():
            if id in given:
                self._exploit(exploit)
        if SWEEP in names.exploits and names.exploits[SWEEP] not in given and told.waits_for(SWEEPS):
            self._exploit(SWEEP)

    def ask_feats(self) -> None:
        """Those that have not been asked about, and that matter as things stand."""
        told = self._told
        for feat in self._names.exploits:
            if isinstance(feat, Feat) and feat not in told.facts.feats and told.waits_for([feat]):
                self._exploit(feat)

    def finish(self) -> None:
        if "tricks" not in self._sheet.used:
            self._told.facts.tricks = self._some_split()
            self._told.learn("tricks_won")

    def _tricks(self) -> None:
        told = self._told
        by_seat = told.facts.tricks = ask_tricks(self._sheet, self._seats, self._course, told)
        told.learn("tricks_won")
        if self._course.is_whole:
            by_side = tuple(sum(by_seat[seat] for seat in side) for side in self._seats.sides)
            self._accept("tricks", replace(self._claims, tricks=by_side))

    def _target_cards(self) -> int:
        seats, id, game = self._seats, self._names.target, self._course.game
        goal = game.plan.tariff.goal
        assert goal
        most = game.plan.in_play.bit_count()
        if not goal.depends_on.moving:
            most = max(game.trumps(suit).mask(goal.depends_on).bit_count() for suit in self._suits)
        side, cards = seats.side_name(seats.first_side), self._names.titles[id]
        prompt = msg("scorepad.ask.target_cards", side=side, cards=cards)
        count = int(self._sheet.numbers(Question(id, prompt, "number", bounds=(0, most)))[0])
        if not 0 <= count <= most:
            raise AnswerError(id, msg("scorepad.range", n=count, low=0, high=most))
        if not goal.depends_on.moving:
            self._accept(id, replace(self._claims, target_cards=count))
        return count

    def _card_points(self) -> list[Number]:
        seats, judge, id, asked = self._seats, self._judge, "card_points", self._asked
        total = judge.total if self._course.is_whole else None
        if not self._course.is_whole:
            read = {seats.side_of(seat) for group in self._told.subjects([id]) for seat in group}
            read |= {seats.first_side} if self._told.subjects(_AGAINST_TARGET) else set()
            asked = [side for side in asked if side in read] or asked
        parts, about = tuple(map(seats.side_name, asked)), tuple(seats.sides[side] for side in asked)
        limits = [judge.bounds(self._claims, side) for side in asked]
        if len(parts) == (1 if total is None else 2):
            prompt = msg("scorepad.ask.card_points", side=parts[0])
            question = Question(id, prompt, "number", (), limits[0], None, parts, total, about=about)
        else:
            ends = [end for bounds in limits for end in bounds or ()]
            alone = seats.setup.teams == "none"
            prompt = msg("scorepad.ask.players_points" if alone else "scorepad.ask.sides_points")
            span = (min(ends), max(ends)) if ends else None
            question = Question(id, prompt, "numbers", (), span, None, parts, total, about=about)
        by_side = dict(zip(asked, self._sheet.numbers(question, whole=not judge.has_fractions), strict=True))
        self._told.facts.untold -= {(id, side) for side in asked}
        points = [by_side.get(side, 0) for side in self._sides]
        if judge.total is not None and sum(points) != judge.total and len(asked) == len(points):
            refusal = AnswerError(id, msg("scorepad.points_sum", sum=sum(points), total=judge.total))
            if total is not None:
                raise refusal
            self._told.if_whole.append(refusal)
        if uncounted := self._sweep_left_uncounted(points):
            self._accept(id, uncounted)
            return points
        for side, bounds in zip(asked, limits, strict=True):
            if not judge.can_make(self._claims, side, points[side]):
                raise AnswerError(id, self._cannot_make(side, points[side], bounds))
        self._accept(id, replace(self._claims, points=tuple(by_side.get(side) for side in self._sides)))
        return points

    def _sweep_left_uncounted(self, points: Sequence[Number]) -> Claims | None:
        """Players write the whole pack for a side with every trick, where counting could change nothing."""
        judge, total, names = self._judge, self._judge.total, self._names
        if names.points_are_scored or not total or len(points) != 2 or total not in points:
            return None
        side = points.index(total)
        if not self._course.is_regular or judge.can_make(
            self._claims.with_exploit(SWEEP, frozenset()), side, total
        ):
            return None
        claims = self._claims.with_exploit(SWEEP, frozenset([side]))
        own, other = (judge.bounds(claims, one) for one in (side, 1 - side))
        if own and other and all(other[1] < threshold <= own[0] for threshold in names.thresholds):
            return claims
        return None

    def _cannot_make(self, side: int, points: Number, bounds: tuple[Number, Number] | None) -> Sayable:
        name = self._seats.side_name(side)
        if bounds is None or bounds[0] <= points <= bounds[1]:
            return msg("scorepad.points_unmade", side=name, n=points)
        low, high = bounds
        if not self._stated:
            return msg("scorepad.points_range", side=name, n=points, low=low, high=high)
        facts = all_of(self._stated.values())
        return msg("scorepad.points_range_given", side=name, n=points, low=low, high=high, facts=facts)

    def _exploit(self, exploit: Exploit) -> None:
        sheet, id, told = self._sheet, self._names.exploits[exploit], self._told
        options, title = self._seats.side_options(sheet.spellings), self._names.titles[id]
        sides = {option.value: side for side, option in enumerate(options)}
        labels = {option.value: option.label for option in (*options, sheet.nobody())}

        def claimed(*values: str) -> Claims:
            return self._claims.with_exploit(exploit, frozenset(sides[v] for v in values if v != NOBODY))

        def objection(value: str) -> Sayable | None:
            fact, who = sheet.stated(id, title, labels[value]), claimed(value).exploits[exploit]
            if self._claims.exploits.get(exploit, who) != who:
                return msg("scorepad.contradiction", fact=fact, facts=self._stated["card_points"])
            if exploit == SWEEP and "tricks" in sheet.used and not self._course.is_whole:
                is_true = who == self._sweepers() or len(self._sweepers()) > 1
                tricks = sheet.stated("tricks", msg("scorepad.fact.tricks"))
                return None if is_true else msg("scorepad.contradiction", fact=fact, facts=tricks)
            return self._objection(fact, claimed(value))

        prompt = self._prompt(exploit, title)
        if isinstance(exploit, Feat) and self._may_be_shared(exploit):
            values = sheet.some(id, prompt, options)
        elif len(sheet.answers.get(id, ())) > 1 or "," in "".join(sheet.answers.get(id, ())):
            values = sheet.some(id, prompt, options)
            if len(values) > 1:
                raise AnswerError(id, msg("scorepad.one_side_only", name=title))
        else:
            values = (sheet.one(id, prompt, [sheet.nobody(), *options], NOBODY, objection=objection),)
        self._accept(id, claimed(*values), all_of(labels[value] for value in values or [NOBODY]))
        told.facts.feats = dict(self._claims.feats())
        if exploit == SWEEP and "tricks_won" in told.hidden:
            told.facts.tricks = self._some_split()
            told.hidden.discard("tricks_won")
        told.learn()

    def _sweepers(self) -> frozenset[int]:
        tricks, sides = self._told.facts.tricks, self._seats.sides
        return frozenset(
            side for side in self._sides if sum(tricks[seat] for seat in sides[side]) == sum(tricks)
        )

    def _may_be_shared(self, feat: Feat) -> bool:
        if feat.kind == "catches":
            return feat.cards.cards.bit_count() > 1
        return feat.kind == "loses_last_trick_with" and _several(feat)

    def _prompt(self, exploit: Exploit, title: Sayable) -> Sayable:
        if isinstance(exploit, str):
            is_named = title != msg("scorepad.fact.every_trick")
            return msg("scorepad.ask.named_sweep" if is_named else "scorepad.ask.sweep", name=title)
        setup = self._seats.setup
        cards, is_one = cards_named(setup, exploit.cards), len(setup.pack.among(exploit.cards.cards)) == 1
        if isinstance(cards, Listing) and len(cards.items) > _MOST_LISTED:
            return who_question(setup, Topic(exploit, False), title, by_side=True)
        if exploit.by:
            return msg("scorepad.ask.catches_with", name=title, cards=cards, by=setup.card_name(exploit.by))
        if exploit.kind == "captures_all" and not _several(exploit):
            return msg("scorepad.ask.captures", name=title, cards=cards)
        many = "_any" if (exploit.cards.with_trumps or not is_one) and exploit.kind != "captures_all" else ""
        return msg(f"scorepad.ask.{exploit.kind}{many}", name=title, cards=cards)

    def _accept(self, id: str, claims: Claims, answer: Sayable | None = None) -> None:
        fact = self._sheet.stated(id, self._names.titles.get(id) or msg(f"scorepad.fact.{id}"), answer)
        if (objection := self._objection(fact, claims)) is not None:
            raise AnswerError(id, objection)
        self._claims, self._stated[id] = claims, fact

    def _objection(self, fact: Sayable, claims: Claims) -> Sayable | None:
        """Names just those earlier facts without which the answer would be possible."""
        if self._judge.allows(claims):
            return None
        culprits = list(self._culprits(claims))
        if not culprits:
            return msg("scorepad.impossible", fact=fact)
        return msg("scorepad.contradiction", fact=fact, facts=all_of(culprits))

    def _culprits(self, claims: Claims) -> Iterator[Sayable]:
        names = self._names
        for id in reversed(self._stated):
            if id == "tricks":
                fewer = replace(claims, tricks=None)
            elif id == names.target:
                fewer = replace(claims, target_cards=None)
            elif id == "card_points" and claims.points:
                fewer = replace(claims, points=None)
            else:
                dropped = [key for key, name in names.exploits.items() if name == id] or [SWEEP]
                fewer = replace(
                    claims, exploits={k: v for k, v in claims.exploits.items() if k not in dropped}
                )
            if self._judge.allows(fewer):
                yield self._stated[id]
            else:
                claims = fewer

    def _some_split(self) -> list[int]:
        """Tricks that fit what was said, where no line depends on just how many they were."""
        seats, ranges = self._seats, self._judge.trick_ranges(self._claims)
        by_seat, spare = [0] * seats.setup.seats, self._course.tricks - sum(tricks[0] for tricks in ranges)
        for side, tricks in zip(seats.sides, ranges, strict=True):
            more = min(spare, tricks[-1] - tricks[0])
            spare -= more
            by_seat[(*side, seats.order[0])[0]] += tricks[0] + more
        return by_seat


def _several(feat: Feat) -> bool:
    return feat.cards.with_trumps or feat.cards.cards.bit_count() > 1
