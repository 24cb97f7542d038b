"""`tarokk score`: scores a deal played with real cards, and keeps an evening's totals."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tarokk.cli import common
from tarokk.text.language import Language
from tarokk.text.message import Sayable, all_of, capitalised, msg
from tarokk.text.problems import NOT_A_FILE, Origin, RuleError, error

if TYPE_CHECKING:
    from tarokk.loading.games import LoadedStandings
    from tarokk.records.evening import Evening
    from tarokk.records.evening_file import EveningFile
    from tarokk.scorepad import Scored
    from tarokk.table.lineup import Lineup

_HERE = Origin(f"{common.PROGRAM} score", NOT_A_FILE)


def register(app: typer.Typer, language: Language) -> None:
    text = language.text

    def option(name: str, metavar: str = "", **limits: int) -> Any:
        shown = text(metavar) if "." in metavar else metavar or None
        settings: dict[str, Any] = {"metavar": shown, "help": text(f"table.cli.score.{name}"), **limits}
        return typer.Option(f"--{name}", **settings)

    facts_argument = typer.Argument(
        metavar=text("table.meta.facts"), help=text("table.cli.score.facts_given")
    )

    @app.command("score", help=text("table.cli.score"), epilog=text("table.cli.score.epilog"))
    def score(
        game: Annotated[str | None, common.variant_argument(language, "table.cli.score.game")] = None,
        words: Annotated[list[str] | None, facts_argument] = None,
        players: Annotated[int | None, common.players_option(language)] = None,
        names: Annotated[str | None, option("names", "table.meta.names")] = None,
        dealer: Annotated[str | None, option("dealer", "table.meta.player")] = None,
        number: Annotated[int | None, option("number", "N", min=1, max=10_000)] = None,
        evening: Annotated[str | None, option("evening", "cli.meta.file")] = None,
        correct: Annotated[int | None, option("correct", "N")] = None,
        remove: Annotated[int | None, option("remove", "N")] = None,
        totals: Annotated[bool, option("totals")] = False,
        list_facts: Annotated[bool, option("facts")] = False,
        as_json: Annotated[bool, common.json_option(language)] = False,
    ) -> None:
        from tarokk.table.players import Misspoken
        from tarokk.terminal.scoring import facts_in

        given = list(words or ())
        if game and "=" in game and not os.path.exists(game):  # noqa: PTH110 (never raises)
            given, game = [game, *given], None
        edits = (correct is not None) + (remove is not None) + totals
        if (edits and evening is None) or edits > 1 or (given and (totals or remove is not None)):
            raise common.WrongCall(msg("table.cli.score.one_job"))
        if names and names.rstrip().endswith(","):
            raise common.WrongCall(msg("table.cli.score.names_apart"))
        try:
            call = _ScoreCommand(language, game, players, names, dealer, number, facts_in(given), as_json)
            if list_facts:
                call.list_facts()
            elif evening is None:
                call.one_deal()
            else:
                call.evening(Path(evening), correct, remove, totals)
        except Misspoken as mistake:
            raise common.WrongCall(mistake.says) from None


@dataclass
class _ScoreCommand:
    language: Language
    game: str | None
    players: int | None
    names: str | None
    dealer: str | None
    number: int | None
    facts: dict[str, tuple[str, ...]]
    as_json: bool

    def list_facts(self) -> None:
        from tarokk.scorepad import fact_names

        lineup = self._lineup()
        names = fact_names(lineup.variant, lineup.seats)
        if self.as_json:
            common.print_json({"facts": list(names)})
        else:
            width = max(map(len, names))
            lines = (f"{id:{width}}  {self.language.say(capitalised(name))}" for id, name in names.items())
            common.echo("\n".join(lines))

    def one_deal(self) -> None:
        from tarokk.loading.games import LoadedStandings

        lineup = self._lineup()
        place = self._placed(lineup, LoadedStandings.opening(lineup.variant.table(lineup.seats).setup))
        self._report(lineup, self._scored(lineup, place, self.facts, for_totals=False), None)

    def evening(self, path: Path, correct: int | None, remove: int | None, only_totals: bool) -> None:
        from tarokk.terminal.console import has_person

        chosen = remove if correct is None else correct
        file = self._evening_file(path, must_exist=only_totals or chosen is not None)
        if only_totals:
            self._report(file.evening.lineup, None, file.evening)
            return
        if chosen is not None and not 1 <= chosen <= (entries := len(file.evening.rows)):
            raise RuleError([error("no_such_entry", Origin(str(path)), number=chosen, n=entries)])
        found = None
        try:
            if chosen is not None:
                found = self._change_entry(file, chosen - 1, is_removed=correct is None)
            elif self.facts or file.content is not None or has_person():
                found = self._add_entry(file)
            else:
                self._save(file, lambda evening: evening)
        except BrokenPipeError:
            raise
        except OSError as failure:
            raise RuleError([common.system_problem(failure, path)]) from failure
        with common.already_saved():
            self._report(file.evening.lineup, found, file.evening)

    def _add_entry(self, file: "EveningFile") -> "Scored":
        from tarokk.records.evening import EveningEntry

        if file.content is None and not self.facts:
            self._save(file, lambda evening: evening)
        lineup = file.evening.lineup
        found = self._scored(lineup, self._placed(lineup, file.evening.due), self.facts, for_totals=True)

        def add(evening: "Evening") -> "Evening":
            place = self._placed(lineup, evening.due)
            return evening.added(EveningEntry(place.dealer, found.answers, place.number))

        self._save(file, add)
        # An entry that arrived meanwhile may have changed the dealer or the tallies, and so the score.
        return replace(found, result=file.evening.rows[-1].result)

    def _change_entry(self, file: "EveningFile", index: int, *, is_removed: bool) -> "Scored | None":
        from tarokk.records.evening import EveningEntry
        from tarokk.records.evening_file import changed_meanwhile

        read, lineup = file.evening, file.evening.lineup
        found = entry = None
        if not is_removed:
            place, facts = self._placed(lineup, read.before(index)), self.facts
            if facts or self.dealer or self.number:
                facts = read.amended(index, self._spelt(lineup))
            found = self._scored(lineup, place, facts, for_totals=True)
            entry = EveningEntry(place.dealer, found.answers, place.number)

        def change(evening: "Evening") -> "Evening":
            if evening.entries[: index + 1] != read.entries[: index + 1]:
                raise changed_meanwhile(file.path)
            return evening.changed(index, entry)

        self._save(file, change, entries_removed=int(is_removed))
        return found

    def _save(
        self, file: "EveningFile", edit: Callable[["Evening"], "Evening"], entries_removed: int = 0
    ) -> None:
        from tarokk.records.evening import EntryError
        from tarokk.records.evening_file import changed_meanwhile

        lineup = file.evening.lineup

        def redo(current: "EveningFile") -> "Evening":
            if not current.is_for(lineup.variant, lineup.seats, ",".join(lineup.names)):
                raise changed_meanwhile(file.path)
            return edit(current.evening)

        try:
            file.save(edit(file.evening), redo)
        except EntryError as failure:
            number, why = failure.index + 1 + entries_removed, self.language.say(failure.cause.message)
            raise RuleError([error("later_entry", Origin(str(file.path)), number=number, why=why)]) from None

    def _lineup(self) -> "Lineup":
        from tarokk.book.voice import voice
        from tarokk.loading.games import game_of
        from tarokk.table.lineup import Lineup
        from tarokk.table.players import checked_names, names_in

        if self.game is None:
            raise common.WrongCall(msg("cli.wrong.missing", option=msg("cli.meta.variant")))
        names = checked_names(names_in(self.names or ""))
        if names and self.players not in (None, len(names)):
            raise common.WrongCall(msg("table.cli.score.names_count", n=self.players or 0, given=len(names)))
        players = len(names) or self.players
        variant = common.load(self.game, self.language, players)
        self.language = voice(variant, self.language.code)
        return Lineup(variant, game_of(variant, players).seats, names)

    def _evening_file(self, path: Path, *, must_exist: bool) -> "EveningFile":
        from tarokk.book.voice import voice
        from tarokk.records.evening import Evening
        from tarokk.records.evening_file import EveningFile

        if not must_exist and not os.path.lexists(path):
            lineup = self._lineup()
            if not lineup.names:
                raise common.WrongCall(msg("table.cli.score.needs_names"))
            header = [f"# {line}" for line in self.language.text("table.score.header").splitlines()]
            return EveningFile(
                path, Evening(lineup, self._placed(lineup, Evening(lineup).due).dealer), header
            )
        file = EveningFile.open(path)
        common.warn(file.warnings, self.language)
        lineup = file.evening.lineup
        if not file.is_for(
            common.load(self.game, self.language) if self.game else None, self.players, self.names
        ):
            place = Origin(str(path))
            raise RuleError(
                [error("other_evening", place, game=lineup.variant.id, names=all_of(lineup.names))]
            )
        self.language = voice(lineup.variant, self.language.code)
        return file

    def _placed(self, lineup: "Lineup", due: "LoadedStandings") -> "LoadedStandings":
        from tarokk.table.narration import names_at
        from tarokk.table.players import seat_called

        names = [self.language.say(name) for name in names_at(lineup)]
        dealer = due.dealer if self.dealer is None else seat_called(self.dealer, names, lineup.seats)
        return replace(due, dealer=dealer, number=self.number or due.number)

    def _spelt(self, lineup: "Lineup") -> dict[str, tuple[str, ...]]:
        from tarokk.scorepad import AnswerError, spelt_answers

        try:
            return spelt_answers(lineup.variant, lineup.seats, self.facts)
        except AnswerError as mistake:
            raise self._refusal(mistake.fact, mistake.message) from None

    def _scored(
        self,
        lineup: "Lineup",
        place: "LoadedStandings",
        facts: dict[str, tuple[str, ...]],
        *,
        for_totals: bool,
    ) -> "Scored":
        from tarokk.scorepad import AnswerError, MissingAnswer
        from tarokk.terminal.console import Console, has_input, has_person
        from tarokk.terminal.scoring import DealScorer

        can_ask = has_person() or (not self.as_json and has_input())
        try:
            return DealScorer(lineup, place, for_totals).score(
                facts, Console(self.language, stderr=True) if can_ask else None
            )
        except MissingAnswer as missing:
            raise self._refusal(missing.fact, missing.message, "fact_missing") from None
        except AnswerError as mistake:
            raise self._refusal(mistake.fact, mistake.message) from None

    def _refusal(self, fact: str, says: Sayable, code: str = "bad_fact") -> RuleError:
        return RuleError([error(code, _HERE, fact=fact, text=self.language.say(says))])

    def _report(self, lineup: "Lineup", found: "Scored | None", evening: "Evening | None") -> None:
        from tarokk.records.verdict import result_data
        from tarokk.table.narration import names_at
        from tarokk.terminal import scoring as scorer

        say, number = self.language.say, self.language.number
        names = [say(name) for name in names_at(lineup)]
        if self.as_json:
            data: dict[str, object] = {"game": lineup.variant.id, "players": names}
            data |= (
                {"facts": dict(found.answers), **result_data(lineup, found.result, self.language)}
                if found
                else {}
            )
            common.print_json(data | ({"evening": scorer.evening_data(evening)} if evening else {}))
            return
        if found:
            common.echo(
                "\n".join(map(say, scorer.calculation(lineup, found))), end="\n\n" if evening else "\n"
            )
        if evening:
            rows = [
                [say(title), say(dealer), *map(number, scores), say(note)]
                for title, dealer, scores, note in scorer.evening_rows(evening)
            ]
            header = ["", say(msg("table.score.dealer")), *names, ""]
            common.print_table(header, rows, right=range(2, 2 + lineup.seats))
            common.echo("\n".join(map(say, scorer.evening_words(evening))))
