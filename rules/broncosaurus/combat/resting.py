"""Hours and days of rest."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Command, Context, Frozen, Outcome, Refusal, count, listed
from sayroll.rules.broncosaurus.combat.hit_points import healed
from sayroll.rules.broncosaurus.combat.round_effects import expired, is_restless, run_down
from sayroll.rules.broncosaurus.sheets.conditions import is_dead
from sayroll.rules.broncosaurus.sheets.naming import EVERYONE, bind_all, doing, find
from sayroll.rules.broncosaurus.sheets.showing import health_of
from sayroll.rules.broncosaurus.state import Combatant, Effect, Encounter
from sayroll.rules.d20.basics import ROUNDS_AN_HOUR
from sayroll.rules.d20.health import natural_healing

MOST_DAYS = 365
NIGHTS_SLEEP = 8


class Rest(Command[Encounter]):
    """Natural healing. A night's sleep also brings back what is used once a day."""

    who: tuple[str, ...] = (EVERYONE,)
    span: int | None = None
    unit: str = "days"
    in_bed: bool = False

    def resolve(self, state: Encounter, context: Context) -> Self:
        hours = {"hours": 1, "nights": NIGHTS_SLEEP, "days": 24, "weeks": 168}[self.unit]
        hours *= 1 if self.span is None else self.span
        if not 1 <= hours <= 24 * MOST_DAYS:
            raise Refusal(f"A rest lasts from an hour to {MOST_DAYS} days.")
        span, unit = (hours, "hours") if hours % 24 else (hours // 24, "days")
        return replace(self, who=bind_all(state, context, self.who), span=span, unit=unit)

    def words(self) -> str:
        return f"{doing(self.who, 'rests', 'rest')} for {self._length().replace(',', '')}{' in bed' * self.in_bed}"

    def _length(self) -> str:
        return count(self.span or 1, self.unit[:-1])

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        if state.order:
            raise Refusal("Nobody rests during a fight.", suggestions=["end the fight"])
        hours = (self.span or 1) * (24 if self.unit == "days" else 1)
        for who in [find(state, name) for name in self.who]:
            if is_restless(who) or is_dead(who):
                raise Refusal(f"{who.name} cannot rest, with {health_of(who)}.", suggestions=["next round"])
            who = healed(who, *natural_healing(who.level, hours, in_bed=self.in_bed))
            who = _stronger(expired(context, run_down(who, hours * ROUNDS_AN_HOUR)), hours // 24)
            state = state.keep(replace(who, used=Frozen()) if hours >= NIGHTS_SLEEP else who)
            context.tell(f"{who.name} has {health_of(who)}.")
        context.because("Each level heals 1 hit point a day, half as much again in bed, and 1 subdual an hour.")
        return Outcome(state, f"{listed(self.who)} rested for {self._length()}.")


def _stronger(who: Combatant, days: int) -> Combatant:
    """Lost Strength returns at a point a day."""
    weakness = who.effect("weakened")
    left = weakness.modifiers["str"] + days if weakness else 0
    return who.gaining(Effect("weakened", modifiers=Frozen({"str": left}))) if left < 0 else who.without("weakened")
