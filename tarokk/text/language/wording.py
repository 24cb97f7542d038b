"""Turns a value into a phrase: picks its wording, fills its placeholders and applies its forms."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from tarokk.text.language.catalogues import Catalogue
from tarokk.text.language.codes import lineage
from tarokk.text.language.grammar import COUNTED, LETTER_CASES, Grammar, Phrase
from tarokk.text.language.grammars import grammar_for
from tarokk.text.language.placeholders import Placeholder, parse
from tarokk.text.language.shipped import ENGLISH
from tarokk.text.language.turkish import POSSESSIVES
from tarokk.text.message import Listing, Message, Sayable, Span, Styled, Text

Forms = tuple[str, ...]


@dataclass(frozen=True)
class _Source:
    """A wording in one language, and where its explicit forms are found."""

    code: str
    plain: str
    form: Callable[[str], str | None]
    # Set when the words are an author's own.
    text: Text | None = None
    is_shipped: bool = False


@dataclass(frozen=True)
class Wordsmith:
    """Words values for a reader of `asked`. Inside a passage that fell back, `code` is its language."""

    asked: str
    code: str
    catalogue: Callable[[str], Catalogue]
    names: Mapping[str, Text]
    strong: bool = False
    term: str = ""
    open_terms: frozenset[str] = frozenset()

    @property
    def grammar(self) -> Grammar:
        return grammar_for(self.code)

    def has(self, id: str) -> bool:
        return self._message_source(id) is not None

    def word(self, value: Sayable, forms: Forms = ()) -> Phrase:
        match value:
            case str():
                return self._inflected(self._literal(value), forms)
            case int() | Fraction():
                digits = self._literal(self.grammar.number(value))
                return self._inflected(replace(digits, number=Fraction(value)), forms)
            case Message():
                return self._message(value, forms)
            case Text():
                return self._filled(self._text_source(value), {}, forms)
            case Listing():
                return self._listing(value, forms)
            case Styled():
                styled = replace(self, strong=self.strong or value.strong, term=value.term or self.term)
                return styled.word(value.value, value.forms + forms)
        raise TypeError(value)

    def _message(self, message: Message, forms: Forms) -> Phrase:
        source = self._message_source(message.id)
        if source is None:
            raise KeyError(message.id)
        group, _, name = message.id.partition(".")
        is_term = group == "term" and "." not in name
        smith = (
            replace(self, term=self.term or name, open_terms=self.open_terms | {name}) if is_term else self
        )
        return smith._filled(source, dict(message.values), forms)

    def _message_source(self, id: str) -> _Source | None:
        name = self.names.get(id)
        for code in (self.code, ENGLISH):
            if name and (source := self._text_in(name, code)):
                return source
            if source := self._entry(id, code):
                return source
        return self._text_source(name) if name else None

    def _text_source(self, text: Text) -> _Source:
        codes = (self.code, ENGLISH, *(code for code, _, _ in text.wordings))
        sources = (source for code in codes if (source := self._text_in(text, code)))
        return next(sources, None) or _Source(self.code, "", lambda form: None, text)

    def _text_in(self, text: Text, code: str) -> _Source | None:
        english = next((words for *kind, words in text.wordings if kind == [ENGLISH, "one"]), "")
        if text.key and code and (entry := self._entry(text.key, code, english)):
            return replace(entry, text=text, is_shipped=False)
        written = next((each for each in lineage(code) if each in text.languages), None)
        own = {form: words for language, form, words in text.wordings if language == written}
        if not own:
            return None

        def find_form(form: str) -> str | None:
            return (text.key and code and self.catalogue(code).find_form(text.key, form)) or own.get(form)

        return _Source(code, own.get("one", next(iter(own.values()))), find_form, text)

    def _entry(self, id: str, code: str, english: str = "") -> _Source | None:
        catalogue = self.catalogue(code)
        found = catalogue.find(id, english)
        if not found:
            return None
        return _Source(
            code, found.text, lambda form: catalogue.find_form(id, form), is_shipped=not found.layer
        )

    def _filled(self, source: _Source, values: Mapping[str, Sayable], forms: Forms) -> Phrase:
        # A numeral, such as a card's rank, is the same in any language.
        is_own = source.code in (self.code, "") or source.plain.isdigit()
        inner = self if is_own else replace(self, code=source.code)
        wording, explicit, remaining = _explicit_form(source, _counted(source, forms))
        values = dict(source.text.values) if source.text else values
        parts = parse(wording, escapes=source.text is None)
        if inner is self and not explicit and len(parts) == 1 and isinstance(parts[0], Placeholder):
            # The value may have explicit forms of its own.
            return self._placeholder(parts[0], source, values, forms)
        phrase = _joined(
            inner._literal(part) if isinstance(part, str) else inner._placeholder(part, source, values, ())
            for part in parts
        )
        if explicit:
            phrase = replace(phrase, possessed=explicit[-1] in POSSESSIVES, common="many" in explicit)
        return self._inflected(phrase, remaining)

    def _placeholder(
        self, placeholder: Placeholder, source: _Source, values: Mapping[str, Sayable], outer_forms: Forms
    ) -> Phrase:
        found: dict[str, Sayable] = {}
        for name in placeholder.names:
            if name in values:
                found[name] = values[name]
            elif not source.text and name not in self.open_terms and self.has(f"term.{name}"):
                found[name] = Message(f"term.{name}")
            elif source.is_shipped and name not in self.open_terms:
                raise KeyError(placeholder.written, source.plain)
            else:
                return self.word(placeholder.written, outer_forms)
        value = found[placeholder.name]
        if placeholder.choices:
            n = _count(value)
            choice = placeholder.choices[-1] if n is None else self.grammar.choose(n, placeholder.choices)
            return self.word(choice, outer_forms)
        forms = []
        for form in placeholder.forms:
            if not form.startswith("#"):
                forms.append(form)
            else:
                forms += self.grammar.forms_after(_count(found[form[1:]]) or Fraction(0))
        return self.word(value, (*forms, *outer_forms))

    def _listing(self, listing: Listing, forms: Forms) -> Phrase:
        last = len(listing.items) - 1
        items = []
        for i, item in enumerate(listing.items):
            skipped = {"cap"} if i else set()
            skipped |= self.grammar.closing_forms if i < last else set()
            items.append(self.word(item, tuple(form for form in forms if form not in skipped)))
        separators = self.grammar.separators(len(items), listing.joint)
        if any(re.search(r"\d,\d", item.text) for item in items) and self.grammar.decimal_mark == ",":
            separators = [separator.replace(",", ";") for separator in separators]
        parts = [self._literal(separators[0])]
        for phrase, separator in zip(items, separators[1:], strict=False):
            parts += [phrase, self._literal(separator)]
        return _joined(parts)

    def _literal(self, text: str) -> Phrase:
        fallback = "" if self.code == self.asked else self.code
        return Phrase((Span(text, self.strong, self.term, fallback),) if text else ())

    def _inflected(self, phrase: Phrase, forms: Forms) -> Phrase:
        """Borrowed words take the sentence's endings, but keep their own letter case and other forms."""
        for form in forms:
            if not phrase.spans:
                break
            own = grammar_for(phrase.spans[0].fallback or self.asked)
            is_borrowed = form in LETTER_CASES or (form == "many" and form not in self.grammar.forms)
            phrase = (own if is_borrowed else self.grammar).inflect(phrase, form)
        return phrase


