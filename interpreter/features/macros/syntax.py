"""The statements of a script."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, cast

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.words import keys, split
from sayroll.interpreter.features.macros.expressions import SLOT, Expression, Variable
from sayroll.interpreter.features.macros.places import Place
from sayroll.interpreter.features.macros.values import Value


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

    @property
    def parameters(self) -> list[Parameter]:
        return []

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()

    @property
    def key(self) -> str:
        return " ".join((self.kind, *keys(self.name)))

    @property
    def usage(self) -> str:
        """Its first line, without the keyword or a comment."""
        words = split(self.place.text)
        return self.place.text[words[1].start : words[-1].end]

    @property
    def origin(self) -> str:
        return str(self.place) if self.place.file else f"This campaign's {self.kind}s"

    def last_paths(self) -> set[tuple[str, ...]]:
        return {path for line in self.source for path in _last_paths(line)}

    def reads_callers_last(self) -> bool:
        return reads_last(self.body, afterwards=False)


@dataclass(frozen=True, slots=True)
class Macro(Definition):
    pattern: tuple[str | Parameter, ...]  # in a game's file, words may also follow a parameter

    @property
    def name(self) -> str:
        return " ".join(part for part in self.pattern if isinstance(part, str))

    @property
    def parameters(self) -> list[Parameter]:
        return [part for part in self.pattern if isinstance(part, Parameter)]

    def bind(self, arguments: Sequence[Value]) -> dict[str, Value]:
        defaults = {parameter.name: parameter.default for parameter in self.parameters}
        return defaults | dict(zip(defaults, arguments, strict=False))

    def without_defaults(self, arguments: tuple[Value, ...]) -> tuple[Value, ...]:
        """The fewest arguments that make the same call."""
        least = sum(not parameter.optional for parameter in self.parameters)
        whole = self.bind(arguments)
        return next(arguments[:n] for n in range(least, len(arguments) + 1) if self.bind(arguments[:n]) == whole)


@dataclass(frozen=True, slots=True)
class Row(Statement):
    """With neither spans nor cards, it takes whatever the other rows leave."""

    label: str
    text: str
    spans: tuple[tuple[int, int], ...] = ()
    cards: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Table(Definition):
    title: str
    by: str  # `dice`, `weight` or `card`
    count: int = 1
    sides: int = 0

    @property
    def name(self) -> str:
        return self.title

    @property
    def rows(self) -> tuple[Row, ...]:
        return cast("tuple[Row, ...]", self.body)

    @property
    def method(self) -> str:
        return "card" if self.by == "card" else f"{self.count if self.count > 1 else ''}d{self.sides}"

    def row_for(self, face: int | str) -> Row | None:
        if isinstance(face, str):
            return next((row for row in self.rows if self.by == "card" and face in (row.cards or [face])), None)
        if not self.count <= face <= self.count * self.sides:
            return None
        named = (row for row in self.rows for low, high in row.spans if low <= face <= high)
        return next(named, None) or next(row for row in self.rows if not row.spans)


def walk(body: Sequence[Statement]) -> Iterator[Statement]:
    """Every statement, in the order written."""
    for statement in body:
        yield statement
        if isinstance(statement, Block):
            yield from walk(statement.body)


def reads_last(body: Sequence[Statement], *, afterwards: bool = True) -> bool:
    """Whether the present `$last` may be read by these statements or, if they may leave it be, afterwards."""
    for statement in body:
        if _last_paths(statement.place.text):
            return True
        if isinstance(statement, CommandLine | Return):
            return isinstance(statement, Return) and not statement.values
        if isinstance(statement, Block) and reads_last(statement.body, afterwards=False):
            return True
    return afterwards


@lru_cache(maxsize=1024)
def paths_in(line: str) -> list[tuple[str, ...]]:
    """The variables that a line names."""
    variables = (Variable.in_slot(slot, 0) for slot in SLOT.finditer(line))
    return [variable.path for variable in variables if variable]


def _last_paths(line: str) -> list[tuple[str, ...]]:
    return [path for path in paths_in(line) if path[0] == "last"]
