"""Who a phrase means. A reference is a member's name, a role, a team, or a pronoun that may need a question."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, Self

from sayroll.interpreter.game import Command, Context, Refusal, Vocabulary, listed, relative, spell
from sayroll.rules.dino_riders.state import Crew, Team, names_of
from sayroll.rules.dino_riders.tables import DINO, KINDS, RIDER, ROLES, TYPES, WHEELHOUSES

TEAM = "team"
SOMEONE = "I"
EVERYONE = "everyone"
GROUPS = {EVERYONE: ROLES, "every rider": (RIDER,), "every dino": (DINO,)}
NEW_TEAM = "new team Max the rogue and Rex the stegosaurus"

_MEMBERS = {"rider": RIDER, "dino": DINO, "dinosaur": DINO}
_NOUNS = _MEMBERS | {"team": TEAM}
_ME, _WE = relative(SOMEONE), relative(TEAM, "{}'s team")
_OWNERS = {"my": _ME} | dict.fromkeys(("his", "her", "its", "your"), SOMEONE)
_PRONOUNS = (
    dict.fromkeys(("we", "us", "both", "both of us"), _WE)
    | dict.fromkeys(("both of them", "they both"), TEAM)
    | dict.fromkeys(("everyone", "both teams", "2 teams", "all teams", "every team", "each team"), EVERYONE)
    | {f"{some} {noun}s": f"every {_NOUNS[noun]}" for some in ("both", "all") for noun in _MEMBERS}
    | {f"the {role}s": f"every {role}" for role in ROLES}
    | {f"{some} {noun}": f"every {_NOUNS[noun]}" for some in ("every", "each") for noun in _MEMBERS}
    | {f"{owner} {noun}": _NOUNS[noun] for owner in (*_OWNERS, "their") for noun in _NOUNS}
    | {f"{owner} {noun}": relative(role, "{}'s " + role) for owner in ("my", "our") for noun, role in _NOUNS.items()}
    | {
        f"{owner} {noun}": relative(role, "{}'s " + role, whose="he")
        for owner in ("his", "her", "your")
        for noun, role in _MEMBERS.items()
    }
    | {f"my {kind}": relative(DINO, "{}'s dino") for name in KINDS[DINO] for kind in (name, *TYPES[name].aliases)}
    | {"my character": _ME}
)
_OURS = {"our": _WE, "their": TEAM}
RESERVED = (*_NOUNS, *_OWNERS, *_PRONOUNS, *_OURS)
TERMS: Vocabulary = {
    "MY_PRONOUN": _OWNERS,
    "OWNER_PRONOUN": _OWNERS | dict.fromkeys(("his", "her"), relative(SOMEONE, whose="he")),
    "OUR_PRONOUN": _OURS,
    "I_PRONOUN": {"i": _ME, "me": _ME},
}


class ForMembers(Command[Crew]):
    """A command about a member, or a team."""

    who: tuple[str, ...] = ()

    whole_team: ClassVar[bool] = False  # naming either member means both
    asks_who = True  # so that "both" is among the answers

    def needs_subject(self, state: Crew) -> bool:
        return not self.whole_team

    @property
    def may_split(self) -> bool:
        return len(self.who) > 1 or any(ref in GROUPS for ref in self.who)

    def in_turn(self, state: Crew) -> list[Self]:
        first, *others = by_team(state, self.who) or [()]
        return [replace(self, who=first), *(replace(self, who=who, got=()) for who in others)]

    def resolve(self, state: Crew, context: Context) -> Self:
        return replace(self, who=bind(state, self.who, context, whole=self.whole_team))


def vocabulary(crew: Crew) -> Vocabulary:
    teams = [] if crew.is_starter else crew.teams
    kinds = Counter(member.kind for team in teams for member in team if not member.dead)
    names: dict[str, str] = {}
    longer: dict[str, str] = {}
    for rider, dino in teams:
        team = f"{rider.name}'s team"
        names |= {rider.name: rider.name, dino.name: dino.name} | ({rider.team: team} if rider.team else {})
        longer |= {member.kind: member.name for member in (rider, dino) if kinds[member.kind] == 1 and not member.dead}
        longer |= {f"{rider.name}'s {noun}": dino.name for noun in ("dino", "dinosaur")}
        longer |= {f"{dino.name}'s rider": rider.name, f"{dino.name}'s team": team, team: team}
        longer |= {f"team {name}": team for name in (rider.name, dino.name, rider.team) if name}
    return {"WHO": names | _NOUNS | longer | _PRONOUNS, "NAME": names | _NOUNS}


def _parts(crew: Crew, ref: str) -> tuple[str, str]:
    """The member whose team a reference is in, if it names one, and the role that it means."""
    if ref in crew.members:
        return ref, crew.members[ref].role
    name, _, role = ref.rpartition("'s ")
    return name, TEAM if ref == EVERYONE else role.removeprefix("every ")


def by_team(crew: Crew, who: Sequence[str]) -> list[tuple[str, ...]]:
    """References, gathered by team. A role goes with the name before it."""
    if len(who) == 1 and who[0] in GROUPS:
        return [names_of(member for member in team if member.role in GROUPS[who[0]]) for team in crew.in_play]
    teams: dict[str, tuple[str, ...]] = {}
    rider = ""
    for ref in who:
        if name := _parts(crew, ref)[0]:
            rider = crew.team_of(name)[0].name
        teams[rider] = (*teams.get(rider, ()), ref)
    is_pair = sorted(_parts(crew, ref)[1] for ref in who) == [DINO, RIDER]  # even from two teams, by mistake
    return [tuple(who)] if is_pair or "" in teams else list(teams.values())


def say(who: Sequence[str]) -> str:
    """References in canonical words."""
    return " and ".join(map(spell, who))


def does(who: Sequence[str], singular: str, plural: str) -> str:
    """`Max rolls`, `Max and Rex roll`."""
    return f"{say(who)} {singular if len(who) == 1 and who[0] != SOMEONE else plural}" if who else plural


def bind(crew: Crew, who: Sequence[str], context: Context, *, whole: bool = False) -> tuple[str, ...]:
    """One member, or both of one team with the rider first. With `whole`, naming either means both."""
    if not whole and tuple(who) in ((), (SOMEONE,)):
        return _ask_who(crew, context, teams_too=not who)
    team = _team(crew, who, context)
    roles = [_parts(crew, ref)[1] for ref in who]
    if len(who) > 2 or len(set(roles)) < len(who):
        raise Refusal("A team is one rider and one dino. Name each once.")
    if whole or len(who) == 2 or roles[0] not in ROLES:
        return names_of(team)
    return (team[ROLES.index(roles[0])].name,)


def among(crew: Crew, who: Sequence[str], party: Sequence[str], context: Context, what: str) -> tuple[str, ...]:
    """Those of a bound party that these references mean, in its order."""
    found: set[str] = set()
    for ref in who:
        member, role = _parts(crew, ref)
        matches = [name for name in party if role in (TEAM, crew.members[name].role)]
        if ref == SOMEONE:
            found.add(party[0] if len(party) == 1 else context.choose(f"Whose {what}?", party))
        elif matches and member in ("", *names_of(crew.team_of(party[0]))):
            found.update(matches)
        else:
            raise Refusal(f"That roll is by {listed(party)}, so it cannot use the {what} of {ref}.")
    return tuple(name for name in party if name in found)


def require_alive(crew: Crew, party: Sequence[str]) -> None:
    team = crew.team_of(party[0])
    if team[0].dead:
        names = names_of(team)
        raise Refusal(f"{listed(names)} are dead. Make a new team.", suggestions=[NEW_TEAM, f"revive {say(names)}"])


def require_listed(name: str, role: str, what: str, choice: str) -> None:
    """Riders and dinos each have their own types, and their own wheelhouses."""
    options = (KINDS if what == "type" else WHEELHOUSES)[role]
    if choice and choice not in options:
        raise Refusal(f"{name} is a {role}, so the {what} is {listed(options, 'or')}.")


def _team(crew: Crew, who: Sequence[str], context: Context) -> Team:
    named = {_parts(crew, ref)[0] for ref in who}
    teams = [team for team in crew.teams if named & set(names_of(team))]
    if len(teams) > 1:
        hint = f"{say(names_of(teams[0]))} roll action"
        raise Refusal(f"{listed(who)} are in different teams. A rider acts with their own dino.", suggestions=[hint])
    teams = teams or crew.in_play
    if len(teams) == 1:
        return teams[0]
    options = {_label(team): team for team in teams}
    return options[context.choose("Which team?", list(options))]


def _label(team: Team) -> str:
    return ", ".join(filter(None, (team[0].team, listed(names_of(team)))))


def _ask_who(crew: Crew, context: Context, *, teams_too: bool) -> tuple[str, ...]:
    teams = crew.in_play
    options: dict[str, tuple[str, ...]] = {member.name: (member.name,) for team in teams for member in team}
    if teams_too:
        options |= {"both" if len(teams) == 1 else _label(team): names_of(team) for team in teams}
    return options[context.choose("Who?", list(options))]
