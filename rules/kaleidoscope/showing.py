"""How the game stands, and the odds of what comes next."""

from typing import Self

from sayroll.interpreter.game import Command, Context, OddsQuestion, Outcome, listed
from sayroll.rules.kaleidoscope.encounters import Encounter
from sayroll.rules.kaleidoscope.rocket import Flip
from sayroll.rules.kaleidoscope.state import DEAD, LOST, Voyage, whose_turn
from sayroll.rules.kaleidoscope.tables import FATAL_TAILS

_QUESTIONS = {
    "summary": "show table",
    "tails": "how many tails",
    "cause": "what was the disaster",
    "survivors": "who is alive",
    "casualties": "who is out",
    "holders": "who has the pod",
    "winner": "who won",
}


def answers(state: Voyage) -> dict[str, str]:
    """To each of the questions."""
    tails = f"{state.tails} of {FATAL_TAILS} tails so far."
    cause = f"The rocket exploded: {state.disaster}." if state.disaster else "The rocket has not exploded yet."
    survivors = f"Alive: {listed(state.alive) or 'nobody'}."
    dead, lost = (listed(state.having(fate)) or "nobody" for fate in (DEAD, LOST))
    return {
        "summary": f"{cause if state.disaster else tails} {survivors} {whose_turn(state)}",
        "tails": tails,
        "cause": cause,
        "survivors": survivors,
        "casualties": f"Dead: {dead}. Lost: {lost}.",
        "holders": f"Holding the pod: {listed(state.holders) or 'nobody'}.",
        "winner": whose_turn(state) if state.over else f"Nobody has won yet. {survivors}",
    }


class ShowEveryone(Command[Voyage]):
    fact: str = "summary"

    def words(self) -> str:
        return _QUESTIONS[self.fact]

    def resolve(self, state: Voyage, context: Context) -> Self:
        state.check_started()
        return self

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        sheets = [state.sheet()] if self.fact == "summary" else []
        return Outcome(state, answers(state)[self.fact], data=state.facts(), sheets=sheets)


class RollOdds(OddsQuestion[Voyage]):
    who: str = ""
    other: str = ""
    of_flip: bool = False  # otherwise of an encounter

    def about(self, state: Voyage, context: Context) -> Command[Voyage]:
        return Flip() if self.of_flip else Encounter(self.who, self.other)
