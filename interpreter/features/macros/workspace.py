"""What scripts leave with a shell until it ends."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, cast

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.macros.library import SAVED, Shelf, saved_shelf
from sayroll.interpreter.features.macros.values import Value

if TYPE_CHECKING:
    from sayroll.interpreter.features.macros.syntax import Definition, Macro
    from sayroll.interpreter.features.macros.walker import Walker
    from sayroll.interpreter.game.command import BaseCommand


class Workspace:
    def __init__(self) -> None:
        self.from_files = Shelf()
        self.from_start_up = Shelf()
        self.of_games: set[Shelf] = set()  # of the added games that have been played
        self.readings: dict[Hashable, list[BaseCommand]] = {}  # of macros' lines, since loops and odds repeat them
        self.variables: dict[str, Value] = {}
        self.running: list[Walker] = []  # the outermost first
        self.last: Reply | None = None
        self.seen: Reply | None = None  # the seat's reply when `last` was set

    def shelves(self, world: World) -> tuple[Shelf, ...]:
        """Of two definitions with one name, the one on the earlier shelf counts."""
        return self.from_files, saved_shelf(world.get(SAVED)), self.from_start_up

    def get(self, world: World, key: str) -> "Definition | None":
        return next((shelf.definitions[key] for shelf in self.shelves(world) if key in shelf.definitions), None)

    def macro(self, world: World, key: str) -> "Macro":
        if found := self.get(world, key):
            return cast("Macro", found)
        raise Refusal(f"There is no {key} now.")

    def all(self, world: World) -> list["Definition"]:
        merged = {key: found for shelf in self.shelves(world)[::-1] for key, found in shelf.definitions.items()}
        return [merged[key] for key in sorted(merged)]

    def last_paths(self, world: World) -> list[tuple[str, ...]]:
        """What any macro reads of `$last`."""
        return sorted({path for shelf in (*self.shelves(world), *self.of_games) for path in shelf.last_paths})

    def reads_callers_last(self, world: World) -> bool:
        return any(shelf.reads_callers_last for shelf in (*self.shelves(world), *self.of_games))

    def latest(self, view: View) -> Reply | None:
        """The reply that `$last` stands for. Spoken commands count too, but errors and questions do not."""
        reply = view.seat.last_reply
        if reply is not self.seen and reply and reply.ok and reply.kind != "question":
            self.last = reply
        self.seen = reply
        return self.last


def workspace(view: View) -> Workspace:
    return view.resource(Workspace)
