"""Every bonus on a sheet, as the modifiers that make it up.

A creature starts from its printed total, which is moved by however far it now differs from its stat block.
"""

from typing import NamedTuple

from sayroll.interpreter.game import Frozen
from sayroll.rules.broncosaurus.book.characters import FEATS, ORIGINS, SKILLS
from sayroll.rules.broncosaurus.book.gear import DEVICES
from sayroll.rules.broncosaurus.book.weapons import ARMOR, Armor, Goods
from sayroll.rules.broncosaurus.sheets.conditions import condition
from sayroll.rules.broncosaurus.state import Combatant
from sayroll.rules.d20.basics import ABILITIES, SAVE_ABILITY, SIZE_MODIFIER, Modifier, ability_modifier, bulk, sum_of
from sayroll.rules.d20.growth import animal_base_attack, animal_base_save, growth

BIONIC_STRENGTH, BIONIC_SPEED = 19, 50
REACTIVE = "reactive armor"
ELECTRON_FIELD = 4
HELPLESS_DEXTERITY = -5

# How long gear lasts in use. A sheet's `spent` holds the hours or months so far.
# A pack has 50 charges. Melee weapons drain 1 an hour and powered armor 5 (pp. 51, 56).
ENDURANCE = {
    **dict.fromkeys(("energy gauntlet", "laser lance", "laser prod", "laser sword"), (50, "hours")),
    "powered armor": (10, "hours"),
    "screamer knife": (2, "months"),
    REACTIVE: (4, "months"),  # of adventuring
}


def armor_worn(who: Combatant) -> list[Armor]:
    return [ARMOR[name] for name in who.worn if name in ARMOR]


def layer(armor: Armor) -> str:
    """A suit, a field and a shield can be worn together (p. 54)."""
    return armor.category if armor.category in ("field", "shield") else "suit"


def armor_figure(who: Combatant, armor: Armor, figure: str) -> int | None:
    """`max_dex`, `check_penalty` or `speed_ft`, which change when powered armor has no power."""
    printed: int | None = getattr(armor, figure)
    return armor.unpowered.get(figure, printed) if who.effect("unpowered") else printed


def is_powered(who: Combatant) -> bool:
    return "powered armor" in who.worn and not who.effect("unpowered")


def breathes_safely(who: Combatant) -> bool:
    sealed = any(armor.sealed for armor in armor_worn(who)) and not who.effect("leaking")
    return sealed or "gas mask" in who.worn or "breather gear" in who.worn


def extras(who: Combatant, figure: str) -> list[Modifier]:
    """Whatever feats, devices, conditions and the GM add to one figure."""
    sources: list[tuple[str, Frozen[int]]] = [(name, FEATS[name].bonuses) for name in who.talents if name in FEATS]
    sources += [(name, DEVICES[name].bonuses) for name in dict.fromkeys(who.worn) if name in DEVICES]
    sources += [(name, condition(name).modifiers) for name in who.conditions]
    sources += [(effect.name, effect.modifiers) for effect in who.effects]
    sources.append(("set by the GM", who.adjustments))
    return [Modifier(label, bonuses[figure]) for label, bonuses in sources if figure in bonuses]


def on_every_roll(who: Combatant) -> list[Modifier]:
    return [Modifier("Death Wish", who.hp)] if who.hp < 0 and "fighting on" in who.conditions else []


def score(who: Combatant, ability: str) -> int:
    """As it now stands. A creature without the ability counts as 10."""
    value = who.scores.get(ability, 10)
    arms = _bionics(who, "bionic arm")
    if ability == "str":
        value = (value * (2 - arms) + BIONIC_STRENGTH * arms) // 2 + 2 * is_powered(who)
    elif ability == "dex":
        value -= arms
    return max(0, value + sum_of(extras(who, ability)))


def ability(who: Combatant, name: str) -> Modifier:
    return Modifier(ABILITIES[name], ability_modifier(score(who, name)))


def ability_change(who: Combatant, name: str) -> Modifier:
    """How far a creature's modifier now is from the one in its stat block."""
    row = who.block
    printed = ability_modifier(row.abilities.get(name, 10)) if row else 0
    return Modifier(f"changed {ABILITIES[name]}", ability(who, name).value - printed)


def ability_check(who: Combatant, name: str) -> list[Modifier]:
    return [ability(who, name), *on_every_roll(who)]


