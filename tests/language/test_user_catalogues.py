import os

import pytest

from tarokk.text.language import available_languages, get_language, system_language
from tarokk.text.message import Styled, msg
from tarokk.text.problems import RuleError

TOO_BIG = "problem.catalogue_too_big"
SOUND = 'msgctxt "severity.error"\nmsgid "error"\nmsgstr "yanlış"\n\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1254"])
def test_one_message_is_reworded_however_the_file_was_saved(catalogue, encoding):
    turkish = catalogue("tr", SOUND.replace("\n", "\r\n"), encoding=encoding)
    assert (turkish.text("severity.error"), turkish.text("severity.warning")) == ("yanlış", "uyarı")
    assert turkish.problems == ()


def test_a_file_adds_a_language(catalogue):
    french = catalogue("fr", {"severity.error": "erreur"}, file="locales/fr/part.po")
    assert available_languages() == ("en", "tr", "fr")
    assert (french.name, french.text("severity.error"), french.text("severity.note")) == (
        "Français",
        "erreur",
        "note",
    )


def test_layers(catalogue, monkeypatch, tmp_path):
    catalogue(
        "tr", {"trial.a": "plugin", "trial.b": "plugin", "trial.c": "plugin"}, file="game/locales/tr.po"
    )
    catalogue("tr", {"trial.a": "listed", "trial.b": "listed"}, file="shelf/tr.po")
    catalogue("tr", {"trial.a": "here"})
    monkeypatch.setenv("TAROKK_LOCALES", os.pathsep.join(["absent", "shelf"]))
    turkish = get_language("tr").with_catalogues([tmp_path / "game"])
    assert [turkish.text(f"trial.{id}") for id in "abc"] == ["here", "listed", "plugin"]
    assert not get_language("tr").has("trial.c")


def test_a_rewording_drops_the_old_words_forms(catalogue):
    catalogue("en", {"trial.bird": "goose", "trial.bird.many": "geese"}, file="locales/en/birds.po")
    english = catalogue("en", {"trial.bird": "duck"})
    assert english.say(Styled(msg("trial.bird"), ("many",))) == "ducks"


@pytest.mark.parametrize(
    "entry", ['#, fuzzy\nmsgid "severity.note"\nmsgstr "x"', 'msgid "severity.note"\nmsgstr ""']
)
def test_fuzzy_and_empty_entries_are_missing(catalogue, entry):
    turkish = catalogue("tr", SOUND + entry)
    assert (turkish.text("severity.note"), turkish.problems) == ("not", ())


@pytest.mark.parametrize(
    ("last_line", "code"),
    [
        ('msgstr "En çok {n}', "catalogue_unclosed"),
        ('msgstr "En çok {n}\\"', "catalogue_unclosed"),
        ('msgstr "En "çok" {n}"', "catalogue_inner_quote"),
        ("msgstr “En çok {n}”", "catalogue_stray_line"),
        ('msgstr "En çok {sayı}"', "catalogue_placeholder"),
        ('msgstr "En çok {n"', "catalogue_brace"),
        ('msgstr "En çok {n:acusative}"', "catalogue_form"),
    ],
)
def test_a_faulty_entry_is_reported_and_passed_over(catalogue, last_line, code):
    turkish = catalogue("tr", f'msgid "{TOO_BIG}"\n{last_line}\n\n{SOUND}')
    assert [(p.code, p.line, p.severity) for p in turkish.problems] == [(code, 2, "error")]
    assert turkish.text(TOO_BIG, n=5).startswith("Bir çeviri dosyası en çok 5 MB")
    assert turkish.text("severity.error") == "yanlış"


def test_a_repeated_message_names_both_lines(catalogue):
    (problem,) = catalogue("tr", SOUND + SOUND).problems
    assert (problem.code, problem.line, problem.related.line) == ("catalogue_repeated", 7, 3)


def test_a_dropped_placeholder_is_only_a_warning(catalogue):
    turkish = catalogue("tr", {TOO_BIG: "Çok büyük."})
    assert [(p.code, p.severity) for p in turkish.problems] == [("catalogue_dropped", "warning")]
    assert turkish.text(TOO_BIG, n=5) == "Çok büyük."


def test_terms_that_name_each_other_do_not_loop(catalogue):
    assert catalogue("tr", {"term.hen": "a {egg}", "term.egg": "b {hen}"}).text("term.hen") == "a b {hen}"


def test_a_file_that_is_not_text_is_reported(catalogue):
    assert [p.code for p in catalogue("tr", "PK\3\4\0\0").problems] == ["catalogue_unreadable"]


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({"LANG": "tr_TR.UTF-8"}, "tr"),
        ({"LANG": "tr_TR.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "de:tr"}, "tr"),
        ({"LANG": "tr_TR", "TAROKK_LANG": "en"}, "en"),
        ({"LANG": "ja_JP"}, "en"),
    ],
)
def test_system_language(monkeypatch, environment, expected):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert system_language() == expected


@pytest.mark.parametrize("code", ["fr", "", "../tr"])
def test_an_unknown_language_is_refused(code):
    with pytest.raises(RuleError, match="only en and tr"):
        get_language(code)


def test_a_cards_name_takes_the_translators_own_form_and_its_numeral_is_not_marked(catalogue):
    french = catalogue(
        "fr", {"card.suited": "{rank} {suit:of}", "suit.swords.of": "d'Épées", "suit.swords": "Épées"}
    )
    spans = french.spans(msg("card.suited", rank=msg("rank.10"), suit=msg("suit.swords")))
    assert [(span.text, span.fallback) for span in spans] == [("10 d'Épées", "")]
