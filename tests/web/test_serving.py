import re

import pytest

from tarokk.loading.variant import load_variant
from tarokk.simulation import simulate
from tarokk.simulation.page import page
from tarokk.studio.simulations import SEED
from tarokk.text.language import get_language
from tarokk.text.language.shipped import shipped_messages
from web.tools import CHECKOUT

SIMULATION = "/api/games/oh_hell/simulation"


def test_a_comparison_played_in_turn_gives_the_commands_report(studio):
    assert studio.client.post(SIMULATION, json={"deals": 25}).json["running"]
    seen = []
    while studio.play_on():
        seen.append(studio.client.get(SIMULATION).json["done"])
    assert seen == sorted(set(seen))
    assert seen[0] < seen[-1] == 25
    expected = simulate(load_variant("oh_hell"), deals=25, seed=SEED, workers=1)
    assert studio.client.get(f"{SIMULATION}/report").data == page(expected, ["en"])


def test_cancelling_keeps_the_deals_so_far_and_a_new_start_ends_the_old(studio):
    studio.client.post("/api/games/hearts/simulation", json={"deals": 1000})
    studio.client.post(SIMULATION, json={"deals": 1000})
    assert not studio.client.get("/api/games/hearts/simulation").json["running"]
    studio.play_on()
    studio.client.delete(SIMULATION)
    assert not studio.play_on()
    progress = studio.client.get(SIMULATION).json
    assert not progress["running"]
    assert 0 < progress["done"] < 1000
    assert studio.client.get(f"{SIMULATION}/report").status_code == 200


@pytest.mark.parametrize("code", ["en", "tr"])
def test_the_page_speaks_of_no_folder(studio, code):
    words = studio.client.get(f"/api/interface?lang={code}").json["words"]
    assert [id for id, text in words.items() if "{folder}" in text] == []
    assert words["save.folder"] == get_language(code).text("studio.web.instead.save.folder")


def test_every_word_that_the_scripts_say_or_replace_exists():
    english = shipped_messages("en")
    scripts = "".join(path.read_text(encoding="utf-8") for path in CHECKOUT.glob("tarokk/web/static/*.js"))
    said = set(re.findall(r'"(web\.[\w.]+)"', scripts))
    replaced = {id.removeprefix("studio.web.instead.") for id in english if ".instead." in id}
    assert said
    assert {id for id in said | replaced if f"studio.{id}" not in english} == set()
