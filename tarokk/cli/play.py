"""`tarokk play`: a deal or a match in the terminal."""

import os
import shlex
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tarokk.cli import common
from tarokk.text.language import Language
from tarokk.text.message import any_of, msg
from tarokk.text.problems import Origin, RuleError, error

if TYPE_CHECKING:
    from tarokk.records.saving import SavedGame
    from tarokk.table.session import Session

_INTERRUPTED = 130


def register(app: typer.Typer, language: Language) -> None:
    def option(name: str, metavar: str = "") -> Any:
        shown = language.text(metavar) if "." in metavar else metavar or None
        return typer.Option(f"--{name}", metavar=shown, help=language.text(f"table.cli.play.{name}"))

    @app.command("play", help=language.text("table.cli.play"))
    def play(
        game: Annotated[str | None, common.variant_argument(language, "table.cli.play.game")] = None,
        players: Annotated[int | None, common.players_option(language)] = None,
        match: Annotated[bool, option("match")] = False,
        people: Annotated[str | None, option("people", "table.meta.names")] = None,
        bots: Annotated[str | None, option("bots", "table.meta.kind")] = None,
        seed: Annotated[str | None, option("seed", "table.meta.seed")] = None,
        save: Annotated[str | None, option("save", "cli.meta.file")] = None,
        resume: Annotated[bool, option("resume")] = False,
    ) -> int:
        if resume:
            if match or any(given is not None for given in (players, people, seed, save)):
                raise common.WrongCall(msg("table.cli.play.resume_alone"))
            return _run(*_resumed(game, _kind(bots) if bots else None, language), language)
        if game is None:
            raise common.WrongCall(msg("cli.wrong.missing", option=msg("cli.meta.variant")))
        session = _started(game, players, people or "1", _kind(bots or "heuristic"), seed, match, language)
        if save is not None and os.path.lexists(save or os.curdir):
            raise RuleError([error("save_exists", Origin(save))])
        from tarokk.records.saving import SavedGame

        return _run(session, SavedGame(session, Path(save) if save else None, _header(language)), language)


def _header(language: Language) -> list[str]:
    return [f"# {line}" for line in language.text("table.play.header").splitlines()]


def _kind(word: str) -> str:
    from tarokk.bots import KINDS
    from tarokk.text.words import fold

    if fold(word) not in KINDS:
        raise common.WrongCall(msg("table.no_such_bot", text=word, choices=any_of(KINDS)))
    return fold(word)


def _started(
    game: str, players: int | None, people: str, kind: str, seed: str | None, match: bool, language: Language
) -> "Session":
    from tarokk.table.players import Misspoken
    from tarokk.table.seating import seated
    from tarokk.table.session import Session

    variant = common.load(game, language, players)
    if seed is not None and not (seed.isprintable() and seed == seed.strip() and seed and "#" not in seed):
        raise common.WrongCall(msg("table.cli.play.bad_seed"))
    try:
        names, bot_seats = seated(variant, players, people, language)
    except Misspoken as mistake:
        raise common.WrongCall(mistake.says) from None
    bots = dict.fromkeys(bot_seats, kind)
    return Session.start(variant, len(names), bots, names=names, seed=seed, is_match=match)


def _resumed(game: str | None, kind: str | None, language: Language) -> tuple["Session", "SavedGame"]:
    from tarokk.book.voice import voice
    from tarokk.records.record import read_record
    from tarokk.records.replay import replay
    from tarokk.records.saving import SavedGame, is_record, last_unfinished
    from tarokk.records.shared_files import content_of
    from tarokk.records.verdict import foul_problem
    from tarokk.table.session import Session

    if game and is_record(Path(game)):
        path: Path | None = Path(game)
    else:
        path = last_unfinished(Path(), common.load(game, language) if game else None)
    if path is None:
        raise RuleError([error("nothing_to_resume", Origin(game or common.PROGRAM))])
    content = content_of(path)
    record = read_record(path)
    replayed = replay(record)
    if foul := foul_problem(replayed, voice(record.lineup.variant, language.code)):
        raise RuleError([*replayed.warnings, foul])
    common.warn(replayed.warnings, language)
    session = Session(replayed.series, record.bots)
    saved = SavedGame.resumed(session, record, path, content, _header(language))
    if kind:
        session.bots = dict.fromkeys(record.bots or range(1, record.lineup.seats), kind)
    return session, saved


def _run(session: "Session", saved: "SavedGame", language: Language) -> int:
    from tarokk.book.voice import voice
    from tarokk.terminal.console import Console
    from tarokk.terminal.playing import TerminalGame

    def save() -> str:
        try:
            return str(saved.save())
        except OSError as failure:
            raise RuleError([common.system_problem(failure, saved.path or Path.cwd())]) from failure

    variant, status = session.series.lineup.variant, 0
    console = Console(voice(variant, language.code))
    console.say(msg("table.play.opening", game=variant.title, file=save()), "bold")
    terminal = TerminalGame(session, console, save)
    try:
        with _stop_on_termination():
            terminal.run()
    except (EOFError, KeyboardInterrupt) as stop:
        terminal.put_hands_away()
        status = _INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0
    finally:
        path = save()
    with common.already_saved():
        console.say()
        console.say(msg("table.play.kept" if session.finished else "table.play.saved"))
        file = shlex.quote(path) if os.name == "posix" else f'"{path}"'
        common.echo(f"  {common.PROGRAM} {'referee' if session.finished else 'play --resume'} {file}")
    return status


@contextmanager
def _stop_on_termination() -> Iterator[None]:
    """`kill`, or closing the terminal, stops the game as Ctrl-C does: saved, and nothing half written."""
    endings = [ending for ending in signal.Signals if ending.name in ("SIGTERM", "SIGHUP")]
    # One that the caller ignores, as nohup does, stays ignored.
    endings = [ending for ending in endings if signal.getsignal(ending) == signal.SIG_DFL]
    for ending in endings:
        signal.signal(ending, signal.default_int_handler)
    try:
        yield
    finally:
        for ending in endings:
            signal.signal(ending, signal.SIG_DFL)
