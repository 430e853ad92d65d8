"""The attack roll, range, and where a thrown grenade lands."""

from sayroll.interpreter.game import ATTACK, Context, Purpose
from sayroll.rules.d20.basics import SRD, Modifier
from sayroll.rules.d20.rolls import Test, explain, reported, tell_d20

OUTCOMES = ("miss", "hit", "critical")

# Clockwise from the thrower's side of the target.
DIRECTIONS = ("short", "short and left", "left", "long and left", "long", "long and right", "right", "short and right")


def range_penalty(distance: int, increment: int) -> Modifier:
    return Modifier(f"range of {distance} ft.", -2 * (distance // increment))


def longest_range(increment: int, *, thrown: bool) -> int:
    return increment * (5 if thrown else 10)


def attack_roll(context: Context, test: Test, ac: int, threat: int | None) -> str:
    """One of OUTCOMES. `threat` is the lowest face that threatens, or None where no critical hit is possible."""
    if theirs := reported(context, test, ac, ATTACK, (1, *range(threat or 20, 21))):
        return "hit" if theirs.passed else "miss"
    explain(context, test.title, test.modifiers)
    need = test._replace(automatic=True).need(ac)
    cuts = (need,) if threat is None else (need, max(need, threat))
    band = context.chance.band(20, cuts, Purpose(test.label, test.owner))
    tell_d20(context, test.title, test.bonus, f" against AC {ac}, a {('miss', 'hit', 'threat')[band]}", (1, 20))
    if band < 2:
        return OUTCOMES[band]
    context.because("A threat is a critical hit if a second roll also hits.", source=SRD)
    confirming = test._replace(label="confirming the threat")
    if theirs := reported(context, confirming, ac, ATTACK, (1, 20)):
        return "critical" if theirs.passed else "hit"
    confirmed = context.chance.reaches(20, need, Purpose(confirming.label, test.owner))
    result = "a critical hit" if confirmed else "an ordinary hit"
    tell_d20(context, "To confirm", test.bonus, f" against AC {ac}, {result}", (1, 20))
    return "critical" if confirmed else "hit"


def scatter(context: Context, increments: int, owner: str | None) -> int:
    """How many feet from its mark a grenade that missed comes down."""
    feet = context.chance.die(6, Purpose("how far it scatters", owner)) + increments
    context.chance.band(8, (), Purpose("which way it scatters", owner))
    for face in context.chance.latest:
        context.tell(f"It lands {feet} ft. off (d6 {feet - increments} +{increments}), {DIRECTIONS[face - 1]}.")
    return feet
