"""Expressions and what each comes to, alone or inside a command."""

import operator
import re
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.words import fold, quote, split
from sayroll.interpreter.features.macros.pools import Pool
from sayroll.interpreter.features.macros.values import Value, bounded, count_in, each_of, number, same, written

_NAME = r"[^\W\d][\w\u0300-\u036f]*"
_PATH = rf"{_NAME}(?:\.{_NAME})*"
SLOT = re.compile(rf"\$(?:(?P<bare>{_PATH})|\{{(?P<braced>{_PATH})\}}|\$)")
"""`$dc`, `$last.total` or `${pool}` inside text. `$$` is a dollar sign."""


def _count(values: list[Value]) -> int:
    """`count($list)` is its length, and `count($dice, 6)` how many of them are 6."""
    several, *wanted = values
    if wanted:
        return sum(count_in(several, each) for each in wanted)
    return len(several) if isinstance(several, tuple | Pool) else int(several is not None)


FUNCTIONS: Mapping[str, Callable[[list[Value]], Value]] = {
    "min": lambda values: min(map(number, each_of(values)), default=None),
    "max": lambda values: max(
        map(number, each_of([v.highest() if isinstance(v, Pool) else v for v in values])), default=None
    ),
    "sum": lambda values: sum(map(number, each_of(values))),
    "count": _count,
    "joined": lambda values: tuple(written(value) for value in each_of(values) if value is not None),
}
_ORDERS = {"less": operator.lt, "at most": operator.le, "more": operator.gt, "at least": operator.ge}
_SUMS = {"plus": operator.add, "minus": operator.sub, "by": operator.mul}

# `plus $bonus` with a bonus of -1 is `minus 1`.
_SIGN = re.compile(r"([-+]|\bplus|\bminus)(\s*)$", re.IGNORECASE | re.ASCII)
_OPPOSITES = {"+": "-", "-": "+", "plus": "minus", "minus": "plus"}


class Scope(Protocol):
    variables: dict[str, Value]  # those that need no looking for

    def variable(self, path: tuple[str, ...]) -> Value: ...

    def fact(self, owner: str, path: tuple[str, ...]) -> Value: ...


Reckoner = Callable[[Scope], Value]


