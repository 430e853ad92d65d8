"""Damage and healing that the table declares."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import (
    Context,
    Outcome,
    Refusal,
    in_runs,
    listed,
)
from sayroll.rules.broncosaurus.book.weapons import WEAPONS
from sayroll.rules.broncosaurus.combat.hit_points import (
    and_is_now,
    by_condition,
    consequences,
    healed,
    hurt,
    left_to,
    lost,
    spread,
)
from sayroll.rules.broncosaurus.sheets import figures, naming
from sayroll.rules.broncosaurus.sheets.attack_choice import arm_of
from sayroll.rules.broncosaurus.sheets.attack_profile import UNARMED, Grip
from sayroll.rules.broncosaurus.sheets.naming import MOST_TOLD, Deed, Pair, bind_all, doing, enter, find
from sayroll.rules.broncosaurus.sheets.showing import seen_of
from sayroll.rules.broncosaurus.sheets.training import mind_medical_kit
from sayroll.rules.broncosaurus.state import Combatant, Effect, Encounter
from sayroll.rules.d20.hit_points import AdjustTalk, DamageTalk, HealTalk
from sayroll.rules.d20.rolls import Test, roll

FIRST_AID_DC = 15


def half_of(points: int) -> int:
    return min(points, max(1, points // 2))


class Damage(Deed, DamageTalk[Encounter]):
    subdual: bool = False
    style: str = ""

    def needs_subject(self, state: Encounter) -> bool:
        return DamageTalk.needs_subject(self, state)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.subdual and not all(each.subdual for each in self.share):
            raise Refusal('Say "subdual" or "damage" of each amount, with "then" between them.')

    def resolve(self, state: Encounter, context: Context) -> Self:
        subdual = self.subdual or self._subdues(state)
        return self.plainly(who=bind_all(state, context, self.who), subdual=subdual, style="")

    def _subdues(self, state: Encounter) -> bool:
        dealer = state.combatants.get(self.dealer[0]) if self.dealer else None
        if dealer and not dealer.species and UNARMED in self.arm:
            return arm_of(dealer, UNARMED, Grip()).subdual
        return any(WEAPONS[arm].subdual for arm in self.arm if arm in WEAPONS)

    def words(self) -> str:
        amount = f"{'half of ' * self.halved}{self.amount}"
        return f"{doing(self.who, 'takes', 'take')} {amount} {'subdual' if self.subdual else 'damage'}"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        points = self.amount.settled(context, "damage")
        return self.dealt(state, context, dict.fromkeys(self.who, half_of(points) if self.halved else points))

    def dealt(self, state: Encounter, context: Context, shares: Mapping[str, int]) -> Outcome[Encounter]:
        told: list[str] = []
        following: tuple[str, ...] = ()
        changes = []
        for name, points in shares.items():
            state, before = enter(state, name)
            who = hurt(context, before, points, self.subdual)
            changes.append((before, who))
            state = state.put(who)
            kind = "subdual damage" if self.subdual else "damage"
            left = left_to(who, subdual=self.subdual)
            told.append(f"{who.name} takes {lost(before, who)} {kind} ({left}){and_is_now(before, who)}")
            following += consequences(before, who)
        total, data = (lost(before, who), seen_of(who)) if len(told) == 1 else (max(shares.values()), {})
        if len(told) > MOST_TOLD and context.explains:
            names, amounts = listed(in_runs(who.name for _, who in changes)), spread([lost(*pair) for pair in changes])
            told = [f"{names} take {amounts} {kind}", *by_condition(changes)]
        return Outcome(state, "; ".join(told) + ".", total=total, data=data, consequences=following)


class Heal(Deed, HealTalk[Encounter]):
    subdual: bool = False

    def resolve(self, state: Encounter, context: Context) -> Self:
        names = bind_all(state, context, self.who)
        for name in names:
            if (who := find(state, name)).machine:
                raise Refusal(
                    f"{who.name} is a machine, and is repaired.",
                    suggestions=[f"set {naming.say(name)}'s hp to {who.max_hp}"],
                )
            if who.is_dead:
                raise Refusal(f"{who.name} is dead, and beyond healing.", suggestions=["undo"])
        return replace(self, who=names, dealer="")

    def words(self) -> str:
        return super().words() + " subdual" * self.subdual

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        points = self.amount.settled(context, "healing") if self.amount else None
        told = []
        for name in self.who:
            before = find(state, name)
            hp, subdual = (before.max_hp - before.hp, before.subdual) if points is None else (points, points)
            who = healed(before, 0 if self.subdual else hp, subdual if self.subdual or self.fully else 0)
            state = state.keep(who)
            told.append(f"{who.name} recovers {lost(who, before)} and has {who.health}")
        return Outcome(state, "; ".join(told) + ".", total=points, data=seen_of(who) if len(told) == 1 else {})


class AdjustHitPoints(AdjustTalk[Encounter]):
    damage, heal = Damage, Heal


class FirstAid(Pair):
    verb = "stabilizes"

    def between(self, state: Encounter, context: Context, who: Combatant, target: Combatant) -> Outcome[Encounter]:
        if "dying" not in target.conditions:
            raise Refusal(f"{target.name} is not dying.")
        mind_medical_kit(context, who)
        rolled = roll(context, Test("Heal check", figures.skill(who, "heal"), who.name), FIRST_AID_DC)
        if rolled.passed:
            state = state.put(target.gaining(Effect("stable")))
        verdict = f"{target.name} is {'stable' if rolled.passed else 'still dying'}."
        return Outcome(state, verdict, rolled.outcome, rolled.total)
