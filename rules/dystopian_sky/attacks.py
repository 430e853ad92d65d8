"""An attack must roll its target's Agility."""

from dataclasses import dataclass, replace
from typing import Self

from sayroll.interpreter.game import Command, Context, Incomplete, Outcome, Purpose, Refusal, spell
from sayroll.rules.dystopian_sky.d20 import Throw, succeeds
from sayroll.rules.dystopian_sky.skills import SKILL_CHECKS
from sayroll.rules.dystopian_sky.state import Crew


@dataclass(frozen=True)
class Attack(Throw, Command[Crew]):
    who: str = ""
    enemy: str = ""  # an attacker with no sheet
    target: str = ""
    agility: int | None = None  # of a target with no sheet

    def __post_init__(self) -> None:
        if not self.target and self.agility is None:
            raise Incomplete("An attack needs a target.", suggestions=["attack agility 12"])
        if self.target and self.agility is not None:
            raise Refusal(f"Name {self.target} or give an Agility, not both.")

    def words(self) -> str:
        target = spell(self.target) if self.target else f"agility {self.agility}"
        using = f" using {self.trait_words()}" if self.rolled_stat else ""
        return f"{spell(self.who or self.enemy or 'enemy')} attacks {target}{using}{self.modifier_words()}"

    def resolve(self, state: Crew, context: Context) -> Self:
        if self.who and self.who == self.target:
            raise Refusal(f"{self.who} cannot be both attacker and target.")
        if self.rolled_stat and not self.who:
            raise Refusal(
                "That attacker has no sheet, so state its bonus.",
                suggestions=[replace(self, skill="", stat="", bonus=(2,)).words()],
            )
        return replace(self, enemy="" if self.who else self.enemy.lower() or "enemy").settled(context)

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        need = state.characters[self.target].score("agility") if self.agility is None else self.agility
        name = self.who or f"the {self.enemy}"
        purpose = Purpose("the attack", self.who or None)
        face, total = self.roll(self.who or name.capitalize(), state.characters.get(self.who), context, purpose)
        outcome = "hit" if succeeds(face, total, need, context) else "miss"
        context.because("An attack must roll its target's full Agility.", source=SKILL_CHECKS)
        context.because("It adds only what is stated.", ruling="attacks")
        if outcome == "hit":
            context.tell("This book has no damage or health: the GM says what the hit does.", ruling="attacks")
        whose = f"{self.target}'s " if self.target else ""
        verdict = f"{outcome.title()}: {name} rolls {total} against {whose}Agility {need}."
        data = {"who": self.who or self.enemy, "target": self.target or None, "agility": need, "natural": face}
        return Outcome(state, verdict, outcome, total, data)
