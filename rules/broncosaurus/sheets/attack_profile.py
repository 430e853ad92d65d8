"""What is being attacked with, ready to roll."""

from dataclasses import dataclass, replace

from sayroll.rules.broncosaurus.book.checking import Dice
from sayroll.rules.broncosaurus.book.procedures import Procedure, procedure
from sayroll.rules.broncosaurus.book.weapons import Weapon
from sayroll.rules.broncosaurus.sheets import figures
from sayroll.rules.broncosaurus.state import Combatant
from sayroll.rules.d20.basics import Modifier

UNARMED, ANCHORCLAW, ANY_WEAPON = "unarmed strike", "anchorclaw", "weapon"


@dataclass(frozen=True)
class AttackProfile:
    id: str
    name: str
    source: str
    weapon: Weapon | None = None
    to_hit: tuple[Modifier, ...] = ()
    damage: Dice | None = None
    to_damage: tuple[Modifier, ...] = ()
    subdual: bool = False
    threat: int | None = 20
    multiplier: int = 2
    charge_multiplier: int = 1
    increment: int | None = None  # None in melee
    thrown: bool = False
    radius: int | None = None
    save: str | None = None
    dc: int | None = None
    largest: str | None = None
    repeats: tuple[int, ...] = (0,)  # the penalty on each attack of a full attack

    @property
    def procedure(self) -> Procedure:
        return procedure(self.id)

    def threat_at(self, feet: int) -> int | None:
        """Only dice from the table can be multiplied, as the ruling "area critical hits" has it."""
        blow = self.procedure.at(feet)
        return self.threat if (self.damage or blow.critical or not self.weapon) and not blow.harmless else None

    def adding(self, *modifiers: Modifier) -> "AttackProfile":
        return replace(self, to_hit=(*self.to_hit, *modifiers))


@dataclass(frozen=True)
class Grip:
    """How an arm is being used."""

    ways: tuple[str, ...] = ()
    distance: int = 0
    soldier_melee: bool = True  # the ruling


AT_REST = Grip()


def of_the_moment(who: Combatant) -> list[Modifier]:
    return [*figures.extras(who, "attack"), *figures.on_every_roll(who)]
