"""An author's steps as rounds, and the order of a whole deal."""

from collections.abc import Iterator
from dataclasses import replace

from tarokk.mechanisms.conditions.compiling import compile_condition, compile_guard
from tarokk.mechanisms.contracts.compiling import (
    compile_announcements,
    compile_auction,
    compile_call,
    compile_predictions,
)
from tarokk.mechanisms.duties.compiling import card_rules, move_rules, trick_rules
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps import shorthand
from tarokk.mechanisms.steps.keys import CARD_MOMENTS, Action, CardMove, Choice, Option, Step
from tarokk.model.card_sets import fixed, narrowed, positional
from tarokk.model.cards import Card
from tarokk.model.duties import Refusal
from tarokk.model.expressions import (
    ALWAYS,
    NEVER,
    CardsIn,
    Comparison,
    Expression,
    none,
    positive,
    some,
)
from tarokk.model.plan import PlannedStep, TrickPlay
from tarokk.model.speech import Undertaking
from tarokk.model.steps import (
    Alternative,
    Become,
    Decision,
    Effect,
    End,
    Melding,
    NameSuit,
    PlayedBy,
    Round,
    SetContract,
    SetTrumps,
    Show,
    Simple,
    Transfer,
    TurnUp,
)


def compile_steps(setup: Setup, contracts: dict[str, Undertaking]) -> tuple[PlannedStep, ...]:
    def own(moment: str) -> tuple[Round, ...]:
        return tuple(
            _round(step, setup, contracts) for step in setup.steps if setup.moments[step.id] == moment
        )

    call, tricks = compile_call(setup), setup.tricks
    first_lead = tricks.first_lead
    play = TrickPlay(
        first_lead="after_dealer" if isinstance(first_lead, Card) else first_lead,
        opening_card=first_lead.twins if isinstance(first_lead, Card) else 0,
        rules=trick_rules(setup),
        free=tricks.always_playable | fixed(setup.excuse),
        upsets=tuple(
            (one.wins, compile_guard(one.when, one.unless, f"tricks.upsets.{one.id}"))
            for one in tricks.upsets
        ),
        until=compile_condition(tricks.until, "tricks.until", absent=NEVER),
        before_card=own("before_card"),
        own_turn=own("own_turn"),
        after_card=(*shorthand.trumps_led(setup), *own("after_card")),
        after_trick=(*_comparing(setup), *own("after_trick")),
    )
    steps = (
        *shorthand.trumps_at_the_deal(setup),
        *own("after_deal"),
        *shorthand.annulment(setup, "after_deal"),
        *shorthand.passing(setup),
        *own("before_auction"),
        setup.auction and compile_auction(setup.auction, contracts),
        *own("after_auction"),
        *shorthand.trumps_named(setup),
        call if call and not call.is_late else None,
        *own("before_discard"),
        *shorthand.exchange(setup),
        *shorthand.annulment(setup, "after_discard"),
        *own("after_discard"),
        setup.bids and compile_predictions(setup.bids),
        compile_announcements(setup),
        *own("before_play"),
        *shorthand.stock_shown_untaken(setup),
        play,
        *own("after_play"),
    )
    return tuple(step for step in steps if step)


def _comparing(setup: Setup) -> Iterator[Round]:
    for step in [step for step in setup.steps if step.declare and step.declare.only_best][:1]:
        is_first = Comparison("tricks_played", "==", 1)
        yield Round(
            f"steps.{step.id}.declare.only_best",
            when=is_first,
            actions=(Simple("compare_combinations"),),
            once=True,
        )


def is_chosen(move: CardMove | None) -> bool:
    """Whether a player has to choose what moves."""
    if move is None:
        return False
    if move.from_ == "stock":
        return move.packets_of is not None and not move.which
    return move.from_ != "turned_up" and move.cards is not None


def _round(step: Step, setup: Setup, contracts: dict[str, Undertaking]) -> Round:
    path, moment = f"steps.{step.id}", setup.moments[step.id]
    round = Round(
        setting=path,
        by=step.by or (("player",) if moment in CARD_MOMENTS else ("everyone",)),
        starting_with=step.starting_with or ("trick_winner" if moment == "after_trick" else ""),
        when=compile_guard(step.when, step.unless, path),
        actions=tuple(_effects(step, path)),
        once=_happens_once(step),
        deed=step.id,
    )
    if step.choose or step.declare:
        return replace(round, decision=_decision(step, setup, contracts), phase=_phase(step.choose))
    if step.move and is_chosen(step.move):
        transfer = _transfer(step.move, f"{path}.move")
        if step.move.packets_of:
            choice = shorthand.packet_choice(transfer, step.move.packets_of, setup.in_play.bit_count())
            return replace(round, decision=choice, phase="discard")
        return replace(round, chosen=transfer, phase="discard" if step.move.to == "discards" else "passing")
    return round


