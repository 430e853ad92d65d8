"""Immutable state to JSON and back, guided by its type hints."""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from itertools import starmap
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
    if isinstance(value, int):  # a reported total may be of a subclass
        return int(value)
    if isinstance(value, Mapping):
        return {key: encode(item, secrets=secrets) for key, item in value.items()}
    raise TypeError(f"A campaign cannot store a {kind.__name__}")


def decode(kind: Any, data: Any) -> Any:
    """A missing field takes its default. An unknown one raises, so that nothing is dropped unnoticed."""
    return data if kind in _PLAIN else _decoder(kind)(data)


@cache
def _decoder(kind: Any) -> Callable[[Any], Any]:
    """Each hint is studied once, since a campaign has the same few for every sheet."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (UnionType, Union) and (rich := [option for option in arguments if option not in _PLAIN]):
        return lambda data: data if data is None or type(data) in arguments else decode(rich[0], data)
    if origin is tuple and arguments[-1] is ...:
        return lambda data: tuple([decode(arguments[0], item) for item in data])
    if origin is tuple:
        return lambda data: tuple(starmap(decode, zip(arguments, data, strict=True)))
    if origin is Frozen:
        return lambda data: Frozen({key: decode(arguments[0], item) for key, item in data.items()})
    if isinstance(kind, type) and is_dataclass(kind):
        hints = get_type_hints(kind)
        return lambda data: kind(**{name: decode(hints[name], item) for name, item in data.items()})
    if isinstance(kind, type) and issubclass(kind, tuple):  # a NamedTuple
        hints = get_type_hints(kind)
        return lambda data: kind(*map(decode, hints.values(), data))
    return kind if isinstance(kind, type) and issubclass(kind, Enum) else lambda data: data


@cache
def _stored(kind: type, secrets: bool) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if secrets or not field.metadata.get("secret"))
