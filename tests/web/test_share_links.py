import base64
import re
import zlib

import pytest

from tarokk.syntax.reading.limits import MAX_BYTES

RULES = "# Perşembe akşamları\nextends: italian\ntricks:\n  must: [follow, trump, overtrump]\n"


def by_hand(content):
    """As the manual describes a link."""
    return base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=") + "z"


def share(studio, text, valid=True):
    return studio.client.post("/api/web/links", json={"name": "club.yaml", "text": text, "valid": valid}).json


def opened(studio, packed):
    return studio.client.post("/api/web/links/opened", json={"packed": packed}).json


def test_a_link_carries_the_file_whole_and_fits_a_forum_post(studio):
    packed = share(studio, RULES)["packed"]
    assert re.fullmatch(r"[\w-]{,150}z", packed, re.ASCII)
    assert opened(studio, packed) == {"name": "club.yaml", "text": RULES, "draft": None}


@pytest.mark.parametrize("after", ["", ".", ")."])
def test_the_documented_form_opens_even_at_the_end_of_a_sentence(studio, after):
    assert opened(studio, by_hand(f"a.yaml\n{RULES}".encode()) + after)["text"] == RULES


def test_a_link_cut_or_changed_anywhere_is_refused(studio):
    packed = share(studio, RULES)["packed"]
    cut = [packed[:end] + mend for end in range(len(packed) - 2) for mend in ("", "z")]
    changed = [packed[:at] + "AB"[packed[at] == "A"] + packed[at + 1 :] for at in range(len(packed) - 2)]
    for damaged in (*cut, *changed, "ğz", by_hand(b"a\n\xff")):
        answer = opened(studio, damaged)
        # A few of the bits mean nothing.
        assert answer.get("code") == "studio_broken_link" or answer["text"] == RULES


def test_unpacking_stops_at_the_size_of_a_rule_file(studio):
    assert opened(studio, by_hand(b"a\n" + b"#" * 20 * MAX_BYTES))["code"] == "studio_too_large"


def test_opening_a_link_again_finds_its_draft(studio):
    draft = studio.client.put("/api/uploads?name=club.yaml", data=RULES).json["id"]
    assert opened(studio, share(studio, RULES)["packed"])["draft"] == draft


def test_rules_that_would_not_load_elsewhere_get_no_link(studio):
    (studio.folder / "base.yaml").write_text(RULES, encoding="utf-8")
    assert share(studio, "extends: base.yaml\n")["code"] == "studio_needs_other_files"
    assert share(studio, "extends: italian\nplayers: [0]\n", valid=False)["code"] == "studio_rules_invalid"
