"""Turn TOML values into the types that a row declares, or say where they do not fit."""

import re
from dataclasses import is_dataclass
from typing import Any, Literal, Self, dataclass_transform, get_args, get_origin

from sayroll.interpreter.game import Frozen, LazyDataclass
from sayroll.rules.d20.basics import dice_parts


@dataclass_transform(frozen_default=True, kw_only_default=True, eq_default=False)
class Record(LazyDataclass, eq=False):
    """Every subclass is a frozen dataclass. There is one object for each record, so they compare by identity."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__(kw_only=True, eq=False)


class BookError(ValueError):
    """A data file does not hold what its table declares."""


class Dice(str):
    """Dice as the book prints them, such as `2d8+4`, with their parts at hand."""

    number: int
    sides: int
    bonus: int

    def __new__(cls, text: str) -> Self:
        dice = super().__new__(cls, text)
        if not re.fullmatch(r"\d+d\d+(\+\d+)?", text):
            raise BookError(f"{text!r} is not dice")
        dice.number, dice.sides, dice.bonus = dice_parts(text)
        return dice


def build(kind: Any, value: Any, where: str) -> Any:
    if type(value) is kind:
        return value
    origin, parts = get_origin(kind), get_args(kind)
    if type(None) in parts:  # TOML has no null: an absent figure is left out
        return build(parts[0], value, where)
    if origin is tuple and isinstance(value, list):
        return tuple(build(parts[0], item, where) for item in value)
    if origin is Frozen and isinstance(value, dict):
        return Frozen((key, build(parts[0], item, f"{where}: {key}")) for key, item in value.items())
    try:
        if is_dataclass(kind) and isinstance(kind, type) and isinstance(value, dict):
            declared = kind.__dataclass_fields__
            return kind(**{key: build(declared[key].type, item, key) for key, item in value.items()})
        return Dice(value) if kind is Dice else _checked(kind, value)
    except (BookError, TypeError, KeyError) as error:
        raise BookError(f"{where}: {error}") from None


def _checked(kind: Any, value: Any) -> Any:
    if get_origin(kind) is Literal:
        if value not in get_args(kind):
            raise BookError(f"{value!r} is none of {', '.join(get_args(kind))}")
    elif not isinstance(value, int | float if kind is float else kind) or isinstance(value, bool):
        raise BookError(f"{value!r} is not {getattr(kind, '__name__', kind)}")
    return value
