"""A rule file's own examples: whether each holds under the rules, and what it shows."""

from dataclasses import dataclass, field

from tarokk.engine.positions import judge_hand, winning_card
from tarokk.engine.result import Result
from tarokk.loading.games import LoadedGame
from tarokk.loading.variant import Variant
from tarokk.mechanisms.prose import Example
from tarokk.model.duties import Refusal
from tarokk.scorepad import AnswerError, score_answers
from tarokk.syntax.settings import Log
from tarokk.text.message import Listing, all_of, any_of


@dataclass
class Verdict:
    """An example holds when `log` is empty."""

    example: Example
    log: Log = field(default_factory=Log)
    refusals: dict[str, Refusal] = field(default_factory=dict)
    result: Result | None = None

    @property
    def holds(self) -> bool:
        return not self.log.problems


def judge(variant: Variant, game: LoadedGame, example: Example) -> Verdict:
    verdict = Verdict(example)
    setup, log = game.in_contract(example.contract).setup, verdict.log
    trick, hand = ([card.code for card in cards] for cards in (example.trick, example.hand))
    shown = [*trick, *hand, *(card.code for card in example.played)]
    asks = [
        bool(example.hand or example.legal),
        example.winner is not None,
        bool(example.facts or example.scores),
    ]
    if example.players not in (None, setup.seats):
        log.error(
            "no_such_table", example.at("players"), n=example.players or 0, choices=any_of(variant.tables)
        )
    elif (
        sum(asks) != 1
        or bool(example.hand) != bool(example.legal)
        or bool(example.facts) != bool(example.scores)
    ):
        log.error("example_incomplete", example.source)
    elif repeated := [
        code for code in dict.fromkeys(shown) if shown.count(code) > setup.pack.by_code[code].copies
    ]:
        log.error("example_repeats_card", example.source, codes=all_of(repeated))
    elif example.facts:
        _judge_scores(variant, setup.seats, verdict)
    elif bool(example.trumps) != setup.trumps_change or example.trumps not in ("", *setup.trump_suits):
        log.error("example_trumps" if setup.trumps_change else "example_fixed_trumps", example.at("trumps"))
    elif example.winner:
        if len(trick) != setup.active:
            log.error("example_trick_size", example.at("trick"), n=setup.active)
        elif (winner := winning_card(game, trick, example.trumps, example.contract)) != example.winner.code:
            log.error("example_winner", example.at("winner"), code=winner, written=example.winner.code)
    elif len(trick) >= setup.active:
        log.error("example_trick_full", example.at("trick"), n=setup.active - 1)
    else:
        played = [card.code for card in example.played]
        legal, verdict.refusals = judge_hand(
            game,
            trick,
            hand,
            trumps=example.trumps,
            contract=example.contract,
            first_trick=example.first_trick,
            played=played,
        )
        if set(legal) != {card.code for card in example.legal}:
            log.error("example_legal", example.at("legal"), codes=all_of(legal))
    return verdict


def _judge_scores(variant: Variant, players: int, verdict: Verdict) -> None:
    example = verdict.example
    try:
        verdict.result = score_answers(variant, players, dict(example.facts))
    except AnswerError as refused:
        verdict.log.error("example_facts", example.at(f"facts.{refused.fact}"), reason=refused.message)
        return
    if verdict.result.scores != example.scores:
        verdict.log.error(
            "example_scores", example.at("scores"), scores=Listing(verdict.result.scores, "comma")
        )
