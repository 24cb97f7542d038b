"""Scores from published examples and from the rules, and the answers that must be refused."""

from functools import cache

import pytest

from tarokk.book.voice import voice
from tarokk.loading.variant import load_variant
from tarokk.scorepad import AnswerError, fact_ids, next_question, score_answers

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
        # The International Skat Order, 5.2.6, 5.4.1 and 5.4.2.
        (
            "skat bid=18 contract=clubs hand=yes raise=ouvert matadors=2 card_points=120 tricks=10",
            [108, 0, 0],
        ),
        ("skat bid=59 trumps=C card_points=70 matadors=1", [-120, 0, 0]),
        ("skat teklif=36 declarer=3 kontrat=kupa elden=evet puan=80 matadors=1", [0, 0, -80]),
        ("skat bid=23 contract=null tricks=0", [23, 0, 0]),
        ("skat bid=35 contract=null hand=yes tricks=1", [-70, 0, 0]),
        # Only null ouvert covers that bid with the skat taken.
        ("skat bid=46 contract=null tricks=0", [46, 0, 0]),
        ("bridge contract=4S tricks=10", [420, -420, 420, -420]),
        ("bridge contract=3NT declarer=2 double=yes tricks=7", [300, -300, 300, -300]),
        ("bridge contract=1C redouble=yes tricks=7", [230, -230, 230, -230]),
        ("euchre declarer=2 alone=yes tricks=5", [0, 4, 0, 4]),
        ("euchre declarer=2 tricks=2", [2, 0, 2, 0]),
        ("king contract=kiz_almaz queens=0,2,1", [0, -200, -100, -100]),
        ("king contract=hearts tricks=5,4,4,0", [250, 200, 200, 0]),
        ("doppelkopf team=1,4 card_points=130", [1, -1, -1, 1]),
        ("doppelkopf contract=queens declarer=2 re=yes card_points=151", [-4, 12, -4, -4]),
        ("doppelkopf contract=marriage declarer=2 partner=3 card_points=121 foxes=0,2", [1, -1, -1, 1]),
        ("schnapsen tricks=4,1 card_points=50,20 declared=20,0", [2, 0]),
        ("schnapsen close=1 tricks=4,3 card_points=60,30 count_at_close=0", [0, 3]),
        ("briscola:2 card_points=61,59", [1, 0]),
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
        ("skat bid=19 contract=grand", "bid"),
        ("skat bid=48 contract=null tricks=0", "contract"),
        ("skat bid=18 contract=grand card_points=70 matadors=5", "matadors"),
        ("skat bid=18 contract=clubs card_points=70 matadors=0", "matadors"),
        ("skat bid=18 contract=clubs card_points=70", "matadors"),
        ("skat bid=18 contract=clubs raise=schneider card_points=95 matadors=1", "raise"),
        ("skat bid=18 contract=null raise=schwarz tricks=0", "raise"),
        ("skat bid=18 contract=clubs card_points=119 matadors=1", "card_points"),
        ("king contract=kiz_almaz queens=1,1,1,0", "queens"),
        ("king contract=kupa_almaz hearts=14,0,0,0", "hearts"),
        ("king contract=son_iki last_two=2,1,0,0", "last_two"),
        ("doppelkopf team=1,2,3 card_points=130", "team"),
        ("doppelkopf team=1,2 card_points=130 foxes=2,1", "foxes"),
        ("doppelkopf team=1,2 card_points=130 re=3", "re"),
        ("doppelkopf team=1,2 card_points=130 no_90=1", "no_90"),
        ("schnapsen tricks=6,5 card_points=70,50", "tricks"),
        ("schnapsen tricks=4,1 card_points=50,20 declared=30,0", "declared"),
        ("belote card_points=90", "last_trick"),
        ("belote card_points=90 last_trick=nobody", "last_trick"),
        ("pitch ending=all_passed", "ending"),
    ],
)
def test_refusals(text, fact):
    game, players, answers = deal(text)
    with pytest.raises(AnswerError) as refusal:
        score_answers(game, players, answers)
    assert refusal.value.fact == fact
    words = {voice(game, code).say(refusal.value.message) for code in ("en", "tr")}
    assert len(words) == 2
    assert not any("=" in message for message in words)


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
        ("euchre tricks=3", "declarer alone tricks"),
        ("bridge contract=4S tricks=10", "ending contract declarer double tricks"),
        ("bridge contract=4S double=yes tricks=10", "ending contract declarer double redouble tricks"),
        ("king contract=kiz_almaz queens=4,0,0,0", "declarer contract queens"),
        ("skat bid=18 contract=null tricks=0", "ending bid declarer hand contract raise tricks"),
        (
            "skat bid=18 contract=spades card_points=70 matadors=1",
            "ending bid declarer hand contract card_points matadors",
        ),
        # A denial can only follow Re or Kontra, and a solo has no extra points.
        ("doppelkopf contract=aces card_points=130", "contract declarer re kontra card_points"),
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


def test_a_contradiction_names_the_facts_as_players_know_them():
    game, players, answers = deal(f"{GARDE} bouts=0 card_points=49 petit_au_bout=declarer")
    with pytest.raises(AnswerError) as refusal:
        score_answers(game, players, answers)
    words = voice(game, "en").say(refusal.value.message)
    assert "“Petit au bout: the taker”" in words
    assert "“Bouts: 0”" in words


def test_what_counts_only_when_announced_is_asked_about_only_then():
    quiet = "illustrated contract=two partner=3 card_points=60"
    assert "centrum" not in asked(quiet).split()
    assert "centrum" in asked(f"{quiet} announced=centrum").split()


@pytest.mark.parametrize("fact", ["high", "low"])
def test_somebody_takes_the_highest_and_the_lowest_trump_in_pitch(fact):
    game, players, answers = deal("pitch contract=2 declarer=1 card_points=20,10 high=1 low=2")
    with pytest.raises(AnswerError) as refusal:
        score_answers(game, players, answers | {fact: ["nobody"]})
    assert refusal.value.fact == fact
    del answers[fact]
    assert "nobody" not in dict(next_question(game, players, answers).choices)


@pytest.mark.parametrize(
    ("id", "step"), [("euchre", "partner_rests"), ("five_hundred", "partner_rests"), ("king", "trump_deal")]
)
def test_a_step_that_other_answers_settle_is_no_fact(id, step):
    assert step not in fact_ids(variant(id)) and "declarer" in fact_ids(variant(id))


def test_an_ordinary_deal_of_ottocento_takes_three_answers():
    """A side scores its card points out of 87, its combinations, and 6 for the last trick."""
    answers = deal("ottocento card_points=59 last_trick=1 pile_value=372,70")
    assert list(score_answers(*answers).scores) == [437, 98, 437, 98]


def test_a_declarer_whom_the_seating_rules_out_is_told_who_deals():
    game, players, answers = deal("king declarer=1 contract=el_almaz tricks=13,0,0,0")
    with pytest.raises(AnswerError) as refusal:
        score_answers(game, players, answers, dealer=2, number=2)
    assert voice(game, "en").say(refusal.value.message).endswith("which Player 3 deals.")
