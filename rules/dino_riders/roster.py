"""The members of the teams, for the kit."""

from collections.abc import Mapping, Sequence

from sayroll.interpreter.game import DEAD, HURT, Context, Figure, Outcome, Roster, Turns, fold, keys
from sayroll.rules.dino_riders import naming
from sayroll.rules.dino_riders.state import Crew
from sayroll.rules.dino_riders.tables import STATS, TYPES


class TeamTurns(Turns[Crew]):
    def is_out(self, state: Crew, name: str) -> bool:
        return state.members[name].dead


class Members(Roster[Crew]):
    turns = TeamTurns()
    roll_kinds = {"check": "roll", **{stat: f"{stat} roll" for stat in STATS}}

    def conditions(self) -> Mapping[str, str]:
        return {"injured": HURT} | {word: word for word in (DEAD, HURT, "shaken", "sick")}

    def kinds(self, state: Crew) -> Mapping[str, Sequence[str]]:
        if not state.teams[1:]:  # `which rider is the sneakiest` then asks about the book's five
            return {}
        riders, dinos = ([member.name for member in role] for role in zip(*state.teams, strict=True))
        return {"riders": riders, "dinos": dinos, "dinosaurs": dinos}

    def mounts(self, state: Crew) -> Mapping[str, str]:
        return {rider.name: dino.name for rider, dino in state.teams}

    def figures(self) -> Mapping[str, str]:
        marks = [f"{stat} {mark}".strip() for stat in ("", *STATS) for mark in ("confidence", "shame")]
        others = {f"{stat} die": stat for stat in STATS} | {" in ".join(mark.split()[::-1]): mark for mark in marks}
        return {figure: figure for figure in (*STATS, *marks)} | others

    def figure(self, state: Crew, name: str, figure: str) -> Figure:
        """A stat is its die. With no stat named, Confidence or Shame is the sum over all three."""
        stats = state.members[name].stats
        if figure in stats:
            return Figure(f"{figure.title()} die", stats[figure].die, f"d{stats[figure].die}")
        if figure not in self.figures():
            return super().figure(state, name, figure)
        stat, _, mark = figure.rpartition(" ")
        total = sum(getattr(stats[each], mark) for each in stats if stat in ("", each))
        return Figure(figure.title(), total, str(total))

    def ailments(self, state: Crew, name: str) -> list[str]:
        member = state.members[name]
        held = {HURT: member.injury, "sick": member.sick, "shaken": member.shaken}
        return [DEAD] if member.dead else [ailment for ailment, holds in held.items() if holds]

    def health(self, state: Crew, name: str) -> str:
        return ", ".join([*state.members[name].conditions, *self.effects(state, name)]) or "unhurt"

    def phrases(self, state: Crew) -> Mapping[str, str]:
        return naming.vocabulary(state)["NAME"]

    def bind(self, state: Crew, context: Context, who: str) -> tuple[str, ...]:
        return naming.bind(state, [who], context)

    def could_mean(self, state: Crew, who: str, name: str) -> bool:
        return who in (name, state.members[name].role)

    def find(self, state: Crew, name: str) -> str | None:
        first, *others = state.in_play
        roles = {} if others else {member.role: member.name for member in first}
        return roles.get(fold(name)) or super().find(state, name)

    def is_reserved(self, name: str) -> bool:
        return keys(name) in map(keys, (*naming.RESERVED, *TYPES)) or super().is_reserved(name)

    def glance(self, state: Crew, name: str) -> Mapping[str, str]:
        member = state.members[name]
        stats = {title.title(): stat.at_a_glance() for title, stat in member.stats.items()}
        return stats | {"Type": member.kind.title(), "Wheelhouse": member.wheelhouse.title()}

    def status(self, state: Crew, name: str) -> list[str]:
        return state.members[name].conditions + super().status(state, name)

    def renamed(self, state: Crew, names: Mapping[str, str]) -> Crew:
        state = super().renamed(state, names)
        for member in state.members.values():
            state = state.changed(member.name, partner=names.get(member.partner, member.partner))
        return state

    def leaving(self, state: Crew, context: Context, who: Sequence[str]) -> tuple[str, ...]:
        return naming.bind(state, who, context, whole=True)

    def without(self, state: Crew, names: Sequence[str]) -> Crew:
        state = super().without(state, names)
        return state.with_teams(state.teams)

    def changed(self, state: Crew, context: Context, news: str) -> Outcome[Crew]:
        if state.is_starter:
            context.tell("A fresh starter team, rider and dino, stands in.")
        return super().changed(state, context, news)


ROSTER = Members("members")
