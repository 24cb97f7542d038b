"""Games and rules built from menus, in Chromium."""

import random
import re
import shutil

import pytest
import yaml
from playwright.sync_api import expect

import tarokk
from tarokk.cli.main import main
from tarokk.loading.variant import load_variant
from tarokk.manual.generated import EXAMPLES
from tests.studio.steps import book, go_to, open_chapter, setting, upload

SAMPLES = EXAMPLES / "reference"
# Clicking each fold would draw the page as many times.
OPEN_EVERY_FOLD = """async () => {
  const { redraw } = await import("./static/state.js");
  const folds = new Map();
  folds.get = (name) => /^(chapter|entry|section) /.test(name) || Map.prototype.get.call(folds, name);
  redraw({ folds });
}"""
TURKISH = pytest.mark.parametrize("context", [{"locale": "tr-TR"}], indirect=True)


def choose(within, menu, label):
    within.get_by_role("combobox", name=menu, exact=True).last.select_option(label=label)


def step_to(field, direction, clicks, number):
    for _ in range(clicks):
        field.get_by_role("button", name=direction).click()
    expect(field.get_by_role("textbox")).to_have_value(number)


def text_of(page, tab="Text"):
    go_to(page, tab)
    return page.locator(".source textarea")


@TURKISH
def test_briscola_is_built_in_turkish_with_the_mouse_alone(page, folder):
    """The expected rules are those of Pagat's Briscola."""
    page.get_by_role("button", name="Yeni oyun").click()
    for answer in ("Karşılıklı oturanlar eşli", "40 kâğıt", "Yerden bir kâğıt açılır", "yarıdan fazlasını"):
        page.get_by_role("dialog").get_by_text(answer).click()
    page.get_by_role("button", name="Oyunu oluştur").click()
    expect(book(page).locator("h1")).to_contain_text("Yeni oyun")

    choose(setting(page, "ranking.order"), "Baştan 2. değer", "Üçlü")
    open_chapter(page, "Oyuncular")
    choose(page, "Oyunun yönü", "Saat yönünün tersine")
    open_chapter(page, "Dağıtım")
    step_to(setting(page, "deal.hand"), "Azalt", 6, "3")
    open_chapter(page, "Ellerin oynanışı")
    page.locator("[name=follow]").click()
    open_chapter(page, "Puanlama")
    choose(setting(page, "scoring.cards"), "Ekle…", "Üçlüler")
    step_to(setting(page, "scoring.cards.threes"), "Artır", 10, "10")
    open_chapter(page, "Parti")
    step_to(setting(page, "match.until"), "Artır", 2, "2")

    open_chapter(page, "Adımlar")
    choose(page, "Adım ekle…", "Yerden bir kâğıt açılır")
    choose(page.get_by_role("group", name="1. adım"), "Yerden kâğıt açılır", "En üst kâğıt açılıp alta konur")
    choose(page, "Adım ekle…", "Boş bir adım")
    draw = page.get_by_role("group", name="2. adım")
    choose(draw, "Ne zaman", "Her elden sonra")
    choose(draw, "Ne olur…", "Oyuncu kâğıt çeker ya da verir: …")
    expect(draw.get_by_role("textbox", name="Kâğıt sayısı")).to_have_value("1")
    expect(book(page).locator("[data-settings~='steps.step']").first).to_contain_text("çeker")

    page.get_by_role("button", name="Kaydet").click()
    page.get_by_role("dialog").get_by_role("button", name="Kaydet").click()
    expect(page.locator(".saving")).to_have_text("yeni_oyun.yaml dosyasına kaydedildi")
    expect(page.locator(".problems li")).to_have_count(0)
    go_to(page, "Oyna")
    expect(page.locator(".hand .legal")).to_have_count(3)
    page.locator(".hand .legal").first.click()
    expect(page.locator(".log .trick")).to_have_count(1)
    expect(page.locator(".hand button")).to_have_count(3)

    saved = folder / "yeni_oyun.yaml"
    assert main(["check", str(saved)]) == 0
    setup = load_variant(saved).setup
    assert (setup.direction, setup.match.until) == ("counterclockwise", 2)
    built, shipped = tarokk.load(saved), tarokk.load("briscola", players=4)
    for seed in range(20):
        deal = built.new_deal(seed=seed)
        twin = shipped.new_deal(hands=deal.dealt, stock=deal.stock)
        assert_is_briscola(deal, random.Random(seed))
        for seat, move in deal.history:
            assert twin.to_move == seat
            twin.play(move)
        assert (twin.tricks, twin.result().scores) == (deal.tricks, deal.result().scores)


