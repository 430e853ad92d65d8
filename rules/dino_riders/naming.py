"""Who a phrase means. A reference is a member's name, a role, a team, or a pronoun that may need a question."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from sayroll.interpreter.game import Context, Refusal, Vocabulary, listed, spell
from sayroll.rules.dino_riders.state import Crew, Team, names_of
from sayroll.rules.dino_riders.tables import DINO, RIDER, ROLES, TYPES

TEAM = "team"
SOMEONE = "I"
NEW_TEAM = "new team Max the rogue and Rex the stegosaurus"

_NOUNS = {"rider": RIDER, "dino": DINO, "dinosaur": DINO, "team": TEAM}
_OWNERS = dict.fromkeys(("my", "his", "her", "its"), SOMEONE) | dict.fromkeys(("our", "their"), TEAM)
_PRONOUNS = (
    dict.fromkeys(("i", "me", "my character"), SOMEONE)
    | dict.fromkeys(("we", "us", "both", "we both", "we're", "both of us", "both of them", "they both"), TEAM)
    | {f"{owner} {noun}": _NOUNS[noun] for owner in _OWNERS for noun in _NOUNS}
)
RESERVED = (*_NOUNS, *_OWNERS, *_PRONOUNS)


def vocabulary(crew: Crew) -> Vocabulary:
    teams = [] if crew.is_starter else crew.teams
    return _vocabulary(tuple((r.name, d.name, r.team, () if r.dead else (r.kind, d.kind)) for r, d in teams))


@lru_cache(maxsize=16)
def _vocabulary(teams: tuple[tuple[str, str, str, tuple[str, ...]], ...]) -> Vocabulary:
    names: dict[str, str] = {}
    longer: dict[str, str] = {}
    kinds = Counter(kind for *_, pair in teams for kind in pair)
    for rider, dino, title, pair in teams:
        team = _team_reference(rider)
        names |= {rider: rider, dino: dino} | ({title: team} if title else {})
        longer |= {kind: name for kind, name in zip(pair, (rider, dino), strict=False) if kinds[kind] == 1}
        longer |= {f"{rider}'s dino": dino, f"{rider}'s dinosaur": dino, f"{dino}'s rider": rider}
        longer |= {f"{name}'s team": team for name in (rider, dino)}
        longer |= {f"team {name}": team for name in (rider, dino, title) if name}
    names |= _NOUNS
    who = names | longer | _PRONOUNS
    whose = {f"{phrase}'s": meaning for phrase, meaning in names.items()} | _OWNERS | names | {"both": TEAM}
    whose |= {f"{phrase}'s": _PRONOUNS[phrase] for phrase in ("my rider", "my dino", "my dinosaur", "our team")}
    vocabulary = dict.fromkeys(("WHO", "SPENDER", "EXPERT", "REPORTER"), who)
    return vocabulary | {"NAME": names, "NAME_TYPED": names, "WHOSE": whose}


def _team_reference(rider: str) -> str:
    return f"{rider}'s team"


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
    roles = [crew.members[ref].role if ref in crew.members else ref for ref in who]
    if len(who) > 2 or len(set(roles)) < len(who):
        raise Refusal("A team is one rider and one dino. Name each once.")
    if whole or len(who) == 2 or roles[0] not in ROLES:
        return names_of(team)
    return (team[ROLES.index(roles[0])].name,)


def among(crew: Crew, who: Sequence[str], party: Sequence[str], context: Context, what: str) -> tuple[str, ...]:
    """Those of a bound party that these references mean, in its order."""
    found: set[str] = set()
    for ref in who:
        if ref == SOMEONE:
            found.add(party[0] if len(party) == 1 else context.choose(f"Whose {what}?", party))
        elif ref in (TEAM, _team_reference(crew.team_of(party[0])[0].name)):
            found.update(party)
        elif matches := [name for name in party if ref in (name, crew.members[name].role)]:
            found.update(matches)
        else:
            raise Refusal(f"That roll is by {listed(party)}, so it cannot use the {what} of {ref}.")
    return tuple(name for name in party if name in found)


def require_alive(crew: Crew, party: Sequence[str]) -> None:
    team = crew.team_of(party[0])
    if team[0].dead:
        names = names_of(team)
        raise Refusal(f"{listed(names)} are dead. Make a new team.", suggestions=[NEW_TEAM, f"revive {say(names)}"])


def require_role(name: str, role: str, kind: str) -> None:
    if TYPES[kind].role != role:
        kinds = listed((other for other, row in TYPES.items() if row.role == role), "or")
        raise Refusal(f"{name} is a {role}, so the type is {kinds}.")


def _team(crew: Crew, who: Sequence[str], context: Context) -> Team:
    teams = [
        (rider, dino)
        for rider, dino in crew.teams
        if any(ref in (rider.name, dino.name, _team_reference(rider.name)) for ref in who)
    ]
    if len(teams) > 1:
        hint = f"{say(names_of(teams[0]))} roll action"
        raise Refusal(f"{listed(who)} are in different teams. A rider acts with their own dino.", suggestions=[hint])
    teams = teams or crew.in_play
    if len(teams) == 1:
        return teams[0]
    options = {_label(team): team for team in teams}
    return options[context.choose("Which team?", list(options))]


def _label(team: Team) -> str:
    names = listed(names_of(team))
    return f"{team[0].team}, {names}" if team[0].team else names


def _ask_who(crew: Crew, context: Context, *, teams_too: bool) -> tuple[str, ...]:
    teams = crew.in_play
    options: dict[str, tuple[str, ...]] = {member.name: (member.name,) for team in teams for member in team}
    if teams_too:
        options |= {"both" if len(teams) == 1 else _label(team): names_of(team) for team in teams}
    return options[context.choose("Who?", list(options))]
