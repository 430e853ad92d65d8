"""How the game stands."""

from typing import Self

from sayroll.interpreter.game import Command, Context, Outcome, listed
from sayroll.rules.kaleidoscope.state import DEAD, LOST, Voyage
from sayroll.rules.kaleidoscope.tables import FATAL_TAILS
from sayroll.rules.kaleidoscope.turns import whose_turn

_QUESTIONS = {
    "": "show table",
    "tails": "how many tails",
    "cause": "what was the disaster",
    "survivors": "who is alive",
    "casualties": "who is out",
    "holders": "who has the pod",
    "winner": "who won",
}


def summary(state: Voyage) -> str:
    rocket = _answer(state, "cause" if state.disaster else "tails")
    return f"{rocket} {_answer(state, 'survivors')} {whose_turn(state)}"


def _answer(state: Voyage, fact: str) -> str:
    match fact:
        case "tails":
            return f"{state.tails} of {FATAL_TAILS} tails so far."
        case "cause":
            return f"The rocket exploded: {state.disaster}." if state.disaster else "The rocket has not exploded yet."
        case "survivors":
            return f"Alive: {listed(state.alive) or 'nobody'}."
        case "casualties":
            return f"Dead: {listed(state.having(DEAD)) or 'nobody'}. Lost: {listed(state.having(LOST)) or 'nobody'}."
        case "holders":
            return f"Holding the pod: {listed(state.holders) or 'nobody'}."
        case "winner":
            return whose_turn(state) if state.over else f"Nobody has won yet. {_answer(state, 'survivors')}"
    return summary(state)


class ShowEveryone(Command[Voyage]):
    fact: str = ""

    def words(self) -> str:
        return _QUESTIONS[self.fact]

    def resolve(self, state: Voyage, context: Context) -> Self:
        state.check_started()
        return self

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        sheets = [] if self.fact else [state.sheet()]
        return Outcome(state, _answer(state, self.fact), data=state.facts(), sheets=sheets)
