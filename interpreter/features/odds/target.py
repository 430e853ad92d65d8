"""`at least 15`: the totals that a question is about."""

from math import fsum

from sayroll.grammar.errors import Refusal
from sayroll.grammar.nodes import Node
from sayroll.interpreter.features.odds.figures import Figures


class Target(Node):
    least: int | None = None
    most: int | None = None
    above: int | None = None
    below: int | None = None
    exactly: int | None = None
    natural: int | None = None  # a die's own face, until the command is resolved

    def limits(self) -> tuple[int | None, int | None]:
        if (only := self.natural if self.exactly is None else self.exactly) is not None:
            return only, only
        low = self.least if self.above is None else self.above + 1
        high = self.most if self.below is None else self.below - 1
        return (high, low) if low is not None and high is not None and low > high else (low, high)

    def __str__(self) -> str:
        low, high = self.limits()
        if low is None or high is None:
            return f"at most {high}" if low is None else f"at least {low}"
        return f"exactly {low}" if low == high else f"between {low} and {high}"

    def chance(self, figures: Figures) -> float:
        if not figures.totals:
            raise Refusal(f'That command has no total, so "{self}" does not apply to it.')
        low, high = self.limits()
        return fsum(
            chance
            for total, chance in figures.totals.items()
            if (low is None or total >= low) and (high is None or total <= high)
        )
