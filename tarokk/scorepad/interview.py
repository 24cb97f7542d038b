"""The questions in their order, from the answers to the result."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from tarokk.engine.facts import Facts
from tarokk.engine.result import Result
from tarokk.loading.games import LoadedGame, game_of
from tarokk.loading.variant import Variant
from tarokk.mechanisms.contracts.keys import Auction, Contract
from tarokk.mechanisms.setup import Setup
from tarokk.model.numbers import Number
from tarokk.scorepad.naming import Names, spelt_answers
from tarokk.scorepad.outcome import Outcome
from tarokk.scorepad.question import NOBODY, AnswerError, Answers, MissingAnswer, Question
from tarokk.scorepad.seats import Seats, seat_option
from tarokk.scorepad.sheet import Option, Sheet
from tarokk.scorepad.spoken import ask_announcements, ask_bids, ask_declarations
from tarokk.scorepad.typed import Spellings
from tarokk.text.message import Sayable, msg

_game = lru_cache(maxsize=8)(game_of)


@dataclass(frozen=True)
class Scored:
    """`answers` are spelt in the standard way, less the defaults, and `said` has them in words.

    `assumed` went unanswered.
    """

    result: Result
    answers: Mapping[str, tuple[str, ...]]
    said: Mapping[str, Sayable]
    assumed: tuple[Question, ...]


def next_question(
    variant: Variant,
    players: int | None,
    answers: Answers,
    names: Sequence[Sayable] | None = None,
    dealer: int = 0,
    number: int = 1,
) -> Question | None:
    """The first fact that is neither answered nor settled. Raises AnswerError for a bad answer."""
    try:
        scored(variant, players, answers, names=names, dealer=dealer, number=number, assume="nothing")
    except MissingAnswer as missing:
        return missing.question
    return None


def score_answers(
    variant: Variant,
    players: int | None,
    answers: Answers,
    *,
    names: Sequence[Sayable] | None = None,
    dealer: int = 0,
    number: int = 1,
    carried: Mapping[tuple[str, int], Number] | None = None,
) -> Result:
    """Absent facts take their defaults. Raises AnswerError for one that is missing, unknown or impossible."""
    return scored(
        variant, players, answers, names=names, dealer=dealer, number=number, carried=carried
    ).result


def scored(
    variant: Variant,
    players: int | None,
    answers: Answers,
    *,
    names: Sequence[Sayable] | None = None,
    dealer: int = 0,
    number: int = 1,
    carried: Mapping[tuple[str, int], Number] | None = None,
    assume: Literal["nothing", "safe", "everything"] = "everything",
) -> Scored:
    """As `score_answers`. With `assume="safe"`, who declared and who the partner was must be said."""
    game = _game(variant, players)
    names = names or [msg("scorepad.player", n=seat + 1) for seat in range(game.seats)]
    sheet = Sheet(spelt_answers(variant, players, answers), Spellings(game.setup), assume)
    result = _interview(sheet, game, names, dealer, number, carried or {})
    for id in sheet.answers:
        if id not in sheet.used:
            raise AnswerError(id, msg("scorepad.unused_fact", fact=id))
    return Scored(result, sheet.kept, sheet.said, tuple(sheet.assumed))


def _interview(
    sheet: Sheet,
    game: LoadedGame,
    names: Sequence[Sayable],
    dealer: int,
    number: int,
    carried: Mapping[tuple[str, int], Number],
) -> Result:
    zeros, seating = (0,) * game.seats, game.seatings[dealer]
    ending = _ending(sheet, game.setup)
    if ending in ("all_passed", "annulled"):
        return game.scorer.void(ending, dealer, number, carried)
    forfeited, sides, contract, declarer = ending == "forfeited", seating.sides, None, None
    if auction := game.setup.auction:
        contract = _contract(sheet, auction, forfeited)
        declarer = _declarer(sheet, auction, contract, forfeited, names, seating.order, dealer)
        game = game.in_contract(contract.id)
        if game.setup.teams == "by_auction":
            others = seating.rounds[declarer][1:]
            partners = () if forfeited else _partners(sheet, game.setup, names, others)
            sides = ((declarer, *partners), tuple(seat for seat in others if seat not in partners))
    undertaking = game.plan.contracts[contract.id] if contract else None
    facts = Facts(
        sides,
        [0] * len(sides),
        zeros,
        declarer,
        undertaking,
        carried=carried,
        forfeited=forfeited,
        dealer=dealer,
        number=number,
    )
    if not forfeited:
        seats = Seats(game.setup, names, dealer, number, seating.order, sides, declarer)
        used = Names(game.setup)
        if used.uses_bids or "bids" in sheet.answers:
            facts.bids = ask_bids(sheet, seats)
        Outcome(sheet, seats, used).ask_into(facts)
        facts.announced = ask_announcements(sheet, seats, used)
        ask_declarations(sheet, seats, used, facts)
    return game.scorer.score(facts)


def _ending(sheet: Sheet, setup: Setup) -> str:
    auction = setup.auction
    possible = {
        "played": True,
        "all_passed": auction and not auction.forced,
        "annulled": setup.annul,
        "forfeited": auction
        and auction.needs
        and auction.last_seat
        and auction.last_seat.pays_each is not None,
    }
    options = [
        Option(ending, msg(f"scorepad.ending.{ending}"), sheet.spellings.listed(f"scorepad.words.{ending}"))
        for ending, happens in possible.items()
        if happens
    ]
    if "ending" not in sheet.answers and sheet.answers.keys() - {"contract", "declarer"}:
        return "played"
    return sheet.one("ending", msg("scorepad.ask.ending"), options, "played")


def _contract(sheet: Sheet, auction: Auction, forfeited: bool) -> Contract:
    ladder = [contract.id for contract in auction.ladder]
    unbid = [auction.forced] if auction.forced and auction.forced.id not in ladder else []
    contracts = {contract.id: contract for contract in (*unbid, *auction.ladder)}
    highest = auction.last_seat.up_to if auction.last_seat else ""
    on_trust = ladder[: ladder.index(highest) + 1] if highest in ladder else ladder

    def objection(id: str) -> Sayable | None:
        if forfeited and id not in on_trust:
            return msg("scorepad.not_forfeited", contract=contracts[id].title)
        return None

    options = [Option(id, contract.title) for id, contract in contracts.items()]
    return contracts[sheet.one("contract", msg("scorepad.ask.contract"), options, objection=objection)]


def _declarer(
    sheet: Sheet,
    auction: Auction,
    contract: Contract,
    forfeited: bool,
    names: Sequence[Sayable],
    order: tuple[int, ...],
    dealer: int,
) -> int:
    def objection(value: str) -> Sayable | None:
        seat = int(value) - 1
        if seat not in order:
            return msg("scorepad.sits_out", player=names[seat])
        if forfeited and seat != order[-1]:
            return msg("scorepad.only_last_seat", player=names[order[-1]])
        if auction.all_pass and contract not in auction.ladder:
            forced = dealer if auction.all_pass.player == "dealer" else order[0]
            if seat != forced:
                return msg("scorepad.only_forced", contract=contract.title, player=names[forced])
        return None

    options = [seat_option(names, seat) for seat in range(len(names))]
    prompt, first = msg("scorepad.ask.declarer"), str(min(order) + 1)
    return int(sheet.one("declarer", prompt, options, first, objection=objection, guessed=True)) - 1


def _partners(
    sheet: Sheet, setup: Setup, names: Sequence[Sayable], others: tuple[int, ...]
) -> tuple[int, ...]:
    if setup.call is None:
        return ()
    options = [seat_option(names, seat) for seat in sorted(others)]
    first = str(others[0] + 1)
    if setup.call.count == 1:
        alone = Option(NOBODY, msg("scorepad.alone"), sheet.nobody().names)
        values: Sequence[str] = [
            sheet.one("partner", msg("scorepad.ask.partner"), [*options, alone], first, guessed=True)
        ]
    else:
        values = sheet.some("partner", msg("scorepad.ask.partners"), options, (first,))
        if len(values) > setup.call.count:
            raise AnswerError("partner", msg("scorepad.too_many_partners", n=setup.call.count))
    return tuple(seat for seat in others if str(seat + 1) in values)
