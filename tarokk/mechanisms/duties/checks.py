"""Checks that every duty asks for something that a player can do."""

from dataclasses import replace

from tarokk.mechanisms.duties.duty_keys import CardDuty, MoveDuty
from tarokk.mechanisms.setup import Setup
from tarokk.model.speech import GAME
from tarokk.syntax.settings import Log
from tarokk.syntax.shapes import refuse_word
from tarokk.text.message import any_of


def check_duties(setup: Setup, log: Log) -> None:
    for path, duty in setup.blocks:
        if not isinstance(duty, CardDuty | MoveDuty):
            continue
        if duty.states("must") == duty.states("never"):
            log.error("one_of_keys", duty.source, key=duty.id, choices=any_of(["must", "never"]))
        elif isinstance(duty, MoveDuty):
            moves = _moves_under(path, setup)
            for move in duty.must + duty.never:
                if not any(f"{known} ".lower().startswith(f"{move} ".lower()) for known in moves):
                    written = duty.at("must" if duty.must else "never")
                    refuse_word(move, moves, log, replace(written, data=move))


def _moves_under(path: str, setup: Setup) -> list[str]:
    """Those that the section could offer under any contract."""
    bids = [f"bid {contract.id}" for contract in setup.every_contract]
    if path.startswith("auction"):
        return ["pass", "hold", f"contra {GAME}", *bids]
    if path.startswith("bids"):
        return [f"bid {tricks}" for tricks in range(setup.most_tricks + 1)]
    if path.startswith("announcements"):
        kinds = setup.declarations.kinds if setup.declarations else ()
        # A contract may have taken out a line that the duty names.
        ids = [entry.id for entry in (*setup.scoring.lines, *kinds)] + [*setup.at("scoring.lines").removals]
        return ["pass", *(f"{verb} {id}" for verb in ("announce", "contra") for id in ids)]
    letters = [*setup.pack.letters.values(), "none"]
    options = [option.spelling for step in setup.steps if step.choose for option in step.choose.options]
    suits = [f"{verb} {letter}" for verb in ("trump", "call") for letter in letters]
    return ["pass", *options, *bids, *suits, *(f"announce {kind.id}" for kind in setup.combinations)]
