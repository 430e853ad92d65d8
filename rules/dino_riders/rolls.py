"""The commands that roll a stat, and how their many wordings come to one."""

import re
from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import Context, Face, Incomplete, Node, Outcome, Refusal, check_asides, keys, listed
from sayroll.rules.dino_riders import crashes
from sayroll.rules.dino_riders.attempts import VERDICTS, Attempt
from sayroll.rules.dino_riders.marks import Marks
from sayroll.rules.dino_riders.naming import GROUPS, SOMEONE, TEAM, ForMembers, among, bind, does, say
from sayroll.rules.dino_riders.roster import ROSTER
from sayroll.rules.dino_riders.state import Crew
from sayroll.rules.dino_riders.tables import STATS, WHEELHOUSE_ROLES, Section
from sayroll.rules.kit.remarks import NOT_NOW

_NOT_PLACES = ("trouble", "jail", "heap", "feet", "guard", "guards", "top", "face", "back", "pursuit", "hurry", "run")


class Report(Node):
    """`Max rolled 7`."""

    face: tuple[int, ...]
    reporter: tuple[str, ...] = ()


class Roll(Attempt, kw_only=True):
    report: tuple[Report, ...] = ()
    scene: str = ""  # narration between the roller and the roll
    doing: str = ""  # the same, where no word asks for the roll
    called: bool = False  # after that narration, the roll is called for
    bare: bool = False  # only a name and a stat
    other_stat: str = ""  # `bond, not subtle`
    as_named: tuple[int, ...] = ()  # `got 6 and 2 respectively`, though the dino may be named first

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        # `our bond roll` names its rollers, and a plain `got 7` is the first die.
        # In `plus 3 confidence`, the 3 is no modifier.
        both = self.trust and self.modifier is not None
        is_split = bool(self.together) and self.who == ("you",)  # `both of you` is one pronoun
        return bool(self.unsaid) + both + 2 * is_split + 2 * any(not report.reporter for report in self.report)

    def __post_init__(self) -> None:
        story = self.scene or self.doing
        self.check_narration(story)
        check_asides([story], NOT_NOW)
        if re.search(r"\b(landing|(taking|lifting|blasting) off)$", story.lower()):  # which has a roll of its own
            raise Incomplete("Say that the team takes off or lands.")
        if not {"want", "wants"}.isdisjoint(keys(story)) and not self.called:
            raise Incomplete("That sounds like a plan.")
        if len(keys(self.doing)) == 1 or story.partition(" ")[0] in ("my", "is", "was"):  # `Max smiles, subtle`
            raise Incomplete("Say who rolls.")
        if self.who and self.modifier and any(report.reporter in ((), (SOMEONE,)) for report in self.report):
            raise Incomplete("Put the modifier before the dice.")  # so that `got 4 plus 3` is a total
        if self.other_stat == self.stat:
            raise Incomplete("Name the stat to roll.")
        if self.as_named:
            names = getattr(self.who[0], "members", self.who) if self.who else ()
            if len(names) != len(self.as_named):
                raise Incomplete("Name both, or give the rider's die first.")
            reports = (Report((face,), (name,)) for face, name in zip(self.as_named, names, strict=True))
            vars(self).update(report=tuple(reports), as_named=())
        super().__post_init__()

    def check_narration(self, words: str) -> None:
        if words and self.bare and self.stat == "bond" and not self.got:  # `Max and Rex bond over noodles`
            raise Incomplete('Say "roll" to make that roll.')
        super().check_narration(words)

    def objection_to(self, said: Any, other: Any) -> str:
        """The book also calls it cashing in to spend Confidence on a roll."""
        is_unclear = said.rule() == "cash_in" and not said.stat
        return 'To spend it on this roll, say "with confidence".' if is_unclear else ""

    def doubt(self, state: Crew) -> str:
        held = sum(state.members[name].stats[self.stat].confidence for name in self.who if self._is_known(state, name))
        is_twice = self.spends and held and self.modifier == held
        return f"Confidence adds {held:+} by itself. Add {held:+} more?" if is_twice else ""

    def _is_known(self, state: Crew, name: str) -> bool:
        return name in state.members and self.stat in STATS

    def _implied(self) -> tuple[str, ...]:
        """The rollers, where only their dice or their Confidence name them."""
        reporters = tuple(ref for report in self.report for ref in report.reporter)
        return reporters or tuple(dict.fromkeys(self.spender + self.expert)) or (SOMEONE,) * self.alone

    def needs_subject(self, state: Crew) -> bool:
        nameless_dice = any(not report.reporter for report in self.report)  # `6 on action` may be only talk
        return not (self.whole_team or self.together or nameless_dice) and self._implied() in ((), (SOMEONE,))

    def in_turn(self, state: Crew) -> list[Self]:
        if any(ref in GROUPS for ref in self.who):  # `the riders both roll`
            return ForMembers.in_turn(replace(self, together=()), state)
        return [self] if self.together or self.report or self.dice_total else super().in_turn(state)

    def deed(self) -> str:
        return f"{does(self.who, 'rolls', 'roll')} {self.stat}".removesuffix(" unnamed")

    def words(self) -> str:
        parts = [" ".join([self.deed(), *self.manner()])]
        parts += [f"{say(report.reporter) or SOMEONE} rolled {listed(report.face)}" for report in self.report]
        return ", ".join(parts if self.dice_total is None else [*parts, f"dice total {self.dice_total}"])

    def resolve(self, state: Crew, context: Context) -> Self:
        check_asides([self.scene, self.doing], keys(" ".join(state.members)))  # `Rex tells Max to roll`
        told = [report.face for report in self.report if not report.reporter]
        pair = not (self.who or self.wheelhouse) and any(faces[1:] for faces in told)
        named = self.who or self._implied() or (SOMEONE,) * len(told[:1])
        if self.who == (TEAM,) and (members := tuple(ref for ref in self._implied() if ref in state.members)):
            named, pair = members[:1], True  # `team action roll, Max got 7`
        who = bind(state, named, context, whole=any(self.together) or self.whole_team or pair)
        if self.alone and len(who) > 1:
            raise Refusal("A team rolls together. Name the one who rolls alone.")
        stat = self.stat if self.stat in STATS else context.choose("Which stat?", STATS)
        spenders = among(state, self.spender, who, context, "Confidence") or who * self.spends
        self._check_stake(state, spenders, stat)
        roles = tuple(WHEELHOUSE_ROLES[specialty] for specialty in self.specialty)
        experts = among(state, self.expert + roles, who, context, "wheelhouse") or who * self.wheelhouse
        self._check_specialties(state, experts)
        faces, dice_total = self._reported(state, who, experts, context)
        said: dict[str, Any] = {"who": who, "stat": stat, "modifier": self.bonus or None, "dice_total": dice_total}
        said |= {"trust": True} if spenders == who else {"spender": spenders}
        said |= {"wheelhouse": True} if experts == who else {"expert": experts}
        said |= {"leg": self.leg} if isinstance(self, Flight) else {}
        return type(self)(**said, got=faces + self.got, game=self.game)

    def _check_stake(self, state: Crew, spenders: tuple[str, ...], stat: str) -> None:
        held = sum(state.members[name].stats[stat].confidence for name in spenders)
        if self.stake not in (None, held):
            raise Refusal(
                f"A roll spends all the Confidence in {stat.title()} or none, and that is {held}.",
                suggestions=[replace(self, stake=None, trust=True).words()],
            )

    def _check_specialties(self, state: Crew, experts: tuple[str, ...]) -> None:
        for specialty in self.specialty:
            for member in (state.members[name] for name in experts):
                if member.role == WHEELHOUSE_ROLES[specialty] and member.wheelhouse not in ("", specialty):
                    raise Refusal(
                        f"{member.name}'s wheelhouse is {member.wheelhouse.title()}, not {specialty.title()}.",
                        suggestions=[replace(self, specialty=()).words()],
                    )

    def _reported(
        self, state: Crew, who: tuple[str, ...], experts: tuple[str, ...], context: Context
    ) -> tuple[tuple[Face, ...], int | None]:
        """Dice told in the past tense, as faces in the order of drawing or as one total."""
        dice = {name: 2 if name in experts else 1 for name in who}
        faces: dict[str, tuple[int, ...]] = {}
        totals = [] if self.dice_total is None else [self.dice_total]
        for report in self.report:
            jointly = len(self.report) == 1 and self.together and not self.who
            refs = (TEAM,) if jointly or not report.reporter else report.reporter
            refs = (TEAM,) if SOMEONE in refs and len(refs) > 1 else refs
            if refs == (SOMEONE,) and len(self.report) > 1:  # `I rolled 5 and Rex rolled 6`
                others = tuple(ref for other in self.report for ref in other.reporter if ref != SOMEONE)
                refs = tuple(name for name in who if name not in among(state, others, who, context, "die")) or refs
            names = [name for ref in refs for name in among(state, (ref,), who, context, "die")]
            if len(names) > 1 and len(report.face) == 1:
                totals.append(int(report.face[0]))
                continue
            left = tuple(map(int, report.face)) if who[1:] else report.face  # in a pair, a member has no total
            for name in names:
                if name in faces:
                    raise Refusal(f"{name}'s die is given twice. Say it once.")
                faces[name], left = left[: dice[name]], left[dice[name] :]
            if left:
                raise Refusal(f"That leaves {listed(left)} over: a member rolls one die, or two in a wheelhouse.")
        if len(totals) + bool(faces) > 1:
            raise Refusal("Give each die, or one total for both.")
        ordered = [face for name in who for face in (*faces.get(name, ()), None, None)[: dice[name]]]
        while ordered and ordered[-1] is None:
            ordered.pop()
        return tuple(ordered), totals[0] if totals else None

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        marks = Marks(state, context)
        outcome, total = self.attempt(marks)
        verdict = f"{VERDICTS[outcome]}: {total} on {self.stat.title()} for {listed(self.who)}"
        data = {"who": list(self.who), "stat": self.stat}
        return marks.outcome(verdict, "roll", outcome=outcome, total=total, data=data)


