import gc
import json
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from tarokk.loading.variant import load_variant
from tarokk.simulation import Simulation, simulate
from tarokk.text.problems import RuleError


def house(text):
    return load_variant("house.yaml", text=text)


def quick(variant, deals, **options):
    variant = load_variant(variant) if isinstance(variant, str) else variant
    return simulate(variant, deals=deals, **{"seed": 1, "bots": "random", "workers": 1} | options)


def value(report, id):
    return report.row(id).estimate.value


def test_workers_started_from_a_thread_with_unsaved_rules_give_the_same_report():
    options = {"against": load_variant("hearts"), "bots": "heuristic"}
    rules = house("extends: hearts\nscoring: {cards: {JD: -10}}")
    with ThreadPoolExecutor() as thread:
        shared = thread.submit(quick, rules, 35, workers=2, **options).result()
    assert shared.as_json() == quick(rules, 35, **options).as_json()
    assert shared.deals == 35
    assert shared.as_json()["measures"] != quick(rules, 35, seed=2, **options).as_json()["measures"]


@pytest.mark.parametrize("workers", [1, 2])
def test_a_cancelled_run_is_a_shorter_run(workers):
    done = []
    report = quick("oh_hell", 10**9, workers=workers, progress=done.append, cancelled=lambda: len(done) >= 2)
    assert not report.complete
    assert done == sorted(done)
    assert done[-1] == report.deals >= 20
    assert report.as_json()["measures"] == quick("oh_hell", report.deals).as_json()["measures"]


def test_batch_by_batch_gives_the_same_report():
    simulation, done = Simulation(load_variant("oh_hell"), deals=25, seed=1, bots="random"), []
    while not simulation.finished:
        simulation.play_batch()
        done.append(simulation.report().deals)
    assert done == [10, 20, 25]
    assert simulation.report().as_json() == quick("oh_hell", 25).as_json()


def test_batch_by_batch_needs_no_processes():
    program = """
import sys
sys.modules["multiprocessing"] = sys.modules["ctypes"] = None
from tarokk.loading.variant import load_variant
from tarokk.simulation import Simulation, page
simulation = Simulation(load_variant("oh_hell"), deals=1, seed=1)
simulation.play_batch()
assert b"1 deal " in page.page(simulation.report())
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).stderr == b""


def test_a_run_cancelled_at_once_has_no_figures():
    report = quick("hearts", 50, cancelled=lambda: True)
    assert report.deals == 0
    assert {row.estimate for row in report.rows} == {None}


def test_memory_does_not_grow_with_the_deals():
    rules, used = house("extends: oh_hell\ndeal: {hand: 1}"), {}

    def measure(done):
        if done in (40, 400):
            # This also empties Python's own lists of spare tuples.
            gc.collect()
            used[done] = tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        quick(rules, 400, progress=measure)
    finally:
        tracemalloc.stop()
    assert used[400] - used[40] < 20_000


def test_figures_that_follow_from_the_rules():
    # The Italian pack holds 83 points, which two teams share.
    italian = quick("italian", 20)
    assert value(italian, "score") == 41.5
    assert value(italian, "void") == 0
    assert value(italian, "advantage.0+2") == -value(italian, "advantage.1+3")
    # With one card each there is no choice of card; someone always wins the one trick.
    single = quick(house("extends: oh_hell\ndeal: {hand: 1}"), 20)
    assert (value(single, "card_choice"), value(single, "legal_cards")) == (0, 1)
    # With no duty to follow, each of four cards but the last is a choice: from 4, 3, 2 and 1.
    free = quick(house("extends: oh_hell\ndeal: {hand: 4}\ntricks: {must: []}"), 20)
    assert (value(free, "card_choice"), value(free, "legal_cards")) == (0.75, 2.5)


def test_hand_sizes_take_turns():
    rules = house("extends: oh_hell\ndeal: {hand: [3, 1]}\ntricks: {must: []}")
    assert value(quick(rules, 20), "card_choice") == 2 / 4


def test_the_dealer_is_ahead_when_only_the_dealer_can_score_and_behind_when_that_is_bad():
    text = "extends: scarto\nscoring: {for_discard: 1000}\nmatch: {winner: %s}"
    good, bad = (quick(house(text % winner), 30).row("advantage.0") for winner in ("highest", "lowest"))
    assert good.real and good.estimate.low > 900
    assert bad.real and bad.estimate.high < -900


def test_a_deal_in_which_nobody_scores_is_drawn():
    assert value(quick(house("extends: italian\nscoring: {lines: {cards: {worth: 0}}}"), 5), "drawn") == 1


def test_contracts_share_the_played_deals_and_one_never_bid_has_no_rate():
    report = quick(house("extends: french\nscoring: {target: {points: 1, depends_on: null}}"), 20)
    bid = [row for row in report.rows if row.id.startswith("contract.") and row.id.endswith(".bid")]
    assert sum(row.estimate.value for row in bid) == pytest.approx(1)
    assert value(report, "made") > 0.9
    assert (value(report, "contract.prise.bid"), report.row("contract.prise.made").estimate) == (0, None)


def test_a_dealer_who_sits_out_has_no_advantage_to_measure():
    report = simulate(load_variant("hungarian"), 5, deals=3, seed=1, bots="random")
    assert [row.seats for row in report.rows if row.seats] == [(1,), (2,), (3,), (4,)]
    assert json.loads(json.dumps(report.as_json(), allow_nan=False))["players"] == 5


def test_the_same_rules_show_no_difference():
    report = quick("hearts", 30, against=house("extends: hearts"))
    assert report.same_cards
    assert {row.difference.value for row in report.rows if row.difference} == {0}
    assert not any(row.real for row in report.rows)


def test_a_change_of_value_is_found_and_leaves_the_play_alone():
    # A bout worth 10 in place of 4.5 adds 5.5 points to one of the two teams.
    report = quick(
        house("extends: italian\nscoring: {cards: {T21: 10}}"), 30, against=load_variant("italian")
    )
    assert report.row("score").real
    assert report.row("score").difference[:3] == pytest.approx((2.75, 2.75, 2.75))
    assert report.row("card_choice").difference.value == 0


def test_different_games_can_be_compared_but_not_on_the_same_cards():
    report = quick("italian", 3, against=load_variant("batak"))
    assert not report.same_cards
    assert report.row("made").estimate is None
    assert report.row("made").against.deals == 3


def test_a_table_size_that_the_other_rules_lack_is_refused():
    with pytest.raises(RuleError) as refusal:
        quick("italian", 3, against=load_variant("scarto"))
    assert refusal.value.problems[0].code == "no_such_table"
