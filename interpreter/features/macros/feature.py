from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.interpreter.core.features import Feature
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.language import lexicon_of
from sayroll.interpreter.features.macros.calls import CallMacro, argument_at, live_names
from sayroll.interpreter.features.macros.keeping import Forget, ListMacros, ShowMacro, summary
from sayroll.interpreter.features.macros.tables import TABLES_GRAMMAR, RollTable, TableRow, table_entry
from sayroll.interpreter.features.macros.workspace import workspace
from sayroll.interpreter.game import Entry

if TYPE_CHECKING:
    from sayroll.interpreter.core.table import Session
    from sayroll.interpreter.features.macros.syntax import Table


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
    [Path(__file__).with_name("calls.lark"), TABLES_GRAMMAR],
    [CallMacro, ListMacros, ShowMacro, Forget, RollTable, TableRow],
    _lexicons,
    {"ARGUMENT": argument_at},
    entries=_entries,
    helps=lambda session: map(summary, workspace(session).all(session.world)),
)
