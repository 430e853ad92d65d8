from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass

from sayroll.interpreter.game import GRAMMARS, Command, Context, Entry, Game, Meter, Outcome, Sheet, Vocabulary
from sayroll.rules.dino_riders.rolls import Roll
from sayroll.rules.dino_riders.state import FULL, STARTER, Crew


@dataclass(frozen=True)
class Show(Command[Crew]):
    who: str

    def words(self) -> str:
        return f"show {self.who}"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        member = state.members[self.who]
        rows = [
            (n.title(), f"d{s.die}", Meter(s.confidence, FULL), Meter(s.shame, FULL)) for n, s in member.stats.items()
        ]
        sheet = Sheet("", ("Stat", "Die", "Confidence", "Shame"), rows)
        data = {name: asdict(stat) for name, stat in member.stats.items()}
        return Outcome(state, f"{member.name} the {member.kind}.", data=data, sheets=[sheet])


class DinoRiders(Game[Crew]):
    id = "dino-riders"
    title = "Dinosaur Riders In Space"
    aliases = ("dinosaur riders",)
    initial = STARTER
    grammar = (GRAMMARS / "dino_riders.lark",)
    commands = (Roll, Show)
    examples = ("rider and dino roll action with confidence", "show rider", "what is shame")

    def names(self, state: Crew) -> Vocabulary:
        return {"WHO": self.players(state)}

    def players(self, state: Crew) -> Mapping[str, str]:
        return {name: name for name in state.members}

    def entries(self) -> Iterable[Entry]:
        text = (
            "Each failure marks one Shame in that stat; the sixth wipes its Confidence, or costs a die if it had none."
        )
        return [Entry("Shame", text, f"{self.title}, Confidence & Shame")]


GAME = DinoRiders()
