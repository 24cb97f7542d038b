"""Everything that `tarokk check` does: load, run the file's examples, and play trial deals."""

from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from random import Random

from tarokk.book.examples import judge
from tarokk.book.variations import variations_on_offer
from tarokk.engine.deal import Deal, new_deal
from tarokk.loading.dead_rules import warn_of_dead_rules
from tarokk.loading.games import LoadedGame, game_of
from tarokk.loading.variant import Variant, load_variant
from tarokk.syntax.settings import Log
from tarokk.text.problems import Problem, RuleError, has_errors, in_order

# At each table size, until this many moves have been made.
_TRIAL_DEALS = 24
_TRIAL_MOVES = 2500
_DEALS_TO_FIND_ONE_PLAYED = 200


@dataclass(frozen=True)
class Checked:
    """`variant` is None where there is an error."""

    variant: Variant | None
    problems: tuple[Problem, ...]


def check(
    reference: str | PathLike[str],
    *,
    text: str | None = None,
    within: Path | None = None,
    players: int | None = None,
) -> Checked:
    try:
        variant = load_variant(reference, text=text, within=within)
        variant.table(players)
    except RuleError as refused:
        return Checked(None, refused.problems)
    log = Log(list(variant.problems))
    for size in () if variant.setup.draft else [players] if players else variant.tables:
        game = game_of(variant, size)
        _run_examples(variant, game, log)
        play_trials(game, log)
    if not variant.setup.draft:
        warn_of_dead_rules(variant, log)
        _check_variations(variant, log)
    problems = in_order(
        {(problem.code, problem.origin): problem for problem in reversed(log.problems)}.values()
    )
    return Checked(None if has_errors(problems) else variant, problems)


def _run_examples(variant: Variant, game: LoadedGame, log: Log) -> None:
    for example in game.setup.examples:
        verdict = judge(variant, game, example)
        if example.source.layer == len(variant.layers) - 1:
            log.problems += (
                replace(problem, setting=f"examples.{example.id}") for problem in verdict.log.problems
            )
        elif not verdict.holds:
            log.note("example_left_out", example.source, key=example.id)


def _check_variations(variant: Variant, log: Log) -> None:
    """Each that the file itself offers must make a game, in which its own examples hold."""
    for variation in variations_on_offer(variant):
        if variation.source.layer != len(variant.layers) - 1:
            continue
        try:
            varied = variant.varied(variation.id)
        except RuleError as refused:
            log.problems += (problem for problem in refused.problems if problem.severity == "error")
            continue
        written = variation.source.find("changes.examples")
        examples = written.entries if written else {}
        found = {one.id: (size, one) for size, table in varied.tables.items() for one in table.setup.examples}
        for id, setting in examples.items():
            if id in found:
                size, example = found[id]
                log.problems += judge(varied, game_of(varied, size), example).log.problems
            elif setting.data is not None:
                log.error("example_incomplete", setting)


def play_trials(game: LoadedGame, log: Log) -> None:
    """Reports a position with no legal move, and rules under which no deal seems ever to be played."""
    setup, moves, played = game.setup, 0, 0
    for seed in range(_DEALS_TO_FIND_ONE_PLAYED):
        if played and (seed >= _TRIAL_DEALS or moves >= _TRIAL_MOVES):
            return
        deal = new_deal(game, seed, dealer=seed % game.seats, number=seed + 1)
        _play_out(deal, Random(seed))
        if not deal.finished:
            log.error("no_legal_move", setup.at(deal.step), n=setup.seats, key=deal.step, seed=str(seed))
            return
        moves += len(deal.history)
        played += not deal.result().void
    if not played:
        log.warn("never_played", setup.at("annul" if setup.annul else "auction"), n=_DEALS_TO_FIND_ONE_PLAYED)


def _play_out(deal: Deal, chance: Random) -> None:
    while moves := deal.legal_moves():
        is_quiet = "pass" in moves and chance.random() < 0.5
        deal.play("pass" if is_quiet else chance.choice(moves))
