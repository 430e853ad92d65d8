"""The attack command: what was said, made definite. combat/attack_sequence.py carries it out."""

from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import cycle
from typing import Any, Self

from sayroll.interpreter.game import (
    ATTACK,
    ME,
    PARTY,
    Context,
    Incomplete,
    OddsQuestion,
    Outcome,
    Refusal,
    Total,
    check_asides,
)
from sayroll.rules.broncosaurus.book.procedures import procedure
from sayroll.rules.broncosaurus.book.weapons import WEAPONS
from sayroll.rules.broncosaurus.combat import attack_talk
from sayroll.rules.broncosaurus.combat.attack_sequence import carry_out
from sayroll.rules.broncosaurus.combat.group_attacks import in_a_body, standing
from sayroll.rules.broncosaurus.combat.stances import points_for
from sayroll.rules.broncosaurus.sheets import attack_profile
from sayroll.rules.broncosaurus.sheets.attack_choice import arm_of, usual_arm
from sayroll.rules.broncosaurus.sheets.attack_profile import (
    ANY_WEAPON,
    LAUNCHER,
    MELEE_FEATS,
    STUNNING_FIST,
    TWO_WEAPONS,
    UNARMED,
    WHIRLWIND,
    Grip,
    with_implied,
    worded,
)
from sayroll.rules.broncosaurus.sheets.figures import is_powered
from sayroll.rules.broncosaurus.sheets.naming import (
    NAMES,
    bind,
    bind_all,
    enter_all,
    find,
    is_group,
    one_by_one,
    say,
    say_all,
)
from sayroll.rules.broncosaurus.sheets.weapon_kinds import is_of_kind, second_weapon, weapon_for, weapon_meant
from sayroll.rules.broncosaurus.state import Combatant, Encounter
from sayroll.rules.d20.amounts import LARGEST
from sayroll.rules.d20.basics import SAVES


