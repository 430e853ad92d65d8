"""The blocks of a game's file, other than macros and tables."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from sayroll.interpreter.features.macros.syntax import Definition, Statement, Table
from sayroll.interpreter.features.macros.values import Value

STORY = "story"
"""The slot that takes any few words, and keeps none."""


class Slot(NamedTuple):
    name: str
    signed: bool = False  # `+$adds`: a number that is said with its sign
    default: Value = None


class Words(NamedTuple):
    """Any one of these. The first is canonical."""

    phrases: tuple[str, ...]
    optional: bool = False


Pattern = tuple[Slot | Words, ...]


@dataclass(slots=True, kw_only=True)
class Wording(Statement):
    """A move's first line, or an `or`, `option` or `options` under it. An option that is a flag has its `name`."""

    pieces: Pattern

    @property
    def slots(self) -> list[Slot]:
        return [piece for piece in self.pieces if isinstance(piece, Slot) and piece.name != STORY]


@dataclass(slots=True, kw_only=True)
class Rule(Definition):
    """A `move`, a `step` that moves share, or a `when`."""

    heading: Wording | None = None  # a move's
    takes: tuple[str, ...] = ()  # a step's variables
    _silent: list[Statement] | None = field(default=None, compare=False, repr=False)

    @property
    def silent_body(self) -> list[Statement]:
        """What odds play, since nobody listens to them."""
        if self._silent is None:
            self._silent = _silenced(self.body)
        return self._silent

    def says(self, phrase: str) -> bool:
        """Whether that is a part of one of its wordings."""
        pieces = (piece for line in (self.heading, *self.lines("or", "option")) if line for piece in line.pieces)
        return any(isinstance(piece, Words) and phrase in piece.phrases for piece in pieces)

    def lines(self, *keywords: str) -> list[Wording]:
        return [line for line in self.body if isinstance(line, Wording) and line.keyword in keywords]


def _silenced(body: Sequence[Statement]) -> list[Statement]:
    """An `if` that only speaks goes too: its conditions would make more cases, for nobody."""
    kept = [
        replace(line, body=_silenced(line.body)) if line.body else line
        for line in body
        if line.keyword != "say" and not isinstance(line, Wording)
    ]
    return [line for line in kept if line.keyword != "if" or any(branch.body for branch in line.body)]


@dataclass(slots=True, kw_only=True)
class TableRoll(Statement):
    """`roll on panic`. It has a roll's values, and then the number to read in place of the dice, if there is one."""

    column: int  # of the table's name
    table: Table | None = None  # known once the whole file is read


@dataclass(slots=True)
class Reroll(Statement):
    """A roll whose dice take the place of those that its variable last had."""


@dataclass(slots=True)
class Conditional(Statement):
    """A line that ends in a condition. Its body is the `if`, the line and the `end` that it stands for."""


@dataclass(slots=True, kw_only=True)
class Declaration(Statement):
    parts: tuple[Any, ...]  # as game.lark gives them
