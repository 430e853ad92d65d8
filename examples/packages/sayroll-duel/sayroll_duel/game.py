from dataclasses import dataclass
from pathlib import Path

from sayroll.interpreter.game import Command, Context, Entry, Game, Outcome, Purpose


@dataclass(frozen=True)
class Purse:
    coins: int = 10


@dataclass(frozen=True)
class Duel(Command[Purse]):
    stake: int = 1

    def words(self) -> str:
        return f"duel for {self.stake}"

    def play(self, state: Purse, context: Context) -> Outcome[Purse]:
        won = context.chance.reaches(6, 4, Purpose("the duel"))
        coins = state.coins + (self.stake if won else -self.stake)
        return Outcome(Purse(coins), f"You {'win' if won else 'lose'}, and have {coins}.", "win" if won else "loss")


class DuelGame(Game[Purse]):
    id = "duel"
    title = "Duel"
    initial = Purse()
    grammar = [Path(__file__).parent / "duel.lark"]
    commands = [Duel]
    examples = ["duel", "duel for 3", "odds duel"]

    def entries(self) -> list[Entry]:
        return [Entry("duel", "Roll a d6: 4 or more wins the stake, and less loses it.", "Duel")]


GAME = DuelGame()
