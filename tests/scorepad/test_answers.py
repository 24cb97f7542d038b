"""Scores from published examples and from the rules, and the answers that must be refused."""

from functools import cache

import pytest

from tarokk.book.voice import voice
from tarokk.loading.variant import load_variant
from tarokk.scorepad import AnswerError, next_question, score_answers

variant = cache(load_variant)


def deal(text):
    """`french:5 contract=garde ...` as the first three arguments of the scorepad's functions."""
    game, *facts = text.split()
    id, _, players = game.partition(":")
    answers = {key: [value] for key, value in (fact.split("=") for fact in facts)}
    return variant(id), int(players) if players else None, answers


GARDE = "french contract=garde"
TWO = "hungarian contract=two partner=3"


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        # Examples 1, 2 and 5 of the French federation's rules.
        (f"{GARDE} bouts=2 card_points=49 petit_au_bout=taker single_poignee=1", [318, -106, -106, -106]),
        ("french contract=garde_sans bouts=2 card_points=45 petit_au_bout=defence", [228, -76, -76, -76]),
        (
            f"{GARDE} bouts=2 card_points=87 petit_au_bout=1 single_poignee=1 announced=slam slam=declarer",
            [1746, -582, -582, -582],
        ),
        # No trick and no card: the slam goes without saying.
        ("french contract=garde_contre bouts=0 card_points=0", [-2058, 686, 686, 686]),
        ("french:5 contract=prise partner=nobody bouts=1 card_points=51", [100, -25, -25, -25, -25]),
        ("french:6 contract=prise partner=4 bouts=1 card_points=51", [0, 50, -25, 25, -25, -25]),
        ("french:3 KONTRAT=Garde ana-kağıt=2 puan=40,5 İhaleci=2", [52, -104, 52]),
        (f"{GARDE} bouts=2 card_points=41½", [156, -52, -52, -52]),
        (f"{TWO} card_points=75", [4, -4, 4, -4]),
        (f"{TWO} card_points=94 announced=double_game", [14, -14, 14, -14]),
        (f"{TWO} card_points=19 kontra=game", [-8, 8, -8, 8]),
        (
            "hungarian contract=iki partner=yok card_points=56 trull=1 announced=trull,double_game "
            "rekontra=game kontra=double_game",
            [-18, 6, 6, 6],
        ),
        (
            f"{TWO} card_points=50 announced=trull opponents_announced=trull kontra=trull_opponents",
            [4, -4, 4, -4],
        ),
        (f"{TWO} card_points=50 eight_tarokks=2 undeclared_nine_tarokks=1", [3, 1, -1, -3]),
        ("hungarian ending=forfeited", [-3, 1, 1, 1]),
        ("italian card_points=45", [45, 38, 45, 38]),
        ("hearts card_points=0,26,0,0", [26, 0, 26, 26]),
        ("spades bids=4,0,3,5 tricks=5,0,3", [71, 150, 71, 150]),
        ("batak contract=6 declarer=2 tricks=0,7,3,3", [-6, 7, 3, 3]),
    ],
)
def test_scores(text, scores):
    assert list(score_answers(*deal(text)).scores) == scores


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        (f"{GARDE} bouts=2", "card_points"),
        (f"{GARDE} bouts=2 card_pints=49", "card_pints"),
        (f"{GARDE} bouts=2 card_points=49 points=49", "card_points"),
        (f"{GARDE} bouts=4 card_points=49", "bouts"),
        (f"{GARDE} bouts=1,5 card_points=49", "bouts"),
        (f"{GARDE} bouts=2 card_points=49.25", "card_points"),
        (f"{GARDE} bouts=2 card_points=1.000", "card_points"),
        (f"{GARDE} bouts=0 card_points=80", "card_points"),
        (f"{GARDE} bouts=3 card_points=12", "card_points"),
        (f"{GARDE} bouts=2 card_points=70 tricks=1", "card_points"),
        (f"{GARDE} bouts=2 card_points=49 slam=declarer", "slam"),
        (f"{GARDE} bouts=3 card_points=91 slam=nobody", "slam"),
        (f"{GARDE} bouts=0 card_points=49 petit_au_bout=declarer", "petit_au_bout"),
        (f"{GARDE} bouts=3 card_points=49 petit_au_bout=opponents", "petit_au_bout"),
        (f"{GARDE} bouts=2 card_points=49 single_poignee=1 double_poignee=2", "double_poignee"),
        (f"{GARDE} bouts=2 card_points=49 single_poignee=1,1", "single_poignee"),
        (f"{GARDE} ending=annulled", "contract"),
        ("french contract=gar bouts=2 card_points=49", "contract"),
        ("french:6 contract=garde declarer=1", "declarer"),
        ("french:5 contract=garde declarer=2 partner=2", "partner"),
        (f"{TWO} card_points=47,5", "card_points"),
        (f"{TWO} card_points=12 trull=declarer", "trull"),
        (f"{TWO} card_points=50 trull=declarer,opponents", "trull"),
        (f"{TWO} card_points=50 trull=declarer ultimo=opponents", "ultimo"),
        (f"{TWO} card_points=50 ultimo=declarer failed_ultimo=opponents", "failed_ultimo"),
        (f"{TWO} card_points=90 volat=declarer catch=opponents", "catch"),
        (f"{TWO} card_points=94 volat=nobody", "volat"),
        (f"{TWO} card_points=50 kontra=trull", "kontra"),
        (f"{TWO} card_points=50 eight_tarokks=1,2,3", "eight_tarokks"),
        (f"{TWO} card_points=50 eight_tarokks=1 nine_tarokks=1", "nine_tarokks"),
        (f"{TWO} card_points=50 eight_tarokks=opponents", "eight_tarokks"),
        ("hungarian ending=forfeited contract=solo", "contract"),
        ("hungarian ending=forfeited declarer=2", "declarer"),
        ("italian card_points=84", "card_points"),
        ("scarto card_points=30,27,22", "card_points"),
        ("hearts card_points=12,12,1,1", "card_points"),
        ("hearts card_points=20,9,9", "card_points"),
        ("hearts card_points=26,0,0,0 moon=nobody", "moon"),
        ("spades bids=7,1,7,1 tricks=4,3,3,3", "bids"),
        ("spades bids=3,3,3,3 tricks=4,3,3,4", "tricks"),
        ("spades bids=3,3 tricks=4,3,3,3", "bids"),
        ("oh_hell bids=3,3,2,2 tricks=3,3,2,2", "bids"),
        ("batak contract=4 declarer=2 tricks=4,3,3,3", "declarer"),
        ("batak contract=3", "contract"),
    ],
)
def test_refusals(text, fact):
    game, players, answers = deal(text)
    with pytest.raises(AnswerError) as refusal:
        score_answers(game, players, answers)
    assert refusal.value.fact == fact
    assert len({voice(game, code).say(refusal.value.message) for code in ("en", "tr")}) == 2


