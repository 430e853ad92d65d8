"""Giving a member a wheelhouse, by the table or by choice."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Context, Outcome, Purpose, listed
from sayroll.rules.dino_riders.naming import SOMEONE, TEAM, ForMembers, bind, require_listed
from sayroll.rules.dino_riders.state import Crew
from sayroll.rules.dino_riders.tables import ROLES, WHEELHOUSE_ROLES, WHEELHOUSES, Section


def _give(state: Crew, wheelhouses: dict[str, str], context: Context, kind: str) -> Outcome[Crew]:
    for name, wheelhouse in wheelhouses.items():
        if (old := state.members[name].wheelhouse) not in ("", wheelhouse):
            context.tell(f"{name}'s was {old.title()}.")
        state = state.changed(name, wheelhouse=wheelhouse)
    verdict = listed(f"{name}'s wheelhouse is {wheelhouse.title()}" for name, wheelhouse in wheelhouses.items())
    data = {"wheelhouse": listed(wheelhouses.values()), "wheelhouses": wheelhouses}
    return Outcome(state, f"{verdict}.", data=data, kind=kind)


class RollWheelhouse(ForMembers):
    reluctance = -1  # with no stat, `Max rolls wheelhouse` means the table
    wording = "roll wheelhouse[ for {who}]"

    @property
    def whole_team(self) -> bool:  # type: ignore[override]
        return not self.who  # with no name, both roll

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        rolled = {}
        for name in self.who:
            face = context.chance.die(6, Purpose("a wheelhouse", name))
            context.tell(f"{name}: d6 rolled {face}", source=Section.WHEELHOUSE)
            rolled[name] = WHEELHOUSES[state.members[name].role][face - 1]
        return _give(state, rolled, context, "roll")


class SetWheelhouse(ForMembers, kw_only=True):
    specialty: str

    wording = "set {who} wheelhouse to {specialty}"

    def resolve(self, state: Crew, context: Context) -> Self:
        # `my wheelhouse is hacking` can only be the rider's.
        vague = self.who[0] in (SOMEONE, TEAM) or self.who[0].endswith("'s team")
        team = bind(state, self.who, context, whole=vague)
        return replace(self, who=(team[ROLES.index(WHEELHOUSE_ROLES[self.specialty])],) if team[1:] else team)

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        (name,) = self.who
        require_listed(name, state.members[name].role, "wheelhouse", self.specialty)
        return _give(state, {name: self.specialty}, context, "change")
