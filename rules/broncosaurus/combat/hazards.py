"""Harm that comes from no attack: a fall, or anything that allows a save."""

from dataclasses import replace

from sayroll.interpreter.game import Context, Outcome, Refusal, listed
from sayroll.rules.broncosaurus.combat.damage_and_healing import Damage, half_of
from sayroll.rules.broncosaurus.combat.grappling import MOST_FALLING_DICE
from sayroll.rules.broncosaurus.combat.hit_points import Amount
from sayroll.rules.broncosaurus.combat.saves import held_for, save_label, saves
from sayroll.rules.broncosaurus.sheets.naming import Deed, doing, find
from sayroll.rules.broncosaurus.state import Encounter
from sayroll.rules.d20.basics import SAVES, SRD
from sayroll.rules.d20.rolls import outcome_of


class Fall(Deed):
    """1d6 for each 10 ft."""

    who: tuple[str, ...]
    distance: int = 0
    yards: int = 0

    def words(self) -> str:
        return f"{doing(self.who, 'falls', 'fall')} {self.distance + 3 * self.yards} feet"

    def resolve(self, state: Encounter, context: Context) -> Damage:  # type: ignore[override]
        if not (dice := min(MOST_FALLING_DICE, (self.distance + 3 * self.yards) // 10)):
            raise Refusal("A fall of under 10 ft. does no damage.")
        context.because("A fall deals 1d6 for each 10 ft.", source=SRD)
        return Damage(Amount(dice, 6), self.who, got=self.got).resolve(state, context)


class SaveOrDamage(Damage):
    """The damage is rolled once. Then each of them saves, for half of it or for none."""

    save: str = "ref"
    dc: int = 0
    halves: bool = False

    def words(self) -> str:
        saving = f"{SAVES[self.save].lower()} save dc {self.dc}"
        harm = f"{self.amount} {'subdual' if self.subdual else 'damage'}"
        if self.halves:
            return f"{doing(self.who, 'takes', 'take')} {harm}, {saving} for half"
        return f"{doing(self.who, 'rolls', 'roll')} {saving} or {'take' if self.who[1:] else 'takes'} {harm}"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        points, shares, told = self.amount.settled(context, "damage"), {}, []
        for name in self.who:
            who = find(state, name)
            state, held = held_for(state, context, who, "save", save_label(self.save).lower())
            saved = saves(context, who, self.save, self.dc, held)
            evades = self.halves and self.save == "ref" and who.has("improved evasion")
            shares[name] = (points, half_of(points), 0)[saved + evades] if self.halves else points * (not saved)
            told.append(f"{who.name} {'saves' if saved else 'fails'}")
        dealt = self.dealt(state, context, shares)
        outcome = None if self.who[1:] else outcome_of(saved)
        return replace(dealt, verdict=f"{listed(told)}: {dealt.verdict}", outcome=outcome)
