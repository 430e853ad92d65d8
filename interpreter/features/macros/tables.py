"""Rolling on a random table, and looking one up."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, cast

from sayroll.grammar.faces import JOKER
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.features import WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.reading import readings
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.dice.command import Notation
from sayroll.interpreter.features.dice.feature import RollDice
from sayroll.interpreter.features.macros.library import Name
from sayroll.interpreter.features.macros.places import ScriptError, shorten
from sayroll.interpreter.features.macros.values import bounded
from sayroll.interpreter.features.macros.workspace import workspace
from sayroll.interpreter.game import Context, Entry, Outcome, Purpose, Refusal, Sheet, keys

if TYPE_CHECKING:
    from sayroll.interpreter.features.macros.syntax import Row, Table

TABLES_GRAMMAR = Path(__file__).with_name("tables.lark")
MAX_NESTING = 20
MAX_ROLLS = 1000
INSERT = r"\[([^\[\]]+)\]"
"""In a row's text, `[weather]` is a roll on that table and `[2d6]` a roll of dice."""

Find = Callable[[str], "Table | None"]


class _OnTable(WorldCommand):
    table: Name

    reluctance = 1

    def finder(self, view: View) -> Find:
        return lambda key: cast("Table | None", workspace(view).get(view.world, key))

    def _table(self, view: View) -> "Table":
        if table := self.finder(view)(self.table.key):
            return table
        raise Refusal(f"There is no {self.table.key} now.")


class RollTable(_OnTable):
    def words(self) -> str:
        return f"roll on {self.table.phrase}"

    def play(self, view: View, context: Context) -> Outcome[World]:
        table = self._table(view)
        text, total = _Roller(view, context, self.finder(view)).roll(table, 1)
        data = {"table": table.name, "result": text}
        return Outcome(view.world, _sentence(text), text, total, data, kind="roll")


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
        return Outcome(view.world, _sentence(row.text), data=data, kind="lookup", source=table.origin)


class _Roller:
    def __init__(self, view: View, context: Context, find: Find) -> None:
        self._view, self._context, self._find = view, context, find
        self._rolls = 0

    def roll(self, table: "Table", depth: int) -> tuple[str, int | None]:
        self._rolls += 1
        if depth > MAX_NESTING or self._rolls > MAX_ROLLS:
            raise Refusal(f"Tables may roll on each other {MAX_NESTING} deep, and {MAX_ROLLS:,} times in all.")
        row, face = self._draw(table)
        self._context.tell(f"{table.name}, {table.method} {face}: {row.text}")
        try:
            text = re.sub(INSERT, lambda insert: self._insert(insert[1], depth), row.text)
            bounded(text)
        except ScriptError:
            raise
        except Refusal as refusal:
            refusal.column = None
            raise ScriptError(refusal, row.place) from None
        return text, face if table.by == "dice" and isinstance(face, int) else None

    def _draw(self, table: "Table") -> tuple["Row", int | str]:
        chance, purpose = self._context.chance, Purpose(table.name)
        if table.by == "card":
            face: int | str = str(chance.card(purpose, joker=any(JOKER in row.cards for row in table.rows)))
        else:
            face = chance.total(table.count, table.sides, purpose)
        return cast("Row", table.row_for(face)), face

    def _insert(self, name: str, depth: int) -> str:
        if table := self._find(table_key(name)):
            return self.roll(table, depth + 1)[0]
        command = playing.resolve(self._view, dice_in(self._view, name), self._context)
        return str(playing.play(self._view, command, self._context).total)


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


def table_entry(table: "Table") -> Entry:
    text = f'{table.comment or "A random table."}\nSay "roll on {table.name}" to roll its {table.method}.'
    sheet = Sheet("", (), [(row.label, row.text) for row in table.rows])
    data = {"rows": [{"on": row.label, "result": row.text} for row in table.rows]}
    return Entry(table.name, text, table.origin, (f"{table.name} table", f"table {table.name}"), data, (sheet,))


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "." * text[-1:].isalnum()
