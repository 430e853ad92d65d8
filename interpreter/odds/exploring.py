"""A Chance that gives every answer in turn, by running the rule again for each."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, TypeVar, cast

from sayroll.interpreter.chance.source import ANY, Chance, Item, Purpose, Step, T, turn_of
from sayroll.interpreter.odds.budget import RUN, Budget, OverBudget
from sayroll.interpreter.odds.loops import Chain
from sayroll.interpreter.odds.sums import dice_total, uniform

R = TypeVar("R")

MAX_DEPTH = 200
HOPELESS = 10**9  # answers along one path, multiplied


class _Path:
    """The answers of one run. Those of the last run are given again, up to the one that moves on."""

    __slots__ = ("at", "chance", "options", "taken")

    def __init__(self) -> None:
        self.options: list[list[tuple[Any, float]]] = []
        self.taken: list[int] = []
        self.at = 0
        self.chance = 1.0

    def move_on(self) -> bool:
        options, taken = self.options, self.taken
        while taken and taken[-1] + 1 == len(options[-1]):
            options.pop()
            taken.pop()
        if taken:
            taken[-1] += 1
        return bool(taken)

    def breadth(self) -> float:
        product = 1.0
        for options in self.options:
            product *= len(options)
        return product


class Exploring(Chance):
    explores = True

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.used = False
        self.cut = False  # some loop has no last round, so the rarest results are missing
        self._path = _Path()

    def explore(self, run: Callable[[], R]) -> Iterator[tuple[R, float]]:
        """Each result of `run`, with its chance. A loop's turn is explored inside the run that reached it."""
        outer, path = self._path, _Path()
        self._path = path
        try:
            while True:
                self.budget.spend(RUN + path.at)
                self.rewind()
                yield run(), path.chance
                if not path.move_on():
                    return
        finally:
            self._path = outer

    def rewind(self) -> None:
        """Give this run's answers again from the first."""
        self._path.at, self._path.chance = 0, 1.0

    def among(self, weights: Callable[..., Mapping[R, float]], *arguments: Any) -> R:
        """This run's answer. `weights` is called only the first time that a run gets here."""
        path = self._path
        if path.at == len(path.taken):
            self.used = True
            path.options.append(list(weights(*arguments).items()))
            path.taken.append(0)
            if path.at > 2 and (path.at > MAX_DEPTH or path.breadth() > HOPELESS):
                raise OverBudget
        answer, chance = path.options[path.at][path.taken[path.at]]
        path.at += 1
        path.chance *= chance
        return cast("R", answer)

    def pick(self, die: str, faces: Sequence[Item], purpose: Purpose = ANY) -> Item:
        face: Item = self.among(self._faces, faces)
        return face

    def dice(self, count: int, sides: int, purpose: Purpose = ANY) -> tuple[int, ...]:
        return tuple([self.die(sides) for _ in range(count)])

    def die(self, sides: int, purpose: Purpose = ANY) -> int:
        return self.among(uniform, sides, self.budget)

    def total(self, count: int, sides: int, purpose: Purpose = ANY) -> int:
        return self.among(dice_total, max(count, 0), sides)

    def highest(self, count: int, sides: int, purpose: Purpose = ANY) -> int:
        return self.among(self._highest, count, sides)

    def lowest(self, count: int, sides: int, purpose: Purpose = ANY) -> int:
        return sides + 1 - self.highest(count, sides)

    def band(self, sides: int, cuts: Sequence[int], purpose: Purpose = ANY) -> int:
        return self.among(_bands, sides, cuts)

    def repeat(self, step: Callable[[T], Step[T]], state: T) -> tuple[T, int]:
        end: tuple[T, int] = self.among(self._solve, step, state, False)
        return end

    def each(self, items: Sequence[Item], step: Callable[[T, Item], tuple[T, int]], state: T) -> tuple[T, int]:
        if not items:
            return state, 0
        end: tuple[tuple[int, T], int] = self.among(self._solve, turn_of(items, step), (0, state), True)
        return end[0][1], end[1]

    def _faces(self, faces: Sequence[Item]) -> Mapping[Item, float]:
        self.budget.spend(4 * len(faces))
        return {face: copies / len(faces) for face, copies in Counter(faces).items()}

    def _highest(self, count: int, sides: int) -> Mapping[int, float]:
        return {face: (face / sides) ** count - ((face - 1) / sides) ** count for face in uniform(sides, self.budget)}

    def _solve(self, step: Callable[[Any], Step[Any]], state: Hashable, finite: bool) -> Mapping[Any, float]:
        def turn(before: Any) -> Mapping[Step[Any], float]:
            steps: dict[Step[Any], float] = defaultdict(float)
            for result, chance in self.explore(partial(step, before)):
                steps[result] += chance
            return steps

        chain = Chain(state, turn, self.budget)
        ends = chain.solve(finite=finite)
        if not ends:
            raise OverBudget
        self.cut |= chain.lost > 0
        return ends


def _bands(sides: int, cuts: Sequence[int]) -> Mapping[int, float]:
    edges = [1, *(min(max(cut, 1), sides + 1) for cut in cuts), sides + 1]
    return {band: (high - low) / sides for band, (low, high) in enumerate(pairwise(edges)) if high > low}
