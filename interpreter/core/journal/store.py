"""The journal: what happened, in order, and the state that it led to."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core.journal import patch
from sayroll.interpreter.core.journal.codec import decode
from sayroll.interpreter.core.journal.entry import JournalEntry, Record, undoing
from sayroll.interpreter.core.journal.file import (
    BUSY_SECONDS,
    DAMAGED,
    connect,
    copy,
    migrate,
    stamp,
    transaction,
    waiting,
)
from sayroll.interpreter.core.journal.world import World

_COLUMNS = "SELECT id, parent, at, record, patch FROM entries"
_JOTTING = "~"  # starts the id of a section that is no part of the world
_dump = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Stale(Exception):
    """Another shell saved first. Refresh, and run the command again."""


class Journal:
    """Entries form a tree: `head` is the one in force, undo moves to its parent and redo to its newest child."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.world = World({})
        self.head = 0
        self.pinned: str | None = None
        self._revision = -1
        self._db = connect(path)
        self._place = path.absolute() if path else None  # a program may change its working folder
        self._stamp = stamp(self._place)
        self._batch: ExitStack | None = None
        self._batch_open = False
        self.refresh()

    @property
    def name(self) -> str:
        return self.path.stem if self.path else "campaign"

    def close(self) -> None:
        self._db.close()

    def refresh(self) -> None:
        """Take up whatever another shell has saved."""
        self._reopen_if_replaced()
        with self._reading():
            revision, head, pinned = self._db.execute("SELECT revision, entry, pinned FROM head").fetchone()
            if revision != self._revision:
                rows = self._db.execute("SELECT id, state FROM sections WHERE id NOT LIKE ?", (f"{_JOTTING}%",))
                self.world = World({section: json.loads(state) for section, state in rows})
                self._revision, self.head, self.pinned = revision, head, pinned

    def append(self, record: Record, world: World) -> None:
        world = world.settled()
        changes = world.since(self.world)
        with self._writing():
            migrate(self._db)
            at = datetime.now().astimezone().isoformat(timespec="seconds")  # local, so an evening keeps its date
            row = (self.head, at, _dump(vars(record)), _dump(changes))
            head = self._db.execute(
                "INSERT INTO entries (parent, at, record, patch) VALUES (?, ?, ?, ?)", row
            ).lastrowid
            self._save(world, changes, head or 0)
        self._moved(world, head or 0)

    def undo(self, entries: Sequence[JournalEntry]) -> None:
        """Go back through the first entries of `lineage`."""
        self._travel(undoing(entries), entries[-1].parent)

    def redo(self, entries: Sequence[JournalEntry]) -> None:
        """Go on through the first entries of `undone`."""
        self._travel([change for entry in entries for change in entry.patch], entries[-1].id)

    @contextmanager
    def together(self) -> Iterator[None]:
        """Save all that happens inside as one write, at the end. After an exception, none of it has happened."""
        try:
            with ExitStack() as self._batch:
                yield
                if self._batch_open and not self._db.in_transaction:  # a failed write took the others with it
                    raise Refusal("Could not save to the campaign. Nothing has changed.")
        except BaseException:
            self._revision = -1
            self.refresh()
            raise
        finally:
            self._batch, self._batch_open = None, False

    def copy_to(self, path: Path) -> None:
        copy(self._db, self._place, path)

    def pin(self, game: str | None) -> None:
        with self._writing():
            self._db.execute("UPDATE head SET revision = revision + 1, pinned = ?", (game,))
        self.pinned = game
        self._revision += 1

    def jotted(self, name: str) -> Any:
        """Data that is kept with the campaign but outside its history, or None."""
        with self._reading():
            row = self._db.execute("SELECT state FROM sections WHERE id = ?", (_JOTTING + name,)).fetchone()
            return json.loads(row[0]) if row else None

    def jot(self, name: str, change: Callable[[Any], Any], *, patient: bool = True) -> None:
        """Unless `patient`, it gives up soon if another program has the file locked."""
        with waiting(self._db, BUSY_SECONDS if patient else 0.2), transaction(self._db, self.path, write=True):
            self._db.execute("REPLACE INTO sections VALUES (?, ?)", (_JOTTING + name, _dump(change(self.jotted(name)))))
        self._note_own_write()

    def entry(self, number: int) -> JournalEntry | None:
        return self._select("WHERE id = ?", number)

    def lineage(self) -> Iterator[JournalEntry]:
        """The entries that undo would pass through, newest first."""
        number = self.head
        while number:
            if not (entry := self.entry(number)):
                raise Refusal(DAMAGED)
            yield entry
            number = entry.parent

    def in_force(self) -> Iterator[JournalEntry]:
        """The lineage without the entries that a correction replaced."""
        replaced = False
        for entry in self.lineage():
            if not replaced:
                yield entry
            replaced = entry.record.amends

    def versions(self) -> list[JournalEntry]:
        """The last command's corrections, newest first, then the command as it was first made."""
        found = []
        for entry in self.lineage():
            found.append(entry)
            if not entry.record.amends:
                break
        return found

    def undone(self) -> Iterator[JournalEntry]:
        """The entries that redo would pass through, oldest first."""
        number = self.head
        while entry := self._select("WHERE parent = ? ORDER BY id DESC LIMIT 1", number):
            yield entry
            number = entry.id

    def _reopen_if_replaced(self) -> None:
        """As by a sync program. SQLite would go on reading the old file, or the pages that it has cached."""
        latest = stamp(self._place)
        if latest and latest != self._stamp and not self._db.in_transaction:
            with suppress(Refusal):  # what this shell has can then still be read and copied
                earlier, self._db = self._db, connect(self._place)
                earlier.close()
                self._stamp, self._revision = latest, -1

    def _note_own_write(self) -> None:
        if self._stamp and (latest := stamp(self._place)):
            self._stamp = self._stamp._replace(modified=latest.modified)

    def _travel(self, changes: patch.Patch, head: int) -> None:
        world = self.world.patched(changes)
        with self._writing():
            self._save(world, changes, head)
        self._moved(world, head)

    def _save(self, world: World, changes: patch.Patch, head: int) -> None:
        rows = [(section, _dump(world.stored[section])) for section in {change[0][0] for change in changes}]
        self._db.executemany("REPLACE INTO sections VALUES (?, ?)", rows)
        self._db.execute("UPDATE head SET revision = revision + 1, entry = ?", (head,))

    def _moved(self, world: World, head: int) -> None:
        self.world, self.head = world, head
        self._revision += 1

    def _select(self, clause: str, value: int) -> JournalEntry | None:
        with self._reading():
            for number, parent, at, record, changes in self._db.execute(f"{_COLUMNS} {clause}", (value,)).fetchall():
                if not 0 <= parent < number:  # an entry follows its parent, so no walk can go round in a circle
                    raise Refusal(DAMAGED)
                return JournalEntry(number, parent, at, decode(Record, json.loads(record)), json.loads(changes))
        return None

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with transaction(self._db, self.path):
                yield
        except (ValueError, TypeError, KeyError) as error:
            raise Refusal(DAMAGED) from error

    @contextmanager
    def _writing(self) -> Iterator[None]:
        if self._batch and not self._batch_open:
            self._batch.enter_context(transaction(self._db, self.path, write=True))
            self._batch_open = True
        with transaction(self._db, self.path, write=True):
            if self._db.execute("SELECT revision FROM head").fetchone()[0] != self._revision:
                raise Stale
            yield
        self._note_own_write()
