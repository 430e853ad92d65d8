"""The characters of a game that a .dsl file makes, and the commands that keep their sheets."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self, cast

from sayroll.interpreter.core.features import WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game import Context, Frozen, Node, Outcome, Refusal, count, keys, listed, spell

if TYPE_CHECKING:
    from sayroll.interpreter.features.added.game import ScriptGame


@dataclass(frozen=True)
class Party:
    characters: Frozen[Frozen[int]] = Frozen()  # only the values that were set, so that the game's file may change


def game_of(view: View, command: WorldCommand) -> "ScriptGame":
    return cast("ScriptGame", view.catalog.get(command.game or ""))


@dataclass(frozen=True)
class _OnSheets(WorldCommand):
    def play(self, view: View, context: Context) -> Outcome[World]:
        game = game_of(view, self)
        outcome = self.apply(game, view.world.get(game), context)
        return cast("Outcome[World]", replace(outcome, state=cast("Any", view.world.put(game, outcome.state))))

    def apply(self, game: "ScriptGame", party: Party, context: Context) -> Outcome[Party]:
        raise NotImplementedError


@dataclass(frozen=True)
class Given(Node):
    stat: str
    amount: int


@dataclass(frozen=True)
class NewCharacter(_OnSheets):
    new_name: str
    score: tuple[Given, ...] = ()

    def words(self) -> str:
        scores = ", ".join(f"{score.stat} {score.amount}" for score in self.score)
        return f"new character {spell(self.new_name)}" + (f" with {scores}" if scores else "")

    def resolve(self, view: View, context: Context) -> Self:
        if len({score.stat for score in self.score}) < len(self.score):
            raise Refusal("One of those values is given twice. Say it once.")
        order = list(game_of(view, self).book.scores)
        scores = tuple(sorted(self.score, key=lambda score: order.index(score.stat)))
        return replace(self, new_name=_capitalised(self.new_name), score=scores)

    def apply(self, game: "ScriptGame", party: Party, context: Context) -> Outcome[Party]:
        _refuse_taken(party, self.new_name)
        values = Frozen((score.stat, _within(game, score.stat, score.amount)) for score in self.score)
        party = Party(party.characters.set(self.new_name, values))
        sheets, data = [game.sheet(party, self.new_name)], game.values(party, self.new_name)
        return Outcome(party, f"{self.new_name} joins the game.", data=data, sheets=sheets)


@dataclass(frozen=True)
class ShowCharacter(_OnSheets):
    who: str
    stat: str = ""

    def words(self) -> str:
        return f"show {spell(self.who)}" + (f"'s {self.stat}" if self.stat else "")

    def apply(self, game: "ScriptGame", party: Party, context: Context) -> Outcome[Party]:
        data = game.values(party, self.who)
        if self.stat:
            return Outcome(party, game.state_of(party, self.who, self.stat), data=data)
        scores = listed(f"{stat} {game.cell(party, self.who, stat)}" for stat in game.book.scores)
        return Outcome(party, f"{self.who} has {scores or 'a blank sheet'}.", data=data)


@dataclass(frozen=True)
class ShowParty(_OnSheets):
    def words(self) -> str:
        return "show party"

    def apply(self, game: "ScriptGame", party: Party, context: Context) -> Outcome[Party]:
        verdict = game.recap(party) or 'There are no characters yet. Say "new character" and a name.'
        return Outcome(party, verdict, data={"characters": list(party.characters)}, sheets=game.sheets(party))


@dataclass(frozen=True)
class SetScore(_OnSheets):
    who: str
    stat: str
    amount: int

    def words(self) -> str:
        return f"set {spell(self.who)}'s {self.stat} to {self.amount}"

    def apply(self, game: "ScriptGame", party: Party, context: Context) -> Outcome[Party]:
        return _scored(game, party, self.who, self.stat, _within(game, self.stat, self.amount))


@dataclass(frozen=True)
class ChangeScore(_OnSheets):
    """It stops at the limits, as a track on paper does."""

    who: str
    stat: str
    amount: int = 1
    loses: bool = False

    def words(self) -> str:
        return f"{spell(self.who)} {'loses' if self.loses else 'gains'} {self.amount} {self.stat}"

    def apply(self, game: "ScriptGame", party: Party, context: Context) -> Outcome[Party]:
        if self.amount < 0:
            raise Refusal(f'Give an amount of 0 or more, with "gains" or "loses", not {self.amount}.')
        score, before = game.book.scores[self.stat], game.value(party, self.who, self.stat)
        wanted = before - self.amount if self.loses else before + self.amount
        after = min(max(wanted, score.low), score.high)
        if after != wanted:
            context.tell(f"That is its limit, with {count(abs(wanted - after), 'point')} left over.")
        return _scored(game, party, self.who, self.stat, after)


@dataclass(frozen=True)
class RenameCharacter(_OnSheets):
    who: str
    new_name: str

    def words(self) -> str:
        return f"rename {spell(self.who)} to {spell(_capitalised(self.new_name))}"

    def apply(self, game: "ScriptGame", party: Party, context: Context) -> Outcome[Party]:
        name = _capitalised(self.new_name)
        _refuse_taken(Party(party.characters.without(self.who)), name)
        renamed = Frozen((name if old == self.who else old, values) for old, values in party.characters.items())
        return Outcome(Party(renamed), f"{self.who} is now {name}.")


@dataclass(frozen=True)
class RemoveCharacter(_OnSheets):
    who: str

    destroys = True

    def words(self) -> str:
        return f"remove character {spell(self.who)}"

    def apply(self, game: "ScriptGame", party: Party, context: Context) -> Outcome[Party]:
        return Outcome(Party(party.characters.without(self.who)), f"{self.who} leaves the game.")


COMMANDS = (NewCharacter, ShowCharacter, ShowParty, SetScore, ChangeScore, RenameCharacter, RemoveCharacter)


def _scored(game: "ScriptGame", party: Party, who: str, stat: str, value: int) -> Outcome[Party]:
    before = game.value(party, who, stat)
    consequences = () if value == before else (f"{who} {'gains' if value > before else 'loses'} {stat}",)
    if consequences:
        party = Party(party.characters.set(who, party.characters[who].set(stat, value)))
    data = game.values(party, who)
    return Outcome(party, game.state_of(party, who, stat), data=data, consequences=consequences, kind="change")


def _within(game: "ScriptGame", stat: str, value: int) -> int:
    score = game.book.scores[stat]
    if not score.low <= value <= score.high:
        raise Refusal(f"{stat.capitalize()} runs from {score.low} to {score.high}, so it cannot be {value}.")
    return value


def _refuse_taken(party: Party, name: str) -> None:
    if keys(name) in map(keys, party.characters):
        raise Refusal(f"There is already a character called {name}.", suggestions=[f"show {spell(name)}"])


def _capitalised(name: str) -> str:
    """Speech has no capitals."""
    return " ".join(word.capitalize() for word in name.split()) if name.islower() else name