def base_attack(who: Combatant, *, melee: bool = False, unarmed: bool = False) -> list[Modifier]:
    """With `melee`, a soldier's levels add nothing (p. 25), as the ruling "soldier melee" has it."""
    found = [Modifier("Hit Dice", animal_base_attack(who.hit_dice))] if who.species else []
    for trade, level in who.class_levels:
        label = f"{trade.name} {level.level} base attack"
        if unarmed and level.unarmed_bab:
            found.append(Modifier(f"{label}, unarmed", int(level.unarmed_bab.split("/")[0])))
        elif melee and trade.id == "soldier":
            found.append(Modifier(f"{label}, which is for ranged attacks only", 0, "soldier melee"))
        else:
            found.append(Modifier(label, level.attacks[0]))
    return found + extras(who, "base attack")


def save(who: Combatant, kind: str) -> list[Modifier]:
    found = [Modifier(f"{trade.name} {level.level}", getattr(level, kind)) for trade, level in who.class_levels]
    if row := who.block:
        grown = animal_base_save(who.hit_dice, kind) - animal_base_save(row.hit_dice.number, kind)
        printed = Modifier("stat block", getattr(row, kind))
        found = [printed, Modifier("changed Hit Dice", grown), ability_change(who, SAVE_ABILITY[kind]), *found]
    else:
        found.append(ability(who, SAVE_ABILITY[kind]))
    return [*found, *extras(who, kind), *on_every_roll(who)]


def skill(who: Combatant, name: str) -> list[Modifier]:
    """The standing bonus. What depends on the task or its target is the task's to add."""
    row, creature = SKILLS[name], who.block
    found = [Modifier("ranks", int(who.ranks.get(name, 0)))]
    if creature and name in creature.skills:
        found.append(Modifier("stat block", creature.skills[name]))
        found += [ability_change(who, row.ability)] if row.ability else []
    elif row.ability:
        found.append(ability(who, "int" if name == "profession" and "machinist" in who.levels else row.ability))
    if who.origin:
        found.append(Modifier(ORIGINS[who.origin].name, ORIGINS[who.origin].skills.get(name, 0)))
    found += [Modifier(f"5 ranks of {other}", 2) for other in row.synergy if who.ranks.get(other, 0) >= 5]
    if row.armor_check:
        found += [Modifier(armor.name, armor_figure(who, armor, "check_penalty") or 0) for armor in armor_worn(who)]
    return [*found, *extras(who, name), *on_every_roll(who)]


def initiative(who: Combatant) -> list[Modifier]:
    row = who.block
    found = [Modifier("stat block", row.initiative), ability_change(who, "dex")] if row else [ability(who, "dex")]
    return [*found, *extras(who, "initiative"), *on_every_roll(who)]


def grapple(who: Combatant, soldier_melee: bool = True) -> list[Modifier]:
    return [*base_attack(who, melee=soldier_melee), ability(who, "str"), bulk(who.size), *on_every_roll(who)]


def tech_level(who: Combatant) -> list[Modifier]:
    """P. 44. A character of no stated origin counts as a Confederate."""
    origin = ORIGINS[who.origin or "confederate"]
    machinist = Modifier("Machinist levels", who.levels.get("machinist", 0))
    return [Modifier(origin.name, origin.tech_level), ability(who, "int"), machinist, *extras(who, "tech level")]


def beyond_tech_level(who: Combatant, goods: Goods) -> str | None:
    """A line for the GM if the book would not let them use this. It takes a known origin to say so."""
    theirs = sum_of(tech_level(who)) if who.origin else None
    if theirs is None or (goods.tech_level or 0) <= theirs:
        return None
    return f"Not by the book: the {goods.name} is tech level {goods.tech_level}, and {who.name} understands {theirs}."


