"""Variants that no bot was written for."""

from functools import cache
from pathlib import Path

from tarokk.loading.variant import load_variant

_PLAIN = "players: 3\ndeck: standard\ntrumps: none\ndeal: {hand: 8}\ntricks: {must: [follow]}\n"
ODD = {
    "tricks_are_bad": _PLAIN + "scoring: {lines: {taken: {name: taken, worth: -tricks}}}",
    "lowest_wins": _PLAIN
    + "scoring: {lines: {taken: {name: taken, worth: tricks}}}\nmatch: {winner: lowest}",
    "five_cards": _PLAIN.replace("hand: 8", "hand: 5")
    + "removed: [{ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10]}]\n"
    + "scoring: {lines: {taken: {name: taken, worth: -tricks}}}",
    "negative_points": _PLAIN + "scoring: {cards: {queens: -100, others: 0}}",
    "subtracted_points": _PLAIN
    + "scoring: {cards: {queens: 100, others: 0}, lines: {card_points: {name: x, worth: -card_points}}}",
    "one_bad_card": _PLAIN.replace("hand: 8", "hand: 17")
    + "removed: 2C\nscoring: {lines: {king: {name: king, when: {captures_all: KH}, worth: -320}}}",
    "points_are_bad": "extends: italian\nmatch: {winner: lowest}",
    "free_play": "extends: oh_hell\nplayers: 2\ntricks: {must: []}",
    "one_card": "extends: oh_hell\nplayers: 12\ndeal: {hand: 1}",
    "three_teams": "extends: italian\nplayers: 6\ndeal: {hand: 10}",
    "idle_stock": "extends: italian\ndiscard: {by: nobody, stock_shown: true, counts_for: nobody}",
    "pass_and_bid": "extends: french\nplayers: 4\npassing: {cards: 2, to: [next]}",
    "pass_and_draw": "extends: scarto\npassing: {cards: 4, to: [previous]}",
    "two_partners": "extends: french\nplayers: 5\nusual_players: 5\nby_players: {5: {call: {count: 2}}}",
    "strict_fool": "extends: italian\ntricks: {must: [follow, beat, trump, overtrump],"
    " fool: {playable: when_void, led: calls_for_trumps, last_trick: to_winner}}",
    "turned_and_drawn": "extends: oh_hell\ndeal: {hand: 12}\ndiscard: {by: dealer}",
    "misere": """
players: 3
teams: by_auction
deck: standard
trumps: named
deal: {hand: 6}
auction:
  contracts:
    three: {name: three, value: 1}
    none:
      name: none
      value: 2
      changes: {scoring: {lines: {game: {when: {tricks_at_least: null, wins: no_trick}}}}}
tricks: {must: [follow]}
scoring:
  lines:
    game: {name: game, for: declarer, when: {tricks_at_least: 3}, worth: contract, otherwise: -contract}
  settlement: paid
""",
}
# The reference's sample games, which use every key.
SAMPLES = {
    f"sample_{path.stem}": path
    for path in sorted((Path(__file__).parents[2] / "docs/examples/reference").glob("*.yaml"))
}


@cache
def variant_called(name):
    return (
        load_variant(f"{name}.yaml", text=ODD[name]) if name in ODD else load_variant(SAMPLES.get(name, name))
    )
