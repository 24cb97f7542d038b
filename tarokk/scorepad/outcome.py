"""Asks how the play went: the tricks, the card points and who brought off what."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tarokk.engine.facts import Facts
from tarokk.model.expressions import Feat
from tarokk.model.numbers import Number
from tarokk.scorepad.claims import Claims, Judge
from tarokk.scorepad.naming import SWEEP, Exploit, Names, cards_named
from tarokk.scorepad.question import NOBODY, AnswerError, Question
from tarokk.scorepad.seats import Seats
from tarokk.scorepad.sheet import Sheet
from tarokk.text.message import Sayable, all_of, msg


class Outcome:
    def __init__(self, sheet: Sheet, seats: Seats, names: Names) -> None:
        self._sheet, self._seats, self._names = sheet, seats, names
        self._judge, self._claims = Judge(seats), Claims()
        self._sides = range(len(seats.sides))
        # With two sides, the one that is asked about comes first.
        self._asked = sorted(self._sides, key=lambda side: len(self._sides) == 2 and side != seats.first_side)
        self._stated: dict[str, str] = {}

    def ask_into(self, facts: Facts) -> None:
        sheet, names = self._sheet, self._names
        by_seat = self._tricks() if names.counts_tricks or "tricks" in sheet.answers else None
        if names.target:
            facts.target_cards = self._target_cards()
        if names.uses_points:
            facts.card_points = self._card_points()
        # What was said comes first, so that it can settle what was left unsaid.
        for exploit in sorted(names.exploits, key=lambda one: names.exploits[one] not in sheet.answers):
            self._exploit(exploit)
        facts.feats = dict(self._claims.feats())
        facts.tricks = by_seat or self._some_split()

    def _tricks(self) -> list[int]:
        seats, hand = self._seats, self._seats.hand
        if self._names.tricks_by_player:
            takers = sorted(seats.order)
            prompt, parts = msg("scorepad.ask.players_tricks"), [seats.names[seat] for seat in takers]
        else:
            takers = [seats.sides[side][0] for side in self._asked if seats.sides[side]]
            parts = [seats.side_name(seats.side_of(seat)) for seat in takers]
            each = (
                "scorepad.ask.players_tricks" if seats.setup.teams == "none" else "scorepad.ask.sides_tricks"
            )
            prompt = msg("scorepad.ask.tricks", side=parts[0]) if len(parts) == 2 else msg(each)
        is_one = len(parts) == 2 and not self._names.tricks_by_player
        question = Question(
            "tricks", prompt, "number" if is_one else "numbers", (), (0, hand), None, tuple(parts), hand
        )
        counts = self._sheet.numbers(question)
        if wrong := [count for count in counts if not 0 <= count <= hand]:
            raise AnswerError("tricks", msg("scorepad.range", n=wrong[0], low=0, high=hand))
        if sum(counts) != hand:
            varies = len(set(seats.setup.deal.hand)) > 1
            id = "scorepad.tricks_sum_in_deal" if varies else "scorepad.tricks_sum"
            raise AnswerError("tricks", msg(id, sum=sum(counts), total=hand, number=seats.number))
        by_seat = [0] * seats.setup.seats
        for seat, count in zip(takers, counts, strict=True):
            by_seat[seat] = int(count)
        by_side = tuple(sum(by_seat[seat] for seat in side) for side in seats.sides)
        self._accept("tricks", replace(self._claims, tricks=by_side))
        return by_seat

    def _target_cards(self) -> int:
        seats, id, target = self._seats, self._names.target, self._seats.setup.scoring.target
        assert target
        most = max(
            target.depends_on.under(seats.setup.trump_cards(suit)).bit_count()
            for suit in seats.setup.trump_suits
        )
        side, cards = seats.side_name(seats.first_side), self._names.titles[id]
        prompt = msg("scorepad.ask.target_cards", side=side, cards=cards)
        count = int(self._sheet.numbers(Question(id, prompt, "number", bounds=(0, most)))[0])
        if not 0 <= count <= most:
            raise AnswerError(id, msg("scorepad.range", n=count, low=0, high=most))
        self._accept(id, replace(self._claims, target_cards=count))
        return count

    def _card_points(self) -> list[Number]:
        seats, judge, id = self._seats, self._judge, "card_points"
        parts, total = tuple(map(seats.side_name, self._asked)), judge.total
        limits = [judge.bounds(self._claims, side) for side in self._asked]
        if total is not None and len(parts) == 2:
            prompt = msg("scorepad.ask.card_points", side=parts[0])
            question = Question(id, prompt, "number", (), limits[0], None, parts, total)
        else:
            ends = [end for bounds in limits for end in bounds or ()]
            each = (
                "scorepad.ask.players_points" if seats.setup.teams == "none" else "scorepad.ask.sides_points"
            )
            question = Question(
                id, msg(each), "numbers", (), (min(ends), max(ends)) if ends else None, None, parts, total
            )
        by_side = dict(zip(self._asked, self._sheet.numbers(question, whole=False), strict=True))
        points = [by_side[side] for side in self._sides]
        if total is not None and sum(points) != total:
            raise AnswerError(id, msg("scorepad.points_sum", sum=sum(points), total=total))
        if uncounted := self._sweep_left_uncounted(points):
            self._accept(id, uncounted)
            return points
        for side, bounds in zip(self._asked, limits, strict=True):
            if not judge.can_make(self._claims, side, points[side]):
                raise AnswerError(id, self._cannot_make(side, points[side], bounds))
        self._accept(id, replace(self._claims, points=tuple(points)))
        return points

    def _sweep_left_uncounted(self, points: Sequence[Number]) -> Claims | None:
        """Players write the whole pack for a side with every trick, where counting could change nothing."""
        total, names = self._judge.total, self._names
        if names.points_are_scored or not total or len(points) != 2 or total not in points:
            return None
        side = points.index(total)
        claims = self._claims.with_exploit(SWEEP, frozenset([side]))
        own, other = (self._judge.bounds(claims, one) for one in (side, 1 - side))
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
        sheet, id = self._sheet, self._names.exploits[exploit]
        options = self._seats.side_options(sheet.spellings)
        sides = {option.value: side for side, option in enumerate(options)}

        def claimed(*values: str) -> Claims:
            return self._claims.with_exploit(exploit, frozenset(sides[v] for v in values if v != NOBODY))

        def objection(value: str) -> Sayable | None:
            said = self._claims.exploits.get(exploit, claimed(value).exploits[exploit])
            if said != claimed(value).exploits[exploit]:
                return msg("scorepad.contradiction", fact=f"{id}={value}", facts=self._stated["card_points"])
            return self._objection(id, value, claimed(value))

        prompt = self._prompt(exploit, self._names.titles[id])
        if isinstance(exploit, Feat) and exploit.kind == "loses_last_trick_with" and _several(exploit):
            values = sheet.some(id, prompt, options)
        elif len(sheet.answers.get(id, ())) > 1 or "," in "".join(sheet.answers.get(id, ())):
            values = sheet.some(id, prompt, options)
            if len(values) > 1:
                raise AnswerError(id, msg("scorepad.one_side_only", name=self._names.titles[id]))
        else:
            values = (sheet.one(id, prompt, [sheet.nobody(), *options], NOBODY, objection=objection),)
        self._accept(id, claimed(*values), ",".join(values) or NOBODY)

    def _prompt(self, exploit: Exploit, title: Sayable) -> Sayable:
        if isinstance(exploit, str):
            return msg("scorepad.ask.sweep" if title == SWEEP else "scorepad.ask.named_sweep", name=title)
        cards = cards_named(self._seats.setup, exploit.cards)
        if exploit.by:
            by = self._seats.setup.card_name(exploit.by)
            return msg("scorepad.ask.catches_with", name=title, cards=cards, by=by)
        if exploit.kind == "captures_all" and not _several(exploit):
            return msg("scorepad.ask.captures", name=title, cards=cards)
        many = "_any" if _several(exploit) and exploit.kind != "captures_all" else ""
        return msg(f"scorepad.ask.{exploit.kind}{many}", name=title, cards=cards)

    def _accept(self, id: str, claims: Claims, answer: str = "") -> None:
        answer = answer or " ".join(self._sheet.kept[id])
        if (objection := self._objection(id, answer, claims)) is not None:
            raise AnswerError(id, objection)
        self._claims, self._stated[id] = claims, f"{id}={answer}"

    def _objection(self, id: str, answer: str, claims: Claims) -> Sayable | None:
        """Names just those earlier facts without which the answer would be possible."""
        if self._judge.allows(claims):
            return None
        culprits = list(self._culprits(claims))
        if not culprits:
            return msg("scorepad.impossible", fact=f"{id}={answer}")
        return msg("scorepad.contradiction", fact=f"{id}={answer}", facts=all_of(culprits))

    def _culprits(self, claims: Claims) -> Iterator[str]:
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
        by_seat, spare = [0] * seats.setup.seats, seats.hand - sum(tricks[0] for tricks in ranges)
        for side, tricks in zip(seats.sides, ranges, strict=True):
            more = min(spare, tricks[-1] - tricks[0])
            spare -= more
            by_seat[(*side, seats.order[0])[0]] += tricks[0] + more
        return by_seat


def _several(feat: Feat) -> bool:
    return feat.cards.with_trumps or feat.cards.cards.bit_count() > 1
