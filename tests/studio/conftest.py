import os
import shutil
from itertools import count

import pytest

from tarokk.studio.app import create_app
from tests.studio.servers import StudioThread
from tests.studio.steps import PATIENCE_MS

CHROMIUM = shutil.which("chromium")


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("chromium")


class Draft:
    """One window on a draft, through the same requests that the page makes."""

    names = count()

    def __init__(self, client, response):
        assert response.status_code == 200, response.json
        self.client, self.address = client, f"/api/drafts/{response.json['id']}"
        self.author = f"window{next(self.names)}"
        self.look()

    def look(self):
        self.revision = self.get().json["revision"]

    def get(self, part="", **query):
        return self.client.get(self.address + part, query_string=query)

    def post(self, part, players=None, lang=None, **body):
        return self.client.post(
            self.address + part, json=body, query_string={"players": players, "lang": lang}
        )

    def save(self, name):
        return self.post("/save", name=name, revision=self.revision)

    def ask(self, action, path="", **details):
        keys = path.split(".") if isinstance(path, str) else path
        usual = {"ticket": f"edit{next(self.names)}", "author": self.author, "revision": self.revision}
        return self.post("/edits", action=action, path=keys, **usual | details)

    def edit(self, action, path="", **details):
        response = self.ask(action, path, **details)
        assert response.status_code == 200, response.json
        self.revision = response.json["revision"]
        return response.json

    def set(self, path, value, **details):
        return self.edit("set", path, value=value, **details)["text"]

    def include(self, path, item, chosen=True, **details):
        return self.edit("include", path, value=item, chosen=chosen, **details)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "work").mkdir()
    return tmp_path / "work"


@pytest.fixture
def client(folder):
    return create_app(folder).test_client()


@pytest.fixture
def draft_of(client):
    return lambda text, name="club.yaml": Draft(client, client.put(f"/api/uploads?name={name}", data=text))


@pytest.fixture
def opened(client):
    return lambda file: Draft(client, client.post("/api/drafts", json={"file": file}))


@pytest.fixture
def studio(request, folder):
    """A test that needs `tarokk serve` itself asks for it with `REAL_SERVER`."""
    server = getattr(request, "param", StudioThread)(folder)
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        refuse = pytest.fail if os.environ.get("CI") else pytest.skip
        refuse("the studio's browser tests need `chromium` on the PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])


@pytest.fixture
def context(request, browser, studio):
    """Fails the test if a script fails, or if a page asks any other host for anything."""
    options = {"viewport": {"width": 1366, "height": 800}, "locale": "en-GB", "reduced_motion": "reduce"}
    context, faults = browser.new_context(**options | getattr(request, "param", {})), []
    context.set_default_timeout(PATIENCE_MS)
    context.on("weberror", lambda fault: faults.append(fault.error.stack))
    context.on("request", lambda request: studio.address[:-1] in request.url or faults.append(request.url))
    yield context
    context.close()
    assert faults == []


@pytest.fixture
def page(context, studio):
    page = context.new_page()
    page.goto(studio.address)
    return page
