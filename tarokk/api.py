"""The public face of a loaded variant.

Books, bots and the scorepad are imported when they are first used, so that `import tarokk` stays quick.
"""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Literal

from tarokk.engine.deal import Deal, new_deal
from tarokk.engine.illegal import IllegalMove
from tarokk.engine.match import Match
from tarokk.engine.result import Result
from tarokk.loading.games import LoadedGame, game_of
from tarokk.loading.variant import Variant, load_variant
from tarokk.model.numbers import Number
from tarokk.text.problems import NOT_A_FILE, Origin, Problem, RuleError, error

if TYPE_CHECKING:
    from tarokk.bots import Bot


class Rules:
    """A variant at one table size. It never changes, and any number of deals can share it."""

    __slots__ = ("_chosen_size", "_game", "_table", "_variant")

    def __init__(self, variant: Variant, players: int | None = None) -> None:
        self._variant, self._table = variant, variant.table(players)
        self._chosen_size = players
        self._game: LoadedGame | None = None

    @property
    def id(self) -> str:
        return self._variant.id

    @property
    def players(self) -> int:
        return self._table.setup.seats

    @property
    def table_sizes(self) -> tuple[int, ...]:
        return tuple(self._variant.tables)

    @property
    def draft(self) -> bool:
        return self._table.setup.draft

    @property
    def cards(self) -> tuple[str, ...]:
        """The codes of the cards in play."""
        setup = self._table.setup
        return tuple(card.code for card in setup.pack.among(setup.in_play))

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return self._variant.problems

    def origin(self, key: str) -> Origin:
        """Where the value under a dotted key, such as `deal.hand`, was written. KeyError if nowhere."""
        setting = self._table.setup.source.find(key)
        if setting is None:
            raise KeyError(key)
        return setting.origin

    def new_deal(
        self,
        seed: int | str | None = None,
        *,
        hands: Sequence[Sequence[str]] | None = None,
        stock: Sequence[str] | None = None,
        dealer: int = 0,
        number: int = 1,
        carried: Mapping[tuple[str, int], Number] | None = None,
    ) -> Deal:
        """Shuffled by the seed, or with the cards given. `carried` comes from the previous deal's result."""
        return new_deal(self._game or self._prepared(), seed, hands, stock, dealer, number, carried)

    def new_match(self, seed: int | str | None = None, *, dealer: int = 0) -> Match:
        return Match(self._game or self._prepared(), seed, dealer)

    def explain(self, outcome: Result | IllegalMove, lang: str = "en") -> tuple[str, ...]:
        """A result line by line, or a refusal with the rulebook's sentence for it."""
        from tarokk.book.explaining import explain

        return explain(self._variant, self.players, outcome, lang)

    def render(
        self,
        format: str = "html",
        *,
        languages: Sequence[str] = ("tr", "en"),
        sheet: bool = False,
        paper: Literal["a4", "letter"] = "a4",
        post_length: int | None = None,
    ) -> bytes:
        """The rulebook, or with `sheet` the table card, as the bytes of a file."""
        from tarokk.book.rulebook import rulebook
        from tarokk.book.sheet import sheet as table_card
        from tarokk.writers import FORMATS, PAPERS, write

        codes = (languages,) if isinstance(languages, str) else tuple(dict.fromkeys(languages))
        if format not in FORMATS:
            raise ValueError(f"the format must be one of {tuple(FORMATS)}, not {format!r}")
        if paper not in PAPERS:
            raise ValueError(f"the paper must be one of {tuple(PAPERS)}, not {paper!r}")
        if not codes:
            raise ValueError("give at least one language")
        document = (table_card if sheet else rulebook)(self._variant, codes, self._chosen_size)
        return write(document, format, paper=paper, post_length=post_length)

    def score(
        self,
        facts: Mapping[str, object] | None = None,
        /,
        *,
        dealer: int = 0,
        number: int = 1,
        carried: Mapping[tuple[str, int], Number] | None = None,
        **more: object,
    ) -> Result:
        """From the facts of `tarokk score`. Raises RuleError if one is missing, unknown or wrong."""
        from tarokk.book.voice import voice
        from tarokk.scorepad import AnswerError, MissingAnswer, score_answers
        from tarokk.scorepad.typed import as_typed

        answers = {id: as_typed(value) for id, value in {**(facts or {}), **more}.items()}
        try:
            return score_answers(
                self._variant, self.players, answers, dealer=dealer, number=number, carried=carried
            )
        except AnswerError as mistake:
            code = "fact_missing" if isinstance(mistake, MissingAnswer) else "bad_fact"
            text = voice(self._variant, "en").say(mistake.message)
            raise RuleError(
                [error(code, Origin(self.id, NOT_A_FILE), fact=mistake.fact, text=text)]
            ) from None

    def bot(self, kind: str = "heuristic", *, seed: int | str = 0, effort: float = 1.0) -> "Bot":
        """`random`, `heuristic` or `search`. One bot can take any seats."""
        from tarokk.bots import make_bot

        return make_bot(kind, self._variant, self.players, seed, effort=effort)

    def _prepared(self) -> LoadedGame:
        self._game = game_of(self._variant, self.players)
        return self._game


def load(variant: str | PathLike[str], players: int | None = None) -> Rules:
    """Loads a variant by id or path. Raises RuleError, whose `problems` lists everything that is wrong."""
    return Rules(load_variant(variant), players)


def check(variant: str | PathLike[str], players: int | None = None) -> tuple[Problem, ...]:
    """Everything that `tarokk check` reports. Errors are returned like warnings, and not raised."""
    from tarokk import checking

    return checking.check(variant, players=players).problems
