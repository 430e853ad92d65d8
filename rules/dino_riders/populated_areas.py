"""What a team does in a populated area: cash in Confidence, Fake It To Make It, and heal."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Context, Outcome, Purpose, Refusal, check_asides, listed, spell
from sayroll.interpreter.game.command import BaseCommand
from sayroll.rules.dino_riders.marks import Marks
from sayroll.rules.dino_riders.naming import SOMEONE, ForMembers, bind, does, require_alive
from sayroll.rules.dino_riders.state import Crew
from sayroll.rules.dino_riders.tables import FULL, STATS, Section


def _stop(state: Crew, who: tuple[str, ...], context: Context) -> Marks:
    require_alive(state, who)
    context.because("Asking for this says that the team is in a populated area.", ruling="populated area")
    return Marks(state, context)


class _Telling(ForMembers):
    stat: str = ""
    aside: str = ""  # the story

    def __post_init__(self) -> None:
        check_asides((self.aside,), STATS)


class CashIn(_Telling):
    def words(self) -> str:
        return f"{does(self.who, 'cashes in', 'cash in')} {self.stat or 'confidence'}"

    def check_next(self, step: BaseCommand) -> None:
        if step.rule() == "roll" and not self.stat:
            raise Refusal('Say "with confidence" to spend it on that roll, or name the stat whose die goes up.')

    def resolve(self, state: Crew, context: Context) -> Self:
        who = bind(state, self.who, context)
        if self.stat:
            return replace(self, who=who)
        ready = [stat for stat in STATS if all(state.members[name].stats[stat].can_cash_in for name in who)]
        if not ready:
            raise Refusal(f"No stat is ready for {listed(who)} to cash in: that takes {FULL} Confidence below a d12.")
        if self.aside and not ready[1:]:  # not every story is told for a die
            context.insist(f"Does that cash in {ready[0].title()}?")
        return replace(self, who=who, stat=context.choose("Which stat?", ready) if ready[1:] else ready[0])

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        marks = _stop(state, self.who, context)
        context.because(f"{FULL} Confidence and a story buy the next die.", source=Section.MARKS)
        for name in self.who:
            marks.require_room(name, self.stat)
            if (confidence := marks.stat(name, self.stat).confidence) < FULL:
                raise Refusal(
                    f"{name} has {confidence} Confidence in {self.stat.title()}, and cashing in takes {FULL}.",
                    suggestions=[f"{spell(name)} bluffs {self.stat}"] if confidence else [],
                )
            marks.set(name, self.stat, confidence=0)
            marks.step_die(name, self.stat, +1)
        return marks.outcome(f"{listed(self.who)} {'tell' if self.who[1:] else 'tells'} the story")


class Bluff(_Telling):
    later: bool = False  # what waiting would bring, for `compare Max bluffs subtle now or wait`

    def words(self) -> str:
        when = " after one more confidence" * self.later
        return f"{does(self.who, 'bluffs', 'bluff')} {self.stat or 'to level up'}{when}"

    def resolve(self, state: Crew, context: Context) -> Self:
        who = bind(state, self.who or (SOMEONE,), context)
        if len(who) > 1:
            hints = [replace(self, who=(name,)).words() for name in who]
            raise Refusal("A bluff is told by one member at a time.", suggestions=hints)
        return replace(self, who=who, stat=self.stat or context.choose("Which stat?", STATS))

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        if self.later and context.explains:
            raise Refusal("That bluff is still to come, so it has only odds.", suggestions=[f"odds {self.words()}"])
        marks, (name,), stat = _stop(state, self.who, context), self.who, self.stat
        marks.require_room(name, stat)
        confidence = marks.stat(name, stat).confidence
        confidence = min(confidence + 1, FULL) if self.later else confidence
        face = context.chance.die(6, Purpose("the bluff", name))
        believed = face <= confidence
        marks.dice.append(f"{name}: d6 rolled {face} against Confidence {confidence}")
        context.because("A bluff works on a d6 no higher than the stat's Confidence.", source=Section.BLUFF)
        context.because("A bluff takes no modifiers, marks nothing and leaves Confidence at 0.", ruling="plain bluffs")
        if not confidence:
            marks.effects.append('Warning: with no Confidence, a bluff always fails. "undo" takes it back.')
        marks.set(name, stat, confidence=0)
        if believed:
            marks.step_die(name, stat, +1)
        elif context.ruling("harsh bluffs") or not confidence:
            context.because("A failed bluff costs the Confidence and a die size.", ruling="harsh bluffs")
            marks.step_die(name, stat, -1)
        verdict = f"Success: {name}'s bluff is believed" if believed else f"Failure: nobody believes {name}'s bluff"
        outcome = "success" if believed else "failure"
        return marks.outcome(verdict, "roll", outcome=outcome, total=face, data={"who": [name], "stat": stat})


class Heal(ForMembers):
    aside: str = ""  # where

    whole_team = True

    def words(self) -> str:
        return does(self.who, "heals", "heal") if self.who else "heal up"

    def resolve(self, state: Crew, context: Context) -> Self:
        ailing = [team for team in state.in_play if any(member.conditions for member in team)]
        who = self.who or ((ailing[0][0].name,) if len(ailing) == 1 else ())
        return replace(self, who=bind(state, who, context, whole=True))

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        marks = _stop(state, self.who, context)
        if not any(state.members[name].conditions for name in self.who):
            raise Refusal(f"{listed(self.who)} are not hurt, so they keep their Confidence.")
        context.because("Healing costs the Confidence in every stat.", source=Section.FLIGHT)
        context.because("Both pay, even if they have none, and every ill effect ends.", ruling="healing")
        for name in self.who:
            marks.change(name, injury=0, sick=False, shaken=False)
            for stat in STATS:
                if marks.stat(name, stat).confidence:
                    marks.set(name, stat, confidence=0)
        return marks.outcome(f"{listed(self.who)} are healed, and all their Confidence is spent")
