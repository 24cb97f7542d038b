from fractions import Fraction

import pytest

from tarokk.text.language import get_language
from tarokk.text.message import Listing, Span, Styled, Text, all_of, any_of, in_a_row, msg

ENGLISH = {
    "term.goose": "goose",
    "term.goose.many": "geese",
    "trial.count": "{n} {n:card|cards}",
    "trial.flock": "{n} {goose:#n}",
    "trial.only_english": "Take {cards} for {n}.",
}


@pytest.fixture
def english(catalogue):
    return catalogue("en", ENGLISH)


@pytest.fixture
def turkish(catalogue, english):
    return catalogue(
        "tr", {"term.goose": "kaz", "trial.flock": "{n} {goose:#n}", "trial.take": "{x:dative}!"}
    )


@pytest.mark.parametrize(
    ("value", "forms", "expected"),
    [
        ("trick", "many,cap", "Tricks"),
        ("pass", "many", "passes"),
        ("penalty", "many", "penalties"),
        ("King of Cups", "many", "Kings of Cups"),
        ("ace", "a,cap", "An ace"),
        ("honour", "a", "an honour"),
        ("unit", "a", "a unit"),
        (8, "a", "an 8"),
        (3, "words", "three"),
        (15, "words", "15"),
        (2, "ordinal", "second"),
        (21, "ordinal", "21st"),
        (113, "ordinal", "113th"),
        ("dealer", "genitive", "dealer's"),
        ("defender", "many,genitive", "defenders'"),
        ("italian", "dative,cap", "Italian"),
        (4, "signed", "+4"),
        (0, "signed", "0"),
        (Fraction(-9, 2), "signed", "−4.5"),
        (Fraction(13, 3), "", "4 1/3"),
        (Fraction(-2, 3), "", "−2/3"),
        (Fraction(24691, 20), "", "1,234.55"),
        (10**30, "", "1" + ",000" * 10),
        (all_of("abc"), "", "a, b and c"),
        (any_of(["king", "ace"]), "a,cap", "A king or an ace"),
        (Listing(("a", "b"), "comma"), "", "a, b"),
        (in_a_row("ab"), "", "a b"),
        (all_of([]), "a", ""),
        (msg("term.goose"), "cap,many", "Geese"),
        (all_of([msg("term.goose"), "duck"]), "many", "geese and ducks"),
        (Text("", (("en", "one", "ox"), ("en", "many", "oxen"))), "many,genitive", "oxen's"),
    ],
)
def test_english_forms(english, value, forms, expected):
    assert english.say(Styled(value, tuple(forms.split(",")))) == expected


def test_plurals_follow_each_language(english, catalogue):
    assert [english.text("trial.count", n=n) for n in (1, 0, Fraction(3, 2))] == [
        "1 card",
        "0 cards",
        "1.5 cards",
    ]
    polish = catalogue("pl", {"trial.count": "{n:karta|karty|kart}"})
    assert [polish.text("trial.count", n=n) for n in (1, 3, 5, Fraction(1, 2))] == [
        "karta",
        "karty",
        "kart",
        "kart",
    ]


def test_a_term_needs_no_value_and_agrees_with_a_number(english, turkish):
    assert english.spans(msg("trial.flock", n=2)) == (Span("2 "), Span("geese", term="goose"))
    assert english.text("trial.flock", n=1) == "1 goose"
    assert turkish.text("trial.flock", n=2) == "2 kaz"
    assert english.text("trial.flock", n=2, goose="swan") == "2 swans"


def test_styles_cover_suffixes_and_like_spans_merge(turkish):
    spans = turkish.spans(in_a_row(["bir", msg("trial.take", x=Styled("renk", strong=True, term="suit"))]))
    assert spans == (Span("bir "), Span("renge", strong=True, term="suit"), Span("!"))


def test_a_missing_message_falls_back_whole(turkish):
    message = msg("trial.only_english", cards=all_of("abc"), n=Fraction(9, 2))
    assert turkish.spans(message) == (Span("Take a, b and c for 4.5.", fallback="en"),)
    assert turkish.has(message.id)
    assert not turkish.translates(message.id)


def test_an_unknown_id_or_a_missing_value_is_a_bug(turkish):
    assert not turkish.has("trial.nothing")
    with pytest.raises(KeyError):
        turkish.text("trial.nothing")
    with pytest.raises(KeyError):
        turkish.text("problem.catalogue_too_big")


def test_a_text_prefers_catalogue_then_own_language_then_english_then_any(catalogue):
    text = Text("club.name", (("de", "one", "Verein"), ("en", "one", "ice club"), ("tr", "one", "Kulüp")))
    assert get_language("tr").spans(text) == (Span("Kulüp"),)
    assert get_language("tr").spans(Text("", text.wordings[:1])) == (Span("Verein", fallback="de"),)
    assert get_language("tr").spans(Styled(Text("", text.wordings[:2]), ("cap",))) == (
        Span("Ice club", fallback="en"),
    )
    assert catalogue("tr", {"club.name": "Dernek"}).say(text) == "Dernek"


def test_braces_stay_unless_they_name_a_texts_own_value(english):
    text = Text("", (("en", "one", "{deal.hand:words} {x} {{y}} {goose} {"),), (("deal.hand", 3),))
    assert english.say(text) == "three {x} {{y}} {goose} {"
    assert (
        english.text("trial.only_english", cards="{n} {0.__class__}", n=1) == "Take {n} {0.__class__} for 1."
    )
    assert "{n}" in english.text("translating.placeholders")


def test_a_variants_name_holds_in_its_own_languages_only(english, turkish):
    names = {"term.goose": Text("club.goose", (("en", "one", "gander"),))}
    assert english.renamed(names).spans(msg("trial.flock", n=2))[1] == Span("ganders", term="goose")
    assert turkish.renamed(names).text("trial.flock", n=2) == "2 kaz"
    assert english.text("trial.flock", n=2) == "2 geese"


def test_a_catalogue_translates_a_variants_name(catalogue):
    names = {"trial.bird": Text("club.bird", (("en", "one", "gander"),))}
    assert get_language("tr").renamed(names).spans(msg("trial.bird")) == (Span("gander", fallback="en"),)
    french = catalogue("fr", {"club.bird": "oiseau", "club.bird.many": "oiseaux"})
    assert french.renamed(names).say(Styled(msg("trial.bird"), ("many",))) == "oiseaux"
