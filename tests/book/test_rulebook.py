import re
from pathlib import Path

import pytest

import tarokk
from tarokk.book.comparison import comparison
from tarokk.book.document import Paragraph, Table, plain
from tarokk.book.rulebook import rulebook
from tarokk.book.sheet import sheet
from tarokk.loading.variant import load_variant
from tarokk.writers import FORMATS, write
from tests.book.books import LANGUAGES, SHIPPED, column, house_rule, passages, shipped_book
from tests.language import pseudo
from tests.writers.extract import pages_of, text_of

FIVE_LINES = (
    "extends: italian\ntricks:\n  must: [follow, trump, overtrump]\nscoring:\n  cards:\n    T21: 10\n"
)
HOSTILE = '<script> #panic("x") [/b] {x} | *'


def test_the_italian_book_states_the_game():
    english, turkish = (column(shipped_book("italian"), code) for code in LANGUAGES)
    for words in (
        "the 1 to 4 of Swords and Wands",
        "the 7 to 10 of Cups and Coins",
        "leaves 62 cards",
        "83 card points",
        "41.5 each is a draw",
    ):
        assert words in english
    for words in (
        "1'den 4'e",
        "7'den 10'a",
        "Geriye 62 kâğıt",
        "on beşer kâğıt",
        "41,5 puan",
        "Deli'yi",
        "hazinesine",
    ):
        assert words in turkish


def test_the_five_line_house_rule_changes_the_play_and_both_columns():
    variant = house_rule(FIVE_LINES)
    book = rulebook(variant, LANGUAGES)
    assert "must beat the highest trump" in column(book, "en", only="play")
    assert "en büyük kozu" in column(book, "tr", only="play")
    assert "88.5 card points" in column(book, "en", only="scoring")
    assert "88,5" in column(book, "tr", only="scoring")
    assert [section.id for section in book.sections[:2]] == ["glance", "changes"]
    play = next(section for section in book.sections if section.id == "play")
    marked = [
        s.settings[0]
        for block in play.blocks
        if isinstance(block, Paragraph)
        for s in block.sentences
        if s.changed
    ]
    assert marked == ["tricks.must.overtrump"]

    def legal_after_a_trump_lead(rules):
        rest = [card for card in rules.cards if card not in ("T10", "T3", "T14")]
        deal = rules.new_deal(
            hands=[rest[:15], ["T10", *rest[15:29]], ["T3", "T14", *rest[29:42]], rest[42:57]]
        )
        for move in (f"discard {rest[0]}", f"discard {rest[1]}", "T10"):
            deal.play(move)
        return "T3" in deal.legal_moves(), "T14" in deal.legal_moves()

    assert legal_after_a_trump_lead(tarokk.load("italian")) == (True, True)
    assert legal_after_a_trump_lead(tarokk.Rules(variant)) == (False, True)


@pytest.mark.parametrize("id", SHIPPED)
def test_nothing_gives_the_generator_away(id):
    book = shipped_book(id)
    for code in LANGUAGES:
        text = column(book, code)
        text = text.replace("null", "") if id == "skat" else text  # the name of one of its contracts
        assert (
            re.findall(
                r"\b(?:true|false|null|None(?! of)|FOOL|T\d+|(?:[KQNJA]|\d+)[SCHD]|\w+_\w+)\b|[{}*]", text
            )
            == []
        )
    assert re.findall(r"(?<![\d.])1 (?:cards|points|tricks)\b", column(book, "en")) == []
    turkish = column(book, "tr", without=["glossary"])
    assert (
        re.findall(r"\d (?:kâğıtlar|puanlar|oyuncular|eller)\b|\b(?:the|of|and|with|trumps?)\b", turkish)
        == []
    )
    assert not any(span.fallback for passage in passages(book.sections) for line in passage for span in line)
    assert {"glance", "players", "cards", "deal", "play", "scoring", "worked-deal", "glossary"} <= {
        one.id for one in book.sections
    }


def test_one_book_covers_every_table_size_and_players_narrows_it():
    whole = shipped_book("french")
    rows = {
        (section.id, plain(row.cells[0][0])): [plain(cell[0]) for cell in row.cells[1:]]
        for section in whole.sections
        for table in section.blocks
        if isinstance(table, Table)
        for row in table.rows
    }
    assert rows["deal", "Cards each"] == ["24", "18", "15", "15"]
    assert rows["declarations", "Cards for a triple poignée"] == ["18", "15", "13", "13"]
    assert column(whole, "en").count("shuffles and deals 18") == 1
    assert "With 5 or 6 players." in column(whole, "en", only="call")
    three = column(rulebook(load_variant("french"), ["en"], 3), "en")
    assert "deals 24 cards" in three
    assert "With 5" not in three
    assert "calls" not in three


