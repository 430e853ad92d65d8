"""The statements of a script."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, cast

from sayroll.grammar.faces import JOKER
from sayroll.grammar.parser.words import keys, split
from sayroll.interpreter.features.dice.roll import Roll
from sayroll.interpreter.features.macros.expressions import SLOT, Expression, in_slot
from sayroll.interpreter.features.macros.places import Place
from sayroll.interpreter.features.macros.values import Value
from sayroll.interpreter.game import Chance, Entry, Purpose, Refusal, Sheet

LOOPS = ("while", "repeat", "for")
BLOCKS = ("macro", "table", "if", *LOOPS)
INCLUDES = ("include", "load")  # what a loaded file defines stays with the campaign


@dataclass(slots=True)
class Statement:
    """A command is read only when it runs, since the names in it may not exist before."""

    place: Place
    keyword: str = "command"
    name: str = ""  # of the variable that it sets, the file that it includes, or what it defines
    values: tuple[Expression, ...] = ()
    body: list["Statement"] = field(default_factory=list)  # of an `if`, its branches: each is an `else`
    fault: Refusal | None = None  # why a command is no statement, if it starts like one


class Parameter(NamedTuple):
    name: str
    default: Value = None
    optional: bool = False


@dataclass(slots=True)
class Definition(Statement):
    pattern: tuple[str | Parameter, ...] = ()  # a macro's; in a game's file, words may also follow a parameter
    comment: str = ""
    source: tuple[str, ...] = ()  # its lines as they were written

    @property
    def parameters(self) -> list[Parameter]:
        return [part for part in self.pattern if isinstance(part, Parameter)]

    @property
    def least(self) -> int:
        """How many arguments must be given."""
        return sum(not parameter.optional for parameter in self.parameters)

    @property
    def key(self) -> str:
        return " ".join((self.keyword, *keys(self.name)))

    @property
    def usage(self) -> str:
        """Its first line, without the keyword or a comment."""
        words = split(self.place.text)
        return self.place.text[words[1].start : words[-1].end]

    @property
    def origin(self) -> str:
        return str(self.place) if self.place.file else f"This campaign's {self.keyword}s"

    def last_paths(self) -> set[tuple[str, ...]]:
        return {path for line in self.source for path in paths_in(line) if path[0] == "last"}

    def reads_callers_last(self) -> bool:
        return reads_last(self.body, afterwards=False)

    @property
    def summary(self) -> str:
        """How to use it, and its comment."""
        use = self.usage if self.keyword == "macro" else f"roll on {self.name}"
        return f"{use}: {self.comment}" if self.comment else use

    def entry(self) -> Entry:
        return Entry(self.name, "\n".join((self.summary, *self.source)), self.origin)

    def bind(self, arguments: Sequence[Value]) -> dict[str, Value]:
        defaults = {parameter.name: parameter.default for parameter in self.parameters}
        return defaults | dict(zip(defaults, arguments, strict=False))

    def without_defaults(self, arguments: tuple[Value, ...]) -> tuple[Value, ...]:
        """The fewest arguments that make the same call."""
        whole = self.bind(arguments)
        return next(arguments[:n] for n in range(self.least, len(arguments) + 1) if self.bind(arguments[:n]) == whole)


@dataclass(slots=True, kw_only=True)
class Row(Statement):
    """With neither spans nor cards, it takes whatever the other rows leave."""

    label: str
    text: str
    spans: tuple[tuple[int, int], ...] = ()
    cards: frozenset[str] = frozenset()


@dataclass(slots=True)
class Table(Definition):
    by: str = "dice"  # or `weight`, `card`
    count: int = 1
    sides: int = 0
    roll: str = ""  # its notation, if it goes by anything but a plain handful of dice
    totals: Sequence[int] = ()  # all that such a roll can come to, rising

    @property
    def possible(self) -> Sequence[int]:
        return self.totals or range(self.count, self.count * self.sides + 1)

    @property
    def rows(self) -> list[Row]:
        return cast("list[Row]", self.body)

    @property
    def method(self) -> str:
        if self.roll:
            return self.roll
        return "card" if self.by == "card" else f"{self.count if self.count > 1 else ''}d{self.sides}"

    def entry(self) -> Entry:
        text = f'{self.comment or "A random table."}\nSay "roll on {self.name}" to roll its {self.method}.'
        sheet = Sheet("", (), [(row.label, row.text) for row in self.rows])
        data = {"rows": [{"on": row.label, "result": row.text} for row in self.rows]}
        return Entry(self.name, text, self.origin, (f"{self.name} table", f"table {self.name}"), data, (sheet,))

    def draw(self, chance: Chance) -> int | str:
        if self.by == "card":
            return str(chance.card(Purpose(self.name), joker=any(JOKER in row.cards for row in self.rows)))
        return total_of(self.roll, chance) if self.roll else chance.total(self.count, self.sides, Purpose(self.name))

    def row_for(self, face: int | str) -> Row | None:
        if isinstance(face, str):
            return next((row for row in self.rows if self.by == "card" and face in (row.cards or [face])), None)
        if not self.possible[0] <= face <= self.possible[-1]:
            return None
        named = (row for row in self.rows for low, high in row.spans if low <= face <= high)
        return next(named, None) or next((row for row in self.rows if not row.spans), None)


def total_of(notation: str, chance: Chance) -> int:
    if chance.explores:
        from sayroll.interpreter.features.odds.notation.solving import explore

        return explore(notation, 1, chance)
    return Roll(notation, chance).total


def walk(body: Sequence[Statement]) -> Iterator[Statement]:
    """Every statement, in the order written."""
    for statement in body:
        yield statement
        yield from walk(statement.body)


def reads_last(body: Sequence[Statement], *, afterwards: bool = True) -> bool:
    """Whether the present `$last` may be read by these statements or, if they may leave it be, afterwards."""
    for statement in body:
        if any(path[0] == "last" for path in paths_in(statement.place.text)):
            return True
        if statement.keyword in ("command", "return"):
            return statement.keyword == "return" and not statement.values
        if reads_last(statement.body, afterwards=False):
            return True
    return afterwards


@lru_cache(maxsize=1024)
def paths_in(line: str) -> list[tuple[str, ...]]:
    """The variables that a line names."""
    variables = (in_slot(slot, 0) for slot in SLOT.finditer(line))
    return [variable.tokens for variable in variables if variable.rule == "variable"]
