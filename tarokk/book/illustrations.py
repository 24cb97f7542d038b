"""Example tricks and scores: the author's own, and others that the engine finds."""

from collections.abc import Iterator, Sequence
from random import Random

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


class Illustrator:
    def __init__(
        self, variant: Variant, game: LoadedGame, typesetter: Typesetter, *, name_size: bool = False
    ) -> None:
        self._scope = [run_in(msg("scope.players", sizes=game.seats))] if name_size else []
        self._variant, self._game, self._set = variant, game, typesetter
        self._setup, self._names = game.setup, example_names(game.setup)
        verdicts = (judge(variant, game, example) for example in game.setup.examples)
        self._verdicts = [verdict for verdict in verdicts if verdict.holds]

    def tricks(self, *, search: bool = True) -> Iterator[Block]:
        setup, shown = self._setup, set()
        for verdict in self._verdicts:
            example = verdict.example
            if example.winner:
                trick, trumps = self._trick_of(verdict), _trumps_code(setup, example.trumps)
                shown.add(_kind(setup, trick, trumps))
                yield from self.trick(
                    trick, trumps, self._reason(verdict), self._opening(verdict), (f"examples.{example.id}",)
                )
        for kind, (trick, trumps, reason) in self._found().items() if search else ():
            if kind not in shown:
                yield from self.trick(trick, trumps, reason, [])
        for verdict in self._verdicts:
            if verdict.example.hand:
                yield from self._choice(verdict)

    def trick(
        self,
        trick: Trick,
        trumps: str | None,
        reason: str,
        opening: Sequence[Sayable],
        settings: tuple[str, ...] = (),
    ) -> Iterator[Block]:
        setup, names = self._setup, self._names
        words = [
            *opening,
            *self._trumps_words(trumps),
            *self._plays(trick.plays),
            *self._voids(trick, trumps),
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
        setup, example = self._setup, verdict.example
        plays = self._trick_of(verdict).plays
        who = self._names[self._game.seatings[-1].order[len(plays)]]
        words = [*self._opening(verdict), *self._trumps_words(_trumps_code(setup, example.trumps))]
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

    def _trumps_words(self, trumps: str | None) -> list[Sayable]:
        suit = self._setup.pack.suit_called(trumps or "")
        return [msg("example.trumps", suit=suit_name(suit))] if suit and self._setup.trumps_change else []

    def _plays(self, plays: Sequence[tuple[int, str]]) -> list[Sayable]:
        cards = [(self._names[seat], named(self._setup, code)) for seat, code in plays]
        words: list[Sayable] = [msg("example.leads", who=who, card=card) for who, card in cards[:1]]
        if cards[1:]:
            first, *rest = cards[1:]
            parts = [msg("example.first_play", who=first[0], card=first[1])]
            parts += [msg("example.next_play", who=who, card=card) for who, card in rest]
            words.append(msg("example.plays", plays=all_of(parts)))
        return words

    def _voids(self, trick: Trick, trumps: str | None) -> Iterator[Sayable]:
        """Why some players did not follow suit."""
        setup, trump_cards = self._setup, self._setup.trump_cards_by_letter(trumps)
        (_, led), *others = ((seat, setup.pack.by_code[code]) for seat, code in trick.plays)
        if "follow" not in setup.tricks.must or led.bit & (setup.excuse | trump_cards):
            return
        must_trump = trump_cards and "trump" in setup.tricks.must
        reasons: dict[str, list[Sayable]] = {}
        for seat, card in others:
            if card.suit != led.suit and not card.bit & setup.excuse:
                reason = "no_suit_or_trump" if must_trump and not card.bit & trump_cards else "no_suit"
                reasons.setdefault(reason, []).append(self._names[seat])
        yield from (msg(f"example.{reason}", who=all_of(names)) for reason, names in reasons.items())

    def _found(self) -> dict[str, tuple[Trick, str | None, str]]:
        """One trick of each kind from a few random deals; a last trick may have rules of its own."""
        found: dict[str, tuple[Trick, str | None, str]] = {}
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
            for trick, reason in zip(tricks, view.trick_reasons, strict=False):
                found.setdefault(_kind(self._setup, trick, trumps), (trick, trumps, reason))
            if found.keys() >= {
                "thrown",
                "trumped" if trumps else "thrown",
                "excuse" if self._setup.excuse else "thrown",
            }:
                break
        return {kind: found[kind] for kind in _TELLING if kind in found} or found


def _trumps_code(setup: Setup, suit: str) -> str | None:
    suit = suit or setup.trump_suits[0]
    return SUIT_CODES.get(suit, TRUMP) if setup.trump_cards(suit) else None


def _kind(setup: Setup, trick: Trick, trumps: str | None) -> str:
    cards = [setup.pack.by_code[code] for _, code in trick.plays]
    trump_cards = setup.trump_cards_by_letter(trumps)
    if any(card.bit & setup.excuse for card in cards):
        return "excuse"
    if cards[0].bit & trump_cards:
        return "followed"
    if any(card.bit & trump_cards for card in cards):
        return "trumped"
    return "thrown" if len({card.suit for card in cards}) > 1 else "followed"