@pytest.mark.parametrize(
    ("change", "english", "turkish"),
    [
        ("players: [3, 4]", "for 3 or 4 players", "3 veya 4 kişiyle"),
        ("usual_players: 5", "those for five", "beş kişilik oyun"),
    ],
)
def test_the_table_sizes_are_stated(change, english, turkish):
    book = rulebook(house_rule(f"extends: french\n{change}\n"), LANGUAGES)
    assert english in column(book, "en", only="players")
    assert turkish in column(book, "tr", only="players")


def test_the_federations_first_example_is_worked_through():
    scoring = column(shipped_book("french"), "en", only="scoring")
    assert "(25 + 8) × 2 = 66" in scoring
    assert "Each defender pays 106." in scoring


def test_a_draft_says_only_what_is_known():
    book = rulebook(
        house_rule(
            "draft: true\ndeck: tarot\ntricks: {must: [follow]}\nopen_questions: {lead: Who leads?}\n"
        ),
        ["en"],
    )
    assert "You must follow suit" in column(book, "en")
    assert "clockwise" not in column(book, "en")
    assert "four players" not in column(book, "en")
    missing = column(book, "en", only="missing")
    assert all(question in missing for question in ("How many play?", "How is a deal scored?", "Who leads?"))


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_carries_the_sentences_and_authors_text_stays_text(format):
    words = f"'{HOSTILE}'"
    variant = house_rule(
        f"extends: italian\nname: {words}\nabout: {words}\nnames: {{FOOL: {words}}}\n"
        f"table_rules:\n  talk: {{name: {words}, text: {words}}}\n"
    )
    book = rulebook(variant, ["tr"])

    def squeezed(text):
        return re.sub(r"[\s\u00ad\u200b-]", "", text)

    text = squeezed(text_of(format, write(book, format)))
    assert text.count(squeezed(HOSTILE)) > 8
    paragraphs = [
        block for section in book.sections for block in section.blocks if isinstance(block, Paragraph)
    ]
    lost = [line for (line,) in passages(paragraphs) if squeezed(plain(line)) not in text]
    # A page number may fall inside a sentence.
    assert len(lost) <= (3 if format == "pdf" else 0), lost
    assert all(letter in text for letter in "ğşİı")


@pytest.mark.parametrize("id", SHIPPED)
def test_the_table_card_is_followed_by_a_page_for_scores(id):
    document = sheet(load_variant(id), LANGUAGES)
    *card, scores = pages_of(write(document, "pdf"))
    assert "Table card" in card[0] and "Score sheet" in scores
    assert len(card[-1]) > 1000
    assert re.search(
        "follow suit|must play a trump or a card of the suit led", column(document, "en", only="card")
    )


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("king", "you must play the King of Hearts if you can"),
        ("schnapsen", "is “out” if their count is at least 66"),
        ("schnapsen", "With the same exception, you must beat"),
        ("schnapsen", "20; 40 in trumps"),
    ],
)
def test_the_table_card_has_every_duty_and_explains_the_names_that_it_uses(id, words):
    assert words in column(sheet(load_variant(id), ["en"]), "en", only="card")


def test_the_comparison_sets_the_facts_side_by_side():
    document = comparison([load_variant(id) for id in ("italian", "french", "hungarian")], ["en"])
    rows = {
        plain(row.cells[0][0]): [plain(cell[0]) for cell in row.cells[1:]]
        for row in document.sections[0].blocks[0].rows
    }
    assert rows["Cards in play"] == ["62", "78", "42"]
    assert rows["Card points in all"] == ["83", "91", "94"]


@pytest.mark.parametrize("id", SHIPPED)
def test_a_pseudo_language_leaves_no_english_in_any_book(id, tmp_path, monkeypatch):
    variant = load_variant(id)
    pseudo.write_pseudo_language(tmp_path, variant.texts)
    monkeypatch.setenv("TAROKK_LOCALES", str(tmp_path))
    for build in (rulebook, sheet):
        words = pseudo.plain_words(column(build(variant, [pseudo.CODE]), pseudo.CODE))
        assert [word for word in words if not re.fullmatch("[IVX]+", word)] == []


def test_no_variant_is_named_in_the_package():
    card_words = {"hearts", "spades", "king"}
    names = re.compile(rf"\b({'|'.join(id for id in SHIPPED if id not in card_words)})\b", re.IGNORECASE)
    sources = [
        path
        for path in Path(tarokk.__file__).parent.rglob("*")
        if path.suffix in (".py", ".js", ".typ", ".html")
    ]
    assert [
        path.name
        for path in sources
        if names.search(re.sub(r"(?i)(french|italian)[- ]suit", "", path.read_text(encoding="utf-8")))
    ] == []
