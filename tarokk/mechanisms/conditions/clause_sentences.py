"""A condition as clauses, and the players who are named by one."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from tarokk.mechanisms.conditions.comparison_sentences import about, comparison, comparisons, fact
from tarokk.mechanisms.conditions.dependence import is_personal, is_spelt_out, named_condition
from tarokk.mechanisms.conditions.keys import Condition, Holding, NamedCondition, TrickPattern, Unless
from tarokk.mechanisms.conditions.settling import UnderContract, calls_no_card, may_be_done
from tarokk.mechanisms.duties.duty_keys import Guarded
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.deed_sentences import both_deeds, deeds
from tarokk.mechanisms.wording.bids import contracts_phrase
from tarokk.mechanisms.wording.clauses import (
    ALWAYS,
    NEVER,
    Clause,
    Clauses,
    Worded,
    as_relative,
    clauses_in,
    conditional,
    described,
    is_long,
    joined,
)
from tarokk.mechanisms.wording.moves import kinds_of_move
from tarokk.mechanisms.wording.phrases import (
    card_name,
    cards_phrase,
    every_card_phrase,
    is_one_kind,
    is_single,
    kind_within,
    line_names,
    quoted,
    suit_name,
)
from tarokk.mechanisms.wording.places import as_probe, trick_phrase
from tarokk.mechanisms.wording.statement import Told, sentence
from tarokk.mechanisms.wording.subjects import SEVERAL_PLAYERS, Subject, each_of_role, in_role, role_name
from tarokk.model.card_sets import NO_CARDS, CardSet, narrowed, positional
from tarokk.model.expressions import Feat
from tarokk.text.message import Sayable, any_of, msg

_OWN_HOLDINGS = ("holds", "was_dealt", "held", "pile_holds")
_SHARED_HOLDINGS = ("stock_holds", "trick_holds")
_HOLDING_OTHERS = ("achieves", "meets", "is", "of", "any_of", "all_of", "not", "anyone", "everyone", "nobody")
_VOID = Holding(none=positional("suit_led"))
_NOTHING_DECLARED = Holding(none=positional("shown_cards"))


def worded(subject: Subject, condition: Condition, negated: bool = False) -> Worded:
    if condition.of == "everyone" and set(condition.source.entries) <= {"of", "did", "announced"}:
        return _anyone(subject.setup, replace(condition, of=""), negated)
    either = isinstance(condition, Unless) != negated
    whole = joined(_parts(seen_as(subject, condition.of), condition, negated), either=either)
    if (
        condition.of == "own_side"
        and isinstance(whole, Clause)
        and not (subject.is_side or subject.is_third_party)
    ):
        of_side = as_relative(
            joined(_parts(replace(subject, is_side=True), condition, negated), either=either)
        )
        relative = of_side and msg("if.on_a_side.that", conditions=of_side)
        return Clause(whole.says, relative or None, subject.person == "they")
    return whole


def guard(subject: Subject, rule: Guarded) -> tuple[Worded, Worded]:
    """When a rule applies, and its exceptions. A lone exception joins the first."""
    when, unless = worded(subject, rule.when), worded(subject, rule.unless)
    if unless == ALWAYS:
        return NEVER, NEVER
    if isinstance(unless, Clause):
        return joined([when, worded(subject, rule.unless, negated=True)]), NEVER
    return when, unless


def seen_as(subject: Subject, who: str) -> Subject:
    """The subject that `of` makes of this one."""
    if named_condition(subject.setup, who) is None:
        return in_role(subject, who)
    return Subject(subject.setup, "who", who_phrase(subject, who), is_third_party=True)


def who_phrase(subject: Subject, who: str) -> Sayable:
    """A role, or whoever meets a named condition."""
    if named_condition(subject.setup, who) is None:
        return role_name(subject, who)
    return described("who.fitting", meeting(Subject(subject.setup), who))


def each_phrase(subject: Subject, who: str) -> Sayable:
    if named_condition(subject.setup, who) is None:
        return each_of_role(subject, who)
    return described("each.fitting", meeting(Subject(subject.setup), who))


def meeting(subject: Subject, id: str, negated: bool = False) -> Worded:
    condition = named_condition(subject.setup, id) or NamedCondition(id=id)
    if is_spelt_out(subject.setup, condition):
        return worded(subject, condition, negated)
    if (verdict := _verdict(subject.setup, condition)) is not None:
        return ALWAYS if verdict != negated else NEVER
    name = subject.mention("conditions", condition)
    if is_personal(subject.setup, condition):
        return about(subject, "meets", negated, name=name)
    return fact("applies", negated, name=name)


def _verdict(setup: Setup, condition: NamedCondition) -> bool | None:
    """Whether the contract alone makes the condition true or false."""
    if not isinstance(setup, UnderContract):
        return None
    if condition.id not in setup.verdicts:
        setup.verdicts[condition.id] = None
        clauses = worded(Subject(setup), condition)
        setup.verdicts[condition.id] = True if clauses == ALWAYS else False if clauses == NEVER else None
    return setup.verdicts[condition.id]


def of_any_player(setup: Setup, condition: Condition, wording: Callable[[Sayable], Sayable]) -> Told:
    """A sentence whose condition is that some player meets this one."""
    if not is_personal(setup, condition) or _lone_role(setup, condition):
        return conditional(_anyone(setup, condition, False), wording)
    clauses = worded(Subject(setup), condition)
    if as_relative(clauses) and not is_long(clauses):
        return sentence(wording(described("if.anyone", clauses)))
    return conditional(clauses, lambda words: wording(msg("if.for_some_player", condition=words)))


def _lone_role(setup: Setup, condition: Condition) -> str:
    """The one player whom a condition requires its subject to be."""
    roles = [
        who for who in condition.is_ if who in ("dealer", "declarer") and not named_condition(setup, who)
    ]
    return roles[0] if len(condition.is_) == len(roles) == 1 and not condition.of else ""


def _anyone(setup: Setup, condition: Condition, negated: bool) -> Worded:
    if not is_personal(setup, condition) or _is_only_leading(condition):
        return worded(Subject(setup, is_anyone=True), condition, negated)
    if role := _lone_role(setup, condition):
        rest = worded(Subject(setup, "who", msg(f"who.{role}")), replace(condition, is_=()), negated)
        if rest in (ALWAYS, NEVER) and replace(condition, is_=()) == type(condition)():
            return fact("declarer_known", negated) if role == "declarer" else rest
        return _shared(rest)
    if negated and condition == Condition(wins="no_trick"):
        return worded(Subject(setup, "who", msg("who.every_player"), is_third_party=True), condition, negated)
    is_side = condition.of == "own_side"
    clauses = worded(Subject(setup, is_side=is_side, is_anyone=True), condition)
    if clauses in (ALWAYS, NEVER):
        return ALWAYS if (clauses == ALWAYS) != negated else NEVER
    ids = ("if.any_side", "if.no_side") if is_side else ("if.anyone", "if.nobody")
    if negated and isinstance(clauses, Clauses) and clauses.joint == "and" and as_relative(clauses):
        return Clause(described(f"{ids[negated]}.both", clauses))
    return Clause(described(ids[negated], clauses, of_side=is_side))


def _is_only_leading(condition: Condition) -> bool:
    """`leading` is about the trick, and so is the same for every player."""
    return condition.leading is not None and condition == Condition(leading=condition.leading)


def _shared(clauses: Worded) -> Worded:
    """The clauses as being about somebody other than the rule's subject."""
    if isinstance(clauses, Clause):
        return Clause(clauses.says)
    return replace(clauses, parts=tuple(map(_shared, clauses.parts)))