def assert_is_briscola(deal, chance):
    turned, points, tricks = deal.stock[0], [0, 0], []
    trumps = turned[-1]

    def strength(card, led):
        return card[-1] == trumps, card[-1] == led, -"A3KQJ76542".index(card[0])

    while not deal.finished:
        plays = []
        for _ in range(4):
            hand = deal.view(deal.to_move).hand
            assert (sorted(deal.legal_moves()), len(hand)) == (sorted(hand), min(3, 10 - len(tricks)))
            plays.append((deal.to_move, chance.choice(hand)))
            deal.play(plays[-1][1])
        winner, _ = max(plays, key=lambda play: strength(play[1], plays[0][1][-1]))
        points[winner % 2] += sum(
            {"A": 11, "3": 10, "K": 4, "Q": 3, "J": 2}.get(card[0], 0) for _, card in plays
        )
        tricks.append(winner)
        if len(tricks) == 7:
            assert turned in deal.view((winner + 3) % 4).hand, "the card turned up is drawn last"
    assert ([trick.winner for trick in deal.tricks], sum(points)) == (tricks, 120)
    assert list(deal.result().scores) == [int(points[seat % 2] > 60) for seat in range(4)]


def test_a_duty_a_condition_and_a_combination_are_built_from_menus(page):
    upload(page, "extends: spades\n")
    open_chapter(page, "Playing the tricks")
    choose(page, "Add a duty…", "The player must choose certain cards")
    duty = page.get_by_role("group", name="Duty 1")
    choose(duty, "Add…", "Trumps")
    duty.get_by_role("button", name="Remove: Aces").click()
    choose(duty, "Add to the duty…", "Except when: …")
    choose(duty, "Add an exception…", "At least one of these is true: …")
    first, second = (duty.locator(".item").nth(index) for index in (0, 1))
    choose(first, "Add a condition…", "A partner … the trick")
    choose(first, "A partner is winning the trick", "is winning")
    duty.get_by_role("button", name="Another").click()
    choose(second, "Add a condition…", "… is at most …")
    choose(second, "Choose…", "Cards in hand")
    step_to(second, "More", 2, "3")
    expect(duty.locator(".phrase")).to_have_count(5)

    page.get_by_role("button", name="Add something").click()
    page.get_by_role("button", name="Use: Combinations").click()
    choose(page, "Add a combination…", "Run")
    run = page.get_by_role("group", name="run", exact=True)
    step_to(setting(page, "combinations.run.run"), "More", 1, "4")
    choose(run, "Add to the combination…", "In trumps it is worth …")
    choose(setting(page, "combinations.run.in_trumps"), "Insert…", "cards in the combination")
    expect(setting(page, "combinations.run.in_trumps").get_by_role("textbox")).to_have_value(
        "cards in the combination"
    )

    text = text_of(page)
    expect(text).to_have_value(re.compile("in_trumps"))
    written = yaml.safe_load(text.input_value())
    either = [{"partner_winning": True}, {"at_most": {"hand_cards": 3}}]
    assert written["tricks"] == {"duties": {"must": {"must": ["trumps"], "unless": {"any_of": either}}}}
    assert written["combinations"]["run"] | {"name": ""} == {
        "name": "",
        "run": 4,
        "worth": 20,
        "in_trumps": "size",
    }


@TURKISH
def test_variations_are_switches_at_the_top(page, folder):
    shutil.copy(SAMPLES / "cards.yaml", folder)
    upload(page, "extends: cards.yaml\n")
    short, no_passing = (page.get_by_role("switch", name=name) for name in ("Kısa parti", "Kâğıt vermeden"))
    expect(no_passing).to_be_in_viewport()
    short.click()
    no_passing.click()
    expect(setting(page, "with").locator(".problem")).to_contain_text("“Kâğıt vermeden” ve “Kısa parti”")
    short.click()
    expect(page.locator(".problems li")).to_have_count(0)
    expect(text_of(page, "Metin")).to_have_value("extends: cards.yaml\nwith: [no_passing]\n")


@pytest.mark.parametrize(
    "context", [{"locale": "tr-TR", "viewport": {"width": 360, "height": 700}}], indirect=True
)
def test_every_part_of_the_language_is_shown_in_turkish_on_a_phone(page, studio):
    for path in sorted(SAMPLES.glob("*.yaml")):
        name, text = path.stem, path.read_text(encoding="utf-8")
        if "extends: cards.yaml" in text:
            continue
        draft = page.request.put(f"{studio.address}api/uploads?name={path.name}", data=text).json()["id"]
        page.goto(f"{studio.address}#/{draft}/rules")
        expect(page.locator("h1")).to_have_text(yaml.safe_load(text)["name"]["tr"])
        page.evaluate(OPEN_EVERY_FOLD)
        words = page.locator(
            ".phrase :is(.words > span, .chip, option:checked), .entry > .heading"
        ).all_text_contents()
        words += page.locator(".formula textarea").evaluate_all("all => all.map(box => box.value)")
        assert words
        assert [
            word for word in words if re.search(r"_|\{|undefined|\b(of|the|bid|pass|announce)\b", word)
        ] == [], name
        assert page.locator(".pane").evaluate("pane => pane.scrollWidth - pane.clientWidth") == 0, name
