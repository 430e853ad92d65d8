"""Attacks with a weapon, and a monster's actions."""

from dataclasses import field, replace
from typing import Self

from sayroll.interpreter.game import DESCRIBES, FOES, PARTY, Context, Incomplete, Node, Refusal, listed, worded
from sayroll.rules.d20.amounts import Amount
from sayroll.rules.fifth_edition.book import WEAPONS, Action, Dice
from sayroll.rules.fifth_edition.play.blows import CRITICAL, HIT, Blow, attack, blast
from sayroll.rules.fifth_edition.play.d20_tests import Manner
from sayroll.rules.fifth_edition.play.hit_points import roll
from sayroll.rules.fifth_edition.scene import SIDES, Result, Scene
from sayroll.rules.fifth_edition.sheets import figures
from sayroll.rules.fifth_edition.state import Adventure, Creature

MOST_ATTACKS = 20
MOST_PLUS = 3  # of a magic weapon


class Extra(Node):
    """More damage on a hit, such as `+2d6 fire damage`. With no type, it has the weapon's."""

    signed: int = 1
    sides: int | None = None
    kind: str = ""

    def __post_init__(self) -> None:
        Amount(max(0, self.signed), self.sides)  # which has the limits

    def words(self) -> str:
        return worded("{signed:+}[d{sides}][ {kind}] damage", self)

    def on(self, action: Action) -> Action:
        if not (action.damage and (self.sides or self.kind)):
            return figures.with_bonus(action, self.signed)
        amount = (self.signed, self.sides, 0) if self.sides else (0, 0, self.signed)
        return action._replace(damage=(*action.damage, Dice(*amount, self.kind or action.damage[0].type)))


class Aimed(Manner):
    """What may be said of an attack or a spell."""

    who: str
    target: tuple[str, ...] = ()
    distance: int | None = None
    extra: tuple[Extra, ...] = ()

    never_narration = ("dark", "darkness", "fog", "hidden", "unseen", "cover", "flanking", "smite", "sneak", "rage")

    @property
    def details(self) -> str:
        return worded("[ at {distance} feet]", self) + "".join(f" {each.words()}" for each in self.extra) + self.manner

    def aimed(self, state: Adventure, context: Context) -> tuple[str, ...]:
        """With nobody named, the only foe."""
        foes = SIDES.living(state, PARTY if SIDES.side(state, self.who) == FOES else FOES)
        return self.target or ((context.choose("At whom?", foes),) if foes[1:] else foes)

    def blow(self, scene: Scene, action: Action) -> Blow:
        if dead := [name for name in self.target if scene[name].has("dead")]:
            raise Refusal(f"{dead[0]} is dead.")
        for each in self.extra:
            action = each.on(action)
        return Blow(self.who, action, self, self.distance)


