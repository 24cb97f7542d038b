"""Past a limit a file is refused, and below it loaded, within caps on processor time and memory."""

import json
import subprocess
import sys

import pytest

from tests.rules.files import ITALIAN, PLAIN, write

resource = pytest.importorskip("resource")

MEMORY = 300 * 1024 * 1024
# A cap against runaway work, not a measurement: several times the promised two seconds.
SECONDS = 10
LOAD = """
import json, sys, tarokk
try:
    rules = tarokk.load("club.yaml")
    deal = rules.new_deal(seed=1)
    while not deal.finished:
        deal.play(deal.legal_moves()[-1])
    print(json.dumps({"cards": len(rules.cards), "seats": len(deal.result().scores)}))
except tarokk.RuleError as error:
    print(json.dumps(sorted({p.code for p in error.problems if p.severity == "error"})))
"""
FRENCH = "extends: french\n"


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))


def outcome(text):
    write(text)
    run = subprocess.run([sys.executable, "-c", LOAD], capture_output=True, text=True, preexec_fn=cap)
    assert run.returncode == 0, run.stderr[-2000:]
    return json.loads(run.stdout)


def rows(pattern, count):
    return "".join(pattern.format(n=n, before=n - 1) + "\n" for n in range(1, count + 1))


def worth(formula):
    return ITALIAN + f"scoring:\n  lines:\n    cards:\n      worth: {formula}\n"


def deck(trumps):
    ranks = "[A, K, Q, N, J, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]"
    write(f"name: big\nsuits: [swords, wands, cups, coins]\nranks: {ranks}\ntrumps: {trumps}", "big.yaml")
    return (
        "deck: big.yaml\nplayers: 12\ndeal: {hand: 21}\ntricks: {must: [follow]}\nscoring: {per_trick: 1}\n"
    )


def chain(length, last=PLAIN):
    write(last, "0.yaml")
    for n in range(1, length):
        write(f"extends: {n - 1}.yaml", f"{n}.yaml")
    return f"extends: {length - 1}.yaml"


PAST_A_LIMIT = {
    "megabyte": (lambda: ITALIAN + "#" * 1_000_000, "file_too_large"),
    "nesting": (lambda: ITALIAN + "removed: " + "[" * 100_000, "nested_too_deep"),
    "alias bomb": (
        lambda: (
            ITALIAN + "groups:\n  g0: &g0 [KS, KS]\n" + rows("  g{n}: &g{n} [*g{before}, *g{before}]", 25)
        ),
        "too_many_values",
    ),
    "cyclic alias": (lambda: ITALIAN + "removed: &all [*all]", "cyclic_alias"),
    "values": (lambda: ITALIAN + "removed: [" + "KS, " * 100_001 + "]", "too_many_values"),
    "chain": (lambda: chain(17), "chain_too_long"),
    "cycle": (lambda: chain(3, last="extends: club.yaml"), "extends_itself"),
    "257 cards": (lambda: deck(197), "too_many_cards"),
    "a billion trumps": (lambda: deck(10**9), "out_of_range"),
    "13 players": (lambda: ITALIAN + "players: 13", "out_of_range"),
    "long formula": (lambda: worth("1+" * 100_000 + "1"), "formula_too_long"),
    "deep formula": (lambda: worth("(" * 990 + "1" + ")" * 990), "formula_too_large"),
    "many signs": (lambda: worth("1 " + "-" * 1900 + "1"), "formula_too_large"),
    "power": (lambda: worth("9 ** 9 ** 9 ** 9"), "formula_power"),
    "product": (lambda: worth("*".join(["999999"] * 280)), "formula_too_large"),
    "long number": (lambda: ITALIAN + "match: {until: " + "9" * 100_000 + "}", None),
    "range of cards": (lambda: ITALIAN + "discard: {never: [T1..T999999999999]}", None),
    "range of bids": (lambda: "extends: batak\nauction: {tricks: {highest: 999999999}}", "out_of_range"),
    "groups in groups": (
        lambda: ITALIAN + "groups:\n" + rows("  g{before}: [g{n}]", 2000) + "  g2000: [KS]\n",
        "group_in_itself",
    ),
    "unknown keys": (lambda: ITALIAN + rows("setting_{n}: 1", 20_000), "unknown_key"),
    "unknown cards": (lambda: FRENCH + "removed:\n" + rows("  - card_{n}", 20_000), "unknown_cards"),
}

MANY = 1000
WITHIN_THE_LIMITS = {
    "chain": (lambda: chain(16), 52, 4),
    "256 cards and 12 players": (lambda: deck(196), 256, 12),
    "formula": (lambda: worth("tricks+" * 285 + "12345"), 62, 4),
    "groups": (lambda: ITALIAN + "groups:\n" + rows("  g{n}: [KS, bouts]", MANY), 62, 4),
    "groups of groups": (
        lambda: ITALIAN + "groups:\n  g0: [KS]\n" + rows("  g{n}: [g{before}, g{before}]", 30),
        62,
        4,
    ),
    "lines": (
        lambda: FRENCH + "scoring:\n  lines:\n" + rows("    l{n}: {{name: x, worth: 2 * margin}}", 490),
        78,
        4,
    ),
    "contracts": (
        lambda: (
            FRENCH
            + "auction:\n  contracts:\n"
            + rows("    c{n}: {{name: x, changes: {{scoring: {{per_trick: {n}}}}}}}", 40)
        ),
        78,
        4,
    ),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_past_a_limit_a_file_is_refused(case):
    text, code = PAST_A_LIMIT[case]
    codes = outcome(text())
    assert isinstance(codes, list) and (code is None or code in codes)


@pytest.mark.parametrize("case", WITHIN_THE_LIMITS)
def test_within_the_limits_a_file_plays(case):
    text, cards, seats = WITHIN_THE_LIMITS[case]
    assert outcome(text()) == {"cards": cards, "seats": seats}


@pytest.mark.parametrize(
    ("contracts", "lines", "expected"),
    [(60, 100, {"cards": 78, "seats": 4}), (MANY, MANY, ["too_many_entries"])],
)
def test_many_contracts_with_many_lines(contracts, lines, expected):
    contracts = rows("    c{n}: {{name: x, changes: {{scoring: {{per_trick: {n}}}}}}}", contracts)
    lines = rows("    l{n}: {{name: x, worth: 1}}", lines)
    assert outcome(f"{FRENCH}auction:\n  contracts:\n{contracts}scoring:\n  lines:\n{lines}") == expected
