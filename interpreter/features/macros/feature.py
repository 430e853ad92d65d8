from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.interpreter.core.features import Feature
from sayroll.interpreter.core.language import lexicon_of
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.macros.calls import CallMacro, argument_at, live_names
from sayroll.interpreter.features.macros.commands import Forget, ListMacros, ShowMacro, summary
from sayroll.interpreter.features.macros.tables import TABLES_GRAMMAR, RollTable, TableRow, table_entry
from sayroll.interpreter.features.macros.workspace import workspace
from sayroll.interpreter.game import Entry

if TYPE_CHECKING:
    from sayroll.interpreter.features.macros.syntax import Table


def _lexicons(view: View) -> Sequence[Lexicon]:
    lexicons = [library.lexicon for library in workspace(view).libraries(view.world) if library.definitions]
    if not lexicons:
        return ()
    return *lexicons, lexicon_of({"NAME": {name: name for name in live_names(view).values()}})


def _entries(view: View) -> Iterator[Entry]:
    for definition in workspace(view).all(view.world):
        if definition.keyword == "table":
            yield table_entry(cast("Table", definition))
        else:
            yield Entry(definition.name, "\n".join((summary(definition), *definition.source)), definition.origin)


FEATURE = Feature(
    [Path(__file__).with_name("calls.lark"), TABLES_GRAMMAR],
    [CallMacro, ListMacros, ShowMacro, Forget, RollTable, TableRow],
    _lexicons,
    {"ARGUMENT": argument_at},
    entries=_entries,
    helps=lambda view: map(summary, workspace(view).all(view.world)),
)
