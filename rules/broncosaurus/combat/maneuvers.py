"""The core special attacks: trip, disarm, bull rush and feint, and aiding another."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import ATTACK, Context, Frozen, Held, Outcome, Refusal
from sayroll.rules.broncosaurus.book.characters import SKILLS
from sayroll.rules.broncosaurus.book.weapons import WEAPONS
from sayroll.rules.broncosaurus.combat.hit_points import exerted
from sayroll.rules.broncosaurus.combat.positions import openings
from sayroll.rules.broncosaurus.combat.saves import held_for
from sayroll.rules.broncosaurus.combat.special_attacks import by_bulk
from sayroll.rules.broncosaurus.sheets import figures
from sayroll.rules.broncosaurus.sheets.attack_choice import arm_of, natural_attacks
from sayroll.rules.broncosaurus.sheets.attack_profile import MELEE, UNARMED, AttackProfile, Grip
from sayroll.rules.broncosaurus.sheets.defense import Exposure, armor_class
from sayroll.rules.broncosaurus.sheets.naming import NAMES, AboutOne, Pair, enter_all, say
from sayroll.rules.broncosaurus.sheets.weapon_kinds import is_of_kind
from sayroll.rules.broncosaurus.state import Combatant, Effect, Encounter
from sayroll.rules.d20 import maneuvers
from sayroll.rules.d20.attacks import attack_roll
from sayroll.rules.d20.basics import ABILITIES, SIZES, SRD, Modifier, size_steps, sum_of
from sayroll.rules.d20.rolls import Test, explain, margin, outcome_of, roll, wins

TWO_HANDS = Modifier("held in both hands", 4)
NO_MELEE_WEAPON = Modifier("not a melee weapon", -4, "disarming")
CHARGE = Modifier("charging", 2)


def melee_arm(context: Context, who: Combatant, *, bare: bool = False) -> AttackProfile:
    """The melee weapon in hand, or else their body."""
    held = who.wielding if not bare and is_of_kind(who.wielding, MELEE) else None
    name = held or next(iter(natural_attacks(who)), UNARMED)
    return arm_of(who, name, Grip(soldier_melee=context.ruling("soldier melee")))


def touches(state: Encounter, context: Context, who: Combatant, target: Combatant, held: Modifier) -> bool:
    """The unarmed melee touch attack that opens a trip or a grapple."""
    test = Test("touch attack", [*melee_arm(context, who, bare=True).to_hit, *openings(who, target), held], who.name)
    exposure = Exposure(touch="all", flat_footed=state.order.yet_to_act(target.name), attacker=who.name)
    armor = armor_class(target, exposure)
    explain(context, f"{target.name}'s touch AC", armor, signed=False)
    return attack_roll(context, test, sum_of(armor), None) != "miss"


def footing(who: Combatant, label: str, *abilities: str) -> Test:
    """A defender's check, by the best of these."""
    best = max(abilities, key=lambda ability: figures.ability(who, ability).value)
    return by_bulk(who, best, label, *[maneuvers.STABILITY] * who.is_quadruped)


class Maneuver(Pair):
    """It takes the place of an attack."""

    is_hostile = True
    reluctance = -1  # a machine is disarmed too

    def between(self, state: Encounter, context: Context, who: Combatant, target: Combatant) -> Outcome[Encounter]:
        who.check_able(attacking=True)
        if target.is_gone:
            raise Refusal(f"{target.name} is {target.conditions[0]}.")
        context.because("Any attack of opportunity that it provokes is the GM's to call.", source=SRD)
        outcome = self.tried(state, context, who, target)
        weary = exerted(context, outcome.state.combatants[who.name])
        dying = f" The effort leaves {who.name} dying." * ("disabled" in who.conditions)
        return replace(outcome, state=outcome.state.keep(weary), verdict=outcome.verdict + dying, kind="roll")

    def tried(self, state: Encounter, context: Context, who: Combatant, target: Combatant) -> Outcome[Encounter]:
        raise NotImplementedError

    def check_size(self, who: Combatant, target: Combatant) -> None:
        if size_steps(target.size, who.size) > 1:
            raise Refusal(f"{target.name} is more than a size larger than {who.name}, which is too big for that.")


