"""Read a line as commands of the dialects that are in play."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from lark import Token

from sayroll.grammar.errors import NotUnderstood, Refusal
from sayroll.grammar.nodes import Incomplete, Node, build
from sayroll.grammar.parser.chart import COMMAND, Chart, Dialect, Fork
from sayroll.grammar.parser.line import Line, is_typed_only
from sayroll.grammar.suggest.unread import Unread

MAX_LINE = 10_000


class Reading(NamedTuple):
    node: Node
    cost: int


@dataclass(frozen=True)
class Reader:
    frame: Dialect  # what may stand around any command
    dialects: tuple[Dialect, ...]

    def chart(self, text: str) -> Chart:
        if len(text) > MAX_LINE:
            raise Refusal(f"That line is too long: the limit is {MAX_LINE:,} characters.")
        return Chart(Line(text), self.frame, self.dialects)

    def recognises(self, text: str) -> bool:
        """Whether the grammar reads the whole line. A `$variable` stands for any value."""
        return bool(self.chart(text).whole)

    def read(self, text: str, *, free_text: bool = True) -> Sequence[Reading]:
        """Every reading of the whole line, cheapest first. Raises a Refusal that says why there is none."""
        return read(self, text, free_text, sum([lexicon.size for d in self.dialects for lexicon in d.lexicons]))


@lru_cache(maxsize=512)
def read(reader: Reader, text: str, free_text: bool, phrases: int) -> Sequence[Reading]:
    """Tables and loops say the same lines often. `phrases` tells when a lexicon has grown in place."""
    chart = reader.chart(text)
    line = chart.line
    if not free_text:
        chart.whole = [fork for fork in chart.whole if not _is_typed(fork)]
    for word in line.words:
        if word.kind == "variable":
            raise NotUnderstood(f"{word.key} has no value here.", column=word.start + 1)
    readings, faults = _readings(chart)
    if readings:
        return readings
    first = min(faults, key=lambda fault: isinstance(fault, Incomplete), default=None)
    if first and (first.suggestions or not isinstance(first, Incomplete)):
        column = first.column or line.words[-1].end + 1
        raise NotUnderstood(first.message, suggestions=first.suggestions, column=column)
    raise Unread(chart, reader.chart, _cheapest, first)


def _readings(chart: Chart) -> tuple[list[Reading], list[Refusal]]:
    readings: list[Reading] = []
    faults: list[Refusal] = []
    for cost, forks in groupby(sorted(chart.whole, key=lambda fork: fork.cost), lambda fork: fork.cost):
        for fork in forks:
            try:
                readings.append(Reading(_node(fork, chart.line), cost))
            except Refusal as fault:
                faults.append(fault)
        # A contradiction stands: the words are not read again as a name or as free text.
        if not readings and any(not isinstance(fault, Incomplete) for fault in faults):
            break
    return readings, faults


def _cheapest(chart: Chart) -> int | None:
    return min((reading.cost for reading in _readings(chart)[0]), default=None)


def _is_typed(fork: Fork) -> bool:
    return any(is_typed_only(m.terminal) or (m.terminal == COMMAND and _is_typed(m.value)) for _, m in fork.matches())


def _node(fork: Fork, line: Line) -> Node:
    matches = fork.matches()
    tokens = [
        Token(match.terminal, line.raw(at, match.end), start_pos=index, column=line.words[at].start + 1)
        for index, (at, match) in enumerate(matches)
    ]

    def value(token: Token) -> Any:
        match = matches[token.start_pos or 0][1]
        return _node(match.value, line) if match.terminal == COMMAND else match.value

    dialect = fork.dialect
    return build(dialect.nodes[fork.start], dialect.grammar.tree(fork.start, tokens), value, **dialect.given)
