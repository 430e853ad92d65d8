"""What every check shares: a stated bonus and DC, taking 10 or 20, circumstances, training, luck and its verdict."""

from typing import Any, NamedTuple

from sayroll.interpreter.game import Context, LazyDataclass, Outcome, Refusal
from sayroll.rules.broncosaurus.book.characters import SKILLS
from sayroll.rules.broncosaurus.book.tasks import Task
from sayroll.rules.broncosaurus.characters.allowances import is_barred, is_class_skill, times_granted
from sayroll.rules.broncosaurus.characters.overruling import Overrulable, when
from sayroll.rules.broncosaurus.combat.saves import held_for, second_chance
from sayroll.rules.broncosaurus.sheets.naming import say
from sayroll.rules.broncosaurus.sheets.training import mind_medical_kit, spend
from sayroll.rules.broncosaurus.state import Combatant, Encounter
from sayroll.rules.broncosaurus.tasks import circumstances
from sayroll.rules.broncosaurus.tasks.circumstances import CIRCUMSTANCES, NICK_OF_TIME, PEER, name_of
from sayroll.rules.d20.basics import SRD, Modifier, sum_of
from sayroll.rules.d20.rolls import Rolled, Test, explain, judged, roll


def is_trained(who: Combatant, skill: str) -> bool:
    """A sheet with no ranks at all has not chosen yet, so it passes for trained in its class skills."""
    if row := who.block:
        return skill in row.skills or skill in who.ranks or skill in who.adjustments
    unchosen = not who.ranks and (not who.levels or (is_class_skill(who, skill) and not is_barred(who, skill)))
    return unchosen or who.ranks.get(skill, 0) >= 1 or skill in who.adjustments


class Made(NamedTuple):
    """A check that has been made, and the state after it."""

    state: Encounter
    test: Test
    total: int
    passed: bool | None  # None without a DC
    dc: int | None

    @property
    def face(self) -> int:
        return self.total - self.test.bonus

    def misses_by(self, margin: int) -> bool:
        """Whether it falls short by more than this."""
        return self.dc is not None and self.dc - self.total > margin

    def outcome(self, then: str = "", changed: Combatant | None = None, **data: Any) -> Outcome[Encounter]:
        """`Jesse's Spot check succeeds with 17 against DC 15`, and `then` what follows."""
        state = self.state.keep(changed) if changed else self.state
        ending = f" against DC {self.dc}" * (self.dc is not None) + (then and f": {then}")
        return judged(state, [(self.test, Rolled(self.total, self.passed))], ending, dc=self.dc, **data)


