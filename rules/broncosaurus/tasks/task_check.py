"""One named task in hand: its DC, its check and its verdict."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from sayroll.interpreter.game import Context, Outcome
from sayroll.rules.broncosaurus.book.tasks import Task
from sayroll.rules.broncosaurus.state import Combatant, Encounter
from sayroll.rules.broncosaurus.tasks.attempt import Attempt, check_line, is_trained
from sayroll.rules.broncosaurus.tasks.circumstances import CIRCUMSTANCES
from sayroll.rules.d20.basics import Modifier, sum_of
from sayroll.rules.d20.rolls import Rolled, Test, explain


class TaskResult(NamedTuple):
    state: Encounter
    test: Test
    rolled: Rolled
    dc: int

    @property
    def face(self) -> int:
        return self.rolled.total - self.test.bonus

    def outcome(self, then: str = "", state: Encounter | None = None, **data: Any) -> Outcome[Encounter]:
        verdict = check_line(self.test, self.rolled, self.dc) + (f": {then}." if then else ".")
        data = {"dc": self.dc, "bonus": self.test.bonus, **data}
        return Outcome(state or self.state, verdict, self.rolled.outcome, self.rolled.total, data, kind="roll")


@dataclass(frozen=True)
class TaskCheck:
    attempt: Attempt
    state: Encounter
    context: Context
    task: Task
    who: Combatant | None = None
    target: Combatant | None = None
    goods: str | None = None
    tech_level: int | None = None
    hit_dice: int | None = None
    lesson: str | None = None

    @property
    def skill(self) -> str:
        return "int" if self.task.skill == "intelligence" else self.task.skill

    def printed_dc(self) -> Modifier:
        if self.who and self.task.untrained_dc and not is_trained(self.who, self.skill):
            return Modifier(f"{self.task.id}, untrained", self.task.untrained_dc)
        return Modifier(self.task.id, self.task.dc or 0)

    def check(self, *harder: Modifier, base: Modifier | None = None, bonuses: tuple[Modifier, ...] = ()) -> TaskResult:
        attempt, context, task = self.attempt, self.context, self.task
        if self.who and task.trained_only:
            attempt.need_ranks(context, self.who, self.skill, task.name)
        test = attempt.test(context, self.who, self.skill, self.target, *bonuses)
        parts = [base or self.printed_dc(), *harder, *(Modifier(each, CIRCUMSTANCES[each].dc) for each in attempt.said)]
        parts = parts if attempt.dc is None else [Modifier("as stated", attempt.dc)]
        context.because(f"{task.name}. {task.text}".strip(), source=task.source)
        explain(context, "DC", parts, signed=False)
        risky = task.retry is False or (bool(task.failure) and not task.retry)
        state, rolled = attempt.make(self.state, context, test, sum_of(parts), risky=risky)
        return TaskResult(state, test, rolled, sum_of(parts))

    def plainly(self, done: TaskResult) -> Outcome[Encounter]:
        """The verdict where nothing follows but what the book says of a failure."""
        return done.outcome("" if done.rolled.passed else self.task.failure)


def plain(job: TaskCheck) -> Outcome[Encounter]:
    return job.plainly(job.check())
