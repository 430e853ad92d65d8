"""Dataclasses that are made on first use. Each takes a millisecond, and a line uses few of a game's hundreds."""

from dataclasses import MISSING, dataclass, field
from threading import RLock
from typing import Any, Self, dataclass_transform


class _FieldsOnFirstUse:
    """Makes its class a dataclass."""

    lock = RLock()

    def __init__(self, options: dict[str, bool]) -> None:
        self._options = options

    def __get__(self, node: object, cls: Any) -> Any:
        with self.lock:
            if vars(cls)["__dataclass_fields__"] is self:
                before = dict(vars(cls))
                try:
                    dataclass(frozen=True, **self._options)(cls)
                except KeyboardInterrupt:  # or the class would stay half made for as long as the shell runs
                    _restore(cls, before)
                    raise
        return vars(cls)["__dataclass_fields__"]


def _restore(cls: type, before: dict[str, Any]) -> None:
    for name in vars(cls).keys() - before.keys():
        delattr(cls, name)
    for name, value in before.items():
        if vars(cls).get(name, MISSING) is not value:
            setattr(cls, name, value)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class LazyDataclass:
    """Every subclass is a frozen dataclass."""

    def __init_subclass__(cls, *, kw_only: bool = False, eq: bool = True) -> None:
        super().__init_subclass__()
        if "__dataclass_fields__" not in vars(cls):  # `@dataclass(slots=True)` makes its class a second time
            cls.__dataclass_fields__ = _FieldsOnFirstUse({"kw_only": kw_only, "eq": eq})  # type: ignore[attr-defined]

    def __new__(cls, /, *values: Any, **named: Any) -> Self:
        with _FieldsOnFirstUse.lock:  # another thread may be halfway through making it
            cls.__dataclass_fields__  # type: ignore[attr-defined]  # noqa: B018
        return super().__new__(cls)
