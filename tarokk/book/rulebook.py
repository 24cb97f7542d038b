"""The whole rulebook, in the order in which the game is played."""

from collections.abc import Iterator, Sequence

from tarokk.book.auction_examples import auction_examples
from tarokk.book.choices import choices
from tarokk.book.document import (
    Block,
    Bullets,
    Document,
    Face,
    Row,
    Seat,
    SeatingPicture,
    Section,
    Table,
)
from tarokk.book.glance import glance, subtitle
from tarokk.book.glossary import glossary
from tarokk.book.house_rules import base_game, change_marker, changes
from tarokk.book.illustrations import Illustrator
from tarokk.book.layout import Typesetter
from tarokk.book.score_examples import score_examples
from tarokk.book.statements import TOPICS, FigureRow, statements, statements_and_figures
from tarokk.book.variations import variation_blocks
from tarokk.book.voice import Chorus
from tarokk.book.worked_deal import worked_deal
from tarokk.loading.games import game_of
from tarokk.loading.variant import Variant
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import example_names
from tarokk.mechanisms.wording.statement import run_in
from tarokk.text.language.shipped import ENGLISH
from tarokk.text.message import Sayable, Styled, any_of, msg


def rulebook(variant: Variant, languages: Sequence[str], players: int | None = None) -> Document:
    """With no number of players, the book covers every table size."""
    return _rulebook(variant, Chorus.of(variant, languages), players)


def sentences_of(variant: Variant) -> list[Sayable]:
    """Everything that the book says, in no language yet."""
    say = Chorus.of(variant, [ENGLISH])
    _rulebook(variant, say, None)
    return [
        *(statement.says for size in variant.tables for statement in statements(variant, size)),
        *say.said,
    ]


def _rulebook(variant: Variant, say: Chorus, players: int | None) -> Document:
    setup = variant.table(players).setup
    typesetter = Typesetter(setup, say, change_marker(variant, players, say))
    sizes = list(variant.tables) if players is None else [players]
    rules, figures = statements_and_figures(variant, players)
    game = None if setup.draft else game_of(variant, players)
    illustrator = game and Illustrator(variant, game, typesetter)

    contents: dict[str, list[Block]] = {
        "glance": list(glance(variant, setup, sizes, typesetter)),
        "changes": list(changes(variant, players, typesetter)),
        "missing": list(_missing(variant, typesetter)),
    }
    for topic in TOPICS:
        contents[topic] = list(typesetter.blocks([rule for rule in rules if rule.topic == topic]))
        contents[topic] += _figures([row for row in figures if row.topic == topic], variant, typesetter)
    if "players" not in variant.missing:
        contents["players"].insert(0, _table_sizes(variant, sizes, bool(figures), typesetter))
    if game and illustrator:
        contents["players"].append(_seating(setup, say))
        contents["play"] += illustrator.tricks()
        contents["auction"] += auction_examples(game, typesetter)
        for size in sizes:
            if size != setup.seats and variant.tables[size].setup.examples:
                other = Illustrator(variant, game_of(variant, size), typesetter, name_size=True)
                contents["play"] += other.tricks(search=False)
        own_first = sorted(sizes, key=lambda size: size != setup.seats)
        if examples := list(score_examples(variant, own_first, typesetter)):
            contents["scoring"].append(
                typesetter.section("score-examples", msg("section.examples"), examples)
            )
    contents["table_rules"] = list(_table_rules(setup, typesetter))
    contents["worked_deal"] = list(worked_deal(variant, game, typesetter)) if game else []
    contents["variations"] = list(variation_blocks(variant, typesetter))
    contents["choices"] = list(choices(variant, players, typesetter))
    terms = glossary(setup, say)
    contents["glossary"] = [terms] if terms.entries else []
    sections = tuple(
        Section(id.replace("_", "-"), say(msg(f"section.{id}")), tuple(blocks))
        for id, blocks in contents.items()
        if blocks
    )
    return Document(
        say.codes,
        say(variant.title),
        say(subtitle(variant, sizes)),
        sections,
        say(msg("book.colophon")),
        cover=_cover(typesetter),
    )


def _missing(variant: Variant, typesetter: Typesetter) -> Iterator[Block]:
    setup = variant.setup
    if not setup.draft:
        return
    yield typesetter.prose(msg("draft.notice"), settings=("draft",))
    known = {"players", "deck", "deal", "deal.hand", "tricks", "tricks.must", "scoring"}
    items = [
        typesetter.prose(msg(f"draft.missing.{key}" if key in known else "draft.missing.other", key=key))
        for key in variant.missing
    ]
    items += [
        typesetter.prose(question, settings=(f"open_questions.{id}",))
        for id, question in setup.open_questions
    ]
    if items:
        yield Bullets(tuple(items))


def _table_sizes(variant: Variant, sizes: list[int], numbers_differ: bool, typesetter: Typesetter) -> Block:
    if len(sizes) == 1:
        return typesetter.prose(msg("rule.players", n=sizes[0]), settings=("players",))
    id = "rule.players.several" if numbers_differ else "rule.players.alike"
    sentence = msg(id, sizes=any_of(sizes), n=variant.usual_players)
    return typesetter.prose(sentence, settings=("players", "usual_players"))


def _figures(figures: list[FigureRow], variant: Variant, typesetter: Typesetter) -> Iterator[Block]:
    say = typesetter.say
    if figures and "players" not in variant.missing:
        base = base_game(variant)
        inherited = statements_and_figures(base)[1] if base else figures
        yield typesetter.prose(msg("book.figures"))
        header = [Styled(size, strong=True) for size in variant.tables]
        rows = (
            Row(tuple(map(say, (row.label, *row.values))), row.settings, changed=row not in inherited)
            for row in figures
        )
        yield Table((say(msg("column.players")), *map(say, header)), tuple(rows))


def _seating(setup: Setup, say: Chorus) -> SeatingPicture:
    dealer = setup.seats - 1
    seats = tuple(
        Seat(
            say(name),
            seat % setup.side_count if setup.teams == "opposite" else None,
            seat == dealer,
            seat == dealer and setup.deal.dealer_sits_out,
        )
        for seat, name in enumerate(example_names(setup))
    )
    return SeatingPicture(seats, setup.direction == "clockwise", say(msg("book.seating", n=setup.seats)))


def _table_rules(setup: Setup, typesetter: Typesetter) -> Iterator[Block]:
    if setup.table_rules:
        yield typesetter.prose(msg("book.table_rules"), kind="note")
    for rule in setup.table_rules:
        yield typesetter.prose(run_in(rule.title), rule.text or "", settings=(f"table_rules.{rule.id}",))


def _cover(typesetter: Typesetter) -> tuple[Face, ...]:
    setup = typesetter.setup
    cards = [order[0] for order in setup.orders.values()] + list(setup.pack.among(setup.excuse))
    return tuple(map(typesetter.face, cards))
