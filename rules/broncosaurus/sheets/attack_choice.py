"""Which arm a name means, and which ones a full attack brings."""

from sayroll.interpreter.game import Context, Refusal
from sayroll.rules.broncosaurus.book.creatures import CREATURES
from sayroll.rules.broncosaurus.book.gear import DEVICES
from sayroll.rules.broncosaurus.book.weapons import WEAPONS
from sayroll.rules.broncosaurus.sheets.attack_profile import (
    ANCHORCLAW,
    ANY_WEAPON,
    AT_REST,
    UNARMED,
    UNSTEADY,
    AttackProfile,
    Grip,
)
from sayroll.rules.broncosaurus.sheets.held_weapons import as_printed, fist, in_hand
from sayroll.rules.broncosaurus.sheets.natural_attacks import attack_named, natural_arm, natural_attacks, resized
from sayroll.rules.broncosaurus.sheets.training import has
from sayroll.rules.broncosaurus.state import Combatant
from sayroll.rules.d20.basics import SRD, Modifier, sum_of

_KINDS = {
    "pistol": ("automatic pistol", "colt 45", "laser pistol"),
    "rifle": ("winchester rifle", "laser rifle", "pulse rifle", "rogue rifle", "screamer rifle"),
}


def arm_of(who: Combatant | None, name: str, grip: Grip) -> AttackProfile:
    """Without an attacker, only a weapon's own figures."""
    if name in WEAPONS:
        arm = as_printed(WEAPONS[name], grip)
        arm = in_hand(who, arm, WEAPONS[name], grip) if who else arm
        steadiness = 2 if who and has(who, "mounted archery") else 1
        jolts = [Modifier(way, UNSTEADY[way] // steadiness) for way in grip.ways if way in UNSTEADY]
        return arm.adding(*jolts) if arm.increment else arm
    if name == "electron field":
        return AttackProfile(name, "electron field", DEVICES[name].source, threat=None)
    if name == ANY_WEAPON:
        return AttackProfile(name, "attack", SRD)
    if who is None:
        raise Refusal(f"Say whose {name} it is.", suggestions=["the t rex bites the triceratops"])
    if name == UNARMED and not who.species:
        return fist(who, grip)
    if name == "trample" and (trample := who.special(name)):
        source = CREATURES[who.species].source
        return AttackProfile(
            name,
            name,
            source,
            damage=trample.damage and resized(who, trample.damage),
            threat=None,
            save=trample.save,
            dc=trample.dc,
            largest=trample.up_to,
        )
    return natural_arm(who, name, attack_named(who, name), grip)


def usual_arm(who: Combatant) -> str:
    if who.effect("anchored") and has(who, ANCHORCLAW):
        return ANCHORCLAW
    return who.wielding or next(iter(natural_attacks(who)), UNARMED)


def weapon_meant(who: Combatant | None, said: str, context: Context) -> str:
    """`his rifle` is the one in hand, or else one that they carry. It asks if several would fit."""
    if said not in _KINDS:
        return said
    if who and who.wielding in _KINDS[said]:
        return who.wielding
    carried = [name for name in _KINDS[said] if who and who.inventory.get(name)]
    options = carried or (["automatic pistol"] if said == "pistol" else list(_KINDS[said]))
    return options[0] if len(options) == 1 else context.choose(f"Which {said}?", options)


def attack_lines(who: Combatant, grip: Grip = AT_REST) -> list[str]:
    """For the sheet: `Winchester Rifle +6, 1d12`."""
    arms = [arm_of(who, name, grip) for name in dict.fromkeys([usual_arm(who), *natural_attacks(who)])]
    lines = []
    for arm in arms:
        flat = sum_of(arm.to_damage) + (arm.damage.bonus if arm.damage else 0)
        dice = f" ({arm.damage.number}d{arm.damage.sides}{f'{flat:+}' if flat else ''})" if arm.damage else ""
        lines.append(f"{arm.name} {'/'.join(f'{sum_of(arm.to_hit) + step:+}' for step in arm.repeats)}{dice}")
    return lines


def full_attack(who: Combatant, arm: AttackProfile, grip: Grip) -> list[AttackProfile]:
    arms = [arm.adding(Modifier("further attack", penalty)) for penalty in arm.repeats]
    attacks = natural_attacks(who)
    if arm.id not in attacks or attacks[arm.id].instead:
        return arms
    arms *= attacks[arm.id].number
    for name, attack in attacks.items():
        # A raptor with poison on its claws does not bite (p. 86).
        if name != arm.id and not attack.instead and not (name == "bite" and who.effect("envenomed")):
            arms += [natural_arm(who, name, attack, grip)] * attack.number
    return arms
