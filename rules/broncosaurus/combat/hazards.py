"""Harm that comes from no attack: a fall, fire, or anything that allows a save."""

from dataclasses import replace

from sayroll.interpreter.game import Context, Outcome, Refusal, listed
from sayroll.interpreter.game.command import BaseCommand
from sayroll.rules.broncosaurus.combat.damage_and_healing import Damage, half_of
from sayroll.rules.broncosaurus.combat.hit_points import and_is_now, consequences, hurt, lost, wound
from sayroll.rules.broncosaurus.combat.saves import held_for, save_label, saves
from sayroll.rules.broncosaurus.sheets import figures
from sayroll.rules.broncosaurus.sheets.naming import MOST_TOLD, Deed, ForEach, doing, enter, enter_all, find
from sayroll.rules.broncosaurus.state import Effect, Encounter
from sayroll.rules.d20.amounts import Amount
from sayroll.rules.d20.basics import SAVES, SRD
from sayroll.rules.d20.hit_points import FallTalk, SaveOrDamageTalk
from sayroll.rules.d20.maneuvers import BREAK_FALL_DC, FIRE_DAMAGE, FIRE_DC, SMOTHERING, falling_dice
from sayroll.rules.d20.rolls import Test, outcome_of, passes, roll_dice


class Fall(Deed, FallTalk[Encounter]):
    """1d6 for each 10 ft. A jump, a tumble or deep water softens it."""

    who: tuple[str, ...]
    distance: int = 0
    yards: int = 0
    water: bool = False
    jumped: bool = False
    tumbling: bool = False

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return -self.jumped  # it is no Jump check

    def words(self) -> str:
        verb = doing(self.who, *(("jumps down", "jump down") if self.jumped else ("falls", "fall")))
        return (
            f"{verb} {self.distance + 3 * self.yards} feet"
            + " into water" * self.water
            + " with a tumble" * self.tumbling
        )

    def check_next(self, step: BaseCommand) -> None:
        super().check_next(step)
        if not step.game and f"{falling_dice(self.distance + 3 * self.yards).normal}d6" in step.words():
            raise Refusal("A fall rolls its own dice.", suggestions=[self.words()])

    def resolve(self, state: Encounter, context: Context) -> "Damage | Fall":  # type: ignore[override]
        feet = self.distance + 3 * self.yards
        if feet < 10:
            raise Refusal("A fall of under 10 ft. does no damage.")
        context.because("A fall deals 1d6 for each 10 ft.", source=SRD)
        if self.water or self.jumped or self.tumbling:
            return replace(super().resolve(state, context), distance=feet, yards=0)
        return Damage(Amount(falling_dice(feet).normal, 6), self.who, got=self.got).resolve(state, context)

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        state, fallers = enter_all(state, self.who)
        told, following, total = [], list[str](), 0
        for who in fallers:
            skill = "tumble" if self.tumbling else "jump" if self.jumped else ""
            broken = bool(skill) and passes(
                context, Test(f"{skill.title()} check", figures.skill(who, skill), who.name), BREAK_FALL_DC
            )
            dice = falling_dice(self.distance, water=self.water, jumped=self.jumped, broken=broken)
            subdual = dice.subdual and roll_dice(context, f"{dice.subdual}d{dice.subdual_sides}", "subdual damage")
            normal = dice.normal and roll_dice(context, f"{dice.normal}d6", "falling damage")
            after = wound(context, who, normal, subdual)
            state, total = state.put(after), lost(who, after)
            harm = listed([f"{normal} damage"] * bool(normal) + [f"{subdual} subdual"] * bool(subdual))
            told.append(f"{who.name} takes {harm or 'no damage'}{and_is_now(who, after)}")
            following += consequences(who, after)
        return Outcome(state, "; ".join(told) + ".", total=total, consequences=tuple(following), kind="roll")


class RiskFire(ForEach):
    """Flames are on them: a Reflex save, or 1d6 and they burn. One who `smothers` them saves again, at +4."""

    smothers: bool = False

    wording = "{who} [{smothers?}smothers the flames|is exposed to fire]"
    reluctance = -1

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        state, who = enter(state, self.who)
        if self.smothers:
            who.check_able()
            if not who.effect("burning"):
                raise Refusal(f"{who.name} is not burning.")
            if saves(context, who, "ref", FIRE_DC, SMOTHERING):
                return Outcome(state.put(who.without("burning")), f"{who.name} puts the fire out.", "success")
            return Outcome(state, f"{who.name} is still burning.", "failure")
        if saves(context, who, "ref", FIRE_DC):
            return Outcome(state, f"{who.name} does not catch fire.", "success", 0)
        after = hurt(context, who, roll_dice(context, FIRE_DAMAGE, "fire damage")).gaining(Effect("burning"))
        verdict = f"{who.name} takes {lost(who, after)} damage{and_is_now(who, after)}."
        return Outcome(state.put(after), verdict, "failure", lost(who, after), consequences=consequences(who, after))


class SaveOrDamage(SaveOrDamageTalk[Encounter], Damage):
    def words(self) -> str:
        return self.with_its_save(f"{self.amount} {'subdual' if self.subdual else 'damage'}", SAVES[self.save].lower())

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        points, shares, passed = self.amount.settled(context, "damage"), {}, {}
        for name in self.who:
            who = find(state, name)
            state, held = held_for(state, context, who, "save", save_label(self.save).lower())
            saved = passed[name] = saves(context, who, self.save, self.dc, held)
            evades = self.halves and self.save == "ref" and who.has("improved evasion")
            shares[name] = (points, half_of(points), 0)[saved + evades] if self.halves else points * (not saved)
        told = [f"{name} {'saves' if saved else 'fails'}" for name, saved in passed.items()]
        dealt = self.dealt(state, context, shares)
        outcome = None if self.who[1:] else outcome_of(saved)
        return replace(
            dealt,
            verdict=f"{listed(told)}: {dealt.verdict}" if len(told) <= MOST_TOLD else dealt.verdict,
            outcome=outcome,
            passed=passed,
        )
