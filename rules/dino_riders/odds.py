"""Odds in the game's own words: `how likely are we to crash`."""

from dataclasses import fields

from sayroll.interpreter.game import Command, Context, Incomplete, OddsQuestion, Refusal
from sayroll.rules.dino_riders.attempts import Manner
from sayroll.rules.dino_riders.naming import TEAM
from sayroll.rules.dino_riders.populated_areas import Bluff
from sayroll.rules.dino_riders.rolls import Flight, Roll
from sayroll.rules.dino_riders.state import Crew


class RollOdds(Manner, OddsQuestion[Crew], kw_only=True):
    stat: str = ""
    leg: tuple[str, ...] = ()
    bluffing: bool = False

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return 3 + (TEAM in self.who[:-1])  # `our odds that Max passes` is about Max

    def __post_init__(self) -> None:
        if not (self.stat or self.leg or self.bluffing):
            raise Incomplete("Name the stat.", suggestions=["odds we roll action"])
        super().__post_init__()

    def about(self, state: Crew, context: Context) -> Command[Crew]:
        said = {part.name: getattr(self, part.name) for part in fields(Manner)}
        if self.bluffing:
            if self.leg or self.manner():
                raise Refusal("A bluff is a plain d6, with nothing added.")
            return Bluff(self.who, self.stat)
        if not self.leg:
            return Roll(stat=self.stat, **said)
        # A crash needs a flight, and both kinds have the same odds.
        return Flight(leg="take off" if "take off" in self.leg else "landing", stat=self.stat or "bond", **said)
