"""A variant at all its table sizes: the chain of files merged, built and checked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from functools import cached_property, lru_cache
from os import PathLike, fspath
from pathlib import Path

from tarokk.loading.distinct_problems import sifted
from tarokk.loading.inheritance import asked_for, merged, overridden
from tarokk.loading.sources import Layer, Sources, is_shipped, shown
from tarokk.loading.unused_settings import warn_of_idle_settings
from tarokk.mechanisms.cards.keys import enlarged
from tarokk.mechanisms.checks import check_rules, check_together
from tarokk.mechanisms.prose import Example
from tarokk.mechanisms.setup import RULE_FILE, Setup
from tarokk.model.cards import Deck
from tarokk.syntax.card_shapes import card_scope
from tarokk.syntax.containers import Block
from tarokk.syntax.reading import read_text
from tarokk.syntax.settings import Log, Setting
from tarokk.text.message import Sayable, Text, any_of, msg
from tarokk.text.problems import Origin, Problem, RuleError, error, has_errors

# A draft that does not know its table size is built for this many, and its book does not say so.
_DRAFT_SEATS = 4
# The sections whose entries other rules name.
_NAMING = ("scoring", "conditions", "quantities")


@dataclass(frozen=True, eq=False)
class TableRules:
    """The rules at one table size. `contracts` has a setup for each contract that changes any setting."""

    setup: Setup
    contracts: Mapping[str, Setup] = field(default_factory=dict)

    def in_contract(self, id: str | None) -> Setup:
        return self.contracts.get(id or "", self.setup)


@dataclass(frozen=True, eq=False)
class Variant:
    """`missing` lists the dotted keys that a draft still lacks, and `problems` the warnings."""

    layers: tuple[Layer, ...]
    tables: Mapping[int, TableRules]
    usual_players: int
    missing: tuple[str, ...]
    problems: tuple[Problem, ...]
    within: Path | None = None

    @property
    def id(self) -> str:
        return self.layers[-1].id

    @property
    def path(self) -> Path:
        return self.layers[-1].path

    @property
    def setup(self) -> Setup:
        return self.tables[self.usual_players].setup

    @property
    def title(self) -> Sayable:
        if self.setup.name or self.parent is None:
            return self.setup.name or self.id
        return msg("title.based_on", id=self.id, parent=self.parent.setup.name or self.parent.id)

    @cached_property
    def parent(self) -> "Variant | None":
        """None too where the parent cannot be used on its own."""
        layers = self.layers[:-1]
        if not layers:
            return None
        sources = Sources(self.within)
        deck = _deck_of(layers, merged(layers, None, sources.log), sources)
        return _kept(layers, layers[-1].settings.origin.file, deck, self.within)

    def table(self, players: int | None = None) -> TableRules:
        if players is not None and players not in self.tables:
            place = self.setup.at("players").place
            raise RuleError([error("no_such_table", place, n=players, choices=any_of(self.tables))])
        return self.tables[self.usual_players if players is None else players]

    @property
    def switched_on(self) -> tuple[str, ...]:
        """The variations that this file or any ancestor asks for."""
        return tuple(
            dict.fromkeys(str(one.data) for layer in self.layers for one in asked_for(layer.settings))
        )

    def varied(self, *ids: str) -> "Variant":
        """The variant with those variations switched on. Raises RuleError if they do not make a game."""
        own = self.layers[-1]
        switch = replace(own.settings, layer=len(self.layers))
        written = replace(switch, data=tuple(replace(switch, data=id) for id in ids))
        child = Layer(own.id, own.path, " ".join(ids), replace(switch, data={"with": written}))
        return assembled((*self.layers, child), Sources(self.within))

    @cached_property
    def texts(self) -> tuple[Text, ...]:
        """Everything that the authors wrote in words, for translation."""
        setups = [
            setup for table in self.tables.values() for setup in (table.setup, *table.contracts.values())
        ]
        return tuple({text.key: text for text in _texts(tuple(setups))}.values())


@lru_cache(maxsize=64)
def _kept(layers: tuple[Layer, ...], shown_as: str, deck: Deck | None, within: Path | None) -> Variant | None:
    """A parent or a shipped game, kept while its files and its deck stay the same; None if it is unusable."""
    try:
        return assembled(layers, Sources(within))
    except RuleError:
        return None


def _texts(value: object) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _texts(item)
    elif isinstance(value, Block | Deck) and is_dataclass(value):
        yield from _texts(tuple(getattr(value, entry.name) for entry in fields(value) if entry.compare))


def load_variant(
    reference: str | PathLike[str], *, text: str | None = None, within: Path | None = None
) -> Variant:
    """Loads an id or a path. With `text`, that stands in for the file's content, which need not exist."""
    sources = Sources(within)
    if text is None:
        path = sources.locate(fspath(reference), within or Path(), Origin(fspath(reference)))
        layers = sources.chain(path)
        if not sources.log.problems and all(is_shipped(layer.path) for layer in layers):
            deck = _deck_of(layers, merged(layers, None, Log()), Sources(within))
            if known := _kept(layers, layers[-1].settings.origin.file, deck, within):
                return known
        return assembled(layers, sources)
    path = Path(reference)
    return assembled(sources.chain(path, read_text(text, shown(path))), sources)


