import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.site.hosting import Host
from tests.web.site.steps import packed
from web.building import build
from web.tools import write_files

# Only a failing test waits this long, so it can be generous to a busy machine.
PATIENCE_MS = 120_000
CLUB = {
    "plugins/thursday/variant.yaml": b"extends: scarto\nname: Thursday Scarto\n",
    "locales/de.po": b'msgctxt "studio.start.heading"\nmsgid "-"\nmsgstr "Wie spielt ihr?"\n',
}


def built(folder, club):
    write_files(folder / "club", club)
    build(folder / "site", folder / "club")
    return folder / "site"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return built(tmp_path_factory.mktemp("first"), CLUB)


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    renamed = {"plugins/thursday/variant.yaml": b"extends: scarto\nname: Friday Scarto\n"}
    with pytest.MonkeyPatch.context() as patch:
        # The books that are made ahead take most of a build, and an update fetches none of them.
        patch.setattr("web.ahead._add_game", lambda asker, id: set())
        return built(tmp_path_factory.mktemp("next"), renamed)


@pytest.fixture
def host(site):
    """What PDF and Word need is slow to unpack, and is withheld until a test hands it over."""
    host = Host(site)
    host.withheld = {packed(site, "python/printing")}
    yield host
    host.stop()


@pytest.fixture(scope="session")
def chromium():
    if shutil.which("chromium") is None:
        pytest.fail("the site's tests need `chromium` on the PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture
def open_browser(chromium, host, tmp_path):
    """Gives a page in the named profile. A failing script, or a request to another origin, fails the test."""
    contexts, faults = [], []

    def note_request(request):
        if not request.url.removeprefix("blob:").startswith((host.origin, "about:")):
            faults.append(request.url)

    def opened(profile="first", locale="en-GB"):
        context = chromium.launch_persistent_context(
            tmp_path / profile,
            executable_path=shutil.which("chromium"),
            locale=locale,
            viewport={"width": 1366, "height": 800},
            reduced_motion="reduce",
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda failure: faults.append(failure.error.stack))
        context.on("request", note_request)
        return context.pages[0]

    yield opened
    for context in contexts:
        context.close()
    assert faults == []
    assert [path for path in host.asked if path.startswith(("/", "api/", "static/"))] == []


@pytest.fixture
def page(open_browser, host):
    page = open_browser()
    page.goto(host.address)
    return page
