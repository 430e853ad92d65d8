"""Damage, by its type, and healing."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import DAMAGE, Context, Incomplete, Node, Purpose, Refusal
from sayroll.rules.d20.amounts import Amount
from sayroll.rules.d20.hit_points import AdjustTalk, DamageTalk, FallTalk, HealTalk
from sayroll.rules.d20.rolls import roll_dice
from sayroll.rules.fifth_edition.book import CORE, WEAPONS, Dice
from sayroll.rules.fifth_edition.play.conditions import inflict
from sayroll.rules.fifth_edition.play.d20_tests import PLAIN
from sayroll.rules.fifth_edition.scene import Deed, Result, Scene
from sayroll.rules.fifth_edition.sheets import figures
from sayroll.rules.fifth_edition.state import Adventure, Creature, Effect

FRAGILE = ("sleep", "hypnotic pattern")  # damage frees whoever is under them
POTIONS = {"healing": "2d4+2", "greater healing": "4d4+4", "superior healing": "8d4+8", "supreme healing": "10d4+20"}
MOST_FALLING_DICE = 20
Harms = list[tuple[int, str]]  # points, and their type


def roll(context: Context, dice: Dice, label: str, owner: str) -> int:
    said = f"{dice.number}d{dice.sides}"
    return max(0, roll_dice(context, said, label, owner, add=dice.bonus) if dice.number else dice.bonus)


def rolled(context: Context, damage: Sequence[Dice], owner: str, *, critical: bool = False) -> Harms:
    """By type. A player's own total is for all of it."""
    harms: dict[str, int] = {}
    for place, dice in enumerate(damage):
        label = f"{dice.type} damage".strip()
        if dice.number and not place and (reported := _reported(context, damage, Purpose(label, owner))):
            return reported
        points = roll(context, replace(dice, number=dice.number * (1 + critical)), label, owner)
        harms[dice.type] = harms.get(dice.type, 0) + points
    return [(points, kind) for kind, points in harms.items()]


def _reported(context: Context, damage: Sequence[Dice], purpose: Purpose) -> Harms:
    """All but its named parts, and any stated points of another type, are of the first type."""
    total = context.chance.reported_total(purpose, DAMAGE, bonus=sum(dice.bonus for dice in damage), in_parts=True)
    if total is None:
        return []
    parts = [(points, kind) for points, kind in getattr(total, "parts", ()) if kind in CORE["damage_types"]]
    known = (damage[0].type, *(kind for _, kind in parts))
    parts += [(dice.bonus, dice.type) for dice in damage if not dice.number and dice.type not in known]
    parts = parts if 0 < whole(parts) <= total else []
    return [(total - whole(parts), damage[0].type)] * (whole(parts) < total or not parts) + parts


def whole(harms: Harms) -> int:
    return sum(points for points, _ in harms)


