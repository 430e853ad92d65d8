"""Taking damage and recovering from it."""

from dataclasses import replace

from sayroll.interpreter.game import Context, Node, Purpose, Refusal, listed
from sayroll.rules.broncosaurus.book.table import TITLE
from sayroll.rules.broncosaurus.combat.saves import saves
from sayroll.rules.broncosaurus.sheets.stats import LARGEST
from sayroll.rules.broncosaurus.state import Combatant, Effect
from sayroll.rules.d20.basics import SRD
from sayroll.rules.d20.health import MASSIVE_DAMAGE, MASSIVE_DAMAGE_DC
from sayroll.rules.d20.rolls import roll_dice

MOST_DICE = 100

FROZEN_PART = {"large": 10, "huge": 5, "gargantuan": 3, "colossal": 1}
"""The highest d20 on which a blow finds the frozen part of a big creature (p. 50)."""


class Amount(Node):
    """`8`, or `2d6+1`."""

    points: int = 1
    sides: int | None = None
    bonus: int = 0

    def __post_init__(self) -> None:
        if self.points > (LARGEST if self.sides is None else MOST_DICE) or abs(self.bonus) > LARGEST:
            raise Refusal(f"The limit is {LARGEST:,} points, or {MOST_DICE} dice.")
        if self.sides is not None and not (self.points and 1 <= self.sides <= 100):
            raise Refusal("That takes at least one die, of up to 100 sides.")

    def __str__(self) -> str:
        return f"{self.points}{f'd{self.sides}' if self.sides else ''}{f'{self.bonus:+}' if self.bonus else ''}"

    def settled(self, context: Context, label: str) -> int:
        if self.sides is None:
            return self.points
        return max(1, roll_dice(context, f"{self.points}d{self.sides}", label, add=self.bonus))


def hurt(context: Context, who: Combatant, amount: int, subdual: bool = False) -> Combatant:
    return wound(context, who, 0 if subdual else amount, amount if subdual else 0)


def wound(context: Context, who: Combatant, normal: int, subdual: int, *, cold: bool = False) -> Combatant:
    """Both kinds of damage from one blow. `cold` is a freeze's own, which is not doubled."""
    if not normal and not subdual:
        return who
    if not cold and _shatters(context, who):
        normal, subdual = 2 * normal, 2 * subdual
        context.tell(f"{who.name} is frozen, so that doubles to {normal + subdual}.", source=f"{TITLE}, p. 50")
    who = replace(who.without("stable") if normal else who, hp=who.hp - normal, subdual=who.subdual + subdual)
    if normal >= MASSIVE_DAMAGE and not who.is_dead and context.ruling("massive damage"):
        context.tell(f"{normal} at once is massive damage.", source=SRD)
        if not saves(context, who, "fort", MASSIVE_DAMAGE_DC):
            return who.gaining(Effect("dead"))
    return who


def healed(who: Combatant, hp: int, subdual: int = 0) -> Combatant:
    """Any healing of hit points stops the bleeding."""
    who = replace(who, hp=min(who.max_hp, who.hp + hp), subdual=max(0, who.subdual - subdual))
    if who.hp >= 0:
        return who.without("stable", "collapsed")
    return who.gaining(Effect("stable")) if hp else who


def lost(before: Combatant, after: Combatant) -> int:
    return before.hp - after.hp + after.subdual - before.subdual


def left_to(who: Combatant, *, subdual: bool) -> str:
    return f"{who.subdual} subdual against {who.hp} hp" if subdual else f"now {who.hp} of {who.max_hp} hp"


def new_conditions(before: Combatant, after: Combatant) -> list[str]:
    earlier = before.conditions
    return [name for name in after.conditions if name not in earlier]


def consequences(before: Combatant, after: Combatant) -> tuple[str, ...]:
    return tuple(f"{after.name} is {name}" for name in new_conditions(before, after))


def and_is_now(before: Combatant, after: Combatant) -> str:
    """The end of a verdict: ` and is staggered`, or nothing."""
    now = new_conditions(before, after)
    return f" and is {listed(now)}" if now else ""


def _shatters(context: Context, who: Combatant) -> bool:
    if not who.effect("partly frozen"):
        return bool(who.effect("frozen"))
    most = FROZEN_PART.get(who.size, 20)
    found = not context.chance.reaches(20, most + 1, Purpose("finding the frozen part"))
    for face in context.chance.latest:
        context.work(f"The frozen part is struck on 1 to {most}: d20 {face}, {'yes' if found else 'no'}.")
    return found
