"""An attack that is about to be made: whether it can be, and what it costs the attacker."""

from dataclasses import replace
from typing import ClassVar

from sayroll.interpreter.game import Command, Context, Refusal
from sayroll.rules.broncosaurus.book.procedures import procedure
from sayroll.rules.broncosaurus.book.weapons import WEAPONS
from sayroll.rules.broncosaurus.combat.ammunition import fired
from sayroll.rules.broncosaurus.combat.hit_points import Amount
from sayroll.rules.broncosaurus.sheets import naming
from sayroll.rules.broncosaurus.sheets.attack_profile import ANCHORCLAW, FEATS, OPPORTUNITY, AttackProfile
from sayroll.rules.broncosaurus.sheets.figures import armor_worn, beyond_tech_level, score
from sayroll.rules.broncosaurus.sheets.stats import shots_left
from sayroll.rules.broncosaurus.sheets.training import require, spend
from sayroll.rules.broncosaurus.state import Combatant, Effect, Encounter
from sayroll.rules.d20.attacks import longest_range
from sayroll.rules.d20.basics import Modifier, size_steps
from sayroll.rules.d20.rolls import Test, passes

TRICK_SHOT_DC, TRICK_SHOT_BONUS = 10, 8
HOWZER_STRENGTH = 17

MELEE_ONLY = ("charging", "flanking", *FEATS, OPPORTUNITY)

PERSONAL = ("full attack", "trick shot", "lucky cuss", "without headgear", *FEATS, OPPORTUNITY)
"""These need an attacker with a sheet."""


class StatedAttack(Command[Encounter]):
    """The parts of the attack command."""

    attacker: str | None = None
    arm: tuple[str, ...] = ()  # one, once resolved
    target: tuple[str, ...] = ()
    size: str | None = None
    stated: tuple[str | int, ...] = ()  # saves and signed numbers, as they came; resolving sorts them into the next two
    bonus: int | None = None  # the whole of it, or with an attacker, what is added to the sheet's
    save_bonus: int | None = None
    ac: int | None = None
    dc: int | None = None
    distance: int | None = None
    yards: int | None = None
    extra: int = 0  # damage
    dice: Amount | None = None  # in place of the weapon's
    way: tuple[str, ...] = ()
    called_for: bool = False  # `roll to hit`, so it has not simply hit

    rolls_to_hit: ClassVar[bool] = True

    @property
    def has_hit(self) -> bool:
        """There is no attack roll to make."""
        return not self.rolls_to_hit or procedure(self.arm[0]).unerring or (not self.attacker and self.bonus is None)


def check(plan: StatedAttack, arm: AttackProfile, attacker: Combatant | None, targets: list[Combatant]) -> None:
    if plan.has_hit and plan.ac is not None:
        raise Refusal("That makes no attack roll, so it takes no AC.")
    if "critical" in plan.way and not plan.has_hit:
        raise Refusal("The dice decide a critical hit.", suggestions=[f"{arm.id} critical damage"])
    if plan.dice and any(blow.damage or blow.subdual or blow.lasts for blow in arm.procedure.blows):
        raise Refusal(f"The {arm.id} has dice of its own.")
    if arm.increment:
        longest = arm.procedure.longest_ft or longest_range(arm.increment, thrown=arm.thrown)
        if (plan.distance or 0) > longest:
            raise Refusal(f"The {arm.name} reaches {longest:,} ft. at most.")
    elif arm.weapon and (plan.distance or 0) > (10 if arm.weapon.reach else 5):
        raise Refusal(f"The {arm.name} is for melee, and does not reach {plan.distance} ft.")
    for size in [who.size for who in targets] or filter(None, [plan.size]):
        if arm.largest and size_steps(size, arm.largest) > 0:
            raise Refusal(f"The {arm.name} works on nothing larger than {arm.largest.title()}.")
    melee = {*MELEE_ONLY, "lethal" if arm.subdual else "subdual"} & set(plan.way)
    if arm.increment and melee:
        raise Refusal(f'"{min(melee)}" is for melee attacks.')
    if "critical" in plan.way and not arm.threat_at(plan.distance or 0):
        raise Refusal(f"The {arm.name} cannot score a critical hit{' there' if plan.distance else ''}.")
    if not attacker and (personal := set(PERSONAL) & set(plan.way)):
        raise Refusal(f'"{min(personal)}" needs an attacker with a sheet.', suggestions=["Jesse is a level 6 soldier"])
    if "full attack" in plan.way and (plan.has_hit or not (targets or plan.ac is not None)):
        raise Refusal("A full attack is rolled against a target or an AC.")
    if "mounted combat" in plan.way and (plan.has_hit or not targets):
        raise Refusal("Mounted Combat answers an attack roll against a mount.")
    if "without headgear" in plan.way and (arm.id != "screamer rifle" or plan.has_hit):
        raise Refusal("Only firing a screamer rifle takes headgear.")
    if "no save" in plan.way and not arm.procedure.at(plan.distance or 0).passing:
        raise Refusal(f"The {arm.name} has no save against its damage to give up.")


