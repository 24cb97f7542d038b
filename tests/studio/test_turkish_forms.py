"""What the forms of every shipped game say in Turkish, in Chromium."""

import re

import pytest
import yaml

from tarokk.files import shipped
from tarokk.text.language.shipped import shipped_messages

FILES = {path.stem: path for path in shipped("rules").glob("*.yaml")}
FILES |= {path.parent.name: path for path in shipped("plugins").glob("*/variant.yaml")}
# The forms are only described, with every fold open: to draw them all would take minutes.
SHOWN_TEXTS = """async (id) => {
  const names = ["state", "server", "form/fields", "form/place", "form/naming"];
  const modules = await Promise.all(names.map((name) => import(`./static/${name}.js`)));
  const { state, ask, field, Place, topFields } = Object.assign({}, ...modules);
  state.draft = await ask(`games/${id}`);
  state.folds = new Map();
  state.folds.get = (name) => /^(entry|section) /.test(name) || Map.prototype.get.call(state.folds, name);
  const texts = new Set();
  const read = ({ tag, text, props = {}, children = [] }) => {
    if (props.lang === "en" || props["aria-hidden"]) return;
    for (const one of [text, props.placeholder, props["aria-label"]]) texts.add(one);
    if (tag === "textarea" || props.type === "text") texts.add(props.value);
    children.forEach(read);
  };
  topFields().forEach((one) => read(field(new Place(one, [one.key]))));
  return [...texts].filter(Boolean);
}"""


def words_in(*texts):
    return set(re.findall(r"[^\W\d]{2,}", " ".join(texts).lower()))


def turkish_texts(value, is_text=False):
    """Those under `tr`, and names that are the same in every language."""
    if isinstance(value, dict):
        for key, inner in value.items():
            if key != "en":
                yield from turkish_texts(inner, is_text or key in ("tr", "name", "names"))
    elif is_text:
        yield str(value)


@pytest.mark.parametrize("context", [{"locale": "tr-TR"}], indirect=True)
def test_no_english_key_and_no_nameless_row_in_any_games_forms(page):
    page.locator(".game").first.wait_for()
    catalogue = shipped_messages("tr")
    own = (
        text for id, text in catalogue.items() if not id.startswith(("problem.", "cli.", "scorepad.words."))
    )
    turkish = words_in(*(re.sub(r"“.*?”|\{\w+|[:,]\w+(?=[,}])", "", text) for text in own))
    sources = {id: path.read_text(encoding="utf-8") for id, path in FILES.items()}
    english = words_in(*shipped_messages("en").values())
    found = {}
    for id, source in sources.items():
        rules = yaml.load(source, yaml.BaseLoader)
        parent = yaml.load(sources.get(rules.get("extends"), "{}"), yaml.BaseLoader)
        foreign = english - turkish - words_in(*turkish_texts(rules), *turkish_texts(parent))
        texts = page.evaluate(SHOWN_TEXTS, id)
        assert "Deste" in texts
        faults = [
            text
            for text in texts
            if words_in(text) & foreign or re.search(r"_|(?<!Kaldır: )\d\. satır(?!ı)", text)
        ]
        found |= {id: faults} if faults else {}
    assert found == {}, str(found)
