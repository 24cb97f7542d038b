import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tarokk.syntax.reading import read_bytes, read_text, tidy
from tarokk.text.problems import has_errors
from tests.reading.plain import values

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

PIECES = [
    *"ab5,:-[]{}\"'“”‘’•#&*!|>?%=\\ \t\n\r\xa0\u200b",
    *["a: ", "\n  ", "- ", "&a ", "*a", "<<: ", "---", "...", "[code]", "[/code]", "```", "5,5"],
]
texts = st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
words = st.text("abş5 ,:-[]{}\"'#&*!|>?%\n", max_size=12).map(lambda tail: "a b" + tail)
keys = st.text("abş", min_size=1, max_size=4)
trees = st.recursive(words, lambda inner: st.lists(inner) | st.dictionaries(keys, inner), max_leaves=10)


def check(reading):
    assert (reading.root is None) == has_errors(reading.problems)
    lines = reading.text.split("\n")
    for problem in reading.problems:
        assert problem.line == 0 or 1 <= problem.column <= len(lines[problem.line - 1]) + 1


@seeded
@given(texts)
def test_any_text_is_read_or_refused_with_a_place(text):
    reading = read_text(text, "f")
    check(reading)
    assert not reading.text or tidy(text).count("\n") == reading.text.count("\n")


@seeded
@given(st.binary() | st.builds(str.encode, texts, st.sampled_from(["utf-16", "cp1254"]), st.just("ignore")))
def test_any_bytes_are_read_or_refused_with_a_place(data):
    check(read_bytes(data, "f"))


@settings(seeded, max_examples=100)
@given(st.dictionaries(keys, trees, max_size=3), st.sampled_from([True, False, None]))
def test_ordinary_yaml_is_not_changed_by_the_repairs(data, flow):
    assert values(yaml.safe_dump(data, default_flow_style=flow, allow_unicode=True, width=30)) == data
