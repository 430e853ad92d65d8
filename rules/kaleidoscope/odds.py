"""Asking for the odds in this game's own words."""

from dataclasses import dataclass

from sayroll.interpreter.game import Command, Context, OddsQuestion
from sayroll.rules.kaleidoscope.encounters import Encounter
from sayroll.rules.kaleidoscope.rocket import Flip
from sayroll.rules.kaleidoscope.state import Voyage


@dataclass(frozen=True)
class FlipOdds(OddsQuestion[Voyage]):
    def about(self, state: Voyage, context: Context) -> Command[Voyage]:
        return Flip()


@dataclass(frozen=True)
class EncounterOdds(OddsQuestion[Voyage]):
    who: str = ""
    other: str = ""

    def about(self, state: Voyage, context: Context) -> Command[Voyage]:
        return Encounter(self.who, self.other)
