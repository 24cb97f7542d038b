"""Draws a player's turn: the hand sorted and coloured, with a number beside each legal move."""

from collections.abc import Sequence

from rich.text import Text

from tarokk.book.move_words import move_label
from tarokk.engine.moves import HAND_VERBS
from tarokk.engine.view import View
from tarokk.mechanisms.setup import Setup
from tarokk.model.cards import PIPS, SUIT_CODES, TRUMP, Card
from tarokk.table.hands import sorted_hand
from tarokk.table.narration import situation, task
from tarokk.table.typed_moves import is_card
from tarokk.terminal.console import Console
from tarokk.text.message import Listing, Sayable, Styled, capitalised, msg

_COLOURS = {"S": "blue", "C": "green", "H": "red", "D": "yellow", TRUMP: "magenta"}


def _card_from_hand(move: str) -> str | None:
    verb, _, card = move.partition(" ")
    return move if is_card(move) else card if verb in HAND_VERBS else None


def menu_for(setup: Setup, view: View, legal: Sequence[str]) -> dict[str, str]:
    """From the number to type to the move. A bid of tricks is its own number, and passing is then 0."""
    if any(move.removeprefix("bid ").isdigit() for move in legal):
        return {
            "0" if move == "pass" and "bid 0" not in legal else move.removeprefix("bid "): move
            for move in legal
        }
    by_card = {_card_from_hand(move): move for move in legal}
    cards = [card.code for suit in sorted_hand(setup, view.hand, view.trumps).values() for card in suit]
    moves = [by_card[code] for code in cards if code in by_card]
    return {str(n): move for n, move in enumerate(dict.fromkeys([*moves, *legal]), 1)}


def draw_turn(
    console: Console, setup: Setup, view: View, names: Sequence[Sayable], menu: dict[str, str]
) -> None:
    console.say()
    if facts := tuple(situation(setup, view, names)):
        console.say(Listing(facts, "space"), "dim")
    if view.trick.plays:
        cells = [
            console.text(msg("table.turn.played", who=names[seat], card=move_label(setup, code)))
            for seat, code in view.trick.plays
        ]
        for cell, (_, code) in zip(cells, view.trick.plays, strict=True):
            cell.stylize(_colour(setup.pack.by_code[code]))
        console.row(console.text(msg("table.turn.table")), cells)
    console.say(msg("table.turn.hand", who=names[view.seat]), "bold")
    numbers = {_card_from_hand(move): number for number, move in menu.items()}
    # A player who chooses for an open hand sees that one.
    hand = view.hand if view.player in (None, view.seat) else view.open_hands[view.player or 0] or view.hand
    suits = sorted_hand(setup, hand, view.trumps)
    labels = {suit: console.text(_suit_label(setup, suit)) for suit in suits}
    width = max((label.cell_len for label in labels.values()), default=0)
    is_choosing_a_card = bool(numbers.keys() & set(hand))
    for suit, cards in suits.items():
        label = Text.assemble("  ", labels[suit], " " * (width - labels[suit].cell_len))
        console.row(
            label, (_cell(console, setup, card, numbers.get(card.code), is_choosing_a_card) for card in cards)
        )
    console.say(task(setup, view, list(menu.values())), "bold")
    if spoken := {number: move for number, move in menu.items() if _card_from_hand(move) not in hand}:
        console.row(Text(), (_choice(console, setup, number, move) for number, move in spoken.items()))


def _colour(card: Card) -> str:
    return _COLOURS[SUIT_CODES.get(card.suit, TRUMP)]


def _suit_label(setup: Setup, suit: str) -> Sayable:
    if suit == "odd":
        return ""
    if suit == "fool":
        return capitalised(setup.card_name(setup.pack.among(setup.excuse)[0]))
    return Styled(msg("term.trump"), ("many", "cap")) if suit == "trump" else capitalised(msg(f"suit.{suit}"))


def _cell(console: Console, setup: Setup, card: Card, number: str | None, is_choosing_a_card: bool) -> Text:
    """The code, and beside it whatever name the code does not give away."""
    cell = Text(card.code, _colour(card))
    if f"card.{card.code}" in setup.renamings or card.bit & setup.pack.of_suit("fool") & ~setup.excuse:
        cell += Text(" ") + console.text(setup.card_name(card))
    elif card.suit in SUIT_CODES and card.rank not in PIPS:
        cell += Text(" ") + console.text(msg(f"rank.{card.rank}"))
    if number:
        return Text.assemble((f"[{number}]", "bold"), " ", cell)
    cell.stylize("dim" if is_choosing_a_card else "")
    return cell


def _choice(console: Console, setup: Setup, number: str, move: str) -> Text:
    label = "" if move == f"bid {number}" else Text(" ") + console.text(move_label(setup, move))
    return Text.assemble((f"[{number}]", "bold"), label)
