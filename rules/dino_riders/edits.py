"""The GM's pen: any value on a sheet can be set."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import ME, Context, Incomplete, Outcome, Refusal, keys, listed
from sayroll.interpreter.game.command import BaseCommand
from sayroll.rules.dino_riders.marks import Marks
from sayroll.rules.dino_riders.naming import SOMEONE, TEAM, ForMembers, bind, require_listed, say
from sayroll.rules.dino_riders.state import Crew
from sayroll.rules.dino_riders.tables import DICE, FULL, INJURIES, STATS, TYPES

MAX_UNCAPPED = 99  # Confidence or injury, where a switch lifts the usual limit


class _StatEdit(ForMembers, kw_only=True):
    stat: str = ""

    def resolve(self, state: Crew, context: Context) -> Self:
        who = bind(state, self.who, context)
        return replace(self, who=who, stat=self.stat or context.choose("Which stat?", STATS))

    def subject(self) -> str:
        return f"{say(self.who or (SOMEONE,))} {self.stat}".strip()


class SetStat(_StatEdit, kw_only=True):
    track: str = "die"
    value: int = 0

    def words(self) -> str:
        return f"set {self.subject()} {self.track} to {'d' * (self.track == 'die')}{self.value}"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        most = FULL if self.track == "shame" or context.ruling("confidence cap") else MAX_UNCAPPED
        if self.track == "die" and self.value not in DICE:
            raise Refusal(f"A stat's die is {listed((f'd{die}' for die in DICE), 'or')}.")
        if self.track != "die" and not 0 <= self.value <= most:
            raise Refusal(f"{self.track.title()} runs from 0 to {most}.")
        marks = Marks(state, context)
        for name in self.who:
            if self.track == "shame":
                marks.set_shame(name, self.stat, self.value)
            else:
                marks.set(name, self.stat, **{self.track: self.value})
        value = f"d{self.value}" if self.track == "die" else f"{self.value} {self.track.title()}"
        return marks.outcome(f"{self.stat.title()} is set to {value} for {listed(self.who)}")


class Mark(_StatEdit, kw_only=True):
    """Marks given or rubbed out. Given Shame counts as any other, so it can bring a knock."""

    track: str
    value: int = 1
    less: bool = False

    reluctance = -1  # `Max gets 1 confidence in action` is a mark, not a die of 1

    def __post_init__(self) -> None:
        if self.track == "die":
            raise Incomplete("A die is set, not marked.", suggestions=["set rider bond die to d10"])

    def adds_up(self) -> bool:
        return not self.less and not {ME, "you", TEAM}.isdisjoint(self.who)

    def words(self) -> str:
        stat, who = f" in {self.stat}" * bool(self.stat), say(self.who or (SOMEONE,))
        marks = f"{self.value} {self.track}{stat}"
        return f"remove {marks} from {who}" if self.less else f"give {who} {marks}"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        if not 0 < self.value <= FULL:
            raise Refusal(f"Marks come and go 1 to {FULL} at a time.")
        marks = Marks(state, context)
        for name in self.who:
            if self.less:
                held = getattr(marks.stat(name, self.stat), self.track)
                marks.set(name, self.stat, **{self.track: max(0, held - self.value)})
            else:
                (marks.take_shame if self.track == "shame" else marks.gain_confidence)(name, self.stat, self.value)
        change = f"{self.value} {'less' if self.less else 'more'} {self.track.title()} in {self.stat.title()}"
        return marks.outcome(f"{change} for {listed(self.who)}")


class StepDie(_StatEdit, kw_only=True):
    """One die size up or down, at no cost."""

    less: bool = False

    def words(self) -> str:
        return f"move {self.subject()} {'down' if self.less else 'up'} a die"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        marks = Marks(state, context)
        for name in self.who:
            if not self.less:
                marks.require_room(name, self.stat)
            marks.step_die(name, self.stat, -1 if self.less else +1)
        return marks.outcome("The GM changes a die")


class SetInjury(ForMembers):
    value: int = 0
    degree: str = ""

    destroys = True  # `Max is hurt` may be only talk

    def may_be_banter(self) -> bool:
        return ME in self.who and bool(self._injury())

    def words(self) -> str:
        return f"set {say(self.who)} injury to {self._injury()}"

    def _injury(self) -> int:
        return next((injury for injury, degree in INJURIES.items() if degree == self.degree), -abs(self.value))

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        worst = min(INJURIES) if context.ruling("worst injury") else -MAX_UNCAPPED
        if self._injury() < worst:
            raise Refusal(f"An injury runs from 0 to {worst}.")
        return _afflict(state, self.who, injury=self._injury())


class SetCondition(ForMembers):
    condition: str = ""
    negated: bool = False

    destroys = True  # `Max is sick` may be only talk
    wording = "set {who} to [not {negated:?}]{condition}"

    def may_be_banter(self) -> bool:
        return ME in self.who and not self.negated

    def check_narration(self, words: str) -> None:
        if self.condition != "dead" and not {"crash", "landing", "card"}.intersection(keys(words)):
            raise Incomplete(f"Only a crash leaves someone {self.condition}.")  # and not `shaken by the news`

    def check_next(self, step: BaseCommand) -> None:
        if self.condition == "sick" and not self.negated and step.rule() == "hold_modifier":
            raise Refusal("Being sick gives -1 on the next roll by itself.", suggestions=[self.words()])

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        return _afflict(state, self.who, **{self.condition: not self.negated})


class Kill(SetCondition):
    condition: str = "dead"
    said_by: str = ""
    vow: bool = False  # `I'll kill Max`

    whole_team = True

    def resolve(self, state: Crew, context: Context) -> Self:
        if self.vow:
            raise Refusal("That sounds like a plan, so nothing was done.")
        kill = super().resolve(state, context)
        if self.said_by and not self.negated:  # from a player, it is most likely said in character
            context.insist(f"Are {listed(kill.who)} really dead?")
        return replace(kill, said_by="")

    def may_be_banter(self) -> bool:
        return not self.negated


class Revive(Kill):
    negated: bool = True

    destroys = False
    wording = "revive {who}"


def _afflict(state: Crew, who: tuple[str, ...], **conditions: int) -> Outcome[Crew]:
    for name in who:
        state = state.changed(name, **conditions)
    verdict = "; ".join(f"{name} is {listed(state.members[name].conditions) or 'alive and well'}" for name in who)
    return Outcome(state, f"{verdict}.", kind="change")


class SetType(ForMembers):
    kind: str = ""
    remark: bool = False  # `Max is a rascal` may be only that

    wording = "set {who} type to {kind}"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        marks = Marks(state, context)
        for name in self.who:
            require_listed(name, state.members[name].role, "type", self.kind)
            if state.members[name].kind == self.kind:
                raise Refusal(f"{name} is already the {self.kind.title()}.")
            if self.remark and not state.is_starter:
                context.insist(f"Make {name} the {self.kind.title()}, with that type's starting dice?")
            elif not state.is_starter:
                context.before_wiping(f"{name}'s dice")
            marks.change(name, kind=self.kind)
            for stat, die in zip(STATS, TYPES[self.kind].dice, strict=True):
                marks.set(name, stat, die=die)
        return marks.outcome(f"{listed(self.who)} is now the {self.kind.title()}, with that type's starting dice")
