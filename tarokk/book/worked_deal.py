"""One whole deal, played by the bots and scored by the engine."""

from collections.abc import Iterator
from itertools import groupby

from tarokk.book.document import Block, Bullets, CardRow
from tarokk.book.explaining import result_words
from tarokk.book.layout import Typesetter
from tarokk.book.line_words import names_with_numbers
from tarokk.book.move_words import contract_title, move_words
from tarokk.bots import make_bot
from tarokk.engine.deal import Deal, new_deal
from tarokk.engine.moves import verb_of
from tarokk.loading.games import LoadedGame
from tarokk.loading.variant import Variant
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import example_names, listed_cards, named, suit_name
from tarokk.model.cards import Card
from tarokk.text.message import Sayable, Styled, all_of, capitalised, msg

_DEALS_TRIED = 20
_LONGEST_DEAL = 2000
# The end of an auction, in which its winner names the contract.
_NAMING = "naming"


def _played_deal(variant: Variant, game: LoadedGame) -> Deal | None:
    bot = make_bot("heuristic", variant, game.seats, 0)
    for seed in range(1, _DEALS_TRIED + 1):
        deal = new_deal(game, seed, dealer=game.seats - 1)
        for _ in range(_LONGEST_DEAL):
            moves, seat = deal.legal_moves(), deal.to_move
            if seat is None or not moves:
                break
            deal.play(moves[0] if len(moves) == 1 else bot.choose(deal.view(seat), moves))
        if deal.finished and deal.tricks:
            return deal
    return None


def worked_deal(variant: Variant, game: LoadedGame, typesetter: Typesetter) -> Iterator[Block]:
    deal = _played_deal(variant, game)
    if deal is None:
        return
    setup, names, say = game.setup, example_names(game.setup), typesetter.say
    seats = game.seatings[deal.dealer].order
    yield typesetter.prose(msg("worked.opening", who=names[deal.dealer], n=setup.seats))
    for seat in seats:
        faces = tuple(typesetter.face(card) for card in _sorted(setup, deal.dealt[seat]))
        yield CardRow(faces, say(msg("example.hand_caption", who=names[seat])))
    if deal.stock and (setup.discard.by != "nobody" or len(deal.stock) <= 6):
        yield CardRow(
            tuple(typesetter.face(setup.pack.by_code[code]) for code in deal.stock), say(msg("worked.stock"))
        )
    for _, stage in groupby(_before_play(game, deal), lambda told: told[0]):
        yield typesetter.prose(*(words for _, words in stage))
    yield typesetter.prose(msg("worked.tricks"))
    rows, absent = [], msg("book.not_applicable")
    for number, trick in enumerate(deal.tricks, 1):
        cards = {
            seat: Styled(capitalised(setup.card_name(setup.pack.by_code[code])), strong=seat == trick.winner)
            for seat, code in trick.plays
        }
        rows.append([number, names[trick.plays[0][0]], *(cards.get(seat, absent) for seat in seats)])
    yield typesetter.table(
        [msg("column.trick"), msg("column.leader"), *(names[seat] for seat in seats)], rows
    )
    yield typesetter.prose(msg("worked.scoring"))
    yield Bullets(tuple(map(typesetter.prose, result_words(variant, setup.seats, deal.result(), names))))


def _sorted(setup: Setup, codes: tuple[str, ...]) -> list[Card]:
    places = {
        card: place for place, card in enumerate(card for order in setup.orders.values() for card in order)
    }
    return sorted(
        (setup.pack.by_code[code] for code in codes), key=lambda card: places.get(card, len(places))
    )


def _before_play(game: LoadedGame, deal: Deal) -> Iterator[tuple[str, Sayable]]:
    """Each sentence with its phase, which makes a paragraph."""
    setup, names = game.setup, example_names(game.setup)
    if setup.trumps == "turned_up":
        card = setup.pack.by_code[deal.stock[0]]
        yield "deal", msg("worked.turned_up", card=named(setup, card.code), suit=suit_name(card.suit))
    again, moves = new_deal(game, None, deal.dealt, deal.stock, deal.dealer), []
    for seat, move in deal.history:
        if move not in setup.pack.by_code and (again.phase, move) != ("announcements", "pass"):
            moves.append((again.phase, seat, move))
        again.play(move)
    bidding = [at for at, (phase, _, _) in enumerate(moves) if phase == "auction"]
    if setup.auction and setup.auction.winner_names and bidding and verb_of(moves[bidding[-1]][2]) == "bid":
        moves[bidding[-1]] = (_NAMING, *moves[bidding[-1]][1:])
    for (phase, verb), run in groupby(moves, lambda played: (played[0], verb_of(played[2]))):
        members = [(seat, move) for _, seat, move in run]
        if phase == "annul":
            yield "announcements", msg("worked.not_annulled")
        elif verb == "pass":
            yield phase, msg("worked.pass", who=all_of(names[seat] for seat, _ in members))
        elif phase == _NAMING:
            ((seat, move),) = members
            yield "auction", msg("move.choose", who=names[seat], what=contract_title(setup, move.split()[1]))
        elif phase == "bids":
            bids = names_with_numbers((names[seat], move.split()[1]) for seat, move in members)
            yield phase, msg("worked.bids", bids=bids)
        elif verb in ("discard", "show") or all(_is_passed_to_a_hand(deal, move) for _, move in members):
            for seat, own in groupby(members, lambda played: played[0]):
                yield phase, _handing(setup, deal, seat, verb, [move.split()[1] for _, move in own])
        else:
            yield from ((phase, move_words(setup, names[seat], move)) for seat, move in members)
    if setup.announcements and not deal.view(0).announced:
        yield "announcements", msg("worked.nothing_announced")


def _is_passed_to_a_hand(deal: Deal, move: str) -> bool:
    verb, _, code = move.partition(" ")
    return verb == "give" and any(code in deal.view(seat).received for seat in range(len(deal.dealt)))


def _handing(setup: Setup, deal: Deal, seat: int, verb: str, codes: list[str]) -> Sayable:
    names, cards = example_names(setup), listed_cards(setup, codes)
    if verb == "give":
        to = next(other for other in range(setup.seats) if codes[0] in deal.view(other).received)
        return msg("worked.give", who=names[seat], cards=cards, to=names[to])
    if verb == "discard" and len(drawn := deal.view(seat).drawn) < len(deal.stock):
        return msg("worked.draws", who=names[seat], drawn=listed_cards(setup, drawn), cards=cards)
    return msg(f"worked.{verb}", who=names[seat], cards=cards)