def halved(harms: Harms) -> Harms:
    """The whole is rounded down once, so the first type takes what the others drop."""
    rest = [(points // 2, kind) for points, kind in harms[1:]]
    return [(whole(harms) // 2 - whole(rest), kind) for _, kind in harms[:1]] + rest


def _applies(defenses: Sequence[str], kind: str, qualities: Collection[str]) -> bool:
    """They are as a stat block has them: `fire`, `slashing (nonmagical, not silvered)` or `spells`."""
    clauses = (defense.partition(" (") for defense in defenses)
    by_type = any(own == kind and not any(q in unless for q in (*qualities, "wielder")) for own, _, unless in clauses)
    return by_type or ("spells" in defenses and "spell" in qualities)


def _held(who: Creature, kind: str, qualities: Collection[str]) -> list[str]:
    """Which of immunity, resistance and vulnerability it has to such damage."""
    block = who.block
    lists = (block.immunities, block.resistances, block.vulnerabilities) if block else ((), (), ())
    pairs = zip(("immunity", "resistance", "vulnerability"), lists, strict=True)
    held = [word for word, own in pairs if f"{kind} {word}" in who.defenses or _applies(own, kind, qualities)]
    return ["resistance", *held] if who.has("petrified") else held


def after_defenses(context: Context, who: Creature, harms: Harms, qualities: Collection[str]) -> int:
    total = 0
    for points, kind in harms:
        held = _held(who, kind, qualities)
        taken = (points // 2 if "resistance" in held else points) * (1 + ("vulnerability" in held))
        total += (taken := 0 if "immunity" in held else taken)
        if held and context.explains:
            context.tell(f"{who.name} has {held[-1]} to {kind or 'that'} damage: {points} becomes {taken}.")
    return total


def wounded(who: Creature, points: int) -> Creature:
    """Only the hit points."""
    absorbed = who.temp_hp and min(who.temp_hp, points)
    return replace(who, temp_hp=who.temp_hp - absorbed, hp=max(0, who.hp - (points - absorbed)))


def hurt(scene: Scene, name: str, points: int, *, critical: bool = False) -> None:
    """Damage that has been through resistance."""
    if (before := scene[name]).has("dead") or points <= 0:
        return
    who, beyond = wounded(before, points), points - before.temp_hp - before.hp
    who = replace(who, effects=tuple(each for each in who.effects if not (each.caster and each.spell in FRAGILE)))
    if who.hp == 0 and (not who.character_class or beyond >= who.max_hp):
        who = who.gaining(Effect("dead"))
    elif before.hp == 0 and beyond > 0:
        who = replace(who.without("stable"), death_failures=min(3, who.death_failures + 1 + critical))
        scene.context.tell(f"Damage at 0 hp fails {'two death saves' if critical else 'a death save'}.")
    spell = scene.put(who).concentration
    if spell and not PLAIN.saves(scene, name, "constitution", max(10, points // 2)):
        scene.put(scene[name].ending(spell))
    elif spell:
        scene.context.tell(f"{name} keeps concentrating on {spell}.")


def heal(scene: Scene, name: str, points: int) -> str:
    if (before := scene[name]).has("dead"):
        raise Refusal(f"{name} is dead, and beyond healing.", suggestions=["undo"])
    who = scene.put(before, hp=before.hp + points)
    return f"{name} regains {who.hp - before.hp} ({who.health})"


class More(Node):
    amount: Amount
    kind: str

    def words(self) -> str:
        return f"{self.amount} {self.kind} damage"


class Damage(Deed, DamageTalk[Adventure]):
    kind: str = ""
    quality: str = ""
    more: tuple[More, ...] = ()  # `and 3 fire damage`
    critical: bool = False

    wording = (
        "{who} take{s} [{halved?}half of ]{amount}[ {quality}][ {kind}] damage[ and {more}][{critical?} on a crit]"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.reduced is not None or self.resisted) and self.more:
            raise Incomplete("Give each kind of damage once.")

    def resolve(self, state: Adventure, context: Context) -> Self:
        if self.reduced is not None or self.resisted:  # the table has applied any resistance, but nothing else
            held = [_held(state.creatures[name], self.kind, [self.quality]) for name in self.who]
            others = [bool({"immunity", "vulnerability"}.intersection(each)) for each in held]
            if any(others) and any("resistance" in each for each in held):
                raise Refusal("Give the whole damage, and I will apply the resistance.")
            return self.plainly() if any(others) else self.plainly(kind="", quality="")
        owned = (action for name in self.dealer for action in figures.actions(state.creatures[name]).values())
        arm = next((arm for arm in (*owned, *WEAPONS.values()) if arm.name in self.arm and arm.damage), None)
        quality = next((word for word in ("magical", "adamantine", "silvered") if arm and word in arm.qualities), "")
        return self.plainly(kind=self.kind or (arm.damage[0].type if arm else ""), quality=self.quality or quality)

    def enact(self, scene: Scene) -> Result:
        parts = (More(self.amount, self.kind), *self.more)
        harms, clauses = [(part.amount.settled(scene.context, "damage"), part.kind) for part in parts], []
        harms = halved(harms) if self.halved else harms
        for name in self.who:
            total = after_defenses(scene.context, scene[name], harms, [self.quality] * bool(self.quality))
            hurt(scene, name, total, critical=self.critical)
            clauses.append(f"{name} takes {total} damage ({scene[name].health})")
        total = whole(harms) if self.who[1:] else total
        return scene.outcome(scene.each(clauses, self.who, f"take {total} damage"), total=total, hp=scene[name].hp)


class Heal(Deed, HealTalk[Adventure]):
    def enact(self, scene: Scene) -> Result:
        points = self.amount.settled(scene.context, "healing") if self.amount else None
        clauses = [heal(scene, name, scene[name].max_hp if points is None else points) for name in self.who]
        return scene.outcome(scene.each(clauses, self.who, "are healed"), total=points, hp=scene[self.who[-1]].hp)


class DrinkPotion(Deed):
    """It takes nothing from anyone's gear, since a sheet here need not list it."""

    who: str
    potion: str
    giver: str = ""

    wording = "[{giver} feeds {who}|{who} drinks] a potion of {potion}"

    @property
    def heals(self) -> tuple[str, ...]:
        return (self.who,)

    def enact(self, scene: Scene) -> Result:
        scene[self.giver or self.who].check_able()
        points = roll(scene.context, Dice.read(POTIONS[self.potion]), "healing", self.giver or self.who)
        return scene.outcome(heal(scene, self.who, points), total=points, hp=scene[self.who].hp)


class Fall(Deed, FallTalk[Adventure]):
    """A d6 for each whole 10 feet. Whoever takes any of it lands prone."""

    who: str
    feet: int

    wording = "{who} falls {feet} feet"

    def enact(self, scene: Scene) -> Result:
        dice = Dice(min(self.feet // 10, MOST_FALLING_DICE), 6, 0, "bludgeoning")
        harms = [(roll(scene.context, dice, "falling damage", self.who), dice.type)]
        hurt(scene, self.who, total := after_defenses(scene.context, scene[self.who], harms, ()))
        if total:
            inflict(scene, self.who, Effect("prone"))
        who = scene[self.who]
        return scene.outcome(f"{who.name} takes {total} damage ({who.health})", total=total, hp=who.hp)


class AdjustHitPoints(AdjustTalk[Adventure]):
    damage, heal = Damage, Heal


class GainTemporary(Deed):
    who: tuple[str, ...]
    amount: Amount

    wording = "{who} gain{s} {amount} temporary hit points"

    def enact(self, scene: Scene) -> Result:
        points = self.amount.settled(scene.context, "temporary hit points")
        clauses = [bolster(scene, name, points) for name in self.who]
        return scene.outcome(scene.each(clauses, self.who, f"gain {points} temporary hit points"), total=points)


def bolster(scene: Scene, name: str, points: int) -> str:
    if (who := scene[name]).temp_hp:
        scene.context.tell(
            "Temporary hit points do not add up, so the larger number stands.", ruling="temporary points"
        )
    return scene.put(who, temp_hp=max(who.temp_hp, points)).standing
