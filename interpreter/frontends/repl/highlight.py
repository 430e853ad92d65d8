"""Colour a line by how the grammar reads it so far."""

from collections.abc import Iterator

from sayroll.grammar.parser.chart import COMMAND, Chart, Fork
from sayroll.grammar.parser.verbs import plain_terminal
from sayroll.grammar.reader import Reader
from sayroll.grammar.suggest.offers import likeliest, reach
from sayroll.interpreter.features.lookups.terms import QUESTION_WORDS
from sayroll.interpreter.features.macros.keywords import KEYWORDS
from sayroll.interpreter.frontends.repl.completion import chart_of, complete

Span = tuple[str, str]
"""A style's name, and text."""

_OPEN_STYLES = {"NUMBER": "number", "SIGNED": "number", "NEW_NAME": "text", "QUOTED": "text", "TEXT": "text"}
_BY_KIND = {"variable": "name", "quoted": "text"}


def highlight(reader: Reader, text: str, *, judge: bool = True) -> list[Span]:
    """The spans join to `text` exactly. With `judge`, the first word that can lead nowhere is marked."""
    chart = chart_of(reader, text)
    if chart is None:
        return [("", text)]
    words = chart.line.words
    styles = [""] * len(words)
    at = len(words) if chart.whole else reach(chart)[0]
    forks = chart.whole or [fork for origin, fork in sorted(likeliest(chart, at), key=lambda pair: pair[0])]
    for first, end, style in _styles(min(forks, key=lambda fork: (fork.cost, -fork.known))):
        styles[first:end] = [style] * (end - first)
    if words and words[0].key in KEYWORDS and not chart.whole:
        styles = ["keyword", *(_BY_KIND.get(word.kind, "") for word in words[1:])]
    elif judge and at < len(words) and _leads_nowhere(chart, reader):
        styles[at] = "unknown"
    spans, done = [], 0
    for word, style in zip(words, styles, strict=True):
        spans += [("", text[done : word.start]), (style, text[word.start : word.end])]
        done = word.end
    return [*spans, ("quiet", text[done:])]


def _styles(fork: Fork) -> Iterator[tuple[int, int, str]]:
    for at, match in fork.matches():
        if match.terminal == COMMAND and match.value:
            yield from _styles(match.value)
        elif plain_terminal(match.terminal) in fork.dialect.grammar.lexicon.terminals:
            yield at, match.end, "keyword" if match.terminal[0] == "_" else "term"
        else:
            is_open = match.terminal in fork.dialect.matchers
            yield at, match.end, _OPEN_STYLES.get(match.terminal, "number" if is_open else "name")


def _leads_nowhere(chart: Chart, reader: Reader) -> bool:
    """A question goes to the search whatever its words, and a word is judged only once it is finished."""
    text, words = chart.line.text, chart.line.words
    if words[0].key in QUESTION_WORDS or (len(words) == reach(chart)[0] + 1 and words[-1].end == len(text)):
        return False
    return not complete(reader, text)
