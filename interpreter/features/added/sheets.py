"""The commands that make and change the sheets of a .dsl game. The kit has the rest."""

from dataclasses import replace
from typing import ClassVar, Self

from sayroll.interpreter.features.added.roster import Characters, Party
from sayroll.interpreter.game import Command, Context, Frozen, Node, Outcome, Refusal, count, spell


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
        order = list(self.roster.book.scores)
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
        score, before = self.roster.book.scores[self.stat], self.roster.value(party, self.who, self.stat)
        wanted = before - self.amount if self.loses else before + self.amount
        after = min(max(wanted, score.low), score.high)
        if after != wanted:
            context.tell(f"That is its limit, with {count(abs(wanted - after), 'point')} left over.")
        return self.roster.scored(party, self.who, self.stat, after)


COMMANDS = (NewCharacter, ShowScore, SetScore, ChangeScore)
