"""Correcting the last roll: `actually dc 12`, `that was with advantage`."""

from dataclasses import replace

from sayroll.interpreter.game import Amendment, Command, Incomplete, Refusal, spell
from sayroll.rules.dystopian_sky.attacks import Attack
from sayroll.rules.dystopian_sky.checks import Check, Opposed, SetDifficulty
from sayroll.rules.dystopian_sky.roster import ROSTER
from sayroll.rules.dystopian_sky.state import Crew
from sayroll.rules.dystopian_sky.throws import Side


class AmendRoll(Side, Amendment[Crew]):
    target: str = ""
    dc: int | None = None
    aside: tuple[str, ...] = ()  # what a modifier is for

    def __post_init__(self) -> None:
        self.check_narration(" ".join(self.aside))
        if self.words() == "that was":
            raise Incomplete("Say what should change.", suggestions=["that was with advantage", "actually dc 12"])

    def words(self) -> str:
        parts = (
            self.who and spell(self.who),
            self.trait_words(),
            self.target and f"against {spell(self.target)}",
            "" if self.dc is None else f"dc {self.dc}",
            "a straight roll" * self.straight,
            "with no modifier" * self.unmodified,
        )
        return " ".join(("that was", *filter(None, parts))) + self.modifier_words()

    def amend(self, last: Command[Crew], state: Crew) -> Command[Crew]:
        new_need = self.dc is not None or self.target
        if isinstance(last, Check):
            if self.who in last.who and last.who[1:] and self.modifier_words():
                raise Refusal(f"That would apply to all of them. Undo it, and give {self.who} a line of their own.")
            check = replace(last, dc=self.dc, target=self.target, baseline=False) if new_need else last
            return replace(check.amended(self), who=(self.who,) if self.who else last.who)
        if isinstance(last, Attack):
            if self._means_the_target(last, state):
                return replace(self, who="", target=self.who).amend(last, state)
            attack = replace(last, agility=self.dc, target=self.target) if new_need else last
            return replace(attack.amended(self), who=self.who or last.who)
        if isinstance(last, Opposed) and self.dc is None:
            roller = replace(last.roller.amended(self), who=self.who or last.roller.who)
            return replace(last, roller=roller, defender=replace(last.defender, who=self.target or last.defender.who))
        if isinstance(last, SetDifficulty) and self.words() == AmendRoll(dc=self.dc).words():
            return replace(last, dc=self.dc)
        raise Refusal(f'That does not apply to the last command, "{last.words()}".')

    def _means_the_target(self, last: Attack, state: Crew) -> bool:
        """After `the drone attacks Nova`, `that was Kai` names another of Nova's side."""
        if not (self.who and last.target) or self.target or self.dc is not None:
            return False
        named, target, attacker = (name and ROSTER.side(state, name) for name in (self.who, last.target, last.who))
        return self.mistaken == last.target or (named == target != attacker and not self.mistaken)
