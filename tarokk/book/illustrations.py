"""Example tricks and scores: the author's own, and others that the engine finds."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from tarokk.book.document import Block, CardRow
from tarokk.book.event_words import trick_words
from tarokk.book.examples import Verdict, judge
from tarokk.book.layout import Typesetter
from tarokk.book.move_words import contract_title
from tarokk.engine.deal import new_deal
from tarokk.engine.positions import judge_trick
from tarokk.engine.view import Trick
from tarokk.loading.games import LoadedGame
from tarokk.loading.variant import Variant
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import (
    cards_phrase,
    example_names,
    fool_name,
    listed_cards,
    named,
    side_word,
    suit_name,
)
from tarokk.mechanisms.wording.statement import run_in
from tarokk.model.cards import SUIT_CODES, TRUMP
from tarokk.text.message import Sayable, all_of, msg

_DEALS_SEARCHED = 6
_LONGEST_DEAL = 2000
_TELLING = ("thrown", "trumped", "excuse")


class _Played(NamedTuple):
    """`setup` has the rules of the trick's contract, and `trumps` is as a player's view gives it."""

    setup: Setup
    trick: Trick
    trumps: str | None
    reason: str

    @property
    def trump_cards(self) -> int:
        """Where no suit is trumps, some cards may be all the same."""
        return self.setup.trump_cards_by_letter(self.trumps) or self.setup.trump_cards("none")


class Illustrator:
    def __init__(
        self, variant: Variant, game: LoadedGame, typesetter: Typesetter, *, name_size: bool = False
    ) -> None:
        self._scope = [run_in(msg("scope.players", sizes=game.seats))] if name_size else []
        self._variant, self._game, self._set = variant, game, typesetter
        self._setup, self._names = game.setup, example_names(game.setup)
        verdicts = (judge(variant, game, example) for example in game.setup.examples if not example.facts)
        self._verdicts = [verdict for verdict in verdicts if verdict.holds]

    def tricks(self, *, search: bool = True) -> Iterator[Block]:
        shown = set()
        for verdict in self._verdicts:
            example = verdict.example
            if example.winner:
                setup = self._game.in_contract(example.contract).setup
                trumps = _trumps_code(setup, example.trumps)
                played = _Played(setup, self._trick_of(verdict), trumps, self._reason(verdict))
                shown.add(_kind(played))
                yield from self._trick(played, self._opening(verdict), (f"examples.{example.id}",))
        for kind, (played, contract) in self._found().items() if search else ():
            if kind not in shown:
                is_usual = _rules_of_play(played.setup) == _rules_of_play(self._setup)
                yield from self._trick(played, [] if is_usual else self._under(contract))
        for verdict in self._verdicts:
            if verdict.example.hand:
                yield from self._choice(verdict)

    def _trick(
        self, played: _Played, opening: Sequence[Sayable], settings: tuple[str, ...] = ()
    ) -> Iterator[Block]:
        (setup, trick, trumps, reason), names = played, self._names
        words = [
            *opening,
            *_trumps_words(setup, trumps),
            *self._plays(trick.plays),
            *self._voids(played),
            trick_words(setup, trick, reason, names),
        ]
        for seat, code in trick.plays:
            if setup.pack.by_code[code].bit & setup.excuse and seat != trick.winner:
                words.append(
                    msg(f"example.fool_kept.{side_word(setup)}", who=names[seat], card=fool_name(setup))
                )
        yield self._set.prose(*words, kind="example", settings=settings)
        faces = (
            self._set.face(setup.pack.by_code[code], names[seat], "winner" if seat == trick.winner else "")
            for seat, code in trick.plays
        )
        yield CardRow(tuple(faces), self._set.say(msg("example.trick_caption")), settings)

    def _choice(self, verdict: Verdict) -> Iterator[Block]:
        example = verdict.example
        setup = self._game.in_contract(example.contract).setup
        plays = self._trick_of(verdict).plays
        who = self._names[self._game.seatings[-1].order[len(plays)]]
        words = [*self._opening(verdict), *_trumps_words(setup, _trumps_code(setup, example.trumps))]
        if example.first_trick:
            words.append(msg("example.first_trick"))
        elif example.played:
            words.append(
                msg("example.played", cards=listed_cards(setup, [card.code for card in example.played]))
            )
        elif not plays:
            settings_broken = {refusal.setting for refusal in verdict.refusals.values()}
            words += [
                msg("example.unbroken", cards=cards_phrase(setup, rule.until_played, "bare"))
                for rule in setup.tricks.held_back
                if rule.until_played and f"tricks.held_back.{rule.id}" in settings_broken
            ]
        words += self._plays(plays) or [msg("example.on_lead", who=who)]
        legal = [card.code for card in example.hand if card in example.legal]
        if len(legal) == len(example.hand):
            words.append(msg("example.any_card", who=who))
        else:
            words.append(msg("example.legal", who=who, cards=listed_cards(setup, legal, "or")))
        settings = (f"examples.{example.id}",)
        yield self._set.prose(*words, kind="example", settings=settings)
        faces = (
            self._set.face(card, None, "allowed" if card in example.legal else "barred")
            for card in example.hand
        )
        yield CardRow(tuple(faces), self._set.say(msg("example.hand_caption", who=who)), settings)

    def _reason(self, verdict: Verdict) -> str:
        example = verdict.example
        return judge_trick(
            self._game, [card.code for card in example.trick], example.trumps, example.contract
        )[1]

    def _opening(self, verdict: Verdict) -> list[Sayable]:
        example = verdict.example
        return [
            *self._scope,
            *([run_in(example.name)] if example.name else []),
            *self._under(example.contract),
        ]

    def _under(self, contract: str | None) -> list[Sayable]:
        """A contract is named wherever the play might depend on it."""
        if not contract or contract not in [one.id for one in self._setup.named_contracts]:
            return []
        return [msg("example.contract", contract=contract_title(self._setup, contract))]

    def _trick_of(self, verdict: Verdict) -> Trick:
        example = verdict.example
        plays = tuple(zip(self._game.seatings[-1].order, (card.code for card in example.trick), strict=False))
        return Trick(
            plays,
            next((seat for seat, code in plays if example.winner and code == example.winner.code), None),
        )

    def _plays(self, plays: Sequence[tuple[int, str]]) -> list[Sayable]:
        cards = [(self._names[seat], named(self._setup, code)) for seat, code in plays]
        words: list[Sayable] = [msg("example.leads", who=who, card=card) for who, card in cards[:1]]
        if cards[1:]:
            first, *rest = cards[1:]
            parts = [msg("example.first_play", who=first[0], card=first[1])]
            parts += [msg("example.next_play", who=who, card=card) for who, card in rest]
            words.append(msg("example.plays", plays=all_of(parts)))
        return words

    def _voids(self, played: _Played) -> Iterator[Sayable]:
        """Why some players did not follow suit."""
        setup, trick, trump_cards = played.setup, played.trick, played.trump_cards
        (_, led), *others = ((seat, setup.pack.by_code[code]) for seat, code in trick.plays)
        if "follow" not in setup.tricks.must or led.bit & (setup.excuse | trump_cards):
            return
        must_trump = trump_cards and "trump" in setup.tricks.must
        reasons: dict[str, list[Sayable]] = {}
        for seat, card in others:
            if (card.suit != led.suit or card.bit & trump_cards) and not card.bit & setup.excuse:
                reason = "no_suit_or_trump" if must_trump and not card.bit & trump_cards else "no_suit"
                reasons.setdefault(reason, []).append(self._names[seat])
        yield from (msg(f"example.{reason}", who=all_of(names)) for reason, names in reasons.items())

    def _found(self) -> dict[str, tuple[_Played, str]]:
        """One trick of each kind, and its contract, from random deals. Last tricks have their own rules."""
        found: dict[str, tuple[_Played, str]] = {}
        for seed in range(_DEALS_SEARCHED):
            deal, chance = new_deal(self._game, f"example {seed}"), Random(seed)
            while deal.legal_moves() and len(deal.history) < _LONGEST_DEAL:
                moves = deal.legal_moves()
                deal.play(
                    "pass"
                    if deal.phase != "auction" and "pass" in moves
                    else moves[int(chance.random() * len(moves))]
                )
            view = deal.view(0)
            trumps, tricks = view.trumps, deal.tricks[:-1] or deal.tricks
            contract = view.contract or ""
            for trick, reason in zip(tricks, view.trick_reasons, strict=False):
                played = _Played(self._game.in_contract(contract).setup, trick, trumps, reason)
                found.setdefault(_kind(played), (played, contract))
            if found.keys() >= {
                "thrown",
                "trumped" if trumps else "thrown",
                "excuse" if self._setup.excuse else "thrown",
            }:
                break
        return {kind: found[kind] for kind in _TELLING if kind in found} or found


def _rules_of_play(setup: Setup) -> object:
    return setup.trumps, setup.ranking, setup.tricks


def _trumps_code(setup: Setup, suit: str) -> str | None:
    suit = suit or setup.trump_suits[0]
    return SUIT_CODES.get(suit, TRUMP) if setup.trump_cards(suit) else None


def _trumps_words(setup: Setup, trumps: str | None) -> list[Sayable]:
    if not setup.trumps_change:
        return []
    if suit := setup.pack.suit_called(trumps or ""):
        return [msg("example.trumps", suit=suit_name(suit))]
    return [msg("example.no_trumps")]


def _kind(played: _Played) -> str:
    setup, trump_cards = played.setup, played.trump_cards
    cards = [setup.pack.by_code[code] for _, code in played.trick.plays]
    if any(card.bit & setup.excuse for card in cards):
        return "excuse"
    if cards[0].bit & trump_cards:
        return "followed"
    if any(card.bit & trump_cards for card in cards):
        return "trumped"
    return "thrown" if len({card.suit for card in cards}) > 1 else "followed"
