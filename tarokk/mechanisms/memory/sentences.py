"""Counts that outlast a deal, and the match."""

from collections.abc import Iterator

from tarokk.mechanisms.conditions.clause_sentences import of_any_player, who_phrase, worded
from tarokk.mechanisms.conditions.keys import Condition
from tarokk.mechanisms.conditions.sentences import working
from tarokk.mechanisms.contracts.auction_sentences import may_be_passed_out
from tarokk.mechanisms.memory.keys import Remembered
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.amounts import amount, value_phrase
from tarokk.mechanisms.wording.clauses import conditional
from tarokk.mechanisms.wording.phrases import side_word
from tarokk.mechanisms.wording.statement import Statement, stated
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.text.message import msg


def remembered(setup: Setup, count: Remembered) -> Iterator[Statement]:
    key, is_side = f"remember.{count.id}", count.for_ != "each_player"
    subject = Subject(setup, is_side=is_side)
    if count.for_ == "table":
        subject = Subject(setup, "who", msg("who.everyone"), is_side=True)
    yield Statement(key, msg(f"remember.{count.for_}", n=count.starts), title=count.title)
    if count.becomes:
        rules = working(subject, count.becomes, f"{key}.becomes", count.title, starts_from=count.id)
        yield from (rule if rule.cells else rule.titled(count.title) for rule in rules)
    if count.after_void is not None:
        says = msg("remember.after_void", value=value_phrase(subject, count.after_void))
        yield Statement(f"{key}.after_void", says, title=count.title)


def match(setup: Setup) -> Iterator[Statement]:
    rules = setup.match
    yield from _ending(setup)
    yield from _dealers(setup)
    if can_be_void(setup):
        says = msg(f"rule.match.{rules.after_void}{'.counted' if rules.void_counts else ''}")
        yield Statement("match.after_void", says, ("match.void_counts",))
    if rules.at_end is not None:
        is_loss, points = amount(Subject(setup), rules.at_end)
        yield Statement(
            "match.at_end", msg(f"rule.match.at_end.{'loses' if is_loss else 'scores'}", amount=points)
        )
    yield from _winners(setup)
    if rules.loser_pays:
        yield Statement("match.loser_pays", msg("rule.match.loser_pays", n=rules.loser_pays))


def can_be_void(setup: Setup) -> bool:
    return bool(setup.annul or may_be_passed_out(setup) or any(one.ends == "void" for one in setup.actions))


def _ending(setup: Setup) -> Iterator[Statement]:
    rules = setup.match
    if rules.until is not None:
        says = msg("rule.match.down_to" if rules.until < 0 else "rule.match.until", n=rules.until)
        yield Statement("match.until", says)
        if rules.deals:
            yield Statement("match.deals", msg("rule.match.at_most", n=rules.deals))
    elif rules.deals:
        yield Statement("match.deals", msg("rule.match.deals", n=rules.deals))
    elif setup.deals_in_match:
        yield Statement("match.deals", msg("rule.match.round"))
    for key, condition in (("won_when", rules.won_when), ("lost_when", rules.lost_when)):
        if condition:
            yield _decided(setup, key, condition)


def _decided(setup: Setup, key: str, condition: Condition) -> Statement:
    clauses = worded(Subject(setup, is_side=setup.teams != "none"), condition)
    who = msg(f"who.a_{side_word(setup)}")
    says = conditional(clauses, lambda words: msg(f"rule.match.{key}", who=who, condition=words))
    return stated(f"match.{key}", says)


def _dealers(setup: Setup) -> Iterator[Statement]:
    rules = setup.match
    if rules.next_dealer:
        who = who_phrase(Subject(setup, "who", msg("who.dealer")), rules.next_dealer)
        yield Statement("match.dealer", msg("rule.match.named_dealer", who=who), ("match.next_dealer",))
    else:
        yield Statement("match.dealer", msg("rule.match.dealer"))
    if rules.same_dealer:
        says = of_any_player(
            setup, rules.same_dealer, lambda words: msg("rule.match.deals_again", condition=words)
        )
        yield stated("match.same_dealer", says)


def _winners(setup: Setup) -> Iterator[Statement]:
    rules = setup.match
    if rules.won_when and not (rules.deals or rules.lost_when) and rules.until is None:
        yield Statement("match.winner", msg("rule.match.only_outright"))
        return
    if rules.wins_with is not None:
        says = msg(f"rule.match.wins_with.{rules.winner}", n=rules.wins_with)
        yield Statement("match.wins_with", says, ("match.winner",))
        if rules.ties == "play_on":
            yield Statement("match.ties", msg("rule.match.play_on"))
    elif rules.ties == "play_on":
        yield Statement("match.winner", msg(f"rule.match.{rules.winner}.play_on"), ("match.ties",))
    else:
        yield Statement("match.winner", msg(f"rule.match.{rules.winner}"), ("match.ties",))
    if rules.won_when:
        yield Statement("match.winner.outright", msg("rule.match.outright"))
