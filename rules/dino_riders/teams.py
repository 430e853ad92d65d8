"""Assemble Your Team: making, renaming and removing teams."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Command, Context, Incomplete, Node, Outcome, Refusal, keys, listed, spell
from sayroll.rules.dino_riders.naming import NEW_TEAM, bind, require_listed, say
from sayroll.rules.dino_riders.roster import ROSTER
from sayroll.rules.dino_riders.sheets import team_facts
from sayroll.rules.dino_riders.state import STARTER, Crew, Team, names_of, new_member, pair
from sayroll.rules.dino_riders.tables import DINO, KINDS, RIDER, ROLES, TYPES

TRIAL_MARKS = 4  # a starter team with no more has only tried a roll or two
READY_MADE = (
    (("Max", "rogue", "hacking"), ("Rex", "stegosaurus", "carnage")),
    (("Ruby", "bounty hunter", "bareknuckle"), ("Fang", "tyrannosaurus", "intimidation")),
    (("Felix", "rascal", "gamble"), ("Maple", "brachiosaurus", "blast off")),
    (("Olivia", "smuggler", "marketplace"), ("Ginger", "dienonychus", "high speed")),
    (("Jasper", "vagabond", "repurpose"), ("Pepper", "iguanodon", "tracking")),
)


def _taken(teams: Iterable[Team]) -> set[tuple[str, ...]]:
    return {keys(name) for rider, dino in teams for name in (rider.name, dino.name, rider.team) if name}


def _require_free(names: Iterable[str], others: Sequence[Team]) -> None:
    """A team's name may be no member's, nor another team's."""
    crew, taken = STARTER.with_teams(others), _taken(others)
    for name in filter(None, names):
        ROSTER.check_name(crew, name)
        if keys(name) in taken:
            raise Refusal(f"The name {name} is taken. Choose another.", suggestions=["show teams"])
        taken.add(keys(name))


def _join(state: Crew, team: Team, context: Context) -> Outcome[Crew]:
    # The dead give up their names.
    others = [old for old in state.teams if not (state.is_starter or (old[0].dead and _taken([old]) & _taken([team])))]
    _require_free((*names_of(team), team[0].team), others)
    state = replace(state, waiting=tuple(m for m in state.waiting if keys(m.name) not in _taken([team])))
    retires = ""
    if state.is_starter and state.introduced:
        stats = [stat for member in state.members.values() for stat in member.stats.values()]
        if sum(stat.confidence + stat.shame for stat in stats) > TRIAL_MARKS or any(stat.die != 8 for stat in stats):
            context.before_wiping("the starter team, and its dice and marks")
        retires = " The starter team retires."
    if unset := [member.name for member in team if not member.wheelhouse]:
        context.hint(f'Next: "roll wheelhouse for {say(unset)}", or choose from "lookup wheelhouse".', "wheelhouse")
    members = listed(f"{member.name} the {member.kind.title()}" for member in team)
    verdict = f"{members} join the crew{f' as {team[0].team}' * bool(team[0].team)}.{retires}"
    state = state.with_teams(others).with_teams([*others, team])  # so that nothing of the dead passes to a namesake
    dice = (", ".join(f"{name.title()} d{stat.die}" for name, stat in member.stats.items()) for member in team)
    context.tell("; ".join(f"{member.name}: {each}" for member, each in zip(team, dice, strict=True)))
    return Outcome(state, verdict, data=team_facts(state, team))


class Recruit(Node):
    new_name: str
    kind: str = ""
    specialty: str = ""
    unlisted: str = ""  # a type that the book lacks

    def words(self) -> str:
        name, kind = spell(self.new_name), self.kind or (self.unlisted and spell(self.unlisted))
        return name + f" the {kind}" * bool(kind) + f" with {self.specialty}" * bool(self.specialty)

    def typed(self, role: str, context: Context) -> Self:
        """With a type that suits the role."""
        _require_free([self.new_name], [])
        require_listed(self.new_name, role, "wheelhouse", self.specialty)
        lacking = f"The book has no {self.unlisted}. " * bool(self.unlisted)
        kind = self.kind or context.choose(f"{lacking}What type of {role} is {self.new_name}?", KINDS[role])
        require_listed(self.new_name, role, "type", kind)
        return replace(self, kind=kind, unlisted="")


