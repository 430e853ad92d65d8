"""Ability checks, contests and saving throws that the table calls for."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import PARTY, Context, Incomplete, Refusal, check_asides, count, worded
from sayroll.rules.d20.basics import Modifier, size_steps
from sayroll.rules.d20.commands import CheckTalk, SaveTalk
from sayroll.rules.d20.rolls import Rolled, Test, judged, outcome_of
from sayroll.rules.fifth_edition.book import ABILITIES, CORE, SKILLS
from sayroll.rules.fifth_edition.play.conditions import SetCondition, inflict
from sayroll.rules.fifth_edition.play.d20_tests import EDGES, Manner, must_fail, save_test
from sayroll.rules.fifth_edition.scene import SIDES, Result, Scene
from sayroll.rules.fifth_edition.sheets import figures
from sayroll.rules.fifth_edition.state import Adventure, Creature, Effect

DEATH, CONCENTRATION = "death", "concentration"


def _check(scene: Scene, name: str, skill: str, manner: Manner, ability: str = "") -> tuple[Test, int]:
    """With no name it has only the bonus that was said. `ability` takes the place of the skill's own."""
    if name and scene[name].hp == 0:
        raise Refusal(f"{name} is {scene[name].hindrance}, and can make no check.")
    parts = figures.parts(scene[name], skill) if name else []
    if name and ability:
        parts.append(
            Modifier(f"{ability} instead", scene[name].modifier(ability) - scene[name].modifier(SKILLS[skill]))
        )
    test = Test(f"{skill.capitalize()} check", parts, name or None)
    return test, manner.roll(scene, test, "check", f"{skill} check")[0]


def _check_within_reach(who: Creature, rival: Creature) -> None:
    """A character is taken to be Medium."""
    who.check_able()
    if size_steps(*(each.block.size if each.block else "medium" for each in (rival, who))) > 1:
        raise Refusal(f"{rival.name} is more than one size larger than {who.name}.")


class SkillCheck(Manner, CheckTalk[Adventure]):
    dc: int | None = None
    ability: str = ""
    passively: bool = False  # the rival does not roll
    together: bool = False  # a group check
    overpowers: str = ""  # the condition of a rival who loses: `grapples`, `trips`
    floors: bool = False  # `shoves him prone`

    never_narration = (*EDGES, "dc", "bonus", "penalty", "damage", "attacks", "casts", "versus", "save", "passive")
    wording = (
        "[{who} ]roll{s} [{together?}group ]{skill} check[ with {ability}]{manner}[ dc {dc}]"
        "[ against {rival:name}'s ][{passively?}passive ]{rival_skill}[ {rival_bonus:+}]"
    )

    def __post_init__(self) -> None:
        check_asides(self.aside, self.never_narration)
        self.check_meant((self.dc is not None) + bool(self.manner) + self.together, self.skill)
        if (self.wanted and not self.named_check and not self.dc) or (self.ability and self.skill not in SKILLS):
            raise Incomplete('Name one skill or ability, and say "check".')

    def words(self) -> str:
        if not self.overpowers:
            return super().words()
        return worded("{who} [{trips?}trip|grapple]{s} {rival:name}{manner}", self, self.say)

    @property
    def trips(self) -> bool:
        return self.overpowers == "prone"

    def needs_subject(self, state: Adventure) -> bool:
        return not self.together

    def resolve(self, state: Adventure, context: Context) -> Self:
        if self.floors or (self.overpowers and not self.skill):
            said = replace(self, skill="athletics", overpowers=self.overpowers or "prone", floors=False)
            return said.resolve(state, context)
        if self.overpowers and (self.dc is not None or self.ability or self.together or len(self.who) != 1):
            raise Refusal("That is a contest of one against one, with no DC.")
        who, skill = self.who or SIDES.living(state, PARTY) * self.together, self.rival_skill
        if (skill or self.rival_bonus is not None) and (self.dc is not None or not self.rival):
            raise Refusal("A contest has two sheets and no DC.")
        if self.rival in who:
            raise Refusal(f"{self.rival} is on both sides of that check.")
        if self.rival and self.dc is None and not skill:
            usual = CORE["opposed_by"].get(self.skill, [self.skill] * (self.opposed or self.skill not in SKILLS))
            skill = max(usual, key=lambda each: figures.value_of(state.creatures[self.rival or ""], each), default=None)
        ability = "" if self.ability == SKILLS.get(self.skill) else self.ability
        return self.plainly(who=who, rival=skill and self.rival, rival_skill=skill, ability=ability)

    def enact(self, scene: Scene) -> Result:
        if self.overpowers and self.rival:
            _check_within_reach(scene[self.who[0]], scene[self.rival])
        made = [_check(scene, name, self.skill, self, self.ability) for name in self.who or [""]]
        mark, ending = self.dc, f" against DC {self.dc}" * (self.dc is not None)
        if self.rival and (skill := self.rival_skill):
            mark = self._opposition(scene, self.rival, skill)
            ending = f" against {self.rival}'s {'passive ' * self.passively}{skill.capitalize()} of {mark}"
        is_contest = bool(self.rival) and not self.passively
        rolls = [(test, Rolled(total, None if mark is None else total >= mark + is_contest)) for test, total in made]
        result = judged(scene.state, rolls, ending, dc=self.dc)
        if is_contest and not made[1:] and made[0][1] == mark:
            return replace(result, verdict=f"{made[0][0].title} ties{ending}, so nothing changes.", outcome="tie")
        if self.overpowers and self.rival and rolls[0][1].passed:
            inflict(scene, self.rival, Effect(self.overpowers))
            held = scene.outcome(f"{result.verdict} {scene[self.rival].standing}")
            return replace(result, state=held.state, verdict=held.verdict, consequences=held.consequences)
        if self.together and mark is not None:
            outcome = outcome_of(2 * sum(bool(rolled.passed) for _, rolled in rolls) >= len(rolls))
            return replace(result, verdict=f"The group check is a {outcome}. {result.verdict}", outcome=outcome)
        return result

    def _opposition(self, scene: Scene, rival: str, skill: str) -> int:
        if self.passively and skill in SKILLS:
            return figures.value_of(scene[rival], f"passive {skill}") + (self.rival_bonus or 0)
        if self.passively:
            raise Refusal("A passive score is a skill's.")
        return _check(scene, rival, skill, Manner(bonus=self.rival_bonus))[1]