def _phase(choice: Choice | None) -> str:
    if choice and choice.contracts:
        return "auction"
    if choice and choice.trumps:
        return "trumps"
    return "call" if choice and choice.suits else "announcements"


def _happens_once(action: Action) -> bool:
    is_personal = action.show or action.move or action.open_hand or action.played_by
    is_shared = action.becomes or action.contract or action.turn_up or action.trumps or action.trumps_from
    return not (is_personal or action.sits_out or action.shows_side) and bool(
        is_shared or action.leads or action.ends
    )


def _effects(action: Action, path: str) -> Iterator[Effect]:
    if action.becomes:
        yield Become(action.becomes)
    if action.contract:
        yield SetContract(action.contract)
    if action.turn_up:
        yield TurnUp(action.turn_up)
    if action.show:
        yield Show(action.show, action.shown_to)
    if action.trumps or action.trumps_from:
        yield SetTrumps(action.trumps, action.trumps_from)
    if action.move and not is_chosen(action.move):
        yield _transfer(action.move, f"{path}.move")
    if action.open_hand:
        yield Simple("open_hand")
    if action.played_by:
        yield PlayedBy(action.played_by)
    for kind, happens in (
        ("sit_out", action.sits_out),
        ("show_side", action.shows_side),
        ("lead", action.leads),
    ):
        if happens:
            yield Simple(kind)
    if action.ends:
        yield End("annulled" if action.ends == "void" else "play")


def _transfer(move: CardMove, path: str) -> Transfer:
    return Transfer(
        source=move.from_,
        target=move.to,
        count=move.cards,
        which=move.which,
        receivers=(move.to_player,),
        packet=(move.packets_of, 0) if move.packets_of else None,
        shown=move.shown,
        rules=tuple(card_rules(move.duties, path)),
    )


def _decision(step: Step, setup: Setup, contracts: dict[str, Undertaking]) -> Decision:
    choice, declaring, path = step.choose or Choice(), step.declare, f"steps.{step.id}"
    melding = (
        None
        if declaring is None
        else Melding(
            kinds=declaring.kinds or tuple(kind.id for kind in setup.combinations),
            place=declaring.from_,
            shares_cards=declaring.shares_cards,
            one_a_turn=declaring.one_a_turn,
            secret=declaring.only_best,
        )
    )
    closed = Refusal("not_allowed_now", path)
    alternatives = [
        Alternative(
            f"bid {id}",
            (SetContract(id),),
            contracts[id].when,
            Refusal("contract_closed", contracts[id].setting),
        )
        for id in choice.contracts
        if id in contracts
    ]
    for suit, when in _suits(choice.trumps, setup).items():
        alternatives.append(
            Alternative(f"trump {setup.pack.letters.get(suit, suit)}", (SetTrumps(suit),), when, closed)
        )
    for suit, when in _suits(choice.suits, setup).items():
        naming = NameSuit(suit, choice.as_suit_led, choice.heads_suit)
        alternatives.append(
            Alternative(
                f"call {setup.pack.letters.get(suit, suit)}", (naming,), when, closed, secret=choice.in_secret
            )
        )
    alternatives += (_alternative(option, f"{path}.choose.options.{option.id}") for option in choice.options)
    return Decision(
        alternatives=tuple(alternatives),
        melding=melding,
        may_pass=choice.may_pass,
        first_only=choice.first_only,
        several=choice.several or step.choose is None,
        rules=tuple(move_rules(choice.duties, f"{path}.choose")),
    )


def _suits(words: tuple[str, ...], setup: Setup) -> dict[str, Expression]:
    """The suits on offer, each with when it is."""

    def is_offered(suit: str, word: str) -> Expression:
        cards = fixed(setup.pack.of_suit(suit))
        if word in ("turned_suit", "other_suits"):
            is_turned = positive(CardsIn("count", narrowed(cards, positional("turned_card")), ("anywhere",)))
            return is_turned if word == "turned_suit" else none(is_turned)
        if word == "unled_suits":
            return positive(CardsIn("count", narrowed(cards, positional(word)), ("anywhere",)))
        return ALWAYS if word in ("any", suit) else NEVER

    suits = [suit for suit in setup.pack.suits if suit in setup.orders]
    offered = {suit: some(*(is_offered(suit, word) for word in words)) for suit in suits}
    offered["none"] = ALWAYS if "none" in words else NEVER
    return {suit: when for suit, when in offered.items() if when != NEVER}


def _alternative(option: Option, path: str) -> Alternative:
    effects = list(_effects(option, path))
    for one in option.then:
        key = f"{path}.then.{one.id}"
        when = compile_guard(one.when, one.unless, key)
        effects.append(
            Round(key, one.by, when=when, actions=tuple(_effects(one, key)), once=_happens_once(one))
        )
    when = compile_guard(option.when, option.unless, path)
    return Alternative(option.spelling, tuple(effects), when, Refusal("not_allowed_now", path), option.id)
