"""The ids of the facts. Each is a fixed word or comes from a key of the rule file."""

from collections.abc import Iterator
from typing import Final, TypeAlias

from tarokk.loading.variant import Table, Variant
from tarokk.mechanisms.conditions.keys import Condition
from tarokk.mechanisms.scoring.keys import Line
from tarokk.mechanisms.setup import Setup
from tarokk.model.card_sets import CardSet
from tarokk.model.cards import NAMED_RANKS
from tarokk.model.expressions import Feat
from tarokk.scorepad.question import AnswerError, Answers
from tarokk.scorepad.typed import Spellings
from tarokk.syntax.containers import Entry
from tarokk.text.message import Sayable, Styled, all_of, msg
from tarokk.text.words import closest, fold, loose

SWEEP: Final = "every_trick"
_FIXED = (
    *("ending", "contract", "declarer", "partner", "bids", "tricks", "card_points"),
    *("announced", "opponents_announced"),
)
# What a side may bring off: a feat with particular cards, or every trick.
Exploit: TypeAlias = Feat | str


class Names:
    """The facts that one setup's scoring uses, and what they are called."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.titles: dict[str, Sayable] = {}
        lines, target = setup.scoring.lines, setup.scoring.target
        conditions = [condition for line in lines for condition in (line.when, line.unless)]
        quantities = {quantity for line in lines for quantity in line.quantities}
        wins = {condition.wins for condition in conditions}

        self.points_are_scored = bool(quantities & {"card_points", "margin"})
        self.thresholds = [c.points_at_least for c in conditions if c.points_at_least is not None]
        self.thresholds += target.points if target else ()
        self.uses_points = setup.scoring.counts_cards and (self.points_are_scored or bool(self.thresholds))
        self.uses_bids = setup.bids is not None and (
            bool(quantities & {"bid", "extra_tricks"} or wins & {"bid", "exact_bid"})
            or any(condition.bids is not None for condition in conditions)
        )
        self.tricks_by_player = setup.teams != "none" and any(
            line.for_ == "each_player" and (_counts_tricks(line) or line.when.wins or line.unless.wins)
            for line in lines
        )
        self.counts_tricks = (
            self.tricks_by_player
            or any(map(_counts_tricks, lines))
            or ("no_trick" in wins and setup.side_count > 2)
        )

        self.target = ""
        if target and target.depends_on:
            group = next((name for name, cards in setup.groups if cards == target.depends_on), "target_cards")
            self.target = self._new(group, cards_named(setup, target.depends_on))
        self.exploits: dict[Exploit, str] = {}
        if wins & {"every_trick", "no_trick"}:
            own = next((line for line in lines if _parts(line.when) == [SWEEP]), None)
            self.exploits[SWEEP] = self._new(own.id, own.title) if own else self._new(SWEEP, SWEEP)
        for feat in setup.scoring.feats:
            self.exploits[feat] = self._feat_id(feat)
        doubles = setup.announcements.doubles if setup.announcements else ()
        kinds = setup.declarations.kinds if setup.declarations else ()
        self.doubles = {self._new(double.id, double.title): double for double in doubles}
        self.declared = {self._new(kind.id, kind.title): kind for kind in kinds}
        is_paid = setup.declarations and setup.declarations.partner_pays_undeclared and setup.teams != "none"
        self.undeclared = {self._undeclared_id(kind): kind for kind in kinds if is_paid}

    def _new(self, id: str, title: Sayable) -> str:
        while id in _FIXED or id in self.titles:
            id += "_by"
        self.titles[id] = title
        return id

    def _undeclared_id(self, kind: Entry) -> str:
        return self._new(f"undeclared_{kind.id}", msg("scorepad.undeclared", name=kind.title))

    def _feat_id(self, feat: Feat) -> str:
        lines = self.setup.scoring.lines
        if own := next((line for line in lines if _parts(line.when) == [feat]), None):
            return self._new(own.id, own.title)
        line = next(line for line in lines if feat in line.when.feats + line.unless.feats)
        return self._new(f"{line.id}_{feat.kind}", line.title)

    def ids(self) -> Iterator[str]:
        setup = self.setup
        announcing = setup.announcements if setup.auction else None
        others_announce = announcing is not None and announcing.by == "everyone"
        used = {
            "ending": setup.annul or setup.auction,
            "contract": setup.auction,
            "declarer": setup.auction,
            "partner": setup.call,
            "bids": setup.bids,
            "tricks": True,
            "card_points": self.uses_points,
            "announced": announcing,
            "opponents_announced": others_announce and setup.side_count == 2,
        }
        yield from (id for id in _FIXED if used[id])
        yield from self.titles
        if others_announce and setup.side_count > 2:
            yield from (f"announced_{seat + 1}" for seat in range(setup.seats))


def _counts_tricks(line: Line) -> bool:
    return bool({"tricks", "extra_tricks"} & set(line.quantities)) or any(
        condition.wins in ("bid", "exact_bid") or condition.tricks_at_least is not None
        for condition in (line.when, line.unless)
    )


def _parts(condition: Condition) -> list[object]:
    numbers = (condition.tricks_at_least, condition.points_at_least, condition.bids)
    return [part for part in (condition.wins or None, *numbers, *condition.feats) if part is not None]


def cards_named(setup: Setup, cards: CardSet) -> Sayable:
    """A named group or a rank in the plural where the cards are just that, and otherwise each card."""
    for name, group in setup.groups:
        if group == cards and f"group.{name}" in setup.renamings:
            return Styled(msg(f"group.{name}"), ("many",))
    for rank in NAMED_RANKS.values():
        if cards.cards == setup.pack.of_rank(rank) != 0 and not cards.with_trumps:
            return Styled(msg(f"rank.{rank}"), ("many",))
    trumps = [Styled(msg("term.trump"), ("many",))] if cards.with_trumps else []
    return all_of([*map(setup.card_name, setup.pack.among(cards.cards)), *trumps])


def _all_names(table: Table) -> list[Names]:
    return [Names(setup) for setup in (table.setup, *table.contracts.values())]


def fact_ids(variant: Variant, players: int | None = None) -> tuple[str, ...]:
    """Every fact that a deal of this game can have."""
    return tuple(dict.fromkeys(id for names in _all_names(variant.table(players)) for id in names.ids()))


def fact_names(variant: Variant, players: int | None = None) -> dict[str, Sayable]:
    """Each fact's id, with what it is called."""
    titles = {id: title for names in _all_names(variant.table(players)) for id, title in names.titles.items()}
    titles |= {id: msg(f"scorepad.fact.{id}") for id in (*_FIXED, SWEEP) if titles.get(id, id) == id}
    return {id: titles.get(id, msg("scorepad.fact.announced")) for id in fact_ids(variant, players)}


