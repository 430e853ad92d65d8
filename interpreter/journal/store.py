"""The journal: what happened, in order, and the state that it led to."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.journal import patch
from sayroll.interpreter.journal.codec import decode, encode
from sayroll.interpreter.journal.entry import JournalEntry, Record
from sayroll.interpreter.journal.file import connect, transaction
from sayroll.interpreter.journal.world import World

_COLUMNS = "SELECT id, parent, at, record, patch, undone FROM entries"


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
        self.refresh()

    def close(self) -> None:
        self._db.close()

    def refresh(self) -> None:
        """Take up whatever another shell has saved."""
        with self._reading():
            revision, head, pinned = self._db.execute("SELECT revision, entry, pinned FROM head").fetchone()
            if revision != self._revision:
                rows = self._db.execute("SELECT id, state FROM sections")
                self.world = World({section: json.loads(state) for section, state in rows})
                self._revision, self.head, self.pinned = revision, head, pinned

    def append(self, record: Record, world: World) -> None:
        world = world.settled()
        changes = world.since(self.world)
        with self._writing():
            at = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
            row = (self.head, at, _dump(encode(record)), _dump(changes))
            head = self._db.execute(
                "INSERT INTO entries (parent, at, record, patch) VALUES (?, ?, ?, ?)", row
            ).lastrowid
            self._save(world, changes, head or 0)
        self._moved(world, head or 0)

    def undo(self) -> JournalEntry | None:
        if entry := self.entry(self.head):
            self._travel(entry, patch.reverse(entry.patch), entry.parent)
        return entry

    def redo(self) -> JournalEntry | None:
        if entry := next(self._select("WHERE parent = ? ORDER BY id DESC LIMIT 1", self.head), None):
            self._travel(entry, entry.patch, entry.id)
        return entry

    def pin(self, game: str | None) -> None:
        with self._writing():
            self._db.execute("UPDATE head SET revision = revision + 1, pinned = ?", (game,))
        self.pinned = game
        self._revision += 1

    def entry(self, number: int) -> JournalEntry | None:
        return next(self._select("WHERE id = ?", number), None)

    def lineage(self) -> Iterator[JournalEntry]:
        """The entries in force, newest first."""
        number = self.head
        while entry := self.entry(number):
            yield entry
            number = entry.parent

    def entries(self) -> Iterator[JournalEntry]:
        """Every entry, undone ones too, oldest first."""
        after = 0
        while page := list(self._select("WHERE id > ? ORDER BY id LIMIT 1000", after)):
            yield from page
            after = page[-1].id

    def _travel(self, entry: JournalEntry, changes: patch.Patch, head: int) -> None:
        world = self.world.patched(changes)
        with self._writing():
            self._db.execute("UPDATE entries SET undone = ? WHERE id = ?", (head != entry.id, entry.id))
            self._save(world, changes, head)
        self._moved(world, head)

    def _save(self, world: World, changes: patch.Patch, head: int) -> None:
        rows = [(section, _dump(world.stored[section])) for section in {change[0][0] for change in changes}]
        self._db.executemany("REPLACE INTO sections VALUES (?, ?)", rows)
        self._db.execute("UPDATE head SET revision = revision + 1, entry = ?", (head,))

    def _moved(self, world: World, head: int) -> None:
        self.world, self.head = world, head
        self._revision += 1

    def _select(self, clause: str, value: int) -> Iterator[JournalEntry]:
        with self._reading():
            rows = self._db.execute(f"{_COLUMNS} {clause}", (value,)).fetchall()
            return iter([
                JournalEntry(number, parent, at, decode(Record, json.loads(record)), json.loads(changes), bool(undone))
                for number, parent, at, record, changes, undone in rows
            ])  # fmt: skip

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with transaction(self._db, self.path):
                yield
        except (ValueError, TypeError, KeyError) as error:
            raise Refusal("Could not read the campaign: the file is damaged. It is untouched.") from error

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with transaction(self._db, self.path, write=True):
            if self._db.execute("SELECT revision FROM head").fetchone()[0] != self._revision:
                raise Stale
            yield


def _dump(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