class Attempt(Overrulable, kw_only=True):
    bonus: int | None = None  # the whole of it, or what is added to a sheet's
    dc: int | None = None  # in place of any that the book gives
    take: int | None = None
    lucky: bool = False
    circumstance: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.take not in (None, 10, 20):
            raise Refusal("A check can take 10 or 20.")
        if self.take and self.lucky:
            raise Refusal(f"Taking {self.take} leaves no die for Lucky Cuss to roll again.")

    @property
    def details(self) -> str:
        """Their canonical words, each after a space."""
        figures = [f"{self.bonus:+}" if self.bonus else "", f"dc {self.dc}" * (self.dc is not None)]
        parts = [*figures, f"taking {self.take}" * bool(self.take), *self.said, "with lucky cuss" * self.lucky]
        return "".join(f" {part}" for part in parts if part)

    @property
    def said(self) -> list[str]:
        return sorted(set(self.circumstance))

    def test(
        self, context: Context, who: Combatant | None, skill: str, other: Combatant | None, *more: Modifier
    ) -> Test:
        """The check, once it is clear that they may make it."""
        circumstances.check_relevance(skill, self.said)
        if skill == "speak language":
            raise Refusal("Speak Language is never rolled: each rank is a language.")
        personal = [name for name in self.said if CIRCUMSTANCES[name].needs or name == NICK_OF_TIME]
        if not who and (personal or self.lucky):
            raise Refusal(f'"{(personal or ["lucky cuss"])[0]}" needs a character with a sheet.')
        if who:
            self._check_training(context, who, skill)
            if skill == "heal":
                mind_medical_kit(context, who)
            elif skill == "swim" and who.species == "protosuchus":
                context.tell("Not by the book: a protosuchus cannot swim.")
            for needs in filter(None, (CIRCUMSTANCES[name].needs for name in self.said)):
                if not who.has(needs):
                    context.tell(f"{who.name} does not have {needs.title()}, so that adds nothing.")
        parts = [*circumstances.modifiers(who, skill, other, self.said), *more, Modifier("as stated", self.bonus or 0)]
        return Test(f"{name_of(skill)} check", parts, who.name if who else None)

    def _check_training(self, context: Context, who: Combatant, skill: str) -> None:
        if not self.anyway:
            who.check_able()
        if skill == PEER:
            self.uphold(context, when(not who.has(PEER), "Only a Wild One has Animal Peer."))
        elif skill in SKILLS and SKILLS[skill].trained_only:
            self.need_ranks(context, who, skill, name_of(skill))

    def need_ranks(self, context: Context, who: Combatant, skill: str, deed: str) -> None:
        objection = f"{deed} takes training, and {who.name} has no rank in {name_of(skill)}."
        remedy = "" if is_barred(who, skill) else f"{say(who.name)} takes 1 rank in {skill}"
        self.uphold(context, when(not is_trained(who, skill), objection), remedy=remedy)
        if is_trained(who, skill) and not (who.species or who.ranks or skill in who.adjustments):
            context.tell(f"{who.name}'s sheet has no ranks yet, so this counts none.", ruling="blank skills")

    def make(self, state: Encounter, context: Context, test: Test, dc: int | None, *, risky: bool = False) -> Made:
        """`risky` means that a failure does harm, or cannot be tried again."""
        kinds = [f"{skill} check" for skill, row in SKILLS.items() if test.label == f"{row.name} check"]
        state, held = held_for(state, context, state.combatants.get(test.owner or ""), "check", *kinds)
        test = rolling = test._replace(modifiers=[*test.modifiers, held])
        if who := state.combatants.get(test.owner or ""):
            if NICK_OF_TIME in self.said:
                who = spend(who, "nick of time", times_granted(who, "nick of time"))
                context.tell("Nick of Time: it takes a tenth of the usual time.")
            if self.lucky:
                who, rolling = second_chance(context, who, test)
            state = state.keep(who)
        elif self.lucky or NICK_OF_TIME in self.said:
            raise Refusal(f"{test.owner} has no such daily ability.")
        if not self.take:
            return Made(state, test, *roll(context, rolling, dc), dc)
        self.uphold(
            context,
            when(state.order, f"Nobody can take {self.take} during a fight."),
            when(risky and self.take == 20, "Taking 20 needs a task that can be failed and tried again without harm."),
        )
        total = self.take + test.bonus
        explain(context, test.title, test.modifiers)
        slow = ", in twenty times as long" * (self.take == 20)
        context.tell(f"{test.title}: takes {self.take} {test.bonus:+} = {total}{slow}.", source=SRD)
        return Made(state, test, total, None if dc is None else total >= dc, dc)


class TaskCheck(LazyDataclass):
    """An attempt at one named task, with the sheets that it needs."""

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
    months_late: int = 0

    def uphold(self, *objections: str | None) -> None:
        self.attempt.uphold(self.context, *objections)

    def check(self, *harder: Modifier, base: Modifier | None = None, bonuses: tuple[Modifier, ...] = ()) -> Made:
        attempt, context, task = self.attempt, self.context, self.task
        skill = "int" if task.skill == "intelligence" else task.skill
        if self.who and task.trained_only:
            attempt.need_ranks(context, self.who, skill, task.name)
        test = attempt.test(context, self.who, skill, self.target, *bonuses)
        printed = Modifier(task.id, task.dc or 0)
        if self.who and task.untrained_dc and not is_trained(self.who, skill):
            printed = Modifier(f"{task.id}, untrained", task.untrained_dc)
        parts = [base or printed, *harder, *(Modifier(each, CIRCUMSTANCES[each].dc) for each in attempt.said)]
        parts = parts if attempt.dc is None else [Modifier("as stated", attempt.dc)]
        context.because(f"{task.name}. {task.text}".strip(), source=task.source)
        explain(context, "DC", parts, signed=False)
        risky = task.retry is False or (bool(task.failure) and not task.retry)
        return attempt.make(self.state, context, test, sum_of(parts), risky=risky)

    def plainly(self, done: Made | None = None) -> Outcome[Encounter]:
        """The verdict where nothing follows but what the book says of a failure. It makes the check, if need be."""
        done = done or self.check()
        return done.outcome("" if done.passed else self.task.failure)
