"""One command's work on the sheets."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sayroll.interpreter.game import FOES, NEUTRAL, PARTY, Context, Outcome, Roster, in_runs, listed
from sayroll.rules.d20.commands import D20Command, say
from sayroll.rules.fifth_edition.state import Adventure, Creature
from sayroll.rules.fifth_edition.vocabulary import phrases
from sayroll.rules.kit.things import several

Result = Outcome[Adventure]
MOST_TOLD = 4  # the verdict on more than these only names them


class Sides(Roster[Adventure]):
    """The part of the roster that the rules need. roster.py has the rest."""

    limit = 200
    say = staticmethod(say)

    def is_reserved(self, name: str) -> bool:
        return super().is_reserved(name) or name.lower() in phrases("sides")

    def usual_side(self, state: Adventure, name: str) -> str:
        who = state.creatures[name]
        return PARTY if who.character_class else FOES if who.monster or self.kinds_of(state, name) else NEUTRAL

    def plural(self, kind: str) -> str:
        return several(kind)

    def living(self, state: Adventure, *sides: str) -> tuple[str, ...]:
        return tuple(n for n, who in state.creatures.items() if self.side(state, n) in sides and not who.is_out)


SIDES = Sides("creatures")


class Scene:
    """It holds the state while a rule changes it, and is dropped once the rule has its outcome."""

    def __init__(self, state: Adventure, context: Context) -> None:
        self.before = self.state = state
        self.context = context

    def __getitem__(self, name: str) -> Creature:
        return self.state.creatures[name]

    def put(self, who: Creature, **changes: Any) -> Creature:
        who = (replace(who, **changes) if changes else who).settled()
        self.state = self.state.put(who)
        return who

    def each(self, clauses: Sequence[str], names: Sequence[str], summary: str) -> str:
        """A clause for each of a few. For many, the clauses are kept for `why`."""
        if len(clauses) <= MOST_TOLD:
            return "; ".join(clauses)
        self.context.because(f"{'; '.join(clauses)}.")
        dead = listed(in_runs(name for name in names if self[name].has("dead")))
        return f"{listed(in_runs(names))} {summary}" + f"; dead: {dead}" * bool(dead)

    def outcome(self, verdict: str, outcome: str | None = None, total: int | None = None, **data: Any) -> Result:
        pairs = ((who, self.before.creatures.get(name, who)) for name, who in self.state.creatures.items())
        changed = ((who, old.conditions) for who, old in pairs if who is not old)
        new = (f"{who.name} is {now}" for who, had in changed for now in who.conditions if now not in had)
        return Outcome(self.state, f"{verdict}.", outcome, total, data, tuple(new))


class Deed(D20Command[Adventure]):
    def play(self, state: Adventure, context: Context) -> Result:
        return self.enact(Scene(state, context))

    def enact(self, scene: Scene) -> Result:
        raise NotImplementedError
