"""An evening follows the rules of the match: who deals, what is remembered, and when it ends."""

import pytest

from tarokk.loading.variant import load_variant
from tarokk.records.evening import EntryError, Evening, EveningEntry
from tarokk.records.evening_file import EveningFile
from tarokk.table.lineup import Lineup

NAMES = ("South", "East", "North", "West")


def evening_of(variant, *deals):
    evening = Evening(Lineup(variant, 4, NAMES))
    for text in deals:
        evening = entered(evening, text)
    return evening


def entered(evening, text):
    facts = {id: (value,) for id, value in (fact.split("=") for fact in text.split())}
    return evening.added(EveningEntry(evening.due.dealer, facts))


def refused(evening, text):
    with pytest.raises(EntryError) as refusal:
        entered(evening, text)
    return refusal.value.cause.fact


def test_the_choice_passes_on_and_contracts_run_out(tmp_path):
    queens = "contract=kiz_almaz queens=4,0,0,0"
    evening = evening_of(load_variant("king"), f"declarer=North {queens}")
    assert evening.due.dealer == 2
    assert refused(evening, f"declarer=South {queens}") == "declarer"
    evening = entered(evening, queens)
    assert (evening.rows[1].result.facts.declarer, evening.totals) == (3, (-800, 0, 0, 0))
    assert refused(evening, queens) == "contract"

    EveningFile(tmp_path / "king.yaml", evening).save(evening)
    assert EveningFile.open(tmp_path / "king.yaml").evening.entries == evening.entries


def test_a_player_has_only_two_trump_deals():
    trumps, tricks = "contract=spades tricks=13,0,0,0", "contract=el_almaz tricks=13,0,0,0"
    others = [trumps] * 3 + [trumps, tricks, tricks, trumps]
    evening = evening_of(load_variant("king"), f"declarer=South {trumps}", *others)
    assert refused(evening, trumps) == "contract"


def test_the_deal_number_decides_who_is_vulnerable():
    game = "contract=4S declarer=East tricks=10"
    evening = evening_of(load_variant("bridge"), game, "ending=all_passed", game, game, game)
    assert [row.result.scores[1] for row in evening.rows] == [420, 0, 620, 420, 620]
    assert [row.ends_match for row in evening.rows] == [False] * 4 + [True]


def test_a_compulsory_solo_is_dealt_again():
    solo = "contract=aces declarer=East card_points=130"
    evening = evening_of(load_variant("doppelkopf"), solo)
    assert evening.due.dealer == 0
    assert entered(evening, solo).due.dealer == 1
    assert refused(evening, "card_points=130") == "team"


def test_a_match_ends_by_a_condition_and_adds_what_is_left(tmp_path):
    text = """name: Test
players: 4
deck: standard
trumps: none
deal: {hand: 13}
tricks: {must: [follow]}
scoring: {lines: {t: {worth: tricks}}}
remember:
  blanks: {becomes: {is: blanks, plus: [{when: {wins: no_trick}}]}}
match: {lost_when: {at_least: {blanks: 2}}, at_end: -10 * blanks}
"""
    variant = load_variant(tmp_path / "house.yaml", text=text)
    evening = evening_of(variant, "tricks=13,0,0,0", "tricks=5,4,4,0", "tricks=4,3,3,3")
    assert [row.ends_match for row in evening.rows] == [False, True, False]
    assert evening.rows[1].standings.totals == (18, -6, -6, -20)
    assert evening.totals == (22, -3, -3, -17)
