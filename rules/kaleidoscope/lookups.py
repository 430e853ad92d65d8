"""The book's rules, its tables and each of their rows."""

from collections.abc import Iterator
from pathlib import Path

from sayroll.interpreter.game import (
    Answer,
    Command,
    Context,
    Entry,
    Outcome,
    Refusal,
    Sheet,
    Topic,
    listed,
    load_entries,
    load_topics,
    looked_up,
)
from sayroll.rules.kaleidoscope import tables
from sayroll.rules.kaleidoscope.state import Voyage

FOLDER = Path(__file__).parent

_ENCOUNTERS = tuple(row.story.format(flicker="the flicker", other="the other player") for row in tables.ENCOUNTERS)
_TABLES = {
    "trait": (tables.TRAITS, tables.CHARACTERS),
    "job": (tables.JOBS, tables.CHARACTERS),
    "secret": (tables.SECRETS, tables.CHARACTERS),
    "disaster": (tables.DISASTERS, tables.THE_COIN),
    "encounter": (_ENCOUNTERS, tables.SPACE_SUITS),
}
_OCCASIONS = {
    "encounter": ("collide", "two suits meet", "roll near someone", "hit someone"),
    "disaster": ("explode rocket",),
}
_ENCOUNTER_NAMES = ("fuel leak", "impact", "struggle", "near miss", "smashed helmet", "ray gun")


def entries() -> Iterator[Entry]:
    yield from load_entries(FOLDER / "entries.toml", tables.BOOK)
    for table, (rows, source) in _TABLES.items():
        names = (table, "collision") if table == "encounter" else (table,)
        aliases = tuple(f"{name}{tail}" for name in names for tail in ("", "s", " table"))
        sheet = Sheet("", (), list(enumerate(rows, 1)))
        text = f"A d6 picks the {table}: {listed(rows, 'or')}."
        yield Entry(f"{table.title()} table", text, source, aliases, {"rows": list(rows)}, (sheet,))
        yield from (_row(table, face) for face in range(1, 7))


def topics() -> Iterator[Topic]:
    for table in _TABLES:
        occasions = (table, "roll", *_OCCASIONS.get(table, ()))
        for face in range(1, 7):
            yield Topic(f"{table} {face}", [Answer(cues=", ".join(f"{word} {face}" for word in occasions))])
    yield from load_topics(FOLDER / "answers.toml", tables.BOOK)


def _row(table: str, face: int) -> Entry:
    rows, source = _TABLES[table]
    name = (_ENCOUNTER_NAMES if table == "encounter" else rows)[face - 1].removeprefix("a ").removeprefix("the ")
    text = f"A {face} on the {table} table: {rows[face - 1]}."
    if table == "encounter" and tables.ENCOUNTERS[face - 1][2:] == (False, True):
        text += " The other player dies."
    data = {"table": table, "roll": face, table: rows[face - 1]}
    return Entry(name.capitalize(), text, source, (f"{table} {face}",), data, related=(f"{table.title()} table",))


class AskRow(Command[Voyage]):
    number: int
    table: str = "encounter"

    wording = "what is {number} on the {table} table"

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        if not 1 <= self.number <= 6:
            raise Refusal("The tables run from 1 to 6.", suggestions=[f"lookup {self.table} table"])
        return looked_up(state, _row(self.table, self.number), context)
