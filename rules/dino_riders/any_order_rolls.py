"""Rolls and odds whose parts come in any order."""

from dataclasses import dataclass, fields
from typing import Any

from sayroll.interpreter.game import Command, Context, Incomplete, Node, OddsQuestion, Refusal, check_asides, keys
from sayroll.rules.dino_riders.naming import SOMEONE, TEAM
from sayroll.rules.dino_riders.populated_areas import Bluff
from sayroll.rules.dino_riders.rolls import Flight, Manner, Report, Roll
from sayroll.rules.dino_riders.state import Crew


@dataclass(frozen=True)
class Told(Node):
    """Real dice that are not tied to a name."""

    number: tuple[int, ...]


class AnyOrder(Manner, kw_only=True):
    name: tuple[str, ...] = ()
    partner: tuple[str, ...] = ()
    stat: str = ""

    def __post_init__(self) -> None:
        # In `Max rolls bond for Rex`, Rex is no second roller.
        if len(set(self.who + self.name)) > 1:
            raise Incomplete('Name one roller, or join two with "and".')
        super().__post_init__()

    @property
    def rollers(self) -> tuple[str, ...]:
        return (*(self.who + self.name)[:1], *self.partner)

    def said(self) -> dict[str, Any]:
        return {part.name: getattr(self, part.name) for part in fields(Manner)} | {"who": self.rollers}


class AnyOrderRoll(AnyOrder, Command[Crew], kw_only=True):
    told: tuple[Told, ...] = ()

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return 2 if self.rollers else 3  # `our bond roll` names its rollers, though `our` may be passed over

    def __post_init__(self) -> None:
        if not self.stat or self.told[1:]:
            raise Incomplete("Name the stat, and give the dice once.")
        super().__post_init__()

    def _roll(self) -> Roll:
        two_rollers = self.together or (any(told.number[1:] for told in self.told) and not self.wheelhouse)
        reporter = self.rollers or ((TEAM,) if two_rollers else (SOMEONE,))
        reports = tuple(Report(reporter, told.number) for told in self.told)
        return Roll(stat=self.stat, report=reports, got=self.got, **self.said())

    def words(self) -> str:
        return self._roll().words()

    def resolve(self, state: Crew, context: Context) -> Any:
        check_asides(self.aside, {word for name in state.members for word in keys(name)})  # `Rex tells Max to roll`
        return self._roll().resolve(state, context)


class RollOdds(AnyOrder, OddsQuestion[Crew], kw_only=True):
    leg: tuple[str, ...] = ()
    bluffing: bool = False

    reluctance = 3

    def __post_init__(self) -> None:
        if not (self.stat or self.leg or self.bluffing):
            raise Incomplete("Name the stat.", suggestions=["odds we roll action"])
        super().__post_init__()

    def about(self, state: Crew, context: Context) -> Command[Crew]:
        if self.bluffing:
            if self.leg or self.manner():
                raise Refusal("A bluff is a plain d6, with nothing added.")
            return Bluff(self.rollers, self.stat)
        if not self.leg:
            return Roll(stat=self.stat, **self.said())
        # A crash needs a flight, and both kinds have the same odds.
        return Flight(leg="take off" if "take off" in self.leg else "landing", stat=self.stat or "bond", **self.said())