class Trip(Maneuver):
    verb = "trips"

    def tried(self, state: Encounter, context: Context, who: Combatant, target: Combatant) -> Outcome[Encounter]:
        self.check_size(who, target)
        if "prone" in target.conditions:
            raise Refusal(f"{target.name} is already prone.")
        state, held = held_for(state, context, who, "attack")
        if not touches(state, context, who, target, held):
            return Outcome(state, f"{who.name} fails to lay a hand on {target.name}.", "failure")
        if wins(context, by_bulk(who, "str", "Strength check to trip"), self._resisting(target)):
            if who.has("improved trip"):
                context.tell(f'Improved Trip: "{say(who.name)} attacks {say(target.name)}" follows at once.')
            deed = f"pulls {target.name} from the saddle" if target.mount else f"trips {target.name}"
            return Outcome(
                state.put(_floored(target)),
                f"{who.name} {deed}, who is prone.",
                "success",
                consequences=(f"{target.name} is prone",),
            )
        stands = f"{who.name} fails to trip {target.name}"
        if target.barred() or not wins(context, by_bulk(target, "str", "trip in return"), self._resisting(who)):
            return Outcome(state, f"{stands}.", "failure")
        verdict = f"{stands}, and is tripped in return."
        return Outcome(state.put(_floored(who)), verdict, "failure", consequences=(f"{who.name} is prone",))

    @staticmethod
    def _resisting(who: Combatant) -> Test:
        on_foot = footing(who, "check to stay up", "str", "dex")
        seated = Test("Ride check to stay up", figures.skill(who, "ride"), who.name)
        return seated if who.mount and seated.bonus > on_foot.bonus else on_foot


def _floored(who: Combatant) -> Combatant:
    return replace(who, mount="").gaining(Effect("prone"))


class Disarm(Maneuver):
    """Opposed attack rolls. The weapon falls, or ends up with whoever took it bare-handed."""

    verb = "disarms"

    def tried(self, state: Encounter, context: Context, who: Combatant, target: Combatant) -> Outcome[Encounter]:
        if not target.wielding:
            raise Refusal(f"{target.name} holds no weapon.", suggestions=[f"{say(target.name)} wields a knife"])
        state, held = held_for(state, context, who, "attack")
        if self._wins(context, who, target, held):
            return self._taken(state, context, who, target, "success", f"{who.name} disarms {target.name}")
        fails = f"{who.name} fails to disarm {target.name}"
        is_safe = who.has("improved disarm") or target.barred() or not is_of_kind(who.wielding, MELEE)
        if is_safe or not self._wins(context, target, who, Modifier("held", 0)):
            return Outcome(state, f"{fails}.", "failure")
        return self._taken(state, context, target, who, "failure", f"{fails}, and is disarmed in return")

    @staticmethod
    def _wins(context: Context, who: Combatant, target: Combatant, held: Modifier) -> bool:
        arm, theirs = melee_arm(context, who), WEAPONS[target.wielding]
        size = arm.weapon.size if arm.weapon else _fist_size(who)
        mine = [*arm.to_hit, *openings(who, None), maneuvers.larger_weapon(size, theirs.size), held]
        grip = [*melee_arm(context, target).to_hit, *openings(target, None), maneuvers.larger_weapon(theirs.size, size)]
        grip += [TWO_HANDS] * maneuvers.is_two_handed(theirs.size, target.size)
        grip += [NO_MELEE_WEAPON] * (theirs.use != "melee")
        return wins(
            context, Test("attack roll to disarm", mine, who.name), Test("attack roll to hold on", grip, target.name)
        )

    @staticmethod
    def _taken(
        state: Encounter, context: Context, who: Combatant, loser: Combatant, outcome: str, deed: str
    ) -> Outcome[Encounter]:
        weapon, left = loser.wielding, loser.inventory.get(loser.wielding, 1) - 1
        state = state.put(replace(loser, wielding="", inventory=loser.inventory.set(weapon, left)))
        if who.is_person and not melee_arm(context, who).weapon:
            state = state.put(
                replace(who, inventory=who.inventory.set(weapon, who.inventory.get(weapon, who.wielding == weapon) + 1))
            )
            where = f"{who.name} has the {weapon}"
        else:
            where = f"the {weapon} is on the ground"
            context.hint(f'"{say(loser.name)} picks up the {weapon}" gets it back.', "a dropped weapon")
        return Outcome(state, f"{deed}: {where}.", outcome, consequences=(f"{loser.name} is disarmed",))


def _fist_size(who: Combatant) -> str:
    """A fist or a jaw counts as a weapon two sizes smaller than its owner."""
    return SIZES[max(0, SIZES.index(who.size) - 2)]