def _parts(subject: Subject, condition: Condition, negated: bool) -> Iterator[Worded]:
    if condition.is_:
        yield joined((_role(subject, who, negated) for who in condition.is_), either=not negated)
    yield from _settled(subject, condition, negated)
    yield from (meeting(subject, id, negated) for id in condition.meets)
    if condition.did:
        possible = [id for id in condition.did if may_be_done(subject.setup, id)]
        yield joined(deeds(subject, possible, negated), either=not negated)
    if condition.said:
        moves = kinds_of_move(subject.setup, condition.said)
        yield joined(
            (about(subject, f"said.{id}", negated, **values) for id, values in moves), either=not negated
        )
    yield from _in_the_trick(subject, condition, negated)
    yield from _results(subject, condition, negated)
    yield from comparisons(subject, condition, negated)
    if condition.announced:
        yield _kept(subject, "announced", negated, lines=line_names(subject.setup, condition.announced))
    for id in condition.achieves:
        yield _achieving(subject, id, negated, spelt_out=isinstance(condition, Unless))
    yield from _combined(subject, condition, negated)


def _role(subject: Subject, who: str, negated: bool) -> Worded:
    if named_condition(subject.setup, who):
        if not subject.is_side:
            return meeting(subject, who, negated)
        if (verdict := meeting(Subject(subject.setup), who)) in (ALWAYS, NEVER):
            return ALWAYS if (verdict == ALWAYS) != negated else NEVER
        if relative := as_relative(verdict):
            return about(subject, "has_a_player", negated, conditions=relative)
        return about(subject, "includes", negated, role=described("who.a_fitting", verdict))
    if who in ("declarers_side", "opponents"):
        return about(subject, f"{'side' if subject.is_side else 'among'}_{who}", negated)
    if who == "leader" and not subject.is_side:
        return about(subject, "leader", negated)
    if who == "declarer" and subject.is_side:
        return about(subject, "side_declarers_side", negated)
    if who in SEVERAL_PLAYERS:
        return about(subject, "belongs", negated, role=role_name(subject, who))
    return about(subject, "includes" if subject.is_side else "role", negated, role=role_name(subject, who))


