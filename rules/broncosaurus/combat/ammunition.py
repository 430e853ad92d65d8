"""Shots spent, and reloading."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Command, Context, Outcome, Refusal, count
from sayroll.rules.broncosaurus.book.procedures import procedure
from sayroll.rules.broncosaurus.book.weapons import WEAPONS, Weapon
from sayroll.rules.broncosaurus.sheets.attack_choice import weapon_meant
from sayroll.rules.broncosaurus.sheets.attack_profile import ANY_WEAPON
from sayroll.rules.broncosaurus.sheets.conditions import check_able
from sayroll.rules.broncosaurus.sheets.gear_life import is_drained
from sayroll.rules.broncosaurus.sheets.naming import bind, find, say
from sayroll.rules.broncosaurus.sheets.stats import shots_left
from sayroll.rules.broncosaurus.state import Combatant, Effect, Encounter


def fired(who: Combatant, weapon: Weapon, shots: int, in_fight: bool) -> Combatant:
    """After this many attacks. A grenade is used up; any other weapon stays in hand."""
    if weapon.use == "grenade":
        held = who.inventory.get(weapon.id, 0)
        return replace(who, inventory=who.inventory.set(weapon.id, held - 1)) if held else who
    if is_drained(who, weapon.id):
        recharging = f"{say(who.name)} recharges {weapon.id}"
        raise Refusal(f"{who.name}'s {weapon.name} is out of power.", suggestions=[recharging])
    if shots_left(who, weapon.id) == 0:
        raise Refusal(f"{who.name}'s {weapon.name} is empty.", suggestions=[f"{say(who.name)} reloads {weapon.id}"])
    if procedure(weapon.id).recharges and in_fight:
        if who.effect("recharging"):
            raise Refusal(f"The {weapon.name} needs a full round to recharge.", suggestions=["next turn"])
        who = who.gaining(Effect("recharging", 1))
    spent = who.spent.set(weapon.id, who.spent.get(weapon.id, 0) + shots * weapon.per_shot)
    return replace(who, wielding=weapon.id, spent=spent if weapon.capacity else who.spent)


class Reload(Command[Encounter]):
    """Spare ammunition is drawn on if the sheet lists any. Otherwise it is not counted."""

    who: str
    arm: str | None = None

    def resolve(self, state: Encounter, context: Context) -> Self:
        name = bind(state, context, self.who)
        who = find(state, name)
        weapon = weapon_meant(who, self.arm, context) if self.arm and self.arm != ANY_WEAPON else who.wielding
        if shots_left(who, weapon) is None:
            raise Refusal(f"The {weapon} needs no loading." if weapon else f"{who.name} holds no gun.")
        return replace(self, who=name, arm=weapon)

    def words(self) -> str:
        return f"{say(self.who)} reloads {self.arm or ''}".strip()

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        who, weapon = find(state, self.who), WEAPONS[self.arm or ""]
        check_able(who)
        loaded = gone = who.spent.get(weapon.id, 0)
        if not gone:
            return Outcome(state, f"{who.name}'s {weapon.name} is already full.")
        if weapon.ammunition in who.inventory and weapon.ammunition:
            spare = who.inventory[weapon.ammunition]
            if not spare:
                raise Refusal(f"{who.name} has no {weapon.ammunition} left.")
            # One charge fills a stun gun (p. 53).
            loaded, taken = (gone, 1) if weapon.id == "stun gun" else (min(gone, spare),) * 2
            who = replace(who, inventory=who.inventory.set(weapon.ammunition, spare - taken))
            context.tell(f"Spare {weapon.ammunition}: {spare - taken}.")
        who = replace(who, spent=who.spent.set(weapon.id, gone - loaded), wielding=weapon.id)
        action = "standard" if weapon.id == "shotgun" and loaded <= 2 else weapon.reload
        shots = shots_left(who, weapon.id) or 0
        verdict = f"{who.name} reloads the {weapon.name} as a {action} action, and has {count(shots, 'shot')}."
        return Outcome(state.keep(who), verdict, data={"shots": shots, "action": action})
