"""The macros and tables that a view knows: from its start-up file, its campaign and its scripts."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.interpreter.core.journal.world import Section
from sayroll.interpreter.game import Frozen

if TYPE_CHECKING:
    from sayroll.interpreter.features.macros.syntax import Definition


@dataclass(frozen=True)
class Source:
    """A definition is saved as it was written."""

    text: str
    file: str = ""
    line: int = 1
    comment: str = ""

    @classmethod
    def of(cls, definition: "Definition") -> "Source":
        place = definition.place
        return cls("\n".join(definition.source), place.file, place.line, definition.comment)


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
            _enter(self._lexicon, definition)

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
                _enter(self._lexicon, definition)
        return self._lexicon


def _enter(lexicon: Lexicon, definition: "Definition") -> None:
    lexicon.add(definition.keyword.upper(), definition.name, Name.of(definition))


@lru_cache(maxsize=8)
def saved_library(saved: Saved) -> Library:
    return Library(definition for source in saved.sources.values() for definition in _read(source))


@lru_cache(maxsize=4096)
def _read(source: Source) -> list["Definition"]:
    from sayroll.interpreter.features.macros.blocks import read_script
    from sayroll.interpreter.features.macros.syntax import Definition

    try:
        statements = read_script(source.text, source.file, source.line)
    except Refusal:
        return []  # of a later version's language; it stays in the campaign
    return [replace(read, comment=source.comment) for read in statements if isinstance(read, Definition)]
