"""Cash and belongings on a sheet."""

from dataclasses import replace

from sayroll.interpreter.game import Frozen
from sayroll.rules.broncosaurus.book.gear import DEVICES, ITEMS
from sayroll.rules.broncosaurus.book.weapons import AMMUNITION, ARMOR, WEAPONS, Goods
from sayroll.rules.broncosaurus.state import Combatant

WARES = (WEAPONS, ARMOR, ITEMS, DEVICES, AMMUNITION)


def goods_named(name: str) -> Goods:
    return next(table[name] for table in WARES if name in table)


def dollars(amount: float) -> str:
    return f"{'-' * (amount < 0)}${abs(amount):,.2f}".removesuffix(".00")


def short_of(who: Combatant, price: float) -> str | None:
    """An objection, if they cannot pay."""
    if price <= max(0, who.cash):
        return None
    return f"That costs {dollars(price)}, and {who.name} has {dollars(who.cash)}."


def paying(who: Combatant, price: float) -> Combatant:
    return replace(who, cash=round(who.cash - price, 2))


def stocked(who: Combatant, name: str, change: int) -> Combatant:
    """With more or fewer of a thing. Ammunition stays listed at 0, so that reloading knows it has run out."""
    held = max(0, who.inventory.get(name, 0) + change)
    if held or name in AMMUNITION:
        return replace(who, inventory=who.inventory.set(name, held))
    return replace(
        who,
        inventory=who.inventory.without(name),
        worn=tuple(each for each in who.worn if each != name),
        wielding="" if who.wielding == name else who.wielding,
        spent=who.spent.without(name),
        custom=who.custom.without(name),
    )


def owned(who: Combatant, name: str) -> int:
    return who.inventory.get(name, int(name == who.wielding))


def as_masterwork(who: Combatant, weapon: str) -> Combatant:
    return replace(who, custom=who.custom.set(weapon, who.custom.get(weapon, Frozen()).set("masterwork", 1)))
