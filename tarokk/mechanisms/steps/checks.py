"""Checks that an author's steps can be carried out, and that each does something."""

import re
from collections.abc import Sequence

from tarokk.mechanisms.companions import A_DECLARER, needs
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.compiling import is_chosen
from tarokk.mechanisms.steps.keys import ACTIONS, Action, CardMove, Choice, Step
from tarokk.syntax.settings import Log
from tarokk.syntax.shapes import refuse_word
from tarokk.text.message import any_of

_CHOICES = ("trumps", "contracts", "suits", "options")
# An option may not be spelt like the moves that handle cards.
_SPELLING = re.compile(r"(?!(pass|discard|give|show|take)\b)[a-z]\w*( \w+){0,3}")


def check_steps(setup: Setup, log: Log) -> None:
    bids = [one.id for one in setup.every_contract]
    for action in setup.actions:
        choice = action.choose if isinstance(action, Step) else None
        for id in (action.contract, *(choice.contracts if choice else ())):
            if id and id not in bids:
                refuse_word(id, bids, log, action.at("choose.contracts" if choice else "contract"))
        if action.states("shown_to") and not action.show:
            log.error("needs", action.at("shown_to"), what="shown_to", needed="show")
        if action.move:
            _check_move(action, action.move, log)
    for step in setup.steps:
        if not any(step.states(key) for key in (*ACTIONS, "choose", "declare")):
            log.error(
                "step_does_nothing", step.source, key=step.id, choices=any_of(["choose", "declare", *ACTIONS])
            )
        elif setup.moments[step.id] == "own_turn" and not (step.choose or step.declare):
            log.error("needs", step.source, what="at: own_turn", needed=any_of(["choose", "declare"]))
        elif step.declare and not setup.combinations:
            needs(setup, f"steps.{step.id}.declare", "combinations", log)
        elif step.choose:
            _check_choice(step.choose, step, setup, log)


def _check_move(action: Action, move: CardMove, log: Log) -> None:
    stands_alone = isinstance(action, Step) and not (action.choose or action.declare)
    if is_chosen(move) and not stands_alone:
        log.error("chosen_move_alone", move.source)
    elif move.packets_of and move.from_ != "stock":
        log.error("needs", move.at("packets_of"), what="packets_of", needed="from: stock")
    elif move.duties and not (is_chosen(move) and move.from_ != "stock"):
        log.error("needs", move.at("duties"), what="duties", needed="cards")
    elif move.from_ == move.to and move.to_player == "self":
        log.error("move_goes_nowhere", move.source, word=move.to)


def _check_choice(choice: Choice, step: Step, setup: Setup, log: Log) -> None:
    if not step.declare and not any(choice.states(key) for key in _CHOICES):
        log.error("step_does_nothing", choice.source, key="choose", choices=any_of(_CHOICES))
    for key in ("in_secret", "as_suit_led", "heads_suit"):
        if choice.states(key) and not choice.suits:
            log.error("needs", choice.at(key), what=key, needed="suits")
    spelt = {f"bid {id}" for id in choice.contracts}
    for option in choice.options:
        if option.say and (not _SPELLING.fullmatch(option.say) or option.say.upper() in setup.pack.by_code):
            log.error("bad_move_spelling", option.at("say"))
        elif option.spelling in spelt:
            log.error("name_taken", option.source, key=option.spelling)
        spelt.add(option.spelling)


def check_steps_have_effect(setups: Sequence[Setup], log: Log) -> None:
    """A step may rely on what only some contracts have."""
    can_change = any(setup.trumps_change for setup in setups)
    has_partners = any(setup.teams == "by_auction" for setup in setups)
    chosen, is_any_named = set(), False
    for setup in setups:
        for action in setup.actions:
            choice = (action.choose if isinstance(action, Step) else None) or Choice()
            chosen |= {action.contract, *choice.contracts}
            names_trumps = bool(action.trumps or action.trumps_from or choice.trumps)
            is_any_named |= names_trumps
            if names_trumps and not can_change:
                log.error("needs", action.source, setup.at("trumps"), what=action.id, needed="trumps: chosen")
            if action.becomes == "partner" and not has_partners:
                log.error("needs", action.at("becomes"), what="becomes: partner", needed="teams: by_auction")
            if "declarer" in getattr(action, "by", ()) and not setup.has_declarer:
                log.error("needs", action.at("by"), what="by: declarer", needed=any_of(A_DECLARER))
    for setup in setups:
        if setup.trumps == "chosen" and not is_any_named:
            log.error("needs", setup.at("trumps"), what="trumps: chosen", needed="choose: {trumps: any}")
        for contract in setup.contracts:
            if contract.id not in chosen:
                log.warn("unused_name", contract.source, key=contract.id)
