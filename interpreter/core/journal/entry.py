"""One thing that happened."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from sayroll.grammar.lazy import LazyDataclass
from sayroll.interpreter.core.journal.patch import Patch, reverse
from sayroll.interpreter.game.chance import Draw
from sayroll.interpreter.game.context import Note

SECRET_COMMAND = "(a secret)"


@dataclass(frozen=True)
class Record:
    """What the table was told. It holds no secret."""

    game: str | None
    command: str
    verdict: str
    outcome: str | None = None
    total: int | None = None
    notes: tuple[Note, ...] = ()
    draws: tuple[Draw, ...] = ()
    amends: bool = False  # it replaces the entry before it


class JournalEntry(LazyDataclass):
    id: int
    parent: int  # the entry that undoing this one returns to; 0 at the start
    at: str
    record: Record
    patch: Patch = field(repr=False)


def undoing(entries: Iterable[JournalEntry]) -> Patch:
    """The changes that take these entries back. They come newest first."""
    return [change for entry in entries for change in reverse(entry.patch)]
