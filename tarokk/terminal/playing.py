"""Runs a session in the terminal, and saves it whenever it waits for a person."""

from collections.abc import Callable

from tarokk.book.explaining import result_words
from tarokk.book.move_words import move_label
from tarokk.book.refusals import refusal_words
from tarokk.engine.illegal import IllegalMove
from tarokk.mechanisms.setup import Setup
from tarokk.table.narration import names_at, narrate, news, setup_in, standings_words
from tarokk.table.players import Misspoken
from tarokk.table.session import Session
from tarokk.terminal.console import Console
from tarokk.terminal.screen import draw_turn, menu_for
from tarokk.text.message import Sayable, msg
from tarokk.text.words import loose

_COMMANDS = ("hint", "undo", "history", "help", "quit")
# Bots left to themselves might never end a match.
_DEALS_UNASKED = 100
# Their match is saved whenever it has grown by this factor, so that saving costs in step with its length.
_GROWTH_BETWEEN_SAVES = 1.25


class TerminalGame:
    """With several people, each is shown the game only after the screen has been cleared and handed over."""

    def __init__(self, session: Session, console: Console, save: Callable[[], object]) -> None:
        self._session, self._console, self._save = session, console, save
        self._lineup = session.series.lineup
        self._names = names_at(self._lineup)
        self._is_shared = len(session.people) > 1
        self._viewer = None if self._is_shared else next(iter(session.people), 0)
        # For each viewer: how much of the history, and which news, they have been told.
        self._told: dict[int, int] = {}
        self._heard: set[tuple[int, Sayable]] = set()
        self._deals_saved = 0

    @property
    def _setup(self) -> Setup:
        return setup_in(self._lineup, self._session.deal.view(0).contract)

    def run(self) -> None:
        """Returns when the game is over. Raises EOFError when someone quits or the input ends.

        The caller saves once more, however it ends. Until then only bots' moves may be unsaved, and the seed
        gives those again.
        """
        session = self._session
        if session.people:
            self._console.say(msg("table.play.commands"), "dim")
        self._open_deal()
        while True:
            while not session.deal.finished:
                if session.bot_to_move:
                    self._bots_turn()
                else:
                    self._save()
                    self._persons_turn()
                    if session.bot_to_move or session.deal.finished:
                        self._save()
            self._close_deal()
            if session.finished:
                return
            is_unattended = not session.people and len(session.series.deals) % _DEALS_UNASKED
            if not is_unattended or len(session.series.deals) >= self._deals_saved * _GROWTH_BETWEEN_SAVES:
                self._deals_saved = len(session.series.deals)
                self._save()
            if is_unattended or self._goes_on():
                session.next_deal()
                self._open_deal()

    def put_hands_away(self) -> None:
        if self._is_shared and not self._session.deal.finished:
            self._console.clear()

    def _open_deal(self) -> None:
        deal = self._session.deal
        self._told.clear()
        self._heard.clear()
        self._console.say()
        self._console.say(msg("table.deal", number=deal.number, who=self._names[deal.dealer]), "bold")

    def _close_deal(self) -> None:
        session, console, lineup = self._session, self._console, self._lineup
        if self._viewer is not None:
            self._catch_up(self._viewer)
        if self._is_shared:
            # Everyone gathers round for the score.
            self._viewer = None
        console.say(msg("table.play.score"), "bold")
        for words in result_words(lineup.variant, lineup.seats, session.deal.result(), self._names):
            console.say(words)
        if session.series.is_match:
            for words in standings_words(session.series.standings, self._names, is_over=session.finished):
                console.say(words, "bold")

    def _goes_on(self) -> bool:
        command = self._console.command(self._console.ask(msg("table.play.next_deal")), _COMMANDS)
        if command == "quit":
            raise EOFError
        if command == "undo":
            self._undo()
        return command != "undo"

    def _bots_turn(self) -> None:
        deal = self._session.deal
        turn = (deal.to_move, deal.phase)
        if self._viewer is not None and self._viewer not in self._told:
            self._catch_up(self._viewer)
        self._session.bot_move()
        if self._viewer is not None and (deal.to_move, deal.phase) != turn:
            self._catch_up(self._viewer)

    def _catch_up(self, seat: int) -> None:
        view, setup, console = self._session.deal.view(seat), self._setup, self._console
        for words in narrate(setup, view, self._names, self._told.get(seat, 0)):
            console.say(words)
        self._told[seat] = len(view.history)
        for words in news(setup, view, self._names):
            if (seat, words) not in self._heard:
                self._heard.add((seat, words))
                console.say(words)

    def _hand_over(self, seat: int) -> None:
        console = self._console
        if self._viewer is not None:
            self._catch_up(self._viewer)
            self._wait(msg("table.play.hide", who=self._names[seat]))
            console.clear()
        self._viewer = None
        self._wait(msg("table.play.ready", who=self._names[seat]))
        self._viewer = seat

    def _wait(self, prompt: Sayable) -> None:
        if self._console.command(self._console.ask(prompt), ("quit",)):
            raise EOFError

    def _persons_turn(self) -> None:
        deal, console = self._session.deal, self._console
        seat = deal.to_move
        assert seat is not None
        if seat != self._viewer:
            self._hand_over(seat)
        self._catch_up(seat)
        view, setup = deal.view(seat), self._setup
        menu = menu_for(setup, view, deal.legal_moves())
        draw_turn(console, setup, view, self._names, menu)
        while not self._obey(console.ask(msg("table.play.only_move") if len(menu) == 1 else ""), seat, menu):
            pass

    def _obey(self, typed: str, seat: int, menu: dict[str, str]) -> bool:
        """Says whether the turn has to be drawn again."""
        session, console, setup = self._session, self._console, self._setup
        match console.command(typed, _COMMANDS):
            case "quit":
                raise EOFError
            case "undo":
                return self._undo()
            case "history":
                self._told[seat] = 0
                return True
            case "help":
                console.say(msg("table.play.help"))
                return False
            case "hint":
                move = session.hint()
                number = next(number for number, listed in menu.items() if listed == move)
                console.say(msg("table.play.hint", move=move_label(setup, move), n=number))
                return False
        labels = {loose(console.language.say(move_label(setup, move))): move for move in menu.values()}
        if len(menu) == 1:
            labels[""] = next(iter(menu.values()))
        try:
            session.play(typed if typed.isdigit() else labels.get(loose(typed), typed), menu)
        except Misspoken as mistake:
            console.say(mistake.says, "red")
            return False
        except IllegalMove as refusal:
            lineup, contract = self._lineup, session.deal.view(seat).contract
            for at, words in enumerate(refusal_words(lineup.variant, lineup.seats, refusal, contract)):
                console.say(words, "" if at else "red")
            return False
        return True

    def _undo(self) -> bool:
        session, deals = self._session, len(self._session.series.deals)
        undone = session.undo()
        if undone is None:
            self._console.say(msg("table.play.nothing_to_undo"))
            return False
        if len(session.series.deals) != deals:
            self._open_deal()
        moves = len(session.deal.history)
        self._told = {seat: min(told, moves) for seat, told in self._told.items()}
        still_known = {
            (seat, words)
            for seat in self._told
            for words in news(self._setup, session.deal.view(seat), self._names)
        }
        self._heard &= still_known
        # The move itself is not named: it may have been another person's secret.
        self._console.say(msg("table.play.undone", who=self._names[undone[0]]))
        return True
