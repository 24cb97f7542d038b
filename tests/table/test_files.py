"""Files of format 1 keep opening, and the mark of the rules follows their meaning alone."""

from dataclasses import dataclass, fields, replace
from pathlib import Path

import pytest

from tarokk.loading.variant import TableRules, load_variant
from tarokk.mechanisms.duties.keys import Tricks
from tarokk.records.fingerprint import fingerprint
from tarokk.syntax.shapes import YesNo, key


def test_a_record_of_format_1(run):
    # B takes 3 + 7.5 in tricks, keeps the Fool and has put away 3.5: 15 points, and (5 + 4) × 1 from each.
    data = run("referee record.yaml --json").data
    assert (data["problems"], data["totals"], data["finished"]) == ([], [-9, 18, -9], True)
    assert [trick["winner"] for trick in data["deals"][1]["tricks"]] == [1, 1, 0]


def test_an_evening_of_format_1(run):
    shown = run("score --evening evening.yaml --totals --json")
    assert (shown.err, shown.data["evening"]["totals"]) == ("", [-41, 34, 7])


@pytest.mark.parametrize("command", ["referee record.yaml", "score --totals --evening evening.yaml"])
def test_a_later_format_is_refused_and_changed_rules_are_noticed(run, command):
    rules, file = Path("rules.yaml"), Path(command.split()[-1])
    rules.write_text(rules.read_text("utf-8").replace("worth: 10", "worth: 20"), "utf-8")
    changed = run(command)
    assert changed.status == 0
    assert f"{file}:3:8: warning:" in changed.err
    file.write_text(file.read_text("utf-8").replace("format: 1", "format: 2\nnovelty: 1"), "utf-8")
    refused = run(command)
    assert (refused.status, refused.err.count("error:")) == (1, 1)
    assert "[newer_format]" in refused.err


def mark(text, parent="french"):
    return fingerprint(load_variant("club.yaml", text=f"extends: {parent}\n{text}"))


@pytest.mark.parametrize(
    "text",
    [
        "# a note\nname: Club\nabout: Ours.\nnames: {T21: World}",
        "auction: {contracts: {prise: {name: petite}}}",
        "discard: {never: [T21, FOOL, T1, KS, KH, KD, KC]}",
        "tricks: {must: [overtrump, trump, follow]}",
        "scoring: {cards: {KS: 4.5}, lines: {slam: {worth: 100 * 2}}}",
        "table_rules: {quiet: {text: No talking.}}",
        "by_players: {3: {deal: {packet: 3}}}",
    ],
)
def test_what_changes_no_rule_keeps_the_mark(text):
    assert mark(text) == fingerprint(load_variant("french"))


def test_each_change_of_a_rule_gives_another_mark():
    changes = [
        "",
        "tricks: {must: [follow, trump]}",
        "tricks: {fool: {exchange: 0}}",
        "scoring: {cards: {KS: 5}}",
        "scoring: {lines: {game: {worth: (25 - margin) * contract}}}",
        "ranking: {reversed_pips: [hearts]}",
        "annul: null",
        "auction: {contracts: {garde: {changes: {discard: {stock_shown: false}}}}}",
    ]
    assert len(set(map(mark, changes))) == len(changes)


def test_a_new_setting_at_its_default_keeps_the_mark():
    @dataclass(frozen=True, kw_only=True)
    class LaterTricks(Tricks):
        novelty: bool = key(YesNo(), False)

    variant = load_variant("italian")
    settings = {field.name: getattr(variant.setup.tricks, field.name) for field in fields(Tricks)}

    def later(**new):
        setup = replace(variant.setup, tricks=LaterTricks(**settings, **new))
        return fingerprint(replace(variant, tables={4: TableRules(setup)}))

    assert later() == fingerprint(variant) != later(novelty=True)
