import re
from xml.etree import ElementTree

import pytest

from tarokk.book.document import Seat, Seating
from tarokk.writers.cards import card_svg, face_svg
from tarokk.writers.seating import seating_svg
from tests.writers.sample import ROMAN, both, face

SUITS = ("swords", "wands", "cups", "coins", "spades", "clubs", "hearts", "diamonds")
RANKS = ("K", "Q", "N", "J", "A", *map(str, range(1, 11)))


def without_colour(svg):
    return re.sub(r'(fill|stroke)="[^"]*"', "", svg)


def test_every_card_is_sound_svg_and_differs_without_its_colours():
    trumps = [("trump", rank) for rank in (*ROMAN[1:], *map(str, range(1, 41)))]
    cards = [*((suit, rank) for suit in SUITS for rank in RANKS), *trumps, ("fool", "")]
    pictures = [card_svg(*card) for card in cards]
    assert {ElementTree.fromstring(svg).tag for svg in pictures} == {"{http://www.w3.org/2000/svg}svg"}
    assert len(set(map(without_colour, pictures))) == len(cards)


def test_court_cards_need_no_letters():
    assert not any("<text" in card_svg("cups", rank) for rank in "KQNJ")


def test_a_rank_is_only_ever_text():
    assert "".join(ElementTree.fromstring(card_svg("cups", "<&>")).itertext()) == "<&>"


def test_marks_differ_without_their_colours():
    faces = [face("cups", "3", mark=mark) for mark in ("", "winner", "allowed", "barred")]
    assert len({without_colour(face_svg(each, among_marked=True)) for each in faces}) == 4


@pytest.mark.parametrize("count", range(3, 13))
@pytest.mark.parametrize("clockwise", [True, False])
def test_the_first_seat_is_at_the_bottom_and_clockwise_play_passes_to_the_left(count, clockwise):
    seats = tuple(Seat(both(f"seat{place}")) for place in range(count))
    svg = seating_svg(Seating(seats, clockwise, both("")), ("tr", "en"))
    places = re.findall(r'translate\((\S+) (\S+)\)"><text[^>]*>seat', svg)
    (first_x, first_y), (second_x, _), *_ = [(float(x), float(y)) for x, y in places]
    assert len(places) == count
    assert first_x == 0 and first_y > 0
    assert (second_x < 0) == clockwise
