"""Plays the same deals of Slovenian Tarok in tarokk and in OpenSpiel, comparing every turn and the scores.

Run it with `python -m benchmarks.crosscheck_tarok --deals N`.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.crosscheck import Difference
from tarokk import Deal, Result, Rules
from tarokk.engine.seating import Seats
from tarokk.loading.variant import load_variant
from tarokk.model.numbers import Number

# Where OpenSpiel plays by other rules. Its trula and kings are too faulty to compare, so ours are left out.
_HOUSE_RULE = """
extends: slovenian
discard: {last_resort: [trumps]}
quantities: {difference: {round: null}, klop_points: {round: null}}
scoring: {lines: {trula: null, kings: null}}
"""
# Its three players have the auction of the game for four, less the solos with an exchange.
_THREE_PLAYERS = """
players: 3
usual_players: 3
by_players: null
deal: {hand: 16, packet: 8}
call: null
auction: {contracts: {solo_three: null, solo_two: null, solo_one: null}, duties: {compulsory_klop: null}}
steps: {raise_solo: null, king_takes_talon: null}
conditions: {all_others_passed: {exactly: {players_passed: 2}}, ordinary: {contract: [three, two, one]}}
"""
_NUMERALS = "Pagat II III IIII V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX Mond"
_TAROKS = {name: f"T{number}" for number, name in enumerate(_NUMERALS.split(), 1)} | {"Skis": "FOOL"}
_COURTS = {"King": "K", "Queen": "Q", "Knight": "N", "Jack": "J"}
_VALATS = {"valat_without": "valat", "colour_valat_without": "colour_valat"}
_NEGATIVE = ("klop", "beggar", "open_beggar")
_ULTIMOS = ("king_ultimo", "failed_king_ultimo", "pagat_ultimo", "failed_pagat_ultimo")
_CARDS_OF_A_VALAT = 48


@dataclass
class Report:
    """`allowed` counts the deals that each of OpenSpiel's faults touched."""

    differences: list[Difference] = field(default_factory=list)
    allowed: Counter[str] = field(default_factory=Counter)
    contracts: Counter[str] = field(default_factory=Counter)


def _code(name: str) -> str:
    rank, _, suit = name.partition(" of ")
    return _COURTS.get(rank, rank) + suit[0] if suit else _TAROKS[name]


def _open(game: Any, rules: Rules) -> tuple[Any, Deal]:
    state = game.new_initial_state()
    state.apply_action(0)
    piles = [*map(state.player_cards, range(rules.players)), state.talon()]
    *hands, talon = ([_code(state.card_action_to_string(card)) for card in pile] for pile in piles)
    return state, rules.new_deal(hands=hands, stock=talon, dealer=rules.players - 1)


def _their_moves(state: Any) -> dict[str, int]:
    """OpenSpiel's legal actions, under tarokk's words for them. It holds a bid by repeating it."""
    phase, moves = state.current_game_phase().name, {}
    for action in state.legal_actions():
        word = state.action_to_string(action)
        if phase == "BIDDING":
            contract = word.lower().replace(" ", "_")
            move = "pass" if word == "Pass" else f"bid {_VALATS.get(contract, contract)}"
        elif word.startswith("Talon set"):
            move = f"take {word.split()[-1]}"
        else:
            move = {"KING_CALLING": "call ", "TALON_EXCHANGE": "discard "}.get(phase, "") + _code(word)
        moves[move] = action
    return moves


def _our_moves(deal: Deal) -> dict[str, str]:
    standing = [move for _, move in deal.history if move.startswith("bid ")]
    return {standing[-1] if move == "hold" else move: move for move in deal.legal_moves()}


def _pick(moves: Sequence[str], is_bidding: bool, chance: Random) -> str:
    """Uniform bidding would nearly always end in a valat that is lost at once."""
    if is_bidding and "pass" in moves and chance.random() < 0.65:
        return "pass"
    return chance.choice(moves[:3] if is_bidding and chance.random() < 0.75 else moves)


def _forces_the_pagat(deal: Deal, ours: Sequence[str], theirs: Sequence[str]) -> bool:
    """Whether OpenSpiel demands the pagat on the škis and the mond from a player who can follow suit."""
    played = [move for _, move in deal.history if move.isupper()]
    trick = played[len(deal.tricks) * len(deal.dealt) :]
    return (
        deal.view(0).contract in _NEGATIVE
        and {"FOOL", "T21"} <= set(trick)
        and list(theirs) == ["T1"]
        and all(code[-1] == trick[0][-1] and code[-1] in "SCHD" for code in ours)
    )


def _said(deal: Deal, verb: str) -> list[str]:
    return [move.split()[1] for _, move in deal.history if move.startswith(f"{verb} ")]


def _net(result: Result, side: Seats, *ids: str) -> Number:
    return sum(
        line.points if line.seats[0] in side else -line.points for line in result.lines if line.id in ids
    )


