"""Put a script's values into a command."""

import re
from collections.abc import Callable
from typing import NamedTuple

from sayroll.grammar.parser.words import quote, split
from sayroll.interpreter.features.macros.expressions import SLOT, Expression, in_slot
from sayroll.interpreter.features.macros.values import Value, written

# `plus $bonus` with a bonus of -1 is `minus 1`.
_SIGN = re.compile(r"([-+]|\bplus|\bminus)(\s*)$", re.IGNORECASE | re.ASCII)
_OPPOSITES = {"+": "-", "-": "+", "plus": "minus", "minus": "plus"}


class Filled(NamedTuple):
    text: str
    slots: tuple[tuple[int, int, int, int], ...] = ()  # each value's start and end, and its variable's

    def column(self, column: int) -> int:
        """Where a column of the command is in the script's line."""
        for start, end, source_start, source_end in reversed(self.slots):
            if column > start:
                return source_start + 1 if column <= end else source_end + column - end
        return column


def fill(line: str, value_of: Callable[[Expression], Value]) -> Filled:
    if "$" not in line:
        return Filled(line)
    words = split(line)
    quotations = [range(word.start, word.end) for word in words if word.kind == "quoted"]
    text, slots, done = "", [], 0
    for slot in SLOT.finditer(line, 0, words[-1].end):
        text += line[done : slot.start()]
        variable = in_slot(slot, 1)
        value = value_of(variable) if variable.rule == "variable" else "$"
        piece = written(value)
        if any(slot.start() in quotation for quotation in quotations):
            piece = quote(piece)[1:-1]
        elif isinstance(value, str) and any(mark in value for mark in '#"$'):
            piece = quote(value)  # text stays text: it can start no comment, quotation or variable
        elif isinstance(value, int | float) and value < 0 and (sign := _SIGN.search(text[-20:])):
            text, piece = text[: -len(sign[0])] + _OPPOSITES[sign[1].lower()] + sign[2], written(-value)
        slots.append((len(text), len(text) + len(piece), *slot.span()))
        text, done = text + piece, slot.end()
    return Filled(text + line[done:], tuple(slots))
