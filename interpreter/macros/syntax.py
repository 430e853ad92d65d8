"""The statements of a script."""

from dataclasses import dataclass
from typing import NamedTuple

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.macros.expressions import Expression
from sayroll.interpreter.macros.places import Place
from sayroll.interpreter.macros.values import Value


@dataclass(frozen=True, slots=True)
class Statement:
    place: Place


@dataclass(frozen=True, slots=True)
class CommandLine(Statement):
    """It is read only when it runs, since the names in it may not exist before."""

    fault: Refusal | None = None  # why it is no statement, if it starts like one


@dataclass(frozen=True, slots=True)
class Let(Statement):
    name: str
    value: Expression


@dataclass(frozen=True, slots=True)
class Say(Statement):
    value: Expression


@dataclass(frozen=True, slots=True)
class Expect(Statement):
    condition: Expression
    message: Expression | None = None


@dataclass(frozen=True, slots=True)
class Return(Statement):
    values: tuple[Expression, ...]


@dataclass(frozen=True, slots=True)
class Include(Statement):
    path: str
    keeps: bool = False  # `load`: what the file defines stays with the campaign


@dataclass(frozen=True, slots=True)
class Else(Statement):
    condition: Expression | None = None


@dataclass(frozen=True, slots=True)
class End(Statement):
    pass


@dataclass(frozen=True, slots=True, kw_only=True)
class Block(Statement):
    body: tuple[Statement, ...] = ()


@dataclass(frozen=True, slots=True)
class Branch(Block):
    condition: Expression | None


@dataclass(frozen=True, slots=True)
class If(Block):
    """Its body is its branches."""

    condition: Expression


@dataclass(frozen=True, slots=True)
class While(Block):
    condition: Expression


@dataclass(frozen=True, slots=True)
class Repeat(Block):
    count: Expression


@dataclass(frozen=True, slots=True)
class For(Block):
    name: str
    items: tuple[Expression, ...]


Loop = While | Repeat | For


class Parameter(NamedTuple):
    name: str
    default: Value = None
    optional: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Definition(Block):
    comment: str = ""
    source: tuple[str, ...] = ()  # its lines as they were written

    @property
    def name(self) -> str:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Macro(Definition):
    pattern: tuple[str | Parameter, ...]  # in a game's file, words may also follow a parameter

    @property
    def name(self) -> str:
        return " ".join(part for part in self.pattern if isinstance(part, str))

    @property
    def parameters(self) -> list[Parameter]:
        return [part for part in self.pattern if isinstance(part, Parameter)]
