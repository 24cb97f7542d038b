"""Conditions, quantities, duties, steps, contracts, combinations and memory, as the book words them."""

from functools import cache

import pytest

from tarokk.book.document import Bullets, plain
from tarokk.book.layout import Typesetter
from tarokk.book.statements import statements
from tarokk.book.voice import Chorus, voice
from tarokk.loading.variant import load_variant
from tarokk.mechanisms.conditions.clause_sentences import worded
from tarokk.mechanisms.wording.amounts import value_phrase
from tarokk.mechanisms.wording.clauses import in_words
from tarokk.mechanisms.wording.phrases import cards_phrase
from tarokk.mechanisms.wording.places import place_phrase
from tarokk.mechanisms.wording.subjects import Subject, each_of_role
from tarokk.model.card_sets import POSITION_WORDS, TRUMP_WORDS, positional
from tarokk.model.expressions import PLACES, QUANTITIES, ROLES
from tarokk.text.language.shipped import shipped_messages
from tests.book.books import LANGUAGES, house_rule, rules_in

TABLE = """
players: 4
teams: opposite
deck: standard
trumps: turned_up
deal: {hand: 12}
scoring: {cards: {aces: 1, others: 0}}
"""
shipped = cache(load_variant)


def with_duty(duty, more=""):
    return house_rule(f"{TABLE}tricks: {{must: [follow], duties: {{own: {duty}}}}}\n{more}")


def said(variant, words):
    return tuple(voice(variant, code).say(words) for code in LANGUAGES)


@pytest.mark.parametrize(
    ("cards", "english", "turkish"),
    [
        ("[tens]", "a 10", "Onlu"),
        ("[jack of trumps]", "the Jack of trumps", "koz Valesi"),
        ("[aces, kings, queens, jacks]", "an Ace, a King, a Queen or a Jack", "As, Papaz, Kız veya Vale"),
        ("[plain_suits]", "a card of a plain suit", "koz olmayan kâğıt"),
        ("[KS, QS, JS]", "the King, Queen or Jack of Spades", "Maça Papazı, Kızı veya Valesi"),
        (
            "[{cards: [hearts], except: [KH]}]",
            "a Heart other than the King of Hearts",
            "Kupa Papazı dışındaki Kupa",
        ),
        ("[{cards: [trumps], pick: highest}]", "the highest trump in the deck", "destedeki en büyük koz"),
        ("[kings, turned_card]", "a King or the turned card", "Papaz veya açık kâğıt"),
    ],
)
def test_a_set_of_cards_is_named_as_players_name_it(cards, english, turkish):
    variant = with_duty(f"{{never: {cards}}}")
    assert said(variant, cards_phrase(variant.setup, variant.setup.tricks.duties[0].never, "or")) == (
        english,
        turkish,
    )


def test_every_word_role_place_and_quantity_has_a_phrase_of_its_own():
    variant = shipped("spades")
    setup = variant.setup
    for subject in (Subject(setup, "you"), Subject(setup), Subject(setup, "who", "Ada", is_third_party=True)):
        groups = (
            [cards_phrase(setup, positional(word), "or") for word in (*TRUMP_WORDS, *POSITION_WORDS)],
            [each_of_role(subject, role) for role in ROLES],
            [place_phrase(subject, [place]) for place in PLACES],
            [value_phrase(subject, quantity) for quantity in QUANTITIES],
        )
        for phrases in groups:
            for wordings in zip(*(said(variant, phrase) for phrase in phrases), strict=True):
                assert len(set(wordings)) == len(phrases)


def test_every_clause_exists_for_every_person_and_both_ways():
    messages = shipped_messages("en")
    stems = {id.removesuffix(".you") for id in messages if id.startswith("if.") and id.endswith(".you")}
    assert len(stems) > 40
    for stem in stems:
        endings = ("", ".not") if f"{stem}.you.not" in messages else ("",)
        assert all(f"{stem}.{person}{ending}" in messages for person in ("they", "who") for ending in endings)


@pytest.mark.parametrize(
    ("when", "english", "turkish"),
    [
        (
            "{not: {any_of: [{is: dealer}, {wins: no_trick}]}}",
            "you are not the dealer and you have won a trick",
            "dağıtıcı değilseniz ve en az bir el almışsanız",
        ),
        (
            "{at_least: {tricks: 3}, at_most: {tricks: 6}}",
            "you have won from 3 to 6 tricks",
            "en az 3, en çok 6 el almışsanız",
        ),
        ("{not: {at_least: {tricks: 3}}}", "you have won fewer than 3 tricks", "3'ten az el almışsanız"),
        (
            "{of: dealer, holds: {none: [trumps]}}",
            "the dealer does not hold a trump",
            "dağıtıcının elinde koz yoksa",
        ),
        ("{nobody: {holds: {any: [queens]}}}", "nobody holds a Queen", "elinde Kız bulunan bir oyuncu yoksa"),
        ("{exactly: {stock_cards: 0}}", "the stock is empty", "yerde kâğıt kalmamışsa"),
        (
            "{trick: {number: first, with: [aces]}}",
            "you have won the first trick with an Ace",
            "ilk eli As ile almışsanız",
        ),
    ],
)
def test_a_condition_is_a_clause_about_the_right_player(when, english, turkish):
    variant = with_duty(f"{{never: [kings], when: {when}}}")
    clauses = worded(Subject(variant.setup, "you"), variant.setup.tricks.duties[0].when)
    assert said(variant, in_words(clauses)) == (english, turkish)


