"""What a rule gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

S = TypeVar("S")
T = TypeVar("T")


class Meter(NamedTuple):
    """A value out of a maximum: pips or a bar on screen, `3 of 6` as text."""

    value: int
    maximum: int

    def __str__(self) -> str:
        return f"{self.value} of {self.maximum}"


class Figure(NamedTuple):
    """One value on a sheet, as an answer gives it."""

    label: str  # such as "Fortitude save"
    value: float | None  # None where it is not set, or is only words
    text: str  # such as "+5"


Cell = str | int | Meter


class Sheet(NamedTuple):
    """A small table. The first column names the row; with no headers, each row is a name and its value."""

    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    chart: bool = False  # only for the screen: its Meters are the lengths of bars, and their numbers mean nothing
    splits: bool = False  # only for the screen: too wide, it becomes several tables, and not sentences

    def lines(self) -> list[str]:
        """The table in sentences, for plain output and screen readers."""
        if self.chart:
            return []
        lines = [self.title] if self.title else []
        for name, *cells in self.rows:
            labels = self.headers[1:] or [""] * len(cells)
            facts = [f"{label} {cell}".strip() for label, cell in zip(labels, cells, strict=True) if cell != ""]
            lines.append(f"{name}: {', '.join(facts)}" if facts else str(name))
        return lines

    def json(self) -> dict[str, Any]:
        rows = [[cell._asdict() if isinstance(cell, Meter) else cell for cell in row] for row in self.rows]
        return {"title": self.title, "headers": list(self.headers), "rows": rows}


@dataclass(frozen=True)
class Outcome(Generic[S]):
    state: S
    verdict: str  # one sentence that stands alone: it comes first, and it is what is read aloud
    outcome: str | None = None
    total: int | None = None
    data: Mapping[str, Any] = field(default_factory=dict)
    consequences: tuple[str, ...] = ()  # such as "Rex is knocked"; odds give the chance of each
    sheets: Sequence[Sheet] = ()
    kind: str | None = None  # by default `roll` if it drew, `change` if the state changed, or else `show`
    source: str | None = None
    secret: bool = False  # shown once: never read aloud, stored as a reply or exported
    steps: Sequence[Any] = ()  # of a macro, the replies inside it
    owner: str | None = None  # whose secret it shows or sets: a restricted table refuses it to anyone else
    passed: Mapping[str, bool] = field(default_factory=dict)  # by roller, for `those who failed take 7`

    def with_state(self, state: T) -> "Outcome[T]":
        """Several times quicker than `dataclasses.replace`, which odds would pay for in every case."""
        outcome: Outcome[T] = object.__new__(Outcome)
        vars(outcome).update(vars(self), state=state)
        return outcome
