import os
import unicodedata
from pathlib import Path

import pytest

from tarokk.syntax.reading import read_bytes, read_file
from tests.reading.plain import places, plain

TEXT = "name:\n  tr: Işıklı Kâğıt\nplayers: 4\n"
VALUES = {"name": {"tr": "Işıklı Kâğıt"}, "players": "4"}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_every_unicode_encoding_reads_alike(encoding, mark, line_end):
    data = (mark + TEXT.replace("\n", line_end)).encode(encoding)
    reading = read_bytes(data, "club.yaml")
    assert (plain(reading.root), reading.problems, reading.text) == (VALUES, (), TEXT)


def test_turkish_windows_text_is_read_with_a_warning():
    reading = read_bytes(TEXT.encode("cp1254"), "club.yaml")
    (problem,) = reading.problems
    assert plain(reading.root) == VALUES
    assert (problem.severity, problem.line, problem.values) == ("warning", 2, (("encoding", "windows-1254"),))


def test_decomposed_letters_are_composed():
    assert plain(read_bytes(unicodedata.normalize("NFD", TEXT).encode(), "club.yaml").root) == VALUES


def test_two_encodings_in_one_file_do_not_pass_in_silence():
    reading = read_bytes(TEXT.encode() + "note: ağır\n".encode("cp1254"), "club.yaml")
    assert places(reading) == [("legacy_encoding", 2, 8)]


def test_bytes_that_fit_no_encoding_are_refused_with_their_place():
    assert places(read_bytes(TEXT.encode() + b"note: a\x81r\n", "club.yaml")) == [("broken_encoding", 4, 8)]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("sırasında°–中numarası", "utf-8"), ("ç", "cp1254"), ("Maça ♠♣♥♦ ★", "utf-16-le"), ("🂡🂢", "utf-16")],
)
def test_a_short_or_unusual_text_is_not_taken_for_another_encoding(name, encoding):
    assert plain(read_bytes(f"name: {name}\n".encode(encoding), "club.yaml").root) == {"name": name}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"PK\x03\x04private", "file_is_word"),
        (b"\xd0\xcf\x11\xe0private", "file_is_word"),
        (b"{\\rtf1 private}", "file_is_rtf"),
        (b"%PDF-1.7 private", "file_is_pdf"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "file_is_binary"),
        (bytes(100), "file_is_binary"),
    ],
)
def test_other_formats_are_named_and_never_quoted(data, code):
    reading = read_bytes(data, "club.yaml")
    assert places(reading) == [(code, 0, 0)]
    assert (reading.root, reading.text, reading.problems[0].origin.excerpt) == (None, "", "")


def test_any_file_name_will_do(tmp_path):
    path = tmp_path / "kulüp kuralı.yaml.txt"
    path.write_text(TEXT, encoding="utf-8")
    assert read_file(path).root.origin.file == str(path)
    assert read_file(path, "short").root.origin.file == "short"


def test_paths_that_are_not_files(tmp_path):
    assert places(read_file(tmp_path)) == [("file_is_folder", 0, 0)]
    assert places(read_file(tmp_path / "absent")) == [("file_missing", 0, 0)]
    assert places(read_file(Path("a\0b"))) == [("file_missing", 0, 0)]


@pytest.mark.skipif(os.name != "posix", reason="needs named pipes and links")
def test_a_pipe_is_not_waited_for_and_a_looping_link_is_unreadable(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    assert places(read_file(tmp_path / "pipe")) == [("file_is_device", 0, 0)]
    assert places(read_file(tmp_path / "loop")) == [("file_unreadable", 0, 0)]
