"""Every record that tarokk writes passes the referee, whatever the author and the players are called."""

from pathlib import Path
from random import Random

import pytest

from tarokk.loading.variant import load_variant
from tarokk.records.record import read_record
from tarokk.records.record_writing import record_text
from tarokk.records.replay import replay
from tarokk.table.session import Session
from tarokk.table.typed_moves import MoveReader

GAME = """
players: 4
teams: by_auction
deck: tarot
removed: [wands, coins, {ranks: [3, 4, 5, 6, 7, 8, 9, 10, N, J]}, T7..T20]
names: {KS: QH, QS: pass, T2: KH T3, T4: discard T5}
deal: {hand: 3}
auction:
  hold: true
  contracts: {'%(one)s': {name: '%(other)s', value: 1}, '%(other)s': {name: '%(one)s', value: 2}}
discard: {by: declarer, shares: [1, 1, 1, 1]}
call: {cards: [T6..T2], when: with_announcements}
announcements: {by: everyone, doubles: {kontra: {name: '%(one)s', times: 2}}}
declarations: {cards: [trumps], shown: true, kinds: {'%(third)s': {name: '%(one)s', count: 2, worth: 7}}}
tricks: {must: [follow, trump]}
scoring:
  lines:
    '%(one)s': {name: '%(other)s', when: {tricks_at_least: 2}, worth: 5, announced: 10}
    '%(other)s': {name: '%(one)s', when: {wins: every_trick}, worth: 20, announced: 40}
"""


def assert_read_back(variant, seed, names=()):
    session, chance = Session.start(variant, None, {}, seed=seed, names=names), Random(seed)
    while not session.finished:
        session.next_deal() if session.deal.finished else session.deal.play(
            chance.choice(session.deal.legal_moves())
        )
    record = read_record(
        Path("game.yaml"), text=record_text(session.series, {1: "random"}, Path()), variant=variant
    )
    again = replay(record)
    assert (again.foul, again.warnings, record.seed, record.lineup.names) == (None, (), str(seed), names)
    assert [deal.history for deal in again.series.deals] == [deal.history for deal in session.series.deals]


@pytest.mark.parametrize(
    "ids",
    [
        "opponents declarer savunma",
        "pass hold annul",
        "bid contra announce",
        "play trump discard",
        "kh t1 fool",
        "s hearts pas",
        "trull trull_opponents contra_trull",
        "three bid_three announce_three",
        "3 07 12345",
        "şlem slem ŞLEM_2",
        "yes no true",
    ],
)
def test_ids_and_names_that_look_like_something_else(ids):
    one, other, third = ids.split()
    variant = load_variant("odd.yaml", text=GAME % {"one": one, "other": other, "third": third})
    for seed in range(6):
        assert_read_back(variant, seed)


@pytest.mark.parametrize(
    ("seed", "names"),
    [
        ("007", ("pass", "bid", "trump", "koz")),
        ("null", ("KH", "moves", "No", "null")),
        ("a: b", ("- a", "* b", "&c", "d'")),
        ("²", ("1e3", "0x1F", "2nd", "? e")),
        ("“x”", ("a\\b", "‘f’", "«g»", "•h")),
        ("[1, 2", ("Иван", "李", "%i", "j | k")),
    ],
)
def test_players_and_seeds_that_look_like_something_else(seed, names):
    assert_read_back(load_variant("batak"), seed, names)


@pytest.mark.parametrize(
    ("typed", "codes"),
    [("TH H4 HT", "10H 4H 10H"), ("th s10 DA ck", "10H 10S AD KC"), ("T♥ ♠T", "10H 10S")],
)
def test_cards_in_other_notations(typed, codes):
    reader = MoveReader(load_variant("hearts"))
    assert [card.what for card in reader.cards(typed)] == codes.split()
    assert [move.what for move in reader.moves(f"give {typed}")] == codes.split()


def test_another_notation_yields_to_trumps_and_to_an_authors_word():
    text = "extends: french\nauction: {contracts: {garde_sans: {name: SK}}}"
    moves = MoveReader(load_variant("club.yaml", text=text)).moves("t10 th sk")
    assert [move.what for move in moves] == ["T10", "10H", "garde_sans"]