def _counted(source: _Source, forms: Forms) -> Forms:
    """A noun's own form after a number replaces the plural that follows it; without one, the plural stays."""
    for place, form in enumerate(forms):
        if form.startswith(COUNTED):
            before, after = forms[:place], forms[place + 1 :]
            if source.form(form):
                return (*before, form, *(after[1:] if after[:1] == ("many",) else after))
            return before + after
    return forms


def _explicit_form(source: _Source, forms: Forms) -> tuple[str, Forms, Forms]:
    """The wording to start from, the forms that it already has, and those still to apply."""
    for start, form in enumerate(forms):
        for end in range(len(forms), start, -1):
            if wording := source.form(".".join(forms[start:end])):
                return wording, forms[start:end], forms[:start] + forms[end:]
        if form not in LETTER_CASES:
            break
    return source.plain, (), forms


def _joined(phrases: Iterable[Phrase]) -> Phrase:
    said = [phrase for phrase in phrases if phrase.spans]
    if len(said) < 2:
        return said[0] if said else Phrase()
    return replace(said[-1], spans=tuple(span for phrase in said for span in phrase.spans), number=None)


def _count(value: Sayable) -> Fraction | None:
    """The number that a word agrees with: a number itself, or the length of a list."""
    match value:
        case int() | Fraction():
            return Fraction(value)
        case Listing():
            return Fraction(len(value.items))
        case Styled():
            return _count(value.value)
    return None
