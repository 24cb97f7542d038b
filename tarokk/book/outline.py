"""The paragraphs of a book in the order of the deal, with an author's steps among the standard stages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from tarokk.mechanisms.cards import order_sentences as order
from tarokk.mechanisms.cards import sentences as table
from tarokk.mechanisms.conditions.dependence import of_kind
from tarokk.mechanisms.contracts import announcement_sentences as announcements
from tarokk.mechanisms.contracts import auction_sentences as auction
from tarokk.mechanisms.contracts import call_sentences as call
from tarokk.mechanisms.contracts import sentences as bids
from tarokk.mechanisms.duties import sentences as tricks
from tarokk.mechanisms.memory import sentences as memory
from tarokk.mechanisms.scoring import line_sentences as lines
from tarokk.mechanisms.scoring import sentences as scoring
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps import dealing_sentences as dealing
from tarokk.mechanisms.steps import discard_sentences as discard
from tarokk.mechanisms.steps.keys import MOMENTS, Action, Choice, Step
from tarokk.mechanisms.steps.step_sentences import PLAY_MOMENTS, steps
from tarokk.mechanisms.wording.statement import Statement

TOPICS = (
    *(
        "players",
        "cards",
        "deal",
        "passing",
        "early_trumps",
        "early_game",
        "auction",
        "trumps",
        "game",
        "call",
    ),
    *("discard", "annul", "late_trumps", "late_game", "bids", "late_call", "announcements", "before_play"),
    *("declarations", "play", "scoring", "match"),
)
# For each moment before play: the topic of steps that choose nothing, and how that of the others begins.
_HOMES = {
    "after_deal": ("deal", "early_"),
    "before_auction": ("passing", "early_"),
    "after_auction": ("auction", ""),
    "before_discard": ("call", "late_"),
    "after_discard": ("discard", "late_"),
    "before_play": ("before_play", "late_"),
}

Paragraph = Callable[[Setup], Iterator[Statement]]


class Outline:
    """`base` is the rules before any contract changes them, from which all that precedes one is told.

    A sentence that is true under all the `contracts` is preferred to several that are each true under some.
    """

    def __init__(self, base: Setup, contracts: Sequence[Setup] = ()) -> None:
        self._base, self._outlook = base, tricks.outlook(contracts or (base,))
        self._lines_vary = len({tuple(one.id for one in lines.lines_in_force(own)) for own in contracts}) > 1
        self._step_topics = step_topics(base)
        self._steps = {moment: self._told_steps(moment) for moment in MOMENTS}
        self._opening = list(self._before_a_contract())

    def statements(self, setup: Setup) -> list[Statement]:
        found = [
            *_told(setup, "players", table.players),
            *_told(setup, "cards", table.pack, order.ranking, order.trumps, table.groups),
            *self._opening,
            *self._under_a_contract(setup),
        ]
        return sorted(found, key=lambda statement: TOPICS.index(statement.topic))

    def _before_a_contract(self) -> Iterator[Statement]:
        base = self._base
        yield from _told(base, "deal", dealing.deal)
        yield from self._steps["after_deal"]
        if base.annul and base.annul.when == "after_deal":
            yield from _told(base, "deal", dealing.annulment)
        yield from _told(base, "passing", dealing.passing)
        yield from self._steps["before_auction"]
        yield from _told(base, "auction", auction.bidding, auction.doubling, auction.auction_duties)
        yield from _told(base, "auction", bids.qualification, bids.signals)

    def _under_a_contract(self, setup: Setup) -> Iterator[Statement]:
        is_early = setup.call and setup.call.when == "before_discard"
        yield from self._steps["after_auction"]
        yield from _told(setup, "call" if is_early else "late_call", call.call, call.after_the_call)
        yield from self._steps["before_discard"]
        yield from _told(setup, "discard" if _discard_stands_apart(setup) else "deal", discard.discard)
        if setup.annul and setup.annul.when != "after_deal":
            yield from _told(setup, "annul", dealing.annulment)
        yield from self._steps["after_discard"]
        yield from _told(setup, "bids", bids.predictions)
        yield from _told(
            setup, "announcements", announcements.announcements, announcements.terms_of_announcing
        )
        yield from _told(setup, "announcements", announcements.doubles, announcements.clear_sides)
        yield from self._steps["before_play"]
        yield from _told(setup, "declarations", announcements.declarations)
        yield from _under("play", "leading", tricks.leading(setup, self._outlook))
        yield from _under("play", "duties", tricks.duties(setup, self._outlook))
        yield from _told(setup, "play", tricks.held_back, tricks.fool)
        yield from (statement for moment in PLAY_MOMENTS for statement in self._steps[moment])
        yield from _under(
            "scoring", "values", scoring.values(setup, may_end_early=self._outlook.may_end_early)
        )
        yield from _told(setup, "scoring", scoring.target)
        yield from _under("scoring", "lines", lines.lines(setup, only_bonuses_tabled=self._lines_vary))
        yield from _told(setup, "scoring", scoring.settlement, scoring.final_touches)
        yield from _told(self._base, "match", memory.match)

    def _told_steps(self, moment: str) -> list[Statement]:
        """The contracts that only a step can choose follow the last step that does."""
        base = self._base
        chosen = [step for step in base.steps if base.moments[step.id] == moment]
        told = [replace(one, topic=self._step_topics[one.key.split(".")[1]]) for one in steps(base, chosen)]
        choosing = [step for step in _in_order(base) if _sets_contract(step)]
        choosing = [step for step in choosing if step.choose] or choosing
        if choosing and choosing[-1] in chosen:
            key = f"steps.{choosing[-1].id}"
            end = max((place + 1 for place, one in enumerate(told) if one.concerns(key)), default=0)
            told[end:end] = _told(base, self._step_topics[choosing[-1].id], auction.chosen_contracts)
        return told


def _told(setup: Setup, topic: str, *paragraphs: Paragraph) -> Iterator[Statement]:
    for paragraph in paragraphs:
        yield from _under(topic, paragraph.__name__, paragraph(setup))


def _under(topic: str, paragraph: str, statements: Iterator[Statement]) -> Iterator[Statement]:
    return (replace(statement, topic=topic, paragraph=paragraph) for statement in statements)


def _in_order(setup: Setup) -> list[Step]:
    return sorted(setup.steps, key=lambda step: MOMENTS.index(setup.moments[step.id]))


def _discard_stands_apart(setup: Setup) -> bool:
    has_choices = any(step.choose and setup.moments[step.id] not in PLAY_MOMENTS for step in setup.steps)
    return bool(setup.auction or (has_choices and (setup.discard.by != "nobody" or setup.contracts)))


def _sets_contract(step: Step) -> bool:
    return bool(step.choose and step.choose.contracts) or any(one.contract for one in of_kind(step, Action))


def _sets_trumps(step: Step) -> bool:
    return bool(step.choose) and (
        any(choice.trumps for choice in of_kind(step, Choice))
        or any(one.trumps or one.trumps_from for one in of_kind(step, Action))
    )


def step_topics(setup: Setup) -> dict[str, str]:
    """Steps with no standard stage between them are told together, under what they settle if they do."""
    runs: dict[str, list[Step]] = {}
    for step in _in_order(setup):
        runs.setdefault(_earliest_like(setup, setup.moments[step.id]), []).append(step)
    return {id: topic for moment, run in runs.items() for id, topic in _run_topics(setup, moment, run)}


def _earliest_like(setup: Setup, moment: str) -> str:
    early_annul = bool(setup.annul and setup.annul.when == "after_deal")
    stages_before = {
        "before_auction": early_annul or setup.passing,
        "after_auction": setup.auction,
        "before_discard": setup.call and setup.call.when == "before_discard",
        "after_discard": setup.discard.by != "nobody" or (setup.annul and not early_annul),
        "before_play": setup.bids or setup.announcements,
    }
    while moment in stages_before and not stages_before[moment]:
        moment = MOMENTS[MOMENTS.index(moment) - 1]
    return moment


def _run_topics(setup: Setup, moment: str, run: list[Step]) -> Iterator[tuple[str, str]]:
    if moment in PLAY_MOMENTS:
        yield from ((step.id, "play") for step in run)
        return
    home, prefix = _HOMES[moment]
    home = "deal" if home == "passing" and not setup.passing else home
    settling = [step for step in run if _sets_contract(step) or _sets_trumps(step)]
    is_cut_off = moment in ("before_discard", "before_play") or (
        moment == "after_deal" and _earliest_like(setup, "before_auction") != moment
    )
    own = prefix + ("game" if any(map(_sets_contract, settling)) else "trumps")
    first = next((place for place, step in enumerate(run) if step.choose), 0) if moment == "after_deal" else 0
    for place, step in enumerate(run):
        is_past = not settling or place > run.index(settling[-1])
        if setup.moments[step.id] == "before_play" and is_past:
            yield step.id, "before_play"
        elif moment == "before_discard":
            yield (
                step.id,
                "discard" if _earliest_like(setup, "after_discard") != moment else own if settling else home,
            )
        else:
            yield step.id, own if settling and place >= first and not is_cut_off else home
