"""Several variants side by side in one table."""

from collections.abc import Iterator, Sequence

from tarokk.book.document import Document, Row, Section, Table
from tarokk.book.voice import Chorus
from tarokk.loading.variant import Variant
from tarokk.mechanisms.duties.sentences import has_trumps
from tarokk.mechanisms.scoring.sentences import cards_by_value, fixed_total
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.bids import contract_name
from tarokk.mechanisms.wording.phrases import card_name, cards_phrase, suit_name
from tarokk.model.cards import Card
from tarokk.text.language import get_language
from tarokk.text.message import Listing, Sayable, all_of, any_of, capitalised, msg

_ROWS = (
    "players",
    "teams",
    "direction",
    "cards",
    "trumps",
    "hand",
    "stock",
    "passing",
    "auction",
    "call",
    "discard",
    "first_lead",
    "duties",
    "fool",
    "values",
    "total",
    "target",
    "lines",
    "match",
)


def comparison(variants: Sequence[Variant], languages: Sequence[str], players: int | None = None) -> Document:
    """Each at its usual table size, or with `players` where it can be played by that many."""
    say = Chorus([get_language(code) for code in languages])
    columns = []
    for variant in variants:
        setup = variant.table(players if players in variant.tables else None).setup
        own_voice = Chorus.of(variant, languages)
        features = {"players": msg("compare.draft")} if setup.draft else dict(_features(variant, setup))
        columns.append({row: own_voice(capitalised(value)) for row, value in features.items()})
    nothing = say(msg("book.not_applicable"))
    rows = tuple(
        Row((say(msg(f"compare.{row}")), *(column.get(row, nothing) for column in columns)))
        for row in _ROWS
        if any(row in column for column in columns)
    )
    titles = tuple(Chorus.of(variant, languages)(variant.title) for variant in variants)
    section = Section(
        "comparison", say(msg("compare.section")), (Table((say(msg("compare.feature")), *titles), rows),)
    )
    subtitle = all_of(variant.title for variant in variants)
    return Document(
        say.codes, say(msg("compare.title")), say(subtitle), (section,), say(msg("book.colophon")), "article"
    )


def _commas(items: Iterator[Sayable] | Sequence[Sayable]) -> Sayable:
    return Listing(tuple(items), "comma")


def _features(variant: Variant, setup: Setup) -> Iterator[tuple[str, Sayable]]:
    sizes = any_of(variant.tables)
    yield (
        "players",
        sizes if len(variant.tables) == 1 else msg("compare.players.several", sizes=sizes, n=setup.seats),
    )
    yield "teams", msg(f"compare.teams.{setup.teams}")
    yield "direction", msg(f"compare.direction.{setup.direction}")
    yield "cards", setup.in_play.bit_count()
    if setup.trumps_change:
        yield "trumps", msg(f"compare.trumps.{setup.trumps}")
    elif setup.trumps in setup.pack.suits:
        yield "trumps", suit_name(setup.trumps)
    elif has_trumps(setup):
        order = setup.orders["trump"]
        yield "trumps", msg("compare.trumps.numbered", n=len(order), card=card_name(setup, order[0]))
    yield "hand", _commas(setup.deal.hand)
    if any(stocks := [setup.stock_size(hand) for hand in setup.deal.hand]):
        yield "stock", _commas(stocks)
    if setup.passing:
        yield "passing", setup.passing.cards
    if setup.auction or setup.bids:
        yield (
            "auction",
            _commas(map(contract_name, setup.auction.ladder))
            if setup.auction
            else msg("compare.auction.predictions"),
        )
    if setup.call:
        yield "call", cards_phrase(setup, setup.call.cards[0], "or")
    if setup.discard.by != "nobody":
        shared = any(one.discard.shares for one in (setup, *variant.tables[setup.seats].contracts.values()))
        yield "discard", msg("compare.discard.shared") if shared else msg(f"who.{setup.discard.by}")
    first = setup.tricks.first_lead
    yield "first_lead", card_name(setup, first) if isinstance(first, Card) else msg(f"who.{first}")
    if setup.tricks.must:
        yield "duties", _commas([msg(f"compare.duty.{duty}") for duty in setup.tricks.must])
    if setup.pack.of_suit("fool") & setup.in_play:
        yield "fool", msg(f"compare.fool.{setup.tricks.fool.role}")
    yield from _scoring(setup)


def _scoring(setup: Setup) -> Iterator[tuple[str, Sayable]]:
    scoring, match = setup.scoring, setup.match
    if scoring.cards:
        values = cards_by_value(setup)
        rest = max(values, key=lambda points: values[points].cards.bit_count())
        named = [
            msg("compare.value", cards=cards_phrase(setup, cards), n=n)
            for n, cards in values.items()
            if n != rest
        ]
        yield "values", _commas([*named, msg("compare.value", cards=msg("cards.others"), n=rest)])
    if scoring.counts_cards and (total := fixed_total(setup)) is not None:
        yield "total", total
    if scoring.target:
        yield "target", any_of(scoring.target.points)
    kinds = setup.declarations.kinds if setup.declarations else ()
    yield "lines", _commas([entry.title for entry in (*scoring.lines, *kinds)])
    if match.until is not None:
        yield "match", msg("compare.match.until", n=match.until)
    else:
        yield "match", msg("compare.match.deals", n=match.deals or setup.seats)
