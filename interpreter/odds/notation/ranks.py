"""Keep the highest or lowest of many like dice, without listing the ways in which they can fall."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from math import exp, lgamma, log, log1p
from typing import Any

from sayroll.interpreter.dice.modifiers import Modifier
from sayroll.interpreter.odds.budget import Budget
from sayroll.interpreter.odds.notation.weights import Table


def window(modifiers: Sequence[Modifier], count: int) -> range:
    """The places that survive these keeps and drops by rank, the lowest die being at 0."""
    places = range(count)
    for verb, ((end, number),) in modifiers:
        number = min(number, len(places))
        cut = number if end == "l" else len(places) - number
        places = places[:cut] if (verb == "k") == (end == "l") else places[cut:]
    return places


def sum_of_places(die: Table, count: int, places: range, score: Callable[[Any], Any], budget: Budget) -> Table:
    """Deal out the faces in order, from the nearer end. All that matters is how many dice have a face so far."""
    if not places:
        return {0: 1.0}
    from_top = count - places.start < places.stop
    first, stop = (count - places.stop, count - places.start) if from_top else (places.start, places.stop)
    values = sorted(die, reverse=from_top)
    onward = list(accumulate(die[value] for value in reversed(values)))[::-1]
    sums: dict[int, dict[Any, float]] = {0: {0: 1.0}}
    done: dict[Any, float] = defaultdict(float)
    for value, rest in zip(values, onward, strict=True):
        share, points = die[value] / rest if rest else 1.0, score(value)
        after: dict[int, dict[Any, float]] = defaultdict(lambda: defaultdict(float))
        for placed, totals in sums.items():
            budget.spend((stop - placed + 1) * (len(totals) + 10))
            for more, chance in _binomial(count - placed, share, stop - placed, last=value == values[-1]):
                kept = placed + more - max(placed, first)
                gain = kept * points if kept > 0 else 0
                table = after[placed + more] if placed + more < stop else done
                for total, weight in totals.items():
                    table[total + gain] += weight * chance
        sums = after
    return done


def _binomial(dice: int, share: float, cap: int, *, last: bool) -> Iterator[tuple[int, float]]:
    """The chance that each number of the dice shows this face; `cap` stands for that many or more."""
    rest = 1.0
    for hits in range(0 if last else cap):
        chance = float(hits == 0 and share == 0)
        if 0 < share < 1:
            ways = lgamma(dice + 1) - lgamma(hits + 1) - lgamma(dice - hits + 1)
            chance = exp(ways + hits * log(share) + (dice - hits) * log1p(-share))
        rest -= chance
        yield hits, chance
    yield cap, max(rest, 0.0)
