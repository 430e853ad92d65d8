"""The chances of sums of independent whole numbers."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from sayroll.interpreter.odds.budget import Budget

Weights = Mapping[int, float]
"""Each possible value and its chance. A value too unlikely for a float has the chance 0."""

_SMALL = 30_000  # products that cost less than importing numpy
_FAINT = 1e-150  # the product of two such chances is still a normal float, and so still fast
_PRODUCTS_PER_STEP = 300


def uniform(sides: int, budget: Budget) -> Weights:
    budget.spend(sides * 4)
    return dict.fromkeys(range(1, sides + 1), 1 / sides)


def add(left: Weights, right: Weights, budget: Budget) -> Weights:
    products = len(left) * len(right)
    if products > _SMALL and all(max(side) - min(side) < 50 * len(side) for side in (left, right)):
        return _convolve(left, right, budget)
    budget.spend(products)
    sums: dict[int, float] = defaultdict(float)
    for a, p in left.items():
        for b, q in right.items():
            sums[a + b] += p * q
    return sums


def times(weights: Weights, count: int, budget: Budget) -> Weights:
    """The sum of `count` such values."""
    if count < 2:
        return weights if count else {0: 1.0}
    half = times(weights, count // 2, budget)
    twice = add(half, half, budget)
    return add(twice, weights, budget) if count % 2 else twice


@lru_cache(maxsize=64)
def dice_total(count: int, sides: int) -> Weights:
    budget = Budget()
    return times(uniform(sides, budget), count, budget)


def _convolve(left: Weights, right: Weights, budget: Budget) -> Weights:
    import numpy as np

    rows, start = [], 0
    for side in (left, right):
        likely = {value: chance for value, chance in side.items() if chance > _FAINT}
        lowest = min(likely, default=0)
        row = np.zeros(max(likely, default=0) - lowest + 1)
        row[[value - lowest for value in likely]] = list(likely.values())
        rows.append(row)
        start += lowest
    budget.spend(len(rows[0]) * len(rows[1]) // _PRODUCTS_PER_STEP + 4 * (len(rows[0]) + len(rows[1])))
    sums = {value: chance for value, chance in enumerate(np.convolve(rows[0], rows[1]).tolist(), start) if chance}
    return {min(left) + min(right): 0.0, max(left) + max(right): 0.0} | sums
