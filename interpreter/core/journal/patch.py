"""Reversible differences between JSON values, so that an entry stores only what it changed."""

from collections.abc import Iterator
from typing import Any

Patch = list[list[Any]]
"""Each change is [path, before, after]."""


def difference(before: Any, after: Any, path: tuple[str | int, ...]) -> Iterator[list[Any]]:
    if before is after:
        return
    # Key order carries meaning (seating, rosters), so a mapping whose keys moved is replaced whole.
    if isinstance(before, dict) and isinstance(after, dict):
        if list(before) != list(after):
            yield [list(path), before, after]
            return
        for key, value in after.items():
            yield from difference(before[key], value, (*path, key))
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, value in enumerate(after):
            yield from difference(before[index], value, (*path, index))
    elif before != after or type(before) is not type(after):
        yield [list(path), before, after]


def apply(value: Any, patch: Patch) -> Any:
    for path, _, after in patch:
        value = _put(value, path, after)
    return value


def reverse(patch: Patch) -> Patch:
    return [[path, after, before] for path, before, after in reversed(patch)]


def _put(value: Any, path: list[Any], item: Any) -> Any:
    if not path:
        return item
    copy = value.copy()
    copy[path[0]] = _put(value[path[0]], path[1:], item) if len(path) > 1 else item
    return copy
