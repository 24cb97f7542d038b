"""The questions about who did what, put to the players as they sit at this point of the deal."""

from collections.abc import Callable, Collection, Sequence

from tarokk.loading.games import LoadedGame
from tarokk.scorepad.naming import Names, Naming
from tarokk.scorepad.question import NOBODY, AnswerError
from tarokk.scorepad.rehearsal import Rehearsal
from tarokk.scorepad.rounds import alternatives_of, deeds_of, key_of, rounds_of
from tarokk.scorepad.seats import Seats, seat_option
from tarokk.scorepad.sheet import PossibleAnswer, Sheet
from tarokk.text.message import Sayable, msg


class Asker:
    def __init__(
        self, sheet: Sheet, naming: Naming, rehearsal: Rehearsal, players: Sequence[Sayable]
    ) -> None:
        self.sheet, self.naming, self.rehearsal, self.players = sheet, naming, rehearsal, players
        self.state = rehearsal.state
        self.has_named_declarer = False
        self._declarer: int | None = None

    @property
    def game(self) -> LoadedGame:
        assert isinstance(self.state.game, LoadedGame)
        return self.state.game

    @property
    def names(self) -> Names:
        return self.naming.in_contract(self.state.contract.id if self.state.contract else "")

    def seats(self) -> Seats:
        state = self.state
        return Seats(
            self.game.setup,
            self.players,
            state.dealer,
            state.number,
            state.seating.order,
            state.sides,
            state.declarer,
        )

    def declarer(
        self, objection: Callable[[int], Sayable | None] = lambda seat: None, *, may_lack: bool = False
    ) -> int | None:
        """It is asked once, and stands for whoever is the declarer in the end."""
        order = self.state.seating.order

        def judged(value: str) -> Sayable | None:
            if value == NOBODY:
                return None
            seat = int(value) - 1
            return objection(seat) if seat in order else msg("scorepad.sits_out", player=self.players[seat])

        if not self.has_named_declarer:
            options = [seat_option(self.players, seat) for seat in range(len(self.players))]
            first = next((seat for seat in sorted(order) if objection(seat) is None), min(order))
            value = self.sheet.one(
                "declarer",
                msg("scorepad.ask.declarer"),
                [*options, self.sheet.nobody()] if may_lack else options,
                str(first + 1),
                objection=judged,
                guessed=True,
            )
            self.has_named_declarer, self._declarer = True, None if value == NOBODY else int(value) - 1
        return self._declarer

    def cannot_declare(self, seat: int) -> Sayable:
        return msg("scorepad.cannot_declare", player=self.players[seat], who=self.players[self.state.dealer])

    def confirm_declarer(self) -> None:
        """A declarer who was named must be the one whom the rules arrive at."""
        if self.has_named_declarer or (self.state.declarer is not None and "declarer" in self.sheet.answers):
            seat = self.declarer()
            if seat is not None and seat != self.state.declarer:
                raise AnswerError("declarer", self.cannot_declare(seat))

    def partners(self, among: Sequence[int], most: int) -> tuple[int, ...]:
        sheet, options = self.sheet, [seat_option(self.players, seat) for seat in sorted(among)]
        first = str(among[0] + 1)
        if most == 1:
            alone = PossibleAnswer(NOBODY, msg("scorepad.alone"), sheet.nobody().names)
            values: Sequence[str] = [
                sheet.one("partner", msg("scorepad.ask.partner"), [*options, alone], first, guessed=True)
            ]
        else:
            values = sheet.some("partner", msg("scorepad.ask.partners"), options, (first,))
            if len(values) > most:
                raise AnswerError("partner", msg("scorepad.too_many_partners", n=most))
        return tuple(seat for seat in among if str(seat + 1) in values)

    def _verb(self, key: str) -> str:
        """Whether that is something `announced`, `chosen`, or that simply `happened`."""
        for round in rounds_of(self.game.plan):
            for one in alternatives_of(round):
                if key_of(one) == key:
                    return "announced" if one.move.startswith("announce ") else "chosen"
            if key in deeds_of(round):
                return (
                    "happened" if round.decision is None else "chosen" if key == round.deed else "announced"
                )
        return "happened"

    def who_did(
        self, key: str, among: Collection[int], *, only_one: bool, usually: bool = False
    ) -> list[int]:
        """Which of those seats took a step or an option. Of a single seat it is asked as yes or no."""
        sheet, id = self.sheet, self.naming.deeds[key]
        title, verb = self.naming.titles[id], self._verb(key)
        options = self.seats().player_options(sheet.spellings, only_side_matters=False)
        options = {seat: options.get(seat) or seat_option(self.players, seat) for seat in sorted(among)}
        if len(among) == 1:
            [(seat, option)] = options.items()
            prompt = msg(f"scorepad.ask.whether_{verb}", name=title, player=option.label)
            return [seat] if sheet.yes(id, prompt, usually, option) else []
        prompt = msg(f"scorepad.ask.who_{verb}", name=title)
        if only_one:
            values: Sequence[str] = [sheet.one(id, prompt, [sheet.nobody(), *options.values()], NOBODY)]
        else:
            values = sheet.some(id, prompt, list(options.values()))
        return [seat for seat in among if str(seat + 1) in values]
