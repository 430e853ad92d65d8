"""`that was with confidence`, `that was Rex`: correcting the last command."""

from dataclasses import replace
from typing import Any

from sayroll.interpreter.game import Amendment, Command, Incomplete
from sayroll.rules.dino_riders.attempts import Manner
from sayroll.rules.dino_riders.naming import TEAM, say
from sayroll.rules.dino_riders.rolls import Flight, Roll
from sayroll.rules.dino_riders.state import Crew


class Amend(Manner, Amendment[Crew], kw_only=True):
    stat: str = ""
    leg: str = ""

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        # `actually I rolled a 7` corrects a face, and `we meant to roll bond` a stat: neither says who rolled.
        return bool(self.got) + (self.who == (TEAM,)) + bool(self.spender or self.expert)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.aside and replace(self, who=(), aside=()).words() == "that was":  # `you had to be there`
            raise Incomplete("Say what should change.")

    def words(self) -> str:
        without = ["without confidence"] * self.no_trust + ["without wheelhouse"] * self.no_wheelhouse
        return " ".join(filter(None, ("that was", say(self.who), self.stat, self.leg, *self.manner(), *without)))

    def amend(self, last: Command[Crew], state: Crew) -> Command[Crew]:
        if not isinstance(last, Roll):
            return super().amend(last, state)
        said: dict[str, Any] = {"together": self.together, "alone": self.alone, "stat": self.stat or last.stat}
        if self.who or self.alone:
            said["who"] = self.who or last.who * (len(last.who) == 1)
        if len(last.who) == 1 and (self.together or self.leg or self.who[1:]):
            # A partner who joins the roll does not share the first roller's wheelhouse or spending.
            said |= {"trust": False, "spender": last.who * last.trust}
            said |= {"wheelhouse": False, "expert": last.who * last.wheelhouse}
        if self.spends or self.no_trust:
            said |= {"trust": self.trust, "spender": self.spender, "stake": self.stake}
        if self.excels or self.no_wheelhouse:
            said |= {"wheelhouse": self.wheelhouse, "expert": self.expert, "specialty": self.specialty}
        if self.bonus is not None:
            said["modifier"] = self.bonus
        if self.leg:
            return Flight(**{**vars(last), **said, "leg": self.leg, "stat": self.stat or "bond"})
        return replace(last, **said)
