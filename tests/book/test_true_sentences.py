"""A sentence stays true when other rules alter its meaning, and a rule that cannot apply is not stated."""

import re

import pytest

from tarokk.book.glance import glance
from tarokk.book.layout import Typesetter
from tarokk.book.voice import Chorus
from tarokk.loading.variant import load_variant
from tarokk.text.language.shipped import shipped_messages
from tests.book.books import SHIPPED, column, house_rule, passages, rules_in, shipped_book

TABLE = "players: 4\ndeck: standard\ndeal: {hand: 13}\ntricks: {must: [follow]}\n"
BY_TRICKS = "scoring: {lines: {t: {name: tricks, worth: tricks}}}\n"
BID = "teams: by_auction\nauction: {tricks: {lowest: 7, highest: 13}}\n"
STOCK = "players: 3\ndeck: standard\ndeal: {hand: 16}\ntricks: {must: [follow]}\n"
MARRYING = """extends: whist
combinations: {pair: {name: pair, cards: [CARDS], same_suit: true, worth: 1}}
steps: {showing: {at: before_play, declare: [pair]}}
scoring: {lines: {pairs: {name: pairs, worth: declared}}}"""
GAME_LINE = "{name: game, for: declarer, when: {wins: bid}, worth: 1, may_be_doubled: true}"


@pytest.mark.parametrize(
    ("text", "english", "turkish"),
    [
        (
            TABLE + BY_TRICKS + "trumps: last_card\n"
            "ranking: {reversed_pips: [spades], trump_order: [jack of trumps, rest]}",
            "the other cards of the trump suit in their usual order",
            "olağan sırasıyla koz renginin öteki kâğıtları",
        ),
        (
            MARRYING.replace("CARDS", "{cards: [kings, queens], except: [trumps]}"),
            "the King and the Queen of one suit other than trumps",
            "koz olmayan aynı renkten",
        ),
        (
            MARRYING.replace("CARDS", "KS, QS, KH, QH"),
            "the King of Spades",
            "Maça Papazı",
        ),
        (
            "extends: oh_hell\nscoring: {lines: {tricks: null, exact: {to: others, otherwise: 3}}}",
            "Otherwise that player gives each of the other players 3 points.",
            "Aksi hâlde bu oyuncu, öteki oyuncuların her birine 3 puan yazdırır.",
        ),
        (
            "extends: spades\nscoring: {lines: {bags: {when: {wins: bid}, tally: {counts: tricks}}}}",
            "adds to it in a deal only if they have won at least as many tricks as were bid",
            "birikimine ancak en az teklif edilen sayıda el almışsa ekleme yapar",
        ),
        (
            "extends: hungarian\nplayers: 4\nscoring: {for_discard: 1}",
            "Each player's discards earn 1 extra card point",
            "Gömen her oyuncunun kâğıtları için",
        ),
        (
            "extends: french\nplayers: 4\ndeclarations: {when: with_announcements}",
            "Only the taker has a turn in the announcements.",
            "İlanlar sırasında yalnızca",
        ),
        (
            "extends: french\nplayers: 4\ntricks: {fool: {led: calls_for_trumps}}",
            "If nobody plays one, the next card after the Excuse sets the suit that wins.",
            "Kimse koz atmazsa eli, ondan sonra atılan kâğıdın rengindeki en büyük kâğıt alır.",
        ),
        (
            TABLE.replace("13}", "13, packet: [7, 7]}") + BY_TRICKS,
            "first seven to each player, then six.",
            "önce yedişer, sonra altışar",
        ),
        (
            TABLE.replace("13}", "13, packet: 5}") + BY_TRICKS,
            "five at a time. The last packet is smaller",
            "son seferde o kadar verilir",
        ),
        (
            TABLE + "scoring: {lines: {t: {name: top, when: {captures_all: [AS, KH, QD]}, worth: 1}}}",
            "captures the Ace of Spades, the King of Hearts and the Queen of Diamonds",
            "ellerle Maça Ası, Kupa Papazı ve Karo Kızı'nı toplayan",
        ),
        (
            TABLE + BY_TRICKS + "annul: {hands: {top: {holding: {all: [AS, KH, QD]}}}}",
            "A player with the Ace of Spades,",
            "Elinde Maça Ası,",
        ),
        (
            TABLE.replace("[follow]", "[follow], trumps_win: false") + BY_TRICKS + "trumps: hearts",
            "The highest card of the suit led wins the trick. A trump has no power",
            "öteki renklere üstünlüğü yoktur",
        ),
        (
            "players: 4\ndeck: standard_24\ncopies: 2\ndeal: {hand: 12}\ntricks: {must: [follow]}\n"
            + BY_TRICKS,
            "two of every card. That makes 48 cards.",
            "Böylece 48 kâğıt olur.",
        ),
    ],
)
def test_the_book_says_what_the_engine_does(text, english, turkish):
    variant = house_rule(text)
    assert english in rules_in(variant, "en")
    assert turkish in rules_in(variant, "tr")


