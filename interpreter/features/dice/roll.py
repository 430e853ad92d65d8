"""Roll an expression and tell what happened."""

from math import floor
from typing import NamedTuple

from sayroll.interpreter.features.dice.arithmetic import RELATIONS, Value, written
from sayroll.interpreter.features.dice.notation import parse
from sayroll.interpreter.features.dice.tree import Comparison, Expression, Pool, Throw, Wrapped
from sayroll.interpreter.game.chance import Chance

OUTCOMES = ("failure", "success")


class Rolled(NamedTuple):
    expression: Expression
    throw: Throw
    value: Value

    @property
    def total(self) -> int:
        """Fractions are kept to the end, and rounded down once."""
        return floor(self.value)

    @property
    def outcome(self) -> str | None:
        return OUTCOMES[self.total] if isinstance(self.expression, Comparison) else None

    def verdict(self) -> str:
        node = self.expression
        if isinstance(node, Comparison):
            left, right = map(written, self.throw.compared)
            return (
                f"{OUTCOMES[self.total].title()}: {left} is {'not ' * (not self.value)}{RELATIONS[node.test]} {right}."
            )
        while isinstance(node, Wrapped):
            node = node.parts[0]
        if isinstance(node, Pool) and node.count:
            return f"{self.total} {'success' if self.total == 1 else 'successes'}."
        return f"Total {self.total}."

    def working(self) -> str:
        rounded = f" = {written(self.value)}, rounded down" if self.value != self.total else ""
        return self.expression.text(self.throw) + rounded


def roll(notation: str, chance: Chance) -> Rolled:
    expression, throw = parse(notation), Throw(chance)
    return Rolled(expression, throw, expression.roll(throw))


def meanings(expression: Expression) -> list[str]:
    """What each pool's modifiers were taken to mean, since dialects differ."""
    pools = [pool for pool in expression.pools() if pool.modifiers or pool.count]
    return list(dict.fromkeys(f"{pool.text()}: {pool.meaning()}." for pool in pools))
