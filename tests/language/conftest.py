import pytest
from babel.messages.pofile import escape

from tarokk.text.language import get_language


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("TAROKK_LOCALES", "TAROKK_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def catalogue(tmp_path):
    """Writes a user's catalogue, from wordings by id or as it stands, and returns its language."""

    def write(code, entries, *, file=None, encoding="utf-8"):
        if isinstance(entries, dict):
            entries = "".join(
                f"msgid {escape(id)}\nmsgstr {escape(text)}\n\n" for id, text in entries.items()
            )
        path = tmp_path / (file or f"locales/{code}.po")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(entries.encode(encoding))
        return get_language(code)

    return write
