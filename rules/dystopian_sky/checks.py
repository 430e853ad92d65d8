"""Skill Checks: alone, as a group, and against another character."""

from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import Command, Context, Incomplete, Outcome, Purpose, Refusal, listed, spell
from sayroll.rules.dystopian_sky.skills import SKILL_CHECKS, STATS
from sayroll.rules.dystopian_sky.state import Character, Crew
from sayroll.rules.dystopian_sky.throws import Side, Throw, succeeds

_ALSO_SHOUTED = ("focus", "push", "dodge")  # "Nova, focus!" asks for no roll
MAX_TASK = 60


class Check(Throw, Command[Crew]):
    who: tuple[str, ...] = ()
    dc: int | None = None
    baseline: bool = False  # the DC is the roller's own Agility
    target: str = ""  # the DC is this character's Agility
    hidden: bool = False
    deed: tuple[str, ...] = ()  # the skill of a verb: `Nova hacks the door`
    verb: tuple[str, ...] = ()  # `Nova tries to hack the door`
    aside: tuple[str, ...] = ()

    reluctance = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        self.check_narration(" ".join(self.aside))
        if not (self.skill or self.stat or self.task or self.deed or self.verb or (self.aside and self.cue)):
            raise Incomplete("Name a skill or a stat to roll.", suggestions=["roll perception", "list the skills"])
        detailed = self.cue or self.got or self.dc is not None or self.edge or self.target
        if not detailed and (not self.who or self.deed or (self.skill or self.stat) in _ALSO_SHOUTED):
            trait = self.trait_words() or next(iter(self.deed + self.verb))
            raise Incomplete('Say "roll" to make that check.', suggestions=[f"roll {trait}"])
        if (self.dc is not None) + self.baseline + bool(self.target) > 1:
            raise Refusal("That gives two DCs. Say one.")

    def _plain(self) -> Self:
        """Narration picks the skill only where none is named. If it names no skill either, it is the task."""
        skill = self.skill or next(iter(self.deed + self.verb), "")
        task = self.task or ("" if skill or self.stat else self.aside[0][:MAX_TASK])
        return replace(self, skill=skill, task=task, deed=(), verb=(), aside=())

    def words(self) -> str:
        verb = "rolls" if len(self.who) == 1 else "roll"
        return f"{' and '.join(map(spell, self.who))} {verb} {self.roll_words()}".strip() + " in secret" * self.hidden

    def roll_words(self) -> str:
        dc = "" if self.dc is None else f" dc {self.dc}"
        agility = f" against {spell(self.target)}'s agility" if self.target else " baseline dc" * self.baseline
        return f"{self._plain().trait_words()}{dc}{agility}{self.modifier_words()}"

    def resolve(self, state: Crew, context: Context) -> Self:
        who = tuple(dict.fromkeys(self.who)) or (state.someone(context, "Who rolls?"),)
        if set(who) & set(self.helper):
            raise Refusal("A character cannot help with their own roll.")
        check = replace(self, cue=(True,), who=who)._plain().settled(context)
        for name in check.who:  # refuse a missing stat before any die falls
            check.added(state.characters[name])
        return check

    def difficulty(self, roller: Character, state: Crew, context: Context) -> int | None:
        if self.target or self.baseline:
            source = state.characters[self.target] if self.target else roller
            context.because(f"The DC is {source.name}'s full Agility.", ruling="baseline")
            return source.score("agility")
        if self.dc is None and state.dc is not None:
            context.tell(f"The GM's standing DC is {state.dc}.", ruling="standing difficulty")
            return state.dc
        return self.dc

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        outcome = self._alone(state, context) if len(self.who) == 1 else self._together(state, context)
        standing = state.dc is not None and self.dc is None and not (self.target or self.baseline)
        if standing and not context.ruling("standing difficulty"):
            return replace(outcome, state=replace(state, dc=None))
        return outcome

    def _attempt(self, name: str, state: Crew, context: Context) -> dict[str, Any]:
        roller = state.characters[name]
        dc = self.difficulty(roller, state, context)
        face, total = self.roll(name, roller, context, Purpose("the check", None if self.hidden else name))
        added = self.added(roller)
        if face is None and not 1 <= total - added <= 20:
            raise Refusal(f"With {added:+}, {name}'s total is from {1 + added} to {20 + added}, not {total}.")
        outcome = None if dc is None else "success" if succeeds(face, total, dc, context) else "failure"
        facts = {"who": name, "skill": self.skill or self.task or None, "stat": self.rolled_stat}
        return {**facts, "natural": face, "modifier": added, "total": total, "dc": dc, "outcome": outcome}

    def _alone(self, state: Crew, context: Context) -> Outcome[Crew]:
        result = self._attempt(self.who[0], state, context)
        verdict = f"{self.who[0]}'s {self.label} is {result['total']}"
        if result["outcome"]:
            context.because("A total that equals or exceeds the DC succeeds.", source=SKILL_CHECKS)
            verdict = f"{result['outcome'].title()}: {verdict} against DC {result['dc']}"
        else:
            context.because("No DC was given, so the GM judges the total.", ruling="no difficulty")
        return Outcome(state, f"{verdict}.", result["outcome"], result["total"], result, secret=self.hidden)

    def _together(self, state: Crew, context: Context) -> Outcome[Crew]:
        results = {}

        def attempt(passed: tuple[str, ...], name: str) -> tuple[tuple[str, ...], int]:
            result = self._attempt(name, state, context)
            if context.explains:
                results[name] = result
            return (*passed, name) if result["outcome"] == "success" else passed, 0

        nobody: tuple[str, ...] = ()
        passed, _ = context.chance.each(self.who, attempt, nobody)
        context.because("Each passes or fails alone.", ruling="group rolls")
        verbs = {"success": "succeeds with", "failure": "fails with", None: "has"}
        told = listed(f"{name} {verbs[result['outcome']]} {result['total']}" for name, result in results.items())
        consequences = [f"{name} succeeds" for name in passed]
        consequences += ["someone succeeds"] * bool(passed) + ["everyone succeeds"] * (passed == self.who)
        data = {"results": results}
        return Outcome(state, f"{self.label}: {told}.", data=data, consequences=tuple(consequences), secret=self.hidden)


