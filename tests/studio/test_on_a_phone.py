"""Playing and scoring in Turkish at 375 by 667, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.studio.steps import go_to, shuffle_with

PHONE = {"viewport": {"width": 375, "height": 667}, "locale": "tr-TR", "has_touch": True, "is_mobile": True}
pytestmark = pytest.mark.parametrize("context", [PHONE], indirect=True, ids=["phone"])


def test_the_whole_hand_is_in_view_and_a_double_tap_gives_nothing_away(page, studio, folder):
    page.get_by_role("link", name="Oku: Fransız").click()
    page.locator(".bar .size").select_option("3")
    expect(page.locator("h1")).not_to_contain_text("Bizim Usul")
    shuffle_with(page, "3")
    go_to(page, "Oyna")
    page.get_by_role("button", name="Pas", exact=True).wait_for()
    cards, tabs = page.locator(".hand button").all(), page.locator(".tabs").bounding_box()
    assert len(cards) == 24 and page.locator(".bar").bounding_box()["height"] < 56
    assert all((box := card.bounding_box())["y"] + box["height"] <= tabs["y"] for card in cards)

    page.goto(f"{studio.address}#/games/hearts/play")
    page.locator(".hand .legal[aria-pressed]").first.dblclick()
    expect(page.locator(".confirm")).to_have_text("Bunları ver (1/3)")
    expect(page.locator(".hand button")).to_have_count(13)
    assert list(folder.iterdir()) == []


def test_an_evening_is_kept_and_corrected(page):
    def tap(fact, label):
        page.locator(f"[data-fact={fact}]").get_by_role("button", name=label, exact=True).tap()

    page.get_by_role("link", name="Puanla: Fransız").click()
    for seat, name in enumerate(["Ayşe", "Burak", "Can", "Deniz"], 1):
        page.get_by_label(f"{seat}. oyuncu").fill(name)
    page.get_by_role("button", name="Çizelgeyi başlat").tap()
    tap("contract", "Garde")
    tap("declarer", "Burak")
    tap("bouts", "2")
    points = page.locator("[data-fact=card_points] input")
    with page.expect_response(lambda response: '["4"]' in (response.request.post_data or "")) as answer:
        points.press_sequentially("4")
    assert answer.value.json()["mistake"]
    answer.value.finished()
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    expect(page.locator(".problem")).to_have_count(0)
    points.press_sequentially("9")
    page.get_by_role("button", name="Çizelgeye yaz").tap()
    # Two bouts need 41, so the garde is worth (25 + 8) * 2 from each defender.
    expect(page.locator(".totals dd")).to_have_text(["−66", "+198", "−66", "−66"])

    page.reload()
    page.get_by_role("button", name="1. dağıtımı düzelt").tap()
    page.locator(".correcting").get_by_role("button", name="Başka bir şey").tap()
    page.locator("[data-fact=petit_au_bout] button").nth(1).tap()
    tap("bouts", "0")
    expect(page.locator(".pad .problem.warning")).to_contain_text("Petit au bout")
    tap("bouts", "2")
    expect(page.locator(".pad .problem")).to_have_count(0)
    page.get_by_role("button", name="Düzelt", exact=True).tap()
    expect(page.locator(".totals dd")).to_have_text(["−86", "+258", "−86", "−86"])
