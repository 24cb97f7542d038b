"""Rules of generated games that never applied in many random deals, though `check` took them to be alive.

python -m benchmarks.dead_rules 100        the first 100 games
python -m benchmarks.dead_rules 100 1000   100 games from seed 1000

Most are merely rare. Each is printed for a person to judge.
"""

import sys
from collections.abc import Iterator
from random import Random

from tarokk.api import Rules
from tarokk.engine.deal import Deal
from tarokk.engine.illegal import IllegalMove
from tarokk.loading.dead_rules import living_rules
from tarokk.loading.variant import load_variant
from tarokk.text.problems import RuleError
from tests.games.table import lively_move
from tests.generated.games import generated

DEALS = 150


def refusing(deal: Deal) -> Iterator[str]:
    """The duties that bar a card just now."""
    legal = deal.legal_moves()
    for card in deal.hand(deal.to_move) if deal.phase == "tricks" else ():
        try:
            if card not in legal:
                deal.play(card)
        except IllegalMove as refusal:
            yield refusal.setting.rpartition(".")[2]


def unapplied(rules: Rules, waiting: dict[str, object]) -> dict[str, object]:
    random, played = Random(0), 0
    while waiting and played < DEALS:
        match = rules.new_match(played)
        while not match.finished and played < DEALS:
            deal, seen = match.next_deal(), set()
            while not deal.finished:
                seen.update(refusing(deal))
                deal.play(lively_move(deal, random))
            seen.update(deed for _, deed in deal.view(0).deeds)
            seen.update(line.id for line in deal.result().lines if line.points)
            waiting, played = {id: rule for id, rule in waiting.items() if id not in seen}, played + 1
    return waiting


def main(count: int = 100, first: int = 0) -> None:
    written = alive = idle = 0
    for seed in range(first, first + count):
        try:
            variant = load_variant("generated.yaml", text=generated(seed))
        except RuleError:
            continue
        every, living = (rules_of(table.setup) for table in (variant.table(), living_rules(variant.table())))
        left = unapplied(Rules(variant), living)
        written, alive, idle = written + len(every), alive + len(living), idle + len(left)
        for id, rule in left.items():
            print(seed, id, rule.source.without("name").plain(), flush=True)
    print(f"{written} rules: {written - alive} found dead, and {idle} more never applied in {DEALS} deals")


def rules_of(setup) -> dict[str, object]:
    options = [option for step in setup.steps if step.choose for option in step.choose.options]
    rules = (*setup.steps, *options, *setup.combinations, *setup.tricks.duties, *setup.scoring.lines)
    return {rule.id: rule for rule in rules}


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