def _settled(subject: Subject, condition: Condition, negated: bool) -> Iterator[Worded]:
    setup = subject.setup
    verdict = setup.is_one_of(condition.contract) if isinstance(setup, UnderContract) else None
    if condition.contract and verdict is not None:
        yield ALWAYS if verdict != negated else NEVER
    elif condition.contract:
        id = "standing_bid" if subject.is_bidding else "contract"
        yield fact(id, negated, names=contracts_phrase(subject.setup, condition.contract))
    if condition.trumps:
        suits = [suit for suit in condition.trumps if suit != "none"]
        parts = [fact("trumps", negated, suits=any_of(map(suit_name, suits)))] if suits else []
        if len(suits) == len(subject.setup.pack.suits):
            parts = [fact("no_trumps", not negated)]
        parts += [fact("no_trumps", negated)] if "none" in condition.trumps else []
        yield joined(parts, either=not negated)
    if numbers := sorted(condition.deal_in):
        if len(numbers) > 2 and numbers == list(range(1, len(numbers) + 1)):
            yield fact("first_deals", negated, n=len(numbers))
        else:
            yield fact("deal_in", negated, numbers=any_of(msg("pattern.nth", n=n) for n in numbers))


def _in_the_trick(subject: Subject, condition: Condition, negated: bool) -> Iterator[Worded]:
    setup = subject.setup
    is_void = condition.leading is False and condition.holds == _VOID and not isinstance(condition, Unless)
    if is_void:
        yield about(subject, "void", negated)
    elif condition.leading is not None and (subject.is_anyone or subject.person == "who"):
        yield fact("trick_empty", negated == condition.leading)
    elif condition.leading is not None:
        yield about(subject, "leading", negated == condition.leading)
    if condition.led:
        yield fact("led", negated, cards=cards_phrase(setup, condition.led, "or"))
    for place in (*_OWN_HOLDINGS, *_SHARED_HOLDINGS):
        if (holding := getattr(condition, place)) and not (is_void and place == "holds"):
            yield joined(_holding(subject, place, holding, negated), either=negated)
    if condition.partner_winning is not None:
        says = subject.say("if.partner_winning", negated=negated == condition.partner_winning)
        yield Clause(says, has_pronoun=subject.person == "they")
    if condition.already_played:
        cards = cards_phrase(setup, condition.already_played, "bare" if negated else "or")
        if is_single(setup, condition.already_played):
            yield fact("card_played", negated, cards=cards_phrase(setup, condition.already_played))
        else:
            yield fact("already_played", negated, cards=cards)


