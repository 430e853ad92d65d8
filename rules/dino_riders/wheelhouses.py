"""Giving a member a wheelhouse, by the table or by choice."""

from dataclasses import dataclass, replace
from typing import Self

from sayroll.interpreter.game import Command, Context, Outcome, Purpose, Refusal, listed
from sayroll.rules.dino_riders.naming import bind, say
from sayroll.rules.dino_riders.state import Crew
from sayroll.rules.dino_riders.tables import WHEELHOUSE_ROLES, WHEELHOUSES, Section


def require_column(name: str, role: str, wheelhouse: str) -> None:
    if wheelhouse and wheelhouse not in WHEELHOUSES[role]:
        raise Refusal(f"{name} is a {role}, so the wheelhouse is {listed(WHEELHOUSES[role], 'or')}.")


def _give(state: Crew, wheelhouses: dict[str, str], context: Context, kind: str) -> Outcome[Crew]:
    for name, wheelhouse in wheelhouses.items():
        if (old := state.members[name].wheelhouse) not in ("", wheelhouse):
            context.tell(f"{name}'s was {old.title()}.")
        state = state.changed(name, wheelhouse=wheelhouse)
    verdict = listed(f"{name}'s wheelhouse is {wheelhouse.title()}" for name, wheelhouse in wheelhouses.items())
    data = {"wheelhouse": listed(wheelhouses.values()), "wheelhouses": wheelhouses}
    return Outcome(state, f"{verdict}.", data=data, kind=kind)


@dataclass(frozen=True)
class RollWheelhouse(Command[Crew]):
    who: tuple[str, ...] = ()

    reluctance = -1  # with no stat, `Max rolls wheelhouse` means the table

    def words(self) -> str:
        return "roll wheelhouse" + f" for {say(self.who)}" * bool(self.who)

    def resolve(self, state: Crew, context: Context) -> Self:
        return replace(self, who=bind(state, self.who, context, whole=not self.who))

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        rolled = {}
        for name in self.who:
            face = context.chance.die(6, Purpose("a wheelhouse", name))
            context.tell(f"{name}: d6 rolled {face}", source=Section.WHEELHOUSE)
            rolled[name] = WHEELHOUSES[state.members[name].role][face - 1]
        return _give(state, rolled, context, "roll")


@dataclass(frozen=True)
class SetWheelhouse(Command[Crew]):
    who: tuple[str, ...]
    specialty: str

    def words(self) -> str:
        return f"set {say(self.who)} wheelhouse to {self.specialty}"

    def resolve(self, state: Crew, context: Context) -> Self:
        named = self.who if self.who[0] in state.members or self.who[0] in WHEELHOUSES else None
        return replace(self, who=bind(state, named or self._member(state, context), context))

    def _member(self, state: Crew, context: Context) -> tuple[str, ...]:
        """`my wheelhouse is hacking` can only be the rider's."""
        team = bind(state, self.who, context, whole=True)
        return tuple(name for name in team if state.members[name].role == WHEELHOUSE_ROLES[self.specialty])

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        (name,) = self.who
        require_column(name, state.members[name].role, self.specialty)
        return _give(state, {name: self.specialty}, context, "change")
