"""What is known of a command's chances, and the totals that a question is about."""

from collections import defaultdict
from dataclasses import dataclass, field
from math import fsum, inf, sqrt
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.grammar.nodes import Node
from sayroll.interpreter.features.odds.budget import OverBudget
from sayroll.interpreter.features.odds.deferred_sums import DeferredSum
from sayroll.interpreter.game.outcome import Outcome

EXACT = 1e-9
FAR_TAIL = 1e-11  # an extreme total rarer than this is where an endless loop was left, not where it stops
MAX_LISTED_TOTALS = 10_000
Z95 = 1.96


def _tally() -> dict[Any, float]:
    return defaultdict(float)


@dataclass
class Figures:
    outcomes: dict[str, float] = field(default_factory=_tally)
    consequences: dict[str, float] = field(default_factory=_tally)
    totals: dict[int, float] = field(default_factory=_tally)
    scores: dict[str, float] = field(default_factory=_tally)  # of each outcome, its totals weighted by their chances
    mass: float = 0.0
    bounds: tuple[int | None, int | None] | None = None  # of the total, if known; None at an end with no limit
    samples: int = 0  # none if the figures were worked out
    yes_or_no: bool = False  # the totals, 1 and 0, only repeat the outcomes
    secret: bool = False
    assumed: dict[str, str] = field(default_factory=dict)  # answers to questions that the dice may raise

    def count(self, result: Outcome[Any], chance: float) -> None:
        self.mass += chance
        self.secret |= result.secret
        total: Any = result.total
        score = 0.0
        for value, share in total.chances() if type(total) is DeferredSum else () if total is None else ((total, 1),):
            self.totals[value] += chance * share
            score += value * share
        if result.outcome is not None:
            self.outcomes[result.outcome] += chance
            self.scores[result.outcome] += chance * score
        for consequence in dict.fromkeys(result.consequences):
            self.consequences[consequence] += chance

    def finish(self) -> None:
        """Turn the weights into chances, and put the outcomes with the highest totals first."""
        if self.exact and abs(1 - self.mass) > EXACT:
            raise OverBudget
        outcomes = self.outcomes
        order = sorted(outcomes, key=lambda name: (-self.scores[name] / (outcomes[name] or 1), -outcomes[name]))
        self.outcomes = {name: outcomes[name] / self.mass for name in order}
        if outcomes and (rest := 1 - fsum(self.outcomes.values())) > EXACT:
            self.outcomes["other"] = self.outcomes.get("other", 0) + rest
        likeliest = sorted(self.consequences.items(), key=lambda pair: -pair[1])
        self.consequences = {name: weight / self.mass for name, weight in likeliest}
        self.totals = {total: self.totals[total] / self.mass for total in sorted(self.totals)}

    @property
    def empty(self) -> bool:
        return not (self.outcomes or self.totals or self.consequences)

    @property
    def exact(self) -> bool:
        return not self.samples

    @property
    def error(self) -> float:
        """The half-width of a 95% interval for any one sampled chance, at its widest."""
        return Z95 * 0.5 / sqrt(self.samples)

    @property
    def mean(self) -> float:
        """Over the results that have a total."""
        return fsum(total * chance for total, chance in self.totals.items()) / fsum(self.totals.values())

    @property
    def deviation(self) -> float:
        mean = self.mean
        spread = fsum((total - mean) ** 2 * chance for total, chance in self.totals.items())
        return sqrt(spread / fsum(self.totals.values()))

    @property
    def mean_error(self) -> float:
        return Z95 * self.deviation / sqrt(self.samples * fsum(self.totals.values()))

    @property
    def ends(self) -> tuple[int | None, int | None]:
        return self.bounds or (min(self.totals), max(self.totals))

    def data(self) -> dict[str, Any]:
        data: dict[str, Any] = {"exact": self.exact, "outcomes": _tidy(self.outcomes)}
        data["consequences"] = _tidy(self.consequences)
        if self.totals:
            low, high = self.ends
            data |= {"min": low, "max": high, "mean": tidy(self.mean), "deviation": tidy(self.deviation)}
            likely = {total: chance for total, chance in self.totals.items() if chance > 1e-12}
            if len(likely) <= MAX_LISTED_TOTALS:
                data["totals"] = {str(total): tidy(chance) for total, chance in likely.items()}
        if self.samples:
            data |= {"samples": self.samples, "error": self.error}
            data |= {"mean_error": self.mean_error} if self.totals else {}
        return data


def tidy(figure: float) -> float:
    """Without the last digits, which are a float's rounding."""
    return float(f"{figure:.12g}") if 0 < figure < 1 else round(figure, 11) + 0.0


def _tidy(chances: dict[str, float]) -> dict[str, float]:
    return {name: tidy(chance) for name, chance in chances.items()}


class Target(Node):
    """`at least 15`."""

    amount: tuple[int, ...]  # two for `between`
    relation: str = "exactly"
    natural: bool = False  # a die's own face, until the command is resolved

    def limits(self) -> tuple[float, float]:
        low, high = min(self.amount), max(self.amount)
        if self.relation in ("at least", "or more", "above"):
            return low + (self.relation == "above"), inf
        if self.relation in ("at most", "or less", "below"):
            return -inf, high - (self.relation == "below")
        return low, high

    def __str__(self) -> str:
        low, high = self.limits()
        if high - low == inf:
            return f"at least {low}" if high == inf else f"at most {high}"
        return f"exactly {low}" if low == high else f"between {low} and {high}"

    def chance(self, figures: Figures) -> float:
        if not figures.totals:
            raise Refusal(f'That command has no total, so "{self}" does not apply to it.')
        low, high = self.limits()
        return fsum(chance for total, chance in figures.totals.items() if low <= total <= high)
