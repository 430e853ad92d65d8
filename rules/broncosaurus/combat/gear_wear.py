"""Gear that runs down with time: energy packs drained by the hour, and reactive armor (pp. 51-56)."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Command, Context, Outcome, Refusal, count, listed
from sayroll.rules.broncosaurus.book.weapons import AMMUNITION
from sayroll.rules.broncosaurus.sheets.gear_life import ENDURANCE, REACTIVE, is_drained, months_overdue
from sayroll.rules.broncosaurus.sheets.naming import bind, enter, say
from sayroll.rules.broncosaurus.sheets.stats import LARGEST
from sayroll.rules.broncosaurus.state import Combatant, Effect, Encounter

PACK = "energy pack"
SERVICE_COST = 25


class Wear(Command[Encounter]):
    who: str
    kit: str

    def resolve(self, state: Encounter, context: Context) -> Self:
        if self.kit not in ENDURANCE:
            raise Refusal(f"Time in use is counted only for the {listed(ENDURANCE)}.")
        return replace(self, who=bind(state, context, self.who))

    def owner(self, state: Encounter) -> tuple[Encounter, Combatant]:
        state, who = enter(state, self.who)
        if self.kit not in (who.wielding, *who.worn) and not who.inventory.get(self.kit):
            raise Refusal(f"{who.name} has no {self.kit}.", suggestions=[f"{say(who.name)} equips {self.kit}"])
        return state, who


class WearDown(Wear):
    span: int = 1
    period: str = "hours"

    def __post_init__(self) -> None:
        if not 1 <= self.span <= LARGEST:
            raise Refusal(f"Give from 1 to {LARGEST:,} {self.period}.")

    def words(self) -> str:
        return f"{say(self.who)} uses {self.kit} for {count(self.span, self.period[:-1]).replace(',', '')}"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        state, who = self.owner(state)
        limit, period = ENDURANCE[self.kit]
        if self.period != period:
            raise Refusal(f"The {self.kit} wears down by the {period[:-1]}.")
        used = who.spent.get(self.kit, 0) + self.span
        who = replace(who, spent=who.spent.set(self.kit, used))
        if self.kit == "powered armor" and is_drained(who, self.kit):
            who = who.gaining(Effect("unpowered"))
        if used < limit:
            now = f"is good for {count(limit - used, period[:-1])} more"
        elif self.kit == REACTIVE:
            now = "is due for servicing" + (f", and gives {lost} less AC" if (lost := months_overdue(who)) else "")
        else:
            now = "is out of power"
        context.because(f"It goes {count(limit, period[:-1])} between one service or energy pack and the next.")
        return Outcome(state.put(who), f"{who.name}'s {self.kit} {now}.", data={"left": max(0, limit - used)})


class Service(Wear):
    """Spare packs are drawn on if the sheet lists any."""

    def words(self) -> str:
        return f"{say(self.who)} {'services' if self.kit == REACTIVE else 'recharges'} {self.kit}"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        state, who = self.owner(state)
        if not who.spent.get(self.kit) and not (self.kit == "powered armor" and who.effect("unpowered")):
            raise Refusal(f"{who.name}'s {self.kit} has no use counted against it.")
        who = replace(who, spent=who.spent.without(self.kit))
        if self.kit == REACTIVE:
            if who.cash < SERVICE_COST:
                earning = f"{say(who.name)} receives {SERVICE_COST} dollars"
                raise Refusal(f"Servicing costs ${SERVICE_COST}, which {who.name} lacks.", suggestions=[earning])
            who = replace(who, cash=who.cash - SERVICE_COST)
            return Outcome(state.put(who), f"{who.name} pays ${SERVICE_COST}, and the {self.kit} is as good as new.")
        if PACK in who.inventory:
            spare = who.inventory[PACK] - AMMUNITION[PACK].rounds
            if spare < 0:
                raise Refusal(f"{who.name} has no full {PACK} left.")
            who = replace(who, inventory=who.inventory.set(PACK, spare))
        who = who.without("unpowered") if self.kit == "powered armor" else who
        return Outcome(state.put(who), f"{who.name}'s {self.kit} has a fresh {PACK}.")
