"""What may follow dice: keeps, rerolls, explosions, limits and counts."""

from collections.abc import Sequence
from typing import NamedTuple

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.features.dice.arithmetic import COMPARISONS, RELATIONS, Value

KEEPS = ("k", "d")
REROLLS = ("r", "ro", "ra")
EXPLOSIONS = ("!", "!!", "!p", "!!p")
CLAMPS = ("min", "max")
UNIQUES = ("u", "uo")
SORTS = ("sa", "sd")
CRITICALS = ("cs", "cf")

TOP_FACE = ""

_MEANINGS = {
    "k": "keep {}",
    "d": "drop {}",
    "r": "reroll {} until none is left",
    "ro": "reroll {} once",
    "ra": "add one die for {}, once at most",
    "!": "add a die for {}",
    "!!": "roll again and add to the same die for {}",
    "!p": "add a die, less 1, for {}",
    "!!p": "roll again and add to the same die, less 1, for {}",
    "u": "reroll duplicates",
    "uo": "reroll duplicates once",
    "sa": "sort upward",
    "sd": "sort downward",
    "cs": "mark {} as a critical",
    "cf": "mark {} as a fumble",
}


class Selector(NamedTuple):
    test: str  # a comparison; `h` or `l` for the highest or lowest few; or TOP_FACE
    number: int = 0

    @property
    def by_rank(self) -> bool:
        return self.test in ("h", "l")

    def matches(self, value: Value, faces: Sequence[int] = ()) -> bool:
        return COMPARISONS[self.test](value, self.number) if self.test else value == faces[-1]

    def __str__(self) -> str:
        return f"{self.test}{self.number}" if self.test else ""

    def meaning(self) -> str:
        if self.by_rank:
            return f"the {'highest' if self.test == 'h' else 'lowest'}{f' {self.number}' * (self.number != 1)}"
        if self.test == "=":
            return f"any {self.number}"
        return f"any die {RELATIONS[self.test]} {self.number}" if self.test else "the top face"


class Modifier(NamedTuple):
    verb: str
    selectors: tuple[Selector, ...] = ()  # a die is selected if any of them picks it

    @property
    def by_rank(self) -> bool:
        return any(selector.by_rank for selector in self.selectors)

    def matches(self, value: Value, faces: Sequence[int] = ()) -> bool:
        for selector in self.selectors:  # noqa: SIM110 (twice as fast, and run for every die)
            if selector.matches(value, faces):
                return True
        return False

    def select(self, values: Sequence[Value], faces: Sequence[int] = ()) -> list[int]:
        """The places of the selected values. Of equal ones, the earliest is selected."""
        places: set[int] = set()
        for selector in self.selectors:
            if selector.by_rank:
                ranked = sorted(range(len(values)), key=values.__getitem__, reverse=selector.test == "h")
                places.update(ranked[: selector.number])
            else:
                places.update(place for place, value in enumerate(values) if selector.matches(value, faces))
        return sorted(places)

    def clamp(self, value: Value) -> Value:
        return (max if self.verb == "min" else min)(value, self.selectors[0].number)

    def refuse_endless(self, faces: Sequence[int]) -> None:
        if self.verb != "r" and self.verb not in EXPLOSIONS:
            return
        if self.by_rank:
            if self.verb == "r":
                raise Refusal(f"{self} would never end, since some die is always highest and lowest. Use ro.")
            return
        # Whether a face matches can change only beside a selector's number.
        edges = {selector.number + step for selector in self.selectors for step in (-1, 0, 1)}
        if all(self.matches(face, faces) for face in {faces[0], faces[-1], faces[-1] - 1, *edges} if face in faces):
            doing = "is rerolled" if self.verb == "r" else "explodes"
            raise Refusal(f"That roll would never end: every face {doing}.")

    def __str__(self) -> str:
        parts = []
        for place, selector in enumerate(self.selectors):
            verb = "e" if place and self.verb == "!" else self.verb  # a second `!` would read as `!!`
            bare = selector.test == "=" and self.verb not in KEEPS and (selector.number >= 0 or self.verb in CLAMPS)
            if verb == "!" and selector.test == "=" and not bare:
                verb = "e"  # `!=` is refused
            parts.append(f"{verb}{selector.number if bare else selector}")
        return "".join(parts) or self.verb

    def meaning(self) -> str:
        if self.verb in CLAMPS:
            return f"count each die as at {'least' if self.verb == 'min' else 'most'} {self.selectors[0].number}"
        return _MEANINGS[self.verb].format(" or ".join(selector.meaning() for selector in self.selectors))


class Count(NamedTuple):
    success: Selector
    failure: Selector | None = None

    def score(self, value: Value) -> int:
        return 1 if self.success.matches(value) else -1 if self.failure and self.failure.matches(value) else 0

    def __str__(self) -> str:
        return f"{self.success}f{self.failure}" if self.failure else str(self.success)

    def meaning(self) -> str:
        less = f", less one for {self.failure.meaning()}" if self.failure else ""
        return f"count a success for {self.success.meaning()}{less}"
