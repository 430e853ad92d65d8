"""Keep, list, show and forget a campaign's macros and tables."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sayroll.interpreter.core.features import WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.macros.library import SAVED, Name, Saved, Source
from sayroll.interpreter.features.macros.workspace import workspace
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
        new = {definition.key: Source.of(definition) for definition in self.definitions}
        after = Saved(Frozen({**saved.sources, **new}))
        names = listed(new) if len(new) <= MAX_LISTED else count(len(new), "definition")
        verdict = f"Kept {names} with the campaign." if new else "Done. That file defines no macro or table."
        world = view.world if after == saved else view.world.put(SAVED, after)
        return Outcome(world, verdict, data={"kept": list(new)}, kind="change")


class Forget(WorldCommand):
    macro: Name | None = None
    table: Name | None = None

    destroys = True

    def words(self) -> str:
        return f"forget {self._key}"

    def play(self, view: View, context: Context) -> Outcome[World]:
        sources = view.world.get(SAVED).sources
        if self._key not in sources:
            found = workspace(view).definitions(view.world).get(self._key)
            file = found.place.file if found else "a file"
            raise Refusal(f"The {self._key} comes from {file}, not from the campaign. Take it out of that file.")
        return Outcome(view.world.put(SAVED, Saved(sources.without(self._key))), f"Forgot {self._key}.")

    @property
    def _key(self) -> str:
        return next(name.key for name in (self.macro, self.table) if name)


class ListMacros(WorldCommand):
    def words(self) -> str:
        return "macros"

    def play(self, view: View, context: Context) -> Outcome[World]:
        definitions = workspace(view).all(view.world)
        for definition in definitions:
            context.tell(summary(definition))
        names = [definition.name for definition in definitions if definition.keyword == "macro"]
        tables = len(definitions) - len(names)
        verdict = f"You have {count(len(names), 'macro')} and {count(tables, 'table')}."
        return Outcome(view.world, verdict, data={"macros": names})


class ShowMacro(WorldCommand):
    macro: Name

    def words(self) -> str:
        return f"show {self.macro.key}"

    def play(self, view: View, context: Context) -> Outcome[World]:
        macro = workspace(view).macro(view.world, self.macro.key)
        for line in macro.source:
            context.tell(line)
        return Outcome(view.world, summary(macro))


def summary(definition: "Definition") -> str:
    """How to use it, and its comment."""
    use = definition.usage if definition.keyword == "macro" else f"roll on {definition.name}"
    return f"{use}: {definition.comment}" if definition.comment else use
