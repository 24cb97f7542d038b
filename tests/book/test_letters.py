import pytest

from tarokk.book.document import CardRow
from tarokk.book.rulebook import rulebook
from tarokk.loading.variant import load_variant
from tarokk.studio.pictures import card_json
from tarokk.text.language import get_language
from tarokk.writers.prepare import walk


def italian(names):
    return load_variant("club.yaml", text=f"extends: italian\nnames: {names}\n")


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("{}", {"K": ("P", "K"), "Q": ("K", "Q"), "N": ("Ş", "N"), "J": ("V", "J"), "1": ("", "")}),
        ("{knights: {tr: ince süvari, en: Rider}}", {"N": ("İ", "R")}),
        ("{kings: {tr: Kral, en: King}}", {"K": ("K", "K"), "Q": ("Kı", "Q")}),
        ("{1: {tr: As, en: Ace}}", {"1": ("A", "A")}),
    ],
)
def test_the_books_cards_bear_the_initials_of_the_games_own_names(names, expected):
    blocks = walk(rulebook(italian(names), ["tr", "en"]).sections)
    faces = [face for block in blocks if isinstance(block, CardRow) for face in block.faces]
    assert expected.items() <= {face.rank: face.letters for face in faces if face.suit == "cups"}.items()


def test_the_studios_cards_bear_them_too():
    setup = italian("{}").setup
    pictures = [
        card_json(setup.pack.by_code["KH"], setup, get_language(code))["picture"] for code in ("tr", "en")
    ]
    assert pictures == ["cards/cups-K.svg?letter=P", "cards/cups-K.svg?letter=K"]
