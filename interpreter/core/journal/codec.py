"""Immutable state to JSON and back, guided by its type hints."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from sayroll.interpreter.game.frozen import Frozen

_PLAIN = frozenset((str, int, bool, float, NoneType))

MAX_RECENT = 2000

_recent: dict[tuple[int, bool], tuple[Any, Any]] = {}
"""By identity, since a command leaves most of the state as it was. Holding each object keeps its id its own."""


def encode(value: Any, *, secrets: bool = True) -> Any:
    """Parts of the result may be shared with earlier ones, so it must not be changed."""
    kind: Any = type(value)
    if kind in _PLAIN:
        return value
    if isinstance(value, tuple | list):
        return [item if type(item) in _PLAIN else encode(item, secrets=secrets) for item in value]
    if hasattr(kind, "__dataclass_fields__"):
        if (known := _recent.get((id(value), secrets))) is None:
            if len(_recent) > MAX_RECENT:
                _recent.clear()
            data = {
                name: item if type(item := getattr(value, name)) in _PLAIN else encode(item, secrets=secrets)
                for name in _stored(kind, secrets)
            }
            known = _recent[id(value), secrets] = value, data
        return known[1]
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Mapping):
        return {key: encode(item, secrets=secrets) for key, item in value.items()}
    raise TypeError(f"A campaign cannot store a {kind.__name__}")


def decode(kind: Any, data: Any) -> Any:
    """A missing field takes its default. An unknown one raises, so that nothing is dropped unnoticed."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (UnionType, Union):
        rich = [option for option in arguments if option not in _PLAIN]
        if data is None or not rich or type(data) in arguments:
            return data
        return decode(rich[0], data)
    if origin is tuple:
        kinds = [arguments[0]] * len(data) if arguments[-1] is ... else arguments
        return tuple(decode(item_kind, item) for item_kind, item in zip(kinds, data, strict=True))
    if origin is Frozen:
        return Frozen((key, decode(arguments[0], item)) for key, item in data.items())
    if isinstance(kind, type) and is_dataclass(kind):
        return kind(**{name: decode(_hints(kind)[name], item) for name, item in data.items()})
    if isinstance(kind, type) and issubclass(kind, tuple):  # a NamedTuple
        return kind(*(decode(hint, item) for hint, item in zip(_hints(kind).values(), data, strict=False)))
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind(data)
    return data


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


@cache
def _stored(kind: type, secrets: bool) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if secrets or not field.metadata.get("secret"))
