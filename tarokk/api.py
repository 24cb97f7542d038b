"""The public face of a loaded variant."""

from collections.abc import Mapping, Sequence
from os import PathLike

from tarokk.engine.deal import Deal, new_deal
from tarokk.engine.illegal import IllegalMove
from tarokk.engine.match import Match
from tarokk.engine.result import Result
from tarokk.loading.games import LoadedGame, game_of
from tarokk.loading.variant import Variant, load_variant
from tarokk.model.numbers import Number
from tarokk.text.problems import Origin, Problem


class Rules:
    """A variant at one table size. It never changes, and any number of deals can share it."""

    __slots__ = ("_game", "_table", "_variant")

    def __init__(self, variant: Variant, players: int | None = None) -> None:
        self._variant, self._table = variant, variant.table(players)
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
        # Imported late: playing needs no sentences.
        from tarokk.book.explaining import explain

        return explain(self._variant, self.players, outcome, lang)

    def _prepared(self) -> LoadedGame:
        self._game = game_of(self._variant, self.players)
        return self._game


def load(variant: str | PathLike[str], players: int | None = None) -> Rules:
    """Loads a variant by id or path. Raises RuleError, whose `problems` lists everything that is wrong."""
    return Rules(load_variant(variant), players)
