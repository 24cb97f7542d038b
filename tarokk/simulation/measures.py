"""What is measured in a game, and how each measure is read off one deal."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from tarokk.engine.facts import Facts
from tarokk.loading.games import LoadedGame
from tarokk.loading.variant import Table
from tarokk.mechanisms.contracts.keys import Contract
from tarokk.mechanisms.scoring.keys import Line
from tarokk.simulation.estimates import Kind, Sample
from tarokk.simulation.played import DEALER, PlayedDeal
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


def measures_of(game: LoadedGame, table: Table) -> tuple[Measure[PlayedDeal], ...]:
    found = (*_seats(game), *_deals(game), *_scores(), *_contracts(game), *_bonuses(table), *_choices())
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


def _deals(game: LoadedGame) -> Iterator[Measure[PlayedDeal]]:
    def ending(id: str, *endings: str) -> Measure[PlayedDeal]:
        label = msg(f"simulation.measure.{id}")
        return Measure(id, "deals", "share", label, lambda deal: (deal.result.ending in endings, 1))

    auction, annul = game.setup.auction, game.setup.annul
    yield ending("void", "all_passed", "annulled")
    if auction and not auction.all_pass and annul:
        yield ending("all_passed", "all_passed")
        yield ending("annulled", "annulled")
    if auction and auction.last_seat and auction.last_seat.pays_each is not None:
        yield ending("forfeited", "forfeited")
    yield _when_played("drawn", "deals", "share", msg("simulation.measure.drawn"), _is_drawn)


def _is_drawn(deal: PlayedDeal, facts: Facts) -> bool:
    return sum(any(seat in deal.winners for seat in side) for side in facts.sides) > 1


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
    if auction := game.setup.auction:
        yield _when_played("made", "contracts", "share", msg("simulation.measure.made"), _is_made)
        forced = () if auction.forced is None or auction.forced in auction.ladder else (auction.forced,)
        for contract in (*forced, *auction.ladder):
            name = msg("simulation.tricks", n=contract.value) if auction.tricks else contract.title
            yield from _contract(contract, name)
    if game.setup.bids:
        yield _when_played("bid", "contracts", "mean", msg("simulation.measure.bid"), _mean_bid)
        yield _bids_met("bids_reached", lambda extra: extra >= 0)
        yield _bids_met("bids_exact", lambda extra: extra == 0)


def _contract(contract: Contract, name: Sayable) -> Iterator[Measure[PlayedDeal]]:
    def is_played(_: PlayedDeal, facts: Facts) -> bool:
        return facts.contract is not None and facts.contract.id == contract.id

    def is_made(deal: PlayedDeal, facts: Facts) -> bool | None:
        return _is_made(deal, facts) if is_played(deal, facts) else None

    for part, read in (("bid", is_played), ("made", is_made)):
        label = msg(f"simulation.measure.contract_{part}", name=name)
        yield _when_played(f"contract.{contract.id}.{part}", "contracts", "share", label, read)


def _is_made(deal: PlayedDeal, facts: Facts) -> bool | None:
    """By the target, or else by the tricks bid; a contract with neither is made by coming out ahead."""
    if facts.contract is None or facts.declarer is None:
        return None
    if facts.forfeited:
        return False
    setup = deal.game.in_contract(facts.contract.id).setup
    side = facts.declarers_side
    if setup.scoring.target:
        return facts.card_points[side] >= setup.scoring.target.needed(facts.target_cards)
    if setup.auction and setup.auction.tricks:
        extra = sum(facts.tricks[seat] for seat in facts.sides[side]) - facts.contract.value
        asked = {line.when.wins for line in setup.scoring.lines}
        return extra == 0 if "exact_bid" in asked and "bid" not in asked else extra >= 0
    return deal.lead(facts.sides[side]) > 0


def _mean_bid(_: PlayedDeal, facts: Facts) -> Sample | None:
    return (sum(facts.bids.values()), len(facts.bids)) if facts.bids else None


def _bids_met(id: str, is_met: Callable[[int], bool]) -> Measure[PlayedDeal]:
    def read(_: PlayedDeal, facts: Facts) -> Sample | None:
        if not facts.bids:
            return None
        extras = [sum(facts.tricks[seat] - facts.bids[seat] for seat in side) for side in facts.sides]
        return sum(map(is_met, extras)), len(extras)

    return _when_played(id, "contracts", "share", msg(f"simulation.measure.{id}"), read)


def _bonuses(table: Table) -> Iterator[Measure[PlayedDeal]]:
    setup = table.setup
    for rules in (setup, *table.contracts.values()):
        for line in filter(_is_bonus, rules.scoring.lines):
            yield from _bonus(line, may_be_announced=bool(line.announced and setup.announcements))
    for kind in setup.declarations.kinds if setup.declarations else ():
        yield _declared(kind.id, kind.title)
    if setup.announcements and setup.announcements.doubles:
        label = msg("simulation.measure.doubled")
        yield _when_played(
            "doubled", "bonuses", "share", label, lambda _, facts: any(facts.announced.values())
        )


def _is_bonus(line: Line) -> bool:
    """Not a line that every deal scores, nor one that only says who won."""
    when = line.when
    numbers = (when.tricks_at_least, when.points_at_least, when.bids)
    return bool(
        line.announced
        or when.feats
        or when.wins in ("every_trick", "no_trick")
        or any(number is not None for number in numbers)
    )


def _bonus(line: Line, *, may_be_announced: bool) -> Iterator[Measure[PlayedDeal]]:
    def scored(deal: PlayedDeal, *ways: str) -> int:
        return sum(entry.id == line.id and entry.how in ways for entry in deal.result.lines)

    def earned(deal: PlayedDeal, _: Facts) -> bool:
        return scored(deal, "earned", "to_others", "announced") > 0

    def announced(deal: PlayedDeal, _: Facts) -> bool:
        return scored(deal, "announced", "failed") > 0

    def made(deal: PlayedDeal, _: Facts) -> Sample | None:
        said = scored(deal, "announced", "failed")
        return (scored(deal, "announced"), said) if said else None

    parts = (("earned", earned), ("announced", announced), ("made", made))
    for part, read in parts if may_be_announced else parts[:1]:
        label = msg(f"simulation.measure.bonus_{part}", name=line.title)
        yield _when_played(f"bonus.{line.id}.{part}", "bonuses", "share", label, read)


def _declared(id: str, name: Sayable) -> Measure[PlayedDeal]:
    def read(_: PlayedDeal, facts: Facts) -> bool:
        return any(kind.id == id for kind in facts.declared.values())

    label = msg("simulation.measure.declared", name=name)
    return _when_played(f"declaration.{id}", "bonuses", "share", label, read)


def _choices() -> Iterator[Measure[PlayedDeal]]:
    def choices(options: list[int]) -> Sample | None:
        return (sum(count > 1 for count in options), len(options)) if options else None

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
