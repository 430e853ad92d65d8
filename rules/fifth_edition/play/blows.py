"""What an action does to its targets: attack rolls, and saves against a blast."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sayroll.interpreter.game import Incomplete, count, listed, worded
from sayroll.rules.d20.attacks import OUTCOMES
from sayroll.rules.d20.basics import Modifier
from sayroll.rules.d20.hit_points import SaveOrDamageTalk
from sayroll.rules.d20.rolls import Test, outcome_of
from sayroll.rules.fifth_edition.book import ABILITIES, Action, Dice
from sayroll.rules.fifth_edition.play.conditions import inflict
from sayroll.rules.fifth_edition.play.d20_tests import PLAIN, Manner
from sayroll.rules.fifth_edition.play.hit_points import Damage, after_defenses, halved, hurt, rolled, whole, wounded
from sayroll.rules.fifth_edition.scene import Result, Scene
from sayroll.rules.fifth_edition.sheets import figures
from sayroll.rules.fifth_edition.state import Adventure, Effect

MISS, HIT, CRITICAL = range(3)
Tally = tuple[Adventure, int, int]  # with the best result so far, and the number of hits


class Blow(NamedTuple):
    """An action, as one creature makes it this time."""

    who: str
    action: Action
    manner: Manner
    distance: int | None
    made: int | None = None  # HIT or CRITICAL, where the table has settled that
    lasting: Effect | None = None  # how its conditions last
    despite_save: bool = False

    def inflict(self, scene: Scene, target: str) -> None:
        for condition in self.action.conditions:
            inflict(scene, target, replace(self.lasting or Effect(""), name=condition))

    def to_hit(self, scene: Scene, target: str = "") -> tuple[int, int]:
        """The total, and MISS, HIT or CRITICAL. With no target, only a natural 1 misses."""
        action, ac = self.action, figures.value_of(scene[target], "ac") if target else None
        is_near = not action.ranged if self.distance is None else self.distance <= 5
        kinds = ("attacked", "attacked from near" if is_near else "attacked from afar")
        causes = figures.edges(scene[target], *kinds) if target else ([], [])
        good, bad = ([f"{target} is {cause}" for cause in each] for each in causes)
        if action.ranged and self.distance is not None:
            bad += ["long range"] * any(self.distance > feet for feet in action.range) + ["too near"] * is_near
        test = Test(f"{action.name} attack", [Modifier(action.name, action.to_hit or 0)], self.who)
        cuts, against = ((), "") if ac is None else ((min(20, max(2, ac - test.bonus)), 20), f" against AC {ac}")
        total, face = self.manner.roll(scene, test, "attack", cuts=cuts, against=against, causes=(good, bad))
        if face != 20 and (face == 1 or (ac is not None and total < ac)):
            return total, MISS
        is_helpless = target and is_near and any(rule.critical for rule in scene[target].rules)
        return total, CRITICAL if face == 20 or is_helpless else HIT

    def strike(self, scene: Scene, target: str) -> tuple[int, int]:
        """MISS, HIT or CRITICAL, and the damage."""
        action, context, result = self.action, scene.context, self.made or self.to_hit(scene, target)[1]
        if result == MISS and (action.save or not action.half):
            return MISS, 0
        harms, saved = rolled(context, action.damage, self.who, critical=result == CRITICAL), result == MISS
        if saved:
            harms = halved(harms)
        elif action.save:
            saved = PLAIN.saves(scene, target, action.save, action.dc)
            context.tell(f"{target} {'makes' if saved else 'fails'} a DC {action.dc} {action.save.title()} save.")
            more = rolled(context, action.save_damage, self.who) if action.half or not saved else []
            harms += halved(more) if saved else more
        points = after_defenses(context, scene[target], harms, action.qualities)
        hurt(scene, target, points, critical=result == CRITICAL)
        if not saved:
            self.inflict(scene, target)
        if action.escape_dc:
            inflict(scene, target, Effect("grappled"))
            context.tell(f"The DC to escape is {action.escape_dc}.")
        return result, points


def _strikes(scene: Scene, blows: Sequence[Blow], target: str) -> tuple[int, int, int]:
    """The best result, how many hit, and the damage. They stop once the target falls.

    The damage so far is kept out of the state, so that odds need not try each number.
    """
    start, context = scene[target], scene.context

    def step(at: Tally, so_far: int, blow: Blow) -> tuple[Tally, int]:
        state, best, hits = at
        now = Scene(state.put(who := wounded(state.creatures[target], so_far)), context)
        if who.has("dead") or (start.hp and who.hp == 0):
            return at, so_far
        result, points = blow.strike(now, target)
        state = now.state.put(replace(now[target], hp=start.hp, temp_hp=start.temp_hp))
        return (state, max(best, result), hits + (result > MISS and context.explains)), so_far + points

    (scene.state, best, hits), total = context.chance.tally(blows, step, (scene.state, MISS, 0))
    scene.put(wounded(scene[target], total))
    return best, hits, total


def attack(scene: Scene, blows: Sequence[Blow], targets: Sequence[str]) -> Result:
    """The blows are dealt round the targets in turn."""
    if not targets:
        return _at_nobody(scene, blows[0])
    clauses, results, total = [], [], 0
    for place, target in enumerate(targets):
        best, hits, points = _strikes(scene, own := blows[place :: len(targets)], target)
        results.append(best)
        total += points
        if not scene.context.chance.defers:
            arms = listed(dict.fromkeys(blow.action.name for blow in own))
            how = f" ({hits} of {count(len(own), 'attack')})" * bool(own[1:])
            dealt = f" for {points}" * bool(points) + f" ({scene[target].health})" * bool(best or points)
            clauses.append(f"{('misses', 'hits', 'critically hits')[best]} {target} with {arms}{how}{dealt}")
    return scene.outcome(
        f"{blows[0].who} {scene.each(clauses, targets, 'are attacked')}", OUTCOMES[max(results)], total
    )


def _at_nobody(scene: Scene, blow: Blow) -> Result:
    """For a foe who has no sheet: the attack roll alone, or the damage alone."""
    opening = f"{blow.who}'s {blow.action.name}"
    if blow.made:
        harms = rolled(scene.context, blow.action.damage, blow.who, critical=blow.made == CRITICAL)
        dealt = listed(f"{points} {kind}".strip() for points, kind in harms) or "no"
        return scene.outcome(f"{opening} deals {dealt} damage", total=whole(harms))
    total, result = blow.to_hit(scene)
    natural = (", a miss on a natural 1", "", ", a critical hit")[result]
    return scene.outcome(f"{opening} attack comes to {total}{natural}", OUTCOMES[result] if natural else None, total)


def blast(scene: Scene, blow: Blow, targets: Sequence[str]) -> Result:
    """The damage is drawn once, then each target's save, and then any concentration save."""
    action, clauses = blow.action, []
    harms = rolled(scene.context, action.damage, blow.who)
    saved = {name: bool(action.save) and blow.manner.saves(scene, name, action.save, action.dc) for name in targets}
    for name in targets:
        taken = harms if blow.despite_save or not saved[name] else halved(harms) if action.half else []
        hurt(scene, name, points := after_defenses(scene.context, scene[name], taken, action.qualities))
        if not saved[name]:
            blow.inflict(scene, name)
        verbs = ["saves" if saved[name] else "fails"] * bool(action.save) + [f"takes {points}"] * bool(taken)
        clauses.append(f"{name} {listed(verbs)} ({scene[name].health})")
    opening = (blow.who and f"{blow.who}'s ") + action.name + f", DC {action.dc} {action.save}" * bool(action.save)
    untargeted = f"{whole(harms)} damage" + ", or half on a save" * action.half if harms else "no target was named"
    verdict = f"{opening}: {scene.each(clauses, targets, f'are caught, and {sum(saved.values())} save') or untargeted}"
    if len(targets) != 1:
        result = scene.outcome(verdict, total=whole(harms) if harms else None, dc=action.dc, saved=saved)
    else:
        outcome = outcome_of(saved[name]) if action.save else "hit"
        result = scene.outcome(verdict, outcome, points if harms else None, dc=action.dc)
    return replace(result, passed=saved) if action.save else result


class SaveOrDamage(SaveOrDamageTalk[Adventure], Damage):
    """A trap's, or any other that no stat block has."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.save not in ABILITIES.values():
            raise Incomplete("Name the ability that saves against it.")

    def words(self) -> str:
        return self.with_its_save(worded("{amount}[ {quality}][ {kind}] damage", self), self.save)

    def enact(self, scene: Scene) -> Result:
        points, sides, bonus = self.amount.points, self.amount.sides, self.amount.bonus
        dice = Dice(points, sides, bonus, self.kind) if sides else Dice(0, 0, points, self.kind)
        name, qualities = f"{self.amount} {self.kind}".strip() + " damage", (self.quality,) * bool(self.quality)
        action = Action(name, damage=(dice,), save=self.save, dc=self.dc, half=self.halves, qualities=qualities)
        return blast(scene, Blow("", action, PLAIN, None), self.who)
