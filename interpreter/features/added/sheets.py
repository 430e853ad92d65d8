"""The sheets of a game that a .dsl file makes, and the commands that change them. The kit has the rest."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self

from sayroll.interpreter.game import (
    Cell,
    Command,
    Context,
    Frozen,
    Kit,
    Meter,
    Node,
    Outcome,
    Refusal,
    Roster,
    Sheet,
    count,
    listed,
    spell,
)


class Score(NamedTuple):
    """A stat or a counter."""

    low: int
    high: int
    start: int
    is_counter: bool


@dataclass(frozen=True)
class Party:
    characters: Frozen[Frozen[int]] = Frozen()  # only the values that were set, so that the game's file may change
    kit: Kit = Kit()  # noqa: RUF009


class Characters(Roster[Party]):
    def __init__(self) -> None:
        super().__init__("characters")
        self.scores: dict[str, Score] = {}

    def as_name(self, typed: str) -> str:
        """Speech has no capitals."""
        return " ".join(word.capitalize() for word in typed.split()) if typed.islower() else typed

    def own_facts(self, state: Party, name: str) -> Mapping[str, Any]:
        return {stat: self.value(state, name, stat) for stat in self.scores}

    def show(self, state: Party, name: str) -> Outcome[Party]:
        scores = listed(f"{stat} {self.cell(state, name, stat)}" for stat in self.scores)
        return Outcome(state, f"{name} has {scores or 'a blank sheet'}.")

    def glance(self, state: Party, name: str) -> Mapping[str, Cell]:
        return {stat: self.cell(state, name, stat) for stat in self.scores}

    def value(self, state: Party, who: str, stat: str) -> int:
        return state.characters[who].get(stat, self.scores[stat].start)

    def cell(self, state: Party, who: str, stat: str) -> int | Meter:
        score, value = self.scores[stat], self.value(state, who, stat)
        return Meter(value, score.high) if score.is_counter and score.low >= 0 else value

    def sheet(self, state: Party, who: str) -> Sheet:
        return Sheet(who, (), [(stat, self.cell(state, who, stat)) for stat in self.scores])

    def shown(self, state: Party, who: str, stat: str) -> Outcome[Party]:
        return Outcome(state, f"{who}'s {stat} is {self.cell(state, who, stat)}.", data=self.facts(state, who))

    def scored(self, state: Party, who: str, stat: str, value: int) -> Outcome[Party]:
        before = self.value(state, who, stat)
        consequences = () if value == before else (f"{who} {'gains' if value > before else 'loses'} {stat}",)
        if consequences:
            state = replace(state, characters=state.characters.set(who, state.characters[who].set(stat, value)))
        return replace(self.shown(state, who, stat), consequences=consequences, kind="change")

    def within(self, stat: str, value: int) -> int:
        score = self.scores[stat]
        if not score.low <= value <= score.high:
            raise Refusal(f"{stat.capitalize()} runs from {score.low} to {score.high}, so it cannot be {value}.")
        return value


class _OnSheets(Command[Party]):
    roster: ClassVar[Characters]  # each game has a subclass with its own


class Given(Node):
    stat: str
    amount: int


class NewCharacter(_OnSheets):
    new_name: str
    score: tuple[Given, ...] = ()

    def words(self) -> str:
        scores = ", ".join(f"{score.stat} {score.amount}" for score in self.score)
        return f"new character {spell(self.new_name)}" + (f" with {scores}" if scores else "")

    def resolve(self, party: Party, context: Context) -> Self:
        if len({score.stat for score in self.score}) < len(self.score):
            raise Refusal("One of those values is given twice. Say it once.")
        order = list(self.roster.scores)
        scores = tuple(sorted(self.score, key=lambda score: order.index(score.stat)))
        return replace(self, new_name=self.roster.as_name(self.new_name), score=scores)

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        self.roster.check_name(party, self.new_name)
        values = Frozen((score.stat, self.roster.within(score.stat, score.amount)) for score in self.score)
        party = replace(party, characters=party.characters.set(self.new_name, values))
        sheets, data = [self.roster.sheet(party, self.new_name)], self.roster.facts(party, self.new_name)
        return Outcome(party, f"{self.new_name} joins the game.", data=data, sheets=sheets)


class ShowScore(_OnSheets):
    who: str
    stat: str

    reluctance = -1  # a stat may be called "gear" or "notes"

    def words(self) -> str:
        return f"show {spell(self.who)}'s {self.stat}"

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        return self.roster.shown(party, self.who, self.stat)


class SetScore(_OnSheets):
    who: str
    stat: str
    amount: int

    def words(self) -> str:
        return f"set {spell(self.who)}'s {self.stat} to {self.amount}"

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        return self.roster.scored(party, self.who, self.stat, self.roster.within(self.stat, self.amount))


class ChangeScore(_OnSheets):
    """It stops at the limits, as a track on paper does."""

    who: str
    stat: str
    amount: int = 1
    loses: bool = False

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return 3 if self.unsaid else 0  # just behind a phrase of the game's that is said in the same way

    def words(self) -> str:
        return f"{spell(self.who)} {'loses' if self.loses else 'gains'} {self.amount} {self.stat}"

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        if self.amount < 0:
            raise Refusal(f'Give an amount of 0 or more, with "gains" or "loses", not {self.amount}.')
        score, before = self.roster.scores[self.stat], self.roster.value(party, self.who, self.stat)
        wanted = before - self.amount if self.loses else before + self.amount
        after = min(max(wanted, score.low), score.high)
        if after != wanted:
            context.tell(f"That is its limit, with {count(abs(wanted - after), 'point')} left over.")
        return self.roster.scored(party, self.who, self.stat, after)


COMMANDS = (NewCharacter, ShowScore, SetScore, ChangeScore)
