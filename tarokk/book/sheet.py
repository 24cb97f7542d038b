"""The table card: the rules that players look up, with the names that they use, and a blank score sheet."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tarokk.book.definitions import placed
from tarokk.book.document import Document, Table
from tarokk.book.layout import Typesetter
from tarokk.book.statements import statements
from tarokk.book.voice import Chorus
from tarokk.loading.variant import Variant
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.statement import Statement
from tarokk.text.message import Sayable, capitalised, msg

# Patterns for the keys of statements.
_ALWAYS = re.compile(
    r"ranking\.order|trumps|groups|(auction\.)?contracts\.|declarations\.kinds"
    r"|tricks\.(must|duties|held_back|winner|upsets|fool|until)"
    r"|scoring\.(cards|per_trick|for_discard|total|target\.(points|margin)|lines|settlement)"
    r"|announcements\.doubles\.(?!unspoken$)"
)
_WITH_ROOM = re.compile(
    r"names|ranking|deal\.hand|passing|auction\.(tricks|all_pass)|bids|discard|tricks\.first_lead|scoring\.draw"
    r"|match\.(deals|until|winner)"
)
# What a picture or a table already shows, and the finer points of announcing.
_SPARED = re.compile(
    r"trumps$|tricks\.fool\.led|scoring\.(lines\.table$|settlement\.decl|lines\..*\.(not_after|not_in_turn_with))"
)
# A card with more statements than this has no room to spare, even for pictures of the suits.
_CROWDED = 28
_ROWS = 24


def sheet(variant: Variant, languages: Sequence[str], players: int | None = None) -> Document:
    setup = variant.table(players).setup
    say = Chorus.of(variant, languages)
    typesetter = Typesetter(replace(setup, choices=()), say)
    told = statements(variant, setup.seats)
    definitions = [rule for rule in told if rule.defines]
    rules = placed([*_for_the_card([rule for rule in told if not rule.defines]), *definitions])
    card = typesetter.section("card", msg("sheet.card"), typesetter.blocks(rules))
    scores = typesetter.section("scores", msg("sheet.scores"), _score_sheets(setup, typesetter))
    subtitle = msg("book.subtitle", sizes=setup.seats)
    return Document(
        say.codes, say(variant.title), say(subtitle), (card, scores), say(msg("book.colophon")), "sheet"
    )


def _for_the_card(rules: Sequence[Statement]) -> list[Statement]:
    needed = [rule for rule in rules if _ALWAYS.match(rule.key)]
    if len(needed) <= _CROWDED:
        return [rule for rule in rules if _ALWAYS.match(rule.key) or _WITH_ROOM.match(rule.key)]
    shows_trumps = any(rule.key == "trumps.picture" for rule in needed)
    return [
        rule if rule.key == "trumps.picture" else replace(rule, picture=())
        for rule in needed
        if not _SPARED.match(rule.key) or (rule.key == "trumps" and not shows_trumps)
    ]


def _score_sheets(setup: Setup, typesetter: Typesetter) -> list[Table]:
    """One for each match that the page has room for."""
    changing = len(setup.deal.hand) > 1
    header = [msg("column.deal"), *([msg("figure.hand")] if changing else []), *_columns(setup)]
    deals = min(setup.deals_in_match or _ROWS - 3, _ROWS)
    rows: list[list[Sayable]] = [
        [n, *([setup.deal.hand_in(n)] if changing else [])] for n in range(1, deals + 1)
    ]
    rows.append([msg("column.total")])
    table = typesetter.table(header, [row + [""] * (len(header) - len(row)) for row in rows], form=True)
    return [table] * max(1, _ROWS // (deals + 4))


def _columns(setup: Setup) -> Iterator[Sayable]:
    if setup.auction:
        yield from (capitalised(msg("term.declarer")), msg("column.contract"))
    if setup.trumps_change:
        yield capitalised(msg("term.trump"))
    if setup.scoring.target:
        yield msg("column.card_points")
    as_teams = setup.teams == "opposite"
    for number in range(1, (setup.side_count if as_teams else setup.seats) + 1):
        who = msg("column.team", n=number) if as_teams else msg("seat.numbered", n=number)
        if setup.bids:
            yield msg("column.bid_of", who=who)
        yield from (
            msg("column.line_of", who=who, line=line.title) for line in setup.scoring.lines if line.tally
        )
        yield who
