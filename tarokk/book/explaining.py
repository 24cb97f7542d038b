"""Words for what happens in a deal: moves, refusals, tricks and results."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from tarokk.book.amounts import arithmetic
from tarokk.book.phrases import cards_phrase, named, seat_names, suit_name
from tarokk.book.statements import statements_of, table_statements
from tarokk.book.topics.auction import contract_name
from tarokk.book.topics.scoring import is_plain_count
from tarokk.book.voice import voice
from tarokk.engine.facts import Facts
from tarokk.engine.phase import IllegalMove
from tarokk.engine.result import Result, ScoreLine
from tarokk.engine.settlement import side_totals
from tarokk.engine.view import HIDDEN, Trick
from tarokk.message import Listing, Sayable, Styled, all_of, capitalised, msg
from tarokk.rules.cards import PIPS, TRUMP
from tarokk.rules.formula import Formula, Operation
from tarokk.rules.setup import Setup
from tarokk.rules.tree import size_of
from tarokk.rules.variant import Variant

_CARD_VERBS = ("give", "discard", "show", "call")


def explain(variant: Variant, players: int, outcome: Result | IllegalMove, lang: str) -> tuple[str, ...]:
    if isinstance(outcome, IllegalMove):
        words = refusal_words(variant, players, outcome)
    else:
        words = result_words(variant, players, outcome, seat_names(variant.table(players).setup))
    return tuple(map(voice(variant, lang).say, words))


def refusal_words(
    variant: Variant, players: int | None, error: IllegalMove, contract: str | None = None
) -> tuple[Sayable, ...]:
    """Why not, and then the rulebook's own sentences."""
    table = variant.table(players)
    rules = statements_of(table.contracts.get(contract, table.setup)) if contract else table_statements(table)
    exact = [statement for statement in rules if statement.key == error.setting]
    wider = [statement for statement in rules if error.setting and statement.concerns(error.setting)]
    chosen = wider if error.rule in ("annul", "call", "declaration", "jump") else exact or wider[:1]
    return (msg(f"refusal.{error.rule}"), *(statement.says for statement in chosen))


def _subject_of(setup: Setup, verb: str, word: str) -> Sayable:
    """What a move is about."""
    if verb in _CARD_VERBS:
        return named(setup, word)
    if verb == "trump":
        return suit_name(setup.pack.suit_called(word) or word)
    if verb == "bid":
        contracts = setup.auction.contracts if setup.auction else ()
        return next((contract_name(one) for one in contracts if one.id == word), word)
    entries = (*setup.scoring.lines, *(setup.declarations.kinds if setup.declarations else ()))
    return next((entry.title for entry in entries if entry.id == word), word.replace("_", " "))


def move_label(setup: Setup, move: str) -> Sayable:
    verb, *words = move.split()
    if move in setup.pack.by_code:
        return capitalised(named(setup, move))
    if not words:
        return msg(f"move.label.{verb}")
    subject = _subject_of(setup, verb, words[0])
    if words[1:]:
        subject = msg(f"move.whose.{words[1]}", line=subject)
    return msg("move.label.contra", what=subject) if verb == "contra" else capitalised(subject)


def move_words(setup: Setup, name: Sayable, move: str) -> Sayable:
    verb, *words = move.split()
    if move in setup.pack.by_code:
        return msg("move.play", who=name, what=named(setup, move))
    if not words:
        return msg(f"move.{verb}", who=name)
    if words[0] == HIDDEN:
        return msg(f"move.{verb}.hidden", who=name)
    subject = _subject_of(setup, verb, words[0])
    if words[1:]:
        subject = msg(f"move.whose.{words[1]}", line=subject)
    return msg(f"move.{verb}", who=name, what=subject)


def trick_words(setup: Setup, trick: Trick, trumps: str | None, names: Sequence[Sayable]) -> Sayable:
    """Who won a complete trick, and why."""
    assert trick.winner is not None
    cards = {seat: setup.pack.by_code[code] for seat, code in trick.plays}
    winner = cards[trick.winner]
    trump_cards = setup.trump_cards(
        "trump" if trumps == TRUMP else setup.pack.suit_called(trumps or "") or ""
    )
    rivals = [card for card in cards.values() if card.suit == winner.suit and card != winner]
    if winner.bit & setup.excuse:
        reason = "sweep"
    elif winner.bit & trump_cards:
        reason = (
            "highest_trump"
            if sum(bool(card.bit & trump_cards) for card in cards.values()) > 1
            else "only_trump"
        )
    elif winner.suit in setup.ranking.reversed_pips and winner.rank in PIPS and rivals:
        reason = "reversed"
    else:
        reason = "highest" if rivals else "unfollowed"
    return msg(f"trick.{reason}", who=names[trick.winner], card=named(setup, winner.code))


