"""What scripts leave with a shell until it ends."""

from collections import ChainMap
from collections.abc import Hashable, Mapping
from typing import TYPE_CHECKING, cast

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.macros.library import SAVED, Library, saved_library
from sayroll.interpreter.features.macros.values import Value
from sayroll.interpreter.game.command import BaseCommand

if TYPE_CHECKING:
    from sayroll.interpreter.features.macros.syntax import Definition, Macro


class Workspace:
    def __init__(self) -> None:
        self.from_files = Library()
        self.from_start_up = Library()
        self.of_games: set[Library] = set()  # of the added games that have been played
        self.readings: dict[Hashable, list[BaseCommand]] = {}  # of macros' lines, since loops and odds repeat them
        self.variables: dict[str, Value] = {}
        self.last: Reply | None = None
        self.seen: Reply | None = None  # the seat's reply when `last` was set

    def libraries(self, world: World) -> tuple[Library, ...]:
        """Of two definitions with one name, the one on the earlier library counts."""
        return self.from_files, saved_library(world.get(SAVED)), self.from_start_up

    def definitions(self, world: World) -> Mapping[str, "Definition"]:
        return ChainMap(*(library.definitions for library in self.libraries(world)))

    def macro(self, world: World, key: str) -> "Macro":
        if found := self.definitions(world).get(key):
            return cast("Macro", found)
        raise Refusal(f"There is no {key} now.")

    def all(self, world: World) -> list["Definition"]:
        return [definition for _, definition in sorted(self.definitions(world).items())]

    def last_paths(self, world: World) -> list[tuple[str, ...]]:
        """What any macro reads of `$last`."""
        return sorted({path for library in (*self.libraries(world), *self.of_games) for path in library.last_paths})

    def reads_callers_last(self, world: World) -> bool:
        return any(library.reads_callers_last for library in (*self.libraries(world), *self.of_games))

    def latest(self, view: View) -> Reply | None:
        """The reply that `$last` stands for. Spoken commands count too, but errors and questions do not."""
        reply = view.seat.last_reply
        if reply is not self.seen and reply and reply.ok and reply.kind != "question":
            self.last = reply
        self.seen = reply
        return self.last


def workspace(view: View) -> Workspace:
    return view.resource(Workspace)
