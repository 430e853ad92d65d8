"""Armor Class, which depends on the kind of attack."""

from typing import NamedTuple

from sayroll.rules.broncosaurus.sheets.conditions import condition, conditions
from sayroll.rules.broncosaurus.sheets.figures import (
    REACTIVE,
    ability,
    ability_change,
    armor_figure,
    armor_worn,
    extras,
    layer,
    months_overdue,
)
from sayroll.rules.broncosaurus.sheets.species import block
from sayroll.rules.broncosaurus.sheets.training import class_levels, has
from sayroll.rules.broncosaurus.state import Combatant
from sayroll.rules.d20.basics import SIZE_MODIFIER, Modifier
from sayroll.rules.d20.growth import growth

ELECTRON_FIELD = 4
HELPLESS_DEXTERITY = -5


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
    row = block(who)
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
    dexterity, now = ability(who, "dex").value, conditions(who)
    if helpless := next((name for name in now if condition(name).helpless), None):
        return [Modifier(f"{helpless}, so Dexterity 0", HELPLESS_DEXTERITY - dexterity)]
    found = [Modifier("prone", 4 if attack.ranged else -4)] if "prone" in now else []
    causes = [name for name in now if condition(name).no_dex] + ["flat footed"] * attack.flat_footed
    if has(who, "uncanny dodge"):
        causes = [cause for cause in causes if cause != "flat footed"]
    if causes:
        return [*found, Modifier(causes[0], -max(0, dexterity))]
    limits = [limit for armor in armor_worn(who) if (limit := armor_figure(who, armor, "max_dex")) is not None]
    found.append(Modifier("armor's limit on Dexterity", min([dexterity, *limits]) - dexterity))
    if attack.ranged and not who.effect("committed"):
        found += [Modifier("dodge bullets", level.dodge_bullets or 0) for _, level in class_levels(who)]
    return found
