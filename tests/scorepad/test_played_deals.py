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
SMALL = "name: Test\nplayers: 4\ndeck: standard_24\ndeal: {hand: 5}\ntricks: {must: [follow]}\n"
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
    "nobody_need_declare": SMALL
    + """teams: by_auction
trumps: chosen
steps:
  taking: {choose: {trumps: any, first_only: true}, becomes: declarer}
  helping: {unless: {is: declarer}, choose: {options: {help: {becomes: partner}}, first_only: true}}
scoring:
  lines:
    t: {worth: tricks}
    red: {for: declarer, when: {trumps: [hearts, diamonds]}, worth: 10}
    plain: {when: {trumps: none}, worth: -1}
""",
    "contract_by_the_cards": SMALL
    + """trumps: none
contracts: {calm: {value: 2}, wild: {value: 3}, bold: {value: 5}}
steps:
  wildly: {when: {holds: {all: [AS, KS]}}, becomes: declarer, contract: wild}
  calmly: {by: dealer, unless: {contract: wild}, becomes: declarer, contract: calm}
  raising: {by: declarer, choose: {contracts: [bold]}}
scoring: {lines: {t: {for: declarer, worth: contract * tricks}}}
""",
    "dropping_out": SMALL
    + """trumps: turned_up
steps:
  folding: {unless: {is: dealer}, choose: {options: {fold: {sits_out: true}}}}
  doubling: {choose: {several: true, options: {high: {when: {did: low}}, low: {}}}}
scoring:
  cards: {aces: 3, jack of trumps: 5, others: 0}
  lines:
    t: {worth: tricks + card_points, unless: {did: fold}}
    stakes: {when: {did: high}, worth: 7}
    small: {when: {did: low}, worth: 1}
match: {next_dealer: trick_winner}
""",
    "void_counts_against": SMALL
    + """trumps: none
auction: {tricks: {lowest: 1, highest: 3}}
steps:
  giving_up: {at: after_auction, by: declarer, choose: {options: {resign: {ends: void}}}}
scoring: {lines: {t: {worth: tricks - faults}}}
quantities: {fault: {is: 1, when: {is: declarer}}}
remember: {faults: {becomes: faults, after_void: faults + fault}}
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


def taps(questions, answers):
    """In the studio: a tap for each player or thing that must be named, and one to write the deal down."""
    needed = (one for one in questions if one.choices and (one.default is None or one.guessed))
    return 1 + sum(max(len(answers[question.id]), 1) for question in needed)


def check_deals(variant, players, seeds):
    """The deals follow each other as in a match, so that what is carried over comes into play.

    Gives the taps of each deal that was played, apart from its numbers, bonuses and announcements.
    """
    rules, played = Rules(variant, players), []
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
        played += [taps(witness.questions, answers)] if result.ending == "played" else []
        standings = standings.after(result)
        standings = opening if standings.finished else standings
    assert played
    return played


@pytest.mark.parametrize(
    "path", sorted(FILES), ids=lambda path: path.stem.replace("variant", path.parent.name)
)
def test_every_game(path):
    variant = load_variant(path)
    for players in variant.tables:
        counts = check_deals(variant, players, range(8 if len(variant.tables) == 1 else 4))
        assert max(counts) <= 5 or "docs" in path.relative_to(ROOT).parts


@pytest.mark.parametrize("id", HOUSE_RULES)
def test_house_rules(id, tmp_path):
    check_deals(load_variant(tmp_path / f"{id}.yaml", text=HOUSE_RULES[id]), None, range(8))
