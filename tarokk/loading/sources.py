"""Reads a rule file, its ancestors and its deck."""

import os
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from tarokk.files import shipped
from tarokk.loading.registry import (
    RULE_SUFFIXES,
    Registry,
    default_id,
    find_variants,
    is_rule_file_name,
    plugin_file,
)
from tarokk.mechanisms.setup import FORMAT, RULE_FILE
from tarokk.model.cards import MOST_CARDS, NAMED_RANKS, PIPS, SUIT_CODES, Deck
from tarokk.syntax.card_shapes import Rank
from tarokk.syntax.containers import Block, Record
from tarokk.syntax.guessing import meant
from tarokk.syntax.lists import ListOf
from tarokk.syntax.reading import Reading, read_file
from tarokk.syntax.reading.nodes import Mapping, Scalar
from tarokk.syntax.scope import Scope
from tarokk.syntax.settings import Log, Setting, UnusableError
from tarokk.syntax.shapes import Speller, Whole, Word, Words, YesNo, key, refuse_word
from tarokk.syntax.validation import validated
from tarokk.text.message import Text, any_of
from tarokk.text.problems import Origin, Problem, RuleError, error
from tarokk.text.words import closest, fold

LONGEST_CHAIN = 16


class _DeckRank(Rank):
    def build(self, setting: Setting, scope: Scope) -> str:
        ranks = [*NAMED_RANKS.values(), *PIPS]
        if setting.data not in ranks:
            refuse_word(str(setting.data), ranks, scope.log, setting)
            raise UnusableError
        return str(setting.data)


@dataclass(frozen=True, kw_only=True)
class DeckFile(Block):
    format: int = key(Whole(1, FORMAT), FORMAT)
    name: Text | None = key(Words(), required=True)
    suits: tuple[str, ...] = key(ListOf(Word(*SUIT_CODES), least=1, distinct=True), (), required=True)
    ranks: tuple[str, ...] = key(ListOf(_DeckRank(), least=1, distinct=True), (), required=True)
    trumps: int = key(Whole(0, MOST_CARDS), 0)
    fool: bool = key(YesNo(), False)


DECK_FILE = Record(DeckFile)


@dataclass(frozen=True)
class Layer:
    """One file of a chain of `extends`."""

    id: str
    path: Path
    text: str
    settings: Setting = field(compare=False)


# Validating a file is slow, and shipped ones are parents again and again. By file, text, depth and id.
_SHIPPED_LAYERS: dict[tuple[str, str, int, str], Layer] = {}


def is_shipped(path: Path) -> bool:
    return any(path.resolve().is_relative_to(shipped(folder).resolve()) for folder in ("rules", "plugins"))


def shown(path: Path) -> str:
    """A path as short as it can be while still leading to the file."""
    try:
        return str(path.relative_to(Path.cwd())) if path.is_absolute() else os.path.normpath(path)
    except ValueError:
        return str(path)


