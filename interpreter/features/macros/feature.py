"""Keep, list, show and forget a campaign's macros and tables."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.interpreter.core.features import Feature, WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.language import lexicon_of
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.macros.calls import CallMacro, argument_at, live_names
from sayroll.interpreter.features.macros.library import SAVED, Name, Saved, Source, workspace
from sayroll.interpreter.features.macros.tables import TABLES_GRAMMAR, RollTable, TableRow
from sayroll.interpreter.game import Context, Frozen, Outcome, Refusal, count, listed

if TYPE_CHECKING:
    from sayroll.interpreter.features.macros.syntax import Definition

MAX_LISTED = 8


class Keep(WorldCommand):
    """A definition at the prompt, or those of a loaded file. It is a command so that it can be undone."""

    statement: str
    definitions: Sequence["Definition"]

    def words(self) -> str:
        return self.statement

    def play(self, view: View, context: Context) -> Outcome[World]:
        saved = view.world.get(SAVED)
        new = {each.key: Source("\n".join(each.source), *each.place[:2], each.comment) for each in self.definitions}
        after = Saved(Frozen({**saved.sources, **new}))
        names = listed(new) if len(new) <= MAX_LISTED else count(len(new), "definition")
        verdict = f"Kept {names} with the campaign." if new else "Done. That file defines no macro or table."
        world = view.world if after == saved else view.world.put(SAVED, after)
        return Outcome(world, verdict, data={"kept": list(new)}, kind="change")


class Forget(WorldCommand):
    defined: Name

    destroys = True

    def words(self) -> str:
        return f"forget {self.defined.key}"

    def play(self, view: View, context: Context) -> Outcome[World]:
        sources = view.world.get(SAVED).sources
        if self.defined.key not in sources:
            found = workspace(view).definitions(view.world).get(self.defined.key)
            file = found.place.file if found else "a file"
            raise Refusal(f"The {self.defined.key} comes from {file}, not from the campaign. Take it out of that file.")
        return Outcome(view.world.put(SAVED, Saved(sources.without(self.defined.key))), f"Forgot {self.defined.key}.")


class ListMacros(WorldCommand):
    def words(self) -> str:
        return "macros"

    def play(self, view: View, context: Context) -> Outcome[World]:
        definitions = workspace(view).all(view.world)
        for definition in definitions:
            context.tell(definition.summary)
        names = [definition.name for definition in definitions if definition.keyword == "macro"]
        tables = len(definitions) - len(names)
        verdict = f"You have {count(len(names), 'macro')} and {count(tables, 'table')}."
        return Outcome(view.world, verdict, data={"macros": names})


class ShowMacro(WorldCommand):
    macro: Name

    def words(self) -> str:
        return f"show {self.macro.key}"

    def play(self, view: View, context: Context) -> Outcome[World]:
        macro = workspace(view).find(view.world, self.macro)
        for line in macro.source:
            context.tell(line)
        return Outcome(view.world, macro.summary)


def _lexicons(view: View) -> Sequence[Lexicon]:
    lexicons = [library.lexicon for library in workspace(view).libraries(view.world) if library.definitions]
    if not lexicons:
        return ()
    return *lexicons, lexicon_of({"NAME": {name: name for name in live_names(view).values()}})


FEATURE = Feature(
    [Path(__file__).with_name("calls.lark"), TABLES_GRAMMAR],
    [CallMacro, ListMacros, ShowMacro, Forget, RollTable, TableRow],
    _lexicons,
    {"ARGUMENT": argument_at},
    entries=lambda view: (definition.entry() for definition in workspace(view).all(view.world)),
    helps=lambda view: (definition.summary for definition in workspace(view).all(view.world)),
)