def _holding(subject: Subject, place: str, holding: Holding, negated: bool) -> Iterator[Worded]:
    setup = subject.setup

    def clause(cards: Sayable, is_absent: bool) -> Clause:
        if place in _SHARED_HOLDINGS:
            return fact(place, is_absent, cards=cards)
        return about(subject, place, is_absent, cards=cards)

    def any_clause(cards: CardSet, is_absent: bool) -> Clause:
        if place == "trick_holds" and (kind := kind_within(cards, "own_play")):
            return about(subject, "own_play", is_absent, cards=cards_phrase(setup, kind, "or"))
        if place == "stock_holds" and (kind := kind_within(cards, "turned_card")):
            return fact("turned_card", is_absent, cards=cards_phrase(setup, kind, "or"))
        return clause(cards_phrase(setup, cards, "or"), is_absent)

    if _is_uncalled(setup, holding.all) or _is_uncalled(setup, holding.any):
        yield ALWAYS if negated else NEVER
    if holding.all:
        cards = every_card_phrase(setup, holding.all)
        if negated and not is_single(setup, holding.all) and len(setup.pack.among(holding.all.cards)) != 1:
            cards = msg("cards.every_one", cards=cards_phrase(setup, holding.all))
        yield clause(cards, negated)
    if holding.any:
        yield any_clause(holding.any, negated)
    if place == "holds" and holding == _NOTHING_DECLARED:
        yield about(subject, "just_declared", not negated)
    elif place == "holds" and holding.none.cards == setup.in_play and holding.except_:
        yield about(subject, "holds_only", negated, cards=cards_phrase(setup, holding.except_))
    elif holding.none:
        barred = narrowed(holding.none, without=holding.except_) if holding.except_ else holding.none
        yield any_clause(barred, not negated)


def _is_uncalled(setup: Setup, cards: CardSet) -> bool:
    """Whether the set is the called card, in a contract that calls none."""
    return calls_no_card(setup) and cards == positional("called_card")


def _kept(subject: Subject, id: str, negated: bool, **values: Sayable) -> Clause:
    """A clause of scoring, which has the present tense after "a side that"."""
    suffix = ".not" if negated else ""
    says = subject.say(f"if.{id}", negated=negated, **values)
    relative = None if subject.is_third_party else msg(f"clause.{id}{suffix}", **values)
    return Clause(says, relative, subject.person == "they")


def _results(subject: Subject, condition: Condition, negated: bool) -> Iterator[Worded]:
    auction = subject.setup.auction
    if condition.bids is not None and auction and auction.tricks and auction.tricks.plus:
        yield about(subject, "undertook", negated, n=condition.bids)
    elif condition.bids is not None:
        yield _kept(subject, "bids", negated, n=condition.bids)
    if condition.wins in ("every_trick", "no_trick") and subject.is_anyone and not negated:
        yield about(subject, f"wins.{condition.wins}")
    elif condition.wins:
        yield _kept(subject, f"wins.{condition.wins}", negated)
    for key, name in (("tricks_at_least", "tricks"), ("points_at_least", "card_points")):
        if (n := getattr(condition, key)) is not None:
            clause = comparison(subject, name, "at_least", n, negated)
            is_plain = clause.relative and not negated
            yield replace(clause, relative=msg(f"clause.{key}", n=n)) if is_plain else clause
    yield from (_feat(subject, feat, negated) for feat in condition.feats)
    if trick := condition.trick:
        needed = (trick.with_, trick.led_with, trick.playing, trick.holding, trick.holding_any)
        is_impossible = any(_is_uncalled(subject.setup, cards) for cards in needed)
        yield (ALWAYS if negated else NEVER) if is_impossible else _trick(subject, trick, negated)


def _feat(subject: Subject, feat: Feat, negated: bool) -> Clause:
    setup = subject.setup
    if feat.kind == "captures_all":
        cards = cards_phrase(setup, feat.cards)
        return _kept(subject, "captures_all" if is_one_kind(cards) else "captures", negated, cards=cards)
    cards = cards_phrase(setup, feat.cards, "bare" if feat.kind == "catches" else "or")
    if feat.by:
        return _kept(subject, "catches_with", negated, cards=cards, card=card_name(setup, feat.by))
    return _kept(subject, feat.kind, negated, cards=cards)


