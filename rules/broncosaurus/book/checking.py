"""Turn TOML values into the types that a row declares, or say where they do not fit."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any, Literal, Self, TypeVar, cast, get_args, get_origin

from sayroll.interpreter.game import Frozen

T = TypeVar("T")
Check = Callable[[Any], Any]


class BookError(ValueError):
    """A data file does not hold what its table declares."""


class Dice(str):
    """Dice as the book prints them, such as `2d8+4`, with their parts at hand."""

    number: int
    sides: int
    bonus: int

    def __new__(cls, text: str) -> Self:
        dice = super().__new__(cls, text)
        number, _, rest = dice.partition("d")
        sides, _, bonus = rest.partition("+")
        if not (number.isdigit() and sides.isdigit() and (bonus or "0").isdigit()):
            raise BookError(f"{text!r} is not dice")
        dice.number, dice.sides, dice.bonus = int(number), int(sides), int(bonus or 0)
        return dice


def build(kind: type[T], value: Any, where: str) -> T:
    built: T = _at(where, _checker(cast("Any", kind)), value)
    return built


def _at(where: str, check: Check, value: Any) -> Any:
    try:
        return check(value)
    except (BookError, TypeError, KeyError) as error:
        raise BookError(f"{where}: {error}") from None


def _plain(value: Any, *kinds: type) -> Any:
    if type(value) not in kinds:
        raise BookError(f"{value!r} is not {kinds[0].__name__}")
    return value


def _among(value: Any, options: tuple[Any, ...]) -> Any:
    if value not in options:
        raise BookError(f"{value!r} is none of {', '.join(options)}")
    return value


@cache
def _checker(kind: Any) -> Check:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return lambda value: _among(value, parts)
    if origin is tuple:
        return lambda value: tuple(map(_checker(parts[0]), _plain(value, list)))
    if origin is Frozen:
        return lambda value: Frozen((key, _at(key, _checker(parts[0]), v)) for key, v in _plain(value, dict).items())
    if type(None) in parts:  # TOML has no null: an absent figure is left out
        return _checker(parts[0])
    if parts:
        return lambda value: _plain(value, *parts)
    if kind is Dice:
        return Dice
    if hasattr(kind, "__dataclass_fields__"):
        checks = {part.name: _checker(cast("Any", part.type)) for part in fields(kind)}
        return lambda value: kind(**{key: _at(key, checks[key], v) for key, v in _plain(value, dict).items()})
    return lambda value: _plain(value, *((float, int) if kind is float else (kind,)))
