"""Asking for the odds in this game's own words."""

from sayroll.interpreter.game import Command, Context, OddsQuestion
from sayroll.rules.kaleidoscope.encounters import Encounter
from sayroll.rules.kaleidoscope.rocket import Flip
from sayroll.rules.kaleidoscope.state import Voyage


class RollOdds(OddsQuestion[Voyage]):
    who: str = ""
    other: str = ""
    of_flip: bool = False  # otherwise of an encounter

    def about(self, state: Voyage, context: Context) -> Command[Voyage]:
        return Flip() if self.of_flip else Encounter(self.who, self.other)