class BullRush(Maneuver):
    charging: bool = False

    verb = "bull rushes"

    def words(self) -> str:
        return super().words() + " on a charge" * self.charging

    def tried(self, state: Encounter, context: Context, who: Combatant, target: Combatant) -> Outcome[Encounter]:
        self.check_size(who, target)
        if self.charging and state.order:
            state = state.put(who.gaining(Effect("charging")))
        mine = by_bulk(who, "str", "bull rush", *[CHARGE] * self.charging)
        lead = margin(context, mine, footing(target, "Strength check to stand firm", "str"))
        if lead is None:
            return Outcome(state, f"{target.name} stands firm, and {who.name} falls back 5 ft.", "failure")
        if not context.explains:  # the distance is no total, so odds need not try each one
            return Outcome(state, "", "success")
        further = f", or up to {5 + lead} ft. by following" * bool(lead)
        verdict = f"{who.name} drives {target.name} back 5 ft{'.' * bool(lead)}{further}."
        return Outcome(state, verdict, "success", data={"feet": 5 + lead})


class Feint(Maneuver):
    verb = "feints at"

    def tried(self, state: Encounter, context: Context, who: Combatant, target: Combatant) -> Outcome[Encounter]:
        if target.machine or "int" not in target.scores:
            raise Refusal(f"{target.name} has no mind to mislead.")
        harder = maneuvers.feint_penalty(figures.score(target, "int"), humanoid=target.is_person)
        bluff = Test("Bluff check", [*figures.skill(who, "bluff"), harder], who.name)
        if not wins(context, bluff, Test("Sense Motive check", figures.skill(target, "sense motive"), target.name)):
            return Outcome(state, f"{target.name} is not fooled.", "failure")
        verdict = f"{target.name} is fooled, and has no Dexterity bonus against {who.name}'s next attack."
        return Outcome(state.put(target.gaining(Effect("feinted", 2, against=who.name))), verdict, "success")


class Aid(AboutOne):
    """Against a foe, an attack roll at AC 10 gives +2 to an ally's attack or AC. With a check, it is DC 10."""

    ally: str
    target: str = ""
    defends: bool = False
    skill: str = ""

    wording = "{who} aids {ally:name}'s [{skill} check|{defends?}defense against {target}|attack on {target}]"

    def resolve(self, state: Encounter, context: Context) -> Self:
        bound = super().resolve(state, context)
        if bound.ally in (bound.who, bound.target) or bound.who == bound.target:
            raise Refusal("Aid is from one, to another.")
        if bound.skill and bound.skill not in (*SKILLS, *ABILITIES):
            raise Refusal("Name the skill or the ability.")
        return bound

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        state, (who, ally, *foe) = enter_all(state, filter(None, [self.who, self.ally, self.target]))
        who.check_able(attacking=bool(foe))
        context.because("Aid from several helpers adds up.", source=SRD)
        if not foe:
            return self._with_check(state, context, who, ally)
        test = Test("attack to aid", [*melee_arm(context, who).to_hit, *openings(who, None)], who.name, automatic=True)
        total, passed = roll(context, test, maneuvers.AID_AC, ATTACK)
        state = state.keep(exerted(context, who))
        if not passed:
            return Outcome(state, f"{who.name} is no help against {foe[0].name}.", "failure", total)
        name, figure, gain = ("covered", "ac", "AC") if self.defends else ("aided", "attack", "on the next attack")
        rounds = 1 if self.defends or state.order else None
        aid = Effect(name, rounds, modifiers=Frozen({figure: maneuvers.AID_BONUS}), against=foe[0].name)
        verdict = f"{who.name} gives {ally.name} {maneuvers.AID_BONUS:+} {gain} against {foe[0].name}."
        return Outcome(state.put(ally.also_gaining(aid)), verdict, "success", total)

    def _with_check(self, state: Encounter, context: Context, who: Combatant, ally: Combatant) -> Outcome[Encounter]:
        is_skill = self.skill in SKILLS
        label = f"{SKILLS[self.skill].name if is_skill else ABILITIES[self.skill]} check"
        modifiers = figures.skill(who, self.skill) if is_skill else figures.ability_check(who, self.skill)
        total, passed = roll(context, Test(label, modifiers, who.name), maneuvers.AID_DC)
        if passed:
            held = Held(maneuvers.AID_BONUS, kind=f"{self.skill} check" if is_skill else "check")
            state = NAMES.with_margin(state, ally.name, held=(*state.kit.margin(ally.name).held, held))
        help_given = f"gives {ally.name} {maneuvers.AID_BONUS:+} on the next {label}" if passed else "is no help"
        return Outcome(state, f"{who.name} {help_given}.", outcome_of(bool(passed)), total)
