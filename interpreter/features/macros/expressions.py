"""Expressions: each node knows its value."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.words import fold
from sayroll.interpreter.features.macros.values import Value, bounded, number, same, written

_NAME = r"[^\W\d][\w\u0300-\u036f]*"
_PATH = rf"{_NAME}(?:\.{_NAME})*"
SLOT = re.compile(rf"\$(?:(?P<bare>{_PATH})|\{{(?P<braced>{_PATH})\}}|\$)")
"""`$dc`, `$last.total` or `${pool}` inside text. `$$` is a dollar sign."""

FUNCTIONS: Mapping[str, Callable[[list[int | float]], Value]] = {"min": min, "max": max}
_ORDERS = {"less": operator.lt, "at most": operator.le, "more": operator.gt, "at least": operator.ge}
_SUMS = {"plus": operator.add, "minus": operator.sub, "by": operator.mul}


class Scope(Protocol):
    def variable(self, path: tuple[str, ...]) -> Value: ...

    def fact(self, owner: str, path: tuple[str, ...]) -> Value: ...


@dataclass(frozen=True, slots=True)
class Expression:
    column: int

    def value(self, scope: Scope) -> Value:
        try:
            return bounded(self._value(scope))
        except Refusal as refusal:
            refusal.column = refusal.column or self.column
            raise

    def number(self, scope: Scope) -> int | float:
        value = self.value(scope)
        try:
            return number(value)
        except Refusal as refusal:
            refusal.column = self.column
            raise

    def holds(self, scope: Scope) -> bool:
        value = self.value(scope)
        if isinstance(value, str):
            raise Refusal("A condition is needed here, such as $last.outcome is success.", column=self.column)
        return bool(value)

    def variables(self) -> Iterator["Variable"]:
        yield from ()

    def _value(self, scope: Scope) -> Value:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Literal(Expression):
    constant: Value

    def _value(self, scope: Scope) -> Value:
        return self.constant


@dataclass(frozen=True, slots=True)
class Variable(Expression):
    path: tuple[str, ...]

    @classmethod
    def in_slot(cls, slot: re.Match[str], column: int) -> "Variable | None":
        path = slot["bare"] or slot["braced"]
        return cls(column + slot.start(), tuple(fold(path).split("."))) if path else None

    def variables(self) -> Iterator["Variable"]:
        yield self

    def _value(self, scope: Scope) -> Value:
        return scope.variable(self.path)


@dataclass(frozen=True, slots=True)
class Compound(Expression):
    parts: tuple[Expression, ...]

    def variables(self) -> Iterator[Variable]:
        for part in self.parts:
            yield from part.variables()


@dataclass(frozen=True, slots=True)
class Text(Compound):
    @classmethod
    def of(cls, text: str, column: int) -> "Text":
        parts: list[Expression] = []
        done = 0
        for slot in SLOT.finditer(text):
            parts.append(Literal(column, text[done : slot.start()]))
            parts.append(Variable.in_slot(slot, column + 1) or Literal(column, "$"))
            done = slot.end()
        return cls(column, (*parts, Literal(column, text[done:])))

    def _value(self, scope: Scope) -> Value:
        return "".join(written(part.value(scope)) for part in self.parts)


@dataclass(frozen=True, slots=True)
class Fact(Compound):
    """`Max's shame`."""

    def _value(self, scope: Scope) -> Value:
        owner, name = (written(part.value(scope)) for part in self.parts)
        return scope.fact(owner, (name,))


@dataclass(frozen=True, slots=True)
class Function(Compound):
    name: str

    def _value(self, scope: Scope) -> Value:
        return FUNCTIONS[self.name]([part.number(scope) for part in self.parts])


@dataclass(frozen=True, slots=True)
class Logic(Compound):
    joint: str  # `and`, `or` or `not`

    def _value(self, scope: Scope) -> Value:
        truths = (part.holds(scope) for part in self.parts)
        return all(truths) if self.joint == "and" else any(truths) == (self.joint == "or")


@dataclass(frozen=True, slots=True)
class Comparison(Compound):
    relation: str

    def _value(self, scope: Scope) -> Value:
        if self.relation in _ORDERS:
            return bool(_ORDERS[self.relation](*(part.number(scope) for part in self.parts)))
        left, right = self.parts
        return same(left.value(scope), right.value(scope)) == (self.relation == "equal")


@dataclass(frozen=True, slots=True)
class Arithmetic(Compound):
    operations: tuple[str, ...]  # one between each two parts

    def _value(self, scope: Scope) -> Value:
        total: Any = self.parts[0].number(scope)
        for operation, part in zip(self.operations, self.parts[1:], strict=True):
            operand = part.number(scope)
            if operation != "over":
                total = bounded(_SUMS[operation](total, operand))
            elif not operand:
                raise Refusal("That divides by zero.", column=part.column)
            else:  # whole numbers round down, as they do at the table
                total = bounded(total // operand if isinstance(total + operand, int) else total / operand)
        return number(total)
