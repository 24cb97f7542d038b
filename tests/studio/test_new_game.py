"""A game from five answers."""

import random
from itertools import combinations, product

import pytest

import tarokk
from tarokk.checking import check
from tarokk.studio.new_game import QUESTIONS, go_together
from tests.studio.conftest import Draft

PLAIN = {"players": "4", "sides": "none", "pack": "standard", "trumps": "none", "aim": "tricks"}


def every_pair_of_answers():
    """A few sets of answers, in which any two answers that can go together do so at least once."""
    every = [dict(zip(QUESTIONS, words, strict=True)) for words in product(*QUESTIONS.values())]
    random.Random(0).shuffle(every)
    left = [(answers, set(combinations(answers.items(), 2))) for answers in every if go_together(answers)]
    while left:
        answers, pairs = max(left, key=lambda one: len(one[1]))
        left = [(other, own - pairs) for other, own in left if own - pairs]
        yield answers


@pytest.fixture
def made(client):
    return lambda **answers: Draft(client, client.post("/api/new-games?lang=tr", json=PLAIN | answers))


def saved(draft, folder):
    return folder / draft.save("ours").json["file"]


def played(path):
    deal = tarokk.load(path).new_deal(seed=1)
    while not deal.finished:
        deal.play(deal.legal_moves()[-1])
    return deal.result()


@pytest.mark.parametrize(
    "answers", [*every_pair_of_answers()], ids=lambda answers: "-".join(answers.values())
)
def test_any_answers_give_a_sound_game(made, folder, answers):
    assert check(saved(made(**answers), folder)).problems == ()


@pytest.mark.parametrize(("size", "hand"), [(24, 6), (32, 8), (36, 9), (40, 10)])
def test_a_short_pack_is_dealt_out(made, folder, size, hand):
    assert sum(played(saved(made(pack=f"standard_{size}"), folder)).scores) == hand


def test_one_side_wins_on_card_points(made, folder):
    draft = made(sides="opposite", pack="standard_32", aim="majority")
    assert list(played(saved(draft, folder)).scores) in ([1, 0, 1, 0], [0, 1, 0, 1])


def test_it_has_its_own_name_and_book_and_waits_among_the_drafts(client, made):
    draft = made(name="  Bizim: {oyun} #1\n")
    shown = draft.get(lang="tr").json
    assert (shown["title"], shown["parent"], shown["problems"]) == ("Bizim: {oyun} #1", None, [])
    assert "Bizim: {oyun} #1" in draft.get("/book", lang="tr").text
    assert [one["title"] for one in client.get("/api/folder").json["drafts"]] == ["Bizim: {oyun} #1"]


@pytest.mark.parametrize(
    "answers", [{"players": "3", "sides": "opposite"}, {"pack": "../hearts"}, {"aim": "bid"}, {"players": 4}]
)
def test_answers_that_were_not_offered_are_refused(client, answers):
    assert client.post("/api/new-games", json=PLAIN | answers).status_code == 400
