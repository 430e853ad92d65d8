"""Figures in words, and as sheets for the screen."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate

from sayroll.interpreter.features.odds.figures import Figures, Target
from sayroll.interpreter.game.outcome import Cell, Meter, Sheet
from sayroll.interpreter.game.prose import listed

MAX_BARS = 20
MAX_LISTED = 12
MAX_SAID = 5
TAIL = 0.001  # of a long histogram, this much at each end shares a bar


def percent(chance: float) -> str:
    """Never 0% or 100% for what is merely unlikely or nearly sure."""
    if 0 < chance < 0.0001:
        return "under 0.01%"
    if 0.9999 < chance < 1 - 1e-12:
        return "over 99.99%"
    return f"{round(chance * 100, 1 if 0.01 <= chance <= 0.99 else 2):g}%"


def sentence(figures: Figures, target: Target | None) -> str:
    """Without its capital or its full stop."""
    parts = [f"{target}: {percent(target.chance(figures))}"] if target else []
    chances = figures.outcomes or ({} if figures.totals else figures.consequences)
    if chances:
        said = sorted(chances, key=lambda name: -chances[name])[:MAX_SAID]
        named = [f"{name} {percent(chance)}" for name, chance in chances.items() if name in said]
        parts.append(", ".join(named) + (" and rarer results" if len(chances) > MAX_SAID else ""))
    if figures.totals and not figures.yes_or_no:
        parts.append(f"average {_number(figures.mean)}, {_range(figures)}")
    if figures.samples:
        parts.append(f"estimated to within {figures.error * 100:.1f} percentage points")
    return "; ".join(parts)


def remarks(figures: Figures) -> Iterator[str]:
    """What must be known to trust the figures."""
    if figures.samples:
        mean = f", and the average within {_number(max(figures.mean_error, 0.01))}" if figures.totals else ""
        yield (
            f"Too large to work out exactly, so sampled {figures.samples:,} times. "
            f"With 95% confidence, a chance is within {figures.error * 100:.1f} points{mean}."
        )
    for prompt, answer in list(figures.assumed.items())[:MAX_SAID]:
        yield f'If the dice lead to the question "{prompt}", this takes the answer to be {answer}.'


def consequences(figures: Figures) -> Iterator[str]:
    if len(figures.outcomes) > MAX_SAID:
        yield f"Outcomes: {_chances(figures.outcomes)}."
    if figures.consequences and (figures.outcomes or figures.totals or len(figures.consequences) > MAX_SAID):
        yield f"Consequences: {_chances(figures.consequences)}."


def histogram(figures: Figures) -> list[Sheet]:
    if len(figures.totals) < 2 or figures.yes_or_no:
        return []
    bars = _bars(figures)
    tallest = max(chance for _, chance in bars)
    onward = list(accumulate(chance for _, chance in reversed(bars)))[::-1]
    rows: list[Sequence[Cell]] = [
        (label, percent(chance), percent(rest), Meter(round(1000 * chance / tallest), 1000))
        for (label, chance), rest in zip(bars, onward, strict=True)
    ]
    return [Sheet("", ("Total", "Chance", "Or more", ""), rows, chart=True)]


def side_by_side(columns: Sequence[Figures], target: Target | None, names: Sequence[str]) -> Sheet:
    rows: list[Sequence[Cell]] = []
    if target:
        rows.append((str(target), *(percent(target.chance(figures)) for figures in columns)))
    for tables in ([figures.outcomes for figures in columns], [figures.consequences for figures in columns]):
        for name in list(dict.fromkeys(name for table in tables for name in table))[:MAX_LISTED]:
            rows.append((name, *(percent(table.get(name, 0)) for table in tables)))
    if any(figures.totals for figures in columns):
        rows.append(("average", *(_number(figures.mean) if figures.totals else "" for figures in columns)))
        rows.append(("range", *(_range(figures) if figures.totals else "" for figures in columns)))
    return Sheet("", ("", *names), rows)


def _chances(chances: dict[str, float]) -> str:
    named = [f"{name} {percent(chance)}" for name, chance in chances.items()]
    return listed(named if len(named) <= MAX_LISTED else [*named[:MAX_LISTED], f"{len(named) - MAX_LISTED} more"])


def _number(value: float) -> str:
    return f"{round(value, 2) + 0.0:.2f}".rstrip("0").rstrip(".")


def _range(figures: Figures) -> str:
    low, high = figures.ends
    if not figures.bounds:
        return f"seen from {low} to {high}"
    if low is None:
        return "with no limit either way" if high is None else f"{high} at most, with no lower limit"
    if high is None:
        return f"from {low} with no upper limit"
    return f"always {low}" if low == high else f"from {low} to {high}"


def _bars(figures: Figures) -> list[tuple[str, float]]:
    totals = figures.totals
    if len(totals) <= MAX_BARS + 4 and None not in figures.ends:
        return [(str(total), chance) for total, chance in totals.items()]
    whole = sum(totals.values())
    running = list(zip(totals, accumulate(totals.values()), strict=True))
    first = next(total for total, so_far in running if so_far >= TAIL * whole)
    last = next(total for total, so_far in running if so_far >= (1 - TAIL) * whole)
    width = (last - first) // MAX_BARS + 1
    groups: dict[int, list[int]] = defaultdict(list)
    for total in totals:
        groups[(min(max(total, first), last) - first) // width].append(total)
    labels = [f"{group[0]} to {group[-1]}" if len(group) > 1 else str(group[0]) for group in groups.values()]
    if figures.ends[0] is None:
        labels[0] = f"{groups[0][-1]} or less"
    if figures.ends[1] is None:
        labels[-1] = f"{groups[max(groups)][0]} or more"
    return [(label, sum(totals[t] for t in group)) for label, group in zip(labels, groups.values(), strict=True)]
