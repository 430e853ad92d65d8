"""A plain roll as a command."""

from dataclasses import field

from sayroll.interpreter.core.features import WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.dice.bare import bare_expression, rolled
from sayroll.interpreter.features.dice.notation import parse
from sayroll.interpreter.features.dice.roll import OUTCOMES
from sayroll.interpreter.features.dice.tree import Comparison
from sayroll.interpreter.game.context import Context
from sayroll.interpreter.game.outcome import Outcome


class Notation(WorldCommand):
    """What every wording of a plain roll resolves to."""

    expression: str
    times: int = 1
    comment: str = field(default="", compare=False)

    def words(self) -> str:
        return f"roll {self.expression}" + f", {self.times} times" * (self.times > 1)

    @property
    def outcomes(self) -> tuple[str, ...]:
        """Of a comparison, the names of its totals, 0 and 1."""
        return OUTCOMES if self.times == 1 and isinstance(parse(self.expression), Comparison) else ()

    def play(self, view: View, context: Context) -> Outcome[World]:
        if context.chance.explores:
            from sayroll.interpreter.features.odds.notation.solving import explore

            total = explore(self.expression, self.times, context.chance)
            return Outcome(view.world, "", self.outcomes[total] if self.outcomes else None, total, kind="roll")
        outcome = rolled(view.world, context, self.expression, self.times)
        if self.comment:
            context.tell(f"# {self.comment}")
        return outcome


def bare_roll(line: str) -> Notation | None:
    expression = bare_expression(line)
    return Notation(expression) if expression else None