class CheckWithNumber(Check):
    """In `Nova rolls stealth 15`, only the table knows what the number is."""

    number: int | None = None
    cue: tuple[bool, ...] = (True,)

    reluctance = 3

    def resolve(self, state: Crew, context: Context) -> Self:
        if self.number is None:
            return super().resolve(state, context)
        is_dc = self.number > 20 or context.choose(f"Is {self.number} the DC or the die?", ("dc", "die")) == "dc"
        check = replace(self, dc=self.number) if is_dc else replace(self, got=(self.number, *self.got))
        return replace(check, number=None).resolve(state, context)


class Opposed(Command[Crew]):
    """The defender's total is the DC."""

    roller: Side
    defender: Side
    skill: str = ""  # this or the stat, where both roll the same
    stat: str = ""
    cue: bool = False
    aside: str = ""

    reluctance = 2

    def __post_init__(self) -> None:
        self.check_narration(self.aside)
        named = self.roller.rolled_stat or self.defender.rolled_stat or self.skill or self.stat
        if not (self.defender.who and named):
            raise Incomplete("An opposed check needs a skill and a defender.")

    def check_narration(self, words: str) -> None:
        self.roller.check_narration(words)

    def words(self) -> str:
        roller, defender = (
            " ".join(filter(None, (side.who and spell(side.who), verb, side.trait_words()))) + side.modifier_words()
            for side, verb in ((self.roller, "rolls"), (self.defender, "rolling"))
        )
        return f"{roller} opposed by {defender}"

    def resolve(self, state: Crew, context: Context) -> Self:
        roller = replace(self.roller, who=self.roller.who or state.someone(context, "Who rolls?"))
        defender = self.defender
        if self.skill or self.stat:
            defender = replace(defender, skill=self.skill, stat=self.stat)
        if roller.who == defender.who:
            raise Refusal("An opposed check takes two characters.")
        if not roller.rolled_stat:  # "Nova against Kai on strength"
            roller = replace(roller, skill=defender.skill, stat=defender.stat)
        if not defender.rolled_stat:
            defender = replace(defender, stat=context.choose(f"Which stat does {defender.who} roll?", STATS))
        for side in (roller, defender):
            side.added(state.characters[side.who])
        return replace(self, roller=roller.settled(context), defender=defender.settled(context), skill="", stat="")

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        roller, defender = self.roller, self.defender
        (face, total), (_, dc) = (
            side.roll(side.who, state.characters[side.who], context, Purpose("the check", side.who))
            for side in (roller, defender)
        )
        ties_win = context.ruling("roller wins ties")
        tie = f"A tie goes to {roller.who if ties_win else defender.who}."
        (context.tell if total == dc else context.because)(tie, ruling="roller wins ties")
        won = succeeds(face, total, dc if ties_win else dc + 1, context)
        outcome = "success" if won else "failure"
        verdict = f"{roller.who}'s {roller.label} is {total} against {defender.who}'s {defender.label} of {dc}"
        data = {"who": roller.who, "defender": defender.who, "dc": dc, "winner": (roller if won else defender).who}
        return Outcome(state, f"{outcome.title()}: {verdict}.", outcome, total, data)


class SetDifficulty(Command[Crew]):
    dc: int | None = None

    wording = "[set the dc to {dc}|clear the dc]"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        verdict = "There is no standing DC."
        if self.dc is not None:
            lasts = 'checks that name none, until "clear the dc"'
            verdict = f"The DC is {self.dc} for {lasts if context.ruling('standing difficulty') else 'the next check'}."
        return Outcome(replace(state, dc=self.dc), verdict, data={"dc": self.dc})
