"""Read a line that corrects itself, such as `Nova rolls stealth dc 15, no, 12`."""

from collections.abc import Callable, Iterator
from dataclasses import fields

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.costs import NEW_NAME_COST
from sayroll.grammar.parser.grammar import FOLDER, load
from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.reader import Reader
from sayroll.interpreter.game.command import BaseCommand

MAX_WORDS = 30
MAX_REPLACED = 5

Read = Callable[[str], list[BaseCommand]]


def markers() -> Lexicon:
    return load((FOLDER / "corrections.lark",), ("correction",)).lexicon


def corrected(text: str, reader: Reader, read: Read) -> list[BaseCommand]:
    """What a line that fits no command may mean once its slip is mended. Several readings make the shell ask."""
    line = Line(text)
    for at in range(1, len(line.words) - 1) if len(line.words) <= MAX_WORDS else ():
        found = [match for match in line.phrases_at(markers(), at) if match.terminal in ("SLIP", "NO")]
        marker = max(found, key=lambda match: match.end, default=None)
        if marker and marker.end < len(line.words) and (mended := _mended(line, at, marker, reader, _quietly(read))):
            return mended
    return []


def _mended(line: Line, slip_end: int, marker: Match, reader: Reader, read: Read) -> list[BaseCommand]:
    slip, correction = line.raw(0, slip_end), line.text[line.words[marker.end].start :]
    length = len(line.words) - marker.end
    # A bare `no` may deny instead (`roll stealth no advantage`), so it can replace a part but never add one.
    may_deny = marker.terminal == "NO" and not line.words[marker.end].after_pause

    def spliced(first: int, end: int) -> list[BaseCommand]:
        before = line.raw(0, first) if first else ""
        after = line.raw(end, slip_end) if end < slip_end else ""
        return read(f"{before} {correction} {after}")

    afresh = read(correction) if length > (2 if may_deny else 1) else []
    slips = read(slip)
    if not slips:
        # Only the start of a command may be broken off, so that no stray words are thrown away.
        if not any(fork.known and fork.cost < NEW_NAME_COST for _, fork in reader.chart(slip).forks[slip_end]):
            return []
        ends = () if may_deny else (spliced(first, slip_end) for first in range(slip_end - 1, 0, -1))
        return next(filter(None, ends), afresh)
    for spans in _spans(slip_end, length):
        mended = [
            command
            for span in spans
            for command in spliced(*span)
            if any(_mends(first, command, may_add=not may_deny) for first in slips)
        ]
        if mended:
            return mended + afresh if length > 2 else mended
    return afresh


def _spans(words: int, length: int) -> Iterator[list[tuple[int, int]]]:
    """The words that a correction may replace, likeliest first: the last ones, then others as many as its own."""
    sizes = sorted(range(1, min(words, MAX_REPLACED) + 1), key=lambda size: abs(size - length))
    for size in sizes:
        yield [(words - size, words)]
    for size in sizes:
        yield [(first, first + size) for first in range(words - size)]
    yield [(words, words)]


def _mends(slip: BaseCommand, command: BaseCommand, *, may_add: bool) -> bool:
    """Whether this is the same command with a part changed, and none lost."""
    if (type(slip), slip.game) != (type(command), command.game):
        return False
    changed = False
    for part in fields(slip):
        old, new = getattr(slip, part.name), getattr(command, part.name)
        if old == new:
            continue
        if not old and old == part.default:
            changed |= may_add
        elif new == part.default or (isinstance(old, tuple) and len(old) != len(new)):
            return False
        else:
            changed = True
    return changed


def _quietly(read: Read) -> Read:
    def attempt(text: str) -> list[BaseCommand]:
        try:
            return read(text)
        except Refusal:
            return []

    return attempt