class RollSave(Manner, SaveTalk[Adventure]):
    wording = "[{who} ]roll{s} [{save} ]save{manner}[ dc {dc}]{or_else}"
    sets_condition = SetCondition

    def __post_init__(self) -> None:
        self.check_meant(bool(self.manner), "dexterity")

    def resolve(self, state: Adventure, context: Context) -> Self:
        kind, who = self.save or context.choose("Which save?", [*ABILITIES.values(), DEATH]), self.who
        if kind == DEATH and (self.dc not in (None, 10) or not who):
            raise Refusal("A death save is a character's, at DC 10.")
        if kind == DEATH:
            return self.plainly(save=kind, dc=None, who=tuple(n for n in who if state.creatures[n].is_dying) or who)
        return self.plainly(save=kind, dc=10 if kind == CONCENTRATION and self.dc is None else self.dc)

    def enact(self, scene: Scene) -> Result:
        if self.save == DEATH:
            told, outcomes, totals = zip(*(self._against_death(scene, scene[name]) for name in self.who), strict=True)
            return scene.outcome("; ".join(told), *(() if told[1:] else (outcomes[0], totals[0])))
        ability, rolls = "constitution" if self.save == CONCENTRATION else self.save, []
        for test in [save_test(scene, name, ability) for name in self.who] or [Test(f"{ability.title()} save", [])]:
            if (is_lost := must_fail(scene, test)) and not self.who[1:] and not self.got:
                lost = replace(scene.outcome(f"{test.title} fails", "failure"), kind="roll")
                return self.befallen(replace(lost, passed=dict.fromkeys(self.who, False)), scene.context)
            total = self.roll(scene, test, "save", f"{ability} save")[0]
            rolls.append((test, Rolled(total, False if is_lost else None if self.dc is None else total >= self.dc)))
            if test.owner and self.save == CONCENTRATION and not rolls[-1][1].passed:
                scene.put(scene[test.owner].ending(scene[test.owner].concentration))
        result = judged(scene.state, rolls, f" against DC {self.dc}" * (self.dc is not None), dc=self.dc)
        return self.befallen(result, scene.context)

    def _against_death(self, scene: Scene, who: Creature) -> tuple[str, str, int]:
        if not who.is_dying:
            raise Refusal(f"{who.standing}, and makes no death save.")
        total, face = self.roll(scene, Test("death save", [], who.name), "save")
        face = total if face is None and not self.manner else face  # with nothing to add, a total is the die
        if face == 20:
            return f"{who.name} rolls a 20, and wakes with {scene.put(who, hp=1).health}", "success", total
        passed = total >= 10 and face != 1
        failures = min(3, who.death_failures + (not passed) + (face == 1))
        who = scene.put(who, death_successes=who.death_successes + passed, death_failures=failures)
        tally = f"has {count(who.death_successes, 'success', 'successes')} and {count(who.death_failures, 'failure')}"
        now = tally if who.is_dying else "is dead" if who.has("dead") else "is stable"
        return f"{who.name} {'succeeds' if passed else 'fails'} with {total}, and {now}", outcome_of(passed), total
