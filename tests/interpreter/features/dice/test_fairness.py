from collections import Counter
from random import Random, SystemRandom

import pytest

from sayroll.interpreter import Table as Shell
from sayroll.interpreter.core.rolling import Rolling

DRAWS = {
    "single d20": (20, lambda chance: [chance.die(20) for _ in range(20_000)]),
    "a heap of d6": (6, lambda chance: chance.dice(30_000, 6)),
    "coins": (2, lambda chance: [chance.coin() for _ in range(10_000)]),
    "cards": (53, lambda chance: [chance.card() for _ in range(60_000)]),
}


def is_even(draws, kinds):
    """Pearson's test at about one in 30,000, by the Wilson-Hilferty approximation."""
    counts, expected, freedom = Counter(draws), len(draws) / kinds, kinds - 1
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    spread = 2 / (9 * freedom)
    return len(counts) == kinds and statistic < freedom * (1 - spread + 4 * spread**0.5) ** 3


@pytest.mark.parametrize("name", DRAWS)
def test_faces_and_pairs_of_faces_are_equally_likely(name):
    kinds, draw = DRAWS[name]
    faces = draw(Rolling(Shell(seed=11).random))
    assert is_even(faces, kinds)
    assert is_even(list(zip(faces[::2], faces[1::2], strict=True)), kinds**2)


def test_the_test_catches_a_loaded_die():
    assert not is_even(Random(1).choices(range(6), [1, 1, 1, 1, 1, 1.1], k=30_000), 6)


def test_unseeded_dice_come_from_the_operating_system():
    assert isinstance(Shell().random, SystemRandom)
