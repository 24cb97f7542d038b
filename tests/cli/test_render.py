import re
import signal
import subprocess
import sys
import threading
from itertools import takewhile
from pathlib import Path
from urllib.parse import unquote

import pytest
from pypdf import PdfReader

from tarokk.files import shipped


def read(name):
    return Path(name).read_text(encoding="utf-8")


def test_the_usual_book_is_html_in_turkish_then_english(run):
    outcome = run("render", "italian")
    assert (outcome.status, outcome.out, outcome.err) == (0, "Wrote italian.html\n", "")
    book = read("italian.html")
    assert book.index("İtalyan Tarocchi") < book.index("Italian Tarocchi")


def test_one_language_to_standard_output(run):
    outcome = run("render", "italian", "--lang", "en", "--format", "md", "-o", "-")
    assert outcome.out.startswith("# Italian Tarocchi")
    assert "İtalyan" not in outcome.out
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "file", "start"),
    [
        ("-o out/book.MD", "out/book.MD", b"# "),
        ("-o book.docx", "book.docx", b"PK"),
        ("--format bbcode", "oh_hell.txt", b"["),
        ("--format md -o book.txt", "book.txt", b"# "),
        ("--sheet", "oh_hell-sheet.html", b"<!"),
    ],
)
def test_the_format_follows_the_option_or_the_extension(run, arguments, file, start):
    assert run("render", "oh_hell", "--lang", "en", *arguments.split()).status == 0
    assert Path(file).read_bytes().startswith(start)


def test_paper(run):
    run("render", "oh_hell", "--sheet", "--paper", "Letter", "-o", "card.pdf")
    assert tuple(PdfReader("card.pdf").pages[0].mediabox)[2:] == (612, 792)


def test_players_narrows_the_book(run):
    three, four = (run("render", "french", "--players", n, "--format", "md", "-o", "-").out for n in (3, 4))
    assert "24" in three
    assert three != four
    assert run("render", "french", "--players", 7).status == 1


def test_only_untouched_output_is_replaced_unasked(run, write):
    command = ("render", "oh_hell", "-o", "book.md")
    assert [run(*command).status, run(*command).status] == [0, 0]
    edited = read("book.md").replace("Oh Hell", "Our Hell")
    write("book.md", edited)
    outcome = run(*command)
    assert (outcome.status, read("book.md")) == (1, edited)
    assert "--force" in outcome.err
    assert run(*command, "--force").status == 0
    assert "Our Hell" not in read("book.md")


@pytest.mark.parametrize(
    ("output", "code"),
    [
        ("folder.d", "output_is_folder"),
        ("new/", "output_is_folder"),
        ("file/book.html", "not_a_folder"),
        ("x" * 300 + ".html", "name_too_long"),
    ],
)
def test_an_unusable_output_is_explained(run, write, output, code):
    write("file", "")
    Path("folder.d").mkdir()
    outcome = run("render", "oh_hell", "-o", output, "--force")
    assert outcome.status == 1
    assert f"[{code}]" in outcome.err


def test_an_id_cannot_lead_out_of_the_folder(run, write, monkeypatch):
    write("inner/a.yaml", "extends: oh_hell\nid: ../escaped\n")
    monkeypatch.chdir("inner")
    assert run("render", "a.yaml").status == 1
    assert list(Path("..").glob("*.html")) == []


def test_a_site_links_every_book_and_skips_a_broken_plugin(run, write):
    write("plugins/bad/variant.yaml", "extends: italian\ndeal:\n  hand: 16\n")
    write("plugins/index/variant.yaml", "extends: oh_hell\n")
    write("plugins/Bizim Kulüp/variant.yaml", "extends: oh_hell\n")
    outcome = run("render", "--all", "-o", "site", "--lang", "en")
    assert outcome.status == 1
    assert "“bad” is left out" in outcome.err
    links = {unquote(link) for link in re.findall(r'href="([^"]+\.html)"', read("site/index.html"))}
    assert links == {path.name for path in Path("site").iterdir()} - {"index.html"}
    assert links >= {"italian.html", "french.html", "hungarian.html", "index_.html", "Bizim Kulüp.html"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_watch_follows_the_file_its_parent_and_its_deck(write):
    deck = read(shipped("rules") / "decks" / "standard.yaml")
    write("pack.yaml", deck)
    write("parent.yaml", "extends: oh_hell\ndeck: pack.yaml\n")
    write("child.yaml", "extends: missing.yaml\n")
    command = [
        sys.executable,
        "-m",
        "tarokk",
        "render",
        "child.yaml",
        "--watch",
        "--lang",
        "en",
        "-o",
        "book.md",
    ]
    process = subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    watchdog = threading.Timer(300, process.kill)
    watchdog.start()

    def next_round():
        return "".join(takewhile(lambda line: not line.startswith("Waiting"), process.stdout))

    def save(name, text):
        write("unsaved.tmp", text).replace(name)
        return next_round()

    try:
        assert "missing.yaml" in next_round()
        assert "Wrote" in save("child.yaml", "extends: parent.yaml\nname: First\n")
        assert "child.yaml:2:" in save("child.yaml", "extends: parent.yaml\ndirection: [\n")
        assert "# First" in read("book.md")
        save("child.yaml", "extends: parent.yaml\nname: Second\n")
        assert "# Second" in read("book.md")
        save("parent.yaml", "extends: oh_hell\ndeck: pack.yaml\nabout: From the parent.\n")
        assert "From the parent." in read("book.md")
        save("pack.yaml", re.sub("(?m)^name:.*$", "name: gilded deck", deck))
        assert "gilded deck" in read("book.md").lower()
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == 0
    finally:
        watchdog.cancel()
        process.kill()


def test_posts_are_for_bbcode_alone(run):
    assert (
        "Post 2 of " in run("render", "italian", "--format", "bbcode", "--post-length", 9000, "-o", "-").out
    )
    assert run("render", "italian", "--post-length", 9000).status == 2
