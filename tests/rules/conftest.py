import pytest


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("TAROKK_PLUGINS", "TAROKK_LOCALES"):
        monkeypatch.delenv(name, raising=False)