class Attack(attack_talk.LooseAttack):
    """From a sheet (`Jesse shoots raptor 1`), from numbers (`colt +5 against ac 16`) or as a hit (`flamer huge`)."""

    is_hostile = has_one_result = True

    def __post_init__(self) -> None:
        attack_talk.check_sense(self)
        worked, _ = attack_talk.figures(self.penalty, self.restated)
        numbers = (
            self.ac,
            self.dc,
            self.distance,
            3 * (self.yards or 0),
            self.extra,
            self.power,
            self.expertise,
            *self.stated,
            *worked,
        )
        if any(isinstance(number, int) and abs(number) > LARGEST for number in numbers):
            raise Refusal(f"The limit for any number here is {LARGEST:,}.")
        if self.distance is not None and self.yards is not None:
            raise Refusal("That gives the distance twice. Say it once.")
        for group in attack_profile.EXCLUSIVE:
            if len(both := [way for way in group if way in with_implied(self.way)]) > 1:
                raise Refusal(f'"{both[0]}" and "{both[1]}" cannot go together.')
        if "grenade" in self.arm and LAUNCHER in self.arm:
            raise Incomplete("Say which grenade.")
        if {"claw", "gauntlet"} <= set(self.arm):  # `raptor claw gauntlet` is one weapon, and no raptor's attack
            raise Incomplete("Name one weapon.")
        if not self.rolls_to_hit and self.ac is not None:
            raise Incomplete("A damage roll takes no AC.")
        is_armed = self.arm or LAUNCHER in self.way or self.dice
        is_a_save = self.stated and all(isinstance(word, str) for word in self.stated)  # `fort save dc 12, Jesse`
        has_mark = self.rolls_to_hit and ((self.named and not is_a_save) or self.ac is not None or self.called_for)
        if not (self.attacker or self.unsaid or is_armed or has_mark):
            raise Incomplete("Say who attacks, or with what.", suggestions=["colt 45 plus 5 against ac 16"])
        is_sized = self.size and any(map(_has_effect, self.arm))  # and not "a small knife"
        has_figure = self.stated or {self.bonus, self.save_bonus, self.ac, self.dc, self.distance, self.yards} != {None}
        if self.rolls_to_hit and not (self.attacker or self.named or is_sized or self.called_for or has_figure):
            raise Incomplete("Name a target, or give an attack bonus.", suggestions=["trank dart large fort dc 15"])

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        if self.restated or self.off_arm or self.beaten is not None or (self.astride and self.named):
            return -1  # the same words also read as two bonuses, as the target's AC, or as a second target
        return 0 if self.attacker or self.arm or self.named or self.ac else 2  # `roll damage` may name a random table

    @property
    def may_split(self) -> bool:
        return is_group(self.attacker or "") or WHIRLWIND in self.way

    def in_turn(self, state: Encounter) -> list[Self]:
        if WHIRLWIND in self.way and (targets := standing(state, self.target)):
            return [replace(self.unrolled() if at else self, target=(name,)) for at, name in enumerate(targets)]
        return one_by_one(self, "attacker", state)

    def as_one_command(self, others: Sequence[Self], state: Encounter) -> "GangAttack | None":
        """Players hear of each of their own attacks, so this is only for others'."""
        names = tuple(each.attacker or "" for each in (self, *others))
        is_alike = all(replace(each, attacker=self.attacker, got=self.got) == self and not each.got for each in others)
        is_gang = len(set(names)) == len(names) and all(
            n in state.combatants and NAMES.side(state, n) != PARTY for n in names
        )
        if not (is_alike and is_gang and self.rolls_to_hit and self.named):
            return None
        return GangAttack(**_parts(self), gang=names)

    def check_narration(self, words: str) -> None:
        check_asides([words.removesuffix(" in range")], attack_talk.BEARS_ON_ATTACKS)

    def may_be_banter(self) -> bool:
        return not self.attacker and ME in self.target  # `just shoot me`

    def resolve(self, state: Encounter, context: Context) -> Self:
        attacker = bind(state, context, self.attacker) if self.attacker else self._implied_attacker(state, context)
        got = self.got if self.beaten is None else (Total(self.beaten, ATTACK), *self.got)
        said = replace(attack_talk.plain(self, state, attacker), got=got, beaten=None)
        return said._settled(state, context, attacker)

    def _settled(self, state: Encounter, context: Context, attacker: str | None) -> Self:
        weapon, ways = self._weapon(state, context, attacker)
        if procedure(weapon).area:
            caught = bind_all(state, context, [*self.target, *attack_talk.caught_beside(self, state, context)])
            targets = tuple(name for name in caught if name != attacker or name in self.target)
        elif len(self.target) > 1:
            raise Refusal(f"The {weapon} strikes one target at a time.")
        else:
            targets = tuple(bind(state, context, name) for name in self.target)
        if attacker in targets and attacker in state.combatants:
            raise Refusal(f"{attacker} is both attacker and target.")
        for who in (find(state, name) for name in targets if self.size):
            if who.size != self.size or not who.species:
                raise Refusal(f"{who.name} is {who.size}, as the sheet says. Leave the size out.")
        bonus, save_bonus = self._numbers(weapon, aims=bool(attacker or targets))
        size = self.size or ("medium" if save_bonus is not None or self._names_save() else None)
        is_rolled = self.ac is not None or self.called_for
        return replace(
            self._with_feats(context, find(state, attacker), weapon, ways) if attacker else self,
            attacker=attacker,
            arm=(weapon,),
            target=targets,
            size=None if targets else size,
            stated=(),
            bonus=(bonus or None) if attacker else 0 if bonus is None and is_rolled else bonus,
            distance=self.distance if self.yards is None else 3 * self.yards,
            yards=None,
            called_for=False,
            save_bonus=save_bonus,
            dc=None if self.dc == _printed_save(weapon)[1] else self.dc,
            way=ways,
            style="",
            beside=(),
        )

    def _with_feats(self, context: Context, who: Combatant, weapon: str, ways: tuple[str, ...]) -> Self:
        return replace(
            self,
            off_arm=second_weapon(who, weapon, self.off_arm, context) if TWO_WEAPONS in ways else None,
            power=points_for(context, who, "power attack", self.power),
            expertise=points_for(context, who, "expertise", self.expertise),
        )

    def needs_subject(self, state: Encounter) -> bool:
        return not (self._stands_alone() or state.order) if self.rolls_to_hit else not (self.arm or self.dice)

    def _stands_alone(self) -> bool:
        """It is made from stated numbers, or its weapon has an effect and has simply hit."""
        if self.stated or self.bonus is not None or self.size or LAUNCHER in (*self.arm, *self.way):
            return True
        return self.ac is not None or (any(map(_has_effect, self.arm)) and not self.called_for)

    def _implied_attacker(self, state: Encounter, context: Context) -> str | None:
        """`shoot raptor 1`: whoever's turn it is, or else a character."""
        if not self.rolls_to_hit or self._stands_alone():
            return None
        if state.order and state.order.turn not in self.named:
            return state.order.turn
        people = [who.name for who in state.combatants.values() if not who.species and who.name not in self.named]
        if not people and not self.arm:
            raise Refusal("Say who attacks, or with what.", suggestions=["colt 45 plus 5 against ac 16"])
        return context.choose("Who attacks?", people) if len(people) > 1 else next(iter(people), None)

    def _weapon(self, state: Encounter, context: Context, attacker: str | None) -> tuple[str, tuple[str, ...]]:
        ways = {*with_implied((*self.way, *[TWO_WEAPONS] * bool(self.off_arm))), *{LAUNCHER} & set(self.arm)} - {
            "from the front"
        }
        named = list(dict.fromkeys("frag grenade" if n == "grenade" else n for n in self.arm if n != LAUNCHER))
        if "heavy trank gun" in named and "trank gun" in named:  # `darts it with the heavy trank gun`
            named.remove("trank gun")
        if len(named) > 1:
            raise Refusal(f"That names both the {named[0]} and the {named[1]}. Attack with one.")
        who = find(state, attacker) if attacker else None
        named = [weapon_meant(who, name, context) for name in named if name != ANY_WEAPON]
        weapon = named[0] if named else LAUNCHER if LAUNCHER in ways else self._unnamed(who, context)
        if weapon == LAUNCHER:
            ways.add(LAUNCHER)
            weapon = context.choose("Which grenade?", [name for name, row in WEAPONS.items() if row.use == "grenade"])
        if "great cleave" in ways and who and not who.has("great cleave"):  # both are said "cleave"
            ways ^= {"great cleave", "cleave"}
        if who and not who.species and weapon in ("kick", "head butt", UNARMED):
            weapon = "energy gauntlet" if is_powered(who) else UNARMED
        row = WEAPONS.get(weapon)
        if LAUNCHER in ways and not (row and row.use == "grenade"):
            raise Refusal("A grenade launcher fires only grenades.")
        if weapon in (UNARMED, "energy gauntlet") or (row and row.use != "melee" and not row.ammunition):
            ways.discard("thrown")
        if "thrown" in ways and not (row and row.use == "melee" and row.range_increment_ft):
            raise Refusal(f"The {weapon} is not for throwing.")
        return weapon, tuple(sorted(ways))

    def _unnamed(self, who: Combatant | None, context: Context) -> str:
        """The weapon that the verb calls for, or else the usual one."""
        if not who or (self.dice and self.style and not who.wielding and not who.species):  # one of the GM's own
            return ANY_WEAPON
        if STUNNING_FIST in self.way:
            return UNARMED
        charges = "charging" in self.way and any(is_of_kind(name, attack_profile.MELEE) for name in who.inventory)
        is_melee = charges or (self.power, self.expertise) != (None, None) or not set(self.way).isdisjoint(MELEE_FEATS)
        return weapon_for(who, self.style or attack_profile.MELEE * is_melee, context) or usual_arm(who)

    def _names_save(self) -> bool:
        return self.dc is not None or any(isinstance(word, str) for word in self.stated)

    def _numbers(self, weapon: str, *, aims: bool) -> tuple[int | None, int | None]:
        """The attack bonus and the target's save bonus. A number straight after the save's name is the target's."""
        kinds = {blow.save or _printed_save(weapon)[0] for blow in procedure(weapon).blows} - {None}
        kinds |= {"ref"} if weapon == "trample" else set()
        if wrong := next((word for word in self.stated if isinstance(word, str) and word not in kinds), None):
            raise Refusal(f"The {weapon} calls for no {SAVES[wrong]} save.")
        if not kinds and (self.dc is not None or self.save_bonus is not None):
            raise Refusal(f"The {weapon} allows no save, so it has no DC. For armor, say AC.")
        pairs = list(zip((None, *self.stated), self.stated, strict=False))
        theirs = [n for before, n in pairs if isinstance(n, int) and isinstance(before, str)]
        mine = [n for before, n in pairs if isinstance(n, int) and not isinstance(before, str)]
        if self.ac is not None and not self.attacker and not mine and self.bonus is None:
            mine, theirs = theirs[-1:], theirs[:-1]
        elif kinds and not theirs and self.ac is None and not aims and (self.size or self._names_save()):
            mine, theirs = mine[:-1], mine[-1:]
        if len(theirs) > 1 or (len(mine) > 1 and not self.attacker):
            raise Refusal("That gives a bonus twice. Say it once.")
        return sum(mine) if mine else self.bonus, theirs[0] if theirs else self.save_bonus

    def words(self) -> str:
        """A follow-up reads these back before they are resolved, so they keep whatever bears on the roll."""
        weapon = " with ".join(dict.fromkeys(self.arm)) + f" and {self.off_arm}" * bool(self.off_arm)
        if self.attacker:
            verb = attack_talk.VERBS.get(self.style, "attacks")
            opening = [self._doing(verb), say_all(self.target), weapon and f"with {weapon}"]
        else:
            opening = [weapon.replace("trank gun", "trank dart") if self.size else weapon, say_all(self.target, "at")]
        return " ".join(filter(None, [*opening, *self._details()]))

    def _doing(self, verb: str) -> str:
        return f"{say(self.attacker or '')} {verb}"

    def _details(self) -> list[str]:
        numbers, ways = attack_talk.figures(self.penalty, self.restated)
        parts = [say_all(self.receiver, "to"), say_all(self.beside, "near"), *worded(ways)]
        parts += [word if isinstance(word, str) else f"{word:+}" for word in (*numbers, *self.stated)]
        parts += [] if self.yards is None else [f"at {self.yards} yards"]
        parts += [] if self.bonus is None else [f"{self.bonus:+}"]
        parts += [] if self.ac is None else [f"against ac {self.ac}"]
        parts += [self.size or ""]
        kind, printed = _printed_save(self.arm[0] if self.arm else "")
        dc = printed if self.dc is None and (self.size or self.target) and not self.attacker else self.dc
        if self.save_bonus is not None:
            parts.append(f"{kind if kind in SAVES else 'save'} {self.save_bonus:+}")
        elif dc is not None and kind in SAVES:
            parts.append(kind or "")
        parts += [] if dc is None else [f"dc {dc}"]
        parts += [] if self.distance is None else [f"at {self.distance} feet"]
        parts += [f"for {self.dice} damage"] if self.dice else []
        parts += [f"with {self.extra:+} damage"] if self.extra else []
        for feat, points in (("power attack", self.power), ("expertise", self.expertise)):
            parts += [] if points is None else [f"with {feat} {points or ''}".strip()]
        return parts + worded(tuple(way for way in self.way if way != "critical" or self.rolls_to_hit))

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        return carry_out(self, state, context)


