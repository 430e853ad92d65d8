"""The commands that make and change the sheets of a .dsl game. The kit has the rest."""

from dataclasses import replace
from typing import Any, Self, cast

from sayroll.interpreter.core.features import WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.added.roster import Characters, Party
from sayroll.interpreter.game import Context, Frozen, Node, Outcome, Refusal, count, spell


def roster_of(view: View, command: WorldCommand) -> Characters:
    return cast("Characters", view.catalog.get(command.game or "").roster)


class _OnSheets(WorldCommand):
    def play(self, view: View, context: Context) -> Outcome[World]:
        game = view.catalog.get(self.game or "")
        outcome = self.apply(roster_of(view, self), view.world.get(game), context)
        return cast("Outcome[World]", replace(outcome, state=cast("Any", view.world.put(game, outcome.state))))

    def apply(self, roster: Characters, party: Party, context: Context) -> Outcome[Party]:
        raise NotImplementedError


class Given(Node):
    stat: str
    amount: int


class NewCharacter(_OnSheets):
    new_name: str
    score: tuple[Given, ...] = ()

    def words(self) -> str:
        scores = ", ".join(f"{score.stat} {score.amount}" for score in self.score)
        return f"new character {spell(self.new_name)}" + (f" with {scores}" if scores else "")

    def resolve(self, view: View, context: Context) -> Self:
        if len({score.stat for score in self.score}) < len(self.score):
            raise Refusal("One of those values is given twice. Say it once.")
        roster = roster_of(view, self)
        order = list(roster.book.scores)
        scores = tuple(sorted(self.score, key=lambda score: order.index(score.stat)))
        return replace(self, new_name=roster.as_name(self.new_name), score=scores)

    def apply(self, roster: Characters, party: Party, context: Context) -> Outcome[Party]:
        roster.check_name(party, self.new_name)
        values = Frozen((score.stat, _within(roster, score.stat, score.amount)) for score in self.score)
        party = replace(party, characters=party.characters.set(self.new_name, values))
        sheets, data = [roster.sheet(party, self.new_name)], roster.facts(party, self.new_name)
        return Outcome(party, f"{self.new_name} joins the game.", data=data, sheets=sheets)


class ShowScore(_OnSheets):
    who: str
    stat: str

    reluctance = -1  # a stat may be called "gear" or "notes"

    def words(self) -> str:
        return f"show {spell(self.who)}'s {self.stat}"

    def apply(self, roster: Characters, party: Party, context: Context) -> Outcome[Party]:
        return Outcome(party, roster.state_of(party, self.who, self.stat), data=roster.facts(party, self.who))


class SetScore(_OnSheets):
    who: str
    stat: str
    amount: int

    def words(self) -> str:
        return f"set {spell(self.who)}'s {self.stat} to {self.amount}"

    def apply(self, roster: Characters, party: Party, context: Context) -> Outcome[Party]:
        return _scored(roster, party, self.who, self.stat, _within(roster, self.stat, self.amount))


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

    def apply(self, roster: Characters, party: Party, context: Context) -> Outcome[Party]:
        if self.amount < 0:
            raise Refusal(f'Give an amount of 0 or more, with "gains" or "loses", not {self.amount}.')
        score, before = roster.book.scores[self.stat], roster.value(party, self.who, self.stat)
        wanted = before - self.amount if self.loses else before + self.amount
        after = min(max(wanted, score.low), score.high)
        if after != wanted:
            context.tell(f"That is its limit, with {count(abs(wanted - after), 'point')} left over.")
        return _scored(roster, party, self.who, self.stat, after)


COMMANDS = (NewCharacter, ShowScore, SetScore, ChangeScore)


def _scored(roster: Characters, party: Party, who: str, stat: str, value: int) -> Outcome[Party]:
    before = roster.value(party, who, stat)
    consequences = () if value == before else (f"{who} {'gains' if value > before else 'loses'} {stat}",)
    if consequences:
        party = replace(party, characters=party.characters.set(who, party.characters[who].set(stat, value)))
    data = roster.facts(party, who)
    return Outcome(party, roster.state_of(party, who, stat), data=data, consequences=consequences, kind="change")


def _within(roster: Characters, stat: str, value: int) -> int:
    score = roster.book.scores[stat]
    if not score.low <= value <= score.high:
        raise Refusal(f"{stat.capitalize()} runs from {score.low} to {score.high}, so it cannot be {value}.")
    return value
