"""Rolls and odds whose parts come in any order."""

from dataclasses import dataclass, replace
from typing import Self

from sayroll.interpreter.game import Command, Context, Incomplete, Node, OddsQuestion, Refusal
from sayroll.rules.dino_riders.party import SOMEONE, TEAM
from sayroll.rules.dino_riders.rolls import Manner, Report, Roll, roll_of
from sayroll.rules.dino_riders.state import Crew
from sayroll.rules.dino_riders.stops import Bluff


def _require_clear(who: tuple[str, ...]) -> None:
    """In `we roll action, Max confidence`, Max is no second roller."""
    if len(who) > 2 or (who[1:] and {TEAM, SOMEONE} & set(who)):
        raise Incomplete("Name one member, or both.")


@dataclass(frozen=True)
class Told(Node):
    """Real dice that are not tied to a name."""

    number: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class LooseRoll(Roll):
    told: tuple[Told, ...] = ()

    reluctance = 2

    def __post_init__(self) -> None:
        _require_clear(self.who)
        if not self.stat or self.told[1:]:
            raise Incomplete("Name the stat, and give the dice once.")
        super().__post_init__()

    def resolve(self, state: Crew, context: Context) -> Self:
        two_rollers = self.together or (any(told.number[1:] for told in self.told) and not self.wheelhouse)
        reporter = self.who or ((TEAM,) if two_rollers else (SOMEONE,))
        reports = tuple(Report(reporter, told.number) for told in self.told)
        return Roll.resolve(replace(self, told=(), report=reports), state, context)


@dataclass(frozen=True, kw_only=True)
class LooseOdds(Manner, OddsQuestion[Crew]):
    stat: str = ""
    leg: tuple[str, ...] = ()
    bluffing: bool = False

    reluctance = 3

    def __post_init__(self) -> None:
        _require_clear(self.who)
        if not (self.stat or self.leg or self.bluffing):
            raise Incomplete("Name the stat.", suggestions=["odds we roll action"])
        super().__post_init__()

    def about(self, state: Crew, context: Context) -> Command[Crew]:
        if self.bluffing:
            if self.leg or self.manner():
                raise Refusal("A bluff is a plain d6, with nothing added.")
            return Bluff(self.who, self.stat)
        # A crash needs a flight, and both kinds have the same odds.
        leg = "take off" if "take off" in self.leg else "landing" * bool(self.leg)
        return roll_of(self, self.stat or "bond", leg)
