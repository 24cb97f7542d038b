"""Uniformly random whole deals through the public API, against OpenSpiel's Python API in the same run.

python -m benchmarks.speed [--release CHECKOUT]
"""

import argparse
import sys
from collections.abc import Callable
from importlib import import_module
from random import Random
from statistics import median
from time import process_time
from typing import Any

import pyspiel

import tarokk

# Plays this many deals, and returns the number of decisions made.
Player = Callable[[int, Random], int]

# Deal 1 in both engines: Hearts passes three cards to the next seat, and Oh Hell has ten cards each.
PEERS = {
    "hearts": "hearts",
    "spades": "spades",
    "oh_hell": "oh_hell(players=4,num_tricks_fixed=10)",
    "euchre": "euchre",
    "bridge": "bridge(use_double_dummy_result=false)",
    "skat": "skat",
    "slovenian": "tarok(players=4)",
}
WAYS = ("usual", "shortcut")
RELEASED = ("hearts", "spades", "oh_hell")
TAROT_GAMES = ("italian", "french", "hungarian", "scarto")


def released(checkout: str) -> dict[str, Any]:
    """The games of another checkout, loaded by its own code. Our own modules are put back after."""
    own = {name: sys.modules.pop(name) for name in list(sys.modules) if name.partition(".")[0] == "tarokk"}
    sys.path.insert(0, checkout)
    games = {name: import_module("tarokk").load(name) for name in RELEASED}
    sys.path.pop(0)
    for name in [name for name in sys.modules if name.partition(".")[0] == "tarokk"]:
        del sys.modules[name]
    sys.modules.update(own)
    return games


def ours(rules: Any) -> Player:
    def play(deals: int, chance: Random) -> int:
        choice, decisions = chance.choice, 0
        for _ in range(deals):
            deal = rules.new_deal(seed=chance.getrandbits(32))
            while not deal.finished:
                deal.play(choice(deal.legal_moves()))
                decisions += 1
            deal.result()
        return decisions

    return play


def theirs(name: str, *, shortcut: bool) -> Player:
    """OpenSpiel deals card by card, from `chance_outcomes`. Here they are all equally likely, so the
    shortcut draws them from `legal_actions` and never asks whose turn it is."""
    game = pyspiel.load_game(name)

    def play(deals: int, chance: Random) -> int:
        choice, actions = chance.choice, 0
        for _ in range(deals):
            state = game.new_initial_state()
            if name == "hearts":
                state.apply_action(1)
            while not shortcut and state.is_chance_node():
                state.apply_action(choice(state.chance_outcomes())[0])
            while not state.is_terminal():
                state.apply_action(choice(state.legal_actions()))
                actions += 1
            state.returns()
        return actions

    return play


def timed(player: Player, deals: int, seed: int) -> tuple[float, float]:
    """Deals and decisions per second of processor time."""
    start = process_time()
    decisions = player(deals, Random(seed))
    seconds = process_time() - start
    return deals / seconds, decisions / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300, help="in each round")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--release", help="a checkout of a release, to compare with as well")
    options = parser.parse_args()
    players = {("tarokk", name): ours(tarokk.load(name)) for name in (*PEERS, *TAROT_GAMES)}
    if options.release:
        players |= {("release", name): ours(rules) for name, rules in released(options.release).items()}
    for way in WAYS:
        players |= {(way, name): theirs(peer, shortcut=way == "shortcut") for name, peer in PEERS.items()}
    order = sorted(players, key=lambda key: key[1])
    rounds = [
        {key: timed(players[key], options.deals, seed) for key in order} for seed in range(options.rounds + 1)
    ][1:]

    print("game       way       tarokk deals/s  the other, deals/s  median ratio (range)")
    for name, way in ((name, way) for way, name in order if way != "tarokk"):
        own, peer = ([one[engine, name][0] for one in rounds] for engine in ("tarokk", way))
        ratios = [a / b for a, b in zip(own, peer, strict=True)]
        spread = f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"{name:10} {way:9} {median(own):14.0f} {median(peer):18.0f}  {spread}")
    print("\ngame       decisions/s  share of Hearts'")
    for name in ("hearts", *TAROT_GAMES):
        share = median(one["tarokk", name][1] / one["tarokk", "hearts"][1] for one in rounds)
        print(f"{name:10} {median(one['tarokk', name][1] for one in rounds):11.0f}  {share:.2f}")


if __name__ == "__main__":
    main()
