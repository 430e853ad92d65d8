"""Read a line as commands of the dialects that are in play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from sayroll.grammar.builder import builder_of
from sayroll.grammar.corrections import corrected
from sayroll.grammar.ellipsis import ELLIPSES
from sayroll.grammar.errors import Incomplete, NotUnderstood, Refusal
from sayroll.grammar.mood import ACTING, Mood
from sayroll.grammar.nodes import Node
from sayroll.grammar.parser.chart import Chart, Dialect, Fork
from sayroll.grammar.parser.costs import NEW_NAME_COST, apart_from_joints, is_a_chain
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.matchers import is_typed_only
from sayroll.grammar.suggest.unread import Unread

MAX_LINE = 10_000
MAX_WORDS_TO_MEND = 30
KEPT_LINES = 512
KEPT_READERS = 12  # few, since each holds every name that was live when it was made

_PLAIN_SLIPS = (", no,", "-- uh", "-- um", "-- er", "sorry, just", "sorry, only")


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

    def unread(self, text: str) -> Unread:
        """The error for a line that is not to be taken as a command."""
        return Unread(self.chart(text), self.chart, _cheapest)

    def read(self, text: str, *, free_text: bool = True) -> Sequence[Reading]:
        """The cheapest readings of the whole line. Raises a Refusal that says why there is none."""
        phrases = sum([lexicon.size for dialect in self.dialects for lexicon in dialect.lexicons])
        return remembering(self, phrases)(text, free_text)


@lru_cache(maxsize=KEPT_READERS)
def remembering(reader: Reader, phrases: int) -> Callable[[str, bool], Sequence[Reading]]:
    """Tables and loops say the same lines often. `phrases` tells when a lexicon has grown in place."""
    return lru_cache(maxsize=KEPT_LINES)(partial(_read, reader))


def _read(reader: Reader, text: str, free_text: bool) -> Sequence[Reading]:
    chart = reader.chart(text)
    line = chart.line

    def is_allowed(fork: Fork) -> bool:
        return free_text or not any(map(is_typed_only, fork.terminals()))

    chart.whole = list(filter(is_allowed, chart.whole))
    for word in line.words:
        if word.kind == "variable":
            raise NotUnderstood(f"{word.key} has no value here.", column=word.start + 1)
    readings, faults = _readings(chart)
    if len(line.words) <= MAX_WORDS_TO_MEND:
        if _may_be_corrected(text, readings) and (mended := corrected(chart, is_allowed)):
            return [Reading(node, fork.cost) for fork in mended for node in builder_of(line).sentences(fork, [])]
        if free_text and not readings:
            readings, _ = _readings(Chart(line, reader.frame, reader.dialects, ELLIPSES))
    if readings:
        return readings
    faults = [fault for fault in faults if fault.message]
    first = min(faults, key=lambda fault: isinstance(fault, Incomplete), default=None)
    if first and (first.suggestions or not isinstance(first, Incomplete)):
        column = first.column or line.words[-1].end + 1
        raise NotUnderstood(first.message, suggestions=first.suggestions, column=column)
    raise Unread(chart, reader.chart, _cheapest, first)


def _may_be_corrected(text: str, readings: Sequence[Reading]) -> bool:
    """A correction comes before a chain or narration, and `, no, disadvantage` before `no disadvantage`."""
    if not readings or is_a_chain(cost := readings[0].cost):
        return True
    return cost < NEW_NAME_COST and any(mark in text.lower() for mark in _PLAIN_SLIPS)


def _readings(chart: Chart) -> tuple[list[Reading], list[Refusal]]:
    """The cheapest that make sense."""
    faults: list[Refusal] = []
    builder = builder_of(chart.line)
    for cost, group in groupby(sorted(chart.whole, key=lambda fork: fork.cost), lambda fork: fork.cost):
        # A contradiction stands: the words are not read again as a name or as free text.
        contradicts = any(not isinstance(fault, Incomplete) for fault in faults)
        forks = [fork for fork in group if not contradicts or _is_one_each(fork)]
        forks = [fork for fork in forks if not _excuses_a_command(chart, fork)]
        built = (builder.sentences(fork, [] if _ends_in_stray_numbers(fork) else faults) for fork in forks)
        if nodes := {repr(node): node for sentences in built for node in sentences}:
            return [Reading(node, cost) for node in nodes.values()], faults
    return [], faults


def _excuses_a_command(chart: Chart, fork: Fork) -> bool:
    """`Mae rolls spot, scratch that` takes back its own words, and not the line before."""
    first = next((match for command in fork.commands() for _, match in command.matches()), None)
    if not (first and first.terminal == "_EXCUSE_TYPED"):
        return False
    said = (each for _, each in chart.forks[first.end] if each.position.finished and "game" in each.dialect.given)
    return any(builder_of(chart.line).nodes(whole, []) for each in said for whole in each.wholes())


def _ends_in_stray_numbers(fork: Fork) -> bool:
    """What is wrong with `2, 4, 4` as dice notation says nothing of the long line that it ends."""
    last = fork.commands()[-1:] if is_a_chain(fork.cost) else ()
    return any("game" not in each.dialect.given and next(each.terminals(), "") == "NUMBER" for each in last)


def _is_one_each(fork: Fork) -> bool:
    """`Max rolls bond and Jo rolls action` gives no stat twice."""
    is_joined = not {"_AND_NEXT", "_THEN_NEXT"}.isdisjoint(fork.terminals())
    plain = is_joined and apart_from_joints(fork.cost) < NEW_NAME_COST
    return plain and all("WHO" in command.terminals() for command in fork.commands())


def _cheapest(chart: Chart) -> int | None:
    """Of a line that would act, as a suggestion must."""
    readings = [reading for reading in _readings(chart)[0] if not is_a_chain(reading.cost)]
    return min((cost for node, cost in readings if getattr(node, "mood", Mood.ORDER) in ACTING), default=None)
