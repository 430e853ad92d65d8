"""What scripts leave with a shell: the macros and tables of its start-up file, campaign and scripts, and variables."""

from collections import ChainMap
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from sayroll.grammar.errors import Refusal
from sayroll.grammar.lazy import LazyDataclass
from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.interpreter.core.journal.world import Section, World
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.macros.values import Value
from sayroll.interpreter.game import Frozen
from sayroll.interpreter.game.command import BaseCommand

if TYPE_CHECKING:
    from sayroll.interpreter.features.macros.syntax import Definition


class Source(LazyDataclass):
    """A definition is saved as it was written."""

    text: str
    file: str = ""
    line: int = 1
    comment: str = ""


@dataclass(frozen=True)
class Saved:
    sources: Frozen[Source] = Frozen()  # by key


SAVED = Section(".scripts", Saved())


class Name(NamedTuple):
    """What the parser gives for a definition's name. A call with the wrong number of arguments is no reading."""

    key: str
    phrase: str
    least: int
    most: int
    usage: str

    @classmethod
    def of(cls, definition: "Definition") -> "Name":
        return cls(definition.key, definition.name, definition.least, len(definition.parameters), definition.usage)


class Library:
    """Definitions by key, and their names as phrases."""

    def __init__(self, definitions: Iterable["Definition"] = ()) -> None:
        self.definitions: dict[str, Definition] = {}
        self.last_paths: set[tuple[str, ...]] = set()  # what its macros read of `$last`
        self.reads_callers_last = False
        self._lexicon: Lexicon | None = None
        for definition in definitions:
            self.add(definition)

    def add(self, definition: "Definition") -> None:
        known = self.definitions.get(definition.key)
        self.definitions[definition.key] = definition
        self.last_paths |= definition.last_paths()
        self.reads_callers_last |= definition.reads_callers_last()
        if known and known.usage != definition.usage:
            self.refresh()
        elif self._lexicon and not known:  # in place, so that a long script takes linear time
            self._lexicon.add(definition.keyword.upper(), definition.name, Name.of(definition))

    def drop(self, key: str) -> None:
        if self.definitions.pop(key, None):
            self.refresh()

    def refresh(self) -> None:
        """Make a new lexicon, for whoever keeps something derived from the old one."""
        self._lexicon = None

    @property
    def lexicon(self) -> Lexicon:
        if self._lexicon is None:
            self._lexicon = Lexicon()
            for definition in self.definitions.values():
                self._lexicon.add(definition.keyword.upper(), definition.name, Name.of(definition))
        return self._lexicon


@lru_cache(maxsize=8)
def saved_library(saved: Saved) -> Library:
    return Library(definition for source in saved.sources.values() for definition in _read(source))


@lru_cache(maxsize=4096)
def _read(source: Source) -> list["Definition"]:
    from sayroll.interpreter.features.macros.files import read_script
    from sayroll.interpreter.features.macros.syntax import Definition

    try:
        statements = read_script(source.text, source.file, source.line)
    except Refusal:
        return []  # of a later version's language; it stays in the campaign
    return [replace(read, comment=source.comment) for read in statements if isinstance(read, Definition)]


class Workspace:
    def __init__(self) -> None:
        self.from_files = Library()
        self.from_start_up = Library()
        self.of_games: set[Library] = set()  # of the added games that have been played
        self.readings: dict[Hashable, list[BaseCommand]] = {}  # of macros' lines, since loops and odds repeat them
        self.variables: dict[str, Value] = {}
        self.last: Reply | None = None
        self.seen: Reply | None = None  # the seat's reply when `last` was set
        self._guests_last: dict[str, Reply] = {}

    def libraries(self, world: World) -> tuple[Library, ...]:
        """Of two definitions with one name, the one on the earlier library counts."""
        return self.from_files, saved_library(world.get(SAVED)), self.from_start_up

    def definitions(self, world: World) -> Mapping[str, "Definition"]:
        return ChainMap(*(library.definitions for library in self.libraries(world)))

    def find(self, world: World, name: Name) -> "Definition":
        if found := self.definitions(world).get(name.key):
            return found
        raise Refusal(f"There is no {name.key} now.")

    def all(self, world: World) -> list["Definition"]:
        return [definition for _, definition in sorted(self.definitions(world).items())]

    def last_paths(self, world: World) -> list[tuple[str, ...]]:
        """What any macro reads of `$last`."""
        return sorted({path for library in (*self.libraries(world), *self.of_games) for path in library.last_paths})

    def reads_callers_last(self, world: World) -> bool:
        return any(library.reads_callers_last for library in (*self.libraries(world), *self.of_games))

    def latest(self, view: View) -> Reply | None:
        """The reply that `$last` stands for. Spoken commands count too, but errors and questions do not."""
        seat, reply = view.seat, view.seat.last_reply
        # A macro could pass a secret on to the history, which everyone at a restricted table reads.
        counts = reply and reply.ok and reply.kind != "question" and not (seat.restricted and reply.secret)
        if seat.guest:
            if reply and counts:
                self._guests_last[seat.guest] = reply
            return self._guests_last.get(seat.guest)
        if reply is not self.seen and counts:
            self.last = reply
        self.seen = reply
        return self.last


def workspace(view: View) -> Workspace:
    return view.resource(Workspace)
