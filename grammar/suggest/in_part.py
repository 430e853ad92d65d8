"""The part of a line that may be its command: `Next leg. Kira undertakes a journey`, without its first sentence."""

from collections.abc import Iterator
from itertools import combinations

from sayroll.grammar.parser.chart import Chart
from sayroll.grammar.parser.numbers import numbers_at
from sayroll.grammar.parser.story import CONDITIONS

MAX_PHRASES = 6
_MAY_BE_THE_POINT = (CONDITIONS - {"then", "but", "before", "after"}) | {"not", "no", "instead", "kidding"}


def parts_of(chart: Chart) -> Iterator[str]:
    """Runs of whole phrases, the longest first. None loses a number, a denial, or the only name."""
    line = chart.line
    words = line.words
    first = next((at for at in range(1, min(4, len(words))) if ":" in line.gap_before(at)), 0)  # after any speaker
    cuts = [at for at in range(first + 1, len(words)) if words[at].after_pause or words[at].key in ("so", "and")]
    if len(cuts) >= MAX_PHRASES or "?" in line.gap_before(len(words)):
        return
    speaker = f"{line.raw(0, first)}: " if first else ""
    for start, end in sorted(combinations((first, *cuts, len(words)), 2), key=lambda span: span[0] - span[1])[1:]:
        dropped = [*range(first, start), *range(end, len(words))]
        loses_name = any(_is_name(chart, at) for at in dropped) and not any(
            _is_name(chart, at) or (speaker and words[at].key == "i") for at in range(start, end)
        )
        if end > start + 1 and not (loses_name or any(_matters(chart, at) for at in dropped)):
            yield speaker + line.raw(start + (words[start].key in ("so", "and")), end)


def _is_name(chart: Chart, at: int) -> bool:
    matches = (match for lexicon in chart.frame.lexicons for match in chart.line.phrases_at(lexicon, at))
    return any(match.terminal == "PLAYER" for match in matches)


def _matters(chart: Chart, at: int) -> bool:
    word = chart.line.words[at].key
    return word in _MAY_BE_THE_POINT or word.endswith("n't") or any(numbers_at(chart.line.words, at))