def speed(who: Combatant) -> list[Modifier]:
    row, legs = who.block, _bionics(who, "bionic leg")
    if row:
        feet = row.other_speeds.get("on all fours", row.speed_ft) if who.effect("on all fours") else row.speed_ft
    else:
        feet = (30 * (2 - legs) + BIONIC_SPEED * legs) // 2
        feet = max(feet, DEVICES["ankle jets"].speed_ft or 0) if "ankle jets" in who.worn else feet
    found = [Modifier("base speed", feet)]
    if any(armor_figure(who, armor, "speed_ft") == 20 for armor in armor_worn(who)):
        found.append(Modifier("armor", -(feet // 15 * 5)))
    found += extras(who, "speed")
    if slowing := next((name for name in who.conditions if condition(name).half_speed), None):
        found.append(Modifier(slowing, -(sum_of(found) // 2)))
    return found


def _bionics(who: Combatant, limb: str) -> int:
    return min(2, who.worn.count(limb))


def is_drained(who: Combatant, kit: str) -> bool:
    return kit in ENDURANCE and who.spent.get(kit, 0) >= ENDURANCE[kit][0]


def months_overdue(who: Combatant) -> int:
    """Each costs reactive armor a point of its bonus."""
    return max(0, who.spent.get(REACTIVE, 0) - ENDURANCE[REACTIVE][0])


class Exposure(NamedTuple):
    """What an attack is, and how it finds its target."""

    ranged: bool = False
    energy: bool = False
    heat: bool = False
    touch: str | None = None  # "all" ignores armor; "fields" ignores all but energy fields
    from_side: bool = False
    flat_footed: bool = False


def armor_class(who: Combatant, attack: Exposure = Exposure()) -> list[Modifier]:  # noqa: B008
    found = [*_body(who, attack), *_armor(who, attack), *_agility(who, attack)]
    # The GM's adjustment stands for armor that is not on the sheet.
    return found + [extra for extra in extras(who, "ac") if not (attack.touch and extra.label == "set by the GM")]


def _body(who: Combatant, attack: Exposure) -> list[Modifier]:
    row = who.block
    if not row:
        return [Modifier("base", 10), ability(who, "dex"), Modifier(who.size, SIZE_MODIFIER[who.size])]
    natural = max(0, row.natural_armor + growth(row.size, who.size).natural_armor)
    resized = SIZE_MODIFIER[who.size] - SIZE_MODIFIER[row.size] + natural - row.natural_armor
    found = [Modifier("stat block", row.ac), Modifier("changed size", resized), ability_change(who, "dex")]
    if attack.touch:
        found.append(Modifier("natural armor ignored", -natural))
    elif attack.from_side and row.ac_sides:
        found.append(Modifier("from the side", row.ac_sides - row.ac))
    return found


def _armor(who: Combatant, attack: Exposure) -> list[Modifier]:
    layers: dict[str, list[Modifier]] = {}
    for armor in armor_worn(who):
        is_field = armor.category == "field" or armor.id == "energy shield"
        if not attack.touch or (attack.touch == "fields" and is_field):
            bonus = armor.against(energy=attack.energy, heat=attack.heat)
            bonus = max(0, bonus - months_overdue(who)) if armor.id == REACTIVE else bonus
            layers.setdefault(layer(armor), []).append(Modifier(armor.name, bonus))
    if "electron field" in who.worn and not attack.energy and attack.touch != "all":
        layers.setdefault("field", []).append(Modifier("electron field", ELECTRON_FIELD, "electron field"))
    return [max(rivals, key=lambda modifier: modifier.value) for rivals in layers.values()]


def _agility(who: Combatant, attack: Exposure) -> list[Modifier]:
    """Whatever takes away from the Dexterity that `_body` counted, and a spy's dodging."""
    dexterity, now = ability(who, "dex").value, who.conditions
    if helpless := next((name for name in now if condition(name).helpless), None):
        return [Modifier(f"{helpless}, so Dexterity 0", HELPLESS_DEXTERITY - dexterity)]
    found = [Modifier("prone", 4 if attack.ranged else -4)] if "prone" in now else []
    causes = [name for name in now if condition(name).no_dex] + ["flat footed"] * attack.flat_footed
    if who.has("uncanny dodge"):
        causes = [cause for cause in causes if cause != "flat footed"]
    if causes:
        return [*found, Modifier(causes[0], -max(0, dexterity))]
    limits = [limit for armor in armor_worn(who) if (limit := armor_figure(who, armor, "max_dex")) is not None]
    found.append(Modifier("armor's limit on Dexterity", min([dexterity, *limits]) - dexterity))
    if attack.ranged and not who.effect("committed"):
        found += [Modifier("dodge bullets", level.dodge_bullets or 0) for _, level in who.class_levels]
    return found
