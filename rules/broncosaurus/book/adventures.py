"""The hundred adventure ideas (pp. 92-93), each by a tag of our own."""

from dataclasses import dataclass
from functools import cache

from sayroll.interpreter.game import load_toml
from sayroll.rules.broncosaurus.book.checking import build
from sayroll.rules.broncosaurus.book.table import DATA


@dataclass(frozen=True)
class Adventure:
    number: int
    page: int
    tag: str


@cache
def adventures() -> tuple[Adventure, ...]:
    return build(tuple[Adventure, ...], load_toml(DATA / "adventures.toml")["ideas"], "adventures.toml")
