"""Words for moves: a label for a menu, and a sentence for what a player did."""

from dataclasses import replace

from tarokk.engine.moves import CARD_VERBS
from tarokk.engine.view import View
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.keys import Option
from tarokk.mechanisms.wording.bids import contract_name
from tarokk.mechanisms.wording.phrases import named, suit_name
from tarokk.model.events import HIDDEN
from tarokk.model.speech import GAME
from tarokk.text.message import Message, Sayable, capitalised, msg


def entry_title(setup: Setup, id: str) -> Sayable:
    """Of a score line, a declaration or a combination."""
    kinds = setup.declarations.kinds if setup.declarations else ()
    entries = (*setup.scoring.lines, *kinds, *setup.combinations)
    plain = msg("term.contract") if id == GAME else id.replace("_", " ")
    return next((entry.title for entry in entries if entry.id == id), plain)


def contract_title(setup: Setup, id: str) -> Sayable:
    contract = next((one for one in setup.every_contract if one.id == id), None)
    if contract and contract.suit:
        return msg("move.suited_bid", n=contract.value, suit=_suit(setup, contract.suit))
    return contract_name(contract) if contract else id


def _suit(setup: Setup, word: str) -> Sayable:
    return msg("move.no_trumps") if word == "none" else suit_name(setup.pack.suit_called(word) or word)


def _option(setup: Setup, move: str) -> Option | None:
    return next((one for one in setup.actions if isinstance(one, Option) and one.spelling == move), None)


def _parts(setup: Setup, move: str) -> tuple[str, Sayable]:
    """What kind of move it is, and what it is about."""
    verb, word, *rest = move.split()
    if verb in CARD_VERBS and word in setup.pack.by_code:
        return verb, named(setup, word)
    if verb == "take":
        return "take_packet", msg("move.packet", n=int(word) if word.isdigit() else word)
    if verb in ("trump", "call"):
        return {"trump": "no_trump" if word == "none" else "trump", "call": "call_suit"}[verb], _suit(
            setup, word
        )
    if verb == "bid":
        is_chosen = word in (one.id for one in setup.contracts)
        return "choose" if is_chosen else "bid", contract_title(setup, word)
    title = entry_title(setup, word)
    if rest and verb == "contra":
        return verb, msg(f"move.whose.{rest[0]}", line=title)
    return verb, _qualified(setup, word, title, rest[0]) if rest and rest[0] != HIDDEN else title


def _qualified(setup: Setup, id: str, title: Sayable, qualifier: str) -> Sayable:
    kind = next((one for one in setup.combinations if one.id == id), None)
    if kind and kind.set and qualifier in setup.pack.ranks:
        return msg("move.combination.rank", name=title, rank=msg(f"rank.{qualifier}"))
    if qualifier in setup.pack.by_code:
        return msg("move.combination.card", name=title, card=named(setup, qualifier))
    return msg("move.combination.suit", name=title, suit=_suit(setup, qualifier))


def move_label(setup: Setup, move: str) -> Sayable:
    if move in setup.pack.by_code:
        return capitalised(named(setup, move))
    if option := _option(setup, move):
        return capitalised(option.title)
    if " " not in move:
        return msg(f"move.label.{move}")
    kind, subject = _parts(setup, move)
    return msg("move.label.contra", what=subject) if kind == "contra" else capitalised(subject)


def move_words(setup: Setup, name: Sayable, move: str) -> Sayable:
    if move in setup.pack.by_code:
        return msg("move.play", who=name, what=named(setup, move))
    if option := _option(setup, move):
        return msg("move.choose", who=name, what=option.title)
    verb, *words = move.split()
    if not words:
        return msg(f"move.{verb}", who=name)
    if words[0] == HIDDEN:
        return msg(f"move.{verb}.hidden", who=name)
    kind, subject = _parts(setup, move)
    return msg(f"move.{kind}", who=name, what=subject)


def double_named(words: Sayable, setup: Setup, view: View, move: str, at: int) -> Sayable:
    """A move's label or words, with the name of the very double that it is at this place in the history."""
    verb, *stake = move.split()
    doubles = next(
        (rules.doubles for rules in (setup.auction, setup.announcements) if rules and rules.doubles), ()
    )
    if verb != "contra" or not isinstance(words, Message) or not doubles:
        return words
    moves = [made for _, made in view.history[:at]]
    if setup.auction and setup.auction.doubles:
        # Each bid cancels the doubles before it.
        moves = moves[
            max((place for place, made in enumerate(moves) if made.startswith("bid ")), default=0) :
        ]
    level = moves.count(move)
    if stake[1:] and view.declarer is not None:
        # The first doubles were spelt without the side, if the other side had not yet announced the same.
        first_side = next(side for id, side, _ in view.announced if id == stake[0])
        if (first_side == view.sides[view.declarer]) == (stake[1] == "declarer"):
            level += moves.count(f"{verb} {stake[0]}")
    return replace(words, values=(*words.values, ("double", doubles[: level + 1][-1].title)))
