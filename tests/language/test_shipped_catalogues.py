"""What must hold of every shipped catalogue, whatever its domain."""

import ast
from collections import Counter
from pathlib import Path

import pytest

import tarokk
from tarokk.files import shipped
from tarokk.text.language.grammars import grammar_for
from tarokk.text.language.placeholders import has_stray_brace, names_in, placeholders
from tarokk.text.language.po import read_po_file
from tarokk.text.language.shipped import ShippedMessages, shipped_codes, shipped_messages
from tarokk.translating.passages import split_form

ENGLISH = shipped_messages("en")
OTHERS = [code for code in shipped_codes() if code != "en"]


def needed_values(wording):
    return {name for name in names_in(wording) if f"term.{name}" not in ENGLISH}


@pytest.mark.parametrize("code", shipped_codes())
def test_files_are_sound_and_no_id_is_in_two_domains(code):
    files = [read_po_file(path) for path in (shipped("locales") / code).glob("*.po")]
    entries = [entry for file in files for entry in file.entries]
    assert [problem for file in files for problem in file.problems] == []
    assert [id for id, count in Counter(entry.id for entry in entries).items() if count > 1] == []
    assert [entry.id for entry in entries if not entry.is_translated] == []
    assert {entry.id: entry.wording for entry in entries} == dict(shipped_messages(code))
    # Asked for on its own, an entry is found without parsing its file.
    for entry in (entry for file in files for entry in (*file.entries[::100], file.entries[-1])):
        assert ShippedMessages(code)[entry.id] == entry.wording


@pytest.mark.parametrize("code", OTHERS)
def test_every_language_has_the_same_ids(code):
    assert {id for id in set(ENGLISH) ^ set(shipped_messages(code)) if not split_form(id)[1]} == set()


@pytest.mark.parametrize("code", OTHERS)
def test_every_language_has_the_same_placeholders(code):
    def counted_only(wording):
        """A number that only chooses a plural is of no use to a language that has none."""
        return needed_values(wording) - {p.name for p in placeholders(wording) if not p.choices}

    differing = []
    for id, wording in shipped_messages(code).items():
        english = ENGLISH.get(id) or ENGLISH.get(split_form(id)[0], wording)
        if (
            not needed_values(english) - counted_only(english)
            <= needed_values(wording)
            <= needed_values(english)
        ):
            differing.append(id)
    assert differing == []


@pytest.mark.parametrize("code", shipped_codes())
def test_only_known_forms_and_whole_placeholders_are_used(code):
    messages = shipped_messages(code)
    unknown = [
        (id, form)
        for id, wording in messages.items()
        for placeholder in placeholders(wording)
        for form in placeholder.forms
        if form not in grammar_for(code).forms and not form.startswith("#")
    ]
    assert unknown == []
    assert [id for id, wording in messages.items() if has_stray_brace(wording)] == []


def literal_uses():
    """(place, id, names given or None if unknown) for each call that names its message outright."""
    for path in sorted(Path(tarokk.__file__).parent.rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if not isinstance(call, ast.Call) or not call.args:
                continue
            name = (
                f".{call.func.attr}" if isinstance(call.func, ast.Attribute) else getattr(call.func, "id", "")
            )
            prefix = {"msg": "", ".text": "", "error": "problem.", "warning": "problem."}.get(name)
            first = call.args[0]
            given = {keyword.arg for keyword in call.keywords}
            for id in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                if prefix is not None and isinstance(id, ast.Constant) and isinstance(id.value, str):
                    yield f"{path.name}:{call.lineno}", prefix + id.value, None if None in given else given


def test_every_message_in_the_code_exists_and_is_given_its_values():
    uses = list(literal_uses())
    assert "report.related" in {id for _, id, _ in uses}
    assert [(place, id) for place, id, _ in uses if id not in ENGLISH] == []
    checkable = [(place, id, given) for place, id, given in uses if given is not None]
    assert [(place, id) for place, id, given in checkable if needed_values(ENGLISH[id]) - given] == []
