"""The page when the server answers late or out of order, in Chromium."""

import re
import time

from playwright.sync_api import expect

from tests.studio.steps import PATIENCE_MS, go_to, setting, start_from

FOR_FIVE = re.compile(r"/api/games/\w+\?.*players=5")


def hold_next(page, address):
    """The next such request goes unanswered until the test lets it through."""
    routes = []
    page.route(address, lambda route: routes.append(route), times=1)

    def held():
        """A route's handler runs only while the test is talking to the browser."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not routes and time.monotonic() < deadline:
            page.evaluate("new Promise(requestAnimationFrame)")
        return routes.pop()

    return held


def test_the_table_size_outlives_a_reload_that_comes_before_the_answer(page):
    start_from(page, "French Tarot")
    hold_next(page, FOR_FIVE)
    with page.expect_request(FOR_FIVE):
        page.locator(".bar .size").select_option("5")
    page.reload()
    assert page.locator(".bar .size").input_value() == "5"


def test_a_late_answer_does_not_bring_back_an_earlier_table_size(page):
    start_from(page, "French Tarot")
    held = hold_next(page, FOR_FIVE)
    page.locator(".bar .size").select_option("5")
    page.locator(".bar .size").select_option("6")
    expect(page.locator(".book iframe")).to_have_attribute("src", re.compile("players=6"))
    with page.expect_request_finished(lambda request: FOR_FIVE.search(request.url)):
        held().continue_()
    page.locator("[data-card='5S']").click()
    expect(setting(page, "removed").locator(".chip")).to_have_count(1)
    assert page.locator(".bar .size").input_value() == "6"


def test_a_late_answer_does_not_hide_a_newer_edit(page):
    start_from(page, "French Tarot")
    held = hold_next(page, FOR_FIVE)
    page.locator(".bar .size").select_option("5")
    before_the_edit = page.request.get(page.url.partition("#")[0] + "api/games/french?players=5")
    page.locator("[data-card='5S']").click()
    expect(setting(page, "removed").locator(".chip")).to_have_count(1)
    with page.expect_request_finished(lambda request: FOR_FIVE.search(request.url)):
        held().fulfill(response=before_the_edit)
    go_to(page, "Text")
    assert "5S" in page.locator(".source textarea").input_value()


def test_a_game_that_is_being_left_takes_no_more_clicks(page, studio):
    start_from(page, "French Tarot")
    held = hold_next(page, re.compile(r"/api/games/hearts\?"))
    page.goto(f"{studio.address}#/games/hearts/book")
    expect(page.locator(".empty")).to_have_text("One moment…")
    held().continue_()
    expect(page.locator("h1")).to_have_text("Hearts")


def test_an_edit_that_the_disk_refuses_is_sent_again(page):
    start_from(page, "Italian Tarocchi")
    refusal = {"code": "studio_disk", "message": "No room."}
    page.route(re.compile("/edits"), lambda route: route.fulfill(status=507, json=refusal), times=1)
    page.locator("[data-card='5S']").click()
    expect(page.locator(".notice")).to_have_text("No room.")
    expect(page.locator(".saving")).to_contain_text("not saved to a file")
    expect(page.locator(".notice")).to_have_count(0)
    expect(page.locator("[data-card='5S']")).to_have_attribute("aria-pressed", "true")


def test_a_late_answer_does_not_hide_a_running_comparison(page):
    start_from(page, "Italian Tarocchi")
    held = hold_next(page, re.compile(r"/simulation\?"))
    go_to(page, "Compare")
    page.get_by_label("Deals").select_option("100000")
    page.get_by_role("button", name="Start").click()
    page.locator("progress").wait_for()
    page.evaluate("window.firstBar = document.querySelector('progress')")
    held().fulfill(json={})
    page.wait_for_function("() => !firstBar.isConnected || firstBar.value >= 100")
    assert page.evaluate("firstBar.isConnected")
    page.get_by_role("button", name="Cancel").click()
    page.get_by_role("button", name="Start").wait_for()