class GangAttack(Attack):
    """The same attack by several, with one reply. Several targets are shared out among them, one each."""

    gang: tuple[str, ...] = ()

    def resolve(self, state: Encounter, context: Context) -> Self:
        attacks = self._each(state, context)
        first, targets = attacks[0], tuple(dict.fromkeys(name for attack in attacks for name in attack.target))
        is_alike = all(replace(attack, attacker=first.attacker, target=first.target) == first for attack in attacks)
        settled = replace(self, **_parts(first)) if is_alike else self
        return replace(settled, target=targets, receiver=(), got=self.got)

    def _each(self, state: Encounter, context: Context) -> list[Attack]:
        alone = Attack(**_parts(self)).unrolled()
        is_blast = any(
            procedure("frag grenade" if arm == "grenade" else arm).area for arm in self.arm if arm != "shotgun"
        )
        targets = [] if is_blast else [bind(state, context, name) for name in standing(state, self.target)]
        shares = cycle([(name,) for name in targets] or [self.target])
        return [replace(alone, attacker=name, target=next(shares)).resolve(state, context) for name in self.gang]

    def _doing(self, verb: str) -> str:
        return f"{say_all(self.gang)} {verb.removesuffix('s')}"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        state, targets = enter_all(state, self.target)
        return in_a_body(replace(self, target=tuple(who.name for who in targets))._each(state, context), state, context)