class NewTeam(Command[Crew]):
    recruit: tuple[Recruit, ...] = ()
    title: str = ""

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return bool(self.title)  # `new team Mary Jane the rogue` is not Jane of team Mary

    wording = "new team[ called {title:quote} with][ {recruit}]"

    def resolve(self, state: Crew, context: Context) -> Self:
        if not self.recruit:
            raise Refusal("Name a rider and a dino, each with a type.", suggestions=[NEW_TEAM, "ready made team"])
        first, second = (TYPES[recruit.kind].role if recruit.kind else None for recruit in self.recruit)
        if first and first == second:
            raise Refusal(f"A team is one rider and one dino, and those are both {first}s.", suggestions=[NEW_TEAM])
        ordered = self.recruit[::-1] if first == DINO or second == RIDER else self.recruit
        return replace(self, recruit=tuple(r.typed(role, context) for role, r in zip(ROLES, ordered, strict=True)))

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        rider, dino = (new_member(each.new_name, each.kind, each.specialty) for each in self.recruit)
        return _join(state, pair(rider, dino, self.title), context)


class Enlist(Command[Crew]):
    """Half a team, which waits for its other half."""

    recruit: Recruit
    role: str = ""

    def words(self) -> str:
        return f"new {self.role or TYPES[self.recruit.kind].role} {self.recruit.words()}"

    def __post_init__(self) -> None:
        if not (self.role or self.recruit.kind) or "'s" in keys(self.recruit.new_name):
            raise Incomplete("Give a name and a type.", suggestions=["new rider Max the rogue"])

    def resolve(self, state: Crew, context: Context) -> Self:
        role = self.role or TYPES[self.recruit.kind].role
        return replace(self, role=role, recruit=self.recruit.typed(role, context))

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        new = new_member(self.recruit.new_name, self.recruit.kind, self.recruit.specialty)
        waiting = [member for member in state.waiting if keys(member.name) != keys(new.name)]
        if partners := {member.name: member for member in waiting if member.role != new.role}:
            first, *others = partners
            partner = partners[context.choose(f"Who is {new.name}'s partner?", list(partners)) if others else first]
            return _join(state, pair(new, partner) if new.role == RIDER else pair(partner, new), context)
        _require_free([new.name], [team for team in state.teams if not team[0].dead])
        lacking, example = (DINO, "Rex the stegosaurus") if new.role == RIDER else (RIDER, "Max the rogue")
        context.hint(f'A line such as "new {lacking} {example}" completes the team.', "half a team")
        verdict = f"{new.name} the {new.kind.title()} is waiting for a {lacking}."
        return Outcome(replace(state, waiting=(*waiting, new)), verdict, data=new.facts())


class ReadyTeam(Command[Crew]):
    wording = "ready made team"

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        for rider, dino in READY_MADE:
            team = pair(new_member(*rider), new_member(*dino))
            if not _taken([team]) & _taken(state.teams):
                return _join(state, team, context)
        raise Refusal('The names of every ready-made team are in use. Make your own with "new team".')


class Rename(Command[Crew]):
    """A member, both members, or with one name for both, the team."""

    who: tuple[str, ...]
    new_name: tuple[str, ...]

    wording = "rename {who} to {new_name:name}"

    def resolve(self, state: Crew, context: Context) -> Self:
        who = bind(state, self.who, context)
        if len(self.new_name) > len(who):
            raise Refusal(f'{who[0]} takes one name. Put it in quotes if it has "and" in it.')
        dino_first = len(self.who) > 1 and (self.who[0] in (DINO, who[1]) or self.who[1] in (RIDER, who[0]))
        return replace(self, who=who, new_name=self.new_name[::-1] if dino_first else self.new_name)

    def new_names(self) -> dict[str, str]:
        return dict(zip(self.who, self.new_name, strict=True)) if len(self.who) == len(self.new_name) else {}

    def play(self, state: Crew, context: Context) -> Outcome[Crew]:
        if state.is_starter and len(self.new_name) < 2:
            hint = "rename rider and dino to Max and Rex"
            raise Refusal("To keep the starter team, name both of its members.", suggestions=[hint])
        old = state.team_of(self.who[0])
        titled = len(self.new_name) < len(self.who)
        names = {} if titled else dict(zip(self.who, self.new_name, strict=True))
        title = self.new_name[0] if titled else old[0].team
        others = [team for team in state.teams if team != old]
        _require_free([*(names.get(name, name) for name in names_of(old)), title], others)
        for member in old:
            state = state.changed(member.name, team=title)
        verdict = f"{listed(self.who)} {'are' if self.who[1:] else 'is'} now called {listed(self.new_name)}."
        return Outcome(ROSTER.renamed(state, names), verdict, kind="change")
