"""The table card: one page of the rules that players look up, and a blank score sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tarokk.book.document import Document, Table
from tarokk.book.layout import Typesetter
from tarokk.book.statements import statements
from tarokk.book.voice import Chorus
from tarokk.message import Sayable, capitalised, msg
from tarokk.rules.setup import Setup
from tarokk.rules.variant import Variant

_ON_THE_CARD = (
    *(
        "ranking.order",
        "trumps",
        "groups",
        "auction.contracts.",
        "declarations.kinds",
        "tricks.must",
        "tricks.held_back",
    ),
    *(
        "tricks.fool.playable",
        "tricks.fool.role",
        "tricks.winner",
        "scoring.cards",
        "scoring.per_trick",
        "scoring.for_discard",
    ),
    *("scoring.total", "scoring.target.points", "scoring.lines", "scoring.settlement"),
)
_ROWS = 16
_MOST_ROWS = 24


def sheet(variant: Variant, languages: Sequence[str], players: int | None = None) -> Document:
    setup = variant.table(players).setup
    say = Chorus.of(variant, languages)
    typesetter = Typesetter(replace(setup, choices=()), say)
    rules = [rule for rule in statements(variant, setup.seats) if rule.key.startswith(_ON_THE_CARD)]
    card = typesetter.section("card", msg("sheet.card"), typesetter.blocks(rules))
    scores = typesetter.section("scores", msg("sheet.scores"), [_score_sheet(setup, typesetter)])
    subtitle = msg("book.subtitle", sizes=setup.seats)
    return Document(
        say.codes, say(variant.title), say(subtitle), (card, scores), say(msg("book.colophon")), "sheet"
    )


def _score_sheet(setup: Setup, typesetter: Typesetter) -> Table:
    changing = len(setup.deal.hand) > 1
    header = [msg("column.deal"), *([msg("figure.hand")] if changing else []), *_columns(setup)]
    deals = min(setup.match.deals or _ROWS, _MOST_ROWS)
    rows: list[list[Sayable]] = [
        [n, *([setup.deal.hand_in(n)] if changing else [])] for n in range(1, deals + 1)
    ]
    rows.append([msg("column.total")])
    return typesetter.table(header, [row + [""] * (len(header) - len(row)) for row in rows], form=True)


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
