"""What a bot works out about a game once, from its plan."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from tarokk.engine.deal import new_deal
from tarokk.engine.game import Game
from tarokk.engine.trumps import Trumps
from tarokk.model.card_sets import CardSet, Positional, resolved
from tarokk.model.expressions import CardsIn, Combinations, Expression, Fact, Probe, names_in, walk
from tarokk.model.plan import Plan
from tarokk.model.steps import Become, Effect, NameSuit, Round, SetContract, SetTrumps, Simple, Transfer

IN_HAND = frozenset({"hand", "dealt", "opening_hand", "bid_hand", "played"})
IN_PILE = frozenset({"pile", "tricks"})
_BY_THE_DEALER = ("dealer", "after_dealer", "before_dealer")
_TRIAL_DEALS, _PLAYED_TRIALS, _LONGEST_TRIAL = 40, 4, 2000


class Study:
    """`probes` are what the score lines ask of the cards, and `deeds` the steps and options that they read.

    `settling` are the rounds before the play that can change its terms or a hand, each with its place among
    the steps.
    """

    def __init__(self, game: Game) -> None:
        plan, play = game.plan, game.plan.play
        lines = plan.tariff.lines
        read = list(
            read_by(plan, [plan.tariff.times, *(part for line in lines for part in line.expressions)])
        )
        self.probes = tuple(dict.fromkeys(part for part in read if isinstance(part, Probe)))
        self.hand_probes = tuple(
            (place, probe)
            for place, probe in enumerate(self.probes)
            if isinstance(probe, CardsIn) and IN_HAND.intersection(probe.places)
        )
        self.deeds = frozenset(
            word for part in read if isinstance(part, Fact) and part.kind == "did" for word in part.words
        )
        self.reads_number = "deal_number" in read
        names = {name for part in read for name in names_in(part)}
        self.reads_dealer = plan.dealing.dealer_sits_out or not names.isdisjoint(_BY_THE_DEALER)
        duties = [rule for rule in play.rules if not (rule.forbids or rule.among)]
        # When a player must follow suit, and whether one who cannot must ever play a trump.
        self.following = [rule.when for rule in duties if "suit_led" in rule.cards.words()]
        self.must_ruff = any(
            rule.cards.with_trumps or rule.cards.cards == game.opening_trumps.cards != 0 for rule in duties
        )
        self.own_turn = play.own_turn
        in_play = (*play.before_card, *play.own_turn, *play.after_card, *play.after_trick)
        own = [step for step in plan.steps if isinstance(step, Round)]
        self.rounds = {round.setting: round for round in (*own, *in_play)}
        self.places = {step.setting: place for place, step in enumerate(plan.steps)}
        self.settling = tuple(
            (place, step)
            for place, step in enumerate(plan.steps[: self.places[play.setting]])
            if isinstance(step, Round) and settles(effects_of(step))
        )
        # Whether the way through those rounds can depend on the cards in a hand.
        asked = [when for _, round in self.settling for when in _conditions_of(round)]
        self.settles_by_hand = any(isinstance(part, Probe) for part in read_by(plan, asked))
        self.bidding = plan.bidding
        self.levels = {
            f"bid {one.id}": level for level, one in enumerate(self.bidding.ladder if self.bidding else ())
        }
        effects = [effect for round in self.rounds.values() for effect in effects_of(round)]
        self.has_declarer = self.bidding is not None or Become("declarer") in effects
        self.partnering = tuple(round for round in in_play if Become("partner") in round.actions)
        self.namings = tuple(effect for effect in effects if isinstance(effect, NameSuit))
        # Under its move, each naming before the play that puts cards at the head of a suit.
        self.headings = {
            one.move: effect
            for round in own
            for one in (round.decision.alternatives if round.decision else ())
            for effect in flattened(one.actions)
            if isinstance(effect, NameSuit) and effect.headed_by
        }
        self.lead_makes_trumps = any(
            isinstance(effect, SetTrumps) and "own_play" in effect.cards.words() for effect in effects
        )


study_of = lru_cache(maxsize=256)(Study)


def read_by(plan: Plan, expressions: Iterable[Expression]) -> Iterator[Expression]:
    """Every part of the expressions, and of the definitions that they name."""
    waiting, followed = list(expressions), set()
    for expression in waiting:
        for part in walk(expression):
            yield Combinations("points", (), "declared") if part == "declared" else part
        for name in names_in(expression):
            if name in plan.definitions and name not in followed:
                followed.add(name)
                waiting.append(plan.definitions[name])


def flattened(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        if isinstance(effect, Round):
            yield from flattened(effect.actions)
        else:
            yield effect


def effects_of(round: Round) -> Iterator[Effect]:
    """All that may happen in the round, but for cards chosen one by one."""
    yield from flattened(round.actions)
    for alternative in round.decision.alternatives if round.decision else ():
        yield from flattened(alternative.actions)


def _conditions_of(round: Round) -> Iterator[Expression]:
    yield from (round.when, *round.by, round.starting_with)
    alternatives = round.decision.alternatives if round.decision else ()
    yield from (one.when for one in alternatives)
    for effect in (*round.actions, *(effect for one in alternatives for effect in one.actions)):
        if isinstance(effect, Round):
            yield from _conditions_of(effect)
        elif isinstance(effect, Transfer) and effect.count is not None:
            yield effect.count


def is_draw(effect: Effect) -> bool:
    return isinstance(effect, Transfer) and effect.target == "hand" and effect.source != "hand"


def settles(effects: Iterable[Effect]) -> bool:
    return any(
        isinstance(effect, Become | SetContract | SetTrumps) or is_draw(effect) or effect == Simple("sit_out")
        for effect in flattened(effects)
    )


class Length(NamedTuple):
    """The cards in a hand at the first lead, and the tricks of a deal that is played out."""

    hand: int
    tricks: int


@lru_cache(maxsize=256)
def length_of(game: Game, number: int) -> Length:
    """Found by playing a few deals at random, since steps may deal more cards before or during the play."""
    random, lengths = Random(0), []
    for seed in range(_TRIAL_DEALS):
        deal, hand = new_deal(game, seed, number=number), 0
        for _ in range(_LONGEST_TRIAL):
            if deal.to_move is None:
                break
            legal = deal.legal_moves()
            cards = [move for move in legal if move in game.bits]
            if cards and not hand:
                hand = len(deal.hand(deal.progress()[1]))
            deal.play(random.choice(cards or legal))
        if hand:
            lengths.append(Length(hand, max(hand, len(deal.tricks))))
        if len(lengths) == _PLAYED_TRIALS:
            break
    dealt = game.plan.dealing.hand_in(number)
    return max(lengths, default=Length(dealt, dealt))


def likely_cards(game: Game, trumps: Trumps, cards: CardSet, **known: int) -> int:
    """A set of cards, with what is `known` of the words of the position. Every card counts as dealt."""
    if not cards.moving:
        return cards.under(trumps.cards) & game.plan.in_play
    words = {**trumps.words, "dealt_cards": game.plan.in_play, **known}

    def meaning(part: Positional) -> int:
        return words.get(part.word, 0)

    return resolved(cards, trumps.cards, meaning, trumps.pick) & game.plan.in_play