@dataclass(frozen=True)
class Expression:
    rule: str  # its name in script.lark
    column: int
    tokens: tuple[Any, ...] = ()  # a literal's value, a variable's path, a function's name, or the operators
    parts: tuple["Expression", ...] = ()

    @cached_property
    def value(self) -> Callable[[Scope], Value]:
        """What it comes to in a scope. It is made a function once, since odds work it out for every case."""
        if self.rule == "literal":
            constant = self.tokens[0]
            return lambda scope: constant
        if self.rule == "variable":
            return _variable(self.tokens, self.column)
        reckon, column = self._reckoner(), self.column
        if self.rule not in ("text", "fact", "function") and self.tokens not in (("has",), ("lacks",)):
            return reckon  # each of its refusals has a column already

        def value(scope: Scope) -> Value:
            try:
                return reckon(scope)
            except Refusal as refusal:
                refusal.column = refusal.column or column
                raise

        return value

    def within(self) -> Iterator["Expression"]:
        """Itself, and all its parts."""
        yield self
        for part in self.parts:
            yield from part.within()

    def number(self, scope: Scope) -> int | float:
        value = self.value(scope)
        return value if type(value) is int else number(value, self.column)

    def holds(self, scope: Scope) -> bool:
        value = self.value(scope)
        if type(value) is str:
            raise Refusal("A condition is needed here, such as $last.outcome is success.", column=self.column)
        return bool(value)

    def _reckoner(self) -> Reckoner:
        tokens, parts, first, last = self.tokens, self.parts, self.parts[0], self.parts[-1]
        match self.rule:
            case "sum" | "product":
                return self._arithmetic()
            case "comparison":
                return _comparison(tokens[0], first, last)
            case "text":
                return lambda scope: bounded("".join([written(part.value(scope)) for part in parts]))
            case "fact":  # `Max's shame`
                return lambda scope: scope.fact(written(first.value(scope)), (written(last.value(scope)),))
            case "function":
                function = FUNCTIONS[fold(tokens[0])]
                return lambda scope: bounded(function([part.value(scope) for part in parts]))
            case "signed":
                return lambda scope: _SUMS[tokens[0]](0, first.number(scope))
            case "either":
                return _until(True, parts)
            case "both":
                return _until(False, parts)
        return lambda scope: not first.holds(scope)

    def _arithmetic(self) -> Reckoner:
        first, steps = self.parts[0], list(zip(map(_SUMS.get, self.tokens), self.parts[1:], strict=True))
        column = self.column

        def total_of(scope: Scope) -> Any:
            total: Any = first.number(scope)
            for operation, part in steps:
                operand = part.number(scope)
                if operation:
                    total = bounded(operation(total, operand), column)
                elif not operand:
                    raise Refusal("That divides by zero.", column=part.column)
                else:  # whole numbers round down, as they do at the table
                    total = bounded(total // operand if isinstance(total + operand, int) else total / operand, column)
            return total

        return total_of


def _variable(path: tuple[str, ...], column: int) -> Reckoner:
    name = path[0] if len(path) == 1 else None

    def value(scope: Scope) -> Value:
        if name in scope.variables:
            return scope.variables[name]
        try:
            return scope.variable(path)
        except Refusal as refusal:
            refusal.column = refusal.column or column
            raise

    return value


def _until(answer: bool, conditions: tuple[Expression, ...]) -> Reckoner:
    """`or` stops at the first that holds, and `and` at the first that does not."""

    def value(scope: Scope) -> bool:
        for condition in conditions:
            if condition.holds(scope) is answer:
                return answer
        return not answer

    return value


def _comparison(sign: str, left: Expression, right: Expression) -> Reckoner:
    if order := _ORDERS.get(sign):
        return lambda scope: order(left.number(scope), right.number(scope))
    if sign in ("has", "lacks"):
        return lambda scope: bool(count_in(left.value(scope), right.value(scope))) == (sign == "has")
    wanted = sign == "equal"
    if right.rule == "literal":
        constant = right.tokens[0]
        return lambda scope: same(left.value(scope), constant) == wanted
    return lambda scope: same(left.value(scope), right.value(scope)) == wanted


def in_slot(slot: re.Match[str], column: int) -> Expression:
    """What a SLOT stands for, in a text that starts at this column."""
    if path := slot["bare"] or slot["braced"]:
        return Expression("variable", column + slot.start(), tuple(fold(path).split(".")))
    return Expression("literal", column, ("$",))


class Filled(NamedTuple):
    text: str
    slots: tuple[tuple[int, int, int, int], ...] = ()  # each value's start and end, and its variable's

    def column(self, column: int) -> int:
        """Where a column of the command is in the script's line."""
        for start, end, source_start, source_end in reversed(self.slots):
            if column > start:
                return source_start + 1 if column <= end else source_end + column - end
        return column


def fill(line: str, value_of: Callable[[Expression], Value], quoted: Container[Value] = ()) -> Filled:
    """A value among `quoted` is written as one quotation, and not as words."""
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
        elif isinstance(value, str) and (value in quoted or any(mark in value for mark in '#"$')):
            piece = quote(value)  # text stays text: it can start no comment, quotation or variable
        elif isinstance(value, int | float) and value < 0 and (sign := _SIGN.search(text[-20:])):
            text, piece = text[: -len(sign[0])] + _OPPOSITES[sign[1].lower()] + sign[2], written(-value)
        slots.append((len(text), len(text) + len(piece), *slot.span()))
        text, done = text + piece, slot.end()
    return Filled(text + line[done:], tuple(slots))
