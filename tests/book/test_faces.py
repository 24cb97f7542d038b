"""Every building block has its four faces: its keys, its behaviour, its sentence and its refusal."""

import ast
from pathlib import Path

import pytest

import tarokk
from tarokk.book.refusals import refusal_words
from tarokk.book.statements import statements
from tarokk.loading.variant import load_variant
from tarokk.text.language import get_language
from tests.book.books import LANGUAGES, SHIPPED

SOURCE = Path(tarokk.__file__).parent


def refusal_codes():
    """The first argument of each Refusal(...), and the rule of each rule_out(...) in the engine."""
    codes = {"follow", "beat", "trump", "overtrump", "must", "never"}
    for path in (*SOURCE.glob("engine/**/*.py"), *SOURCE.glob("mechanisms/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                place = {"Refusal": 0, "rule_out": 2}.get(node.func.id)
                if place is not None and isinstance(node.args[place], ast.Constant):
                    codes.add(node.args[place].value)
    return codes


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_refusal_is_worded(code):
    codes = refusal_codes()
    assert len(codes) > 30
    assert [rule for rule in codes if not get_language(code).translates(f"refusal.{rule}")] == []


def test_every_phase_of_the_engine_has_sentences():
    keys = {rule.key.partition(".")[0] for id in SHIPPED for rule in statements(load_variant(id))}
    assert {
        "annul",
        "passing",
        "auction",
        "trumps",
        "call",
        "discard",
        "bids",
        "announcements",
        "tricks",
    } <= keys


@pytest.mark.parametrize("id", SHIPPED)
def test_a_refusal_brings_the_rulebooks_own_sentence(id):
    variant = load_variant(id)
    for size in variant.tables:
        rules, refused = tarokk.Rules(variant, size), {}
        for seed in range(4):
            deal, seen = rules.new_deal(seed), set(rules.cards)
            while not deal.finished:
                moves, hand = deal.legal_moves(), deal.hand(deal.to_move)
                seen.update(moves)
                tempting = {*(move for move in seen if " " in move), "pass", "hold", "annul", "bid 13", *hand}
                tempting |= {f"{verb} {card}" for verb in ("discard", "show", "call") for card in hand}
                for move in tempting - set(moves):
                    with pytest.raises(tarokk.IllegalMove) as caught:
                        deal.play(move)
                    refused[caught.value.rule, caught.value.setting] = caught.value
                deal.play(
                    moves[(seed + len(deal.history)) % len(moves)] if len(deal.history) < 40 else moves[0]
                )
        unexplained = [
            key for key, error in refused.items() if key[1] and len(refusal_words(variant, size, error)) < 2
        ]
        assert unexplained == []


def test_a_refusal_in_words():
    rules = tarokk.load("italian")
    deal = rules.new_deal(seed=7)
    while deal.phase != "tricks" or len(deal.legal_moves()) == len(deal.hand(deal.to_move)):
        deal.play(deal.legal_moves()[0])
    card = next(card for card in deal.hand(deal.to_move) if card not in deal.legal_moves())
    with pytest.raises(tarokk.IllegalMove) as caught:
        deal.play(card)
    assert "You must follow suit if you can" in rules.explain(caught.value)[1]
    assert "renge uymak" in rules.explain(caught.value, "tr")[1]
