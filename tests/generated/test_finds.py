"""The smallest file for each kind of fault that generated games have shown."""

import pytest

from tarokk.api import Rules
from tarokk.loading.variant import load_variant
from tests.generated.trial import put_on_trial

SMALL = """name: Test
players: 4
deck: standard_24
deal: {hand: 5}
tricks: {must: [follow]}
"""
TRICKS_COUNT = "scoring: {per_trick: 1}\n"
FINDS = {
    "a card is recorded where a suit may be called instead": TRICKS_COUNT
    + "trumps: none\nsteps: {naming: {at: own_turn, choose: {suits: any}}}",
    "a player sits out of the worked deal": TRICKS_COUNT
    + "trumps: none\nsteps: {resting: {at: after_trick, by: dealer, sits_out: true}}",
    "several sets are declared in one turn": """trumps: none
combinations: {pair: {name: pair, set: 2, worth: 2}, two: {name: two, run: 2, worth: 1}}
steps: {melding: {at: before_play, declare: [pair, two]}}
scoring: {lines: {melds: {name: melds, worth: declared}}}""",
    "a contract with a condition is bid in pairs": TRICKS_COUNT
    + """trumps: none
auction: {rounds: in_pairs, hold: true, contracts: {one: {name: one, when: {holds: {any: [aces]}}}}}""",
    "nobody has the role that a step starts with": TRICKS_COUNT
    + """trumps: none
steps: {away: {at: after_trick, starting_with: partner, move: {cards: 1, from: hand, to: pile}}}""",
    "a hand is handed over again and again": TRICKS_COUNT
    + """trumps: none
steps: {handing: {at: after_trick, by: dealer, played_by: trick_winner}}""",
    "one of two copies is drawn": TRICKS_COUNT
    + """trumps: none
copies: 2
steps:
  draw: {at: after_trick, move: {cards: 1, from: stock}}
  telling: {at: after_trick, move: {cards: 1, which: [drawn_cards], from: hand, to: discards}}""",
    "one card is given to a hand and the next to a pile": TRICKS_COUNT
    + """trumps: none
steps:
  one: {by: dealer, move: {cards: 1, from: hand, to: hand, to_player: next}}
  two: {by: before_dealer, move: {cards: 1, from: hand, to: pile}}""",
}


@pytest.mark.parametrize("find", FINDS)
def test_everything_works(find):
    assert put_on_trial(SMALL + FINDS[find]).variant


def test_a_side_shown_before_the_call_does_not_give_the_partner_away():
    text = """trumps: none
teams: by_auction
auction: {contracts: {play: {name: play}}}
call: {cards: [aces]}
steps: {telling: {at: after_auction, shows_side: true}}
"""
    rules = Rules(load_variant("club.yaml", text=SMALL + TRICKS_COUNT + text))
    rest = [card for card in rules.cards if card != "AS"]
    deal = rules.new_deal(hands=[rest[:5], rest[5:10], ["AS", *rest[10:14]], rest[14:19]], stock=rest[19:])
    for move in ("bid play", "pass", "pass", "pass", "call AS"):
        deal.play(move)
    assert deal.view(3).sides == (None, 0, None, 1)
