"""Results show their working, and the book has an example of every rule of scoring that needs one."""

import re

import pytest

import tarokk
from tarokk.book.contracts import setups_played
from tarokk.book.document import Paragraph, Section, plain
from tarokk.book.rulebook import rulebook
from tarokk.book.statements import statements
from tarokk.book.voice import voice
from tarokk.loading.variant import load_variant
from tarokk.mechanisms.conditions.keys import Condition, Unless
from tarokk.writers import write
from tests.book.books import SHIPPED, column, house_rule, shipped_book

TABLE = "players: 4\ndeck: standard\ndeal: {hand: 13}\ntricks: {must: [follow]}\n"


def examples_in(book, section="scoring"):
    (blocks,) = (one.blocks for one in book.sections if one.id == section)
    blocks = [
        inner for block in blocks for inner in (block.blocks if isinstance(block, Section) else [block])
    ]
    paragraphs = [block for block in blocks if isinstance(block, Paragraph) and block.kind == "example"]
    return [" ".join(plain(sentence.text[0]) for sentence in block.sentences) for block in paragraphs]


def explained(id, lang="en", **facts):
    rules = tarokk.load(id)
    return " ".join(rules.explain(rules.score(**facts), lang))


@pytest.mark.parametrize("id", SHIPPED)
def test_every_line_with_a_condition_or_an_exception_has_an_example(id):
    variant = load_variant(id)
    text, say = " ".join(examples_in(shipped_book(id))).lower(), voice(variant, "en").say
    stated = {statement.key for statement in statements(variant)}
    titles = {
        say(line.title).lower()
        for table in variant.tables.values()
        for setup in setups_played(table).values()
        for line in setup.scoring.lines
        if len(setup.scoring.lines) > 1 and f"scoring.lines.{line.id}" in stated
        if (line.when, line.only_if, line.unless) != (Condition(), Condition(), Unless())
    }
    assert [
        title for title in titles if not any(f"{title}{then}" in text for then in (":", ",", " by"))
    ] == []


@pytest.mark.parametrize(
    ("id", "section", "words"),
    [
        ("hungarian", "auction", "That is a cue bid"),
        ("hungarian", "auction", "holds the XX."),
        ("hungarian", "scoring", "There are five players."),
        ("hungarian", "scoring", "announced but not made"),
        ("hungarian", "scoring", "with kontra (×2)"),
        ("french", "scoring", "There are three players."),
        ("bridge", "scoring", "“Double” is said to the contract."),
        ("slovenian", "scoring", "is multiplied by 2 (radl factor)"),
        ("slovenian", "scoring", "since the other side has announced trula"),
        ("spades", "scoring", "Bags: the count of"),
    ],
)
def test_what_is_hard_to_picture_has_an_example(id, section, words):
    assert any(words in example for example in examples_in(shipped_book(id), section))


def test_an_authors_own_rare_line_gets_an_example_that_says_what_happened():
    line = "{name: beer, when: {wins_last_trick_with: [7D]}, unless: {tricks_at_least: 9}, worth: 17}"
    text = " ".join(
        examples_in(
            rulebook(
                house_rule(
                    f"{TABLE}trumps: diamonds\nscoring: {{lines: {{t: {{worth: tricks}}, beer: {line}}}}}"
                ),
                ["en"],
            )
        )
    )
    assert "has won the last trick with the 7 of Diamonds" in text
    assert " scores 17." in text
    assert "Beer: this does not count for" in text


def test_a_line_that_can_never_score_gets_no_example():
    line = "{name: miracle, when: {captures_all: [spades], at_most: {tricks: 1}}, worth: 17}"
    book = rulebook(house_rule(f"{TABLE}scoring: {{lines: {{t: {{worth: tricks}}, m: {line}}}}}"), ["en"])
    assert examples_in(book) == []


def test_skat_shows_the_game_value_as_the_order_counts_it():
    # With one, game two, hand three, times ten: 30, short of the bid of 36, so 40 is lost twice.
    facts = {"contract": "hearts", "bid": 36, "hand": "yes", "matadors": 1, "card_points": 80}
    words = explained("skat", **facts)
    for part in (
        "Base value: 10 (Hearts).",
        "Multiplier: 1 (matadors) + 1 + 1 (as South has announced “hand”) = 3.",
        "Game value: 10 (base value) × 3 (multiplier) = 30.",
        "South loses 2 × 40 (losing value) = 80.",
    ):
        assert part in words
    assert "Oyun değeri: 10 (taban değer) × 3 (çarpan) = 30." in explained("skat", "tr", **facts)


def test_bridge_shows_what_a_double_does():
    # Law 77: three down doubled, not vulnerable, is 100 + 200 + 200.
    words = explained("bridge", contract="3NT", declarer=1, double="yes", tricks=6)
    assert "Undertricks: 9 (tricks bid) − 6 (tricks won) = 3." in words
    assert "Doubled penalty: 200 × 3 (undertricks) − 100 = 500" in words


def test_parts_that_the_scorepad_never_asked_for_are_not_shown_as_nothing():
    assert "matadors held" not in explained("skat", contract="diamonds", bid=18, matadors=3, card_points=61)


def test_a_contract_without_a_target_is_not_measured_against_one():
    assert "target" not in explained(
        "slovenian", contract="klop", tricks=[2, 3, 3, 4], card_points=[8, 17, 22, 23]
    )
    assert "target" in explained("slovenian", contract="solo_three", card_points=50)


@pytest.mark.parametrize(
    ("id", "words"), [("slovenian", "“colour valat”"), ("skat", "“null”"), ("king", "“")]
)
def test_an_example_trick_names_the_contract_that_makes_it_true(id, words):
    assert any(f"The game is {words}" in example for example in examples_in(shipped_book(id), "play"))


def test_an_example_trick_has_the_trumps_of_its_own_contract():
    examples = examples_in(shipped_book("skat"), "play")
    (grand,), (null,) = ([one for one in examples if f"“{id}”" in one] for id in ("grand", "null"))
    assert "are trumps" not in grand + null
    # In grand the Jack of Clubs is a trump, so whoever plays it to a Club has no Club.
    assert "West has no card of the suit led." in grand
    assert any(one.startswith("No suit is trumps.") for one in examples_in(shipped_book("bridge"), "play"))


def test_the_example_of_doubling_has_a_line_that_was_doubled():
    (example,) = (one for one in examples_in(shipped_book("slovenian")) if "oubling" in one.split(".")[0])
    assert "with kontra (×2)" in example


def test_the_winner_of_an_auction_who_names_the_contract_does_not_seem_to_bid_twice():
    text = column(shipped_book("slovenian"), "en", only="worked-deal")
    declarer, contract = re.search(r"(\w+) is the declarer, playing (“.+?”)", text).groups()
    assert f"{declarer} chooses {contract}." in text


def test_each_score_line_of_an_example_starts_a_line_of_print():
    text = write(shipped_book("bridge"), "bbcode").decode()
    assert "\nSmall slam: South and North score 500.\n" in text


def test_turkish_says_whose_target_it_is_since_the_other_sides_count_comes_just_before():
    words = explained("hungarian", "tr", contract="two", declarer=1, partner=3, card_points=56)
    assert "38 kâğıt puanı toplar. İhalecinin tarafı 48 puanlık hedefi 8 puan geçer." in words
