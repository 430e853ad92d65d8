"""Rests, hit dice, and time that passes."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import PARTY, Context, Frozen, Refusal, count, listed
from sayroll.rules.d20.amounts import LARGEST
from sayroll.rules.d20.basics import ROUNDS_AN_HOUR, ROUNDS_IN
from sayroll.rules.fifth_edition.book import Dice
from sayroll.rules.fifth_edition.play.hit_points import heal, roll
from sayroll.rules.fifth_edition.play.turns import elapse, waiting
from sayroll.rules.fifth_edition.scene import SIDES, Deed, Result, Scene
from sayroll.rules.fifth_edition.sheets import figures
from sayroll.rules.fifth_edition.state import Adventure, Creature

HIT_DICE = "hit dice"


class Rest(Deed):
    length: str
    who: tuple[str, ...] = ()  # by default, the party

    suits_the_party = True
    wording = "[{who} ]take{s} a {length} rest"

    def needs_subject(self, state: Adventure) -> bool:
        return False

    def resolve(self, state: Adventure, context: Context) -> Self:
        return replace(self, who=self.who or SIDES.living(state, PARTY))

    def enact(self, scene: Scene) -> Result:
        is_long = self.length == "long"
        able = [name for name in self.who if scene[name].hp or (scene[name].has("stable") and not is_long)]
        problem = f"{listed(name for name in self.who if name not in able) or 'Someone'} needs 1 hp for that rest."
        if not able:
            raise Refusal(problem)
        if len(able) < len(self.who):
            scene.context.tell(problem)
        is_everyone = set(self.who) >= set(SIDES.living(scene.state, PARTY))  # or each of them would pass the time
        for name in scene.state.creatures if is_everyone else able:
            elapse(scene, name, ROUNDS_AN_HOUR * (8 if is_long else 1))
        for name in able:
            scene.put(_after_long_rest(scene[name]) if is_long else _after_short_rest(scene[name]))
        if not is_long:
            scene.context.hint(f'"{self.say(able[0])} spends 1 hit die" heals.', HIT_DICE)
        told = scene.each([scene[name].standing for name in able], able, "are rested")
        return replace(scene.outcome(f"After a {self.length} rest, {told}"), kind="change")


def _after_short_rest(who: Creature) -> Creature:
    restored = [*waiting(who), *figures.SLOTS[:5] * (who.trade.slots_return == "short rest")]
    return replace(who, spent=Frozen((what, number) for what, number in who.spent.items() if what not in restored))


def _after_long_rest(who: Creature) -> Creature:
    still_spent = who.spent.get(HIT_DICE, 0) - max(1, who.level // 2)
    who = replace(who, temp_hp=0, exhaustion=max(0, who.exhaustion - 1), spent=Frozen()).spending(HIT_DICE, still_spent)
    return replace(who, hp=who.max_hp)


class SpendHitDice(Deed):
    who: str
    points: int = 1

    wording = "{who} spends {points} hit dice"

    @property
    def heals(self) -> tuple[str, ...]:
        return (self.who,)

    def enact(self, scene: Scene) -> Result:
        left = figures.value_of(who := scene[self.who], HIT_DICE)
        if who.is_dying or not 1 <= self.points <= left:
            raise Refusal(f"{who.standing}, and can spend {count(left * (not who.is_dying), 'hit die', HIT_DICE)}.")
        dice = Dice(self.points, who.trade.hit_die, self.points * who.modifier("constitution"))
        scene.put(who.spending(HIT_DICE, self.points))
        healed = heal(scene, who.name, total := roll(scene.context, dice, HIT_DICE, who.name))
        return scene.outcome(f"{healed}, with {count(left - self.points, 'hit die', HIT_DICE)} left", total=total)


class PassTime(Deed):
    """Spells and conditions run out. Only a rest heals."""

    unit: str
    rounds: int = 1  # of that unit

    wording = "{rounds} {unit}s pass"

    def enact(self, scene: Scene) -> Result:
        if not 1 <= self.rounds <= LARGEST:
            raise Refusal(f"From 1 to {LARGEST:,} can pass at once.")
        rounds, kit = self.rounds * ROUNDS_IN[self.unit], scene.state.kit
        days, hour = divmod(kit.hour + rounds // ROUNDS_AN_HOUR, 24)
        scene.state = replace(scene.state, kit=replace(kit, day=kit.day + days, hour=hour))
        for name in scene.state.creatures:
            elapse(scene, name, rounds)
        return replace(scene.outcome(f"It is {count(self.rounds, self.unit)} later", day=kit.day + days), kind="change")