def assembled(layers: tuple[Layer, ...], sources: Sources) -> Variant:
    log = sources.log
    outline = merged(layers, None, log)
    deck = _deck_of(layers, outline, sources)
    written = outline.find("players")
    sizes = (
        [size.data for size in written.items if isinstance(size.data, int) and not size.broken]
        if written
        else []
    )
    stated = outline.find("usual_players")
    usual = next(
        (size for size in sizes if stated and size == stated.data), sizes[0] if sizes else _DRAFT_SEATS
    )
    by_size = {size: merged(layers, size, log) for size in dict.fromkeys([usual, *sizes])}
    builder = _Builder(deck, log, len(layers) - 1, sizes, usual, by_size)
    tables = {size: builder.table(settings, size) for size, settings in by_size.items()}
    if not has_errors(log.problems):
        setups = {size: [table.setup, *table.contracts.values()] for size, table in tables.items()}
        warn_of_idle_settings(layers, setups, builder.used_groups, log)
        if not tables[usual].setup.draft:
            check_together([setup for table in setups.values() for setup in table], log)
    problems = sifted(log.problems, layers)
    if has_errors(problems):
        raise RuleError(problems)
    return Variant(
        layers, dict(sorted(tables.items())), usual, tuple(builder.missing), problems, sources.within
    )


def _deck_of(layers: tuple[Layer, ...], outline: Setting, sources: Sources) -> Deck | None:
    named = outline.find("deck")
    deck = sources.deck(named, layers[named.layer].path.parent) if named and not named.broken else None
    return deck and enlarged(deck, outline, sources.log)


@dataclass
class _Builder:
    deck: Deck | None
    log: Log
    own_layer: int
    sizes: list[int]
    usual_players: int
    by_size: Mapping[int, Setting]
    missing: dict[str, None] = field(default_factory=dict)
    used_groups: set[str] = field(default_factory=set)

    def table(self, settings: Setting, size: int) -> TableRules:
        known = len(self.log.problems)
        setup, spoilt = self._built(settings.without("examples"), size)
        check_rules(setup, spoilt, self.log)
        is_sound = not has_errors(self.log.problems[known:])
        changed = {
            contract.id: self._changed(setup, contract.changes)
            for contract in setup.named_contracts
            if contract.changes and is_sound
        }
        # A mistake in one contract is reported without waiting for the checks of all the others.
        all_sound, before = not any(spoilt for _, spoilt in changed.values()), len(self.log.problems)
        for one, spoilt in changed.values():
            if all_sound or spoilt:
                check_rules(one, spoilt, self.log)
        # A contract may switch off a section that the game as a whole still uses.
        in_use = ("choice_without_setting", "never_announced" if setup.announcements else "")
        self.log.problems[before:] = [one for one in self.log.problems[before:] if one.code not in in_use]
        return TableRules(self._with_examples(setup, settings), {id: one for id, (one, _) in changed.items()})

    def _changed(self, usual: Setup, changes: Setting) -> tuple[Setup, set[str]]:
        """A contract takes over the entries that it leaves alone, unless it changes what they mean."""
        alters_cards = any(changes.find(key) for key in ("ranking", "trumps", "tricks.fool"))
        removes = any(leaf.data is None for path, leaf in changes.leaves() if path.startswith(_NAMING))
        settings = overridden(usual.source, changes, self.log)
        return self._built(settings, usual.seats, None if alters_cards or removes else usual)

    def _built(self, settings: Setting, size: int, like: Setup | None = None) -> tuple[Setup, set[str]]:
        """The setup, with the sections of it that hold a mistake."""
        scope = card_scope(settings, self.deck, self.log)
        scope.built = like.blocks_by_source if like else {}
        setup: Setup = RULE_FILE.build(settings, scope, seats=size, pack=self.deck or Deck(), like=like)
        for path, section in scope.missing:
            if setup.draft:
                self.missing[path] = None
            elif self.own_layer and (
                elsewhere := [
                    other for other, rules in self.by_size.items() if other != size and rules.find(path)
                ]
            ):
                key = path.rpartition(".")[0] or path
                self.log.error("only_at_some_tables", section, key=key, sizes=any_of(sorted(elsewhere)))
            else:
                self.log.error("missing_in_child" if self.own_layer else "missing_key", section, key=path)
        spoilt = scope.spoilt | (set() if self.sizes else {"players"}) | (set() if self.deck else {"deck"})
        self.used_groups |= scope.pack.used_groups if self.deck else set(dict(setup.groups))
        return setup, spoilt

    def _with_examples(self, setup: Setup, settings: Setting) -> Setup:
        """An inherited example that names a card which this file removes is left out."""
        written = settings.find("examples")
        if written is None or self.deck is None:
            return replace(setup, source=settings)
        scope = card_scope(settings, self.deck, Log())
        examples: list[Example] = []
        for id, example in written.entries.items():
            size = example.find("players")
            if (size.data if size and size.data in self.sizes else self.usual_players) != setup.seats:
                continue
            scope.log.problems.clear()
            scope.spoilt.clear()
            built = scope.build_key(
                "examples", RULE_FILE.shapes["examples"], replace(written, data={id: example}), ()
            )
            if example.layer == self.own_layer:
                self.log.problems += scope.log.problems
            elif scope.spoilt:
                self.log.note("example_left_out", example, key=id)
            examples += () if scope.spoilt else built
        return replace(setup, source=settings, examples=tuple(examples))