class Attack(Aimed):
    arm: str = ""
    quality: tuple[str, ...] = ()  # "silvered", "thrown", "two hands" and the like
    shoots: bool = False
    multiattack: bool = False
    times: int | None = None
    vaguely: bool = False  # `goes for`, which is an attack only on a foe
    bare: bool = False  # `second attack`, which with a number may tell of one that has been made
    enchanted: int = field(default=0, metadata={DESCRIBES: "arm"})  # `with a +2 longsword`

    is_hostile = has_one_result = True
    wording = (
        "{who} [{multiattack?}multiattacks|attacks][ {target}][ with {weapon}][, {quality}][, {times} times]{details}"
    )

    def __post_init__(self) -> None:
        if self.times is not None and (self.multiattack or not 1 <= self.times <= MOST_ATTACKS):
            raise Incomplete(f"Make a multiattack, or from 1 to {MOST_ATTACKS} attacks.")
        if self.enchanted < 0:
            raise Incomplete("")
        if self.bare and self.got:
            raise Incomplete("Say whom that attack is on.")

    def resolve(self, state: Adventure, context: Context) -> Self:
        who, arm = state.creatures[self.who], self.arm
        if self.target == (self.who,):
            raise Refusal("That takes two.")
        if self.vaguely and any(SIDES.side(state, name) == SIDES.side(state, self.who) for name in self.target):
            raise Refusal('If that is an attack, say "attacks".')
        if not (arm or self.multiattack):
            if who.character_class and who.trade.casting_ability and not (who.wielding or self.target):
                raise Refusal(f"{who.name} holds no weapon. Cast a spell, which rolls for itself, or name the weapon.")
            from_afar = self.shoots or "thrown" in self.quality
            fitting = (each for each in figures.actions(who).values() if not from_afar or each.range)
            if not (arm := next((each.name for each in fitting if each.ranged or not self.shoots), "")):
                raise Refusal(f"{who.name} has nothing in hand for that. Name the weapon.")
        target = tuple(name for name in self.aimed(state, context) if name != self.who)
        action = self._action(who, arm) if arm else None
        arm, enchanted = (action.name, self._as_a_plus(who, action)) if action else ("", 0)
        is_quoted = who.block and action and self.bonus == action.to_hit  # `+6 to hit`, read from its stat block
        settled = replace(self, target=target, arm=arm, enchanted=enchanted, bonus=None if is_quoted else self.bonus)
        return replace(settled, shoots=False, vaguely=False, bare=False)

    @property
    def weapon(self) -> str:
        return f"+{self.enchanted} {self.arm}" if self.enchanted else self.arm

    def _as_a_plus(self, who: Creature, action: Action) -> int:
        """0 where it only quotes the sheet, as a goblin's `+4 scimitar` does."""
        is_its_bonus = self.enchanted == action.to_hit and (who.block or self.enchanted > MOST_PLUS)
        if is_its_bonus or not self._beyond_the_sheet(who, action.name):
            return 0
        if self.enchanted > MOST_PLUS:
            raise Refusal(f"The sheet has no such figure. Put a bonus above +{MOST_PLUS} after the weapon's name.")
        return self.enchanted

    def _beyond_the_sheet(self, who: Creature, arm: str) -> int:
        """How much of the stated plus is not on the sheet already, for the weapon in hand."""
        return self.enchanted and self.enchanted - who.plus * (arm == who.wielding)

    def _action(self, who: Creature, arm: str) -> Action:
        """A short name, such as "sword" or "breath", is for the first that ends so."""
        own, weapon = figures.actions(who), (WEAPONS | {figures.UNARMED.name: figures.UNARMED}).get(arm)
        fitting = (each for name, each in own.items() if name.removesuffix("s").endswith(arm.removesuffix("s")))
        alike = next(fitting, None) if who.block or not weapon else None  # an ogre's "club" is its greatclub
        if not (action := own.get(arm) or alike or (weapon and figures.weapon_attack(who, weapon))):
            raise Refusal(f"{who.name} has no {arm} in hand, only {listed(own)}. Name any other weapon in full.")
        reach = action.reach or 5
        is_thrown = not action.ranged and ("thrown" in self.quality or (self.distance or 0) > reach)
        if action.to_hit is not None and max(self.distance or 0, is_thrown * (reach + 1)) > max((reach, *action.range)):
            raise Refusal(f"The {action.name} reaches only {max((reach, *action.range))} feet.")
        if "off hand" in self.quality and action.damage and not who.block:
            action = figures.with_bonus(action, -max(0, action.damage[0].bonus - who.plus * (arm == who.wielding)))
        qualities = (*action.qualities, *self.quality)
        holds = {**dict.fromkeys(qualities, True), "thrown": is_thrown, "half hp or less": 2 * who.hp <= who.max_hp}
        is_other = holds.get(action.when) and not (is_thrown and action.when == "two hands")
        damage = (*action.instead, *action.damage[1:]) if action.instead and is_other else action.damage
        return action._replace(damage=damage, ranged=action.ranged or is_thrown, qualities=qualities)

    def _with_its_plus(self, who: Creature, action: Action) -> Action:
        """To hit and to damage. The other weapons of a multiattack get none."""
        if action.to_hit is not None and action.name == self.arm and (more := self._beyond_the_sheet(who, self.arm)):
            action = action._replace(to_hit=action.to_hit + more, qualities=(*action.qualities, "magical"))
            return figures.with_bonus(action, more)
        return action

    def _sequence(self, who: Creature, context: Context) -> list[str]:
        if not self.multiattack:
            return [self.arm] * max(self.times or 1, len(self.target))
        if who.character_class:
            more = sum(who.level >= level for level in who.trade.extra_attack_at)
            return [self.arm or figures.usual_attack(who).name] * (1 + more)
        attacks = [name for name, action in figures.actions(who).items() if action.to_hit is not None]
        routines = [each for each in (who.block.multiattack if who.block else ()) if not self.arm or self.arm in each]
        if not (routines := [each for each in routines if any(name in attacks for name in each)]):
            raise Refusal(f"{who.name} has no multiattack{self.arm and ' with its '}{self.arm}.")
        routine = max(routines, key=lambda each: str(each.get(self.arm)))
        if others := [name for name in routine if name not in attacks]:
            context.tell(f"It may also use its {listed(others)}.")
        counts = {
            name: roll(context, Dice.read(str(n)), "the number of attacks", who.name) for name, n in routine.items()
        }
        return [name for name, times in counts.items() if name in attacks for _ in range(times)]

    def enact(self, scene: Scene) -> Result:
        (who := scene[self.who]).check_able()
        actions = (self._action(who, arm) for arm in self._sequence(who, scene.context))
        blows = [self.blow(scene, self._with_its_plus(who, action)) for action in actions]
        if (action := blows[0].action).recharge or action.per_day:
            if blows[1:] and action.to_hit is not None:
                raise Refusal(f"One use of the {action.name} is one attack.")
            if who.spent.get(action.shares or action.name, 0) >= (action.per_day or 1):
                raise Refusal(f"{who.name}'s {action.name} is spent, until it recharges or they rest.")
            scene.put(who.spending(action.shares or action.name))
        if action.to_hit is None:
            return blast(scene, blows[0], self.target)
        if len(self.target) > len(blows) or (blows[1:] and not self.target):
            raise Refusal(f"Name from 1 to {len(blows)} targets for that.")
        return attack(scene, blows, self.target)


class RollDamage(Attack):
    """The hit is taken as made. With no target, the damage is only rolled."""

    critical: bool = False

    wording = "{who} rolls [{critical?}critical ]damage[ against {target}][ with {weapon}][, {quality}]{details}"

    def aimed(self, state: Adventure, context: Context) -> tuple[str, ...]:
        return self.target

    def blow(self, scene: Scene, action: Action) -> Blow:
        return super().blow(scene, action)._replace(made=CRITICAL if self.critical else HIT)
