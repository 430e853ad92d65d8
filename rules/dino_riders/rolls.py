"""How To Play, Confidence & Shame, and Trust Me I'm A Pro."""

from dataclasses import dataclass, replace
from typing import Self

from sayroll.interpreter.game import Command, Context, Outcome, Purpose, Refusal
from sayroll.rules.dino_riders.state import FULL, Crew, Stat

VERDICTS = {"awesome": "Awesome", "success": "Success", "failure": "Failure", "disaster": "It goes wrong"}


def band(total: int, rollers: int) -> str:
    if total >= 6 * rollers:
        return "awesome" if total >= 9 * rollers else "success"
    return "disaster" if total <= 3 * rollers else "failure"


def mark(stat: Stat, outcome: str) -> Stat:
    if outcome in ("awesome", "success"):
        return replace(stat, confidence=min(FULL, stat.confidence + 1))
    if stat.shame + 1 < FULL:
        return replace(stat, shame=stat.shame + 1)
    return Stat(stat.die if stat.confidence else max(6, stat.die - 2))


@dataclass(frozen=True)
class Roll(Command[Crew]):
    who: tuple[str, ...]
    stat: str
    trust: bool = False

    def words(self) -> str:
        verb = "roll" if len(self.who) > 1 else "rolls"
        return f"{' and '.join(self.who)} {verb} {self.stat}" + " with confidence" * self.trust

    def resolve(self, state: Crew, context: Context) -> Self:
        if len(set(self.who)) < len(self.who):
            raise Refusal("A joint roll takes a rider and a dino.")
        return replace(self, who=tuple(name for name in state.members if name in self.who))

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        stats = {name: state.members[name].stats[self.stat] for name in self.who}
        total = 0
        for name, stat in stats.items():
            face = context.chance.die(stat.die, Purpose(self.stat, name))
            total += face + stat.confidence * self.trust
            context.tell(f"{name}: d{stat.die} {face}" + f", +{stat.confidence} Confidence spent" * self.trust)
        outcome = band(total, len(stats))
        members = state.members
        for name, stat in stats.items():
            after = mark(replace(stat, confidence=0) if self.trust else stat, outcome)
            members = members.set(name, members[name].with_stat(self.stat, after))
            context.tell(f"{name} now has d{after.die}, Confidence {after.confidence}, Shame {after.shame}.")
        if not state.introduced:
            context.tell("This is the starter team: rider is a Vagabond and dino an Iguanodon.")
        return Outcome(Crew(members, introduced=True), f"{VERDICTS[outcome]}: {total}.", outcome, total)
