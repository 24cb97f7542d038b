from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from tarokk.text.language import get_language
from tarokk.text.language.placeholders import names_in
from tarokk.text.language.shipped import shipped_messages
from tarokk.text.message import Span, Text, all_of, msg
from tarokk.text.problems import RuleError
from tarokk.translating import check, init, update
from tarokk.translating.notes import notes_on
from tarokk.translating.passages import Passage, passages
from tests.language.pseudo import CODE, plain_words, write_pseudo_language

FILE = Path("locales/fr.po")


def note(english="Deal {deal.hand} each."):
    return Text("club.note", (("en", "one", english),), (("deal.hand", 15),))


def as_babel_reads_it():
    with FILE.open("rb") as file:
        return read_po(file, abort_invalid=True)


def translate(english, french):
    """Fills in an entry as a translator would, and returns its line."""
    text, empty = FILE.read_text(encoding="utf-8"), f'msgid "{english}"\nmsgstr ""'
    FILE.write_text(text.replace(empty, f'msgid "{english}"\nmsgstr "{french}"', 1), encoding="utf-8")
    return text[: text.index(empty)].count("\n") + 2


def test_init_writes_a_standard_file_that_explains_every_placeholder():
    init("FR", [note()], [all_of([msg("problem.catalogue_repeated", id="my.sample")])])
    entries = {entry.context: entry for entry in as_babel_reads_it() if entry.id}
    comments = {id: " ".join(entry.auto_comments) for id, entry in entries.items()}
    assert entries["severity.error"].id == "error"
    assert "Filled in: The message “my.sample” is" in comments["problem.catalogue_repeated"]
    assert "Filled in: Deal 15 each." in comments["club.note"]
    assert "{n}: A number. Example: 3" in comments["problem.catalogue_too_big"]
    unexplained = [
        (id, n) for id, e in entries.items() for n in names_in(e.id) if f"{{{n}}}: " not in comments[id]
    ]
    assert unexplained == []
    coverage = check("fr", [note()])
    assert (coverage.translated, coverage.problems) == (0, ())


def test_a_translation_is_used_at_once():
    init("fr", [note()])
    translate("Deal {deal.hand} each.", "{deal.hand} chacun.")
    assert get_language("fr").spans(note()) == (Span("15 chacun."),)
    assert check("fr", [note()]).translated == 1


def test_init_keeps_an_existing_file_unless_forced(catalogue):
    catalogue("fr", {"severity.error": "erreur"})
    with pytest.raises(RuleError, match="translation_exists"):
        init("fr")
    assert get_language("fr").text("severity.error") == "erreur"
    init("fr", force=True)
    assert get_language("fr").text("severity.error") == "error"


@pytest.mark.parametrize(
    ("command", "code", "problem"),
    [
        (init, "../fr", "language_code"),
        (update, "fr", "translation_missing"),
        (check, "fr", "translation_missing"),
    ],
)
def test_refusals(command, code, problem):
    with pytest.raises(RuleError, match=problem):
        command(code)


def test_an_unwritable_folder_is_a_problem():
    Path("locales").touch()
    with pytest.raises(RuleError, match="translation_unwritable"):
        init("fr")


def test_changed_english_awaits_review():
    init("fr", [note()])
    translate("Deal {deal.hand} each.", "{deal.hand} chacun.")
    reworded = note("Deal {deal.hand} to each player.")
    assert [problem.code for problem in check("fr", [reworded]).problems] == ["translation_outdated"]
    assert update("fr", [reworded]).changed == ("club.note",)
    once = FILE.read_text(encoding="utf-8")
    assert '#, fuzzy\n#| msgid "Deal {deal.hand} each."' in once
    assert 'msgstr "{deal.hand} chacun."' in once
    assert check("fr", [reworded]).fuzzy == ("club.note",)
    update("fr", [reworded])
    assert FILE.read_text(encoding="utf-8") == once


def test_work_is_set_aside_and_comes_back():
    init("fr", [note()])
    translate("Deal {deal.hand} each.", "{deal.hand} chacun.")
    assert update("fr").retired == ("club.note",)
    assert [entry.string for entry in as_babel_reads_it().obsolete.values()] == ["{deal.hand} chacun."]
    update("fr", [note()])
    assert get_language("fr").say(note()) == "15 chacun."


