"""Cards and moves as people type them: by code or name, in either language, several to a line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tarokk.book.move_words import contract_title
from tarokk.engine.deal import Deal
from tarokk.engine.moves import CARD_VERBS, verb_of
from tarokk.loading.variant import TableRules, Variant
from tarokk.mechanisms.combinations.compiling import compile_patterns
from tarokk.mechanisms.steps.keys import Option
from tarokk.model.cards import SUIT_CODES, Card
from tarokk.model.speech import GAME
from tarokk.scorepad.typed import Spellings
from tarokk.syntax.card_names import spoken_cards
from tarokk.table.players import Misspoken
from tarokk.text.message import Sayable, Styled, msg
from tarokk.text.words import closest, loose

SUIT_SIGNS = {"S": "♠", "C": "♣", "H": "♥", "D": "♦"}
# What each verb is followed by; no verb at all can be followed by anything.
_TAKES = {
    "": ("card", "contract", "number", "bonus", "suit", "move"),
    **dict.fromkeys(("play", "discard", "give", "show", "call"), ("card",)),
    **dict.fromkeys(("pass", "hold", "annul"), ()),
    "bid": ("contract", "number"),
    "trump": ("suit",),
    "announce": ("bonus",),
    "contra": ("bonus",),
}
_VERB_FOR = {"contract": "bid", "number": "bid", "bonus": "announce", "suit": "trump"}
_WORD = re.compile(r"[^\s,;\[\]\ufe0f]+|[,;\n]")
_LONGEST_NAME = 8


def is_card(move: str) -> bool:
    return " " not in move and not move.islower()


@dataclass(frozen=True)
class TypedMove:
    """One move as typed, between the offsets `start` and `end`. Without a verb, the deal supplies one."""

    verb: str
    kind: str
    what: str
    start: int
    end: int

    def move_in(self, deal: Deal) -> str:
        if self.kind == "move":
            return self.what
        legal, verb = deal.legal_moves(), self.verb or _VERB_FOR.get(self.kind, "")
        if not verb:
            verbs = set() if any(map(is_card, legal)) else {verb_of(move) for move in legal}
            verb = next((one for one in CARD_VERBS if one in verbs), "play")
        move = self.what if verb == "play" else f"{verb} {self.what}".strip()
        if verb == "trump" and not self.verb and f"call {self.what}" in legal:
            return f"call {self.what}"
        if verb in ("contra", "announce") and move not in legal:
            # What is doubled or declared goes without saying where only one thing can be meant.
            meant = [one for one in legal if f"{one} ".startswith(f"{move} ")]
            return meant[0] if len(meant) == 1 else move
        return move


class Unreadable(Misspoken):
    def __init__(
        self, text: str, start: int, near: str | None = None, *, id: str = "table.unreadable"
    ) -> None:
        super().__init__(msg("table.unreadable_near", text=text, near=near) if near else msg(id, text=text))
        self.start, self.end = start, start + len(text)


@dataclass(frozen=True)
class _Token:
    meanings: dict[str, str]
    start: int
    end: int


def _other_notations(card: Card) -> Iterator[str]:
    """As many players write a card: T for the ten, and the suit first or last."""
    if letter := SUIT_CODES.get(card.suit):
        for rank in (card.rank, "T") if card.rank == "10" else (card.rank,):
            for suit in (letter, SUIT_SIGNS[letter]):
                yield from (rank + suit, suit + rank)


def _whole_moves(table: TableRules) -> Iterator[tuple[str, tuple[Sayable, ...]]]:
    """The moves that are not a verb with one thing of its usual kind, each with its other names."""
    setup = table.setup
    for option in (action for action in setup.actions if isinstance(action, Option)):
        yield option.spelling, (option.id, option.title)
    moves = [pattern.move for pattern in compile_patterns(setup) if pattern.qualifier]
    if setup.auction and setup.auction.doubles:
        moves.append(f"contra {GAME}")
    if any(step.choose and step.choose.suits for step in setup.steps):
        moves += [f"call {letter}" for letter in setup.pack.letters.values()]
    if setup.steps or any(rules.discard.packets_of for rules in (setup, *table.contracts.values())):
        moves += [f"take {what}" for what in (*range(1, len(setup.pack.cards) + 1), *setup.pack.by_code)]
    yield from ((move, (move.partition(" ")[2],) if move.startswith("announce") else ()) for move in moves)


class MoveReader:
    def __init__(self, variant: Variant, players: int | None = None) -> None:
        table = variant.table(players)
        setup, spellings = table.setup, Spellings(table.setup)
        self._words: dict[str, dict[str, str]] = {}
        self._ids: dict[str, set[str]] = {}

        def learn(kind: str, value: str, words: frozenset[str]) -> None:
            for word in words:
                self._words.setdefault(word, {})[kind] = value
            self._ids.setdefault(kind, set()).add(value)

        for word, card in spoken_cards(setup.pack, setup.source.find("names")).items():
            learn("card", card.code, frozenset([word]))
        for card in setup.pack.cards:
            sign = SUIT_SIGNS.get(SUIT_CODES.get(card.suit, ""))
            signed = (card.rank + sign, sign + card.rank) if sign else ()
            learn("card", card.code, spellings.of(card.code, setup.card_name(card), *signed))
        for suit in setup.pack.suits:
            letter = setup.pack.letters[suit]
            learn(
                "suit",
                letter,
                spellings.of(letter, suit, msg(f"suit.{suit}"), SUIT_SIGNS.get(letter, letter)),
            )
        if "none" in setup.trump_suits and setup.trumps_change:
            learn("suit", "none", spellings.of("none", "NT", msg("move.no_trumps")))
        for contract in setup.every_contract:
            if contract.suit:
                learn("contract", contract.id, spellings.of(contract.id, contract_title(setup, contract.id)))
        for contract in setup.named_contracts:
            learn("contract", contract.id, spellings.of(contract.id, contract.title))
        for rules in (setup, *table.contracts.values()):
            kinds = rules.declarations.kinds if rules.declarations else ()
            for bonus in (*rules.scoring.lines, *kinds, *rules.combinations):
                learn("bonus", bonus.id, spellings.of(bonus.id, bonus.title))
        for verb in filter(None, _TAKES):
            learn("verb", verb, spellings.listed(f"table.words.{verb}"))
        for section in (setup.auction, setup.announcements):
            for double in section.doubles if section else ():
                learn("verb", "contra", spellings.of(double.id, double.title))
        for move, names in _whole_moves(table):
            learn("move", move, spellings.of(move, *names))
        learn("whose", "declarer", spellings.listed("scorepad.words.declarer"))
        learn("whose", "opponents", spellings.of("opponents", Styled(msg("term.opponent"), ("many",))))
        for card in setup.pack.cards:
            for word in _other_notations(card):
                self._words.setdefault(loose(word), {"card": card.code})

    def is_verb(self, word: str) -> bool:
        return "verb" in self._words.get(loose(word), {})

    def cards(self, text: str) -> Iterator[TypedMove]:
        """Raises Unreadable at the first word that is not a card."""
        for token in (token for phrase in self._phrases(text) for token in phrase):
            if "card" not in token.meanings:
                raise Unreadable(text[token.start : token.end], token.start, id="table.not_a_card")
            yield TypedMove("", "card", token.meanings["card"], token.start, token.end)

    def moves(self, text: str) -> Iterator[TypedMove]:
        """A verb holds until the next, so `discard 5S 6S` is two moves. Raises Unreadable."""
        for phrase in self._phrases(text):
            verbs = [token for token in phrase if "verb" in token.meanings]
            if verbs == phrase[-1:] and _TAKES[verbs[0].meanings["verb"]]:
                # Turkish puts the verb last.
                wanted = _TAKES[verbs[0].meanings["verb"]]
                if all(any(kind in token.meanings for kind in wanted) for token in phrase[:-1]):
                    phrase = [phrase[-1], *phrase[:-1]]
            yield from self._moves(text, phrase)

    def _moves(self, text: str, phrase: Sequence[_Token]) -> list[TypedMove]:
        moves: list[TypedMove] = []
        verb = ""
        for token, following in zip(phrase, [*phrase[1:], None], strict=True):
            meanings, place = token.meanings, (token.start, token.end)
            if kind := next((kind for kind in _TAKES[verb] if verb and kind in meanings), None):
                moves.append(TypedMove(verb, kind, meanings[kind], *place))
            elif "move" in meanings and (verb or " " in text[token.start : token.end]):
                moves.append(TypedMove("", "move", meanings["move"], *place))
            elif "whose" in meanings and moves and moves[-1].verb == "contra":
                last = moves.pop()
                moves.append(
                    TypedMove("contra", "bonus", f"{last.what} {meanings['whose']}", last.start, token.end)
                )
            elif "verb" in meanings:
                verb = meanings["verb"]
                kinds = (*_TAKES[verb], "move") if verb == "announce" else _TAKES[verb]
                if not (following and any(kind in following.meanings for kind in kinds)):
                    if _TAKES[verb] and verb != "contra":
                        raise Unreadable(text[token.start : token.end], token.start, id="table.half_a_move")
                    moves.append(TypedMove(verb, "", "", *place))
                    verb = ""
            elif kind := next((kind for kind in _TAKES[""] if kind in meanings), None):
                verb = ""
                moves.append(TypedMove(verb, kind, meanings[kind], *place))
            else:
                raise Unreadable(text[token.start : token.end], token.start)
        return moves

    def _phrases(self, text: str) -> Iterator[list[_Token]]:
        """The longest name that fits is taken, and none reaches over a comma or the end of a line."""
        words: list[re.Match[str]] = []
        for word in _WORD.finditer(text + "\n"):
            if word[0] not in ",;\n":
                words.append(word)
            elif words:
                yield self._as_the_engine_spells(words) or list(self._tokens(text, words))
                words = []

    def _as_the_engine_spells(self, words: list[re.Match[str]]) -> list[_Token] | None:
        """Codes and ids in their proper places mean themselves, whatever else an author has so named."""
        first, *rest = spelt = [word[0] for word in words]
        if self._is_id("move", " ".join(spelt)):
            return [_Token({"move": " ".join(spelt)}, words[0].start(), words[-1].end())]
        if first not in self._ids["verb"]:
            shapes = [["card"] * len(spelt)]
        elif first in CARD_VERBS:
            shapes = [["verb"] + ["card"] * len(rest)]
        else:
            shapes = [["verb"], *(["verb", kind] for kind in _TAKES[first])]
            shapes += [["verb", "bonus", "whose"]] if first == "contra" else []
        for kinds in shapes:
            if len(kinds) == len(spelt) and all(map(self._is_id, kinds, spelt)):
                return [
                    _Token({kind: word[0]}, *word.span()) for kind, word in zip(kinds, words, strict=True)
                ]
        return None

    def _is_id(self, kind: str, word: str) -> bool:
        if kind == "number":
            return bool(re.fullmatch("0|[1-9][0-9]{0,3}", word))
        return word in self._ids.get(kind, ())

    def _tokens(self, text: str, words: list[re.Match[str]]) -> Iterator[_Token]:
        at, spelt = 0, [loose(word[0]) for word in words]
        while at < len(words):
            for end in range(min(len(words), at + _LONGEST_NAME), at, -1):
                name = "_".join(spelt[at:end])
                number = {"number": name.lstrip("0") or "0"} if re.fullmatch("[0-9]{1,4}", name) else {}
                if meanings := number | self._words.get(name, {}):
                    yield _Token(meanings, words[at].start(), words[end - 1].end())
                    at = end
                    break
            else:
                if words[at][0].endswith(":"):
                    raise Unreadable(words[at][0][:80], words[at].start(), id="table.name_in_line")
                near = closest(words[at][0], self._words) if len(words[at][0]) > 3 else None
                raise Unreadable(words[at][0][:80], words[at].start(), near and near.replace("_", " "))
