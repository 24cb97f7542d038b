"""What is measured in a game, and how each measure is read off one deal."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from tarokk.bots.study import effects_of, study_of
from tarokk.engine.facts import Facts
from tarokk.engine.game import Game
from tarokk.loading.games import LoadedGame
from tarokk.model.expressions import Comparison, Expression, Fact, Probe, walk
from tarokk.model.plan import Plan
from tarokk.model.speech import Announcing, Predicting
from tarokk.model.steps import End
from tarokk.simulation.estimates import Kind, Sample
from tarokk.simulation.played import DEALER, PlayedDeal
from tarokk.simulation.verdict import deciding_line
from tarokk.text.message import Sayable, all_of, msg

_Played = TypeVar("_Played")

SECTIONS = ("matches", "wins", "seats", "deals", "scores", "contracts", "bonuses", "choices")
_FACING_THE_DEALERS_TEAM = (1, 3)


@dataclass(frozen=True)
class Measure(Generic[_Played]):
    """`read` gives None for a deal or a match that has no say. A `mirror` repeats another, reversed.

    One about `seats`, as places after the dealer, comes to `even` where they have no advantage.
    """

    id: str
    section: str
    kind: Kind
    label: Sayable
    read: Callable[[_Played], Sample | None]
    seats: tuple[int, ...] = ()
    even: float = 0
    mirror: bool = False


def measures_of(game: LoadedGame) -> tuple[Measure[PlayedDeal], ...]:
    found = (*_seats(game), *_deals(game), *_scores(), *_contracts(game), *_bonuses(game), *_choices())
    return tuple({measure.id: measure for measure in found}.values())


def _when_played(
    id: str,
    section: str,
    kind: Kind,
    label: Sayable,
    read: Callable[[PlayedDeal, Facts], float | Sample | None],
) -> Measure[PlayedDeal]:
    def sample(played: PlayedDeal) -> Sample | None:
        found = None if played.result.facts is None else read(played, played.result.facts)
        return found if found is None or isinstance(found, tuple) else (found, 1)

    return Measure(id, section, kind, label, sample)


def seat_label(seats: tuple[int, ...]) -> Sayable:
    if seats == _FACING_THE_DEALERS_TEAM:
        return msg("simulation.seat.other_team")
    if DEALER in seats:
        return msg("simulation.seat.dealer" if len(seats) == 1 else "simulation.seat.dealers_team")
    if len(seats) == 1:
        return msg("simulation.seat.player", n=seats[0])
    return msg("simulation.seat.team", places=all_of(msg("simulation.seat.place", n=seat) for seat in seats))


def _seats(game: LoadedGame) -> Iterator[Measure[PlayedDeal]]:
    sides = game.seatings[DEALER].sides

    def advantage(places: tuple[int, ...]) -> Measure[PlayedDeal]:
        return Measure(
            "advantage." + "+".join(map(str, places)),
            "seats",
            "mean",
            msg("simulation.measure.advantage", seat=seat_label(places)),
            lambda deal: None if deal.result.void else (deal.lead(deal.seats_at(places)), 1),
            seats=places,
            mirror=len(sides) == 2 and places == sides[1],
        )

    return map(advantage, sides)


def _every_contract(game: LoadedGame) -> list[LoadedGame]:
    return [game, *map(game.in_contract, game.plan.changed)]


def _deals(game: LoadedGame) -> Iterator[Measure[PlayedDeal]]:
    def ending(id: str, *endings: str) -> Measure[PlayedDeal]:
        label = msg(f"simulation.measure.{id}")
        return Measure(id, "deals", "share", label, lambda deal: (deal.result.ending in endings, 1))

    rounds = [round for rules in _every_contract(game) for round in study_of(rules).rounds.values()]
    endings = {effect.how for round in rounds for effect in effects_of(round) if isinstance(effect, End)}
    bidding = game.plan.bidding
    yield ending("void", "all_passed", "annulled")
    if bidding and not bidding.forced and "annulled" in endings:
        yield ending("all_passed", "all_passed")
        yield ending("annulled", "annulled")
    if "forfeited" in endings:
        yield ending("forfeited", "forfeited")
    yield _when_played("drawn", "deals", "share", msg("simulation.measure.drawn"), _is_drawn)


def _is_drawn(deal: PlayedDeal, facts: Facts) -> bool:
    return sum([not set(side).isdisjoint(deal.winners) for side in facts.sides]) > 1


def _scores() -> Iterator[Measure[PlayedDeal]]:
    def moments(deal: PlayedDeal, _: Facts) -> Sample:
        scores = deal.scores.values()
        return sum(scores), len(scores), sum(score * score for score in scores)

    def gap(deal: PlayedDeal, _: Facts) -> float:
        return max(deal.scores.values()) - min(deal.scores.values())

    yield _when_played("score", "scores", "mean", msg("simulation.measure.score"), moments)
    yield _when_played("spread", "scores", "deviation", msg("simulation.measure.spread"), moments)
    yield _when_played("gap", "scores", "mean", msg("simulation.measure.gap"), gap)


def _contracts(game: LoadedGame) -> Iterator[Measure[PlayedDeal]]:
    plan, has_declarer = game.plan, study_of(game).has_declarer
    can_fail = plan.teams != "none" or any(map(deciding_line, _every_contract(game)))
    if has_declarer and can_fail:
        label = msg("simulation.measure.made")
        yield _when_played("made", "contracts", "share", label, lambda deal, _: deal.is_made)
    for id, (name, contracts) in _kinds_of_contract(game).items():
        yield from _contract(id, name, contracts, can_fail=has_declarer and can_fail)
    if game.setup.auction and game.setup.auction.numbers:
        yield _when_played("bid", "contracts", "mean", msg("simulation.measure.bid"), _winning_bid)
    if any(isinstance(step, Predicting) for rules in _every_contract(game) for step in rules.plan.steps):
        yield _when_played("bid", "contracts", "mean", msg("simulation.measure.bid"), _mean_bid)
        yield _bids_met("bids_reached", lambda extra: extra >= 0)
        yield _bids_met("bids_exact", lambda extra: extra == 0)


def _kinds_of_contract(game: LoadedGame) -> dict[str, tuple[Sayable, set[str]]]:
    """Each named contract, and the bids of each number of tricks taken together."""
    kinds: dict[str, tuple[Sayable, set[str]]] = {}
    for contract in game.setup.every_contract:
        if contract.promise is None:
            kinds[contract.id] = contract.title, {contract.id}
        elif game.setup.auction and game.setup.auction.tricks:
            name = msg("simulation.tricks", n=contract.promise)
            kinds.setdefault(str(contract.promise), (name, set()))[1].add(contract.id)
    return kinds


def _contract(
    id: str, name: Sayable, contracts: set[str], *, can_fail: bool
) -> Iterator[Measure[PlayedDeal]]:
    def is_played(_: PlayedDeal, facts: Facts) -> bool:
        return facts.contract is not None and facts.contract.id in contracts

    def is_made(deal: PlayedDeal, facts: Facts) -> bool | None:
        return deal.is_made if is_played(deal, facts) else None

    for part, read in (("bid", is_played), ("made", is_made))[: 1 + can_fail]:
        label = msg(f"simulation.measure.contract_{part}", name=name)
        yield _when_played(f"contract.{id}.{part}", "contracts", "share", label, read)


def _winning_bid(_: PlayedDeal, facts: Facts) -> float | None:
    return float(facts.promise) if facts.promise else None


def _mean_bid(_: PlayedDeal, facts: Facts) -> Sample | None:
    return (sum(facts.bids.values()), len(facts.bids)) if facts.bids else None


def _bids_met(id: str, is_met: Callable[[int], bool]) -> Measure[PlayedDeal]:
    def read(_: PlayedDeal, facts: Facts) -> Sample | None:
        if not facts.bids:
            return None
        extras = [sum(facts.tricks[seat] - facts.bids.get(seat, 0) for seat in side) for side in facts.sides]
        return sum(map(is_met, extras)), len(extras)

    return _when_played(id, "contracts", "share", msg(f"simulation.measure.{id}"), read)


def _bonuses(game: LoadedGame) -> Iterator[Measure[PlayedDeal]]:
    may_double = bool(game.plan.bidding and game.plan.bidding.doubles)
    for rules in _every_contract(game):
        announcing = next((step for step in rules.plan.steps if isinstance(step, Announcing)), None)
        may_double |= bool(announcing and announcing.doubles)
        for line in rules.plan.tariff.lines:
            if line.stake or (_is_special(line.when, rules.plan) and not _decides(rules, line.id)):
                name = rules.setup.scoring.line(line.id).title
                yield from _bonus(line.id, name, may_be_announced=bool(line.stake and announcing))
        for kind in rules.setup.declarations.kinds if rules.setup.declarations else ():
            yield _declared(kind.id, kind.title)
        for combination in rules.setup.combinations:
            yield _done(
                f"declaration.{combination.id}",
                combination.id,
                msg("simulation.measure.declared", name=combination.title),
            )
        for option in (one for step in rules.setup.steps if step.choose for one in step.choose.options):
            if option.id not in rules.plan.contracts:
                yield _done(
                    f"option.{option.id}", option.id, msg("simulation.measure.chosen", name=option.title)
                )
    if may_double:
        label = msg("simulation.measure.doubled")
        yield _when_played(
            "doubled", "bonuses", "share", label, lambda _, facts: any(facts.announced.values())
        )


def _decides(game: Game, id: str) -> bool:
    line = deciding_line(game) if study_of(game).has_declarer else None
    return line is not None and line.id == id


def _is_special(condition: Expression, plan: Plan) -> bool:
    """Whether it asks for particular cards, a deed or a fixed number: not just who won."""
    for part in walk(condition):
        if isinstance(part, str) and part in plan.conditions and _is_special(plan.definitions[part], plan):
            return True
        if isinstance(part, Comparison) and not isinstance(part.right, str):
            return True
        if isinstance(part, Probe) or (isinstance(part, Fact) and part.kind == "did"):
            return True
    return False


def _bonus(id: str, name: Sayable, *, may_be_announced: bool) -> Iterator[Measure[PlayedDeal]]:
    def scored(deal: PlayedDeal, *ways: str) -> int:
        return sum(entry.id == id and entry.how in ways for entry in deal.result.earnings)

    def earned(deal: PlayedDeal, _: Facts) -> bool:
        return scored(deal, "earned", "to_others", "announced", "from_each", "from_declarer") > 0

    def announced(deal: PlayedDeal, _: Facts) -> bool:
        return scored(deal, "announced", "failed") > 0

    def made(deal: PlayedDeal, _: Facts) -> Sample | None:
        said = scored(deal, "announced", "failed")
        return (scored(deal, "announced"), said) if said else None

    parts = (("earned", earned), ("announced", announced), ("made", made))
    for part, read in parts if may_be_announced else parts[:1]:
        label = msg(f"simulation.measure.bonus_{part}", name=name)
        yield _when_played(f"bonus.{id}.{part}", "bonuses", "share", label, read)


def _declared(id: str, name: Sayable) -> Measure[PlayedDeal]:
    def read(_: PlayedDeal, facts: Facts) -> bool:
        return any(kind.id == id for kind in facts.declared.values())

    label = msg("simulation.measure.declared", name=name)
    return _when_played(f"declaration.{id}", "bonuses", "share", label, read)


def _done(id: str, deed: str, label: Sayable) -> Measure[PlayedDeal]:
    def read(_: PlayedDeal, facts: Facts) -> bool:
        return any(done == deed for _, done in facts.deeds)

    return _when_played(id, "bonuses", "share", label, read)


def _choices() -> Iterator[Measure[PlayedDeal]]:
    def choices(options: list[int]) -> Sample | None:
        return (len(options) - options.count(1), len(options)) if options else None

    def breadth(deal: PlayedDeal) -> Sample | None:
        return (sum(deal.card_options), len(deal.card_options)) if deal.card_options else None

    yield Measure(
        "choice",
        "choices",
        "share",
        msg("simulation.measure.choice"),
        lambda deal: choices(deal.early_options + deal.card_options),
    )
    label = msg("simulation.measure.card_choice")
    yield Measure("card_choice", "choices", "share", label, lambda deal: choices(deal.card_options))
    yield Measure("legal_cards", "choices", "mean", msg("simulation.measure.legal_cards"), breadth)