@pytest.mark.parametrize(
    ("without", "having", "words"),
    [
        ("extends: hungarian\nauction: {rounds: one}", "extends: hungarian", "hold”"),
        ("extends: hungarian\nauction: {rounds: one}", "extends: hungarian", "That pass promises"),
        (
            f"{TABLE}{BID}announcements: {{by: everyone, doubles: {{k: {{name: Kontra, times: 2}}}}}}\n"
            f"scoring: {{lines: {{g: {GAME_LINE}}}}}",
            "extends: hungarian",
            "bonus",
        ),
        (
            f"{TABLE}{BID}call: {{cards: [aces]}}\n{BY_TRICKS}",
            f"{STOCK}{BID}call: {{cards: [aces]}}\n{BY_TRICKS}",
            "stock",
        ),
        (
            STOCK + "discard: {by: dealer}\n" + BY_TRICKS,
            STOCK + "discard: {by: dealer}\nscoring: {cards: {aces: 1, others: 0}}",
            "put away count for",
        ),
        (
            STOCK + BY_TRICKS + "steps: {draw: {at: after_trick, move: {cards: 1}}}",
            STOCK + BY_TRICKS,
            "Nobody takes",
        ),
        (
            TABLE.replace("[follow]", "[follow], duties: {ruff: {must: [trumps]}}")
            + BY_TRICKS
            + "trumps: hearts",
            TABLE + BY_TRICKS + "trumps: hearts",
            "but need not",
        ),
        (
            TABLE + BY_TRICKS + "match: {won_when: {at_least: {new_total: 9}}}",
            TABLE + BY_TRICKS,
            "as many deals as",
        ),
    ],
)
def test_a_rule_that_cannot_apply_is_left_out(without, having, words):
    assert words in rules_in(house_rule(having), "en")
    assert words not in rules_in(house_rule(without), "en")


@pytest.mark.parametrize(
    ("line", "aim"),
    [
        ("{name: odd tricks, when: {tricks_at_least: 7}, worth: tricks - 6}", "score as many points"),
        ("{name: tricks, worth: -10 * tricks}", "lose as few points"),
        ("{name: tricks, when: {wins: no_trick}, worth: -1, otherwise: 5}", "score as many points"),
    ],
)
def test_the_aim_is_to_avoid_losses_only_where_nothing_can_be_won(line, aim):
    variant = house_rule(f"{TABLE}scoring: {{lines: {{t: {line}}}}}")
    blocks = glance(variant, variant.setup, [4], Typesetter(variant.setup, Chorus.of(variant, ["en"])))
    assert aim in " ".join(span.text for passage in passages(blocks) for span in passage[0])


@pytest.mark.parametrize("id", SHIPPED)
def test_no_book_has_the_words_that_readers_stumbled_on(id):
    variant = load_variant(id)
    stumbled_on = r"[iİ]kramiye|renkli tarot|\brakib|tek poignée|çift poignée" + (
        "" if id == "italian" else "|hazine"
    )
    assert re.findall(stumbled_on, rules_in(variant, "tr")) == []
    assert re.findall(r"\bprogram\b|Turkish|the impossible happens", rules_in(variant, "en")) == []


@pytest.mark.parametrize("id", SHIPPED)
def test_no_english_book_talks_of_the_program_or_of_turkish_words(id):
    text = column(shipped_book(id), "en")
    assert re.findall(r"\bprogram\b|computer|[Ii]n Turkish|Turkish players call|\w_\w|\w=\w", text) == []


def test_no_message_calls_a_bonus_a_lottery_prize():
    assert [id for id, words in shipped_messages("tr").items() if "kramiye" in words] == []
