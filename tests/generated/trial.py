"""What must be true of any rule file: it is refused in words, or everything works with it."""

import re
from dataclasses import fields, replace
from pathlib import Path
from random import Random

from tarokk.api import Rules
from tarokk.book.rulebook import rulebook
from tarokk.book.sheet import sheet
from tarokk.checking import check
from tarokk.engine.illegal import IllegalMove
from tarokk.loading.dead_rules import living_rules
from tarokk.records.record import read_record
from tarokk.records.record_writing import record_text
from tarokk.records.replay import replay
from tarokk.table.session import Session
from tarokk.text.language import get_language
from tarokk.text.language.reports import report
from tarokk.writers import write
from tests.book.books import LANGUAGES, column
from tests.bots.twins import twin_of
from tests.games.table import lively_move

_MOST_MOVES, _MOST_DEALS = 3000, 4
# A key or an id, a catalogue's id, a placeholder, an operator, or Python's own words.
_LEAK = re.compile(
    r"\w+_\w+|\b[a-z]{3,}\.[a-z]{3,}|[{}]|[<>=]=|\*|\bNone\b(?! of)|\b(?:True|False|Fraction)\b"
    r"|\b(?:line|step|duty|condition|quantity|combination|contract|count|option) \d\b(?! \w)"
)


def put_on_trial(text, *, formats=("md",)):
    """Gives what `check` found."""
    checked = check("generated.yaml", text=text)
    for problem in checked.problems:
        assert problem.line, problem
        for code in LANGUAGES:
            assert f"problem.{problem.code}" not in report(problem, get_language(code))
    if variant := checked.variant:
        assert_renders(variant, formats)
        assert_keeps_secrets(variant)
        assert_dead_rules_change_nothing(variant)
        for bot in ("random", "heuristic"):
            assert_plays_and_records(variant, bot)
    return checked


def assert_worded(text):
    assert not (leak := _LEAK.search(text)), text[max(leak.start() - 80, 0) : leak.end() + 40]


def assert_renders(variant, formats):
    for document in (rulebook(variant, LANGUAGES), sheet(variant, LANGUAGES)):
        for code in LANGUAGES:
            assert_worded(column(document, code))
        assert all(write(document, format) for format in formats)


def assert_plays_and_records(variant, bot):
    rules = Rules(variant)
    bots = dict.fromkeys(range(rules.players), bot)
    session = Session.start(variant, None, bots, seed=bot, is_match=True)
    for _ in range(_MOST_DEALS):
        for _ in range(_MOST_MOVES):
            if session.deal.finished:
                break
            session.bot_move()
        result = session.deal.result()
        assert len(result.scores) == rules.players
        for code in LANGUAGES:
            assert_worded("\n".join(rules.explain(result, code)))
        if session.finished:
            break
        session.next_deal()
    text = record_text(session.series, bots, Path())
    again = replay(read_record(Path("record.yaml"), text=text, variant=variant))
    assert (again.foul, again.warnings) == (None, ()), (again.foul, again.warnings)
    assert [deal.history for deal in again.series.deals] == [deal.history for deal in session.series.deals]


def assert_keeps_secrets(variant):
    """Moving cards that a seat never saw leaves its view as it was. A card that is refused gets a reason."""
    rules, random = Rules(variant), Random(0)
    for seed in range(2):
        deal = rules.new_deal(seed, dealer=seed, number=seed + 1)
        while not deal.finished:
            seat = random.choice([deal.to_move, random.randrange(rules.players)])
            if random.random() < 0.3 and (twin := twin_of(rules, deal, seat, random)):
                assert not (differing := _differences(twin.view(seat), deal.view(seat))), differing
                assert seat != deal.to_move or twin.legal_moves() == deal.legal_moves()
            _assert_refusal_is_worded(rules, deal)
            deal.play(lively_move(deal, random))


def _differences(view, other):
    return [one.name for one in fields(view) if getattr(view, one.name) != getattr(other, one.name)]


def _assert_refusal_is_worded(rules, deal):
    legal = deal.legal_moves()
    for card in [card for card in deal.view(deal.to_move).hand if card not in legal][:1]:
        try:
            deal.copy().play(card)
        except IllegalMove as refusal:
            for code in LANGUAGES:
                assert_worded("\n".join(rules.explain(refusal, code)))


def assert_dead_rules_change_nothing(variant, deals=6):
    """The rules that the book tells play and score exactly as those of the file."""
    table = variant.table()
    if (living := living_rules(table)) is table:
        return
    told = Rules(replace(variant, tables={table.setup.seats: living}))
    rules, random = Rules(variant), Random(1)
    gone = {line.id for line in table.setup.scoring.lines} - {line.id for line in living.setup.scoring.lines}
    for seed in range(deals):
        place = {"dealer": seed % rules.players, "number": seed % (table.setup.deals_in_match or 8) + 1}
        pair = deal, other = rules.new_deal(seed, **place), told.new_deal(seed, **place)
        while True:
            for one in pair:
                while _in_earnest(one, gone) == ["pass"]:
                    one.play("pass")
            assert (deal.to_move, _in_earnest(deal, gone)) == (other.to_move, _in_earnest(other, gone))
            if deal.finished:
                break
            move = lively_move(other, random)
            deal.play(move)
            other.play(move)
        assert deal.result().scores == other.result().scores


def _in_earnest(deal, dead_lines):
    """A line that never scores may still be announced, to no effect."""
    return [move for move in deal.legal_moves() if dead_lines.isdisjoint(move.split())]
