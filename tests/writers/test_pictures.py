import re
from xml.etree import ElementTree

import pytest

from tarokk.book.document import Face, Seat, SeatingPicture
from tarokk.writers.cards import card_svg, face_svg
from tarokk.writers.seating import seating_svg
from tests.writers.sample import ROMAN, both, face

SUITS = ("swords", "wands", "cups", "coins", "spades", "clubs", "hearts", "diamonds")
SUITS += ("acorns", "leaves", "bells", "shields", "roses")
RANKS = ("K", "Q", "N", "J", "O", "U", "A", *map(str, range(1, 14)))


def without_colour(svg):
    return re.sub(r'(fill|stroke)="[^"]*"', "", svg)


def texts(svg):
    return list(ElementTree.fromstring(svg).itertext())


def test_every_card_is_sound_svg_and_differs_without_its_colours():
    trumps = [("trump", rank) for rank in (*ROMAN[1:], *map(str, range(1, 41)))]
    cards = [
        *((suit, rank) for suit in SUITS for rank in RANKS),
        *trumps,
        ("fool", ""),
        ("odd", "JOKER"),
        ("odd", "DOG"),
    ]
    pictures = [card_svg(face(*card)) for card in cards]
    assert {ElementTree.fromstring(svg).tag for svg in pictures} == {"{http://www.w3.org/2000/svg}svg"}
    assert len(set(map(without_colour, pictures))) == len(cards)


def test_court_cards_differ_without_their_letters():
    assert len({card_svg(Face("cups", rank, (), letters=("K",))) for rank in "KQNJOU"}) == 6


@pytest.mark.parametrize(("letters", "shown"), [(("P", "K"), ["P", "K"]), (("R", "R"), ["R"]), ((), ["K"])])
def test_a_court_card_bears_each_languages_letter(letters, shown):
    assert texts(card_svg(Face("cups", "K", (), letters=letters))) == shown


def test_a_one_that_is_called_an_ace_is_drawn_as_one():
    ace = card_svg(Face("cups", "A", ()))
    assert card_svg(Face("cups", "1", (), letters=("A",))) == ace
    assert card_svg(Face("cups", "1", (), letters=("",))).replace(">1<", ">A<") != ace


def test_an_authors_suit_has_its_symbol_and_one_colour():
    def ink(suit, rank):
        return re.findall(r'<text[^>]* fill="([^"]*)"', card_svg(Face(suit, rank, (), symbol="★")))[-1]

    assert texts(card_svg(Face("stars", "7", (), symbol="★"))) == ["★", "7"]
    assert texts(card_svg(Face("moons", "7", ()))) == ["M", "7"]
    assert ink("stars", "7") == ink("stars", "K") != ink("moons", "7")


def test_an_odd_card_bears_its_whole_name():
    card = Face("odd", "WHALE", both("Büyük Beyaz Balina", "The Whale"))
    assert " ".join(texts(card_svg(card))) == "Büyük Beyaz Balina The Whale"


@pytest.mark.parametrize(
    "card",
    [
        Face("cups", "<&>", ()),
        Face("cups", "K", (), letters=("<&>",)),
        Face("own", "", (), symbol="<&>"),
        Face("odd", "X", both("<&>")),
    ],
)
def test_an_authors_words_are_only_ever_text(card):
    assert texts(card_svg(card)) == ["<&>"]


def test_marks_differ_without_their_colours():
    faces = [face("cups", "3", mark=mark) for mark in ("", "winner", "allowed", "barred")]
    assert len({without_colour(face_svg(each, among_marked=True)) for each in faces}) == 4


@pytest.mark.parametrize("count", range(3, 13))
@pytest.mark.parametrize("clockwise", [True, False])
def test_the_first_seat_is_at_the_bottom_and_clockwise_play_passes_to_the_left(count, clockwise):
    seats = tuple(Seat(both(f"seat{place}")) for place in range(count))
    svg = seating_svg(SeatingPicture(seats, clockwise, both("")), ("tr", "en"))
    places = re.findall(r'translate\((\S+) (\S+)\)"><text[^>]*>seat', svg)
    (first_x, first_y), (second_x, _), *_ = [(float(x), float(y)) for x, y in places]
    assert len(places) == count
    assert first_x == 0 and first_y > 0
    assert (second_x < 0) == clockwise
