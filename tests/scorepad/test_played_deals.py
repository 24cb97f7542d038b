"""The scorepad never refuses a deal that can be played, and scores it as the engine does."""

import random

import pytest

from tarokk.api import Rules
from tarokk.loading.variant import load_variant
from tarokk.scorepad import next_question, score_answers, scored
from tarokk.scorepad.naming import SWEEP, Names

GAMES = [
    *[(id, None) for id in ("italian", "scarto", "hearts", "spades", "oh_hell", "batak")],
    *[("french", players) for players in (3, 4, 5, 6)],
    *[("hungarian", players) for players in (4, 5)],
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


def played_deal(rules, seed):
    """Every other deal is stacked for some seats, so that sweeps and declarations happen."""
    chance = random.Random(seed)
    place = {"dealer": seed % rules.players, "number": 1 + seed % 10}
    deal = rules.new_deal(seed, **place)
    if seed % 2:
        spread = chance.choice([1, 3, 10])
        strength = {code: 20 if code[0] in "TF" else 10 * (code[0] in "AK") for code in rules.cards}
        cards = sorted(rules.cards, key=lambda code: chance.gauss(strength[code], spread))
        hands = [[] for _ in deal.dealt]
        for seat in chance.sample(range(rules.players), rules.players):
            hands[seat] = [cards.pop() for _ in deal.dealt[seat]]
        deal = rules.new_deal(hands=hands, stock=cards, **place)
    shyness = chance.choice([0.3, 0.6, 0.8])
    while not deal.finished:
        moves = deal.legal_moves()
        deal.play("pass" if "pass" in moves and chance.random() < shyness else chance.choice(moves))
    return deal


def truth(variant, players, result):
    """A true answer to anything that could be asked."""
    facts, table = result.facts, variant.table(players)
    answers = {"ending": [result.ending]}
    if facts is None:
        return answers
    names = Names(table.contracts.get(facts.contract.id, table.setup) if facts.contract else table.setup)
    has_roles = facts.declarer is not None and len(facts.sides) == 2
    side_words = ["declarer", "opponents"] if has_roles else [str(seats[0] + 1) for seats in facts.sides]
    tricks = [sum(facts.tricks[seat] for seat in seats) for seats in facts.sides]
    answers |= {
        "contract": [facts.contract and facts.contract.id],
        "declarer": [(facts.declarer or 0) + 1],
        "partner": [seat + 1 for seat in facts.sides[0][1:]],
        "bids": [facts.bids[seat] for seat in sorted(facts.bids)],
        "tricks": facts.tricks if names.tricks_by_player else tricks,
        "card_points": facts.card_points,
        names.target: [facts.target_cards],
        "announced": [id for id, side in facts.announced if side == 0 and id != "game"],
        "opponents_announced": [id for id, side in facts.announced if side == 1],
    }
    sweepers = [side for side, count in enumerate(tricks) if count == sum(tricks)]
    for exploit, id in names.exploits.items():
        answers[id] = [
            side_words[s] for s in (sweepers if exploit == SWEEP else facts.feats.get(exploit, ()))
        ]
    for level, id in enumerate(names.doubles, 1):
        answers[id] = [
            f"{line}_{side_words[side]}" if (line, 1 - side) in facts.announced else line
            for (line, side), doubles in facts.announced.items()
            if doubles >= level
        ]
    for ids, held in ((names.declared, facts.declared), (names.undeclared, facts.undeclared)):
        answers |= {id: [seat + 1 for seat in held if held[seat].id == kind.id] for id, kind in ids.items()}
    return {id: [str(value) for value in values] for id, values in answers.items()}


def check_deals(variant, players, seeds):
    rules, played = Rules(variant, players), 0
    for seed in seeds:
        deal = played_deal(rules, seed)
        result, place = deal.result(), {"dealer": deal.dealer, "number": deal.number}
        true, answers = truth(variant, players, result), {}
        while question := next_question(variant, players, answers, **place):
            answers[question.id] = true[question.id]
        found = scored(variant, players, answers, **place)
        assert (found.result.scores, found.result.ending) == (result.scores, result.ending), (seed, answers)
        assert score_answers(variant, players, found.answers, **place).scores == result.scores
        if result.ending == "played":
            played += 1
            counted = answers | {"tricks": true["tricks"]}
            assert score_answers(variant, players, counted, **place).scores == result.scores
    assert played


@pytest.mark.parametrize(("id", "players"), GAMES)
def test_every_game(id, players):
    check_deals(load_variant(id), players, range(12))


@pytest.mark.parametrize("id", HOUSE_RULES)
def test_house_rules(id, tmp_path):
    check_deals(load_variant(tmp_path / f"{id}.yaml", text=HOUSE_RULES[id]), None, range(8))
