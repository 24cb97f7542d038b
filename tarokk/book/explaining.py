"""Words for a result: who played what, the counts, and the settlement."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil

from tarokk.book.line_words import adjustment_words, line_steps, names_with_numbers
from tarokk.book.move_words import contract_title, entry_title
from tarokk.book.refusals import refusal_words
from tarokk.book.staging import parts_read
from tarokk.book.voice import voice
from tarokk.engine.facts import Facts
from tarokk.engine.illegal import IllegalMove
from tarokk.engine.result import Result
from tarokk.engine.settlement import side_totals
from tarokk.loading.games import LoadedGame, game_of
from tarokk.loading.variant import Variant
from tarokk.mechanisms.conditions.settling import under_contract
from tarokk.mechanisms.scoring.keys import Target
from tarokk.mechanisms.scoring.line_sentences import lines_in_force
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import cards_phrase, seat_names
from tarokk.model.expressions import Fact
from tarokk.model.numbers import Number, size_of
from tarokk.scorepad.naming import Names, naming_of
from tarokk.text.message import Sayable, Styled, all_of, msg


def explain(variant: Variant, players: int, outcome: Result | IllegalMove, lang: str) -> tuple[str, ...]:
    if isinstance(outcome, IllegalMove):
        words = refusal_words(variant, players, outcome)
    else:
        words = result_words(variant, players, outcome, seat_names(variant.table(players).setup))
    return tuple(map(voice(variant, lang).say, words))


def result_words(
    variant: Variant, players: int | None, result: Result, names: Sequence[Sayable]
) -> tuple[Sayable, ...]:
    """The calculation, sentence by sentence."""
    return tuple(words for step in result_steps(variant, players, result, names) for words in step)


def result_steps(
    variant: Variant, players: int | None, result: Result, names: Sequence[Sayable]
) -> list[list[Sayable]]:
    """First the contract and the counts, then each line, and last what is written down."""
    facts, table = result.facts, variant.table(players)
    if facts is None:
        return [[msg(f"result.{result.ending}")]]
    setup = table.in_contract(facts.contract.id if facts.contract else None)
    used = naming_of(game_of(variant, players)).in_contract(facts.contract.id if facts.contract else "")
    opening = [] if facts.forfeited else list(_standing(setup, used, result, facts, names))
    closing: list[Sayable] = []
    if setup.scoring.settlement != "none" and len(facts.sides) == 2 and not facts.forfeited:
        closing += _settling(setup, result, facts, names)
    closing += adjustment_words(used.game, result, names)
    form = ("signed",) if setup.scoring.settlement != "none" else ()
    seats = sorted(seat for side in facts.sides for seat in side)
    scores = names_with_numbers((names[seat], Styled(result.scores[seat], form)) for seat in seats)
    return [opening, *line_steps(setup, result, names), [*closing, msg("result.scores", scores=scores)]]


def _settling(setup: Setup, result: Result, facts: Facts, names: Sequence[Sayable]) -> Iterator[Sayable]:
    ours, theirs = side_totals(facts.sides, result.lines)
    if ours == theirs:
        is_all_paid_direct = result.lines and all(line.payers or line.apart for line in result.lines)
        yield from [] if is_all_paid_direct else [msg("result.level")]
        return
    ahead, value = all_of(names[seat] for seat in facts.sides[ours < theirs]), size_of(ours - theirs)
    yield msg("result.difference", who=ahead, n=value)
    if setup.scoring.settlement == "declarers_write":
        yield from [msg("result.declarers_lose")] if ours < theirs else []
    elif setup.teams == "by_auction":
        yield msg("result.opponents_pay" if ours > theirs else "result.opponents_receive", n=value)


def _standing(
    setup: Setup, used: Names, result: Result, facts: Facts, names: Sequence[Sayable]
) -> Iterator[Sayable]:
    if facts.declarer is not None:
        yield from _contract(setup, facts, facts.declarer, names)
    yield from _doubling(setup, result, facts)
    if not any(facts.tricks) and all(what != "tricks" for what, _ in facts.untold):
        return
    yield from _counts(used, facts, names)
    target = setup.scoring.target
    is_counted = used.uses_points and ("card_points", facts.declarers_side) not in facts.untold
    if target and is_counted and _has_a_target(used.game, facts.contract.id if facts.contract else ""):
        yield from _against_target(setup, target, facts)


@lru_cache(maxsize=256)
def _has_a_target(game: LoadedGame, contract: str) -> bool:
    """Whether anything that can count under this contract goes by the target."""
    setup = game.setup
    if any(one.id == contract for one in setup.named_contracts):
        setup = under_contract(setup, contract, has_partners=False)
    ids = {line.id for line in lines_in_force(setup)}
    read = [part for rule in game.plan.tariff.lines if rule.id in ids for part in rule.expressions]
    goes_to_winners = setup.declarations is not None and setup.declarations.paid == "to_winners"
    return goes_to_winners or any(
        part in ("margin", Fact("won_game")) for part in parts_read(game.plan, read)
    )


def _contract(setup: Setup, facts: Facts, declarer: int, names: Sequence[Sayable]) -> Iterator[Sayable]:
    who, is_by_number = names[declarer], setup.auction is not None and bool(setup.auction.numbers)
    if facts.contract:
        id = facts.contract.id
        kind = "named" if not id.isdigit() else "number" if is_by_number else "tricks"
        yield msg(f"result.contract.{kind}", who=who, contract=contract_title(setup, id))
        if kind == "named" and is_by_number and facts.promise:
            yield msg("result.bid_was", n=facts.promise)
    elif setup.teams != "none":
        yield msg("result.declarer", who=who)
    if setup.call:
        partners = all_of(names[seat] for seat in facts.sides[facts.declarers_side] if seat != declarer)
        yield msg("result.partners", who=partners) if partners.items else msg("result.alone", who=who)


def _doubling(setup: Setup, result: Result, facts: Facts) -> Iterator[Sayable]:
    """A double that no line will mention as its own."""
    doubles = next(
        (rules.doubles for rules in (setup.announcements, setup.auction) if rules and rules.doubles), ()
    )
    shown = {line.id for line in result.lines if line.times != 1 and setup.announcements}
    for (id, _), level in facts.announced.items():
        if level and doubles and id not in shown:
            yield msg("result.doubled", line=entry_title(setup, id), name=doubles[:level][-1].title)


def _counts(used: Names, facts: Facts, names: Sequence[Sayable]) -> Iterator[Sayable]:
    """Only those that the scoring uses, since the scorepad asks for no others."""
    sides = [(side, seats) for side, seats in enumerate(facts.sides) if seats]
    whos = [all_of(names[seat] for seat in seats) for _, seats in sides]
    tricks = [sum(facts.tricks[seat] for seat in seats) for _, seats in sides]

    def told(what: str, counts: Sequence[Number]) -> Iterator[Sayable]:
        places = [at for at, (side, _) in enumerate(sides) if (what, side) not in facts.untold]
        return _by_side(what, [whos[at] for at in places], [counts[at] for at in places])

    if used.uses_points:
        yield from told("card_points", [facts.card_points[side] for side, _ in sides])
    if facts.bids:
        for who, (_, seats), won in zip(whos, sides, tricks, strict=True):
            bid = sum(facts.bids.get(seat, 0) for seat in seats)
            yield msg("result.bid_and_tricks", who=who, bid=bid, n=won)
    elif used.counts_tricks:
        yield from told("tricks", tricks)


def _by_side(what: str, whos: Sequence[Sayable], counts: Sequence[Number]) -> Iterator[Sayable]:
    if len(whos) > 2:
        yield msg(f"result.all_{what}", counts=names_with_numbers(zip(whos, counts, strict=True)))
    else:
        yield from (msg(f"result.{what}", who=who, n=n) for who, n in zip(whos, counts, strict=True))


def _against_target(setup: Setup, target: Target, facts: Facts) -> Iterator[Sayable]:
    needed, count = target.needed(facts.target_cards), facts.target_cards
    points = facts.card_points[facts.declarers_side]
    outcome, by = "exact" if points == needed else "made" if points > needed else "missed", points - needed
    if len(target.points) > 1:
        cards = cards_phrase(setup, target.depends_on, "bare")
        id = "result.target.depends" if count else "result.target.depends_on_none"
        yield msg(id, count=count, cards=cards, n=needed)
        yield msg(f"result.by.{outcome}", n=size_of(by))
    else:
        yield msg(f"result.target.{outcome}", target=needed, n=size_of(by))
    if target.margin == "rounded_up" and by.denominator > 1:
        yield msg("result.rounded", n=ceil(size_of(by)))
