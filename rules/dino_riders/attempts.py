"""How To Play, Wheelhouse and Trust Me I'm A Pro: one roll of a stat, from the dice to the marks."""

from dataclasses import replace
from typing import NamedTuple

from sayroll.interpreter.game import Context, Purpose, Refusal, listed
from sayroll.rules.dino_riders.marks import Marks
from sayroll.rules.dino_riders.naming import does
from sayroll.rules.dino_riders.state import Member
from sayroll.rules.dino_riders.tables import AWESOME, DISASTER, SUCCESS, Section

VERDICTS = {
    "awesome": "Awesome success",
    "success": "Success",
    "failure": "Failure",
    "disaster": "Disaster, something goes wrong",
}


class Attempt(NamedTuple):
    who: tuple[str, ...]
    stat: str
    spenders: tuple[str, ...]
    experts: tuple[str, ...]  # those in their wheelhouse
    modifier: int
    dice_total: int | None  # real dice, already added up


def band(total: int, rollers: int) -> str:
    if total >= SUCCESS * rollers:
        return "awesome" if total >= AWESOME * rollers else "success"
    return "disaster" if total <= DISASTER * rollers else "failure"


def bands(rollers: int) -> str:
    return (
        f"{SUCCESS * rollers} or more succeeds, {AWESOME * rollers} or more is awesome, "
        f"and {DISASTER * rollers} or less goes wrong"
    )


def make(attempt: Attempt, marks: Marks) -> tuple[str, int]:
    """Spend, roll, mark and knock. Gives the outcome and the total."""
    context, stat = marks.context, attempt.stat
    members = [marks.crew.members[name] for name in attempt.who]
    spent = _spend(attempt, members, marks)
    penalties = _penalties(members, marks)
    # A pair has one total, which is no member's own.
    total = context.chance.reported_total(Purpose(stat, None if members[1:] else members[0].name))
    if total is None:
        total = attempt.modifier + _dice_total(attempt, members, context)
        for member in members:
            bonuses = [*spent.get(member.name, ()), *penalties.get(member.name, ())]
            total += sum(amount for amount, _ in bonuses) + _roll(attempt, member, bonuses, context)
        if attempt.modifier:
            context.tell(f"GM's modifier: {attempt.modifier:+}", ruling="modifiers")
    else:
        context.tell(f"{listed(attempt.who)}: a reported total of {total}, so the die is unknown and nothing is added")
    outcome = band(total, len(members))
    succeeded = outcome in ("awesome", "success")
    if context.explains:
        context.because(f"{'Together' if members[1:] else 'Alone'}, {bands(len(members))}.", source=Section.PLAY)
        if spent or penalties or attempt.modifier:
            context.because("The total after modifiers decides the band.", ruling="modified total")
        mark = "A success marks 1 Confidence" if succeeded else "A failure marks 1 Shame"
        context.because(f"{mark} in {stat.title()} for each roller.", source=Section.MARKS)
    for name in attempt.who:
        (marks.gain_confidence if succeeded else marks.take_shame)(name, stat)
    if marks.crew.is_starter and not marks.crew.introduced:
        marks.crew = replace(marks.crew, introduced=True)
        context.tell('This is the starter team, with a d8 in every stat. "new team" makes your own.')
    return outcome, total


Bonuses = dict[str, list[tuple[int, str]]]
"""By member: each amount, with its reason."""


def _spend(attempt: Attempt, members: list[Member], marks: Marks) -> Bonuses:
    hurt = [member.name for member in members if member.injury and member.name in attempt.spenders]
    if hurt and len(hurt) == len(attempt.spenders):
        raise Refusal(
            f"{listed(hurt)} {'are' if hurt[1:] else 'is'} hurt, and cannot spend Confidence until healed.",
            suggestions=[f"{does(attempt.who, 'rolls', 'roll')} {attempt.stat}", does(hurt, "heals", "heal")],
        )
    spent: Bonuses = {}
    for name in attempt.spenders:
        if name in hurt:
            marks.context.tell(f"{name} is hurt, and spends no Confidence.", ruling="joint spending")
            continue
        confidence = marks.stat(name, attempt.stat).confidence
        spent[name] = [(confidence, "Confidence spent" if confidence else "with no Confidence to spend")]
        marks.set(name, attempt.stat, confidence=0)
        marks.context.because(f"{name} spends all {confidence} Confidence, at +1 each.", source=Section.TRUST)
    return spent


def _penalties(members: list[Member], marks: Marks) -> Bonuses:
    penalties: Bonuses = {}
    for member in members:
        for amount, reason in ((member.injury, "hurt"), (-member.sick, "sick")):
            if amount:
                penalties.setdefault(member.name, []).append((amount, reason))
                marks.context.because(f"{member.name} is {reason}: {amount}.", source=Section.FLIGHT)
        if member.sick:
            marks.change(member.name, sick=False)
    if len(penalties) > 1:
        if marks.context.ruling("both penalties"):
            marks.context.because("Rolling together, both members' penalties apply.", ruling="both penalties")
        else:
            marks.context.because("Only the worse penalty counts in a joint roll.", ruling="both penalties")
            return dict([min(penalties.items(), key=lambda item: sum(amount for amount, _ in item[1]))])
    return penalties


def _dice_total(attempt: Attempt, members: list[Member], context: Context) -> int:
    if attempt.dice_total is None:
        return 0
    sides = [member.stats[attempt.stat].die for member in members]
    dice = listed(f"d{die}" for die in sides)
    if not len(sides) <= attempt.dice_total <= sum(sides):
        raise Refusal(f"{dice} cannot total {attempt.dice_total}. Give {len(sides)} to {sum(sides)}, before modifiers.")
    context.tell(f"{listed(attempt.who)}: {dice} came to {attempt.dice_total}")
    return attempt.dice_total


def _roll(attempt: Attempt, member: Member, bonuses: list[tuple[int, str]], context: Context) -> int:
    sides, expert = member.stats[attempt.stat].die, member.name in attempt.experts
    face, parts = 0, []
    if attempt.dice_total is None:
        face = context.chance.highest(2 if expert else 1, sides, Purpose(attempt.stat, member.name))
        if context.explains:
            parts.append(f"d{sides} rolled {listed(context.chance.latest)}" + f", wheelhouse keeps {face}" * expert)
    if context.explains:
        parts += [f"{amount:+} {reason}" if amount else reason for amount, reason in bonuses]
        if parts:
            context.tell(f"{member.name}: {', '.join(parts)}")
        if expert:
            context.because(f"In a wheelhouse, {member.name} keeps the higher of two.", source=Section.WHEELHOUSE)
    return face
