"""A weapon or a fist, in one attacker's hands."""

from dataclasses import replace

from sayroll.interpreter.game import Frozen, Refusal
from sayroll.rules.broncosaurus.book.checking import Dice
from sayroll.rules.broncosaurus.book.gear import ITEMS
from sayroll.rules.broncosaurus.book.procedures import procedure
from sayroll.rules.broncosaurus.book.weapons import WEAPONS, Weapon
from sayroll.rules.broncosaurus.sheets import figures
from sayroll.rules.broncosaurus.sheets.attack_profile import SIGHTS, UNARMED, AttackProfile, Grip, of_the_moment
from sayroll.rules.broncosaurus.sheets.training import class_levels, has, is_proficient, wears_well
from sayroll.rules.broncosaurus.state import Combatant
from sayroll.rules.d20.basics import SIZE_MODIFIER, SRD, Modifier, iterative_penalties, size_steps, sum_of


def as_printed(weapon: Weapon, grip: Grip) -> AttackProfile:
    hurled = weapon.use == "melee" and bool(weapon.range_increment_ft) and ("thrown" in grip.ways or grip.distance > 5)
    increment = weapon.range_increment_ft if weapon.use != "melee" or hurled else None
    launched = "grenade launcher" in grip.ways
    doubled = weapon.doubles_on == "charge" or (weapon.doubles_on and "mounted" in grip.ways)
    return AttackProfile(
        weapon.id,
        weapon.name,
        weapon.source,
        weapon,
        to_hit=_aids(weapon, grip),
        damage=weapon.damage,
        subdual=weapon.subdual,
        threat=weapon.threat if weapon.crit else None,
        multiplier=weapon.multiplier,
        charge_multiplier=2 if doubled else 1,
        increment=WEAPONS["grenade launcher"].range_increment_ft if launched else increment,
        thrown=(hurled or weapon.use == "grenade") and not launched,
        radius=procedure(weapon.id).radius_ft or weapon.radius_ft,
        save=weapon.save,
        dc=weapon.dc,
        largest=procedure(weapon.id).largest,
    )


def _aids(weapon: Weapon, grip: Grip) -> tuple[Modifier, ...]:
    aids = [aid for aid in SIGHTS if aid in grip.ways]
    if aids and not weapon.takes_sight:
        raise Refusal(f"The {weapon.name} takes no sight.")
    aids += ["tripod"] if "tripod" in grip.ways and weapon.tripod == "helps" else []
    return tuple(Modifier(aid, ITEMS[aid].bonuses["ranged attack"]) for aid in aids)


def in_hand(who: Combatant, arm: AttackProfile, weapon: Weapon, grip: Grip) -> AttackProfile:
    ranged, custom = arm.increment is not None, who.custom.get(weapon.id, Frozen())
    base = figures.base_attack(who, melee=not ranged and grip.soldier_melee)
    to_hit = [*base, *_of_the_body(who, ranged), *arm.to_hit, *_recoil(who, weapon, grip)]
    to_hit += [Modifier("customized", custom.get("attack", 0)), Modifier("masterwork", custom.get("masterwork", 0))]
    to_hit += [] if is_proficient(who, weapon) else [Modifier("not proficient", -4)]
    to_hit += [Modifier("Weapon Focus", 1)] if f"weapon focus: {weapon.id}" in who.feats else []
    to_damage = [Modifier("customized", custom.get("damage", 0))]
    if weapon.adds_strength:
        to_damage.append(_strength(who, grip, two_handed=size_steps(weapon.size, who.size) > 0))
    aimed = (weapon.targeting_range_ft or 30) * max(SIGHTS.get(way, 1) for way in ("", *grip.ways))
    if f"weapon specialization: {weapon.id}" in who.feats and grip.distance <= aimed:
        to_damage.append(Modifier("Weapon Specialization", 2))
    single = weapon.once_a_round or weapon.use == "grenade" or arm.procedure.longest_ft
    spirited = not ranged and "mounted" in grip.ways and has(who, "spirited charge")
    return replace(
        arm,
        to_hit=tuple(to_hit),
        to_damage=tuple(to_damage),
        threat=arm.threat and arm.threat - custom.get("threat", 0),
        multiplier=arm.multiplier + custom.get("multiplier", 0),
        charge_multiplier=arm.charge_multiplier + spirited,
        increment=arm.increment and arm.increment * (2 + custom.get("range", 0)) // 2,
        radius=arm.radius and arm.radius * (2 + custom.get("area", 0)) // 2,
        repeats=(0,) * custom.get("rate", 0) + ((0,) if single else iterative_penalties(sum_of(base))),
    )


def _of_the_body(who: Combatant, ranged: bool) -> list[Modifier]:
    found = [figures.ability(who, "dex" if ranged else "str"), Modifier(who.size, SIZE_MODIFIER[who.size])]
    for armor in figures.armor_worn(who):
        if not wears_well(who, armor.category):
            found.append(Modifier(f"untrained in {armor.name}", figures.armor_figure(who, armor, "check_penalty") or 0))
    return found + (figures.extras(who, "ranged attack") if ranged else []) + of_the_moment(who)


def _recoil(who: Combatant, weapon: Weapon, grip: Grip) -> list[Modifier]:
    """Pp. 50-51."""
    strength, steadied = figures.score(who, "str"), "tripod" in grip.ways or "tripod" in who.worn
    if weapon.id == "howzer" and "mounted" not in grip.ways:
        return [Modifier("recoil", -4 if strength <= 18 else -2 if strength <= 20 else 0)]
    if weapon.tripod != "needed" or steadied:
        return []
    return [Modifier("no tripod", -2 if weapon.id == "dust gun" else -1 if strength < 17 else 0)]


def _strength(who: Combatant, grip: Grip, *, two_handed: bool = False) -> Modifier:
    bonus = figures.ability(who, "str")
    if bonus.value > 0 and "off hand" in grip.ways:
        return Modifier("Strength, off hand", bonus.value // 2)
    if bonus.value > 0 and (two_handed or "two handed" in grip.ways):
        return Modifier("Strength, two-handed", bonus.value * 3 // 2)
    return bonus


def fist(who: Combatant, grip: Grip) -> AttackProfile:
    """A two-fister's table gives better dice, and further attacks at every 3 points (p. 28)."""
    trained = next((level for _, level in class_levels(who) if level.unarmed_bab), None)
    base = figures.base_attack(who, melee=grip.soldier_melee, unarmed=True)
    further = len(trained.unarmed_bab.split("/")) if trained and trained.unarmed_bab else 0
    return AttackProfile(
        UNARMED,
        UNARMED,
        SRD,
        to_hit=(*base, *_of_the_body(who, ranged=False)),
        damage=trained.unarmed_damage if trained else Dice("1d3"),
        to_damage=(_strength(who, grip),),
        subdual=not trained,
        repeats=tuple(range(0, -3 * further, -3)) or iterative_penalties(sum_of(base)),
    )
