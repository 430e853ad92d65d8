"""Skill Checks: alone, as a group, and against another character."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import (
    Command,
    Context,
    Incomplete,
    Outcome,
    Purpose,
    Refusal,
    check_asides,
    listed,
    spell,
)
from sayroll.rules.dystopian_sky.roster import ROSTER
from sayroll.rules.dystopian_sky.skills import SKILL_CHECKS, STATS
from sayroll.rules.dystopian_sky.state import Character, Crew
from sayroll.rules.dystopian_sky.throws import NOT_IN_THE_BOOK, Side, Throw, refuse_if_absent, succeeds
from sayroll.rules.kit.remarks import NOT_NOW

_ALSO_SHOUTED = ("focus", "push", "dodge")  # "Nova, focus!" asks for no roll
_ALSO_THINGS = ("medicine", "repair", "cybernetics", "history", "strength", "labor", "religion", "nature", "tech")
_NOT_TASKS = ("his", "her", "their", "my", "its", "out", "over", "up", "down", "away", "around", "in", "into", "off")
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
    scene: str = ""  # narration before a pause: `Nova forces the hatch, dc 14`
    numbered: tuple[int, ...] = ()  # of a door or a deck in the story
    wish: bool = False  # `Nova wants to hack the door`
    loose: tuple[bool, ...] = ()  # its verb is "use", "get" or "need"
    all_round: bool = False  # `a group check`
    absent: str = ""  # `roll initiative`, which this book lacks

    reluctance = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.absent:
            if self.absent.lower() not in NOT_IN_THE_BOOK:
                raise Incomplete("Name a skill or a stat to roll.")
            return
        self.check_narration(" ".join((*self.aside, self.scene)))
        check_asides([self.scene], NOT_NOW)
        told = self.got or self.dc is not None or self.edge or self.target
        if self.scene.lower() in ("i", "you"):  # `Echo, you need a 12`
            raise Incomplete("")
        if self.task.lower().partition(" ")[0] in _NOT_TASKS or any(aside.endswith("'s") for aside in self.aside):
            raise Incomplete("Name a skill or a stat to roll.")  # `Nova rolls her eyes`
        story = (self.aside and self.cue) or (self.scene and self.dc is not None)
        if not (self.skill or self.stat or self.task or self.deed or self.verb or story):
            raise Incomplete("Name a skill or a stat to roll.", suggestions=["roll perception", "list the skills"])
        if not (told or self.cue or self.wish or self._is_terse_order()):
            trait = self.trait_words() or next(iter(self.deed + self.verb))
            raise Incomplete('Say "roll" to make that check.', suggestions=[f"roll {trait}"])
        if (self.dc is not None) + self.baseline + bool(self.target) > 1:
            raise Refusal("That gives two DCs. Say one.")

    def _is_terse_order(self) -> bool:
        """`Nova stealth` asks for a roll, but not `Nova hides`, `Nova, focus` or `Nova needs medicine`."""
        trait = self.skill or self.stat
        is_thing = trait in _ALSO_THINGS and not self.aside
        is_story = self.deed or self.scene or (self.loose and (not trait or is_thing))
        return bool(self.who) and not is_story and trait not in _ALSO_SHOUTED

    def _plain(self) -> Self:
        """Narration picks the skill only where no skill or stat is named. If it has none either, it is the task."""
        skill = self.skill or ("" if self.stat else next(iter(self.deed + self.verb), ""))
        task = self.task or ("" if skill or self.stat else (self.scene or self.aside[0])[:MAX_TASK])
        return replace(self, skill=skill, task=task, deed=(), verb=(), aside=(), scene="", cue=(True,))

    def words(self) -> str:
        if self.absent:
            return f"roll {self.absent}"
        verb = "rolls" if len(self.who) == 1 else "roll"
        return f"{' and '.join(map(spell, self.who))} {verb} {self.roll_words()}".strip() + " in secret" * self.hidden

    def roll_words(self) -> str:
        dc = "" if self.dc is None else f" dc {self.dc}"
        agility = f" against {spell(self.target)}'s agility" if self.target else " baseline dc" * self.baseline
        return f"{self._plain().trait_words()}{dc}{agility}{self.modifier_words()}"

    def resolve(self, state: Crew, context: Context) -> Self:
        refuse_if_absent(self.absent)
        if ROSTER.find(state, self._plain().task):
            raise Refusal("Name a skill or a stat to roll.", suggestions=["list the skills"])  # `Nova checks on Kai`
        who = tuple(dict.fromkeys(self.who)) or (state.party() if self.all_round else ())
        who = who or (state.someone(context, "Who rolls?"),)
        if set(who) & set(self.helper):
            raise Refusal("A character cannot help with their own roll.")
        check = replace(self, who=who, all_round=False)._plain().settled(context)
        for name in check.who:  # refuse a missing stat before any die falls
            check.added(state.characters[name])
        return check

    def difficulty(self, roller: Character, state: Crew, context: Context) -> int | None:
        if self.target or self.baseline:
            source = state.characters[self.target] if self.target else roller
            context.because(f"The DC is {source.name}'s full Agility.", ruling="baseline")
            return source.score("agility")
        if self.dc is None and state.dc is not None:
            context.because(f"The GM's standing DC is {state.dc}.", ruling="standing difficulty")
            return state.dc
        return self.dc

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        if self.wish and context.explains and not self.got and self.dc is None:
            context.insist(f"That may be only a plan. Roll {self.label} for {listed(self.who)} now?")
        throws = {}
        for name in self.who:
            state, throws[name] = self.with_held(state, context, name)
        outcome = self._together(throws, state, context) if self.who[1:] else throws[name]._alone(state, context)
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

    def _together(self, throws: Mapping[str, Self], state: Crew, context: Context) -> Outcome[Crew]:
        results = {}
        working = replace(context, notes=[] if context.explains else None)

        def attempt(passed: tuple[str, ...], name: str) -> tuple[tuple[str, ...], int]:
            result = throws[name]._attempt(name, state, working)
            if context.explains:
                results[name] = result
            return (*passed, name) if result["outcome"] == "success" else passed, 0

        nobody: tuple[str, ...] = ()
        passed, _ = context.chance.each(self.who, attempt, nobody)
        for note in working.notes or ():  # a line for each roller would bury the verdict
            context.because(note.text, source=note.source, ruling=note.ruling)
        context.because("Each passes or fails alone.", ruling="group rolls")
        verbs = {"success": "succeeds with", "failure": "fails with", None: "has"}
        told = listed(f"{name} {verbs[result['outcome']]} {result['total']}" for name, result in results.items())
        consequences = [f"{name} succeeds" for name in passed]
        consequences += ["someone succeeds"] * bool(passed) + ["everyone succeeds"] * (passed == self.who)
        data, dcs = {"results": results}, {result["dc"] for result in results.values()}
        if len(dcs) == 1 and None not in dcs:
            context.tell(f"The DC is {dcs.pop()}.")
        outcome = Outcome(state, f"{self.label}: {told}.", data=data, consequences=tuple(consequences))
        judged = {name: name in passed for name, result in results.items() if result["outcome"]}
        return replace(outcome, secret=self.hidden, passed=judged)


class CheckWithNumber(Check):
    """In `Nova rolls stealth 15`, only the table knows what the number is."""

    number: int | None = None
    cue: tuple[bool, ...] = (True,)

    reluctance = 3

    def resolve(self, state: Crew, context: Context) -> Self:
        if self.number is None:
            return super().resolve(state, context)
        prompt = f"Is {self.number} the DC or the die?"
        is_dc = self.dc is None and (self.number > 20 or context.choose(prompt, ("dc", "die")) == "dc")
        check = replace(self, dc=self.number) if is_dc else replace(self, got=(self.number, *self.got))
        return replace(check, number=None).resolve(state, context)


class EdgeRemark(Side, Command[Crew]):
    """`Nova has advantage on stealth` does not ask for the roll."""

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return 2 * bool(self.got)  # with its dice, it is a check

    def words(self) -> str:
        return f"{spell(self.who)} has {self._edge} on {self.trait_words()}"

    @property
    def _edge(self) -> str:
        return "advantage" if self.advantage else "disadvantage"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        who, trait = spell(self.who), self.trait_words()
        options = [f"{who} rolls {trait} with {self._edge}", f"{who} has {self._edge} on the next {trait} check"]
        raise Refusal("Say whether that is for a roll now, or for the next one.", suggestions=options)


class Opposed(Command[Crew]):
    """The defender's total is the DC."""

    roller: Side
    defender: Side
    skill: str = ""  # this or the stat, where both roll the same
    stat: str = ""
    cue: bool = False
    aside: tuple[str, ...] = ()
    rival: str = ""  # the defender, named in the story: `Nova lies to Kai, against his insight`
    own: str = ""  # what the roller rolls, named after the story

    reluctance = 2

    def __post_init__(self) -> None:
        self.check_narration(" ".join(self.aside))
        check_asides(self.aside, NOT_NOW)
        named = self.roller.rolled_stat or self.defender.rolled_stat or self.skill or self.stat
        if not ((self.defender.who or self.rival) and named) or (self.rival and self.defender.who):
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
        defender = replace(self.defender, who=self.defender.who or self.rival)
        if self.own:
            roller = replace(roller, stat=self.own) if self.own in STATS else replace(roller, skill=self.own)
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
        return type(self)(roller.settled(context), defender.settled(context), got=self.got, game=self.game)

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        roller, defender = self.roller, self.defender
        state, roller = roller.with_held(state, context, roller.who)
        state, defender = defender.with_held(state, context, defender.who)
        (face, total), (_, dc) = (
            side.roll(side.who, state.characters[side.who], context, Purpose("the check", side.who))
            for side in (roller, defender)
        )
        ties_win = context.ruling("roller wins ties")
        tie = f"A tie goes to {roller.who if ties_win else defender.who}."
        context.because(tie, ruling="roller wins ties")
        won = succeeds(face, total, dc if ties_win else dc + 1, context)
        outcome = "success" if won else "failure"
        verdict = f"{roller.who}'s {roller.label} is {total} against {defender.who}'s {defender.label} of {dc}"
        data = {"who": roller.who, "defender": defender.who, "dc": dc, "winner": (roller if won else defender).who}
        return Outcome(state, f"{outcome.title()}: {verdict}." + f" {tie}" * (total == dc), outcome, total, data)


class SetDifficulty(Command[Crew]):
    dc: int | None = None
    terse: bool = False  # `dc 13`

    wording = "[set the dc to {dc}|clear the dc]"

    def stands_alone(self) -> bool:
        return self.terse

    def resolve(self, state: Crew, context: Context) -> Self:
        return replace(self, terse=False)

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        verdict = "There is no standing DC."
        if self.dc is not None:
            lasts = 'checks that name none, until "clear the dc"'
            verdict = f"The DC is {self.dc} for {lasts if context.ruling('standing difficulty') else 'the next check'}."
        return Outcome(replace(state, dc=self.dc), verdict, data={"dc": self.dc})
