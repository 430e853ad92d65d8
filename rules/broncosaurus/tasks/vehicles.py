"""Driving, flying and ironclads (pp. 36-39)."""

from dataclasses import replace

from sayroll.interpreter.game import Outcome
from sayroll.rules.broncosaurus.book.tasks import Task
from sayroll.rules.broncosaurus.sheets import figures
from sayroll.rules.broncosaurus.state import Encounter
from sayroll.rules.broncosaurus.tasks.attempt import TaskCheck
from sayroll.rules.d20.rolls import Test, roll

UNTRAINED_DRIVING = Task(id="drive untrained", name="Drive untrained", page=36, skill="drive", dc=10)
FORCED_LANDING_MARGIN = 5


def drive(job: TaskCheck) -> Outcome[Encounter]:
    if job.task is UNTRAINED_DRIVING:
        return _without_training(job)
    if job.who:
        job.attempt.need_ranks(job.context, job.who, "drive", job.task.name)
    if job.task.id == "drive an unfamiliar vehicle":
        job.context.hint('For other tasks in it, add "in an unfamiliar vehicle".')
    return job.plainly()


def _without_training(job: TaskCheck) -> Outcome[Encounter]:
    who, dc = job.who, UNTRAINED_DRIVING.dc
    test = Test("Intelligence check", figures.ability_check(who, "int") if who else [], who.name if who else None)
    job.context.because(
        f"The book gives no DC for working out the controls, so it is {dc}.", ruling="untrained driving"
    )
    if roll(job.context, test, dc).passed:
        return job.plainly()
    return Outcome(job.state, f"{who.name if who else 'The driver'} cannot work out the controls.", "failure")


def pilot(job: TaskCheck) -> Outcome[Encounter]:
    done = job.check()
    if done.passed:
        return done.outcome("the craft is damaged, but right side up" * (job.task.id == "crash land safely"))
    if job.task.id != "stay aloft in a moderate storm":
        return job.plainly(done)
    crashes = done.misses_by(FORCED_LANDING_MARGIN)
    then = "the craft crashes" if crashes else "the pilot must land in adverse conditions"
    return replace(done.outcome(then), consequences=(then,))


def ironclad(job: TaskCheck) -> Outcome[Encounter]:
    done = job.check()
    if job.task.id != "dodge in close combat" or not done.passed:
        return job.plainly(done)
    bonus = f"{max(0, figures.ability(job.who, 'dex').value):+}" if job.who else "the pilot's Dexterity bonus"
    return done.outcome(f"the ironclad gets {bonus} to AC for this encounter")