def _scoring_faults(deal: Deal, side: Seats, contract: Number) -> dict[str, Number]:
    """The faults that touch a deal with an exchange, with what each adds for the declarer's side."""
    result, king = deal.result(), next(iter(_said(deal, "call")), None)
    size, packet = len(_said(deal, "discard")), int(_said(deal, "take")[0])
    rest = [*deal.stock[: (packet - 1) * size], *deal.stock[packet * size :]]
    captures = [king in deal.stock and (trick.winner, king) in trick.plays for trick in deal.tricks]
    won = sum(len(trick.plays) for trick in deal.tricks if trick.winner in side)
    own_cards, other_cards = won + size + len(rest) * any(captures), _CARDS_OF_A_VALAT - won
    if not won:
        return {}
    if own_cards == _CARDS_OF_A_VALAT:
        return {"48 cards count as a valat": 250 - _net(result, side, "game", *_ULTIMOS)}

    faults: dict[str, Number] = {}
    if not other_cards:
        ordinary = contract + round(result.card_points[side[0]]) - 35
        faults["the declarer's valat counts as an ordinary game"] = ordinary - 250
    if 4 in (own_cards, other_cards):
        faults["four cards count as the kings"] = 10 if own_cards == 4 else -10
    last = deal.tricks[-1]
    players = {code: seat for seat, code in last.plays}
    is_under_partner = (
        "T1" in players and players["T1"] != last.winner and (players["T1"] in side) == (last.winner in side)
    )
    if is_under_partner or {"T1", king} <= set(players) or captures[-1] or not other_cards:
        collected = [*players, *(rest if captures[-1] else ())][-len(players) :]
        theirs = (10 if king in collected else 25 if "T1" in collected else 0) * (
            1 if last.winner in side else -1
        )
        if change := theirs - _net(result, side, *_ULTIMOS):
            faults["ultimos go by the last cards collected"] = change
    return faults


def _expected_returns(deal: Deal, report: Report) -> tuple[Number, ...]:
    """Our scores, changed only where one of OpenSpiel's faults touches the deal."""
    result = deal.result()
    assert result.facts
    assert result.facts.contract
    side, contract = result.facts.sides[0], result.facts.contract
    faults = _scoring_faults(deal, side, contract.value) if _said(deal, "take") else {}
    report.allowed.update(list(faults))
    report.contracts[contract.id] += 1
    return tuple(score + sum(faults.values()) * (seat in side) for seat, score in enumerate(result.scores))


def _compare(state: Any, deal: Deal, index: int, chance: Random, report: Report) -> Difference | None:
    while True:
        # OpenSpiel has no announcements, and no raising of a solo to a colour valat.
        while not deal.finished and deal.step in ("announcements", "steps.raise_solo"):
            deal.play("pass")
        their_seat = None if state.is_terminal() else state.current_player()
        if deal.to_move != their_seat:
            return Difference(index, "seat to move", deal.to_move, their_seat, deal.history)
        if their_seat is None:
            break
        theirs, ours = _their_moves(state), _our_moves(deal)
        if set(ours) != set(theirs):
            if not _forces_the_pagat(deal, list(ours), list(theirs)):
                return Difference(index, "legal moves", sorted(ours), sorted(theirs), deal.history)
            report.allowed["the pagat is forced from a player who can follow suit"] += 1
            return None
        move = _pick(list(theirs), deal.phase == "auction", chance)
        deal.play(ours[move])
        state.apply_action(theirs[move])
    expected = _expected_returns(deal, report)
    if expected != tuple(state.returns()):
        return Difference(index, "scores", expected, tuple(state.returns()), deal.history)
    return None


def compare(players: int, deals: int, seed: int = 0, wrong_rule: str = "") -> Report:
    """`wrong_rule` is added to the house rule, to see that the comparison notices it."""
    import pyspiel  # type: ignore[import-not-found,import-untyped,unused-ignore]

    text = _HOUSE_RULE + (_THREE_PLAYERS if players == 3 else "")
    game = pyspiel.load_game("tarok", {"players": players, "rng_seed": seed})
    with TemporaryDirectory() as folder:
        Path(folder, "mirror.yaml").write_text(text, encoding="utf-8")
        Path(folder, "compared.yaml").write_text(f"extends: mirror.yaml\n{wrong_rule}\n", encoding="utf-8")
        rules, report = Rules(load_variant(Path(folder, "compared.yaml")), players), Report()
    for index in range(deals):
        if found := _compare(*_open(game, rules), index, Random(f"tarok/{seed}/{index}"), report):
            report.differences.append(found)
    return report


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crosscheck_tarok", description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="deals at each size of table")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    if options.deals < 1:
        parser.error("--deals must be 1 or more")
    status = 0
    for players in (4, 3):
        report = compare(players, options.deals, options.seed)
        print(f"{players} players: {options.deals} deals, {len(report.differences)} with a difference")
        print("  scored:", ", ".join(f"{count} {contract}" for contract, count in report.contracts.items()))
        for fault, count in report.allowed.most_common():
            print(f"  allowed for in {count}: {fault}")
        if report.differences:
            print(report.differences[0])
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
