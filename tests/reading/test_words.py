from fractions import Fraction

import pytest

from tarokk.text.words import AmbiguousNumber, closest, fold, loose, parse_number


@pytest.mark.parametrize(
    "text", ["first_lead", " First Lead ", "FİRST-LEAD", "fırst – lead", "FI\u0307RST\xa0LEAD"]
)
def test_spellings_fold_to_one(text):
    assert fold(text) == "first_lead"


def test_folding_keeps_a_sign_and_accents():
    assert (fold("-5"), fold("KÂĞIT")) == ("-5", "kâğit")


def test_loose_ignores_accents():
    assert loose("Kılıç Şövalyesi") == loose("KILIC sovalyesi") == "kilic_sovalyesi"
    assert loose("kâğıt") == "kagit"


@pytest.mark.parametrize(
    ("word", "meant"),
    [("frist_lead", "first_lead"), ("bouds", "bouts"), ("FOLOW", "follow"), ("zebra", None), ("", None)],
)
def test_closest(word, meant):
    assert closest(word, ["first_lead", "bouts", "coins", "follow", "fool"]) == meant


def test_nothing_is_close_to_a_huge_word():
    assert closest("ab" * 500_000, ["ab" * 500_000 + "c", "ab"]) is None


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[(text, Fraction(9, 2)) for text in ["4.5", "4,5", "4 1/2", "4½", "4 ½", "9/2", " 4,50 "]],
        *[(text, -3) for text in ["-3", "−3", "–3"]],
        ("-4½", Fraction(-9, 2)),
        ("010", 10),
        ("+3", 3),
        ("1/3", Fraction(1, 3)),
        ("0.125", Fraction(1, 8)),
        ("1.000.000", 1_000_000),
        ("1.000,5", Fraction(2001, 2)),
        *[
            (text, None)
            for text in ["", "-", "lots", "1/0", "1e3", "1_0", "٣", "2²", "2:1", "1,2,3", "9" * 99]
        ],
    ],
)
def test_numbers(text, number):
    assert parse_number(text) == number


@pytest.mark.parametrize(
    ("text", "small", "large"), [("1.000", 1, 1000), ("1,000", 1, 1000), ("-12.500", -12.5, -12500)]
)
def test_a_possible_thousand_is_never_guessed(text, small, large):
    with pytest.raises(AmbiguousNumber) as caught:
        parse_number(text)
    assert (caught.value.small, caught.value.large) == (small, large)
