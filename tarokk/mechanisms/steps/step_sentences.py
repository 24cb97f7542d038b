"""An author's own steps, each as who does what, when, and with what choice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tarokk.mechanisms.combinations.sentences import declared_names, declaring
from tarokk.mechanisms.conditions.clause_sentences import who_phrase
from tarokk.mechanisms.conditions.dependence import named_condition, of_kind
from tarokk.mechanisms.conditions.keys import Condition, Unless
from tarokk.mechanisms.conditions.quantity_keys import Quantity
from tarokk.mechanisms.duties.duty_sentences import move_duties
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.action_sentences import Effect, about_the_move, effects, happening
from tarokk.mechanisms.steps.actor_sentences import Actor, Frame, actor_of, unasked
from tarokk.mechanisms.steps.deed_sentences import goes_by_its_name, step_title
from tarokk.mechanisms.steps.keys import ACTIONS, CARD_MOMENTS, Choice, Step
from tarokk.mechanisms.steps.option_sentences import has_terms, options
from tarokk.mechanisms.wording.bids import contracts_phrase
from tarokk.mechanisms.wording.clauses import comes_last
from tarokk.mechanisms.wording.moves import option_verb
from tarokk.mechanisms.wording.phrases import alternatives, cards_phrase, quoted, suit_name
from tarokk.mechanisms.wording.statement import Statement, Told, parts_written, reworded, sentence, stated
from tarokk.mechanisms.wording.subjects import SEVERAL_PLAYERS, Subject
from tarokk.text.message import Sayable, any_of, msg

PLAY_MOMENTS = (*CARD_MOMENTS, "after_trick", "after_play")
_SUIT_WORDS = ("any", "turned_suit", "other_suits", "unled_suits", "none")


def steps(setup: Setup, chosen: Sequence[Step]) -> Iterator[Statement]:
    """The steps of one moment. Each with a choice or a heading has a paragraph of its own."""
    referred_to = _referred_to(setup) if chosen else set()
    paragraph, earlier = "", None
    for step in chosen:
        is_headed = step.name or (step.id in referred_to and goes_by_its_name(setup, step))
        stands_alone = bool(is_headed or step.choose or step.declare)
        if stands_alone or earlier is None:
            paragraph, earlier = f"steps.{step.id}", None
        for statement in _step(setup, step, earlier):
            yield replace(
                statement, title=step_title(setup, step) if is_headed else None, paragraph=paragraph
            )
        earlier = None if stands_alone else step


def _referred_to(setup: Setup) -> set[str]:
    deeds = {id for condition in of_kind(setup, Condition) for id in condition.did}
    return deeds | {quantity.as_at for quantity in of_kind(setup, Quantity)}


def _step(setup: Setup, step: Step, earlier: Step | None) -> Iterator[Statement]:
    key, moment = f"steps.{step.id}", setup.moments[step.id]
    step, frame = _timed(step, moment, earlier)
    happens = effects(setup, step, in_play=moment in PLAY_MOMENTS)
    by = _performers(step, moment)
    if step.choose or step.declare:
        yield from _deciding(setup, step, happens, frame)
    elif happens:
        first = _first(setup, step, moment) if step.move or step.starting_with else None
        sentences = unasked(Subject(setup), by, step, happens, frame, first)
        is_drawing = step.move and step.move.from_ == "stock" and step.move.cards is not None
        sentences += [msg("step.while_stock_lasts")] if is_drawing and moment == "after_trick" else []
        yield stated(key, *sentences, also=_stated_with(step))
    yield from about_the_move(setup, step, key)


def _stated_with(step: Step) -> tuple[str, ...]:
    key, names = f"steps.{step.id}", ("at", "by", "starting_with", "when", "unless", "declare", *ACTIONS)
    offers = ("trumps", "contracts", "suits", "may_pass", "first_only", "several")
    return parts_written(key, step, *names) + parts_written(f"{key}.choose", step.choose or Choice(), *offers)


def _performers(step: Step, moment: str) -> tuple[str, ...]:
    """Empty for the player of a card."""
    if moment not in CARD_MOMENTS:
        return step.by or ("everyone",)
    is_everyone = step.by == ("everyone",) and moment == "own_turn"
    return () if is_everyone or step.by in (("player",), ("self",)) else step.by


def _timed(step: Step, moment: str, earlier: Step | None) -> tuple[Step, Frame]:
    """What says when a step happens, and the step without the conditions that this says already."""
    is_guarded = step.when != Condition() or step.unless != Unless()
    played = dict(step.when.exactly).get("tricks_played")
    is_others = bool(_performers(step, moment)) and moment != "own_turn"
    values: dict[str, Sayable] = {}
    if moment not in PLAY_MOMENTS and step.when.deal_in == (1,) and not step.when.of:
        id, step = "step.in_first_deal", replace(step, when=replace(step.when, deal_in=()))
    elif moment not in PLAY_MOMENTS and step.unless == Unless(deal_in=(1,)):
        id, step = "step.in_later_deals", replace(step, unless=Unless())
    elif earlier and is_guarded and _shares_condition(step, earlier):
        id, step = "step.in_that_case", replace(step, when=Condition(), unless=Unless())
    elif moment not in PLAY_MOMENTS:
        id = "" if earlier is None or is_guarded else "step.otherwise" if earlier.ends else "step.next"
    elif isinstance(played, int) and moment == "after_trick" and played > 0:
        id, values, step = "step.at.after_nth_trick", {"n": played}, _at_any_trick(step)
    elif moment == "after_trick" and _only_opens_a_hand(step):
        id, values = "step.at.after_nth_trick", {"n": 1}
    elif played == 0 and moment in ("before_card", "own_turn") and not is_others:
        id, step = "step.at.first_card", _at_any_trick(step)
    elif moment == "after_card" and is_others and (_happens_only_once(step) or _only_opens_a_hand(step)):
        id, step = "step.at.after_first_lead", replace(step, unless=Unless())
    else:
        id = f"step.at.{moment}{'.of_anyone' if is_others and moment in CARD_MOMENTS else ''}"
    return step, lambda rule: msg(id, rule=_of_that_trick(rule, moment), **values) if id else rule


def _of_that_trick(rule: Sayable, moment: str) -> Sayable:
    """Once a sentence has said when it is, "the latest trick" has a plainer name."""
    if moment in ("after_trick", "after_play"):
        rule = reworded(rule, msg("who.trick_winner"), msg(f"who.trick_winner.{moment}"))
    return reworded(rule, msg("pattern.latest"), msg("pattern.that")) if moment == "after_trick" else rule


def _shares_condition(step: Step, earlier: Step) -> bool:
    """Whether it has the earlier step's condition, and that step cannot have changed the answer."""
    is_for_one = len(step.by) == 1 and step.by[0] not in SEVERAL_PLAYERS
    is_same = (step.when, step.unless, step.by) == (earlier.when, earlier.unless, earlier.by)
    written = {
        key
        for one in (step.when, step.unless)
        for own in of_kind(one, Condition)
        for key in own.source.entries
    }
    is_lasting = written <= {"did", "contract", "anyone", "nobody", "not", "deal_in"} and not earlier.contract
    return is_for_one and is_same and is_lasting


