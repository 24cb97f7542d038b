"""Plays a real deal in which the cards and the players are nudged towards something worth showing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from random import Random
from typing import TypeVar

from tarokk.engine.deal import Deal, new_deal
from tarokk.engine.moves import verb_of
from tarokk.loading.games import LoadedGame
from tarokk.mechanisms.steps.keys import Option
from tarokk.model.card_sets import CardSet
from tarokk.model.expressions import (
    CardsIn,
    Comparison,
    Expression,
    Fact,
    Feat,
    Logic,
    PlayersWho,
    Probe,
    TricksThat,
    every,
    names_in,
    parts_of,
    walk,
)
from tarokk.model.numbers import Number
from tarokk.model.plan import Plan

_LONGEST_DEAL = 2000
# A rule that names more cards than this is about no card in particular.
_FEW_CARDS = 8

Picked = TypeVar("Picked")


@dataclass(frozen=True)
class Wish:
    """`contracts` will each do. `reads` is what should matter in the deal, and `moves` should be made."""

    contracts: Sequence[str] = ()
    reads: Sequence[Expression] = ()
    moves: Sequence[str] = ()


def pick(chance: Random, among: Sequence[Picked]) -> Picked:
    """`Random.choice` is not promised to stay the same from one Python to the next."""
    return among[int(chance.random() * len(among))]


def parts_read(plan: Plan, expressions: Sequence[Expression]) -> Iterator[Expression]:
    """All their parts, and those of the definitions that they name."""
    pending, seen = list(expressions), set()
    while pending:
        expression = pending.pop()
        yield from walk(expression)
        for name in names_in(expression):
            if name in plan.definitions and name not in seen:
                seen.add(name)
                pending.append(plan.definitions[name])


def _parts_wanted(
    plan: Plan, expression: Expression, seen: set[tuple[str, bool]], is_wanted: bool = True
) -> Iterator[Expression]:
    """Without those that have to be false for it to be true."""
    yield from [expression] if is_wanted else ()
    inner = parts_of(expression)
    match expression:
        case str() if expression in plan.definitions and (expression, is_wanted) not in seen:
            seen.add((expression, is_wanted))
            inner = (plan.definitions[expression],)
        case Fact("role", roles):
            inner = roles
        case Logic("none") | Comparison(PlayersWho(), "==", 0):
            is_wanted = not is_wanted
    for part in inner:
        yield from _parts_wanted(plan, part, seen, is_wanted)


class StagedDeal:
    """Only legal moves are made, so whatever comes of it can happen at a table."""

    def __init__(self, game: LoadedGame, wish: Wish, chance: Random) -> None:
        self._game, self._chance = game, chance
        contract = pick(chance, wish.contracts) if wish.contracts else ""
        own = game.in_contract(contract)
        parts = list(_parts_wanted(own.plan, every(*wish.reads), set()))
        contract = contract or pick(chance, pick(chance, (_bids_named(game, parts) or [""], [""])))
        terms = game.plan.contracts[contract] if contract else None
        suit = (terms and terms.suit) or pick(chance, own.setup.trump_suits)
        self._rank = _strengths(own, suit)
        self._aims = [f"bid {contract}", *self._options(contract), f"trump {game.plan.deck.letter_of(suit)}"]
        # A contract that may only follow certain bids needs somebody to make one first.
        self._openings = _bids_named(game, list(parts_read(game.plan, [terms.when]))) if terms else []
        # The player who is meant to be the declarer, and to have the remarkable hand.
        seats = game.seatings[-1].order
        self._hero = (
            seats[1]
            if self._openings
            else seats[0]
            if game.setup.auction
            else pick(chance, (0, 0, seats[-1]))
        )
        self._has_bid = False

        self._featured = list(dict.fromkeys(_named_cards(own, parts)))
        in_stock = [part for part in parts if isinstance(part, CardsIn) and "stock" in part.places]
        self._buried = set(_named_cards(own, in_stock))
        self._features_call = any("called_card" in cards.words() for cards in _card_sets(parts))
        self._due = pick(chance, [number for part in parts for number in _trick_numbers(part)] or [0])
        # Above 0 the hero has the strong cards, and below 0 the weak ones.
        self._luck = pick(chance, (0, 0, 0.6, 1.5, 1.5, 4, 50, 50, -1.5, -50))
        self._plays_to_win = abs(self._luck) > 1 and chance.random() < 0.6
        self._all_duck = chance.random() < 0.5
        self._chatter = pick(chance, (0, 0, 0.15, 0.5))
        self._ambition = pick(chance, (2, 3, 8, 20))

        spoken = (part for part in parts if isinstance(part, Fact) and part.kind in ("did", "announced"))
        words = [
            word for word in dict.fromkeys(w for fact in spoken for w in fact.words) if chance.random() < 0.6
        ]
        wanted = [
            *wish.moves,
            *(move for word in words for move in self._options(word) or [f"announce {word}"]),
        ]
        self._speakers = {
            move: pick(chance, (self._hero, self._hero, game.seatings[-1].after[self._hero], None))
            for move in wanted
        }

    def played(self, number: int, carried: Mapping[tuple[str, int], Number]) -> Deal:
        """It is unfinished only if the rules let it run on and on."""
        deal, cards = self._dealt(number, carried), self._game.bits
        tricks = self._game.plan.dealing.hand_in(number)
        due = self._due - 1 if self._due > 0 else tricks + self._due
        played = 0
        for _ in range(_LONGEST_DEAL):
            moves, seat = deal.legal_moves(), deal.to_move
            if seat is None or not moves:
                break
            if len(moves) == 1:
                move = moves[0]
            elif moves[0] in cards:
                move = self._in_play(moves, seat, is_due=played // self._game.active == due)
            else:
                move = self._spoken(moves, seat, deal.phase)
            played += move in cards
            deal.play(move)
            if self._features_call and verb_of(move) == "call":
                self._featured.append(move.split()[1])
        return deal

    def _options(self, id: str) -> list[str]:
        options = (one for one in self._game.setup.actions if isinstance(one, Option))
        return [one.spelling for one in options if id and id in (one.id, one.contract)]

    def _dealt(self, number: int, carried: Mapping[tuple[str, int], Number]) -> Deal:
        game, chance = self._game, self._chance
        dealer = game.seats - 1
        size, hero = game.plan.dealing.hand_in(number), self._hero
        others = [seat for seat in game.seatings[dealer].order if seat != hero]
        has_featured = chance.random() < 0.7
        pack = sorted(
            game.plays.every(game.plan.in_play),
            key=lambda code: (
                code in self._buried,
                not (has_featured and code in self._featured),
                chance.random() - self._luck * self._rank[code],
            ),
        )
        rest = sorted(pack[size:], key=lambda code: (code in self._buried, chance.random()))
        held = {hero: pack[:size]} | {
            seat: rest[at * size : (at + 1) * size] for at, seat in enumerate(others)
        }
        hands = [held.get(seat, []) for seat in range(game.seats)]
        return new_deal(game, None, hands, rest[len(others) * size :], dealer, number, carried)

    def _in_play(self, moves: tuple[str, ...], seat: int, *, is_due: bool) -> str:
        cards = [move for move in moves if move in self._rank]
        if len(cards) < len(moves):
            offers = [move for move in moves if move not in self._rank]
            if move := self._wished(offers, seat):
                return move
            if self._chance.random() < self._chatter / 4:
                return pick(self._chance, offers)
        if self._due:
            cards = [card for card in cards if (card in self._featured) == is_due] or cards
        if seat == self._hero and self._plays_to_win:
            return max(cards, key=lambda card: self._luck * self._rank[card])
        if self._all_duck:
            return min(cards, key=self._rank.__getitem__)
        return pick(self._chance, cards)

    def _wished(self, moves: Sequence[str], seat: int) -> str | None:
        for move, speaker in self._speakers.items():
            if move in moves and (speaker in (seat, None) or verb_of(move) == "contra"):
                del self._speakers[move]
                return move
        return None

    def _spoken(self, moves: tuple[str, ...], seat: int, phase: str) -> str:
        is_hero = seat == self._hero
        if move := self._wished(moves, seat):
            return move
        if phase == "auction":
            return self._bid(moves, is_hero=is_hero)
        if is_hero and (move := next((aim for aim in self._aims if aim in moves), None)):
            return move
        others = [move for move in moves if move != "pass"]
        if "pass" not in moves and verb_of(others[0]) in ("discard", "give"):
            return min(moves, key=lambda move: self._worth_keeping(move.split()[-1]))
        if "pass" not in moves:
            return pick(self._chance, moves[: max(self._ambition, 4)] if phase == "bids" else moves)
        if phase in ("announcements", "annul"):
            return "pass"
        is_moved = (is_hero and verb_of(others[0]) == "trump") or self._chance.random() < self._chatter
        return pick(self._chance, others) if is_moved else "pass"

    def _bid(self, moves: tuple[str, ...], *, is_hero: bool) -> str:
        """The hero bids once, and the others only if they must."""
        bids = [move for move in moves if verb_of(move) in ("bid", "hold")]
        openings = [f"bid {id}" for id in self._openings if not self._has_bid]
        wanted = [move for move in (self._aims if is_hero else openings) if move in moves]
        if "pass" in moves and not (bids and (wanted or is_hero) and not self._has_bid):
            return "pass"
        self._has_bid, self._openings = self._has_bid or is_hero, []
        return wanted[0] if wanted else pick(self._chance, bids[: self._ambition] or moves)

    def _worth_keeping(self, code: str) -> tuple[bool, float]:
        return code in self._featured, self._rank.get(code, 0) * (self._luck or 1)


def _strengths(game: LoadedGame, suit: str) -> dict[str, float]:
    """From 0 for a card that beats nothing to 1 for the highest trump."""
    trumps = game.trumps(suit)
    longest = max(mask.bit_count() for mask in trumps.suit_of)
    ranks = {}
    for card in game.cards:
        own = trumps.suit_of[card.index]
        above = (trumps.beaten_by[card.index] & own).bit_count() / longest
        ranks[card.code] = (1 - above / 2 if card.bit & trumps.cards else 0.7 - above) if own else 0
    return ranks


def _bids_named(game: LoadedGame, parts: Sequence[Expression]) -> list[str]:
    """The contracts that a condition asks for, by name or by value."""
    named = {
        word for part in parts if isinstance(part, Fact) and part.kind == "contract" for word in part.words
    }
    values = [part.right for part in parts if isinstance(part, Comparison) and part.left == "contract"]
    return [id for id, contract in game.plan.contracts.items() if id in named or contract.value in values]


def _card_sets(parts: Sequence[Expression]) -> Iterator[CardSet]:
    for part in parts:
        if isinstance(part, Probe):
            values = (getattr(part, entry.name) for entry in fields(part))
            yield from (value for value in values if isinstance(value, CardSet))


def _named_cards(game: LoadedGame, parts: Sequence[Expression]) -> Iterator[str]:
    for cards in _card_sets(parts):
        if cards.cards.bit_count() <= _FEW_CARDS:
            yield from game.plays.every(cards.cards & game.plan.in_play)


def _trick_numbers(part: Expression) -> tuple[int, ...]:
    """The tricks in which the part wants a particular card; −1 is the last."""
    if isinstance(part, TricksThat):
        return part.numbers if part.won_with or part.played or part.holding or part.holding_any else ()
    return (-1,) if isinstance(part, Feat) and "last_trick" in part.kind else ()
