import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import tarokk
from tarokk.text.language import available_languages, get_language, system_language
from tarokk.text.language.codes import language_tag
from tarokk.text.language.po import read_po_file
from tarokk.text.message import Span, Styled, Text, all_of, msg
from tarokk.text.problems import RuleError

TOO_BIG = "problem.catalogue_too_big"
PIECES = ['msgctxt "c"', 'msgid "a"', 'msgid ""', 'msgstr "b"', 'msgid_plural "p"', 'msgstr[0] "\\42\\134"']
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


def test_a_released_translation_of_a_score_line_still_serves(catalogue):
    catalogue("de", {"rule.line.scores": "{who:cap} schreibt {amount} an."})
    assert " schreibt " in tarokk.load("italian").render("md", languages=["de"]).decode()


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


def test_a_regional_catalogue_falls_back_to_its_language_and_then_to_english(catalogue, monkeypatch):
    catalogue("tr", {"severity.note": "açıklama"})
    catalogue("en", {"trial.only": "English alone"})
    catalogue("tr_TR", {"severity.error": "yanlış"})
    monkeypatch.setenv("LANG", "tr_TR.UTF-8")
    turkish = get_language(system_language())
    said = [turkish.text(id) for id in ("severity.error", "severity.note", "severity.warning", "trial.only")]
    assert said == ["yanlış", "açıklama", "uyarı", "English alone"]
    assert turkish.spans(Text("", (("en", "one", "club"), ("tr", "one", "kulüp")))) == (Span("kulüp"),)


@pytest.mark.parametrize(
    ("asked", "expected"),
    [("sr", "грешка"), ("sr@latin", "greška"), ("sr_RS.UTF-8@latin", "greška"), ("ca@valencia", "errada")],
)
def test_a_modifier_names_a_catalogue_of_its_own(catalogue, asked, expected):
    for code, wording in {"sr": "грешка", "sr@latin": "greška", "ca@valencia": "errada"}.items():
        catalogue(code, {"severity.error": wording})
    assert get_language(asked).text("severity.error") == expected


def test_a_scripts_modifier_reaches_lists_and_pages(catalogue):
    assert catalogue("sr@latin", {}).say(all_of("ab")) == "a i b"
    assert [language_tag(code) for code in ("sr_RS@latin", "ca@valencia")] == ["sr-Latn-RS", "ca-valencia"]


@pytest.mark.parametrize(
    "entry",
    [
        'msgid "severity.error"\nmsgstr "yanl\\304\\261\\305\\237"',
        'msgid "severity.error"\nmsgstr "\\x79" "anlış"',
        'msgid\n"severity.error"\nmsgstr\n"yan"\n\n"lış"',
        'msgid "severity.error" # why\nmsgstr "yanlış" # "so"',
        'msgid"severity.error" msgstr"yanlış"',
        'msgid "severity.error"\nmsgid_plural "errors"\nmsgstr[0] "yanlış"\nmsgstr [1] "yanlışlar"',
        f'msgctxt "severity.error"\nmsgid "fault"\nmsgstr "kusur"\n\n{SOUND}',
        f'{SOUND}msgctxt "severity.error"\nmsgid "fault"\nmsgstr "kusur"',
        'msgctxt "severity.error"\nmsgid ""\nmsgstr "yanlış"',
        f'#no space\n#| odd\n#~ msgid "old\n#~ msgstr ""\n{SOUND}',
    ],
)
def test_whatever_gettext_reads_is_read_alike(catalogue, entry):
    turkish = catalogue("tr", entry)
    assert (turkish.text("severity.error"), turkish.problems) == ("yanlış", ())


@pytest.mark.parametrize(
    ("code", "encoding", "wording"), [("ru", "koi8-r", "ошибка"), ("pl", "latin2", "błąd")]
)
def test_the_encoding_that_a_header_declares_is_used(catalogue, code, encoding, wording):
    header = f'msgid ""\nmsgstr "Content-Type: text/plain; charset={encoding}\\n"\n'
    language = catalogue(code, header + SOUND.replace("yanlış", wording), encoding=encoding)
    assert language.text("severity.error") == wording


@settings(max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from([*PIECES, *'"\\\n #~\x0c\u2028']), max_size=14))
def test_no_jumble_loses_the_sound_entry_before_it(tmp_path, pieces):
    path = tmp_path / "tr.po"
    path.write_text(f"{SOUND}# next\n{''.join(pieces)}", encoding="utf-8")
    assert read_po_file(path).entries[0].wording == "yanlış"


@pytest.mark.parametrize(
    ("code", "forms", "expected"),
    [
        (
            "ru",
            {"": "козырь", ".many": "козыри", ".count_few": "козыря", ".count_many": "козырей"},
            ["1 Козырь", "2 Козыря", "5 Козырей", "21 Козырь"],
        ),
        ("ru", {"": "козырь", ".many": "козыри"}, ["1 Козырь", "2 Козыри", "5 Козыри", "21 Козырь"]),
        ("hu", {"": "adu", ".many": "aduk"}, ["1 Adu", "2 Adu", "5 Adu", "21 Adu"]),
        ("fr", {"": "atout", ".many": "atouts"}, ["1 Atout", "2 Atouts", "5 Atouts", "21 Atouts"]),
    ],
)
def test_a_noun_after_a_number_takes_the_languages_own_form(catalogue, code, forms, expected):
    terms = {f"term.trump{form}": word for form, word in forms.items()}
    language = catalogue(code, {TOO_BIG: "{n} {trump:#n,cap}", **terms})
    assert [language.text(TOO_BIG, n=n) for n in (1, 2, 5, 21)] == expected


@pytest.mark.parametrize(
    ("code", "choices", "faults"),
    [("ru", "a|b", ["catalogue_plurals"]), ("ru", "a|b|c", []), ("fr", "a|b", [])],
)
def test_too_few_plural_choices_are_an_error(catalogue, code, choices, faults):
    assert [problem.code for problem in catalogue(code, {TOO_BIG: f"{{n:{choices}}}"}).problems] == faults
