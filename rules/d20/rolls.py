"""Checks, saving throws and dice, each with its line of explanation."""

from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from sayroll.interpreter.game import ATTACK, DAMAGE, Context, Outcome, Purpose, listed
from sayroll.rules.d20.basics import Modifier, dice_parts, sum_of

_VERBS = {None: "comes to", True: "succeeds with", False: "fails with"}


class Test(NamedTuple):
    """A d20 and its modifiers, yet to be rolled."""

    label: str  # such as "Fortitude save"
    modifiers: Sequence[Modifier]
    owner: str | None = None
    automatic: bool = False  # a natural 1 fails and a natural 20 succeeds

    @property
    def bonus(self) -> int:
        return sum_of(self.modifiers)

    @property
    def deciding(self) -> tuple[int, ...]:
        return (1, 20) if self.automatic else (1,)  # some tasks go badly wrong on a 1

    @property
    def title(self) -> str:
        return f"{self.owner}'s {self.label}" if self.owner else self.label[0].upper() + self.label[1:]

    def need(self, dc: int) -> int:
        """The lowest face that succeeds; over 20 if none does."""
        return min(20, max(2, dc - self.bonus)) if self.automatic else dc - self.bonus


class Rolled(NamedTuple):
    total: int
    passed: bool | None  # None without a DC

    @property
    def outcome(self) -> str | None:
        return None if self.passed is None else outcome_of(self.passed)


def outcome_of(passed: bool) -> str:
    return "success" if passed else "failure"


def judged(state: Any, rolls: Sequence[tuple[Test, Rolled]], ending: str, **data: Any) -> Outcome[Any]:
    """`Jesse's Spot check succeeds with 17`, or the like for each of several, with `ending` to say against what."""
    (test, rolled), *others = rolls
    passed = {test.owner: rolled.passed for test, rolled in rolls if test.owner and rolled.passed is not None}
    if not others:
        whose = f"{test.owner}'s" if test.owner else "The"
        verdict = f"{whose} {test.label} {_VERBS[rolled.passed]} {rolled.total}{ending}."
        data = {"bonus": test.bonus, **data}
        return Outcome(state, verdict, rolled.outcome, rolled.total, data, kind="roll", passed=passed)
    each = {str(test.owner): rolled for test, rolled in rolls}
    told = listed(f"{who} {_VERBS[rolled.passed]} {rolled.total}" for who, rolled in each.items())
    data = {who: {"total": rolled.total, "outcome": rolled.outcome} for who, rolled in each.items()}
    failed = tuple(f"{who} fails" for who in passed if not passed[who])
    return Outcome(state, f"{test.label}s{ending}: {told}.", data=data, consequences=failed, kind="roll", passed=passed)


def explain(context: Context, title: str, modifiers: Sequence[Modifier], *, signed: bool = True) -> None:
    """Record for `why` how a figure is made up."""
    if not context.explains:
        return
    parts = [modifier for modifier in modifiers if modifier.value or modifier.ruling]
    total = f"{sum_of(modifiers):{'+' if signed else ''}}"
    context.because(f"{title} {total}: {', '.join(f'{m.label} {m.value:+}' for m in parts) or 'no modifiers'}.")
    for part in parts:
        if part.ruling:
            context.because(f"{part.label[0].upper()}{part.label[1:]}: {part.value:+}.", ruling=part.ruling)


def reported(
    context: Context, test: Test, mark: int | None = None, of: str = "", deciding: Container[int] | None = None
) -> Rolled | None:
    """The roller's own total, if they gave one. Its die is unknown, so it is no natural 1 or 20."""
    total = context.chance.reported_total(Purpose(test.label, test.owner), of, deciding, bonus=test.bonus)
    if total is None:
        return None
    against = "" if mark is None else f" against {'AC' if of == ATTACK else 'DC'} {mark}"
    context.work(f"{test.title}: {total} in total{against}, as reported. The die is unknown.")
    return Rolled(total, None if mark is None else total >= mark)


def roll(context: Context, test: Test, dc: int | None = None, of: str = "") -> Rolled:
    """Roll for the total. Where only success matters, `passes` is lighter on odds."""
    if theirs := reported(context, test, dc, of, None if of else test.deciding):
        return theirs
    explain(context, test.title, test.modifiers)
    face = context.chance.die(20, Purpose(test.label, test.owner))
    passed = None if dc is None else face >= test.need(dc)
    tell_d20(context, test.title, test.bonus, "" if passed is None else f" against DC {dc}, {outcome_of(passed)}")
    return Rolled(face + test.bonus, passed)


def passes(context: Context, test: Test, dc: int, *, explained: bool = False) -> bool:
    if theirs := reported(context, test, dc, deciding=test.deciding):
        return bool(theirs.passed)
    if not explained:
        explain(context, test.title, test.modifiers)
    passed = context.chance.reaches(20, test.need(dc), Purpose(test.label, test.owner))
    tell_d20(context, test.title, test.bonus, f" against DC {dc}, {outcome_of(passed)}")
    return passed


def wins(context: Context, mine: Test, theirs: Test) -> bool:
    """An opposed check. A tie goes to the higher bonus, and then to the defender."""
    return margin(context, mine, theirs) is not None


def margin(context: Context, mine: Test, theirs: Test) -> int | None:
    """By how much an opposed check is won. None if it is lost."""
    lead = roll(context, mine).total - roll(context, theirs).total
    return lead if lead > 0 or (lead == 0 and mine.bonus > theirs.bonus) else None


def percent(context: Context, chance: int, label: str, owner: str | None = None) -> bool:
    """Whether d% comes up within this chance."""
    happens = not context.chance.reaches(100, chance + 1, Purpose(label, owner))
    for face in context.chance.latest:
        context.work(f"{label[0].upper()}{label[1:]}, {chance}%: d100 {face}, {'yes' if happens else 'no'}.")
    return happens


def roll_dice(context: Context, dice: str, label: str, owner: str | None = None, times: int = 1, add: int = 0) -> int:
    """Roll dice such as `2d8+4`, and `add`, all of it `times` over, as a critical hit does."""
    number, sides, bonus = dice_parts(dice)
    number, bonus, purpose = number * times, (bonus + add) * times, Purpose(label, owner)
    if (total := context.chance.reported_total(purpose, DAMAGE if DAMAGE in label else "", bonus=bonus)) is not None:
        context.work(f"{label[0].upper()}{label[1:]}: {total} in total, as reported.")
        return total
    total = context.chance.total(number, sides, purpose) + bonus
    if context.explains:
        flat = f"{bonus:+}" if bonus else ""
        faces = ", ".join(map(str, context.chance.latest))
        summed = f"{flat and ' ' + flat} = {total}" if flat or number > 1 else ""
        context.work(f"{label[0].upper()}{label[1:]}: {number}d{sides} ({faces}){summed}.")
    return total


def tell_d20(context: Context, title: str, bonus: int, result: str, naturals: Sequence[int] = ()) -> None:
    for face in context.chance.latest:
        natural = f" on a natural {face}" if face in naturals else ""
        context.work(f"{title}: d20 {face} {bonus:+} = {face + bonus}{result}{natural}.")
