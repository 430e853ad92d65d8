from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, cast

from sayroll.grammar.compiled import FOLDER
from sayroll.grammar.lexicon import Lexicon
from sayroll.interpreter.game import Entry
from sayroll.interpreter.journal.world import World
from sayroll.interpreter.macros.calls import CallMacro, argument_at, live_names
from sayroll.interpreter.macros.keeping import Forget, ListMacros, ShowMacro, summary
from sayroll.interpreter.macros.tables import RollTable, TableRow, table_entry
from sayroll.interpreter.macros.workspace import workspace
from sayroll.interpreter.shell.features import Feature
from sayroll.interpreter.shell.language import lexicon_of

if TYPE_CHECKING:
    from sayroll.interpreter.macros.syntax import Table
    from sayroll.interpreter.shell.session import Session


def _lexicons(session: "Session", world: World) -> Sequence[Lexicon]:
    lexicons = [shelf.lexicon for shelf in workspace(session).shelves(world) if shelf.definitions]
    if not lexicons:
        return ()
    return *lexicons, lexicon_of({"NAME": {name: name for name in live_names(session, world).values()}})


def _entries(session: "Session") -> Iterator[Entry]:
    for definition in workspace(session).all(session.world):
        if definition.kind == "table":
            yield table_entry(cast("Table", definition))
        else:
            yield Entry(definition.name, "\n".join((summary(definition), *definition.source)), definition.origin)


FEATURE = Feature(
    [FOLDER / "script_calls.lark", FOLDER / "script_tables.lark"],
    [CallMacro, ListMacros, ShowMacro, Forget, RollTable, TableRow],
    _lexicons,
    {"ARGUMENT": argument_at},
    entries=_entries,
    helps=lambda session: map(summary, workspace(session).all(session.world)),
)
