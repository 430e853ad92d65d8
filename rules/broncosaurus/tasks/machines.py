"""Disabling, repairing, operating and designing equipment (pp. 36, 40, 60)."""

from dataclasses import replace

from sayroll.interpreter.game import Outcome, Refusal, count, listed
from sayroll.rules.broncosaurus.book.tasks import ALIEN_DESIGN
from sayroll.rules.broncosaurus.characters.overruling import when
from sayroll.rules.broncosaurus.characters.purse import dollars, goods_named, paying, short_of
from sayroll.rules.broncosaurus.characters.workshop import HIGHEST_TECH_LEVEL
from sayroll.rules.broncosaurus.sheets import figures
from sayroll.rules.broncosaurus.state import DESIGNS, Encounter
from sayroll.rules.broncosaurus.tasks.attempt import Made, TaskCheck
from sayroll.rules.broncosaurus.tasks.circumstances import ALIEN
from sayroll.rules.d20.basics import Modifier, sum_of
from sayroll.rules.d20.rolls import roll_dice

FIRST_ALIEN_LEVEL = 11
ROBOT_LEVELS, ABOVE_INTELLIGENCE = range(5, 11), 4
RESEARCH_A_LEVEL = 100

# The fixed dice and their unit, then the d4s of rounds for each tech level.
_REPAIR_TIME = {
    "make a minor repair": ("2d6", "round", 1),
    "make a substantial repair": ("3d6", "round", 2),
    "make a heavy repair": ("1d6", "hour", 3),
}


def _tech_level(job: TaskCheck) -> int:
    level = job.tech_level if job.tech_level is not None else job.goods and goods_named(job.goods).tech_level
    if not isinstance(level, int) or not 1 <= level <= HIGHEST_TECH_LEVEL:
        example = f"roll to {job.task.id} at tech level 6"
        raise Refusal(f"Name the equipment, or its tech level from 1 to {HIGHEST_TECH_LEVEL}.", suggestions=[example])
    return level


def _check(job: TaskCheck, *, reach: int = 0) -> Made:
    """`reach` is how far above their own tech level they may work."""
    level, who = _tech_level(job), job.who
    if who and who.origin:
        most = sum_of(figures.tech_level(who)) + reach
        objection = f"That is tech level {level}, and {who.name} can manage {most}."
        job.uphold(when(level > most, objection))
    is_tinkering = job.task.skill != "use technical equipment"
    if is_tinkering and "without tools" not in job.attempt.said and not (who and "engineering tools" in who.inventory):
        job.context.hint('Engineering tools are taken to be at hand. If not, add "without tools".')
    alien = is_tinkering and (ALIEN in job.attempt.said or level >= FIRST_ALIEN_LEVEL)
    design = [Modifier("alien design", ALIEN_DESIGN, "alien design")] * alien
    return job.check(Modifier("tech level", level), *design)


def disable(job: TaskCheck) -> Outcome[Encounter]:
    done = _check(job, reach=int(job.who.ranks.get("disable device", 0)) if job.who else 0)
    return done.outcome(f"the {job.goods or 'device'} {'is disabled' if done.passed else 'still works'}")


def operate(job: TaskCheck) -> Outcome[Encounter]:
    return job.plainly(_check(job))


def repair(job: TaskCheck) -> Outcome[Encounter]:
    done, context, percent = _check(job), job.context, job.task.parts_percent or 0
    dice, unit, each = _REPAIR_TIME[job.task.id]
    time = {"hour": 0, "round": 0}
    if context.explains:  # nothing depends on the time, so odds need not try its dice
        time[unit] = roll_dice(context, dice, f"{unit}s of work", done.test.owner)
        more = f"{each * _tech_level(job)}d4"
        time["round"] += roll_dice(context, more, "rounds for its tech level", done.test.owner)
    cost = goods_named(job.goods).cost if job.goods else None
    context.tell(f"Parts cost {percent}% of its price{f', {dollars(cost * percent / 100)}' if cost else ''}.")
    result = "is mended" if done.passed else "is still broken" if job.task.retry else "is beyond repair"
    taken = listed(count(number, unit) for unit, number in time.items() if number)
    return done.outcome(f"after {taken}, the {job.goods or 'item'} {result}", hours=time["hour"], rounds=time["round"])


def research(job: TaskCheck) -> Outcome[Encounter]:
    who, level = job.who, job.tech_level
    if not who or level is None or level not in ROBOT_LEVELS:
        raise Refusal(
            "Say who does the research, and the robot's tech level, from 5 to 10.", suggestions=["lookup robot tiers"]
        )
    price = RESEARCH_A_LEVEL * level
    job.uphold(when("machinist" not in who.levels, "Only a Machinist designs robots."), short_of(who, price))
    own = Modifier("own tech level", sum_of(figures.tech_level(who)))
    job = replace(job, task=replace(job.task, retry=False))  # each try is paid for, so nobody takes 20
    done = job.check(Modifier("tech level", level), bonuses=(own,))
    who = paying(done.state.combatants.get(who.name, who), price)
    if done.passed:
        who = who.also_noting(DESIGNS, f"tech level {level}")
    then = f"{dollars(price)} of research {'yields a design' if done.passed else 'is lost'}"
    return done.outcome(then, who, cash=who.cash)
