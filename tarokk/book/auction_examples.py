"""An auction in which a card is promised, for each way that the rules have of promising one."""

from collections.abc import Iterator
from random import Random

from tarokk.book.document import Block
from tarokk.book.layout import Typesetter
from tarokk.book.move_words import move_words
from tarokk.book.staging import pick
from tarokk.engine.deal import Deal, new_deal
from tarokk.loading.games import LoadedGame
from tarokk.mechanisms.wording.phrases import example_names, named
from tarokk.mechanisms.wording.statement import run_in
from tarokk.text.message import msg

_DEALS_TRIED = 120
_LONGEST_OPENING = 200


def auction_examples(game: LoadedGame, typesetter: Typesetter) -> Iterator[Block]:
    auction, names = game.setup.auction, example_names(game.setup)
    for kind, rules in (("jumps", auction.jumps), ("yield", auction.yield_)) if auction else ():
        if rules and (found := _promising(game, by_passing=kind == "yield")):
            deal, start = found
            promised = deal.view(0).promised
            assert promised is not None
            moves = [move_words(game.setup, names[seat], move) for seat, move in deal.history[start:]]
            says = msg(f"example.{kind}", who=names[promised[0]], card=named(game.setup, promised[1]))
            title = run_in(msg(f"title.{kind}"))
            yield typesetter.prose(title, *moves, says, kind="example", settings=(f"auction.{kind}",))


def _promising(game: LoadedGame, *, by_passing: bool) -> tuple[Deal, int] | None:
    """A deal as far as the promise, and where in its history the auction starts."""
    auction = game.setup.auction
    script = auction.yield_.after_bids if by_passing and auction and auction.yield_ else ()
    for seed in range(_DEALS_TRIED):
        deal, chance = new_deal(game, seed, dealer=game.seats - 1), Random(seed)
        while deal.phase != "auction" and not deal.finished and len(deal.history) < _LONGEST_OPENING:
            moves = deal.legal_moves()
            deal.play("pass" if "pass" in moves else moves[0])
        start, bids = len(deal.history), [f"bid {id}" for id in script]
        while deal.phase == "auction":
            moves = deal.legal_moves()
            if not by_passing:
                move = pick(chance, moves)
            elif bids and bids[0] in moves:
                move = bids.pop(0)
            else:
                move = "pass" if "pass" in moves else moves[0]
            deal.play(move)
            if deal.view(0).promised:
                if (move == "pass") == by_passing and len(deal.history) > start + 1:
                    return deal, start
                break
    return None
