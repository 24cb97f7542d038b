"""Language, help, wrong calls and streams: what holds for every command."""

import os
import sys
from pathlib import Path

import pytest

import tarokk
from tarokk.cli.main import COMMANDS, build
from tarokk.text.language import get_language
from tests.language.pseudo import CODE, plain_words, write_pseudo_language


def every_command(command=None, names=()):
    command = command or build(get_language("en"))
    yield names
    for name, inner in getattr(command, "commands", {}).items():
        yield from every_command(inner, (*names, name))


def test_version(run):
    assert run("--version").out == f"tarokk {tarokk.__version__}\n"


def test_no_arguments_give_the_help_with_every_command(run):
    outcome = run()
    assert outcome.status == 0
    assert all(f"\n  {name} " in outcome.out for name in COMMANDS)


@pytest.mark.parametrize(
    "arguments",
    [
        ["--lang", "tr", "check", "--help"],
        ["check", "--lang=TR", "--help"],
        ["check", "-h", "--lang", "tr,en"],
        ["--lang", "en", "check", "--help", "--lang", "tr_TR"],
    ],
)
def test_lang_counts_wherever_it_stands(run, arguments):
    assert run(*arguments).out.startswith("Kullanım: tarokk check OYUN... [SEÇENEKLER]")


@pytest.mark.parametrize(("system", "word"), [("tr_TR.UTF-8", "Kullanım"), ("ja_JP.UTF-8", "Usage")])
def test_the_system_chooses_the_language_otherwise(run, monkeypatch, system, word):
    monkeypatch.setenv("LANG", system)
    assert run("--help").out.startswith(word)


def test_an_unknown_language_is_refused(run):
    outcome = run("list", "--lang", "xx")
    assert (outcome.status, outcome.out) == (1, "")
    assert "unknown_language" in outcome.err


def test_no_help_page_holds_a_word_from_outside_the_catalogues(run):
    write_pseudo_language("locales")
    for names in every_command():
        outcome = run(*names, "--help", "--lang", CODE)
        typed = {"tarokk", "letter", *COMMANDS, *names, *(word for n in every_command() for word in n)}
        prose = " ".join(word for word in outcome.out.split() if not word.startswith("-"))
        assert (names, outcome.status, set(plain_words(prose)) - typed) == (names, 0, set())


@pytest.mark.parametrize(
    ("arguments", "english", "turkish"),
    [
        ("check", "VARIANT is missing", "OYUN belirtilmemiş"),
        ("diff italian", "SECOND is missing", "İKİNCİ belirtilmemiş"),
        ("render", "VARIANT is missing", "OYUN belirtilmemiş"),
        ("chek italian", "Did you mean “check”?", "olabilir: check"),
        ("zzz", "There is no command “zzz”", "“zzz” diye bir komut yok"),
        ("locale", "init, update or check", "init, update veya check"),
        ("list --jsno", "Did you mean --json?", "olabilir: --json"),
        ("list -z", "There is no option -z.", "-z diye bir seçenek yok."),
        ("list italian more", "no use for “more”", "“more” bu komut için fazla"),
        ("show italian --players", "--players needs a value", "--players seçeneğinden sonra"),
        ("show italian --players four", "--players must be a whole number", "bir tam sayı yazın"),
        ("render italian --sheet=yes", "--sheet takes no value", "değer almaz"),
        ("render italian --format rtf", "html, md, pdf, docx or bbcode", "html, md, pdf, docx veya bbcode"),
        ("render italian -o book.rtf", "which format", "hangi biçimde"),
        ("render --all", "needs a folder", "bir klasör ister"),
        ("render italian --watch -o -", "needs a file", "bir dosya ister"),
        ("serve --port 70000", "65535", "65535"),
        ("completion dos", "bash, zsh, fish or powershell", "bash, zsh, fish veya powershell"),
        ("locale check fr de", "no use for “de”", "“de” bu komut için fazla"),
        ("compare italian", "at least two", "en az iki"),
    ],
)
def test_a_wrong_call_is_explained_in_either_language(run, arguments, english, turkish):
    for code, expected, usage in (("en", english, "Usage:"), ("tr", turkish, "Kullanım:")):
        outcome = run("--lang", code, *arguments.split())
        assert (outcome.status, outcome.out) == (2, "")
        assert expected in outcome.err
        assert usage in outcome.err