def _only_opens_a_hand(step: Step) -> bool:
    """Whether doing it again can change nothing."""
    is_settled = step.when == Condition(contract=step.when.contract) and step.unless == Unless()
    is_alone = step.open_hand and set(ACTIONS) & step.source.entries.keys() == {"open_hand"}
    return is_settled and is_alone and not step.choose and "trick_winner" not in step.by


def _at_any_trick(step: Step) -> Step:
    rest = tuple(pair for pair in step.when.exactly if pair[0] != "tricks_played")
    return replace(step, when=replace(step.when, exactly=rest))


def _happens_only_once(step: Step) -> bool:
    return step.when == Condition() and step.unless == Unless(did=(step.id,)) and not step.choose


def _first(setup: Setup, step: Step, moment: str) -> Sayable:
    first = step.starting_with or ("trick_winner" if moment == "after_trick" else "after_dealer")
    # After a condition, "its" would seem to be about that.
    is_plain = step.when == Condition() and step.unless == Unless()
    is_this_trick = is_plain and (first, moment) == ("trick_winner", "after_trick")
    return msg("who.its_winner") if is_this_trick else who_phrase(Subject(setup), first)


def _deciding(setup: Setup, step: Step, happens: list[Effect], frame: Frame) -> Iterator[Statement]:
    key, choice, moment = f"steps.{step.id}", step.choose or Choice(), setup.moments[step.id]
    by, is_beside_cards = _performers(step, moment), moment == "own_turn"
    takes_turns = bool(by) and not is_beside_cards
    actor = actor_of(Subject(setup), by or ("everyone",), step, "in_turn" if takes_turns else "any")
    mood = "may" if choice.may_pass or is_beside_cards else "must"
    # After "or pass", a condition would seem to govern only the passing.
    ending = "" if mood == "must" or is_beside_cards else ".freely" if comes_last(actor.when) else ".or_pass"
    rule = msg(f"step.{mood}{ending}", who=actor.name, deeds=alternatives(list(_offers(setup, step, mood))))
    sentences = actor.doing(rule, frame, _first(setup, step, moment) if takes_turns else None)
    is_race = choice.first_only and actor.is_several and takes_turns
    if takes_turns and actor.is_several and not is_race and _may_undo_its_condition(setup, step):
        sentences.append(msg("step.asked_afresh"))
    sentences += _outcome(happens, actor, mood, is_race)
    if is_beside_cards and step.choose:
        sentences.append(msg("step.once_a_deal.alone" if _is_one_option(choice) else "step.once_a_deal"))
    elif choice.several:
        sentences.append(msg("step.several.alone" if _is_one_option(choice) else "step.several"))
    if mood == "may" and _is_last_word_on_trumps(setup, step):
        sentences.append(msg("step.no_trumps_chosen"))
    section = f"{key}.choose.options"
    plain = tuple(f"{section}.{option.id}" for option in choice.options if not has_terms(setup, option))
    yield stated(key, *sentences, also=(*plain, *_stated_with(step)))
    ladder = setup.auction.ladder if setup.auction else ()
    if any(one.id in choice.contracts and one.when != Condition() for one in ladder):
        yield Statement(f"{key}.choose.contracts.terms", msg("step.bidding_terms_hold"))
    yield from _named_suit(setup, choice, key)
    yield from options(setup, choice.options, section, moment in PLAY_MOMENTS)
    yield from move_duties(setup, choice.duties, f"{key}.choose")
    if step.declare:
        yield from declaring(step.declare, f"{key}.declare")
        if step.declare.only_best and _may_follow_the_first_trick(setup, step.id):
            yield Statement(f"{key}.declare.only_best.later", msg("declare.only_best.later"))


