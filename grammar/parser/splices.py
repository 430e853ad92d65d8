"""Read later words in place of some terminals that were read before, as a correction needs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sayroll.grammar.parser.chart import COMMAND, Chart, Fork
from sayroll.grammar.parser.line import Line, Match


class Splice(NamedTuple):
    replaced: range  # of words
    alike: bool  # the new words open with the same terminal as the old
    end: int  # how far the line has been read
    fork: Fork


def begun(chart: Chart, at: int) -> Iterator[Fork]:
    """The sentences that reach this word, with those whose last command is unfinished."""
    waiting = list(chart.forks[at])
    for origin, fork in waiting:
        if fork.dialect is chart.frame:
            yield fork
        elif fork.match and not fork.position.finished:
            for began, outer in chart.forks[origin]:
                longer = chart.advance([outer], Match(COMMAND, fork, at, fork.cost), origin)
                waiting += [(began, each) for each in longer if outer.match or outer.dialect is chart.frame]


def splices(chart: Chart, said: Fork, start: int) -> Iterator[Splice]:
    """`said`, with the words from `start` in place of any run of its terminals, or after them all."""
    matches = said.matches()
    edges = [*(at for at, _ in matches), matches[-1][1].end]
    for first, kept in enumerate(said.history()):
        old = matches[first][1] if first < len(matches) else None
        for end, fork in chart.onward(kept, start):
            if end > start and fork.match is not kept.match:
                alike = bool(old and old.terminal == fork.matches()[first][1].terminal != COMMAND)
                for last in range(first + bool(old), len(matches) + 1):
                    splice = Splice(range(edges[first], edges[last]), alike, end, fork)
                    yield from _followed(chart, splice, matches[last:])
        for splice, new in _within(chart, kept, edges[first], old, start) if old else ():
            yield from _followed(chart, splice._replace(fork=kept), [(edges[first], new), *matches[first + 1 :]])


def _within(chart: Chart, kept: Fork, at: int, old: Match, start: int) -> Iterator[tuple[Splice, Match]]:
    """One terminal with a part replaced: a command's slot, or the last words of `raptor 1` or `2d6+3`."""
    if isinstance(old.value, Fork):
        for inner in splices(chart, old.value, start):
            yield from ((inner, Match(old.terminal, whole, inner.end, whole.cost)) for whole in inner.fork.wholes())
        return
    text, words = chart.line.text, chart.line.words
    for cut in range(at + 1, old.end) if old.terminal[0] != "_" else ():
        joined = Line(text[words[at].start : words[cut].start] + text[words[start].start :])
        for new in kept.dialect.matches(joined, 0, [old.terminal]):
            if (end := start + new.end - (cut - at)) > start:
                yield Splice(range(cut, old.end), False, end, kept), new._replace(end=end)


def _followed(chart: Chart, splice: Splice, rest: Sequence[tuple[int, Match]]) -> list[Splice]:
    """By the terminals that came after those replaced, and then by more of the line."""
    forks = [splice.fork]
    for at, match in rest:
        forks = forks and chart.advance(forks, match, at)
    ways = chart.onward(forks[0], splice.end) if rest and forks else [(splice.end, fork) for fork in forks]
    return [splice._replace(end=end, fork=fork) for end, fork in ways]
