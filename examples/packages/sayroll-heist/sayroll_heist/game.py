from dataclasses import dataclass, field, replace
from pathlib import Path

from sayroll.interpreter.game import Command, Context, Frozen, Game, Kit, Outcome, Purpose, Roster, spell


@dataclass(frozen=True)
class Thief:
    name: str
    nerve: int


@dataclass(frozen=True)
class Gang:
    thieves: Frozen[Thief] = field(default_factory=Frozen)
    kit: Kit = field(default_factory=Kit)


ROSTER = Roster[Gang]("thieves")


@dataclass(frozen=True)
class Recruit(Command[Gang]):
    new_name: str

    def words(self) -> str:
        return f"recruit {spell(self.new_name)}"

    def play(self, state: Gang, context: Context) -> Outcome[Gang]:
        ROSTER.check_name(state, self.new_name)
        thief = Thief(self.new_name, context.chance.die(6, Purpose("nerve")))
        gang = replace(state, thieves=state.thieves.set(thief.name, thief))
        return Outcome(gang, f"{thief.name} is in, with nerve {thief.nerve}.")


class Heist(Game[Gang]):
    id = "heist"
    title = "Heist"
    initial = Gang()
    roster = ROSTER
    grammar = [Path(__file__).parent / "heist.lark"]
    commands = [Recruit]
    examples = ["recruit Ann", "show Ann", "note on Ann: knows the guard"]


GAME = Heist()