def spelt_answers(variant: Variant, players: int | None, answers: Answers) -> dict[str, tuple[str, ...]]:
    """The answers under their ids, which may be typed loosely, or as names in either language."""
    ids = fact_ids(variant, players)
    others = {} if set(answers) <= set(ids) else _other_spellings(variant.table(players), ids)
    spelt: dict[str, tuple[str, ...]] = {}
    for key, words in answers.items():
        id = fold(key) if fold(key) in ids else others.get(loose(key))
        if id is None:
            if near := closest(key, [*ids, *others]):
                raise AnswerError(key, msg("scorepad.misspelt_fact", fact=key, near=others.get(near, near)))
            raise AnswerError(key, msg("scorepad.unknown_fact", fact=key, facts=all_of(ids)))
        if id in spelt:
            raise AnswerError(id, msg("scorepad.fact_twice", fact=id))
        spelt[id] = (words,) if isinstance(words, str) else tuple(words)
    return spelt


def _other_spellings(table: Table, ids: tuple[str, ...]) -> dict[str, str]:
    spellings = Spellings(table.setup)
    others = {word: id for id in _FIXED if id in ids for word in spellings.listed(f"scorepad.words.{id}")}
    for names in _all_names(table):
        for id, title in names.titles.items():
            others = dict.fromkeys(spellings.of(id, title), id) | others
        if names.target and f"group.{names.target}" in table.setup.renamings:
            others = dict.fromkeys(spellings.of(msg(f"group.{names.target}")), names.target) | others
        if SWEEP in names.exploits:
            others[SWEEP] = names.exploits[SWEEP]
    return others
