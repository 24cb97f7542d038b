"""Trick play and the Fool."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from tarokk.mechanisms.conditions.clause_sentences import guard, of_any_player, worded
from tarokk.mechanisms.conditions.dependence import of_kind
from tarokk.mechanisms.conditions.keys import Condition
from tarokk.mechanisms.duties.duty_sentences import card_duties, in_force
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.keys import CARD_MOMENTS, Action, Choice
from tarokk.mechanisms.wording.clauses import NEVER, exception, provided
from tarokk.mechanisms.wording.phrases import card_name, cards_phrase, fool_name, is_single, side_word
from tarokk.mechanisms.wording.statement import Statement, stated
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.model.card_sets import fixed
from tarokk.model.cards import Card
from tarokk.text.message import msg


def has_trumps(setup: Setup) -> bool:
    if not setup.pack.cards:
        return bool({"trump", "overtrump"} & set(setup.tricks.must))
    return any(map(setup.trump_cards, setup.trump_suits))


@dataclass(frozen=True)
class PlayTraits:
    """What is so under any of a game's contracts. `has_own_duties` counts only those that say `must`."""

    has_trumps: bool
    counts_cards: bool
    may_end_early: bool
    has_own_duties: bool
    has_clashes: bool
    trumping_varies: bool


def outlook(setups: Sequence[Setup]) -> PlayTraits:
    duties = [(setup, in_force(setup, setup.tricks.duties)) for setup in setups]
    return PlayTraits(
        any(map(has_trumps, setups)),
        any(setup.scoring.counts_cards for setup in setups),
        any(setup.tricks.until or any(action.ends for action in _in_play(setup)) for setup in setups),
        any(duty.must for _, own in duties for duty in own),
        any(own and len(own) + len(setup.tricks.must) > 1 for setup, own in duties),
        len({"trump" in setup.tricks.must for setup in setups}) > 1,
    )


def leading(setup: Setup, outlook: PlayTraits) -> Iterator[Statement]:
    first = setup.tricks.first_lead
    if isinstance(first, Card):
        says = msg("rule.first_lead.card", card=card_name(setup, first))
        if setup.stock_size(min(setup.deal.hand)):
            says = msg("rule.first_lead.card_if_dealt", card=card_name(setup, first))
    else:
        says = msg("rule.first_lead", who=msg(f"who.{first}"))
    yield Statement("tricks.first_lead", says)
    yield Statement("tricks.turns", msg("rule.turns"), keeps_place=True)
    yield from _winning(setup, outlook)
    kind, ending = "pile" if outlook.counts_cards else "plain", ".may_end" if outlook.may_end_early else ""
    if any(action.move and "hand" in (action.move.from_, action.move.to) for action in setup.actions):
        kind = f"{kind}.uneven"
    yield Statement("tricks.next_lead", msg(f"rule.next_lead.{kind}{ending}"), keeps_place=True)
    if (until := setup.tricks.until) and until == Condition(
        already_played=until.already_played
    ) != Condition():
        cards = cards_phrase(setup, until.already_played, "or")
        yield Statement("tricks.until", msg("rule.until.played", cards=cards))
    elif until and worded(Subject(setup), until) != NEVER:
        yield stated(
            "tricks.until", of_any_player(setup, until, lambda words: msg("rule.until", condition=words))
        )


def _in_play(setup: Setup) -> list[Action]:
    steps = (step for step in setup.steps if setup.moments[step.id] in (*CARD_MOMENTS, "after_trick"))
    return [action for step in steps for action in of_kind(step, Action)]


def _winning(setup: Setup, outlook: PlayTraits) -> Iterator[Statement]:
    rules = setup.tricks
    kind = "plain" if not outlook.has_trumps else "trumps" if rules.trumps_win else "weak_trumps"
    yield Statement("tricks.winner", msg(f"rule.winner.{kind}"), ("tricks.trumps_win",))
    if setup.pack.has_copies or setup.ranking.equal:
        says = msg("rule.winner.first_played")
        if later := setup.ranking.later_wins:
            says = msg("rule.winner.later_played", cards=cards_phrase(setup, later))
        yield Statement("tricks.winner.ties", says, ("ranking.later_wins",))
    outsiders = setup.pack.of_suit("odd") & setup.in_play
    if never := outsiders & ~_ever_trumps(setup):
        yield Statement(
            "tricks.winner.odd", msg("rule.winner.odd", cards=cards_phrase(setup, fixed(never), "or"))
        )
    for upset in in_force(setup, rules.upsets):
        when, unless = guard(Subject(setup, "who", msg("who.its_player")), upset)
        rule = msg("rule.upset", cards=cards_phrase(setup, upset.wins, "or"))
        ties = [] if is_single(setup, upset.wins) else [msg("rule.upset.first")]
        told = (provided(when, rule), *exception(unless), *ties)
        yield stated(f"tricks.upsets.{upset.id}", *told).titled(upset.name)