def result_words(
    variant: Variant, players: int | None, result: Result, names: Sequence[Sayable]
) -> tuple[Sayable, ...]:
    """The calculation, line by line."""
    facts, table = result.facts, variant.table(players)
    if facts is None:
        return (msg(f"result.{result.ending}"),)
    setup = table.contracts.get(facts.contract.id, table.setup) if facts.contract else table.setup
    words = [] if facts.forfeited else [*_standing(setup, facts, names)]
    said_already = setup.scoring.lines[0].id if is_plain_count(setup) else None
    words += [_line(setup, line, names) for line in result.lines if line.id != said_already]
    if setup.scoring.settlement != "none" and len(facts.sides) == 2 and not facts.forfeited:
        ours, theirs = side_totals(setup, facts, result.lines)
        ahead = all_of(names[seat] for seat in facts.sides[ours < theirs])
        words.append(
            msg("result.difference", who=ahead, n=size_of(ours - theirs))
            if ours != theirs
            else msg("result.level")
        )
        if ours != theirs and setup.teams == "by_auction":
            words.append(
                msg(
                    "result.opponents_pay" if ours > theirs else "result.opponents_receive",
                    n=size_of(ours - theirs),
                )
            )
    form = ("signed",) if setup.scoring.settlement != "none" else ()
    seats = sorted(seat for side in facts.sides for seat in side)
    scores = tuple(
        msg("result.score", who=names[seat], n=Styled(result.scores[seat], form)) for seat in seats
    )
    return (*words, msg("result.scores", scores=Listing(scores, "comma")))


def _standing(setup: Setup, facts: Facts, names: Sequence[Sayable]) -> Iterator[Sayable]:
    scoring = setup.scoring
    if facts.contract and facts.declarer is not None:
        kind = "tricks" if facts.contract.id.isdigit() else "named"
        yield msg(
            f"result.contract.{kind}", who=names[facts.declarer], contract=contract_name(facts.contract)
        )
    counts_tricks = not scoring.counts_cards or any(
        {"tricks", "extra_tricks"} & set(line.quantities) for line in scoring.lines
    )
    for side, seats in enumerate(facts.sides):
        who, tricks = all_of(names[seat] for seat in seats), sum(facts.tricks[seat] for seat in seats)
        if seats and scoring.counts_cards:
            yield msg("result.card_points", who=who, n=facts.card_points[side])
        if seats and facts.bids:
            yield msg(
                "result.bid_and_tricks", who=who, bid=sum(facts.bids.get(seat, 0) for seat in seats), n=tricks
            )
        elif seats and counts_tricks:
            yield msg("result.tricks", who=who, n=tricks)
    if target := scoring.target:
        needed = target.needed(facts.target_cards)
        if len(target.points) > 1:
            yield msg(
                "result.target.depends",
                count=facts.target_cards,
                cards=cards_phrase(setup, target.depends_on, "bare"),
                n=needed,
            )
        points = next(
            facts.card_points[side] for side, seats in enumerate(facts.sides) if facts.declarer in seats
        )
        outcome = "exact" if points == needed else "made" if points > needed else "missed"
        yield msg(f"result.target.{outcome}", target=needed, n=size_of(points - needed))


def _line(setup: Setup, line: ScoreLine, names: Sequence[Sayable]) -> Sayable:
    who = all_of(names[seat] for seat in line.seats)
    title = _subject_of(setup, "announce", line.id)
    if line.payers:
        each = size_of(line.points) / Fraction(len(line.payers))
        return msg(
            f"result.line.{line.how}",
            who=who,
            line=title,
            n=each,
            others=all_of(names[seat] for seat in line.payers),
        )
    if line.how in ("announced", "failed", "otherwise"):
        title = msg(f"result.how.{line.how}", line=title)
    factors: list[tuple[str, Formula]] = [
        ("*", line.formula),
        *([("*", line.times)] if line.times != 1 else []),
    ]
    formula = line.formula if len(factors) == 1 else Operation(tuple(factors))
    if isinstance(formula, Operation):
        working = arithmetic(formula, lambda quantity: getattr(line.standing, quantity))
        if line.how == "failed":
            return msg(
                "result.line.loses",
                who=who,
                line=title,
                n=msg("result.working", working=working, n=-line.points),
            )
        return msg(
            "result.line.scores", who=who, line=title, n=msg("result.working", working=working, n=line.points)
        )
    outcome = "loses" if line.points < 0 else "scores"
    return msg(f"result.line.{outcome}", who=who, line=title, n=size_of(line.points))