def _may_undo_its_condition(setup: Setup, step: Step) -> bool:
    """Whether it asks about the contract, which one player's choice in it can change."""
    choice, own = step.choose or Choice(), [*of_kind(step.when, Condition), *of_kind(step.unless, Condition)]
    named = filter(None, (named_condition(setup, id) for one in own for id in one.meets))
    sets_contract = choice.contracts or any(option.contract for option in choice.options)
    return bool(sets_contract) and any(one.contract for one in (*own, *named))


def _is_one_option(choice: Choice) -> bool:
    return len(choice.options) == 1 and not (choice.trumps or choice.suits or choice.contracts)


def _is_last_word_on_trumps(setup: Setup, step: Step) -> bool:
    """Whether the deal is played without a trump suit when everyone passes here."""
    choosing = [one.id for one in setup.steps if one.choose and one.choose.trumps]
    is_settled_otherwise = any(one.trumps or one.trumps_from or one.ends == "void" for one in setup.actions)
    return choosing == [step.id] and setup.trumps == "chosen" and not is_settled_otherwise


def _may_follow_the_first_trick(setup: Setup, id: str) -> bool:
    when = next(step.when for step in setup.steps if step.id == id)
    is_first_only = ("tricks_played", 0) in (*when.exactly, *when.at_most) or (
        "tricks_played",
        1,
    ) in when.less_than
    return setup.moments[id] in PLAY_MOMENTS and not is_first_only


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
        follows = happening(happens, actor.again, actor.again)
        rule = msg("step.next" if mood == "must" else "step.if_done", rule=follows)
    return [sentence(msg("step.and_nobody_else", rule=rule) if is_race else rule)]


def _named_suit(setup: Setup, choice: Choice, key: str) -> Iterator[Statement]:
    if choice.in_secret:
        yield Statement(f"{key}.choose.in_secret", msg("step.in_secret"))
    if choice.as_suit_led:
        yield Statement(f"{key}.choose.as_suit_led", msg("step.as_suit_led"))
    if choice.heads_suit:
        says = msg("step.heads_suit", cards=cards_phrase(setup, choice.heads_suit, "or"))
        yield Statement(f"{key}.choose.heads_suit", says)
