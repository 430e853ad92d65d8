"""Small helpers for a game's wording and its text files."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from sayroll.interpreter.game.rulebook import Entry, Ruling


def listed(items: Iterable[object], joint: str = "and") -> str:
    """`a, b and c`."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def count(number: int, noun: str, plural: str | None = None) -> str:
    """`1 save`, `2 saves`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def load_toml(path: Path) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(path.read_text("utf-8-sig"))


def load_entries(path: Path, book: str) -> list[Entry]:
    """Read `[[entry]]` tables: an Entry's fields, with `section` in place of `source`."""
    entries = []
    for row in load_toml(path)["entry"]:
        row.update({key: tuple(value) for key, value in row.items() if isinstance(value, list)})
        entries.append(Entry(source=f"{book}, {row.pop('section')}", **row))
    return entries


def load_rulings(path: Path) -> list[Ruling]:
    """Read `[[ruling]]` tables."""
    return [Ruling(**row) for row in load_toml(path)["ruling"]]
