"""What the score, the memory and the match may still read of a deal."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from tarokk.engine.game import Game
from tarokk.engine.seating import Seats
from tarokk.model.expressions import (
    ALWAYS,
    About,
    Cases,
    Expression,
    Fact,
    Operation,
    PlayersWho,
    every,
    none,
)
from tarokk.model.scoring import ScoreRule
from tarokk.scorepad.partial import Needs, Reader, Veiled


def needs_of(game: Game, scene: Veiled, tricks: int | None) -> Needs:
    now = Reader(game, scene, tricks)
    # The match reads the remembered counts as the deal leaves them.
    later = Reader(game, replace(scene, hidden={*scene.hidden, "carried"}), tricks)
    return frozenset().union(
        *(now.needs(*reading) for reading in (*_scoring(game, scene), *_remembering(game, scene))),
        *(later.needs(*reading) for reading in _match(game, scene)),
    )


def _scoring(game: Game, scene: Veiled) -> Iterator[tuple[Expression, Seats]]:
    tariff, sides = game.plan.tariff, [side for side in scene.sides if side]
    players = [(seat,) for side in sides for seat in side]
    if "announced" in scene.hidden or scene.announced:
        yield tariff.doubles_void, (scene.declarer or 0,)
    for line, reads in zip(tariff.lines, _lines(game), strict=True):
        yield from ((reads, seats) for seats in (players if line.subject == "each_player" else sides))
    for side in sides:
        yield tariff.times, side
        yield tariff.rounding[1] if tariff.rounding else 0, side
        if game.plan.counted_hands and game.plan.counted_hands.paid == "to_winners":
            yield Fact("won_game"), side


@lru_cache(maxsize=128)
def _lines(game: Game) -> tuple[Expression, ...]:
    return tuple(map(_line, game.plan.tariff.lines))


def _line(line: ScoreRule) -> Expression:
    """An expression that depends on all that the line's points do."""
    is_announced = Fact("announced", (line.id,))
    # What a tally counts is carried over whatever the line is worth, so it stands here as never known.
    worth = Operation((("+", line.worth), ("+", line.tally[0]), ("+", "score"))) if line.tally else line.worth
    stands = none(every(line.unless, none(PlayersWho(is_announced))) if line.may_be_doubled else line.unless)
    if line.otherwise is None:
        reads = Cases(((every(line.when, stands), worth),))
    else:
        reads = Cases(((stands, Cases(((line.when, worth),), line.otherwise)),))
    if line.stake:
        staked = Cases(((line.when, line.stake.worth),), Operation((("-", line.stake.cost),)))
        reads = Cases(((is_announced, staked),), reads)
    is_declaring = Fact("role", ("declarers_side",))
    subjects: dict[str, Expression] = {"declarer": is_declaring, "opponents": none(is_declaring)}
    return Cases(((every(subjects.get(line.subject, ALWAYS), line.only_if), reads),))


def void_reads_the_declarer(game: Game, scene: Veiled) -> bool:
    """Whether what is remembered after a void deal depends on who had come forward."""
    reader = Reader(game, replace(scene, hidden=("declarer",), observe=lambda probe, seats: 0))
    counts = game.plan.match.counts
    return any(reader.needs(count.after_void, (seat,)) for count in counts for seat in game.everyone)


def _remembering(game: Game, scene: Veiled) -> Iterator[tuple[Expression, Seats]]:
    subjects: dict[str, list[Seats]] = {
        "each_player": [(seat,) for seat in game.everyone],
        "each_side": [side for side in scene.sides if side],
        "table": [game.everyone],
    }
    for count in game.plan.match.counts:
        yield from ((count.becomes, seats) for seats in subjects[count.subject])


def _match(game: Game, scene: Veiled) -> Iterator[tuple[Expression, Seats]]:
    match = game.plan.match
    for side in filter(None, scene.sides):
        yield from ((match.won_when, side), (match.lost_when, side))
    yield from ((match.same_dealer, (seat,)) for seat in scene.seating.order)
    yield from ((match.at_end, (seat,)) for seat in game.everyone)
    if match.next_dealer:
        yield About(match.next_dealer, 0), (scene.dealer,)
