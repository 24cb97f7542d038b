import os
import re
import shutil
import subprocess
import sys
from itertools import count

import pytest

from tarokk.studio.app import create_app

CHROMIUM = shutil.which("chromium")
# Only a failing test waits this long, so it can be generous to a busy machine.
PATIENCE_MS = 120_000


class Draft:
    """One draft, through the same requests that the page makes."""

    tickets = count()

    def __init__(self, client, response):
        assert response.status_code == 200, response.json
        self.client, self.address = client, f"/api/drafts/{response.json['id']}"

    def get(self, part="", **query):
        return self.client.get(self.address + part, query_string=query)

    def post(self, part, players=None, **body):
        return self.client.post(self.address + part, json=body, query_string={"players": players})

    def ask(self, action, path="", **details):
        keys = path.split(".") if isinstance(path, str) else path
        return self.post(
            "/edits", **{"action": action, "path": keys, "ticket": str(next(self.tickets)), **details}
        )

    def edit(self, action, path="", **details):
        response = self.ask(action, path, **details)
        assert response.status_code == 200, response.json
        return response.json

    def set(self, path, value, **details):
        return self.edit("set", path, value=value, **details)["text"]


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


class Studio:
    """`tarokk serve`, as a process of its own."""

    def __init__(self, folder):
        self.folder, self.port = folder, "0"

    def start(self):
        program = "import sys; from tarokk.cli.main import main; sys.exit(main())"
        self.process = subprocess.Popen(
            [sys.executable, "-c", program, "serve", "--no-browser", "--port", self.port, "--lang", "en"],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.address, self.port = re.search(
            r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline()
        ).group(0, 1)

    def stop(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture
def studio(folder):
    server = Studio(folder)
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
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, studio):
    """Fails the test if a script fails, or if the page asks any other host for anything."""
    context = browser.new_context(viewport={"width": 1366, "height": 800}, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_MS)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("request", lambda request: studio.address[:-1] in request.url or faults.append(request.url))
    page.goto(studio.address)
    yield page
    context.close()
    assert faults == []
