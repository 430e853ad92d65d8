"""Tables of each possible value and its chance. A value too unlikely for a float has the chance 0.

An infinite value with no weight stands for "and so on without end". It passes through sums, keeps and comparisons like
any other value, so the bounds of a result need no reckoning of their own.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from math import inf
from typing import Any

from sayroll.interpreter.features.odds.budget import Budget

Weights = Mapping[Any, float]
Join = Callable[[Weights, Weights], Weights]

ENDLESS = (inf, -inf)

_SMALL = 1000  # products that are quicker without numpy
_SLOWER_THAN_IMPORT = 100_000
_FAINT = 1e-150  # the product of two such chances is still a normal float, and so still fast
_PRODUCTS_PER_STEP = 300
_SLOWER_THAN_FOURIER = 30_000_000
_NOISE = 1e-14  # beside the likeliest total, a Fourier transform cannot tell less than this from its own rounding


def equally(faces: Sequence[Any], budget: Budget, cost: int = 20) -> Weights:
    """One of these faces, among which a value may stand more than once."""
    budget.spend(cost * len(faces))
    if isinstance(faces, range):
        return dict.fromkeys(faces, 1 / len(faces))
    return {face: copies / len(faces) for face, copies in Counter(faces).items()}


def mixed(parts: Iterable[tuple[Weights, float]], budget: Budget) -> dict[Any, float]:
    """Each table holds with its share of the chance."""
    table: dict[Any, float] = defaultdict(float)
    for part, share in parts:
        budget.spend(10 + 2 * len(part))
        for value, chance in part.items():
            table[value] += share * chance
    return table


def likely(table: Weights, least: float) -> Weights:
    """Without the values that are rarer than this. The two ends stay, since they are the bounds."""
    ends = min(table), max(table)
    return {value: chance for value, chance in table.items() if chance > least or value in ends}


def mapped(table: Weights, function: Callable[[Any], Any], budget: Budget, cost: int = 4) -> Weights:
    budget.spend(cost * len(table))
    results: dict[Any, float] = defaultdict(float)
    for value, chance in table.items():
        results[function(value)] += chance
    return results


def paired(
    left: Weights, right: Weights, function: Callable[[Any, Any], Any], budget: Budget, cost: int = 4
) -> Weights:
    budget.spend(cost * len(left) * len(right))
    results: dict[Any, float] = defaultdict(float)
    for a, p in left.items():
        for b, q in right.items():
            results[function(a, b)] += p * q
    return results


def add(left: Weights, right: Weights, budget: Budget) -> Weights:
    products = len(left) * len(right)
    if products > (_SMALL if "numpy" in sys.modules else _SLOWER_THAN_IMPORT):
        finite = [{value: p for value, p in side.items() if type(value) is not float} for side in (left, right)]
        if all(map(_is_dense, finite)):
            ends = {value: 0.0 for side in (left, right) for value in (inf, -inf) if value in side}
            return ends | _convolve(finite[0], finite[1], budget)
    budget.spend(products * (1 if all(type(next(iter(side), 0)) is not Fraction for side in (left, right)) else 25))
    sums: dict[Any, float] = defaultdict(float)
    for a, p in left.items():
        for b, q in right.items():
            sums[a + b] += p * q
    return {value: p for value, p in sums.items() if value == value} if inf in sums else sums  # inf - inf is nan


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
    return times(equally(range(1, sides + 1), budget, 4), count, budget)


def _is_dense(weights: Weights) -> bool:
    if not all(type(value) is int for value in weights):
        return False
    likely = [value for value, chance in weights.items() if chance > _FAINT]
    return bool(likely) and max(likely) - min(likely) < 50 * len(likely)


def _convolve(left: Weights, right: Weights, budget: Budget) -> dict[Any, float]:
    import numpy as np

    rows, start = [], 0
    for side in (left, right):
        likely = {value: chance for value, chance in side.items() if chance > _FAINT}
        lowest = min(likely)
        row = np.zeros(max(likely) - lowest + 1)
        row[[value - lowest for value in likely]] = list(likely.values())
        rows.append(row)
        start += lowest
    products, size = len(rows[0]) * len(rows[1]), len(rows[0]) + len(rows[1]) - 1
    if products < _SLOWER_THAN_FOURIER:
        budget.spend(products // _PRODUCTS_PER_STEP + 4 * size)
        row = np.convolve(rows[0], rows[1])
    else:
        budget.spend(6 * size)
        padded = 1 << size.bit_length()
        row = np.fft.irfft(np.fft.rfft(rows[0], padded) * np.fft.rfft(rows[1], padded), padded)[:size]
        row[row < _NOISE * row.max()] = 0
    sums = {value: chance for value, chance in enumerate(row.tolist(), start) if chance}
    return {min(left) + min(right): 0.0, max(left) + max(right): 0.0} | sums
