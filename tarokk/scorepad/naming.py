"""The ids of the facts. Each is a fixed word or comes from a key of the rule file."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Final, TypeAlias

from tarokk.loading.games import LoadedGame
from tarokk.mechanisms.conditions.keys import Condition
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.bids import contract_name
from tarokk.model.expressions import (
    ALWAYS,
    About,
    AsAt,
    Comparison,
    Expression,
    Fact,
    Feat,
    Logic,
    Position,
    walk,
)
from tarokk.model.numbers import Number
from tarokk.model.speech import GAME, Announcing
from tarokk.model.steps import Alternative, Round, SetContract, SetTrumps
from tarokk.scorepad import rounds
from tarokk.scorepad.partial import EVERY_TRICK, NO_TRICK, PLACED_ROLES
from tarokk.scorepad.topic_wording import cards_named, count_name, owner_of
from tarokk.scorepad.topics import Topic, Topics
from tarokk.syntax.containers import Entry
from tarokk.text.message import Sayable, msg

SWEEP: Final = "every_trick"
FIXED = (
    *("ending", "contract", "declarer", "partner", "bids", "tricks", "card_points"),
    *("announced", "opponents_announced"),
)
# What a side may bring off: a feat with particular cards, or every trick.
Exploit: TypeAlias = Feat | str
POINT_COUNTS = ("card_points", "margin", Fact("won_game"))


class Names:
    """The facts of one contract's scoring, and what they are called."""

    def __init__(self, game: LoadedGame) -> None:
        self.game, self.setup, self.topics = game, game.setup, Topics(game.plan)
        setup, parts, goal = game.setup, self.topics.parts, game.plan.tariff.goal
        self.titles: dict[str, Sayable] = {}
        self.uses_points = game.plan.tariff.counts_cards and any(part in POINT_COUNTS for part in parts)
        sweeps = sum(part in (EVERY_TRICK, NO_TRICK) for part in parts)
        self.counts_tricks = parts.count("tricks") > sweeps or "extra_tricks" in parts
        self.counts_tricks |= NO_TRICK in parts and (
            setup.side_count > 2 or any(map(setup.is_personal, setup.scoring.lines))
        )
        limits = [limit for part in parts if (limit := _threshold(part)) is not None]
        self.points_are_scored = parts.count("card_points") > len(limits) or "margin" in parts
        self.thresholds = [*limits, *(goal.points if goal else ())]

        self.target = ""
        if goal and goal.depends_on:
            group = next((name for name, cards in setup.groups if cards == goal.depends_on), "target_cards")
            self.target = self._new(group, cards_named(setup, goal.depends_on))
        self.exploits: dict[Exploit, str] = {}
        if sweeps:
            own = next((line for line in setup.scoring.lines if _parts(line.when) == [SWEEP]), None)
            self.exploits[SWEEP] = (
                self._new(own.id, own.title) if own else self._new(SWEEP, msg("scorepad.fact.every_trick"))
            )
        for feat in setup.scoring.feats:
            if feat in self.topics.feats:
                self.exploits[feat] = self._feat_id(feat)
        doubles = setup.announcements.doubles if setup.announcements else ()
        kinds = setup.declarations.kinds if setup.declarations else ()
        self.doubles = {self._new(double.id, double.title): double for double in doubles}
        self.declared = {self._new(kind.id, kind.title): kind for kind in kinds}
        is_paid = setup.declarations and setup.declarations.partner_pays_undeclared and setup.teams != "none"
        self.undeclared = {self._undeclared_id(kind): kind for kind in kinds if is_paid}
        # Filled in by the table's `Naming`, so that no id means two kinds of thing.
        self.probes: dict[Topic | Position, str] = {}

    def _new(self, id: str, title: Sayable) -> str:
        while id in FIXED or id in self.titles:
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

    @property
    def announcing(self) -> Announcing | None:
        return next((step for step in self.game.plan.steps if isinstance(step, Announcing)), None)


