"""Which weapon "his rifle" or "stabs" means, for one combatant."""

from sayroll.interpreter.game import Context, Refusal
from sayroll.rules.broncosaurus.book.weapons import WEAPONS
from sayroll.rules.broncosaurus.sheets.attack_profile import ANY_WEAPON, BLADE, GUN, LEAP, MELEE, SWING, UNARMED, VOLLEY
from sayroll.rules.broncosaurus.sheets.naming import say
from sayroll.rules.broncosaurus.state import Combatant
from sayroll.rules.d20.maneuvers import is_two_handed

_KINDS = {
    "pistol": ("automatic pistol", "colt 45", "laser pistol"),
    "rifle": ("winchester rifle", "laser rifle", "pulse rifle", "rogue rifle", "screamer rifle"),
    "laser": ("laser pistol", "laser rifle", "wide beam laser"),
}
_KIND_OF_STYLE = {GUN: GUN, VOLLEY: GUN, BLADE: BLADE, MELEE: MELEE, SWING: MELEE, LEAP: MELEE}


def is_of_kind(name: str, kind: str) -> bool:
    if kind in _KINDS:
        return name in _KINDS[kind]
    if not (weapon := WEAPONS.get(name)):
        return False
    if kind == GUN:  # a bow is one for this purpose, and a lasso is not
        return weapon.use == "ranged" and bool(weapon.type)
    return weapon.use == "melee" and (kind == MELEE or weapon.type in ("piercing", "slashing"))


def _at_hand(who: Combatant | None, kind: str) -> list[str]:
    """The one in hand, or else all that they carry."""
    if who and is_of_kind(who.wielding, kind):
        return [who.wielding]
    return [name for name, number in who.inventory.items() if number and is_of_kind(name, kind)] if who else []


def weapon_meant(who: Combatant | None, said: str, context: Context) -> str:
    """`his rifle`, `her gun`. It asks if several would fit."""
    if said not in (*_KINDS, GUN, BLADE, MELEE):
        return said
    options = _at_hand(who, said) or (["automatic pistol"] if said == "pistol" else list(_KINDS.get(said, ())))
    if not options and who:
        arming = f"{say(who.name)} wields {'colt 45' if said == GUN else 'knife'}"
        raise Refusal(f"{who.name} has no {said}. Name the weapon, or put one on the sheet.", suggestions=[arming])
    return (
        context.choose(f"Which {said}{' weapon' * (said == MELEE)}?", options)
        if options[1:]
        else next(iter(options), ANY_WEAPON)
    )


def weapon_for(who: Combatant, style: str, context: Context) -> str | None:
    """What a verb such as "stab" calls for. None leaves them their usual arm."""
    kind = _KIND_OF_STYLE.get(style)
    if not kind or (who.species and kind != GUN):
        return None
    options = _at_hand(who, kind)
    if kind == MELEE and not options:
        return None if style == SWING else UNARMED  # tables say "swing" of any attack
    if style == SWING and options != [who.wielding]:  # it may as well be a punch
        return context.choose("With what?", [*options, UNARMED])
    return weapon_meant(who, kind, context)


def suits(weapon: str, style: str) -> bool:
    return style not in _KIND_OF_STYLE or is_of_kind(weapon, _KIND_OF_STYLE[style])


def second_weapon(who: Combatant, first: str, said: str | None, context: Context) -> str:
    """For the off hand: the one named, or else one that they carry and can use in one hand."""
    if said and said not in (*_KINDS, GUN, BLADE):
        return said
    spare = [name for name, number in who.inventory.items() if name in WEAPONS and number > (name == first)]
    fitting = [
        name for name in spare if not is_two_handed(WEAPONS[name].size, who.size) and WEAPONS[name].use != "grenade"
    ]
    options = [name for name in fitting if not said or is_of_kind(name, said)]
    if not options:
        raise Refusal(f"{who.name} carries no second weapon. Name both, or put one on the sheet.")
    return context.choose("What is in the off hand?", options) if options[1:] else options[0]