class RollDamage(Attack):
    """`Winchester critical damage`: the hit is taken as made."""

    all_faces: bool = False  # `Jesse rolled 6 for damage`, which must not pass for the first of several dice

    rolls_to_hit = False

    def resolve(self, state: Encounter, context: Context) -> Attack:  # type: ignore[override]
        """`the raptor is hit by a trank dart` is `trank dart at raptor`."""
        roll = super().resolve(state, context)
        if self.all_faces:
            roll._check_faces(state)
        is_plain_hit = not (roll.attacker or roll.bonus is not None or "critical" in roll.way)
        if is_plain_hit and (roll.target or roll.size) and _has_effect(roll.arm[0]):
            return Attack(**_parts(roll))
        return replace(roll, all_faces=False)

    def _check_faces(self, state: Encounter) -> None:
        feet = self.distance or 0
        arm = arm_of(find(state, self.attacker or ""), self.arm[0], Grip(self.way, feet))
        dice = arm.procedure.at(feet).damage or arm.damage
        if dice and len(self.got) < dice.number * (arm.multiplier if "critical" in self.way else 1):
            victim = say_all(self.target) or "the raptor"
            raise Refusal(
                f"That takes more dice: the {arm.name} rolls {dice}. Give each face, or say who takes the total.",
                suggestions=[f"{victim} takes {face} damage" for face in self.got[:1]],
            )

    def words(self) -> str:
        opening = f"{say(self.attacker)} rolls" if self.attacker else "roll"
        weapon = f"with {' with '.join(self.arm)}" if self.arm else ""
        damage = "critical damage" if "critical" in self.way else "damage"
        return " ".join(filter(None, [opening, damage, weapon, say_all(self.target, "at"), *self._details()]))


class OddsOfAttack(OddsQuestion[Encounter]):
    shot: Attack

    reluctance = -1

    def about(self, state: Encounter, context: Context) -> Attack:
        return self.shot


class OddsOfDamage(OddsOfAttack):
    shot: RollDamage


def _parts(attack: Attack) -> dict[str, Any]:
    return {part.name: getattr(attack, part.name) for part in fields(Attack)}


def _has_effect(weapon: str) -> bool:
    rule = procedure("frag grenade" if weapon == "grenade" else weapon)
    return rule.dart or any(blow.effect or blow.failure or blow.passing for blow in rule.blows)


def _printed_save(weapon: str) -> tuple[str | None, int | None]:
    """A weapon's save, and its DC where that is always the same."""
    row, blows = WEAPONS.get(weapon), procedure(weapon).blows
    kind = next((blow.save for blow in blows if blow.save), row.save if row else None)
    return kind, (blows[0].dc or (row.dc if row else None)) if len(blows) == 1 else None
