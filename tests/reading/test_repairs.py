import pytest
import yaml

from tarokk.syntax.reading import read_text, tidy
from tests.reading.plain import values

CLEAN = "extends: italian\ndeal:\n  hand: 15\nmust:\n  - follow\n  - trump\n"
VALUES = {"extends": "italian", "deal": {"hand": "15"}, "must": ["follow", "trump"]}

SAME_AS_CLEAN = [
    *(CLEAN.replace(" ", space) for space in "\xa0\u202f\u2003\u3000\t"),
    CLEAN.replace("  ", "\t"),
    CLEAN.replace("  hand", "\thand"),
    CLEAN.replace("  - follow", "\t- follow").replace("  - trump", "    - trump"),
    CLEAN.replace("hand", "\u200bha\xadnd\u200d"),
    *(CLEAN.replace("italian", f"{a}italian{b}") for a, b in ["“”", "‘’", "„“", "””", '“"', '"”']),
    CLEAN.replace("hand", "“hand”"),
    *(CLEAN.replace("- ", dash) for dash in ["– ", "— ", "•\t", "\uf0b7\t", "* ", "-", "–"]),
    CLEAN.replace(": ", ":"),
    CLEAN.replace(": ", " :"),
    CLEAN.replace("\n  hand: 15", "{hand:15}"),
    f"[code]\n{CLEAN}[/code]\n",
    f"[CODE=yaml]{CLEAN.strip()}[/CODE]",
    f"```yaml\n{CLEAN}```\n",
    f"---\n{CLEAN}---\n",
    f"%YAML 1.2\n---\n{CLEAN}...\n",
]

AS_MEANT = [
    ("a: [No, 010, 2:1, ~, 1e3, null]", {"a": ["No", "010", "2:1", "~", "1e3", "null"]}),
    ("a: {kings: 5,5, queens: 3,5}", {"a": {"kings": "5,5", "queens": "3,5"}}),
    ("a: {kings:-5,5,queens:3}", {"a": {"kings": "-5,5", "queens": "3"}}),
    ("a: {3: 5,4: 6}", {"a": {"3": "5", "4": "6"}}),
    ("a: {ranks: [4,5], n: 5,5}", {"a": {"ranks": ["4", "5"], "n": "5,5"}}),
    ("a: {en: “One, two: three”, tr: Neden?}", {"a": {"en": "One, two: three", "tr": "Neden?"}}),
    ("a: “He said “no”: twice”", {"a": "He said “no”: twice"}),
    ("a: “one\n  two”", {"a": "one two"}),
    ("a: “rules\\base.yaml”", {"a": "rules\\base.yaml"}),
    ("a: ‘Kupa’nın kızı’", {"a": "Kupa’nın kızı"}),
    ("a:\n  -5", {"a": "-5"}),
    ("a:\n  -5: x", {"a": {"-5": "x"}}),
    ("a:\n  - -5", {"a": ["-5"]}),
    ("a:\n  -1\n  -2", {"a": ["1", "2"]}),
    ("a:\n  3:20\n  4:15", {"a": {"3": "20", "4": "15"}}),
    ("a:\n  - 2:1\n  - https://example.org", {"a": ["2:1", "https://example.org"]}),
    ("a:\n-b: 1\n  c: 2", {"a": [{"b": "1", "c": "2"}]}),
    ("a:\n\t- b: 1\n\t\tc: 2", {"a": [{"b": "1", "c": "2"}]}),
    ("a: &x [1]\nb: *x", {"a": ["1"], "b": ["1"]}),
]


@pytest.mark.parametrize(("text", "expected"), [(text, VALUES) for text in SAME_AS_CLEAN] + AS_MEANT)
def test_read_as_meant_and_tidied_into_plain_yaml(text, expected):
    assert values(text) == expected
    assert yaml.load(tidy(text), yaml.BaseLoader) == expected


