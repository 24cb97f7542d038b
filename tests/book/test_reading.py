"""What a stranger needs in order to play and score from the book alone."""

import re

import pytest

from tarokk.book.document import Table
from tarokk.book.explaining import explain
from tarokk.book.rulebook import rulebook
from tarokk.book.sheet import sheet
from tarokk.loading.variant import load_variant
from tarokk.scorepad import score_answers
from tarokk.writers import write
from tests.book.books import LANGUAGES, SHIPPED, column, house_rule, shipped_book
from tests.writers.extract import pages_of


@pytest.mark.parametrize(
    ("id", "section", "english", "turkish"),
    [
        ("scarto", "cards", "numbered 20 is called the Angel", "Numarası 20 olan koza Melek"),
        ("scarto", "play", "your own pile", "oyuncunun aldığı ellere"),
        ("scarto", "scoring", "minus 26", "puanının 26 eksiği"),
        ("italian", "match", "Anyone may deal first", "İlk dağıtımı"),
        ("italian", "play", "neither a card of the suit led nor a trump", "ne de koz vardır"),
        ("french", "call", "all the Kings may call a Queen", "bir Kız çağırabilir"),
        ("french", "call", "this binds the second player", "ikinci oyuncu için"),
        ("french", "scoring", "partner is North-east", "ortağı Kuzeydoğu"),
        ("french", "scoring", "Declarations count towards", "bu değere dâhildir"),
        ("hungarian", "deal", "first five to each player, then four", "önce beşer, sonra dörder"),
        ("hungarian", "auction", "“two” instead of “three” promises the XIX", "derse XIX'u vaat"),
        ("hungarian", "late-call", "by calling the XX", "XX'yi çağırır"),
        ("hungarian", "scoring", "Game, with kontra (×2)", "Oyun, kontra ile (×2)"),
        ("hungarian", "scoring", "Declarations are paid separately", "bundan ayrı ödenir"),
        ("hearts", "play", "No penalty card has been played", "hiç cezalı kâğıt atılmamıştır"),
        ("hearts", "scoring", "West, North and East each score 26", "Doğu ayrı ayrı 26"),
        ("hearts", "worked-deal", "to West.", "Güney, Batı'ya"),
        ("spades", "scoring", "West bids 0", "Batı 0 el teklif eder"),
        ("oh_hell", "glance", "exactly that many", "tam o sayıda"),
        ("batak", "auction", "which suit is trumps", "koz rengini söyler"),
    ],
)
def test_the_book_says_it_where_it_is_needed(id, section, english, turkish):
    assert english in column(shipped_book(id), "en", only=section)
    assert turkish in column(shipped_book(id), "tr", only=section)


@pytest.mark.parametrize("id", SHIPPED)
def test_numbers_neither_run_together_nor_repeat_themselves(id):
    for code in LANGUAGES:
        assert re.findall(r"\d \d(?!/)|: \D+ (−?\d+) = \1\b", column(shipped_book(id), code)) == []


def test_a_rule_that_can_never_apply_is_left_out():
    ten_deals = column(shipped_book("oh_hell"), "en")
    longer = house_rule("extends: oh_hell\nmatch: {deals: 12}\nbids: {lowest: 1}\n")
    for words in ("the series starts again", "no other bid is possible"):
        assert words not in ten_deals
        assert words in column(rulebook(longer, ["en"]), "en")


def test_a_draw_is_not_promised_where_half_the_points_cannot_be_counted():
    book = rulebook(house_rule("extends: italian\nscoring: {cards: {T21: 10}}\n"), ["en"])
    assert "The team with more points wins the deal." in column(book, "en", only="scoring")
    assert "44.25" not in column(book, "en")


def test_a_match_to_a_negative_total_ends_on_the_way_down():
    book = rulebook(house_rule("extends: spades\nmatch: {until: -200}\n"), ["en"])
    assert "falls to −200" in column(book, "en", only="match")


def test_a_rounded_margin_is_explained():
    variant = load_variant("french")
    answers = {"contract": "garde", "declarer": "1", "bouts": "2", "card_points": "40.5"}
    words = " ".join(explain(variant, 3, score_answers(variant, 3, answers), "en"))
    assert "missed by 0.5. The margin is rounded up to 1." in words


def test_a_link_covers_the_whole_turkish_word_and_each_example_is_labelled():
    text = write(rulebook(load_variant("hungarian"), ["tr"]), "md").decode()
    assert "[aldığı ellerdeki](#term-pile)" in text
    assert text.count("**Örnek.** **") >= text.count("Puanlar: ") - 1 > 2


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("french", "Played to the last trick"),
        ("french", "rounded up"),
        ("hungarian", "Mordkontra"),
        ("hearts", "to the player opposite"),
        ("oh_hell", "may not make the bids add up"),
        ("batak", "from 5 to 13"),
    ],
)
def test_the_table_card_has_what_players_look_up(id, words):
    assert words in column(sheet(load_variant(id), ["en"]), "en", only="card")


def test_the_score_sheet_of_a_short_match_serves_for_several():
    _, scores = sheet(load_variant("italian"), ["en"]).sections
    assert [len(block.rows) for block in scores.blocks if isinstance(block, Table)] == [4 + 1] * 3


@pytest.mark.parametrize("id", ["italian", "french"])
def test_in_print_an_example_shares_a_page_with_its_picture(id):
    pages = pages_of(write(rulebook(load_variant(id), ["en"]), "pdf"))
    tricks = [
        (len(re.findall(r"wins\s+with|rank\s+in\s+reverse,", page)), page.count("order played"))
        for page in pages
    ]
    assert sum(told for told, _ in tricks) >= 3
    assert [told for told, _ in tricks] == [pictured for _, pictured in tricks]


PLAIN = "players: 4\ndeck: standard\ntrumps: none\ndeal: {hand: 13}\ntricks: {must: follow}\nscoring: "
KING = "{lines: {king: {name: king, when: {captures_all: KH}, worth: -320}}}"


@pytest.mark.parametrize(
    ("scoring", "aim"),
    [
        ("{cards: {queens: 3, others: 0}}", "capture valuable cards"),
        ("{cards: {queens: -3, others: 0}}", "avoid winning tricks"),
        (
            "{cards: {queens: 3, others: 0}, lines: {x: {name: x, worth: -card_points}}}",
            "avoid winning tricks",
        ),
        ("{cards: {queens: -3, kings: 3, others: 0}}", "as many points as you can"),
        (KING, "lose as few points"),
    ],
)
def test_the_aim_follows_the_signs_of_the_scoring(scoring, aim):
    assert aim in column(rulebook(house_rule(PLAIN + scoring), LANGUAGES), "en", only="glance")


def test_a_score_states_no_count_that_nobody_was_asked_for():
    game = house_rule(PLAIN + KING)
    assert "rick" not in " ".join(explain(game, 4, score_answers(game, 4, {"king": ["2"]}), "en"))


def test_a_second_score_line_does_not_make_the_first_a_house_rule():
    bonus = "{name: finish, when: {wins_last_trick_with: T1}, worth: 10}"
    book = rulebook(house_rule(f"extends: italian\nscoring: {{lines: {{finish: {bonus}}}}}"), LANGUAGES)
    assert "Finish" in column(book, "en", only="changes")
    assert "This replaces" not in column(book, "en", only="changes")
