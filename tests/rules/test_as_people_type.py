"""An ordinary file reads as a clean one would, an ambiguous one is refused, and none is misread."""

import codecs
from fractions import Fraction

import pytest

from tarokk import load
from tarokk.book.statements import statements
from tarokk.book.voice import voice
from tarokk.text.language import get_language
from tests.rules.files import ITALIAN, codes, places, problems, setup, values, variant, words, write

CLEAN = """\
extends: italian
name:
  en: Thursday table
  tr: Perşembe Masası
discard:
  never: [kings, FOOL]
tricks:
  first_lead: dealer
scoring:
  cards:
    knights: 2.75
"""
DECK = """\
name:
  en: short deck
  tr: kısa iskambil destesi
suits: [spades, hearts]
ranks: [A, K, Q, J, 10]
"""

WAYS_TO_SAVE = {
    "byte-order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "no last line end": lambda text: text.rstrip(),
    "UTF-16, little end first": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16, big end first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "no-break spaces": lambda text: text.replace("  ", "\xa0\xa0").replace(": ", ":\xa0"),
    "tabs": lambda text: text.replace("  ", "\t"),
    "tabs after colons": lambda text: text.replace(": ", ":\t"),
    "spaces at line ends": lambda text: text.replace("\n", " \t\n"),
    "forum tags": lambda text: f"[code]\n{text}[/code]\n",
    "forum tags in capitals": lambda text: f"[CODE]{text}[/CODE]",
    "Markdown fence": lambda text: f"```yaml\n{text}```\n",
    "all indented": lambda text: "".join(f"    {line}" for line in text.splitlines(keepends=True)),
    "no space after colons": lambda text: text.replace(": ", ":"),
}


def assert_as_clean(content, warnings=()):
    loaded = variant(content)
    rules = loaded.setup
    assert [problem.code for problem in loaded.problems] == list(warnings)
    assert get_language("tr").say(loaded.title) == "Perşembe Masası"
    assert get_language("en").say(loaded.title) == "Thursday table"
    assert codes(rules, rules.discard.never) == {"KS", "KC", "KH", "KD", "FOOL"}
    assert rules.tricks.first_lead == "dealer"
    assert (values(rules)["NS"], values(rules)["KS"]) == (Fraction(11, 4), Fraction(9, 2))


def test_the_clean_file():
    assert_as_clean(CLEAN)


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_however_a_rule_file_is_saved(way):
    assert_as_clean(WAYS_TO_SAVE[way](CLEAN))


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_however_its_parent_and_deck_are_saved(way):
    write(WAYS_TO_SAVE[way](DECK), "short.yaml")
    game = "players: 2\ndeck: short.yaml\ndeal:\n  hand: 5\ntricks:\n  must: []\nscoring:\n  per_trick: 1\n"
    write(WAYS_TO_SAVE[way](game), "parent.yaml")
    loaded = variant("extends: parent.yaml")
    assert loaded.problems == ()
    assert get_language("tr").say(loaded.setup.pack.name) == "kısa iskambil destesi"
    assert (len(loaded.setup.pack.cards), loaded.setup.deal.hand) == (10, (5,))


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_a_mistake_keeps_its_line_however_the_file_is_saved(way):
    added = way in ("forum tags", "Markdown fence")
    assert places(WAYS_TO_SAVE[way](CLEAN.replace("2.75", "many"))) == [("expected_number", 11 + added)]


def test_turkish_windows_text_is_read_with_a_warning_that_names_it():
    assert_as_clean(CLEAN.encode("cp1254"), ["legacy_encoding"])
    (warning,) = problems(CLEAN.encode("cp1254"))
    assert "1254" in words(warning) and "1254" in words(warning, "tr")


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("italian", "“italian”"),
        ("Perşembe Masası", "“Perşembe Masası”"),
        ("Thursday table", "‘Thursday table’"),
        ("[kings, FOOL]", "[“kings”, ‘FOOL’]"),
        ("[kings, FOOL]", "\n    – kings\n    — FOOL"),
        ("[kings, FOOL]", "kings, FOOL"),
        ("[kings, FOOL]", "[Kings, fool]"),
        ("[kings, FOOL]", "[ks, kc, King of Cups, Para Papazı, Deli]"),
        ("extends: italian", "Extends: İTALİAN"),
        ("extends: italian", "EXTENDS: ıtalıan"),
        ("first_lead: dealer", "FİRST_LEAD: Dealer"),
        ("first_lead", "First lead"),
        ("first_lead", "first-lead"),
        ("knights", "KNİGHTS"),
        ("knights", "knıghts"),
        ("  tr:", "  TR:"),
        ("2.75", "2,75"),
        ("2.75", "02.750"),
        ("2.75", '"2,75"'),
        ("\n    knights: 2.75", " {knights: 2,75}"),
    ],
)
def test_however_a_word_or_number_is_typed(clean, typed):
    assert_as_clean(CLEAN.replace(clean, typed))


