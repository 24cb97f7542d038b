from tarokk.text.language import get_language
from tarokk.text.language.reports import as_json, harmless, report
from tarokk.text.problems import Origin, error, warning


def test_a_report_shows_both_places():
    problem = error(
        "catalogue_repeated",
        Origin("a.po", 12, 7, 3, 'msgid "x"'),
        Origin("a.po", 4, 1, 5, 'msgid "x"'),
        id="x",
    )
    assert report(problem, get_language("tr")).splitlines() == [
        "a.po:12:7: hata: “x” iletisi bu dosyada iki kez geçiyor. Birini bırakıp ötekini silin. "
        "[catalogue_repeated]",
        '   12 | msgid "x"',
        "      |       ^^^",
        "  a.po:4:1: not: İlgili diğer yer burası.",
        '    4 | msgid "x"',
        "      | ^^^^^",
    ]


def test_a_problem_with_the_whole_file():
    problem, english = warning("catalogue_incomplete", Origin("a.po")), get_language("en")
    message = "This message needs both a msgid line and a msgstr line."
    assert report(problem, english) == f"a.po:1:1: warning: {message} [catalogue_incomplete]"
    assert as_json(problem, english) == {
        "file": "a.po",
        "line": 1,
        "column": 1,
        "severity": "warning",
        "code": "catalogue_incomplete",
        "message": message,
    }


def test_the_marker_stays_under_the_fault_in_a_long_and_unruly_line():
    line = "x" * 500 + "\t\x1b[2J" + "HERE" + "y" * 500
    problem = error("catalogue_repeated", Origin("a.po", 1, 506, 4, line), id="\x1b[31m")
    text = report(problem, get_language("en"))
    _, excerpt, marker = text.splitlines()
    assert len(excerpt) < 120
    assert marker.index("^^^^") == excerpt.index("HERE")
    assert "\x1b" not in text


def test_harmless_keeps_text_and_line_breaks():
    assert harmless("ğ\x1b\x07\r\x9b\u202e♠\n[/b]") == "ğ♠\n[/b]"
