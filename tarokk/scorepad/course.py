"""How many tricks a deal has and where its other cards count, found by letting the engine play one out."""

from dataclasses import dataclass, replace
from functools import lru_cache

from tarokk.engine.deal import Deal
from tarokk.engine.game import Game
from tarokk.engine.places import pile_of, points_of, set_aside
from tarokk.engine.state import State
from tarokk.model.card_sets import NO_CARDS, CardSet, fixed, narrowed
from tarokk.model.expressions import NEVER, About, CardsIn, Comparison, Expression, Logic, PlayersWho
from tarokk.model.numbers import Number
from tarokk.model.plan import Plan
from tarokk.model.steps import Round, Transfer
from tarokk.scorepad.rehearsal import Rehearsal
from tarokk.scorepad.rounds import effects_of, rounds_of, transfers_in


@dataclass(frozen=True)
class Course:
    """A deal that is played to its end has so many `tricks`, or at most so many unless `is_length_known`.

    `aside` and `extra` are by side: the cards that it counts beyond its tricks, and the points for having put
    them away. `bonus` is all the points that come from no card. `uncounted` cards count for nobody, and None
    is an unknown number of them. The `played` cards all fall in tricks. Unless `is_regular`, a pile may hold
    more than whole tricks and what is set aside. A step or the condition `until` may end the play sooner,
    but never before the `awaited` cards have fallen.
    """

    game: Game
    tricks: int
    active: int
    may_be_stopped: bool
    has_until: bool
    is_length_known: bool
    is_regular: bool
    aside: tuple[int, ...]
    extra: tuple[Number, ...]
    bonus: Number
    uncounted: int | None
    played: CardSet
    awaited: CardSet

    @property
    def is_whole(self) -> bool:
        """Whether the deal certainly has all its `tricks`."""
        return self.is_length_known and not (self.may_be_stopped or self.has_until)


def course_of(rehearsal: Rehearsal) -> Course:
    state = rehearsal.state.copy()
    game, plan, sides = state.game, state.game.plan, range(len(state.sides))
    if not state.is_play_over:
        _play_out(state)
    aside, extra = [0] * len(sides), list[Number]([0] * len(sides))
    for side, cards, is_discard in set_aside(state):
        aside[side] += cards.bit_count()
        extra[side] += plan.tariff.for_discard * is_discard
    counted = sum(pile_of(state, side) for side in sides)
    # A card that goes between a hand and the trick is taken to be exchanged, if others can go back.
    ways = {(move.source, move.target) for move in rehearsal.unsure} & {("hand", "trick"), ("trick", "hand")}
    active, is_length_known = len(state.seating.order), not rehearsal.is_length_unsure and len(ways) != 1
    moves = [move for round in rounds_of(plan) for move in transfers_in(effects_of(round))]
    is_regular = is_length_known and not rehearsal.unsure and not any(map(_joins_a_pile, moves))
    is_total_known = is_length_known and all(_keeps_the_total(state, move) for move in rehearsal.unsure)
    played = _played(state, moves) if is_regular else NO_CARDS
    awaited = NO_CARDS if rehearsal.may_be_stopped else _awaited(plan, plan.play.until)
    return Course(
        game=game,
        tricks=len(state.tricks) if is_length_known else plan.in_play.bit_count() // active,
        active=active,
        may_be_stopped=rehearsal.may_be_stopped,
        has_until=rehearsal.has_until,
        is_length_known=is_length_known,
        is_regular=is_regular and not (rehearsal.may_be_stopped or rehearsal.has_until),
        aside=tuple(aside),
        extra=tuple(extra),
        bonus=sum(points_of(state, side) for side in sides) - state.trumps.points(counted),
        uncounted=(plan.in_play & ~counted).bit_count() if is_total_known else None,
        played=played,
        awaited=narrowed(awaited, played) if awaited.is_fixed and played.is_fixed else NO_CARDS,
    )


def _play_out(state: State) -> None:
    state.game, state.jump = _bare_play(state.game), ""
    deal = Deal(state)
    while not deal.finished:
        deal.play(deal.legal_moves()[0])


@lru_cache(maxsize=64)
def _bare_play(game: Game) -> Game:
    """The play alone, to its end, with just the rounds that do nothing but move cards."""

    def moving(rounds: tuple[Round, ...]) -> tuple[Round, ...]:
        bare = (
            replace(one, actions=tuple(a for a in one.actions if isinstance(a, Transfer))) for one in rounds
        )
        return tuple(one for one in bare if (one.actions or one.chosen) and not one.decision)

    plan, play = game.plan, game.plan.play
    after = tuple(step for step in plan.steps[plan.steps.index(play) :] if isinstance(step, Round))
    play = replace(
        play,
        rules=(),
        until=NEVER,
        before_card=moving(play.before_card),
        own_turn=(),
        after_card=moving(play.after_card),
        after_trick=moving(play.after_trick),
    )
    return Game(replace(plan, steps=(play, *moving(after)), counted_hands=None), game.base)


def _awaited(plan: Plan, until: Expression) -> CardSet:
    """The cards that have all been played by the time that the condition holds."""
    match until:
        case str() if until in plan.definitions:
            return _awaited(plan, plan.definitions[until])
        case Comparison(CardsIn("count", cards, ("gone",)), ">", 0) if cards.cards.bit_count() == 1:
            return cards
        case Comparison(PlayersWho(Logic("none", (lacks,))), "==", 0) | About("everyone", lacks):
            match lacks:
                case Comparison(CardsIn("count", cards, ("hand",)), "==", 0):
                    return cards
        case Comparison(PlayersWho(Comparison(CardsIn("count", cards, ("hand",)), ">", 0)), "==", 0):
            return cards
    return NO_CARDS


def _joins_a_pile(move: Transfer) -> bool:
    return bool({move.source, move.target} & {"pile", "trick"})


def _keeps_the_total(state: State, move: Transfer) -> bool:
    tariff = state.game.plan.tariff
    if move.source == move.target == "discards" and len(state.discards) == 1:
        return True
    counts = {
        "stock": tariff.stock_for != "nobody",
        "turned_up": tariff.stock_for != "nobody",
        "discards": tariff.discards_for != "nobody" and not tariff.for_discard,
    }
    return counts.get(move.source, True) and counts.get(move.target, True)


def _played(state: State, moves: list[Transfer]) -> CardSet:
    if state.stock or any(state.hands):
        return NO_CARDS
    if not state.discards:
        return fixed(state.game.plan.in_play)
    barred = [
        next((rule.cards for rule in move.rules if rule.refusal.rule == "discard_never"), NO_CARDS)
        for move in moves
        if move.target == "discards"
    ]
    return barred[0] if len(set(barred)) == 1 and not barred[0].moving else NO_CARDS