def test_only_a_mix_of_tabs_and_spaces_with_two_readings_is_an_error():
    assert places(ITALIAN + "tricks:\n    fool:\n\tfirst_lead: dealer\n") == [("mixed_tabs", 4)]
    assert places(ITALIAN + "tricks:\n\tfirst_lead: dealer\nmatch:\n  deals: 8\n") == []


def test_decimal_commas_between_braces():
    worth = values(setup(ITALIAN + "scoring:\n  cards: {queens: 6,5, jacks: 2,25}\n"))
    assert (worth["QH"], worth["JH"]) == (Fraction(13, 2), Fraction(9, 4))


@pytest.mark.parametrize("minus", ["-", "–", "−"])
def test_any_dash_is_a_minus_sign(minus):
    assert values(setup(ITALIAN + f"scoring:\n  cards:\n    T13: {minus}2,5\n"))["T13"] == Fraction(-5, 2)


def test_ranks_without_a_space_stay_two_numbers():
    rules = setup(ITALIAN + "discard:\n  never: [{suits: [cups], ranks: [4,5]}]\n")
    assert codes(rules, rules.discard.never) == {"4H", "5H"}


@pytest.mark.parametrize(("typed", "deals"), [("010", 10), ("012", 12), ("08", 8)])
def test_a_leading_zero_changes_nothing(typed, deals):
    assert setup(ITALIAN + f"match:\n  deals: {typed}\n").match.deals == deals


@pytest.mark.parametrize("typed", ["2:1", "0x10", "0o7", "1e1", ".inf", ".nan", "true"])
def test_numbers_that_only_yaml_knows_are_refused(typed):
    assert [problem.line for problem in problems(ITALIAN + f"match:\n  deals: {typed}\n")] == [3]


@pytest.mark.parametrize("typed", ["2.000", "2,000"])
@pytest.mark.parametrize(
    "place",
    [
        "match:\n  until: {}",
        "scoring:\n  cards: {{T21: {}}}",
        "scoring:\n  lines:\n    cards:\n      worth: {} * tricks",
    ],
)
def test_two_or_two_thousand_is_asked(place, typed):
    (problem,) = problems(ITALIAN + place.format(typed))
    assert (problem.code, problem.line) == ("ambiguous_number", 2 + place.count("\n"))
    assert "2 or 2000" in words(problem)


@pytest.mark.parametrize(
    "word", ["No", "On", "yes", "Off", "True", "007", "1.50", "12:30", "2024-01-05", "~"]
)
def test_a_name_is_the_words_written(word):
    title = variant(ITALIAN + f"name:\n  en: {word}\n  tr: {word}\n").title
    assert [get_language(code).say(title) for code in ("en", "tr")] == [word, word]


@pytest.mark.parametrize("again", ["jacks", "Jacks", "JACKS"])
def test_a_repeated_key_points_back_to_the_first(again):
    (problem,) = problems(ITALIAN + f"scoring:\n  cards:\n    jacks: 2\n    T1: 9\n    {again}: 3\n")
    assert (problem.code, problem.line, problem.column, problem.related.line) == ("repeated_key", 6, 5, 4)


@pytest.mark.parametrize(
    ("text", "line", "column", "suggestion"),
    [
        ("tricks:\n  first_laed: dealer", 3, 3, "first_lead"),
        ("scorring:\n  per_trick: 1", 2, 1, "scoring"),
        ("deal:\n  hnad: 15", 3, 3, "hand"),
        ("tricks:\n  fool:\n    role: excuze", 4, 11, "excuse"),
        ("discard:\n  never: [queens, boutz]", 3, 19, "bouts"),
        ("scoring:\n  cards:\n    kigns: 5", 4, 5, "kings"),
        ("ranking:\n  reversed_pips: [coinz]", 3, 19, "coins"),
        ("scoring:\n  lines:\n    cards:\n      worth: 2 * card_pionts", 5, 18, "card_points"),
    ],
)
def test_a_misspelling_is_one_error_with_a_suggestion(text, line, column, suggestion):
    (problem,) = problems(ITALIAN + text)
    assert (problem.severity, problem.line, problem.column) == ("error", line, column)
    assert f"“{suggestion}”" in words(problem) and f"“{suggestion}”" in words(problem, "tr")


def test_a_misspelt_extends_is_one_error():
    (problem,) = problems("extneds: italian\nmatch:\n  deals: 8\n")
    assert problem.line == 1 and "“extends”" in words(problem)


def test_too_few_cards_gives_the_sum_and_the_most_that_fits():
    (problem,) = problems(ITALIAN + "deal:\n  hand: 17\n")
    assert problem.line == 3
    assert all(number in words(problem) for number in ("17", "68", "62", "15"))
    assert all(number in words(problem, "tr") for number in ("68", "62"))


def test_a_discard_that_could_be_impossible():
    (problem,) = problems(ITALIAN + "discard:\n  never: [trumps, kings]\n")
    assert (problem.code, problem.line) == ("no_legal_discard", 3)
    assert "dealer" in words(problem) and "ağıtıcı" in words(problem, "tr")