def test_a_long_condition_is_a_list_in_the_book_and_one_sentence_when_quoted():
    variant = with_duty("{never: [kings], when: {is: dealer, holds: {any: [aces]}, led: [trumps]}}")
    (rule,) = (rule for rule in statements(variant) if rule.key == "tricks.duties.own")
    _, items = Typesetter(variant.setup, Chorus.of(variant, ["en"])).blocks([rule])
    assert isinstance(items, Bullets)
    assert [plain(item.sentences[0].text[0]) for item in items.items] == [
        "you are the dealer;",
        "the trick was led with a trump;",
        "you hold an Ace.",
    ]
    assert said(variant, rule.says)[0].startswith(
        "When you are the dealer, the trick was led with a trump and"
    )


def test_a_name_is_explained_once_where_first_needed_and_a_nameless_condition_is_spelt_out():
    names = "conditions: {bold: {name: bold, holds: {all: [aces]}}, dealing: {is: dealer}}"
    variant = with_duty("{never: [kings], when: [bold, dealing]}", names)
    assert "When you are “bold” and you are the dealer" in rules_in(variant, "en")
    assert [(rule.key, rule.topic) for rule in statements(variant) if rule.defines] == [
        ("conditions.bold", "play")
    ]


def test_nameless_conditions_that_double_at_every_level_do_not_swamp_the_book():
    levels = ", ".join(
        f"c{n}: {{any_of: [{{meets: c{n - 1}, is: dealer}}, {{not: c{n - 1}}}]}}" for n in range(1, 12)
    )
    variant = with_duty("{never: [kings], when: c11}", f"conditions: {{c0: {{wins: no_trick}}, {levels}}}")
    assert len(rules_in(variant, "en")) < 10_000


@pytest.mark.parametrize(
    ("id", "setting", "english", "turkish"),
    [
        (
            "belote",
            "tricks.duties",
            "cannot follow suit and your partner is not winning",
            "ortağınız almıyorsa",
        ),
        (
            "belote",
            "combinations.tierce",
            "three cards of one suit in sequence",
            "aynı renkten, sıralı üç kâğıt",
        ),
        ("bridge", "steps", "the declarer's partner lays their hand face up", "masaya açık olarak serer"),
        ("bridge", "auction.tricks", "a bid of 1 promises seven", "1 diyen yedi el vaat eder"),
        ("euchre", "ranking.trump_order", "the Jack of trumps, the other Jack of the same", "koz Valesi"),
        (
            "king",
            "scoring.lines",
            "loses 60 points for each King or Jack",
            "her Papaz veya Vale için 60 puan",
        ),
        ("king", "contracts", "at most twice in a match", "en çok iki kez"),
        ("king", "match", "total is 0 or more wins", "Toplamı 0 ya da daha yüksek"),
        ("schnapsen", "steps", "the winner of that trick, each player in turn draws", "en üsttekini çeker"),
        ("skat", "quantities.base", "Diamonds: 9.", "Karo için taban değer: 9."),
        ("slovenian", "tricks.upsets", "wins the trick, whatever its rank", "büyüklüğüne bakılmaksızın"),
        ("slovenian", "remember.radli", "Each player keeps this count", "Her oyuncu için"),
    ],
)
def test_a_common_pattern_has_a_sentence_of_its_own(id, setting, english, turkish):
    assert english in rules_in(shipped(id), "en", under=setting)
    assert turkish in rules_in(shipped(id), "tr", under=setting)


def test_steps_are_told_in_the_order_of_the_deal():
    steps = """
steps:
  draw: {at: after_trick, move: {cards: 1}}
  open: {at: before_play, by: dealer, open_hand: true}
  peek: {at: after_deal, by: dealer, show: [last_dealt]}
bids: {lowest: 0}
"""
    keys = [rule.key for rule in statements(with_duty("{never: [kings]}", steps))]
    order = [
        "deal.hand",
        "steps.peek",
        "bids.lowest",
        "steps.open",
        "tricks.first_lead",
        "steps.draw",
        "scoring.count",
    ]
    assert sorted(order, key=keys.index) == order


@pytest.mark.parametrize("id", ["slovenian", "king", "skat", "doppelkopf", "koenigrufen"])
def test_what_contracts_share_is_said_once(id):
    variant = shipped(id)
    rules = [rule for rule in statements(variant, variant.usual_players) if not (rule.unit or rule.cells)]
    wordings = [(rule.key, rule.says, rule.picture) for rule in rules]
    assert len(set(wordings)) == len(wordings)


def test_a_rule_that_depends_on_the_contract_is_given_only_for_those_contracts():
    words = rules_in(shipped("slovenian"), "en", under="tricks.duties.pagat_last")
    assert words.startswith("In “klop”, “beggar” or “open beggar”. You may not play the pagat")
