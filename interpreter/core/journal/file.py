"""Open a campaign file, or refuse it untouched."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sayroll.grammar.errors import Refusal

APPLICATION_ID = 0x53415952  # "SAYR"
FORMAT_VERSION = 1
BUSY_SECONDS = 5

_SCHEMA = (
    """CREATE TABLE entries (
        id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, at TEXT NOT NULL,
        record TEXT NOT NULL, patch TEXT NOT NULL)""",
    "CREATE INDEX entries_by_parent ON entries (parent)",
    "CREATE TABLE sections (id TEXT PRIMARY KEY, state TEXT NOT NULL)",
    "CREATE TABLE head (revision INTEGER NOT NULL, entry INTEGER NOT NULL, pinned TEXT)",
    "INSERT INTO head VALUES (0, 0, NULL)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)
_CAUSES = {
    "SQLITE_FULL": "the disk is full",
    "SQLITE_IOERR": "the disk failed or is full",
    "SQLITE_READONLY": "the file or its folder is read-only",
    "SQLITE_BUSY": "another program has it locked",
    "SQLITE_CANTOPEN": "the file cannot be opened there",
    "SQLITE_NOTADB": "it is not a sayroll campaign",
    "SQLITE_CORRUPT": "the file is damaged",
}


@contextmanager
def transaction(db: sqlite3.Connection, path: Path | None, *, write: bool = False) -> Iterator[None]:
    """All or nothing, with SQLite's failures turned into refusals. Inside another, it is part of that one."""
    try:
        if db.in_transaction:
            yield
        else:
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            with db:
                yield
    except sqlite3.Error as error:
        db.rollback()
        raise _refusal(error, path, "save to" if write else "read") from error


@contextmanager
def waiting(db: sqlite3.Connection, seconds: float) -> Iterator[None]:
    """Meanwhile, wait this long for a lock."""
    db.execute(f"PRAGMA busy_timeout = {int(1000 * seconds)}")
    try:
        yield
    finally:
        db.execute(f"PRAGMA busy_timeout = {int(1000 * BUSY_SECONDS)}")


def connect(path: Path | None) -> sqlite3.Connection:
    """SQLite's default rollback journal and full sync keep a campaign one file, safe to copy between commands."""
    try:
        place = path.absolute() if path else ":memory:"
        db = sqlite3.connect(place, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    except sqlite3.Error as error:
        raise _refusal(error, path, "open") from error
    try:
        with transaction(db, path):
            blank = _is_blank(db, path)
        if blank:
            with transaction(db, path, write=True):
                for statement in _SCHEMA if _is_blank(db, path) else ():  # another shell may have been quicker
                    db.execute(statement)
    except Refusal:
        db.close()
        raise
    return db


def copy(db: sqlite3.Connection, path: Path) -> None:
    try:
        db.execute("VACUUM INTO ?", (str(path),))
    except sqlite3.Error as error:
        path.unlink(missing_ok=True)
        raise _refusal(error, path, "write") from error


def _is_blank(db: sqlite3.Connection, path: Path | None) -> bool:
    application, version = (db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version"))
    # SQLite takes a one-byte file for an empty database, so the size is what counts.
    if not application and (path is None or path.stat().st_size == 0):
        return True
    if application != APPLICATION_ID:
        raise Refusal(f"{_name(path)} is not a sayroll campaign. It is untouched.")
    if version > FORMAT_VERSION:
        raise Refusal(
            f"{_name(path)} is from a newer sayroll (format {version}; this one reads up to {FORMAT_VERSION}). "
            "It is untouched: update sayroll to open it."
        )
    return False


def _refusal(error: sqlite3.Error, path: Path | None, verb: str) -> Refusal:
    code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
    return Refusal(f"Could not {verb} {_name(path)}: {_CAUSES.get(code, error)}. Nothing has changed.")


def _name(path: Path | None) -> str:
    return path.name if path else "the campaign"
