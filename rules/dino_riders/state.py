"""Teams and their sheets."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from sayroll.interpreter.game import Frozen, Kit
from sayroll.rules.dino_riders.tables import DICE, DINO, FULL, INJURIES, RIDER, STATS, TYPES


@dataclass(frozen=True)
class Stat:
    die: int = 8
    confidence: int = 0
    shame: int = 0

    def at_a_glance(self) -> str:
        marks = {"conf": self.confidence, "shame": self.shame}
        return " ".join([f"d{self.die}", *(f"{mark} {amount}" for mark, amount in marks.items() if amount)])

    @property
    def can_cash_in(self) -> bool:
        return self.confidence >= FULL and self.die < DICE[-1]

    def __str__(self) -> str:
        return f"d{self.die}, Confidence {self.confidence}, Shame {self.shame}"


@dataclass(frozen=True)
class Member:
    name: str
    kind: str
    stats: Frozen[Stat]
    partner: str = ""
    team: str = ""  # the team's own name, if it has one
    wheelhouse: str = ""
    injury: int = 0  # added to every roll
    sick: bool = False  # crash card 5
    shaken: bool = False  # crash card 7
    dead: bool = False

    @property
    def role(self) -> str:
        return TYPES[self.kind].role

    @property
    def conditions(self) -> list[str]:
        hurt = f"{INJURIES[max(self.injury, min(INJURIES))]} ({self.injury})"
        held = {"dead": self.dead, hurt: self.injury, "sick": self.sick, "shaken": self.shaken}
        return [condition for condition, holds in held.items() if holds]

    def facts(self) -> dict[str, Any]:
        facts = {**vars(self), "role": self.role, "team": self.team or None, "wheelhouse": self.wheelhouse or None}
        facts["type"] = facts.pop("kind")
        stats = {name: asdict(stat) for name, stat in facts.pop("stats").items()}
        return facts | stats


Team = tuple[Member, Member]
"""The rider, then the dino."""


@dataclass(frozen=True)
class Adventure:
    card: str
    location: str
    catalyst: str
    twist: str | None = None


@dataclass(frozen=True)
class Crew:
    members: Frozen[Member]
    introduced: bool = False  # the table has been told about the starter team
    adventure: Adventure | None = None
    waiting: tuple[Member, ...] = ()  # made, but still without a partner
    kit: Kit = field(default_factory=Kit)

    @property
    def is_starter(self) -> bool:
        return RIDER in self.members

    @property
    def teams(self) -> list[Team]:
        return [self.team_of(name) for name, member in self.members.items() if member.role == RIDER]

    @property
    def in_play(self) -> list[Team]:
        """The teams that `rider` or `we` could mean: the living, while there are any."""
        teams = self.teams
        return [team for team in teams if not team[0].dead] or teams

    def team_of(self, name: str) -> Team:
        member = self.members[name]
        partner = self.members[member.partner]
        return (member, partner) if member.role == RIDER else (partner, member)

    def changed(self, name: str, **values: Any) -> "Crew":
        return replace(self, members=self.members.set(name, replace(self.members[name], **values)))

    def with_teams(self, teams: Iterable[Team]) -> "Crew":
        """The starter team stands in whenever there is no other."""
        members = Frozen((member.name, member) for team in teams for member in team)
        return replace(self, members=members or STARTER.members, kit=self.kit.only(members))


def new_member(name: str, kind: str, wheelhouse: str = "") -> Member:
    return Member(name, kind, Frozen(zip(STATS, map(Stat, TYPES[kind].dice), strict=True)), wheelhouse=wheelhouse)


def pair(rider: Member, dino: Member, title: str = "") -> Team:
    return replace(rider, partner=dino.name, team=title), replace(dino, partner=rider.name, team=title)


def names_of(members: Iterable[Member]) -> tuple[str, ...]:
    return tuple(member.name for member in members)


STARTER = Crew(Frozen((m.name, m) for m in pair(new_member(RIDER, "vagabond"), new_member(DINO, "iguanodon"))))
