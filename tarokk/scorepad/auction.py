"""Asks how a deal ended and what its auction settled."""

from collections.abc import Iterator

from tarokk.engine.effects import appoint
from tarokk.engine.stages.auction import AuctionStage
from tarokk.mechanisms.wording.bids import contract_name
from tarokk.model.expressions import ALWAYS, Position, Probe
from tarokk.model.numbers import Number
from tarokk.model.speech import GAME, Bidding, Undertaking
from tarokk.model.steps import End, SetContract
from tarokk.scorepad.asker import Asker
from tarokk.scorepad.naming import doubles_the_game
from tarokk.scorepad.partial import Reader, Unknown, Veiled
from tarokk.scorepad.question import AnswerError, Question
from tarokk.scorepad.rounds import deeds_of, rounds_of
from tarokk.scorepad.sheet import PossibleAnswer
from tarokk.text.message import Sayable, any_of, msg

_WHILE_BIDDING = ("contract", "promise", "declarer", "announced")
_SHORT_LADDER = 8


def ask_ending(asker: Asker) -> str:
    sheet, effects, bidding = asker.sheet, asker.naming.effects, asker.game.plan.bidding
    possible = {
        "played": True,
        "all_passed": bidding and not bidding.forced and _may_all_pass(asker, bidding),
        "annulled": End("annulled") in effects,
        "forfeited": End("forfeited") in effects,
    }

    def option(ending: str) -> PossibleAnswer:
        words = sheet.spellings.listed(f"scorepad.words.{ending}")
        if ending == "annulled" and not asker.game.setup.annul:
            # A step throws the deal in, most often because nobody would play.
            passed = (
                frozenset() if possible["all_passed"] else sheet.spellings.listed("scorepad.words.all_passed")
            )
            return PossibleAnswer(ending, msg("scorepad.ending.thrown_in"), words | passed | {"all_passed"})
        return PossibleAnswer(ending, msg(f"scorepad.ending.{ending}"), words)

    if "ending" not in sheet.answers and sheet.answers.keys() - {"contract", "declarer", asker.naming.bid}:
        return "played"
    options = [option(ending) for ending, happens in possible.items() if happens]
    return sheet.one("ending", msg("scorepad.ask.ending"), options, "played")


def _may_all_pass(asker: Asker, bidding: Bidding) -> bool:
    """Unless a duty that reads nothing but the auction itself makes somebody bid."""
    if not bidding.rules or bidding.needs != ALWAYS:
        return True
    state, game = asker.state.copy(), asker.game
    stage = AuctionStage(bidding, game)
    deeds = {
        (seat, deed) for round in rounds_of(game.plan) for deed in deeds_of(round) for seat in game.everyone
    }

    def observe(probe: Probe, seats: tuple[int, ...]) -> Number:
        if probe not in (Position("players_passed"), Position("bids_made")):
            raise Unknown
        return state.observe(probe, seats)

    scene = Veiled(state, ("trump_suit", "sides", "declarer"), deeds, observe)
    moves = {"pass": ALWAYS} | {f"bid {contract.id}": contract.when for contract in bidding.ladder}
    stage.begin(state)
    while "pass" in asker.rehearsal.open_moves(state.turn, moves, bidding.rules, Reader(game, scene)):
        if stage.play(state, "pass"):
            return True
    return False


def ask_auction(asker: Asker, bidding: Bidding, *, forfeited: bool) -> None:
    state, players, order = asker.state, asker.players, asker.state.seating.order
    contract = _contract(asker, bidding, forfeited)

    def objection(seat: int) -> Sayable | None:
        if forfeited and seat != order[-1]:
            return msg("scorepad.only_last_seat", player=players[order[-1]])
        if bidding.forced and contract not in bidding.ladder:
            forced = state.game.evaluator.role(bidding.forced[0])(state, ())[0]
            if seat != forced:
                return msg("scorepad.only_forced", contract=_title(asker, contract), player=players[forced])
        return None

    declarer = asker.declarer(objection)
    assert declarer is not None
    appoint(state, declarer)
    asker.rehearsal.enact(declarer, [SetContract(contract.id)])
    if bidding.doubles and not forfeited and (doubles := _doubles(asker)):
        state.announced = {(GAME, state.side_of(declarer)): doubles}


def _title(asker: Asker, contract: Undertaking) -> Sayable:
    return contract_name(next(one for one in asker.game.setup.every_contract if one.id == contract.id))


def _contract(asker: Asker, bidding: Bidding, forfeited: bool) -> Undertaking:
    sheet, id, forced = asker.sheet, asker.naming.bid, bidding.forced[1] if bidding.forced else None
    unbid = [forced] if forced and forced not in bidding.ladder else []
    contracts = {contract.id: contract for contract in (*unbid, *bidding.ladder)}
    titles = {one.id: contract_name(one) for one in asker.game.setup.every_contract}
    biddable = {*_biddable(asker, bidding), *([forced.id] if forced else [])}

    def objection(value: str) -> Sayable | None:
        if forfeited and contracts[value] not in bidding.ladder[: bidding.on_trust + 1]:
            return msg("scorepad.not_forfeited", contract=titles[value])
        return None if value in biddable else msg("scorepad.contract_closed", contract=titles[value])

    auction = asker.game.setup.auction
    if auction and auction.numbers and len(contracts) > _SHORT_LADDER and all(map(str.isdigit, contracts)):
        numbers = sorted(map(int, contracts))
        question = Question(id, msg("scorepad.ask.bid"), "number", bounds=(numbers[0], numbers[-1]))
        [number] = sheet.numbers(question)
        if number not in numbers:
            near = [n for n in numbers if n < number][-1:] + [n for n in numbers if n > number][:1]
            raise AnswerError(id, msg("scorepad.no_such_bid", n=number, near=any_of(near)))
        if (refusal := objection(str(number))) is not None:
            raise AnswerError(id, refusal)
        return contracts[str(number)]
    prompt = msg("scorepad.ask.contract" if id == "contract" else "scorepad.ask.bid")
    options = [PossibleAnswer(value, titles[value]) for value in contracts]
    return contracts[sheet.one(id, prompt, options, objection=objection)]


def _biddable(asker: Asker, bidding: Bidding) -> Iterator[str]:
    """The contracts that somebody may have been free to bid."""
    rehearsal, ids = asker.rehearsal, {f"bid {contract.id}": contract.id for contract in bidding.ladder}
    moves = {"pass": ALWAYS} | {f"bid {contract.id}": contract.when for contract in bidding.ladder}
    reader = rehearsal.reader(_WHILE_BIDDING)
    for seat in asker.state.seating.order:
        yield from (
            ids[move] for move in rehearsal.open_moves(seat, moves, bidding.rules, reader) if move in ids
        )


def _doubles(asker: Asker) -> int:
    """Saying yes to a later double says that there were the earlier ones too."""
    sheet, level = asker.sheet, 0
    if doubles_the_game(asker.names):
        return 0
    for place, (id, double) in enumerate(asker.naming.auction_doubles.items(), 1):
        later = list(asker.naming.auction_doubles)[place:]
        is_implied = id not in sheet.answers and any(one in sheet.answers for one in later)
        if id in sheet.answers or (level == place - 1 and not is_implied):
            prompt = msg("scorepad.ask.auction_double", name=double.title)
            level = place if sheet.yes(id, prompt, False, PossibleAnswer(GAME, GAME)) else level
    return level
