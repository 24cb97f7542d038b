import json

import pytest

from tarokk.authoring.merged import merged_settings, merged_yaml
from tarokk.loading.registry import find_variants
from tarokk.loading.variant import load_variant
from tarokk.text.language import get_language

ENGLISH = get_language("en")


def read_back(variant):
    return merged_settings(load_variant("copy.yaml", text=merged_yaml(variant, ENGLISH))).plain()


@pytest.mark.parametrize("id", find_variants().shipped)
def test_the_merged_rules_read_back_the_same(id):
    variant = load_variant(id)
    one_size = load_variant("one.yaml", text=f"extends: {id}\nplayers: {variant.usual_players}\n")
    assert read_back(one_size) == merged_settings(one_size).plain()


@pytest.mark.parametrize(
    "name", ["null", "No", "a: b # c", "[x], {y}", 'a "b" \\', "two\nlines", "* “Ş”", "4,5"]
)
def test_awkward_text_and_numbers_read_back_the_same(name):
    values = "{kings: 1/3, queens: 9/8, jacks: -0.25}"
    text = f"extends: italian\nname: {json.dumps(name)}\nscoring:\n  cards: {values}\n"
    variant = load_variant("club.yaml", text=text)
    rules = read_back(variant)
    assert rules["name"]["tr"] == name
    assert rules["scoring"]["cards"].items() >= {"kings": 1 / 3, "queens": 1.125, "jacks": -0.25}.items()


def test_an_added_item_has_its_own_origin():
    variant = load_variant("club.yaml", text="extends: italian\ntricks:\n  must: {add: [overtrump]}\n")
    items = [line.split() for line in merged_yaml(variant, ENGLISH).splitlines() if line.startswith("    - ")]
    assert [item[1] for item in items] == ["follow", "trump", "overtrump"]
    assert "italian.yaml:" in items[0][-1]
    assert items[2][-1] == "club.yaml:3"
