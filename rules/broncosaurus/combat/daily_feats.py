"""Feats that can be used once a day."""

from dataclasses import replace

from sayroll.interpreter.game import Context, Purpose, Refusal
from sayroll.rules.broncosaurus.sheets.naming import say
from sayroll.rules.broncosaurus.sheets.training import has
from sayroll.rules.broncosaurus.state import Combatant
from sayroll.rules.d20.rolls import Test


def require(who: Combatant, feat: str) -> None:
    if not has(who, feat):
        raise Refusal(f"{who.name} does not have {feat.title()}.")


def spend(who: Combatant, feat: str) -> Combatant:
    require(who, feat)
    if who.used.get(feat):
        raise Refusal(f"{who.name} has used {feat.title()} today.", suggestions=[f"{say(who.name)} rests for 8 hours"])
    return replace(who, used=who.used.set(feat, 1))


def second_chance(context: Context, who: Combatant, test: Test) -> tuple[Combatant, Test]:
    """Lucky Cuss (p. 42): set the first d20 aside, and give the test that replaces it."""
    who = spend(who, "lucky cuss")
    context.chance.band(20, (), Purpose(test.label, test.owner))
    for face in context.chance.latest:
        context.tell(f"Lucky Cuss sets aside the {face}. The second roll stands.")
    return who, test._replace(label=f"second {test.label}")