def test_update_keeps_comments_and_added_forms(catalogue):
    by_hand = (
        '# ask Zoé\nmsgid "severity.note"\nmsgstr "é"\n\nmsgid "severity.note.dative"\nmsgstr "à"\n# fin\n'
    )
    catalogue("fr", by_hand, encoding="utf-16")
    assert "severity.error" in update("fr").added
    entry = as_babel_reads_it().get("note", "severity.note")
    assert (entry.string, entry.user_comments, entry.fuzzy) == ("é", ["ask Zoé"], False)
    assert get_language("fr").text("severity.note.dative") == "à"
    assert FILE.read_text(encoding="utf-8").endswith("# fin\n")


def test_update_leaves_a_broken_file_alone(catalogue):
    broken = 'msgid "severity.note"\nmsgstr "remarque\n'
    catalogue("fr", broken)
    with pytest.raises(RuleError, match=r"fr\.po:2:1"):
        update("fr")
    assert FILE.read_text(encoding="utf-8") == broken


@pytest.mark.parametrize(
    ("french", "code"), [("{main} chacun.", "catalogue_placeholder"), ("{deal.hand:mots}", "catalogue_form")]
)
def test_check_gives_the_line_of_a_fault_in_a_variants_text(french, code):
    init("fr", [note()])
    line = translate("Deal {deal.hand} each.", french)
    assert [(problem.code, problem.line) for problem in check("fr", [note()]).problems] == [(code, line)]


def test_check_suggests_a_misspelt_id(catalogue):
    catalogue("tr", {"severity.eror": "yanlış"})
    coverage = check("tr")
    assert "“severity.error”" in get_language("en").say(coverage.problems[0].message)
    assert "severity.error" not in coverage.missing


def test_the_pseudo_language_is_complete_and_leaves_no_english():
    write_pseudo_language("locales", [note()])
    coverage, pseudo = check(CODE, [note()]), get_language(CODE)
    assert (coverage.missing, [p for p in coverage.problems if p.severity == "error"]) == ((), [])
    assert pseudo.say(note()) == "Ðéáļ 15 éáçĥ."
    for id, english in shipped_messages("en").items():
        if pseudo.translates(id):
            assert plain_words(pseudo.text(id, **dict.fromkeys(names_in(english), 2))) == []
    assert plain_words("Ðéáļ the XXI") == ["the"]


def test_update_keeps_plural_entries_and_prefers_the_translation_of_todays_english(catalogue):
    catalogue(
        "fr",
        'msgctxt "severity.note"\nmsgid "note"\nmsgid_plural "notes"\n'
        'msgstr[0] "avis"\nmsgstr[1] "des avis"\n'
        'msgctxt "severity.error"\nmsgid "error"\nmsgstr "erreur"\n'
        'msgctxt "severity.error"\nmsgid "fault"\nmsgstr "faute"\n',
    )
    assert update("fr").changed == ()
    assert as_babel_reads_it().get("note", "severity.note").string[:2] == ("avis", "des avis")
    assert [entry.string for entry in as_babel_reads_it().obsolete.values()] == ["faute"]
    assert get_language("fr").text("severity.error") == "erreur"


def test_a_language_with_several_plurals_is_asked_for_each():
    assert "term.trump.count_few" in passages("ru", ())
    assert not [id for id in passages("fr", ()) if ".count_" in id and id.startswith("term.")]


@pytest.mark.parametrize(
    ("id", "expected"),
    [
        ("problem.pack_too_small", "Only 3 cards are left for 3 players."),
        ("gallery.facts", "3 players · 3 cards"),
        ("result.tricks", "North wins 3 tricks."),
        ("problem.repeated_key", "already stands on line 12."),
        ("result.how.otherwise", "slam, not made"),
        ("problem.translation_missing", "tarokk locale init fr"),
        ("writers.clockwise", "Clockwise: South → West"),
    ],
)
def test_an_example_is_of_the_right_kind_without_a_sample(id, expected):
    *_, filled_in = notes_on(Passage(id, shipped_messages("en")[id]), {})
    assert expected in get_language("en").say(filled_in)