class Naming:
    """Every fact of a game at one table size. `scored_deeds` are those that some score or memory reads."""

    def __init__(self, game: LoadedGame) -> None:
        self._game, plan, auction = game, game.plan, game.setup.auction
        self._contracts = {id: Names(game.in_contract(id)) for id in ("", *plan.changed)}
        everything = self._contracts.values()
        self.titles = {id: title for names in everything for id, title in names.titles.items()}
        self.effects = rounds.every_effect(plan)
        parts = [part for names in everything for part in names.topics.parts]
        self.scored_deeds = {
            deed for part in parts if isinstance(part, Fact) and part.kind == "did" for deed in part.words
        }
        # To know that such a rare step was not taken is to know that the deal had all its tricks.
        self.scored_deeds |= {
            round.deed
            for round in rounds.rounds_in_play(plan.play)
            if rounds.ends_before_a_trick(plan, round)
        }
        self.reads_the_number = "deal_number" in parts or "deals_left" in parts
        steps_choose = any(isinstance(effect, SetContract) for effect in self.effects)
        is_a_number = bool(auction and auction.numbers and not (auction.suits or auction.contracts))
        # What the auction settles is the contract, unless it is a bare number and a step names the game.
        self.bid = self._new("bid", msg("scorepad.fact.bid")) if is_a_number and steps_choose else "contract"
        self.steps_name_the_contract = steps_choose and (not auction or self.bid != "contract")
        self._has_contract = bool(auction or steps_choose)
        self.trumps = self.team = ""
        if any(names.game.plan.trumps_change for names in everything) and game.setup.trumps != "by_bid":
            self.trumps = self._new("trumps", msg("scorepad.fact.trumps"))
        if any(names.game.plan.teams == "by_cards" for names in everything):
            self.team = self._new("team", msg("scorepad.fact.team"))
        self.auction_doubles = {
            self._new(double.id, double.title): double
            for double in (auction.doubles if auction else ())
            if not all(map(doubles_the_game, everything))
        }
        self.deeds: dict[str, str] = {}
        for names in everything:
            for key in self._askable(names.game):
                if key not in self.deeds:
                    self.deeds[key] = self._new(key, deed_title(names.setup, key))
        shared: dict[tuple[str, int], str] = {}
        for names in everything:
            self._name_probes(names, shared)

    def in_contract(self, id: str) -> Names:
        return self._contracts.get(id, self._contracts[""])

    def _new(self, key: str, title: Sayable) -> str:
        id, number = key, 1
        while id in FIXED or id in self.titles:
            number += 1
            id = f"{key}_{number}"
        self.titles[id] = title
        return id

    def matters(self, rule: Round | Alternative) -> bool:
        """Whether the scores can depend on who took that step or alternative."""
        return rule.deed in self.scored_deeds or rounds.shapes_the_deal(rule.actions)

    def is_one_question(self, round: Round) -> bool:
        return rounds.is_one_choice(round) and sum(map(self.matters, rounds.alternatives_of(round))) > 1

    def _askable(self, game: LoadedGame) -> Iterator[str]:
        is_contract_open = self.steps_name_the_contract
        for round in rounds.rounds_of(game.plan):
            asked = [one for one in rounds.alternatives_of(round) if self.matters(one)]
            is_told_otherwise = bool(set(round.actions) & {rounds.DECLARES, rounds.JOINS})
            if is_contract_open and any(rounds.contract_set_by(one.actions) for one in asked):
                asked = [one for one in asked if not rounds.contract_set_by(one.actions)]
                is_contract_open = False
            if rounds.contract_set_by(round.actions) and (round.decision or round.when != ALWAYS):
                is_contract_open = False
            if asked:
                yield from [round.deed] if self.is_one_question(round) else map(rounds.key_of, asked)
            is_told_otherwise = is_told_otherwise or self._is_settled_aloud(game, round)
            if round.deed in self.scored_deeds or (self.matters(round) and not is_told_otherwise):
                yield round.deed
            melding = round.decision.melding if round.decision else None
            yield from (kind for kind in (melding.kinds if melding else ()) if kind in self.scored_deeds)
            for inner in rounds.effects_of(round):
                if (
                    isinstance(inner, Round)
                    and self.matters(inner)
                    and not self._is_settled_aloud(game, inner)
                ):
                    yield rounds.key_of(inner)

    def _is_settled_aloud(self, game: LoadedGame, round: Round) -> bool:
        """Whether the contract and the options that are asked about anyway say who took a step."""
        plan = game.plan
        is_in_play = round in rounds.rounds_in_play(plan.play)
        if round.decision or is_in_play or plan.teams not in ("none", "opposite"):
            return False
        told = ("contract", "trumps") if self._are_trumps_a_contract(game) else ("contract",)

        def is_known(part: Expression) -> bool:
            match part:
                case str() if part in plan.definitions:
                    return all(map(is_known, walk(plan.definitions[part])))
                case Fact("did", words):
                    return self.scored_deeds.issuperset(words)
                case Fact(kind):
                    return kind in told
            return isinstance(part, Logic) or (isinstance(part, About) and part.who == "declarer")

        return not set(round.by) & {*plan.conditions, *PLACED_ROLES} and all(map(is_known, walk(round.when)))

    def _are_trumps_a_contract(self, game: LoadedGame) -> bool:
        """Whether the trumps are only ever named as an answer to "What was the contract?"."""
        naming = [
            round
            for round in rounds.rounds_of(game.plan)
            if any(isinstance(effect, SetTrumps) for effect in rounds.effects_of(round))
        ]
        return self.steps_name_the_contract and all(
            any(rounds.contract_set_by(one.actions) for one in rounds.alternatives_of(round))
            for round in naming
        )

    def _name_probes(self, names: Names, shared: dict[tuple[str, int], str]) -> None:
        """The first thing that a rule reads goes by the rule's key, and any others get a number too."""
        setup, used = names.setup, list[str]()

        def id_for(key: str, title: Sayable) -> str:
            place = (key, used.count(key))
            used.append(key)
            if place not in shared:
                shared[place] = self._new(key, title)
            names.titles[shared[place]] = title
            return shared[place]

        for feat in names.topics.feats:
            if feat not in names.exploits:
                names.exploits[feat] = id_for(*owner_of(setup, feat.setting))
        for topic in names.topics.topics:
            key, title = owner_of(setup, topic.setting)
            if isinstance(moment := topic.reads, AsAt):
                if isinstance(moment.value, str):
                    key, title = f"{moment.value}_at_{moment.step}", count_name(setup, moment.value)
                title = msg("scorepad.as_at", name=title, step=deed_title(setup, moment.step))
            names.probes[topic] = id_for(key, title)
        for role in names.topics.roles:
            names.probes[Position(role)] = id_for(role, msg(f"scorepad.fact.{role}"))

    def fact_names(self) -> dict[str, Sayable]:
        plan, everything = self._game.plan, self._contracts.values()
        others_announce = [n.setup for n in everything if n.announcing and n.announcing.by_everyone]
        used = {
            "ending": plan.bidding or rounds.voids(self.effects),
            "contract": self._has_contract,
            "declarer": plan.bidding or rounds.DECLARES in self.effects,
            "partner": rounds.JOINS in self.effects or any(names.game.plan.call for names in everything),
            "bids": any(names.setup.bids for names in everything),
            "tricks": True,
            "card_points": any(names.uses_points for names in everything),
            "announced": any(names.announcing for names in everything),
            "opponents_announced": any(setup.side_count == 2 for setup in others_announce),
        }
        titles: dict[str, Sayable] = {id: msg(f"scorepad.fact.{id}") for id in FIXED if used[id]}
        if any(setup.side_count > 2 for setup in others_announce):
            titles |= {f"announced_{seat + 1}": msg("scorepad.fact.announced") for seat in range(plan.seats)}
        return titles | self.titles


naming_of = lru_cache(maxsize=32)(Naming)


def doubles_the_game(names: Names) -> bool:
    """Whether the doubles of the announcements take up where those of the auction leave off."""
    return bool(names.doubles) and any(
        line.id == GAME and line.may_be_doubled for line in names.game.plan.tariff.lines
    )


def deed_title(setup: Setup, key: str) -> Sayable:
    """What an option, a step, a combination or a contract is called."""
    options = [option for step in setup.steps if step.choose for option in step.choose.options]
    entry = next((one for one in (*options, *setup.steps, *setup.combinations) if one.id == key), None)
    contract = next((one for one in setup.every_contract if one.id == key), None)
    if contract and not (entry and entry.name):
        return contract_name(contract)
    return entry.title if entry else key.replace("_", " ")


def _threshold(part: Expression) -> Number | None:
    match part:
        case Comparison("card_points", ">=", int() | Fraction() as limit):
            return limit
    return None


def _parts(condition: Condition) -> list[object]:
    numbers = (condition.tricks_at_least, condition.points_at_least, condition.bids)
    return [part for part in (condition.wins or None, *numbers, *condition.feats) if part is not None]