def test_every_mistake_is_reported_in_one_run():
    text = "teams: pairs\ndeal:\n  packet: some\ntricks:\n  must: [follow, trumb]\nmatch:\n  deals: 0\n"
    assert [(problem.severity, problem.line) for problem in problems(ITALIAN + text)] == [
        ("error", line) for line in (2, 4, 6, 8)
    ]


@pytest.mark.parametrize("name", ["kural.yaml.txt", "bizim kulüp.yaml", "ÇARŞI İçi.YAML", "kural.yml"])
def test_any_file_name_loads_and_can_be_extended(name):
    assert variant(CLEAN, name).setup.tricks.first_lead == "dealer"
    assert setup(f"extends: {name}").tricks.first_lead == "dealer"


def test_notepads_hidden_ending_need_not_be_written():
    write(CLEAN, "kural.yaml.txt")
    assert setup("extends: kural.yaml").tricks.first_lead == "dealer"


def test_a_section_of_comments_changes_nothing():
    loaded = variant(ITALIAN + "discard:\n  # by: nobody\n  # never: [kings]\n")
    assert loaded.setup.discard.by == "dealer"
    assert [(problem.severity, problem.line) for problem in loaded.problems] == [("warning", 2)]


@pytest.mark.parametrize("players", [3, 5])
def test_opposite_teams_need_an_even_number(players):
    assert places(ITALIAN + f"players: {players}\ndeal: {{hand: 12}}\n") == [("no_opposite", 2)]


def test_the_book_says_that_cards_nobody_takes_count_for_nobody():
    child = variant(ITALIAN + "discard: null\n")
    said = [statement.says for statement in statements(child) if statement.concerns("discard")]
    assert "nobody" in " ".join(map(voice(child, "en").say, said)).lower()
    assert "kimse" in " ".join(map(voice(child, "tr").say, said)).lower()


def test_cards_that_nobody_takes_count_for_nobody():
    deal = load(write(ITALIAN + "discard: null\n")).new_deal(seed=1)
    stock = set(load("italian").cards).difference(*map(deal.hand, range(4)))
    while not deal.finished:
        deal.play(deal.legal_moves()[0])
    worth = values(setup(ITALIAN))
    assert len(stock) == 2
    assert sum(deal.result().card_points[:2]) == 83 - sum(worth[code] for code in stock)


def test_a_list_takes_decimal_commas_where_a_space_sets_its_items_apart():
    def targets(written):
        return setup(f"extends: french\nscoring:\n  target:\n    points: {written}").scoring.target.points

    assert targets("[55,5, 50,5, 40, 35,5]") == (55.5, 50.5, 40, 35.5)
    assert targets("[55,50,40,35]") == (55, 50, 40, 35)
    assert tuple(variant("extends: french\nplayers: [3,4, 5]").tables) == (3, 4, 5)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("extends: Fransız Tarotu", "french"),
        ("extends: italian\npuanlama: {per_trick: 1}", "scoring"),
        ("extends: italian\ndirection: saat yönünde", "clockwise"),
        ("extends: italian\ntricks: {must: [follow, üste çakmak]}", "overtrump"),
        ("extends: italian\ntricks: {first_lead: dağıtıcı}", "dealer"),
        ("extends: italian\nscoring: {cards: {ana kâğıt: 7}}", "bouts"),
    ],
)
def test_a_turkish_name_is_answered_with_the_word_to_write(text, meant):
    (problem,) = problems(text)
    assert dict(problem.values)["suggestion"] == meant


def test_the_words_to_choose_from_are_explained():
    (problem,) = problems("extends: italian\ndirection: sola")
    assert "clockwise (saat yönünde)" in words(problem, "tr")


@pytest.mark.parametrize(
    ("text", "section"),
    [
        ("extends: italian\ncards: {kings: 5}", "scoring"),
        ("extends: italian\nscoring:\ncards:\n  kings: 5", "scoring"),
        ("extends: french\nauction: {contracts: {garde: {discard: {never: []}}}}", "changes"),
    ],
)
def test_a_misplaced_key_is_sent_to_the_section_that_fits_it(text, section):
    (problem,) = problems(text)
    assert dict(problem.values)["section"] == section


@pytest.mark.parametrize(
    "text",
    [
        "extends: italian\nscoring: {cards: {T2..T5: 2}}",
        "extends: french\nby_players: {5: {call: {suit_may_open: true}}, 6: {call: {suit_may_open: false}}}",
        "extends: hearts\nscoring:\n  cards: {JD: -10}\n"
        "  lines: {heavy: {name: heavy, when: {points_at_least: 20}, worth: 5}}",
    ],
)
def test_a_rule_that_does_something_gets_no_warning(text):
    assert problems(text) == []


def test_an_inherited_item_is_removed_by_any_of_its_names():
    hearts = "extends: hearts\nscoring: {cards: {queen of spades: null}}"
    assert (values(setup(hearts))["QS"], problems(hearts)) == (0, [])
    italian = setup(
        "extends: italian\ngroups: {bouts: {drop: Deli}}\nranking: {reversed_pips: {drop: hearts}}"
    )
    assert (values(italian)["FOOL"], italian.ranking.reversed_pips) == (0.5, ("coins",))
