"""An author's own steps, each as who does what, when, and with what choice."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from tarokk.mechanisms.combinations.sentences import declared_names, declaring
from tarokk.mechanisms.conditions.clause_sentences import guard, who_phrase
from tarokk.mechanisms.conditions.dependence import of_kind
from tarokk.mechanisms.conditions.keys import Condition
from tarokk.mechanisms.conditions.quantity_keys import Quantity
from tarokk.mechanisms.duties.duty_sentences import move_duties
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.action_sentences import Effect, about_the_move, effects, happening
from tarokk.mechanisms.steps.actor_sentences import Actor, actor_of, onlooker
from tarokk.mechanisms.steps.deed_sentences import goes_by_its_name, option_verb
from tarokk.mechanisms.steps.keys import CARD_MOMENTS, Action, Choice, Option, Step
from tarokk.mechanisms.wording.bids import all_contracts, contracts_phrase
from tarokk.mechanisms.wording.clauses import ALWAYS, Worded, conditional, exception, provided
from tarokk.mechanisms.wording.phrases import cards_phrase, quoted, suit_name
from tarokk.mechanisms.wording.statement import Statement, Told, sentence, stated
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.text.message import Sayable, any_of, msg

PLAY_MOMENTS = (*CARD_MOMENTS, "after_trick", "after_play")
_SUIT_WORDS = ("any", "turned_suit", "other_suits", "unled_suits", "none")

Frame = Callable[[Sayable], Sayable]


def steps(setup: Setup, chosen: Sequence[Step]) -> Iterator[Statement]:
    """A step with a choice or a heading has a paragraph to itself. The others run on."""
    referred_to = _referred_to(setup) if chosen else set()
    paragraph, earlier = "", None
    for step in chosen:
        is_headed = step.name or (step.id in referred_to and goes_by_its_name(setup, step))
        moment = setup.moments[step.id]
        stands_alone = bool(is_headed or step.choose or step.declare)
        if stands_alone or earlier != moment:
            paragraph = f"steps.{step.id}"
        follows_on = earlier == moment and not stands_alone
        for statement in _step(setup, step, moment, follows_on):
            yield replace(statement, title=step.title if is_headed else None, paragraph=paragraph)
        earlier = None if stands_alone else moment


def _referred_to(setup: Setup) -> set[str]:
    deeds = {id for condition in of_kind(setup, Condition) for id in condition.did}
    return deeds | {quantity.as_at for quantity in of_kind(setup, Quantity)}


def _step(setup: Setup, step: Step, moment: str, follows_on: bool) -> Iterator[Statement]:
    key, in_play = f"steps.{step.id}", moment in PLAY_MOMENTS
    happens = effects(setup, step, in_play=in_play)

    def timed(rule: Sayable) -> Sayable:
        if in_play:
            return msg(f"step.{'also_' if follows_on else ''}at.{moment}", rule=rule)
        return msg("step.next", rule=rule) if follows_on else rule

    if step.choose or step.declare:
        yield from _deciding(setup, step, moment, timed)
    elif happens:
        by = step.by or ("everyone",)
        order = _order(setup, step, moment) if step.move or step.starting_with else None
        yield stated(key, *_acting(Subject(setup), by, step, happens, timed, order, moment in CARD_MOMENTS))
    yield from about_the_move(setup, step, key)


def _order(setup: Setup, step: Step, moment: str) -> Sayable:
    first = step.starting_with or ("trick_winner" if moment == "after_trick" else "after_dealer")
    is_this_trick = (first, moment) == ("trick_winner", "after_trick")
    return msg("who.its_winner") if is_this_trick else who_phrase(Subject(setup), first)


def _happens_once(action: Action) -> bool:
    per_player = ("show", "move", "open_hand", "played_by", "sits_out", "shows_side")
    return not any(getattr(action, key) for key in per_player)


def _acting(
    viewer: Subject,
    by: tuple[str, ...],
    action: Action,
    happens: list[Effect],
    frame: Frame,
    order: Sayable | None = None,
    at_a_card: bool = False,
) -> list[Told]:
    """Something that happens without anyone choosing."""
    if not any(effect.done for effect in happens):
        events = happening(happens, "", "")
        if conditions := onlooker(viewer, by, action):
            return _sentences(frame(events), *conditions)
        actor = actor_of(viewer, by, action, manner="any")
        id = "step.as_soon_as" if actor.when == ALWAYS else "step.for_player"
        return _sentences(frame(msg(id, who=actor.name, rule=events)), actor.when, actor.unless)
    manner = "any" if at_a_card else "first" if _happens_once(action) else "in_turn" if order else "each"
    if manner == "first" and _singles_out(viewer.setup, by, action):
        manner = "only"
    actor = actor_of(viewer, by, action, manner=manner)
    rule = happening(happens, actor.name, actor.again)
    if manner == "first" and order is None:
        order = msg("who.after_dealer")
    return _sentences(frame(_in_order(rule, actor, None if at_a_card else order)), actor.when, actor.unless)


def _singles_out(setup: Setup, by: tuple[str, ...], action: Action) -> bool:
    """Whether the player must hold one particular card, as only one can."""
    conditions = [action.when, *(named for named in setup.conditions if by == (named.id,))]
    holdings = [
        getattr(one, key) for one in conditions if not one.of for key in ("holds", "was_dealt", "held")
    ]
    wanted = [cards for holding in holdings if holding for cards in (holding.all, holding.any)]
    return any(cards.is_fixed and cards.cards.bit_count() == 1 for cards in wanted)


def _in_order(rule: Sayable, actor: Actor, order: Sayable | None) -> Sayable:
    return msg("step.starting_with", who=order, rule=rule) if order and actor.is_several else rule


def _sentences(rule: Sayable, when: Worded, unless: Worded) -> list[Told]:
    return [provided(when, rule), *exception(unless)]


def _deciding(setup: Setup, step: Step, moment: str, frame: Frame) -> Iterator[Statement]:
    key, choice, at_a_card = f"steps.{step.id}", step.choose or Choice(), moment in CARD_MOMENTS
    actor = actor_of(Subject(setup), step.by or ("everyone",), step, manner="any" if at_a_card else "in_turn")
    mood = "may" if choice.may_pass or moment == "own_turn" else "must"
    offers = any_of(_offers(setup, step, mood))
    ending = ".or_pass" if mood == "may" and moment != "own_turn" else ""
    rule: Sayable = msg(f"step.{mood}{ending}", who=actor.name, deeds=offers)
    rule = frame(_in_order(rule, actor, None if at_a_card else _order(setup, step, moment)))
    sentences = _sentences(rule, actor.when, actor.unless)
    if moment == "own_turn" and step.choose:
        sentences.append(msg("step.once_a_deal"))
    elif choice.several:
        sentences.append(msg("step.several"))
    is_race = choice.first_only and actor.is_several and not at_a_card
    sentences += _outcome(effects(setup, step, in_play=moment in PLAY_MOMENTS), actor, mood, is_race)
    plain = [option for option in choice.options if not _has_terms(setup, option)]
    yield stated(key, *sentences, also=tuple(f"{key}.choose.options.{option.id}" for option in plain))
    yield from _named_suit(setup, choice, key)
    for option in choice.options:
        if option not in plain:
            yield from _option(setup, option, f"{key}.choose.options.{option.id}", moment in PLAY_MOMENTS)
    yield from move_duties(setup, choice.duties, f"{key}.choose")
    if step.declare:
        yield from declaring(step.declare, f"{key}.declare")


def _offers(setup: Setup, step: Step, mood: str) -> Iterator[Sayable]:
    choice = step.choose or Choice()
    for what, words in (("trumps", choice.trumps), ("suit", choice.suits)):
        if suits := [suit_name(word) for word in words if word not in _SUIT_WORDS]:
            yield msg(f"offer.{mood}.{what}.named", suits=any_of(suits))
        yield from (msg(f"offer.{mood}.{what}.{word}") for word in words if word in _SUIT_WORDS)
    if choice.contracts:
        yield msg(f"offer.{mood}.contracts", names=contracts_phrase(setup, choice.contracts))
    if choice.options:
        names = any_of(quoted(option.title) for option in choice.options)
        yield msg(f"offer.{mood}.{option_verb(*choice.options)}", names=names)
    if step.declare:
        yield msg(f"offer.{mood}.declare", names=declared_names(setup, step.declare))


def _outcome(happens: list[Effect], actor: Actor, mood: str, is_race: bool) -> list[Told]:
    """What follows for a player who does not pass."""
    if not happens:
        return [msg("step.first_only")] if is_race else []
    if happens[0].done and (actor.is_several or mood == "may"):
        rule = happening(happens, msg("who.first_doer" if is_race else "who.doer"), msg("who.that_player"))
    else:
        rule = msg(
            "step.next" if mood == "must" else "step.if_done", rule=happening(happens, *[actor.again] * 2)
        )
    return [sentence(rule), *([msg("step.nobody_else")] if is_race else [])]


def _named_suit(setup: Setup, choice: Choice, key: str) -> Iterator[Statement]:
    if choice.as_suit_led:
        yield Statement(f"{key}.choose.as_suit_led", msg("step.as_suit_led"))
    if choice.heads_suit:
        says = msg("step.heads_suit", cards=cards_phrase(setup, choice.heads_suit, "or"))
        yield Statement(f"{key}.choose.heads_suit", says)


def _own_effects(setup: Setup, option: Option, in_play: bool) -> list[Effect]:
    """That an option brings the contract of the same name goes without saying."""
    titles = {contract.id: _wordings(contract.title) for contract in all_contracts(setup)}
    is_namesake = titles.get(option.contract) == _wordings(option.title)
    return effects(setup, replace(option, contract="") if is_namesake else option, in_play=in_play)


def _wordings(title: Sayable) -> object:
    return getattr(title, "wordings", title)


def _has_terms(setup: Setup, option: Option) -> bool:
    return bool(
        option.states("when") or option.states("unless") or option.then or _own_effects(setup, option, False)
    )


def _option(setup: Setup, option: Option, key: str, in_play: bool) -> Iterator[Statement]:
    verb, name = option_verb(option), quoted(option.title)
    when, unless = guard(Subject(setup, "you"), option)
    sentences: list[Told] = []
    if when != ALWAYS:
        sentences.append(
            conditional(when, lambda words: msg(f"option.{verb}.only_if", name=name, condition=words))
        )
    if exception(unless):
        sentences.append(
            conditional(unless, lambda words: msg(f"option.{verb}.not_if", name=name, condition=words))
        )

    def if_taken(rule: Sayable) -> Sayable:
        return msg(f"option.{verb}.if_taken", name=name, rule=rule)

    again = msg("who.that_player")
    happens = _own_effects(setup, option, in_play)
    if happens and happens[0].done:
        sentences.append(sentence(happening(happens, msg(f"option.{verb}.taker", name=name), again)))
    elif happens:
        sentences.append(sentence(if_taken(happening(happens, again, again))))
    taker, is_first = Subject(setup, "who", again), not happens
    for later in option.then:
        if follows := effects(setup, later, in_play=in_play):
            frame = if_taken if is_first else lambda rule: msg("step.next", rule=rule)
            sentences += _acting(taker, later.by, later, follows, frame)
            is_first = False
    if sentences:
        yield stated(key, *sentences)
    yield from about_the_move(setup, option, key)
    for later in option.then:
        yield from about_the_move(setup, later, f"{key}.then.{later.id}")
