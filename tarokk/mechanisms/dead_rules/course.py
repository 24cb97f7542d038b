"""Follows a deal from stage to stage, noting what may have come about by each."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from tarokk.mechanisms.combinations.checks import can_be_held
from tarokk.mechanisms.conditions.compiling import compile_condition, compile_definitions, compile_guard
from tarokk.mechanisms.conditions.dependence import of_kind
from tarokk.mechanisms.dead_rules.occasions import NO_DECLARER, STAGES, Occasion, Trace
from tarokk.mechanisms.dead_rules.possibility import PLAYER, Possibility, Whose
from tarokk.mechanisms.scoring.keys import Line
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.keys import CARD_MOMENTS, Action, Choice, Consequence, Step
from tarokk.model.expressions import ALWAYS, Expression, Fact, every

_IN_PLAY = (*CARD_MOMENTS, "after_trick")
# Seen from the player whose turn it is, these are always somebody else.
_NEVER_ONESELF = ("next", "previous", "opposite", "own_partner", "other_side", "others")
# These are seen from another subject than the player who then acts.
_RELATIVE = (*_NEVER_ONESELF, "self", "own_side", "other_player")


class Point:
    """A point in the deal, in each of its cases. A rule can apply there if it can in any."""

    def __init__(self, cases: Iterable[Possibility]) -> None:
        self.cases = tuple(cases)

    def can_hold(self, condition: Expression, whose: Whose = PLAYER) -> bool:
        return any(case.can_hold(condition, whose) for case in self.cases)

    def has_role(self, who: str) -> bool:
        return any(case.has_role(who) for case in self.cases)

    def has_trace(self, kind: str, word: str) -> bool:
        return (kind, word) in self.cases[0].occasion.traces


def as_actor(action: Step | Consequence) -> Expression:
    """What is known of whoever does it."""
    is_plain = action.by and not set(action.by) & {*_RELATIVE, "everyone"}
    return Fact("role", action.by) if is_plain else ALWAYS


def guard_of(action: Action) -> Expression:
    return compile_guard(action.when, action.unless, "")


class Course:
    """`usual` is the course under the rules that the contract `played` changes, which hold until it does."""

    def __init__(self, setup: Setup, usual: "Course | None" = None, played: str = "") -> None:
        self.setup, self._usual, self._played = setup, usual, played
        self._definitions = compile_definitions(setup)
        # Under each stage and each step's dotted key.
        self._traces: dict[str, frozenset[Trace]] = {}
        self._points: dict[tuple[str, frozenset[Trace]], Point] = {}
        self._follow()

    def at(self, stage: str) -> Point:
        return self._point(stage, self._traces[stage])

    def at_step(self, step: Step) -> Point:
        return self._point(self.setup.moments[step.id], self._traces[f"steps.{step.id}"])

    def _point(self, stage: str, traces: frozenset[Trace]) -> Point:
        if (stage, traces) not in self._points:
            cases = {"before_card": (True, False), "own_turn": (True, False), "after_card": (False,)}
            occasions = (Occasion(self.setup, stage, traces, one) for one in cases.get(stage, (None,)))
            self._points[stage, traces] = Point(Possibility(one, self._definitions) for one in occasions)
        return self._points[stage, traces]

    def _follow(self) -> None:
        setup, traces = self.setup, frozenset(self._at_the_deal())
        for stage in STAGES[:-1]:
            if stage in _IN_PLAY[1:]:
                continue
            # The steps of the play recur, so each may come after any other.
            stages = _IN_PLAY if stage in _IN_PLAY else (stage,)
            traces = self._settled(stage, traces | set(self._by_shorthand(stage, traces)))
            steps = [step for step in setup.steps if setup.moments[step.id] in stages]
            for group in [steps] if stage in _IN_PLAY else [[step] for step in steps]:
                traces = self._after(group, traces)
                self._traces |= {f"steps.{step.id}": traces for step in group}
                if stage not in _IN_PLAY and not self._usual:
                    traces -= set(self._ruled_out_by(group[0]))
            self._traces |= dict.fromkeys(stages, traces)
        self._traces["any"] = frozenset(self._at_the_deal()).union(*self._traces.values())

    def _after(self, steps: list[Step], traces: frozenset[Trace]) -> frozenset[Trace]:
        while True:
            points = [(step, self._point(self.setup.moments[step.id], traces)) for step in steps]
            more = traces.union(*(self._by_step(step, point) for step, point in points))
            if more == traces:
                return traces
            traces = more

    def _at_the_deal(self) -> Iterator[Trace]:
        setup = self.setup
        yield from (("contract", ""), NO_DECLARER)
        if setup.trumps in ("turned_up", "last_card"):
            yield from (("trumps", suit) for suit in setup.trump_suits)
        if setup.trumps not in ("turned_up", "last_card") or setup.extra_cards or setup.excuse:
            yield "trumps", "none" if setup.trumps_change else setup.trump_suits[0]
        if setup.trumps == "turned_up":
            yield from _TURNING
        if setup.stock_size(min(setup.deal.hand)):
            yield "place", "stock"

    def _settled(self, stage: str, traces: frozenset[Trace]) -> frozenset[Trace]:
        """With what the usual rules may have brought about, and without what is sure to be over."""
        setup = self.setup
        if stage == "after_auction" and setup.auction and self._runs_its_course:
            traces -= {("contract", ""), NO_DECLARER}
        if stage == "call" and setup.trumps == "named" and NO_DECLARER not in traces:
            traces -= set() if self._sets_trumps_again else {("trumps", "none")}
        if self._usual:
            traces |= self._usual._traces[stage]
        if stage in (*_IN_PLAY, "scoring"):
            traces = self._under_the_contract(traces)
        return traces

    @cached_property
    def _runs_its_course(self) -> bool:
        """A deal that a step ends early is scored as it stands, whatever was still to come."""
        early = (step for step in self.setup.steps if self.setup.moments[step.id] not in _IN_PLAY)
        return not any(action.ends == "play" for step in early for action in of_kind(step, Action))

    @cached_property
    def _sets_trumps_again(self) -> bool:
        return any(map(_sets_trumps, self.setup.actions)) or any(map(_sets_trumps, _choices(self.setup)))

    def _ruled_out_by(self, step: Step) -> Iterator[Trace]:
        """What cannot stay as it was, because somebody has to make the step's choice."""
        choice = step.choose
        is_sure = not step.by and guard_of(step) == ALWAYS and self._runs_its_course
        if choice is None or not is_sure or choice.may_pass or choice.options or choice.suits or step.declare:
            return
        contracts = [one for one in self.setup.every_contract if one.id in choice.contracts]
        if not choice.trumps and any(one.quota is None and not one.states("when") for one in contracts):
            yield "contract", ""
            yield from [NO_DECLARER] if step.becomes == "declarer" else ()
        is_a_suit = set(choice.trumps) <= {"any", *self.setup.orders} and not step.trumps_from
        if choice.trumps and is_a_suit and not contracts and step.trumps != "none":
            yield "trumps", "none"

    def _under_the_contract(self, traces: frozenset[Trace]) -> frozenset[Trace]:
        setup = self.setup
        if not setup.trumps_change:
            traces = frozenset(one for one in traces if one[0] != "trumps") | {
                ("trumps", setup.trump_suits[0])
            }
        if self._played:
            traces = frozenset(one for one in traces if one[0] != "contract") | {("contract", self._played)}
        return traces

    def _by_shorthand(self, stage: str, traces: frozenset[Trace]) -> Iterator[Trace]:
        setup = self.setup
        if stage == "auction" and setup.auction:
            yield from self._by_auction(traces)
        elif stage == "call":
            yield from (("trumps", suit) for suit in setup.trump_suits if setup.trumps == "named")
            yield from _CALLING if setup.call and setup.call.when == "before_discard" else ()
        elif stage == "discard" and setup.discard.by != "nobody" and ("place", "stock") in traces:
            yield from (("place", "discards"), ("word", "drawn_cards"))
        elif stage == "announcements" and setup.announcements:
            yield from _CALLING if setup.call else ()
            yield from [("announced", "doubles")] if setup.announcements.doubles else ()
            lines = (line for line in setup.scoring.lines if line.announced or line.may_be_doubled)
            yield from (("announced", line.id) for line in lines)
        elif stage == "before_card" and setup.trumps == "first_lead":
            yield from (("trumps", suit) for suit in setup.trump_suits)

    def _by_auction(self, traces: frozenset[Trace]) -> Iterator[Trace]:
        auction = self.setup.auction
        assert auction
        bids = (*auction.ladder, *filter(None, [auction.forced]))
        standing = {("role", "declarer"), *(("contract", one.id) for one in bids)}
        standing |= {("trumps", one.suit) for one in bids if one.suit}
        standing |= {("announced", "doubles"), ("announced", "game")} if auction.doubles else set()
        point = self._point("auction", traces | standing)
        for one in auction.contracts:
            if one is not auction.forced and not point.can_hold(compile_condition(one.when, "")):
                standing.remove(("contract", one.id))
        yield from standing

    def can_announce(self, line: Line) -> bool:
        rules, point = self.setup.announcements, self.at("announcements")
        if not (rules and line.announced and point.has_role("declarer")):
            return False
        is_silenced = rules.by == "declarer" and line.for_ == "opponents"
        return not is_silenced and point.can_hold(compile_condition(line.announced.when, ""))

    def actors(self, action: Step | Consequence, point: Point) -> list[str]:
        """The roles under `by` that somebody can have, or everyone."""
        is_own_turn = isinstance(action, Step) and self.setup.moments[action.id] == "own_turn"
        return [
            who
            for who in action.by or ("everyone",)
            if point.has_role(who) and not (is_own_turn and who in _NEVER_ONESELF)
        ]

    def can_happen(self, action: Step | Consequence, point: Point) -> bool:
        return bool(self.actors(action, point)) and point.can_hold(every(as_actor(action), guard_of(action)))

    def open_contracts(self, choice: Choice, point: Point) -> list[str]:
        contracts = (one for one in self.setup.every_contract if one.id in choice.contracts)
        return [one.id for one in contracts if point.can_hold(compile_condition(one.when, ""))]

    def declarable(self, step: Step, point: Point) -> list[str]:
        if step.declare is None:
            return []
        room = point.cases[0].occasion.room_in(step.declare.from_)
        return [
            kind.id
            for kind in self.setup.combinations
            if kind.id in step.declare.kinds or not step.declare.kinds
            if can_be_held(kind, self.setup, room) and point.can_hold(compile_condition(kind.when, ""))
        ]

    def _by_step(self, step: Step, point: Point) -> Iterator[Trace]:
        if not self.can_happen(step, point):
            return
        choice, setup = step.choose or Choice(), self.setup
        yield from (("did", step.id), *self._by_action(step))
        for id in self.open_contracts(choice, point):
            yield from self._by_contract(id)
        for word in choice.trumps:
            is_one = word in setup.pack.suits or word == "none"
            yield from (("trumps", suit) for suit in ((word,) if is_one else setup.pack.suits))
        yield from [("word", "named_suit")] if choice.suits else ()
        for kind in self.declarable(step, point):
            yield from (("did", kind), ("word", "shown_cards"))
        for option in choice.options:
            if point.can_hold(every(as_actor(step), guard_of(option))):
                yield from (("did", option.id), *self._by_action(option))
                for then in option.then:
                    yield from self._by_action(then) if self.can_happen(then, point) else ()

    def _by_contract(self, id: str) -> Iterator[Trace]:
        yield "contract", id
        yield from (("trumps", one.suit) for one in self.setup.every_contract if one.id == id and one.suit)

    def _by_action(self, action: Action) -> Iterator[Trace]:
        if action.becomes:
            yield "role", action.becomes
        if action.contract:
            yield from self._by_contract(action.contract)
        if action.trumps:
            yield "trumps", action.trumps
        if action.trumps_from:
            yield from (("trumps", suit) for suit in (*self.setup.pack.suits, "none"))
        if action.turn_up in ("on_stock", "under_stock"):
            yield from _TURNING
        if move := action.move:
            yield "place", {"hand": "larger_hand", "turned_up": "stock"}.get(move.to, move.to)
            yield from _TURNING if move.to == "turned_up" else ()
            yield from [("place", "pile")] if move.to == "trick" else ()
            if move.to == "hand":
                yield "word", "suit_received" if move.from_ == "hand" else "drawn_cards"


_TURNING = (("word", "turned_card"), ("word", "turned_suit"))
_CALLING = (("word", "called_card"), ("word", "called_suit"), ("role", "partner"))


def _choices(setup: Setup) -> list[Choice]:
    return [step.choose for step in setup.steps if step.choose]


def _sets_trumps(part: Action | Choice) -> bool:
    return bool(part.trumps or (isinstance(part, Action) and part.trumps_from))