def _trick(subject: Subject, pattern: TrickPattern, negated: bool) -> Clause:
    tricks = as_probe(pattern)

    def with_cards(id: str, cards: CardSet, which: Sayable) -> Clause:
        return about(subject, id, negated, cards=cards_phrase(subject.setup, cards, "or"), which=which)

    if tricks.won_by == "self" and tricks.won_with:
        return with_cards(
            "won_with", tricks.won_with, trick_phrase(subject, replace(tricks, won_with=NO_CARDS))
        )
    is_plain = tricks.won_by == "self" or subject.is_side or subject.setup.teams == "none"
    if tricks.played and is_plain and tricks.won_by != "anyone" and len(tricks.numbers) == 1 and not negated:
        which = trick_phrase(subject, replace(tricks, played=NO_CARDS, won_by="anyone"))
        return with_cards(
            "played_and_won" if tricks.won_by == "self" else "played_and_lost", tricks.played, which
        )
    if tricks.won_by == "self":
        return about(subject, "won", negated, which=trick_phrase(subject, tricks))
    if tricks.played:
        return with_cards("played_to", tricks.played, trick_phrase(subject, replace(tricks, played=NO_CARDS)))
    if tricks.won_by == "others":
        which = trick_phrase(subject, replace(tricks, won_by="anyone"))
        says = subject.say("if.lost", negated=negated, which=which)
        return Clause(says, has_pronoun=subject.person == "they")
    return fact("trick_played", negated, which=trick_phrase(subject, tricks))


def _achieving(subject: Subject, id: str, negated: bool, *, spelt_out: bool) -> Worded:
    """A condition of several parts would be ambiguous among the others, so it is only named."""
    when = next((line.when for line in subject.setup.scoring.lines if line.id == id), Condition())
    if (
        spelt_out
        and not any(map(when.states, _HOLDING_OTHERS))
        and isinstance(only := worded(subject, when, negated), Clause)
    ):
        return only
    return _kept(subject, "achieves", negated, lines=quoted(line_names(subject.setup, (id,))))


def _combined(subject: Subject, condition: Condition, negated: bool) -> Iterator[Worded]:
    if condition.any_of:
        yield joined((worded(subject, one, negated) for one in condition.any_of), either=not negated)
    if (both := _done_together(subject, condition.all_of)) and not negated:
        yield both
    elif condition.all_of:
        yield joined((worded(subject, one, negated) for one in condition.all_of), either=negated)
    if condition.not_:
        yield worded(subject, condition.not_, not negated)
    for inner, is_absent in ((condition.anyone, negated), (condition.nobody, not negated)):
        if inner:
            yield _anyone(subject.setup, inner, is_absent)
    if condition.everyone and _is_only_leading(condition.everyone):
        yield _anyone(subject.setup, condition.everyone, negated)
    elif condition.everyone and negated:
        yield Clause(described("if.anyone", worded(Subject(subject.setup), condition.everyone, negated=True)))
    elif condition.everyone:
        yield _everyone(subject, condition.everyone)


def _done_together(subject: Subject, conditions: tuple[Condition, ...]) -> Clause | None:
    """Two announcements as one clause."""
    if len(conditions) != 2:
        return None
    if all(one == Condition(announced=one.announced[:1]) and one.announced for one in conditions):
        first, second = (line_names(subject.setup, one.announced) for one in conditions)
        return _kept(subject, "announced", False, lines=msg("sentence.both", first=first, second=second))
    if all(one == Condition(did=one.did[:1]) and one.did for one in conditions):
        return both_deeds(subject, *(one.did[0] for one in conditions))
    return None


def _everyone(subject: Subject, condition: Condition) -> Worded:
    """Said of "every player" part by part where that means the same, and otherwise of nobody failing it."""
    lacking = condition.holds and condition.holds.none
    if lacking and lacking.is_fixed and condition == Condition(holds=Holding(none=lacking)):
        return fact("none_left", cards=cards_phrase(subject.setup, lacking, "or"))
    each = Subject(subject.setup, "who", msg("who.every_player"), is_third_party=True)
    parts = worded(each, condition)
    is_plain = isinstance(parts, Clause) or (parts.joint == "and" and parts.parts == (*clauses_in(parts),))
    if is_plain and not any(map(condition.states, ("not", "holds.none", "of"))):
        return parts
    return Clause(described("if.nobody", worded(Subject(subject.setup), condition, negated=True)))
