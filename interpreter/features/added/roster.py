"""The characters of a game that a .dsl file makes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sayroll.interpreter.features.added.rulebook import Rulebook
from sayroll.interpreter.game import Frozen, Kit, Meter, Outcome, Refusal, Roster, Sheet, listed


@dataclass(frozen=True)
class Party:
    characters: Frozen[Frozen[int]] = Frozen()  # only the values that were set, so that the game's file may change
    kit: Kit = Kit()  # noqa: RUF009


class Characters(Roster[Party]):
    def __init__(self, book: Rulebook) -> None:
        super().__init__("characters")
        self.book = book

    def as_name(self, typed: str) -> str:
        """Speech has no capitals."""
        return " ".join(word.capitalize() for word in typed.split()) if typed.islower() else typed

    def own_facts(self, state: Party, name: str) -> Mapping[str, Any]:
        return {stat: self.value(state, name, stat) for stat in self.book.scores}

    def show(self, state: Party, name: str) -> Outcome[Party]:
        scores = listed(f"{stat} {self.cell(state, name, stat)}" for stat in self.book.scores)
        return Outcome(state, f"{name} has {scores or 'a blank sheet'}.")

    def value(self, state: Party, who: str, stat: str) -> int:
        return state.characters[who].get(stat, self.book.scores[stat].start)

    def cell(self, state: Party, who: str, stat: str) -> int | Meter:
        score, value = self.book.scores[stat], self.value(state, who, stat)
        return Meter(value, score.high) if score.is_counter and score.low >= 0 else value

    def sheet(self, state: Party, who: str) -> Sheet:
        return Sheet(who, (), [(stat, self.cell(state, who, stat)) for stat in self.book.scores])

    def shown(self, state: Party, who: str, stat: str) -> Outcome[Party]:
        return Outcome(state, f"{who}'s {stat} is {self.cell(state, who, stat)}.", data=self.facts(state, who))

    def scored(self, state: Party, who: str, stat: str, value: int) -> Outcome[Party]:
        before = self.value(state, who, stat)
        consequences = () if value == before else (f"{who} {'gains' if value > before else 'loses'} {stat}",)
        if consequences:
            state = replace(state, characters=state.characters.set(who, state.characters[who].set(stat, value)))
        return replace(self.shown(state, who, stat), consequences=consequences, kind="change")

    def within(self, stat: str, value: int) -> int:
        score = self.book.scores[stat]
        if not score.low <= value <= score.high:
            raise Refusal(f"{stat.capitalize()} runs from {score.low} to {score.high}, so it cannot be {value}.")
        return value