@dataclass
class Sources:
    """With `within`, only shipped files, installed plugins and files in that folder are read."""

    within: Path | None = None
    log: Log = field(default_factory=Log)
    _texts: dict[str, str] = field(default_factory=dict, init=False)

    @cached_property
    def registry(self) -> Registry:
        return find_variants(self.within)

    def locate(self, reference: str, base: Path, place: Origin, *, child: Path | None = None) -> Path:
        """The file for an id or a path. A plugin that extends its own id means the shipped variant."""
        id = fold(reference)
        if listed := self.registry.variants.get(id):
            if child and listed.path.resolve() == child.resolve():
                listed = self.registry.shipped.get(id, listed)
            elif id in self.registry.clashes:
                self._fail(self.registry.clashes[id])
            elif id in self.registry.hidings:
                self.log.problems.append(self.registry.hidings[id])
            return self._allowed(listed.path, place) if listed.source == "folder" else listed.path
        if path := _existing(reference, base):
            return self._allowed(path, place)
        if suggestion := closest(id, self.registry.variants) or self._shipped_called(id):
            self._fail(error("misspelt_variant", place, word=reference, suggestion=suggestion))
        raise self._failure(
            error("unknown_variant", place, word=reference, choices=any_of(self.registry.variants))
        )

    def _shipped_called(self, title: str) -> str | None:
        titles = {}
        for id, listed in self.registry.shipped.items():
            root = read_file(listed.path, id).root
            for label, name in root.pairs if isinstance(root, Mapping) else ():
                if label.text == "name" and isinstance(name, Mapping):
                    titles[id] = [words.text for _, words in name.pairs if isinstance(words, Scalar)]
        return meant(title, titles, titles)

    def chain(self, path: Path, reading: Reading | None = None) -> tuple[Layer, ...]:
        """The file and its ancestors, the oldest first."""
        files = [(path, self._root(reading or read_file(path, shown(path)), RULE_FILE, None))]
        while parent := _scalar(files[-1][1], "extends"):
            child = files[-1][0]
            found = self.locate(parent.text.strip(), child.parent, parent.origin, child=child)
            if any(found.resolve() == earlier.resolve() for earlier, _ in files):
                self._fail(error("extends_itself", parent.origin, word=parent.text))
            if len(files) > LONGEST_CHAIN:
                first = _scalar(files[0][1], "extends") or parent
                self._fail(error("chain_too_long", first.origin, n=LONGEST_CHAIN))
            files.append((found, self._referenced(found, RULE_FILE, parent.origin)))
        return tuple(self._layer(file, root, depth) for depth, (file, root) in enumerate(reversed(files)))

    def deck(self, setting: Setting, base: Path) -> Deck | None:
        """None where the deck cannot be used, with the reason in the log."""
        reference = str(setting.data)
        decks = {default_id(path): path for path in sorted((shipped("rules") / "decks").glob("*.yaml"))}
        path = decks.get(fold(reference))
        try:
            if path is None and (own := _existing(reference, base)):
                path = self._allowed(own, setting.origin)
            if path is None:
                refuse_word(reference, list(decks), self.log, setting)
                return None
            root = self._referenced(path, DECK_FILE, setting.origin)
        except RuleError:
            return None
        spelt = Speller(self.log, setting.layer, default_id(path)).spell(DECK_FILE, root, root.origin)
        settings = DECK_FILE.merge(None, validated(spelt, DECK_FILE, self.log), self.log)
        scope = Scope(settings, self.log)
        written: DeckFile = DECK_FILE.build(settings, scope)
        for name, section in scope.missing:
            self.log.error("missing_key", section, key=name)
        if scope.spoilt:
            return None
        deck = Deck(written.name, written.suits, written.ranks, written.trumps, written.fool)
        if len({SUIT_CODES[suit] for suit in deck.suits}) < len(deck.suits):
            self.log.error("same_suit_twice", written.at("suits"))
        elif len(deck.cards) > MOST_CARDS:
            self.log.error("too_many_cards", written.at("trumps"), n=len(deck.cards), most=MOST_CARDS)
        else:
            return deck
        return None

    def _layer(self, path: Path, root: Mapping, depth: int) -> Layer:
        stated = _scalar(root, "id")
        id = stated.text.strip() if stated else default_id(path)
        written_format = _scalar(root, "format")
        file = root.origin.file
        key = (file, self._texts[file], depth, id)
        if key in _SHIPPED_LAYERS:
            return replace(_SHIPPED_LAYERS[key], path=path)
        known = len(self.log.problems)
        spelt = Speller(self.log, depth, id).spell(RULE_FILE, root, root.origin)
        if written_format and isinstance(version := spelt.entries["format"].data, int) and version > FORMAT:
            self._fail(error("newer_format", written_format.origin, n=version, known=FORMAT))
        settings = validated(spelt, RULE_FILE, self.log)
        is_unfinished = any(
            fold(label.text) == "extends" and isinstance(value, Scalar) and not value.text.strip()
            for label, value in root.pairs
        )
        if is_unfinished:
            self.log.problems[:] = [
                problem for problem in self.log.problems if problem.values != (("key", "extends"),)
            ]
            place = next(label.origin for label, _ in root.pairs if fold(label.text) == "extends")
            self._fail(error("extends_nothing", place, choices=any_of(self.registry.variants)))
        # Without its parent, all that a child leaves out would be reported as missing.
        if settings.broken or settings.nearest("extends").broken:
            raise RuleError(self.log.problems)
        layer = Layer(id, path, self._texts[file], settings)
        if is_shipped(path) and len(self.log.problems) == known:
            _SHIPPED_LAYERS[key] = layer
        return layer

    def _referenced(self, path: Path, shape: Record, place: Origin) -> Mapping:
        if not is_rule_file_name(path.resolve()):
            self._fail(error("not_a_rule_file", place, file=shown(path)))
        return self._root(read_file(path, shown(path)), shape, place)

    def _root(self, reading: Reading, shape: Record, referrer: Origin | None) -> Mapping:
        """A file that is not a rule file is refused without a word of it being quoted."""
        root = reading.root
        file = root.origin.file if root else reading.problems[0].file
        if reading.text and not _resembles(reading, shape):
            self._fail(error("not_a_rule_file", referrer or Origin(file), file=file))
        self.log.problems += reading.problems
        self._texts[file] = reading.text
        if root is None:
            raise RuleError(self.log.problems)
        if not isinstance(root, Mapping) or not root.pairs:
            raise self._failure(error("not_a_rule_file", referrer or Origin(file), file=file))
        return root

    def _allowed(self, path: Path, place: Origin) -> Path:
        roots = [self.within, shipped("rules"), shipped("plugins")] if self.within else []
        if roots and not any(path.resolve().is_relative_to(root.resolve()) for root in roots):
            self._fail(error("outside_folder", place))
        return path

    def _failure(self, problem: Problem) -> RuleError:
        self.log.problems.append(problem)
        return RuleError(self.log.problems)

    def _fail(self, problem: Problem) -> None:
        raise self._failure(problem)


def _existing(reference: str, base: Path) -> Path | None:
    for spelling in dict.fromkeys((reference, reference.replace("\\", "/"))):
        for suffix in ("", ".txt", *RULE_SUFFIXES):
            path = base / (spelling + suffix)
            # Unlike pathlib's, these tests never raise on an impossible name.
            if os.path.isfile(path):  # noqa: PTH113
                return path
            if spelling and (plugin := plugin_file(path)):
                return plugin
    return None


def _scalar(root: Mapping, name: str) -> Scalar | None:
    for label, value in root.pairs:
        if (
            fold(label.text) == name
            and isinstance(value, Scalar)
            and value.text.strip()
            and not value.is_null
        ):
            return value
    return None


def _resembles(reading: Reading, shape: Record) -> bool:
    """Whether some line starts with a key that only such a file would have, however it is spelt."""
    telling = [
        name
        for name in shape.shapes
        if name not in ("format", "id", "name", "about", "names", "groups", "match", "trumps")
    ]
    if isinstance(reading.root, Mapping):
        keys = [label.text for label, _ in reading.root.pairs[:100]]
    else:
        keys = [
            line.replace("=", ":").partition(":")[0].strip(" \t{")
            for line in reading.text.split("\n", 2000)[:2000]
        ]
    return any(
        fold(name[:40]) in telling
        or (shape is RULE_FILE and len(name) > 5 and closest(fold(name[:40]), ["extends"]))
        for name in keys
    )
