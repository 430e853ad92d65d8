"""A sum of dice that has not been decided, so that a rule is run once for each case and not for each number.

Most rules only add to such a number and compare it: damage against hit points, say. Adding needs no decision, and a
comparison decides only which side it is on. Any other use decides the number itself, so the result is exact either way.
"""

import operator
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from math import fsum
from typing import Any


class Spread:
    """The values that a sum can take, rising, with their chances."""

    def __init__(self, weights: Mapping[int, float]) -> None:
        self.values = sorted(weights)
        self.weights = [weights[value] for value in self.values]

    def shares(self, *cuts: int) -> Mapping[tuple[int, int], float]:
        """The chance of each stretch between neighbouring cuts, given that it is one of them."""
        masses = {(a, b): fsum(self.weights[a:b]) for a, b in pairwise(cuts)}
        whole = fsum(masses.values()) or 1.0
        return {stretch: mass / whole for stretch, mass in masses.items()}


class Undecided:
    """One draw in one run: the stretch of its spread that is still possible."""

    def __init__(self, spread: Spread, among: Callable[..., Any]) -> None:
        self._spread, self._among = spread, among
        self._start, self._stop = 0, len(spread.values)

    def __len__(self) -> int:
        return self._stop - self._start

    def is_below(self, limit: int) -> bool:
        cut = bisect_left(self._spread.values, limit, self._start, self._stop)
        if self._start < cut < self._stop:
            self._start, self._stop = self._among(self._spread.shares, self._start, cut, self._stop)
        return self._spread.values[self._start] < limit

    def decide(self) -> int:
        if len(self) > 1:
            self._start, self._stop = self._among(lambda: self._spread.shares(*range(self._start, self._stop + 1)))
        return self._spread.values[self._start]

    def chances(self) -> Iterator[tuple[int, float]]:
        weights = self._spread.weights[self._start : self._stop]
        whole = fsum(weights) or 1.0
        return zip(self._spread.values[self._start : self._stop], [weight / whole for weight in weights], strict=True)


class DeferredSum:
    """`scale * draw + offset`, standing in for an int."""

    __slots__ = ("draw", "offset", "scale")

    def __init__(self, draw: Undecided, scale: int = 1, offset: int = 0) -> None:
        self.draw, self.scale, self.offset = draw, scale, offset

    def chances(self) -> Iterator[tuple[int, float]]:
        return ((self.scale * value + self.offset, chance) for value, chance in self.draw.chances())

    def __index__(self) -> int:
        return self.scale * self.draw.decide() + self.offset

    def __add__(self, other: Any) -> Any:
        if type(other) is DeferredSum:
            if other.draw is self.draw:
                return self._like(self.scale + other.scale, self.offset + other.offset)
            narrower, wider = sorted((self, other), key=lambda deferred: len(deferred.draw))
            return wider + int(narrower)
        return self._like(self.scale, self.offset + other) if isinstance(other, int) else int(self) + other

    def __mul__(self, other: Any) -> Any:
        if type(other) is int:
            return self._like(self.scale * other, self.offset * other)
        return int(self) * other

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Any:
        return self * -1

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __bool__(self) -> bool:
        return bool(operator.ne(self, 0))

    def __hash__(self) -> int:
        return hash(int(self))

    def __getattr__(self, name: str) -> Any:
        return getattr(int(self), name)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """So that `isinstance(number, int)` holds."""
        return int

    def _like(self, scale: int, offset: int) -> Any:
        if scale and len(self.draw) > 1:
            return DeferredSum(self.draw, scale, offset)
        return scale * self.draw.decide() + offset if scale else offset

    def _is_positive(self) -> bool:
        return DeferredSum(self.draw, -self.scale, -self.offset)._is_negative()

    def _is_negative(self) -> bool:
        if self.scale > 0:
            return self.draw.is_below(-(self.offset // self.scale))
        return not self.draw.is_below(self.offset // -self.scale + 1)


def _comparing(test: Callable[[Any, Any], Any]) -> Callable[[DeferredSum, Any], Any]:
    def compare(self: DeferredSum, other: Any) -> Any:
        if not isinstance(other, int):
            return test(0 if other is None else int(self), other)
        gap = self - other
        if type(gap) is not DeferredSum:
            return test(gap, 0)
        # Each question splits the cases, so one whose answer cannot matter is not asked.
        if test(-1, 0) != test(0, 0) and gap._is_negative():
            return test(-1, 0)
        return test(1, 0) if test(0, 0) == test(1, 0) or gap._is_positive() else test(0, 0)

    return compare


def _deciding(name: str) -> Callable[..., Any]:
    def operate(self: DeferredSum, *others: Any) -> Any:
        return getattr(int(self), name)(*[int(other) if type(other) is DeferredSum else other for other in others])

    return operate


for _name in ("lt", "le", "gt", "ge", "eq", "ne"):
    setattr(DeferredSum, f"__{_name}__", _comparing(getattr(operator, _name)))
for _name in ("floordiv", "truediv", "mod", "divmod", "pow"):
    setattr(DeferredSum, f"__{_name}__", _deciding(f"__{_name}__"))
    setattr(DeferredSum, f"__r{_name}__", _deciding(f"__r{_name}__"))
for _name in ("abs", "pos", "round", "format", "str", "repr"):
    setattr(DeferredSum, f"__{_name}__", _deciding(f"__{_name}__"))
