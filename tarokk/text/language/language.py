"""One language, ready to word anything."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from tarokk.text.language.catalogues import Catalogue, load_catalogue, plugin_places
from tarokk.text.language.grammars import grammar_for
from tarokk.text.language.wording import Wordsmith
from tarokk.text.message import Sayable, Span, Text, msg
from tarokk.text.problems import Problem


class Language:
    """Get one from `get_language`. It never changes: `renamed` and `with_catalogues` make new ones."""

    def __init__(
        self,
        code: str,
        user_folders: Iterable[Path] = (),
        plugin_folders: Iterable[Path] = (),
        names: Mapping[str, Text] | None = None,
    ) -> None:
        self.code = code
        self._user_folders = tuple(user_folders)
        self._plugin_folders = tuple(plugin_folders)
        self._names = dict(names or {})
        self._catalogues: dict[str, Catalogue] = {}
        self._grammar = grammar_for(code)
        self._wordsmith = Wordsmith(code, code, self._catalogue, self._names)

    def __repr__(self) -> str:
        return f"Language({self.code!r})"

    @property
    def name(self) -> str:
        """The language's own name for itself."""
        if self.translates("language.name"):
            return self.text("language.name")
        locale = self._grammar.known_locale
        return self.capitalise(locale.display_name) if locale and locale.display_name else self.code

    @property
    def problems(self) -> tuple[Problem, ...]:
        """The faults in people's own catalogues. An entry with an error is passed over."""
        return self._catalogue(self.code).problems

    def with_catalogues(self, folders: Iterable[Path | str]) -> "Language":
        """With plugins' translations too. A later folder beats an earlier, and a user's catalogue both."""
        added = plugin_places(folders)
        return Language(self.code, self._user_folders, (*self._plugin_folders, *added), self._names)

    def renamed(self, names: Mapping[str, Text]) -> "Language":
        """With a variant's own names in place of these messages, in the languages that each name has."""
        language = Language(self.code, self._user_folders, self._plugin_folders, {**self._names, **names})
        language._catalogues = self._catalogues
        return language

    def has(self, id: str) -> bool:
        """Whether the message can be worded, if only by falling back."""
        return self._wordsmith.has(id)

    def translates(self, id: str) -> bool:
        """Whether this language's own catalogues hold the message."""
        return self._catalogue(self.code).find(id) is not None

    def say(self, value: Sayable) -> str:
        return self._wordsmith.word(value).text

    def spans(self, value: Sayable) -> tuple[Span, ...]:
        runs = groupby(self._wordsmith.word(value).spans, key=attrgetter("strong", "term", "fallback"))
        return tuple(Span("".join(span.text for span in run), *style) for style, run in runs)

    def text(self, id: str, /, **values: Sayable) -> str:
        return self.say(msg(id, **values))

    def number(self, n: int | Fraction) -> str:
        return self._grammar.number(n)

    def sort_key(self, text: str) -> tuple[tuple[int, ...], str]:
        return self._grammar.sort_key(text)

    def capitalise(self, text: str) -> str:
        return self._grammar.capitalise(text)

    def lower(self, text: str) -> str:
        return self._grammar.lower(text)

    def upper(self, text: str) -> str:
        return self._grammar.upper(text)

    def _catalogue(self, code: str) -> Catalogue:
        if code not in self._catalogues:
            self._catalogues[code] = load_catalogue(code, (*self._plugin_folders, *self._user_folders))
        return self._catalogues[code]
