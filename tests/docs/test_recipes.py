"""Every recipe is a sound rule file, and does what its heading says."""

import re

import pytest

import tarokk
from tests.docs.pages import ROOT
from tests.docs.recipe_effects import EFFECTS


def recipes(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    found = dict(re.findall(r"^### ([^\n]+)\n\n```yaml\n(.*?)^```$", text, flags=re.MULTILINE | re.DOTALL))
    assert len(found) == text.count("\n### ")
    return found


RECIPES = recipes("docs/recipes.md")


def complaints(path):
    return [problem.code for problem in tarokk.check(path) if problem.severity != "note"]


def test_the_turkish_page_has_the_same_recipes():
    assert list(recipes("docs/tr/recipes.md").values()) == list(RECIPES.values())


def test_a_recipe_has_either_examples_or_an_effect():
    assert {heading for heading, rules in RECIPES.items() if "\nexamples:" not in rules} == set(EFFECTS)


@pytest.mark.parametrize("heading", RECIPES)
def test_a_recipe_does_what_the_game_it_extends_does_not(heading, tmp_path):
    path, text = tmp_path / "club.yaml", RECIPES[heading]
    path.write_text(text, encoding="utf-8")
    assert complaints(path) == []

    parent = re.match(r"extends: (\w+)", text)[1]
    if effect := EFFECTS.get(heading):
        assert effect(tarokk.load(path))
        assert not effect(tarokk.load(parent))
    else:
        path.write_text(f"extends: {parent}\n{text[text.index('examples:') :]}", encoding="utf-8")
        assert complaints(path) != []