def _ever_trumps(setup: Setup) -> int:
    return reduce(or_, map(setup.trump_cards, setup.trump_suits), 0)


def _can_only_lose(setup: Setup) -> bool:
    """Whether a card that is neither a trump nor of the suit led is sure not to win."""
    surprises = [upset.wins for upset in setup.tricks.upsets]
    surprises += [choice.heads_suit for choice in of_kind(setup, Choice)]
    return not any(
        cards.moving or cards.cards & ~setup.trump_cards(suit)
        for cards in surprises
        for suit in setup.trump_suits
    )


def duties(setup: Setup, outlook: PlayTraits) -> Iterator[Statement]:
    rules = setup.tricks
    yield from _shorthand(setup, outlook)
    yield from card_duties(setup, rules.duties, "tricks", "play")
    if outlook.has_clashes:
        yield Statement("tricks.duties.in.order", msg("duty.in_order"), keeps_place=True)
    if outlook.has_own_duties:
        yield Statement("tricks.must.nothing_else", msg("duty.nothing_else"), keeps_place=True)
    if rules.always_playable:
        says = msg("rule.always_playable", cards=cards_phrase(setup, rules.always_playable, "or"))
        yield Statement("tricks.always_playable", says)


def _shorthand(setup: Setup, outlook: PlayTraits) -> Iterator[Statement]:
    """What a player need not do is said only where no other duty can demand it."""
    must, says_freedoms, is_plain = setup.tricks.must, not outlook.has_own_duties, _can_only_lose(setup)
    trumps = has_trumps(setup) if outlook.trumping_varies else outlook.has_trumps
    if "follow" in must or says_freedoms:
        yield Statement("tricks.must.follow", msg("rule.follow" if "follow" in must else "rule.follow.not"))
    if "beat" in must:
        says = msg("rule.beat.trumps" if trumps and setup.tricks.trumps_win else "rule.beat")
        yield Statement("tricks.must.beat", says)
    if "trump" in must and trumps:
        stands_alone = not says_freedoms and ("follow" not in must or outlook.trumping_varies)
        id = "rule.trump" if says_freedoms and is_plain else "rule.trump.briefly"
        yield Statement("tricks.must.trump", msg("rule.trump.alone" if stands_alone else id))
    elif "follow" in must and says_freedoms:
        id = "rule.trump.not" if trumps else "rule.void" if is_plain else "rule.void.briefly"
        yield Statement("tricks.must.trump", msg(id))
    if "overtrump" in must and trumps:
        yield Statement(
            "tricks.must.overtrump", msg("rule.overtrump.compulsory" if "trump" in must else "rule.overtrump")
        )
    elif "beat" not in must and says_freedoms:
        yield Statement("tricks.must.overtrump", msg("rule.overtrump.not"))


def held_back(setup: Setup) -> Iterator[Statement]:
    for rule in setup.tricks.held_back:
        key, cards = f"tricks.held_back.{rule.id}", cards_phrase(setup, rule.cards, "or")
        if rule.from_ == "first_trick":
            yield Statement(key, msg("rule.held_back.first_trick", cards=cards), title=rule.name)
        elif rule.until_played:
            until = cards_phrase(setup, rule.until_played, "or")
            yield Statement(key, msg("rule.held_back.until", cards=cards, until=until), title=rule.name)
        else:
            yield Statement(key, msg("rule.held_back.leading", cards=cards), title=rule.name)


def fool(setup: Setup) -> Iterator[Statement]:
    if not setup.excuse:
        return
    rules, card = setup.tricks.fool, fool_name(setup)
    sentences = {
        "playable": msg(f"rule.fool.{rules.playable}", card=card),
        "role": msg(f"rule.fool.excuse.{side_word(setup)}", card=card),
        "exchange": rules.exchange and msg("rule.fool.exchange", card=card, n=rules.exchange),
        "led": msg(f"rule.fool.{rules.led}", card=card),
        "last_trick": msg(f"rule.fool.{rules.last_trick}", card=card),
        "wins_after_sweep": rules.wins_after_sweep and msg("rule.fool.wins_after_sweep", card=card),
    }
    title = msg("cards.one", card=card)
    yield from (Statement(f"tricks.fool.{key}", says, title=title) for key, says in sentences.items() if says)