def commit(
    plan: StatedAttack, state: Encounter, context: Context, who: Combatant, arms: list[AttackProfile]
) -> tuple[Combatant, list[AttackProfile]]:
    """What making the attack costs the attacker."""
    arm, now, in_fight = arms[0], who.conditions, bool(state.order)
    who.check_able(attacking=True)
    if "full attack" in plan.way and (limit := {"staggered", "disabled"} & set(now)):
        raise Refusal(f"{who.name} is {min(limit)}, and has only a partial action.")
    weapon = arm.weapon
    if "swallowed" in now and not (weapon and weapon.size in ("tiny", "small") and "slashing" in weapon.type):
        raise Refusal(f"Inside a gullet, {who.name} can use only a Small or Tiny slashing weapon.")
    if arm.id == "howzer" and "mounted" not in plan.way and not who.mount and score(who, "str") < HOWZER_STRENGTH:
        raise Refusal(f'{who.name} needs Strength {HOWZER_STRENGTH} to carry a howzer. On a vehicle, add "mounted".')
    if (anchor := who.effect("anchored")) and arm.id != ANCHORCLAW:
        letting_go = f"{naming.say(who.name)} releases {naming.say(anchor.source)}"
        raise Refusal(f"While anchored, {who.name} can make only anchored rakes.", suggestions=[letting_go])
    for feat in (way for way in plan.way if way in FEATS):
        require(who, feat)
    if "spring attack" in plan.way and any(armor.category == "heavy" for armor in armor_worn(who)):
        raise Refusal("Nobody makes a Spring Attack in heavy armor.")
    if OPPORTUNITY in plan.way:
        who = _seizing(state, who)
    if weapon:
        if warning := beyond_tech_level(who, weapon):
            context.tell(warning)
        if 0 < (shots := shots_left(who, weapon.id) or 0) < len(arms):
            context.tell(f"There is ammunition for only {shots} of {len(arms)} attacks.")
            arms = arms[:shots]
        who = fired(who, WEAPONS["grenade launcher"], 1, in_fight) if "grenade launcher" in plan.way else who
        who = fired(who, weapon, len(arms), in_fight)
    if "trick shot" in plan.way:
        who = spend(who, "trick shot")
        context.because("Trick Shot's check is a bare d20.", ruling="feat checks")
        if passes(context, Test("Trick Shot check", [], who.name), TRICK_SHOT_DC):
            arms = [arm.adding(Modifier("Trick Shot", TRICK_SHOT_BONUS))]
    if "charging" in plan.way and in_fight:
        who = who.gaining(Effect("charging"))
    if "full attack" in plan.way and in_fight and "spy" in who.levels:
        who = who.gaining(Effect("committed"))
    if "disabled" in now:
        context.tell(f"The effort costs {who.name} a hit point.")
        who = replace(who, hp=who.hp - 1)
    return who, arms


def _seizing(state: Encounter, who: Combatant) -> Combatant:
    """There is one attack of opportunity a round, and none for the flat-footed."""
    if state.order.yet_to_act(who.name) or who.effect("flat footed"):
        raise Refusal(f"{who.name} is flat-footed, and gets no attack of opportunity.")
    if who.effect("opportunity taken"):
        raise Refusal(f"{who.name} has made this round's attack of opportunity.")
    return who.gaining(Effect("opportunity taken")) if state.order else who
