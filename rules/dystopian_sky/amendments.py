"""Correcting the last roll: `actually dc 12`, `that was with advantage`."""

from dataclasses import replace
from typing import Any, TypeVar

from sayroll.interpreter.game import Amendment, Command, Incomplete, Refusal, spell
from sayroll.rules.dystopian_sky.attacks import Attack
from sayroll.rules.dystopian_sky.checks import Check, Opposed, SetDifficulty
from sayroll.rules.dystopian_sky.state import Crew
from sayroll.rules.dystopian_sky.throws import Throw

T = TypeVar("T", bound=Throw)


class AmendRoll(Throw, Amendment[Crew]):
    who: str = ""
    target: str = ""
    dc: int | None = None
    straight: bool = False  # neither advantage nor disadvantage
    unmodified: bool = False
    mistaken: str = ""  # `Kade, not Nova`: it only repeats what is replaced

    def __post_init__(self) -> None:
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
        changes: dict[str, Any] = {}
        if isinstance(last, Check):
            if self.dc is not None or self.target:
                changes = {"dc": self.dc, "target": self.target, "baseline": False}
            return replace(self._thrown(last), who=(self.who,) if self.who else last.who, **changes)
        if isinstance(last, Attack):
            if self.dc is not None or self.target:
                changes = {"agility": self.dc, "target": self.target}
            return replace(self._thrown(last), who=self.who or last.who, **changes)
        if isinstance(last, Opposed) and self.dc is None:
            roller = replace(self._thrown(last.roller), who=self.who or last.roller.who)
            return replace(last, roller=roller, defender=replace(last.defender, who=self.target or last.defender.who))
        if isinstance(last, SetDifficulty) and self.words() == AmendRoll(dc=self.dc).words():
            return replace(last, dc=self.dc)
        raise Refusal(f'That does not apply to the last command, "{last.words()}".')

    def _thrown(self, last: T) -> T:
        """Each part that was said replaces the old one."""
        if self.skill:
            last = replace(last, skill=self.skill, task="", stat=self.stat)
        elif self.stat:
            last = replace(last, stat=self.stat)
        if self.advantage or self.disadvantage or self.helper or self.straight:
            last = replace(last, advantage=self.advantage or self.helper, disadvantage=self.disadvantage)
        return replace(last, bonus=self.bonuses) if self.bonuses or self.unmodified else last
