"""The scorepad never refuses a deal that can be played, and scores it as the engine does."""

import random
import re
from functools import cache
from pathlib import Path

import pytest

from tarokk.api import Rules
from tarokk.book.voice import voice
from tarokk.engine.match import Standings
from tarokk.loading.games import game_of
from tarokk.loading.variant import load_variant
from tarokk.scorepad import score_answers, scored
from tests.scorepad.telling import Witness

ROOT = Path(__file__).parents[2]
FILES = [
    *ROOT.glob("rules/*.yaml"),
    *ROOT.glob("plugins/*/variant.yaml"),
    *ROOT.glob("docs/examples/reference/*.yaml"),
]
HOUSE_RULES = {
    "uncounted_discard": "extends: italian\ndiscard: {counts_for: nobody}",
    "alone": "extends: italian\nteams: none\ntricks: {fool: {exchange: 0.5, last_trick: to_winner}}",
    "two_kings": "extends: french\nplayers: 6\nusual_players: 6\n"
    "deal: {hand: 12, dealer_sits_out: false}\ncall: {count: 2}",
    "negative_card": "extends: hearts\nscoring: {cards: {JD: -10}}",
    "trumps_count": "extends: oh_hell\nscoring:\n  cards: {trumps: 1, others: 0}\n"
    "  lines: {cards: {worth: card_points}, top: {when: {wins_last_trick_with: [trumps]}, worth: 3}}",
    "many_feats": """extends: italian
deal: {hand: 15}
scoring:
  lines:
    kings: {when: {captures_all: [kings]}, worth: 7}
    fool: {when: {captures_all: [FOOL]}, worth: 1}
    high: {when: {wins_last_trick_with: [T10..T21]}, worth: 2}
    low: {when: {wins_last_trick_with: [T1..T9], points_at_least: 30}, worth: 3}
    held: {when: {last_trick_holds: [trumps]}, worth: 5}
    lost: {when: {loses_last_trick_with: [cups]}, worth: -11}
    caught: {when: {catches: T1}, worth: 13}
    nothing: {when: {wins: no_trick}, worth: -50}
""",
}


def played_deal(rules, seed, place):
    """Every other deal is stacked for some seats, so that sweeps and declarations happen."""
    chance = random.Random(seed)
    deal = rules.new_deal(seed, **place)
    if seed % 2:
        spread = chance.choice([1, 3, 10])
        cards = [*(code for hand in deal.dealt for code in hand), *deal.stock]
        cards.sort(key=lambda code: chance.gauss(20 if code[0] in "TF" else 10 * (code[0] in "AK"), spread))
        hands = [[] for _ in deal.dealt]
        for seat in chance.sample(range(rules.players), rules.players):
            hands[seat] = [cards.pop() for _ in deal.dealt[seat]]
        deal = rules.new_deal(hands=hands, stock=cards, **place)
    shyness = chance.choice([0.3, 0.6, 0.8])
    while not deal.finished:
        moves = deal.legal_moves()
        if "pass" in moves and chance.random() < shyness:
            deal.play("pass")
        else:
            # The low bids are those with the most rules.
            is_bidding = deal.step == "auction" and chance.random() < 0.8
            deal.play(chance.choice(moves[:4] if is_bidding else moves))
    return deal


def outcome(result):
    return result.scores, result.ending, dict(result.carried), result.sequel


@cache
def assert_reads_well(variant, question):
    """In both languages, with no key of the file and no placeholder left in it."""
    labels = [question.prompt, *question.parts, *(label for _, label in question.choices)]
    english, turkish = ([voice(variant, code).say(label) for label in labels] for code in ("en", "tr"))
    assert english[0] != turkish[0]
    assert not re.search(r"[_={}]", " ".join(english + turkish)), (english, turkish)


def check_deals(variant, players, seeds):
    """The deals follow each other as in a match, so that what is carried over comes into play."""
    rules, played = Rules(variant, players), 0
    standings = opening = Standings(game_of(variant, players).plan.match, (0,) * rules.players)
    for seed in seeds:
        place = {"dealer": standings.dealer, "number": standings.number, "carried": standings.carried}
        deal = played_deal(rules, seed, place)
        witness = Witness(variant, players, deal)
        result, answers = deal.result(), witness.tell()
        for question in witness.questions:
            assert_reads_well(variant, question)
        found = scored(variant, players, answers, **place)
        assert outcome(found.result) == outcome(result), (seed, answers)
        assert outcome(score_answers(variant, players, found.answers, **place)) == outcome(result)
        assert rules.explain(found.result)
        played += result.ending == "played"
        standings = standings.after(result)
        standings = opening if standings.finished else standings
    assert played


@pytest.mark.parametrize(
    "path", sorted(FILES), ids=lambda path: path.stem.replace("variant", path.parent.name)
)
def test_every_game(path):
    variant = load_variant(path)
    for players in variant.tables:
        check_deals(variant, players, range(12 // min(len(variant.tables), 3)))


@pytest.mark.parametrize("id", HOUSE_RULES)
def test_house_rules(id, tmp_path):
    check_deals(load_variant(tmp_path / f"{id}.yaml", text=HOUSE_RULES[id]), None, range(8))
