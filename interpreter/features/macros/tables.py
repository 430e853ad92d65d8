"""Rolling on a random table, and looking one up."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, cast

from sayroll.interpreter.core import playing
from sayroll.interpreter.core.features import WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.reading import readings
from sayroll.interpreter.core.settings import in_default_notation
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.dice.feature import Notation, RollDice
from sayroll.interpreter.features.macros.library import Library, Name, workspace
from sayroll.interpreter.features.macros.places import ScriptError, shorten
from sayroll.interpreter.features.macros.values import bounded
from sayroll.interpreter.game import Chance, Context, Outcome, Refusal, keys

if TYPE_CHECKING:
    from sayroll.interpreter.features.macros.syntax import Row, Table

TABLES_GRAMMAR = Path(__file__).with_name("tables.lark")
MAX_NESTING = 20
MAX_ROLLS = 1000
INSERT = r"\[([^\[\]]+)\]"
"""In a row's text, `[weather]` is a roll on that table and `[2d6]` a roll of dice."""


@dataclass
class Drawing:
    """One roll on a table, with all that its row goes on to roll."""

    chance: Chance
    find: Callable[[str], "Table | None"]  # by key
    total_of: Callable[[str], int | None]  # the dice of an insert
    note: Callable[["Table", int | str, "Row"], None]
    _rolls: Iterator[int] = field(default_factory=lambda: count(1))

    def result(self, table: "Table", face: int | str | None = None, depth: int = 1) -> tuple[str, int | None]:
        """Its text and its total. With a `face`, the table's own dice are not rolled."""

        def inserted(insert: re.Match[str]) -> str:
            inner = self.find(table_key(insert[1]))
            return self.result(inner, depth=depth + 1)[0] if inner else str(self.total_of(insert[1]))

        if depth > MAX_NESTING or next(self._rolls) > MAX_ROLLS:
            raise Refusal(f"Tables may roll on each other {MAX_NESTING} deep, and {MAX_ROLLS:,} times in all.")
        face = table.draw(self.chance) if face is None else face
        if (row := table.row_for(face)) is None:
            raise Refusal(f"{table.name} has no row for {face}.")
        self.note(table, face, row)
        try:
            text = re.sub(INSERT, inserted, row.text)
            bounded(text)
        except ScriptError:
            raise
        except Refusal as refusal:
            refusal.column = None
            raise ScriptError(refusal, row.place) from None
        return text, face if table.by == "dice" and isinstance(face, int) else None


class _OnTable(WorldCommand):
    table: Name

    shelf: ClassVar[Library | None] = None  # an added game has a subclass, for its own tables

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return 0 if self.shelf else 1

    def _find(self, view: View, key: str) -> "Table | None":
        definitions = self.shelf.definitions if self.shelf else workspace(view).definitions(view.world)
        return cast("Table | None", definitions.get(key))

    def _table(self, view: View) -> "Table":
        return self._find(view, self.table.key) or cast("Table", workspace(view).find(view.world, self.table))


class RollTable(_OnTable):
    def words(self) -> str:
        return f"roll on {self.table.phrase}"

    def play(self, view: View, context: Context) -> Outcome[World]:
        def total_of(dice: str) -> int | None:
            reader = view.at(in_default_notation(view.world)) if self.shelf else view
            return playing.play(view, playing.resolve(reader, dice_in(view, dice), context), context).total

        def note(table: "Table", face: int | str, row: "Row") -> None:
            context.tell(f"{table.name}, {table.method} {face}: {row.text}")

        table = self._table(view)
        text, total = Drawing(context.chance, partial(self._find, view), total_of, note).result(table)
        data = {"table": table.name, "result": text}
        return Outcome(view.world, sentence(text), text, total, data, kind="roll")


class TableRow(_OnTable):
    face: int | str

    def words(self) -> str:
        return f"lookup {self.face} on {self.table.phrase}"

    def play(self, view: View, context: Context) -> Outcome[World]:
        table = self._table(view)
        row = table.row_for(self.face)
        if row is None:
            raise Refusal(f"{table.name} is rolled with {table.method}, which cannot give {self.face}.")
        data = {"table": table.name, "result": row.text}
        return Outcome(view.world, sentence(row.text), data=data, kind="lookup", source=table.origin)


def table_key(name: str) -> str:
    return " ".join(("table", *keys(name)))


def dice_in(view: View, text: str) -> WorldCommand:
    """The plain roll that `[2d6]` stands for."""
    try:
        command = readings(view, f"roll {text}", games=())[0]
    except Refusal:
        command = None
    if not isinstance(command, Notation | RollDice):
        raise Refusal(f"[{shorten(text)}] is neither a table nor dice.")
    return command


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "." * text[-1:].isalnum()
