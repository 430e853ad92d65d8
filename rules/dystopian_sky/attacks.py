"""An attack must roll its target's Agility."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import ATTACK, EVERYONE, Command, Context, Incomplete, Outcome, Purpose, Refusal, spell
from sayroll.rules.dystopian_sky.roster import ROSTER
from sayroll.rules.dystopian_sky.skills import SKILL_CHECKS
from sayroll.rules.dystopian_sky.state import Crew
from sayroll.rules.dystopian_sky.throws import Side, succeeds

MOST_ATTACKERS = 20


class Attack(Side, Command[Crew]):
    enemy: str = ""  # an attacker with no sheet
    target: str = ""
    stranger: str = ""  # a target with no sheet
    agility: int | None = None  # of such a target
    attackers: int | None = None  # `two guards attack Nova`
    twice: bool = False
    aside: tuple[str, ...] = ()  # the weapon, to which this book gives no rules

    def is_a_decision(self) -> bool:
        return True

    def __post_init__(self) -> None:
        self.check_narration(" ".join(self.aside))
        if self.attackers is not None and not 1 < self.attackers <= MOST_ATTACKERS:
            raise Incomplete(f"From 2 to {MOST_ATTACKERS} can attack at once.")
        is_at_several = getattr(self.target, "members", ())[1:] or self.target in (EVERYONE, "everyone")
        if self.attackers and is_at_several:  # one each, or all at every one?
            raise Refusal("Say how many attack each of them, one target at a time.")
        if not (self.target or self.stranger) and self.agility is None:
            raise Incomplete("An attack needs a target.", suggestions=["attack agility 12"])
        if self.target and self.agility is not None:
            raise Refusal(f"Name {self.target} or give an Agility, not both.")
        if self.enemy.lower() in ("who", "what", "nobody"):
            raise Incomplete("Name the attacker.")

    def needs_subject(self, state: Crew) -> bool:
        return False  # `attack Nova` is an enemy's roll

    @property
    def may_split(self) -> bool:
        return bool(self.attackers or self.twice)

    def in_turn(self, state: Crew) -> list[Self]:
        enemy = self.enemy.removesuffix("s") if self.attackers else self.enemy
        one = replace(self, attackers=None, twice=False, enemy=enemy)
        return [one, *[one.unrolled()] * ((self.attackers or 1) * (1 + self.twice) - 1)]

    def words(self) -> str:
        named = self.target or (self.stranger if self.agility is None else "")
        target = spell(named) if named else f"agility {self.agility}"
        using = f" using {self.trait_words()}" if self.rolled_stat else ""
        return f"{spell(self.who or self.enemy or 'enemy')} attacks {target}{using}{self.modifier_words()}"

    def resolve(self, state: Crew, context: Context) -> Self:
        if who := ROSTER.find(state, self.enemy):  # a name in quotation marks reads as a new one too
            return replace(self, who=who, enemy="").resolve(state, context)
        if self.who and self.who == self.target:
            raise Refusal(f"{self.who} cannot be both attacker and target.")
        if self.stranger and self.agility is None:
            options = [replace(self, agility=12).words(), f"new npc {spell(self.stranger)} with agility 12"]
            raise Refusal(f'"{self.stranger}" has no sheet, so give its Agility.', suggestions=options)
        if self.rolled_stat and not self.who:
            raise Refusal(
                "That attacker has no sheet, so state its bonus.",
                suggestions=[replace(self, skill="", stat="", bonus=(2,)).words()],
            )
        return replace(self, enemy="" if self.who else self.enemy.lower() or "enemy", aside=()).settled(context)

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        need = state.characters[self.target].score("agility") if self.agility is None else self.agility
        name = self.who or f"the {self.enemy}"
        purpose = Purpose("the attack", self.who or None)
        state, throw = self.with_held(state, context, self.who, "attack")
        roller = state.characters.get(self.who)
        face, total = throw.roll(self.who or name.capitalize(), roller, context, purpose, ATTACK)
        outcome = "hit" if succeeds(face, total, need, context) else "miss"
        context.because("An attack must roll its target's full Agility.", source=SKILL_CHECKS)
        context.because("It adds only what is stated.", ruling="attacks")
        if outcome == "hit":
            context.hint("This book has no damage or health: the GM says what the hit does.")
        whose = f"{self.target}'s " if self.target else ""
        verdict = f"{outcome.title()}: {name} rolls {total} against {whose}Agility {need}."
        data = {"who": self.who or self.enemy, "target": self.target or None, "agility": need, "natural": face}
        return Outcome(state, verdict, outcome, total, data)


class AskHit(Command[Crew]):
    who: str
    number: int | None = None

    wording = "[does {number}|what does an enemy need to] hit {who}"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        need = state.characters[self.who].score("agility")
        verdict = f"It takes {need} to hit {self.who}."
        if self.number is None:
            return Outcome(state, verdict, data={"agility": need})
        answer, outcome = ("Yes", "hit") if self.number >= need else ("No", "miss")
        return Outcome(state, f"{answer}. {verdict}", outcome, data={"agility": need})