class Flight(Roll, kw_only=True):
    """Taking Off And Landing."""

    leg: str
    stat: str = "bond"
    said_by: str = ""

    whole_team = True

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.aside and len(self.who) == 1 and self.aside[0].islower() and not self.who[0].endswith(TEAM):
            raise Incomplete("Say that the team lands.")  # `Rex lands on the guard` is narration
        check_asides(self.aside, (*_NOT_PLACES, *NOT_NOW))
        if self.stat != "bond":
            raise Refusal("Taking off and landing always roll Bond.", suggestions=["roll for landing"])

    def resolve(self, state: Crew, context: Context) -> Self:
        if any(ROSTER.find(state, place) for place in self.aside):  # `Rex lands on Max`
            raise Refusal("That sounds like narration, so nothing was done.", suggestions=[self.words()])
        flight = replace(self, who=(self.said_by,)) if self.said_by and not (self.who or self.report) else self
        return Roll.resolve(flight, state, context)

    def deed(self) -> str:
        verbs = ("lands", "land") if self.leg == "landing" else ("takes off", "take off")
        return does(self.who, *verbs) if self.who else f"roll for {self.leg}"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        marks = Marks(state, context)
        context.because("A team that takes off or lands must roll Bond.", source=Section.FLIGHT)
        context.because("Rider and dino make that roll together.", ruling="joint flight")
        outcome, total = self.attempt(marks)
        data: dict[str, object] = {"who": list(self.who), "stat": self.stat}
        deed = f"{listed(self.who)} {'land' if self.leg == 'landing' else 'take off'}"
        verdict = f"{VERDICTS[outcome]}: {total}, and {deed}" + ", looking foolish" * (outcome == "failure")
        if outcome == "disaster":
            data |= crashes.draw(self.who, marks)
            verdict = f"Disaster: {total} as {deed}, and the {data['card']} says {data['effect']}"
        return marks.outcome(verdict, "roll", outcome=outcome, total=total, data=data)