def asked(text):
    game, players, true = deal(text)
    answers = {}
    while question := next_question(game, players, answers):
        answers[question.id] = true.get(question.id, question.default)
    return " ".join(answers)


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("italian card_points=45", "card_points"),
        ("hearts card_points=26,0,0,0", "card_points"),
        ("spades bids=3,3,3,3 tricks=4,3,3,3", "bids tricks"),
        ("batak contract=4 tricks=4,3,3,3", "contract tricks"),
        ("french ending=all_passed", "ending"),
        (
            f"{GARDE} bouts=2 card_points=49 triple_poignee=1 single_poignee=nobody",
            "ending contract declarer bouts card_points petit_au_bout announced "
            "single_poignee double_poignee triple_poignee",
        ),
        (
            f"{GARDE} bouts=2 card_points=49 single_poignee=1,2",
            "ending contract declarer bouts card_points petit_au_bout announced single_poignee",
        ),
    ],
)
def test_only_what_is_used_and_still_open_is_asked(text, ids):
    assert asked(text) == ids


def test_a_sweep_is_asked_about_only_where_the_points_leave_it_open():
    assert "volat" in asked(f"{TWO} card_points=80").split()
    assert "volat" not in asked(f"{TWO} card_points=60").split()
    assert "tricks" not in asked(f"{TWO} card_points=80").split()
