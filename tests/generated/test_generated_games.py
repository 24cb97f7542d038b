"""A game that mixes the mechanisms freely is refused in words, or it plays, scores, records and renders.

`python -m benchmarks.generated` tries as many more as it is asked to.
"""

from tests.generated.games import generated
from tests.generated.trial import put_on_trial

SEEDS = range(24)


def test_generated_games_are_refused_or_usable_and_most_are_usable():
    usable = 0
    for seed in SEEDS:
        print("seed", seed)
        usable += put_on_trial(generated(seed)).variant is not None
    assert usable >= 0.75 * len(SEEDS)


def test_a_seed_always_gives_the_same_game_and_another_seed_another():
    games = [generated(seed) for seed in SEEDS]
    assert games == [generated(seed) for seed in SEEDS]
    assert len(set(games)) == len(SEEDS)
