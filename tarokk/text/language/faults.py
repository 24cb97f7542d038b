"""What can be wrong with the placeholders of a translated message."""

from collections.abc import Callable, Collection
from dataclasses import replace

from tarokk.text.language.grammars import ALL_FORMS, grammar_for
from tarokk.text.language.placeholders import has_stray_brace, names_in, placeholders
from tarokk.text.language.po import CatalogueEntry
from tarokk.text.language.shipped import ENGLISH, shipped_messages
from tarokk.text.message import all_of, any_of
from tarokk.text.problems import Origin, Problem, error, warning

# Copied from the English, these give digits in a language that cannot spell numbers, which is no fault.
_SPELT_NUMBERS = ("words",)


def original_of(id: str) -> str | None:
    """The id of the English message that `id` translates, or of which it is a form."""
    english = shipped_messages(ENGLISH)
    while id and id not in english:
        id = id.rpartition(".")[0]
    return id or None


def faults_of(
    entry: CatalogueEntry, code: str, own_forms: Collection[str], is_term: Callable[[str], bool]
) -> list[Problem]:
    """An error makes the entry unusable. `own_forms` are those that the catalogue spells out itself."""
    original = original_of(entry.id)
    if original is None or (original != entry.id and entry.english):
        return _renamed_in_text(entry)
    if has_stray_brace(entry.wording):
        return [error("catalogue_brace", entry.origin)]

    given = names_in(shipped_messages(ENGLISH)[original])
    used = names_in(entry.wording)
    unknown = [
        name for name in used if name not in given and (not is_term(name) or original == f"term.{name}")
    ]
    if unknown:
        return [unknown_placeholder(entry, name, given) for name in unknown]
    dropped = [name for name in given if name not in used and not is_term(name)]
    problems = form_faults(entry, code, own_forms)
    if dropped:
        problems.append(warning("catalogue_dropped", entry.origin, missing=all_of(map(_braced, dropped))))
    return problems


def form_faults(entry: CatalogueEntry, code: str, own_forms: Collection[str]) -> list[Problem]:
    grammar = grammar_for(code)
    known = grammar.forms
    given = {form for placeholder in placeholders(entry.english, escapes=False) for form in placeholder.forms}
    problems = []
    for placeholder in placeholders(entry.wording):
        origin = _pointing_at(placeholder.written, entry.origin)
        if placeholder.choices and len(placeholder.choices) < (n := len(grammar.everyday_categories)):
            problems.append(
                error("catalogue_plurals", origin, n=n, numbers=all_of(grammar.first_numbers.values()))
            )
        for form in placeholder.forms:
            if form in known or form in own_forms or form.startswith("#"):
                continue
            if form in _SPELT_NUMBERS and form in given:
                continue
            if form in ALL_FORMS:
                problems.append(warning("catalogue_idle_form", origin, form=form))
            else:
                problems.append(error("catalogue_form", origin, form=form, forms=any_of(sorted(known))))
    return problems


def _renamed_in_text(entry: CatalogueEntry) -> list[Problem]:
    """An author's text may hold braces of its own, so only one name swapped for another is a fault."""
    given = names_in(entry.english, escapes=False)
    used = names_in(entry.wording, escapes=False)
    if set(given) <= set(used):
        return []
    return [unknown_placeholder(entry, name, given) for name in used if name not in given]


def unknown_placeholder(entry: CatalogueEntry, name: str, given: list[str]) -> Problem:
    origin = _pointing_at(_braced(name), entry.origin)
    if not given:
        return error("catalogue_no_placeholders", origin, written=_braced(name))
    return error("catalogue_placeholder", origin, written=_braced(name), known=all_of(map(_braced, given)))


def _pointing_at(written: str, origin: Origin) -> Origin:
    position = origin.excerpt.find(written)
    return origin if position < 0 else replace(origin, column=position + 1, length=len(written))


def _braced(name: str) -> str:
    return f"{{{name}}}"