@pytest.mark.parametrize(
    ("arguments", "status", "code"),
    [
        ("show nowhere", 1, "unknown_variant"),
        ("diff italian italian --players 9", 1, "no_such_table"),
        ("check", 2, "wrong_call"),
        ("list --lang xx", 1, "unknown_language"),
    ],
)
def test_a_failure_is_json_too(run, arguments, status, code):
    outcome = run(*arguments.split(), "--json")
    assert (outcome.status, [problem["code"] for problem in outcome.json["problems"]]) == (status, [code])


def test_a_faulty_catalogue_is_a_warning(run, write):
    write("locales/tr.po", 'msgid "cli.check.fine"\nmsgstr "{ad} tamam"\n')
    outcome = run("check", "italian", "--lang", "tr")
    assert (outcome.status, outcome.out) == (0, "italian: sorun bulunmadı.\n")
    assert "tr.po:2:" in outcome.err
    assert ": uyarı: " in outcome.err


def test_check_imports_no_heavy_library(spawn):
    outcome = spawn("check", "italian", PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in outcome.err.splitlines()}
    assert (outcome.status, "jsonschema" in imported) == (0, True)
    assert imported & {"docx", "flask", "jinja2", "rich.console", "typst"} == set()


def test_ctrl_c_ends_quietly(run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("tarokk.cli.common.load_variant", interrupt)
    outcome = run("show", "italian")
    assert (outcome.status, outcome.err) == (130, "")


def test_output_is_utf_8_whatever_the_systems_encoding(spawn, write, run):
    write("club.yaml", "extends: batak\nname: İhaleli Kız ♠\n")
    with Path("shown.yaml").open("wb") as file:
        assert spawn("show", "club.yaml", encoding="cp1252", stdout=file).status == 0
    assert "İhaleli Kız ♠" in Path("shown.yaml").read_text(encoding="utf-8")


def test_windows_gets_its_wildcards_expanded(run, write, monkeypatch):
    monkeypatch.setattr("tarokk.cli.main._IS_WINDOWS", True)
    for name in ("b.yaml", "a [1].yaml"):
        write(name, "extends: italian\n")
    assert [line.partition(":")[0] for line in run("check", "*.yaml").out.splitlines()] == [
        "a [1].yaml",
        "b.yaml",
    ]
    assert run("check", "a [1].*").status == 0
    assert "*.yml" in run("check", "*.yml").out


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe differently")
@pytest.mark.parametrize("arguments", ["--help", "schema"])
def test_a_closed_pipe_ends_quietly(spawn, arguments):
    reading, writing = os.pipe()
    os.close(reading)
    outcome = spawn(arguments, stdout=writing)
    os.close(writing)
    assert (outcome.status, outcome.err) == (1, "")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("tarokk re", {"render", "referee"}),
        ("tarokk render it", {"italian", "ithaca"}),
        ("tarokk new club --from hu", {"hungarian"}),
        ("tarokk list --lang t", {"tr"}),
        ("tarokk render italian --format p", {"pdf"}),
        ("tarokk check --pl", {"--players"}),
    ],
)
def test_completion(run, write, monkeypatch, capsys, typed, offered):
    write("plugins/ithaca/variant.yaml", "extends: italian\n")
    assert "_TAROKK_COMPLETE=complete_bash" in run("completion", "bash").out
    monkeypatch.setenv("_TAROKK_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", typed)
    monkeypatch.setenv("COMP_CWORD", str(typed.count(" ")))
    with pytest.raises(SystemExit):
        run()
    assert set(capsys.readouterr().out.split()) == offered
