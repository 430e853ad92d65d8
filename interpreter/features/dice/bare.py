"""A roll of plain notation. This module stays light, since a lone `roll 1d20` loads little else."""

import re
from contextlib import suppress
from typing import TypeVar

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.features.dice.notation import parse
from sayroll.interpreter.features.dice.roll import meanings, roll
from sayroll.interpreter.features.dice.tree import Comparison
from sayroll.interpreter.game import ATTACK, DAMAGE, Context, Outcome, Purpose, listed

S = TypeVar("S")

_BARE = re.compile(r"\s*(?:roll\s+)?([\d(]*d[\d%f][^#$]{0,200})", re.IGNORECASE | re.ASCII)


def bare_expression(line: str) -> str | None:
    """The line, if it is sound notation from start to end. Anything else is for the whole language to read."""
    if match := _BARE.fullmatch(line):
        with suppress(Refusal):
            return parse(match[1].rstrip()).text()
    return None


def rolled(state: S, context: Context, expression: str, times: int = 1) -> Outcome[S]:
    if times == 1 and not isinstance(parse(expression), Comparison):
        total = context.chance.reported_total(Purpose(expression), ATTACK if "d20" in expression else DAMAGE)
        if total is not None:
            return Outcome(state, f"Total {total}, as reported. The dice are unknown.", total=total, kind="roll")
    rolls = [roll(expression, context.chance) for _ in range(times)]
    first, totals = rolls[0], [each.total for each in rolls]
    if context.explains:
        for line in (*(each.working() for each in rolls), *meanings(first.expression)):
            context.tell(line)
    if times == 1:
        return Outcome(state, first.verdict(), first.outcome, first.total, kind="roll")
    verdict = f"{listed(each.outcome or each.total for each in rolls)}: {sum(totals)} in all.".capitalize()
    return Outcome(state, verdict, total=sum(totals), data={"totals": totals}, kind="roll")