@pytest.mark.parametrize(
    "prose",
    [
        "Kupa’nın “kızı” – the queen's",
        "“Pagat” is the lowest, not “Mond”",
        "’Tis at 10:30, note:this",
        "One, two {deal.hand} [three] = 5,5",
    ],
)
def test_prose_stays_as_written(prose):
    assert values(f"en: {prose}") == {"en": prose}
    assert values(f"en: So\n  {prose}") == {"en": f"So {prose}"}


def test_block_text_is_not_repaired():
    lines = ["hand:15", "-item", "• “quoted”", "{a: 5,5", "```", "a = b # c"]
    text = "en: |\n" + "".join(f"  {line}\n" for line in lines) + "hand:15"
    assert values(text) == {"en": "\n".join(lines) + "\n", "hand": "15"}


def test_tidy_keeps_comments_and_lines():
    assert tidy("# “why”\na:\n\tb:“x” # so\n") == '# “why”\na:\n    b: "x" # so\n'


@pytest.mark.parametrize("text", ["", "\n \n", "# nothing\n", "---\n", "[code]\n[/code]"])
def test_an_empty_file_has_no_settings(text):
    assert values(text) == {}


def test_only_the_authors_quotes_count():
    root = read_text("{a: 'x', b: 5,5, c: “null”, d: null, e:}", "f").root
    assert [(v.quoted, v.is_null, v.is_empty) for _, v in root.pairs] == [
        (True, False, False),
        (False, False, False),
        (True, False, False),
        (False, True, False),
        (False, False, True),
    ]


def test_repeated_keys_are_kept():
    assert [(k.text, v.text) for k, v in read_text("a: 1\na: 2", "f").root.pairs] == [("a", "1"), ("a", "2")]


def test_aliases_share_their_value():
    (_, first), (_, second) = read_text("a: &x {b: 1}\nc: *x", "f").root.pairs
    assert first is second


def test_a_written_key_beats_a_merged_one_in_any_spelling():
    text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc:\n  <<: [*a, *b]\n  X: 3"
    assert values(text)["c"] == {"X": "3", "y": "1", "z": "2"}


def test_origins_are_those_of_the_file_before_repair():
    line = "\t\u200bcards:{kings:5,5,\xa0en:“Kız”, n: 7}"
    ((_, section),) = read_text(f"[code]\nscoring:\n{line}\n[/code]", "f").root.pairs
    ((key, cards),) = section.pairs
    origins = [node.origin for node in (key, cards, *(part for pair in cards.pairs for part in pair))]
    assert {(origin.line, origin.excerpt) for origin in origins} == {(3, line)}
    tokens = [line[origin.column - 1 :][: origin.length] for origin in origins]
    assert tokens == ["cards", line[8:], "kings", "5,5", "en", "“Kız”", "n", "7"]
    assert section.origin == key.origin


def test_an_empty_value_is_at_its_key_and_a_list_at_its_first_item():
    (key, empty), (_, items) = read_text("a:\n  # b: 1\nc:\n  -x\n  -y", "f").root.pairs
    assert empty.origin == key.origin
    assert (items.origin.line, items.origin.column) == (4, 4)


@pytest.mark.parametrize(
    "merging", ["b:\n  !!merge <<: *a\n  y: 3", "b: {!!merge <<: *a, y: 3}", "b:\n  y: 3\n  !!merge <<: [*a]"]
)
def test_a_merge_is_read_as_yq_writes_it(merging):
    assert values(f"a: &a {{x: 1, y: 2}}\n{merging}\n")["b"] == {"x": "1", "y": "3"}


@pytest.mark.parametrize(
    ("text", "is_null"),
    [
        ("name: Null", False),
        ("Name: {tr: NULL}", False),
        ("names: {terms: {pile: Null}}", False),
        ("name: null", True),
        ("annul: Null", True),
    ],
)
def test_null_with_a_capital_is_a_word_in_a_name(text, is_null):
    node = read_text(text, "f").root
    while hasattr(node, "pairs"):
        node = node.pairs[0][1]
    assert node.is_null == is_null
