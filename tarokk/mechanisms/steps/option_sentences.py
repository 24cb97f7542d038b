"""The options of a step: who may choose each, and what follows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tarokk.mechanisms.conditions.clause_sentences import guard
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.action_sentences import Effect, about_the_move, effects, happening
from tarokk.mechanisms.steps.actor_sentences import unasked
from tarokk.mechanisms.steps.keys import ACTIONS, Option
from tarokk.mechanisms.wording.bids import all_contracts
from tarokk.mechanisms.wording.clauses import ALWAYS, NEVER, conditional, in_words
from tarokk.mechanisms.wording.moves import option_verb
from tarokk.mechanisms.wording.phrases import quoted
from tarokk.mechanisms.wording.statement import Statement, Told, listed, parts_written, sentence, stated
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.text.message import Sayable, capitalised, msg

# From this many options that only settle the terms of play, a list reads better than sentences.
_LIST_FROM = 3


def has_terms(setup: Setup, option: Option) -> bool:
    return _is_guarded(option) or bool(option.then or _own_effects(setup, option, False))


def _is_guarded(option: Option) -> bool:
    return option.states("when") or option.states("unless")


def options(setup: Setup, offered: Sequence[Option], section: str, in_play: bool) -> Iterator[Statement]:
    told = [option for option in offered if has_terms(setup, option)]
    brief = [option for option in told if _only_settles(setup, option)]
    if len(brief) >= _LIST_FROM:
        items = [
            msg(
                "option.item",
                name=quoted(one.title),
                rule=happening(_own_effects(setup, one, in_play), "", ""),
            )
            for one in brief
        ]
        also = tuple(f"{section}.{option.id}" for option in brief)
        yield stated(section, listed(msg("option.list"), [*items]), also=also)
        told = [option for option in told if option not in brief]
    tabled = [option for option in told if _is_only_guarded(setup, option)]
    tabled = tabled if len(tabled) >= _LIST_FROM else []
    for option in told:
        if option not in tabled:
            yield from _option(setup, option, f"{section}.{option.id}", in_play)
    yield from (_row(setup, option, f"{section}.{option.id}") for option in tabled)


def _is_only_guarded(setup: Setup, option: Option) -> bool:
    when, unless = guard(Subject(setup, "you"), option)
    return when != ALWAYS and unless == NEVER and not (option.then or _own_effects(setup, option, False))


def _row(setup: Setup, option: Option, key: str) -> Statement:
    when, _ = guard(Subject(setup, "you"), option)
    header = (msg(f"column.option.{option_verb(option)}"), msg("column.only_if"))
    cells = (capitalised(option.title), capitalised(in_words(when)))
    return replace(next(_option(setup, option, key, False)), header=header, cells=cells, shown=())


def _only_settles(setup: Setup, option: Option) -> bool:
    is_done = any(effect.done for effect in _own_effects(setup, option, False))
    return not (_is_guarded(option) or option.then or is_done)


def _own_effects(setup: Setup, option: Option, in_play: bool) -> list[Effect]:
    """That an option brings the contract of the same name goes without saying."""
    titles = {contract.id: _wordings(contract.title) for contract in all_contracts(setup)}
    is_namesake = titles.get(option.contract) == _wordings(option.title)
    return effects(setup, replace(option, contract="") if is_namesake else option, in_play=in_play)


def _wordings(title: Sayable) -> object:
    return getattr(title, "wordings", title)


def _option(setup: Setup, option: Option, key: str, in_play: bool) -> Iterator[Statement]:
    if sentences := [*_conditions(setup, option), *_consequences(setup, option, in_play)]:
        yield stated(key, *sentences, also=parts_written(key, option, "when", "unless", "then", *ACTIONS))
    yield from about_the_move(setup, option, key)
    for later in option.then:
        yield from about_the_move(setup, later, f"{key}.then.{later.id}")


def _conditions(setup: Setup, option: Option) -> Iterator[Told]:
    verb, name = option_verb(option), quoted(option.title)
    when, unless = guard(Subject(setup, "you"), option)
    if when != ALWAYS:
        yield conditional(when, lambda words: msg(f"option.{verb}.only_if", name=name, condition=words))
    if unless != NEVER:
        yield conditional(unless, lambda words: msg(f"option.{verb}.not_if", name=name, condition=words))


def _consequences(setup: Setup, option: Option, in_play: bool) -> Iterator[Told]:
    verb, name, again = option_verb(option), quoted(option.title), msg("who.that_player")

    def if_taken(rule: Sayable) -> Sayable:
        return msg(f"option.{verb}.if_taken", name=name, rule=rule)

    def next_up(rule: Sayable) -> Sayable:
        return msg("step.next", rule=rule)

    happens = _own_effects(setup, option, in_play)
    if happens and happens[0].done:
        yield sentence(happening(happens, msg(f"option.{verb}.taker", name=name), again))
    elif happens:
        yield sentence(if_taken(happening(happens, again, again)))
    frame = next_up if happens else if_taken
    for later in option.then:
        if follows := effects(setup, later, in_play=in_play):
            yield from unasked(Subject(setup, "who", again), later.by, later, follows, frame)
            frame = next_up
