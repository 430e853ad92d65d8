"""Rest and natural healing."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import PARTY, Context, Outcome, Refusal, count, in_runs, listed
from sayroll.rules.broncosaurus.campaign.time import MOST_DAYS, NIGHTS_SLEEP, elapsed, fed, meals, next_morning, slept
from sayroll.rules.broncosaurus.combat.hit_points import healed
from sayroll.rules.broncosaurus.combat.round_effects import is_restless
from sayroll.rules.broncosaurus.sheets import figures
from sayroll.rules.broncosaurus.sheets.hardiness import recovering
from sayroll.rules.broncosaurus.sheets.naming import EVERYONE, MOST_TOLD, NAMES, Deed, bind, bind_all, doing, find, say
from sayroll.rules.broncosaurus.state import Combatant, Effect, Encounter, Rested
from sayroll.rules.d20.health import ability_healing, natural_healing
from sayroll.rules.d20.rolls import Test, passes

CARE_DC, MOST_PATIENTS = 15, 6


class Rest(Deed):
    """Time passes for everyone, and heals those who rest."""

    who: tuple[str, ...] = (EVERYONE,)
    span: int | None = None
    unit: str = "days"
    in_bed: bool = False
    in_town: bool = False  # so nobody eats rations
    passing: bool = False  # `8 hours pass` is no night's sleep
    carer: str = ""

    suits_the_party = True

    def resolve(self, state: Encounter, context: Context) -> Self:
        span = 1 if self.span is None else self.span
        hours = span * {"hours": 1, "nights": NIGHTS_SLEEP if span == 1 else 24, "days": 24, "weeks": 168}[self.unit]
        if not 1 <= hours <= 24 * MOST_DAYS:
            raise Refusal(f"A rest lasts from an hour to {MOST_DAYS} days.")
        span, unit = (hours, "hours") if hours % 24 else (hours // 24, "days")
        passing = self.passing and ((self.unit == "hours" and NIGHTS_SLEEP <= hours < 24) or not state.combatants)
        who = self.who if passing else bind_all(state, context, self.who)
        carer = self.carer and bind(state, context, self.carer)
        return replace(self, who=who, span=span, unit=unit, passing=passing, carer=carer)

    def words(self) -> str:
        length = self._length().replace(",", "")
        if self.passing:
            return f"{length} pass"
        where = " in bed" * self.in_bed + " in town" * self.in_town + (self.carer and f" tended by {say(self.carer)}")
        return f"{doing(self.who, 'rests', 'rest')} for {length}{where}"

    def _length(self) -> str:
        return count(self.span or 1, self.unit[:-1])

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        if state.order:
            raise Refusal("Nobody rests during a fight.", suggestions=["end the fight"])
        living = [name for name, who in state.combatants.items() if not who.is_gone]
        names = living if self.passing else self.who
        for who in (find(state, name) for name in names):
            is_ours = len(names) == 1 or who.name not in state.combatants or NAMES.side(state, who.name) == PARTY
            if (is_restless(who) and is_ours) or who.is_dead:
                raise Refusal(f"{who.name} cannot rest, with {who.health}.", suggestions=["next round"])
        after = self._rested(state, context, [name for name in names if name in state.combatants])
        changed = [new for name, new in after.combatants.items() if _how(new) != _how(state.combatants[name])]
        ours = [who for who in changed if NAMES.side(after, who.name) == PARTY]
        if changed := ours if changed[MOST_TOLD:] else changed:
            context.tell("; ".join(f"{who.name} has {who.health}" for who in changed) + ".")
        context.because("Each level heals 1 hit point a day, half as much again in bed, and 1 subdual an hour.")
        resters = "Everyone" if self.who[MOST_TOLD:] and set(living) <= set(self.who) else listed(in_runs(self.who))
        deed = f"{self._length()} pass" if self.passing else f"{resters} rested for {self._length()}"
        today = f" It is day {after.kit.day}." * (after.kit.day != state.kit.day)
        return Outcome(after, f"{deed}.{today}", data={"day": after.kit.day})

    def _rested(self, state: Encounter, context: Context, names: list[str]) -> Encounter:
        hours, tended = (self.span or 1) * (24 if self.unit == "days" else 1), self._tended(state, context, names)
        earlier = state.rested if set(state.rested.who).isdisjoint(names) else Rested()
        shared, day = min(hours, earlier.hours), state.kit.day
        if shared:
            context.because("This is the same stretch of time as the rest before it.", ruling="calendar")
        mending = {name: ability_healing(24, in_bed=self.in_bed, tended=name in tended) for name in names}
        state = fed(state) if self.in_bed or self.in_town else state
        state = elapsed(state, context, hours - shared, mending)
        if NIGHTS_SLEEP <= hours < 24 and not self.passing and shared < NIGHTS_SLEEP and state.kit.day == day:
            state = next_morning(state)
        state = state if self.in_bed or self.in_town else meals(state, context, state.kit.day - day)
        for who in (state.combatants[name] for name in names):
            if not (who.is_dead or who.machine):
                points, _ = natural_healing(who.level, hours, in_bed=self.in_bed, tended=who.name in tended)
                who = healed(recovering(who, mending[who.name] * (shared // 24)), points)
                state = state.keep(slept(who) if hours >= NIGHTS_SLEEP else _less_tired(who))
        return replace(state, rested=Rested(tuple(sorted({*earlier.who, *names})), max(hours, earlier.hours)))

    def _tended(self, state: Encounter, context: Context, names: list[str]) -> list[str]:
        """Those for whom a healer's long-term care succeeds. Nobody can give it to themselves."""
        if not self.carer:
            return []
        (carer := find(state, self.carer)).check_able()
        patients = [name for name in names if name != carer.name]
        if not 1 <= len(patients) <= MOST_PATIENTS:
            raise Refusal(f"A healer tends from 1 to {MOST_PATIENTS} others.")
        helps = passes(context, Test("Heal check", figures.skill(carer, "heal"), carer.name), CARE_DC)
        context.tell(f"{carer.name}'s care {'doubles the healing' if helps else 'does not help'}.")
        return patients if helps else []


def _how(who: Combatant) -> tuple[object, ...]:
    return who.hp, who.subdual, who.conditions, who.effect("weakened")


def _less_tired(who: Combatant) -> Combatant:
    return who.without("exhausted").gaining(Effect("fatigued")) if who.effect("exhausted") else who
