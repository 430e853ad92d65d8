"""A plain roll as a command. This module stays light, since a lone `roll 1d20` loads little else."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core.features import WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.features.dice.notation import parse
from sayroll.interpreter.features.dice.roll import OUTCOMES, meanings, roll
from sayroll.interpreter.features.dice.tree import Comparison
from sayroll.interpreter.game.context import Context
from sayroll.interpreter.game.outcome import Outcome
from sayroll.interpreter.game.prose import listed

if TYPE_CHECKING:
    from sayroll.interpreter.core.table import Session

_BARE = re.compile(r"\s*(?:roll\s+)?([\d(]*d[\d%f][^#$]{0,200})", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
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

    def play(self, session: "Session", world: World, context: Context) -> Outcome[World]:
        return self.outcome(world, context)

    def outcome(self, world: World, context: Context) -> Outcome[World]:
        if context.chance.explores:
            from sayroll.interpreter.features.odds.notation.solving import explore

            total = explore(self.expression, self.times, context.chance)
            return Outcome(world, "", self.outcomes[total] if self.outcomes else None, total, kind="roll")
        rolls = [roll(self.expression, context.chance) for _ in range(self.times)]
        first, totals = rolls[0], [rolled.total for rolled in rolls]
        if context.explains:
            for line in (*(rolled.working() for rolled in rolls), *meanings(first.expression)):
                context.tell(line)
            if self.comment:
                context.tell(f"# {self.comment}")
        if self.times == 1:
            return Outcome(world, first.verdict(), first.outcome, first.total, kind="roll")
        verdict = f"{listed(rolled.outcome or rolled.total for rolled in rolls)}: {sum(totals)} in all.".capitalize()
        return Outcome(world, verdict, total=sum(totals), data={"totals": totals}, kind="roll")


def bare_roll(line: str) -> Notation | None:
    """The line, if it is sound notation from start to end. Anything else is for the whole language to read."""
    if match := _BARE.fullmatch(line):
        with suppress(Refusal):
            return Notation(parse(match[1].rstrip()).text())
    return None
