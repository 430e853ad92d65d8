"""Using a machinist's devices (pp. 59-61). Those that only change a sheet's figures are in sheets/figures.py."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, Self

from sayroll.interpreter.game import Context, Incomplete, LazyDataclass, Outcome, Refusal, count, listed
from sayroll.rules.broncosaurus.book.gear import DEVICES
from sayroll.rules.broncosaurus.book.tasks import CHARTS
from sayroll.rules.broncosaurus.book.weapons import AMMUNITION, WEAPONS
from sayroll.rules.broncosaurus.characters.overruling import Overrulable, when
from sayroll.rules.broncosaurus.characters.purse import stocked
from sayroll.rules.broncosaurus.combat.ammunition import used_up
from sayroll.rules.broncosaurus.combat.hit_points import and_is_now, consequences, hurt, lost
from sayroll.rules.broncosaurus.combat.saves import saves
from sayroll.rules.broncosaurus.sheets import figures
from sayroll.rules.broncosaurus.sheets.bonuses import extras
from sayroll.rules.broncosaurus.sheets.defense import Exposure, armor_class
from sayroll.rules.broncosaurus.sheets.naming import bind, bind_all, enter, enter_all, find, say
from sayroll.rules.broncosaurus.sheets.quick_characters import plain_person
from sayroll.rules.broncosaurus.state import Combatant, Effect, Encounter
from sayroll.rules.d20.amounts import LARGEST
from sayroll.rules.d20.attacks import attack_roll, longest_range, range_penalty, scatter
from sayroll.rules.d20.basics import ROUNDS_AN_HOUR, Modifier, size_steps, sum_of
from sayroll.rules.d20.rolls import Test, explain, outcome_of, percent, roll_dice

MITES, NETS, SPARKLE = "dyno mites", "microfilament bomb", "sparkle bomb"
BEAM, WARP, WHINER = "tractor beam", "warp render", "whiner"
GRENADES = (MITES, NETS, SPARKLE)
BEAM_LENGTH = 300
WARP_RETURN = (50, 40, 30, 20, 10)  # percent, hour by hour

LASTING = {BEAM: ("caught in the beam", "slowed by the beam"), WHINER: ("aggravated",)}
"""The conditions that hold until a device is switched off."""


class Struck(NamedTuple):
    who: Combatant
    clause: str
    saved: bool | None = None


class Use(LazyDataclass):
    """One use of a device, on each of its victims in turn."""

    context: Context
    user: str
    damage: int = 0
    eaten: bool = False
    repulse: bool = False

    def mites(self, who: Combatant) -> Struck:
        if figures.breathes_safely(who) and not self.eaten:
            return Struck(who, f"{who.name} is sealed against them")
        saved = None if self.eaten else saves(self.context, who, "ref", DEVICES[MITES].dc or 0)
        halvings = 0 if saved is None else saved + who.has("improved evasion")
        after = hurt(self.context, who, (self.damage, self.damage // 2, 0)[halvings])
        return Struck(after, f"{who.name} takes {lost(who, after)} damage{and_is_now(who, after)}", saved)

    def nets(self, who: Combatant) -> Struck:
        dc = int(str(CHARTS["microfilament table"].cell(who.size if size_steps(who.size) > 0 else "medium", "DC")))
        if saves(self.context, who, "dex", dc):
            return Struck(who, f"{who.name} dodges the nets", True)
        clause = f"{who.name} is entangled, with a DC {dc} Strength check each round to break out"
        return Struck(who.gaining(Effect("enmeshed", dc=dc)), clause, False)

    def sparkle(self, who: Combatant) -> Struck:
        eye = "bionic eye" in who.worn  # it has both this bomb's +2 and its own against blindness
        more = (Modifier("shielded eyes", 2 * (eye or "infrared goggles" in who.worn)), Modifier("bionic eye", 2 * eye))
        if saves(self.context, who, "ref", DEVICES[SPARKLE].dc or 0, *more):
            return Struck(who, f"{who.name} looks away in time", True)
        rounds = roll_dice(self.context, "2d6", "rounds blinded")
        return Struck(who.gaining(Effect("blinded", rounds)), f"{who.name} is blinded for {rounds} rounds", False)

    def beam(self, who: Combatant) -> Struck:
        caught, slowed = LASTING[BEAM]
        who = who.without(caught, slowed)
        if saves(self.context, who, "str", DEVICES[BEAM].dc or 0):
            return Struck(who.gaining(Effect(slowed, source=self.user)), f"{who.name} resists, but is slowed", True)
        feet = roll_dice(self.context, "1d10+20", "feet moved")
        clause = f"{who.name} is helpless and {'pushed' if self.repulse else 'pulled'} {feet} ft"
        return Struck(who.gaining(Effect(caught, source=self.user)), clause, False)

    def warp(self, who: Combatant) -> Struck:
        for hour, chance in enumerate(WARP_RETURN, 1):
            if percent(self.context, chance, f"a return in hour {hour}"):
                gone = who.gaining(Effect("in the warp", hour * ROUNDS_AN_HOUR))
                return Struck(gone, f"{who.name} vanishes, and will be back in {count(hour, 'hour')}")
        return Struck(who.gaining(Effect("in the warp")), f"{who.name} is lost in the warp for ever")

    def whine(self, who: Combatant) -> Struck:
        if not who.species:
            return Struck(who, f"{who.name} hears nothing")
        return Struck(who.gaining(Effect("aggravated", source=self.user)), f"{who.name} has -1 to attacks and saves")


EFFECTS: dict[str, Callable[[Use, Combatant], Struck]] = {
    MITES: Use.mites, NETS: Use.nets, SPARKLE: Use.sparkle, BEAM: Use.beam, WARP: Use.warp, WHINER: Use.whine,
}  # fmt: skip


class UseDevice(Overrulable):
    """With no user and no attack bonus, it has already hit."""

    device: str
    who: str = ""
    target: tuple[str, ...] = ()
    size: str | None = None  # of a target that has no sheet
    bonus: int | None = None
    distance: int | None = None
    eaten: bool = False
    repulse: bool = False

    wording = (
        "[{who} uses|use] {device}[ on {target}][ {size}][ {bonus:+}][ at {distance} feet]"
        "[{eaten?} in food][{repulse?} to repulse]"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.size and (self.target or self.who or self.bonus is not None or self.device == WHINER):
            raise Refusal("A size stands for a target that has already been hit. Otherwise, name the target.")
        if not (self.target or self.size) and not (self.who and self.device == WHINER):
            raise Incomplete("Name a target.", suggestions=[f"{self.device} at the raptor"])
        if (self.eaten and self.device != MITES) or (self.repulse and self.device != BEAM):
            raise Refusal("Only dyno-mites are eaten, and only a tractor beam repulses.")
        if self.bonus is not None and not self._is_aimed:
            raise Refusal("That makes no attack roll, so it takes no bonus.")

    @property
    def _is_aimed(self) -> bool:
        return self.device in (*GRENADES, WARP) and not self.eaten

    def resolve(self, state: Encounter, context: Context) -> Self:
        if self.size:
            return self
        who = self.who and bind(state, context, self.who)
        creatures = [each.name for each in state.combatants.values() if each.species and not each.is_dead]
        victims = tuple(name for name in bind_all(state, context, self.target or creatures) if name != who)
        if not victims or (self.device == WARP and len(victims) > 1):
            raise Refusal(f"The {self.device} needs {'one target' if victims else 'a creature to work on'}.")
        return replace(self, who=who, target=victims, bonus=(self.bonus or None) if who else self.bonus)

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        row, user = DEVICES[self.device], find(state, self.who) if self.who else None
        if user and self.device in LASTING:  # the effect names its source, who must then have a sheet
            state, user = enter(state, self.who)
        context.because(row.text, source=row.source)
        if (self.distance or 0) > (longest := self._longest()):
            raise Refusal(f"The {self.device} reaches {longest} ft. at most.")
        if user:
            state = state.keep(self._spent(context, user))
        stranger = replace(plain_person("the target"), size=self.size or "", hp=LARGEST, max_hp=LARGEST)
        state, victims = (state, [stranger]) if self.size else enter_all(state, self.target)
        rolls = self._is_aimed and (user or self.bonus is not None)
        attack = self._attack(context, user, victims[0]) if rolls else None
        if attack == "miss" and not self._lands_near(context):
            return Outcome(state, f"The {self.device} {'miss' if self.device == MITES else 'misses'}.", attack, 0)
        damage = roll_dice(context, row.damage, "damage", user.name if user else None) if row.damage else 0
        use = Use(context, user.name if user else "", damage, self.eaten, self.repulse)
        results = [EFFECTS[self.device](use, victim) for victim in victims]
        if self.device == MITES and not self.eaten and context.explains:
            context.tell(f"The cloud hangs for {roll_dice(context, '1d4+1', 'rounds it lasts')} rounds.")
        first, pairs = results[0], list(zip(victims, results, strict=True))
        return Outcome(
            state.keep(*(result.who for result in results if not self.size)),
            f"{row.name}: {listed(result.clause for result in results)}.",
            attack or (None if first.saved is None else outcome_of(first.saved)),
            lost(victims[0], first.who) if damage else None,
            consequences=tuple(line for before, after in pairs for line in consequences(before, after.who)),
        )

    def _increment(self) -> int:
        return DEVICES[self.device].range_increment_ft or WEAPONS["frag grenade"].range_increment_ft or 0

    def _longest(self) -> int:
        fixed = {BEAM: BEAM_LENGTH, WHINER: DEVICES[WHINER].radius_ft}.get(self.device)
        return fixed or longest_range(self._increment(), thrown=self.device in GRENADES)

    def _spent(self, context: Context, user: Combatant) -> Combatant:
        """A grenade or a warp render's energy pack is used up, where the sheet counts them."""
        user.check_able(attacking=True)
        if warning := figures.beyond_tech_level(user, DEVICES[self.device]):
            context.tell(warning)
        if figures.is_drained(user, self.device):
            recharging = f"{say(user.name)} recharges {self.device}"
            self.uphold(context, f"{user.name}'s {self.device} is out of power.", remedy=recharging)
        pack = AMMUNITION["energy pack"]
        if self.device == WARP and pack.id in user.inventory:
            self.uphold(context, when(user.inventory[pack.id] < pack.rounds, "A shot takes a whole energy pack."))
            return stocked(user, pack.id, -pack.rounds)
        return used_up(user, self.device) if self.device in GRENADES else user

    def _attack(self, context: Context, user: Combatant | None, target: Combatant) -> str:
        parts = [range_penalty(self.distance or 0, self._increment()), Modifier("as stated", self.bonus or 0)]
        if user:
            context.because("A device needs no weapon proficiency.", ruling="device attacks")
            parts += [*figures.base_attack(user), *figures.ability_check(user, "dex")]
            parts += [*extras(user, "attack", "ranged attack")]
        armor = armor_class(target, Exposure(ranged=True, touch="all"))
        explain(context, f"{target.name}'s touch AC", armor, signed=False)
        return attack_roll(context, Test("attack", parts, user.name if user else None), sum_of(armor), None)

    def _lands_near(self, context: Context) -> bool:
        radius = DEVICES[self.device].radius_ft
        return bool(radius and scatter(context, (self.distance or 0) // self._increment(), self.who or None) <= radius)
