"""Tables of each possible value and its chance. A value too unlikely for a float has the chance 0.

An infinite value with no weight stands for "and so on without end". It passes through sums, keeps and comparisons like
any other value, so the bounds of a result need no reckoning of their own.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf
from typing import Any

from sayroll.interpreter.features.odds.budget import Budget

Weights = Mapping[Any, float]
Join = Callable[[Weights, Weights], Weights]

ENDLESS = (inf, -inf)


def equally(faces: Sequence[Any], budget: Budget, cost: int = 20) -> Weights:
    """One of these faces, among which a value may stand more than once."""
    budget.spend(cost * len(faces))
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
