"""Who a command means.

The terminal WHO gives a combatant's name, a species, a kind of extra such as `bandit`, or a group: one of GROUPS,
`all KIND` or `NAME side`. A species means the one of its kind in play or, if there is none, a stand-in made from the
stat block.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, ClassVar, Self, TypeVar

from sayroll.interpreter.game import (
    FOES,
    NEUTRAL,
    ORDINALS,
    PARTY,
    Command,
    Context,
    Outcome,
    Refusal,
    Roster,
    Vocabulary,
    keys,
    spell,
)
from sayroll.rules.broncosaurus.book.creatures import CREATURES
from sayroll.rules.broncosaurus.sheets.conditions import known_conditions
from sayroll.rules.broncosaurus.sheets.species import specimen
from sayroll.rules.broncosaurus.state import Combatant, Encounter
from sayroll.rules.d20.basics import SAVES
from sayroll.rules.kit.things import several

EVERYONE = "everyone"
GROUPS = (EVERYONE, PARTY, FOES)
ROLES = ("who", "target", "recipient", "ally")
MAX_COMBATANTS = 200
MOST_TOLD = 4  # a reply about more than these sums them up

C = TypeVar("C", bound=Command[Encounter])

_SHORT_NAMES = {"velociraptor": "Raptor", "t rex": "T-rex"}


@cache
def _singulars() -> dict[str, str]:
    phrases = CREATURES.phrases()

    def is_plural(phrase: str) -> bool:
        stems = (phrase[:-1], phrase[:-2], phrase[:-3] + "y")
        return phrase.endswith("s") and not phrase.endswith("us") and any(stem in phrases for stem in stems)

    return {phrase: species for phrase, species in phrases.items() if not is_plural(phrase)}


@cache
def standing_names() -> dict[str, str]:
    """The phrases of WHO that need no sheet."""
    singulars = _singulars()
    names = {phrase: f"all {species}" for phrase, species in CREATURES.phrases().items()} | singulars
    groups = {EVERYONE: EVERYONE, "everybody": EVERYONE, PARTY: PARTY, "all characters": PARTY, "whole party": PARTY}
    return (
        names
        | groups
        | dict.fromkeys(("posse", "players", "the group", "heroes"), PARTY)
        | dict.fromkeys((FOES, "enemies", "bad guys"), FOES)
    )


def is_a_word_for(species: str, kind: str) -> bool:
    """As `T-rex` is for the book's t rex."""
    return _singulars().get(kind.lower().replace("-", " ")) == species


def live_names(state: Encounter) -> dict[str, str]:
    names: dict[str, str] = {}
    for side in {margin.side for margin in state.kit.margins.values()} - {"", PARTY, FOES, NEUTRAL}:
        names[f"{side} side"] = f"{side} side"
    for who in state.combatants.values():
        if who.kind != who.species:
            names.update(_extra_phrases(who.name, who.kind))
            if is_a_word_for(who.species, who.kind):
                del names[who.kind]  # the book's own word covers it, and a second reading doubles with each name
    for who in state.combatants.values():
        names.update(_phrases(who.name, who.species, who.number))
        names.update({f"{who.name}'s mount": who.mount} if who.mount else {})
        if who.name.lower() != who.name and names.get(who.name.lower()) == who.name.lower():
            del names[who.name.lower()]  # `the bandit` is the sheet of that very name
    return _by_model(state, names) | names


def _by_model(state: Encounter, taken: Mapping[str, str]) -> dict[str, str]:
    """`the truck` is Bessie, while it is the only one."""
    machines = [who for who in state.combatants.values() if who.model]
    if not machines:
        return {}
    said, kinds = {phrase.lower() for phrase in taken}, [who.model for who in machines]
    return {who.model: who.name for who in machines if kinds.count(who.model) == 1 and who.model not in said}


def live_vocabulary(state: Encounter) -> Vocabulary:
    """SOMEONE is like WHO, but only for those in play: a question about any other species is for the book."""
    names = live_names(state)
    present = {who.species for who in state.combatants.values()}
    kinds = {phrase: species for phrase, species in _singulars().items() if species in present}
    people = {who.name: who.name for who in state.combatants.values() if who.is_person}
    beasts = {ref for who in state.combatants.values() if not who.is_person for ref in _references(who)}
    creatures = {phrase: name for phrase, name in (names | kinds).items() if name in beasts}
    machines = {ref for who in state.combatants.values() if who.model for ref in (who.name, who.kind)}
    return {
        "WHO": names,
        "SOMEONE": names | kinds,
        "CHARACTER": people | {PARTY: PARTY},
        "CREATURE_TYPED": creatures,
        "MACHINE": {phrase: name for phrase, name in names.items() if name in machines} if machines else {},
    }


def _references(who: Combatant) -> tuple[str, ...]:
    return who.name, who.species, who.kind, f"all {who.species}", f"all {who.kind}"


def plural(kind: str) -> str:
    """Of a species or a kind of extra, as a table says it."""
    if kind in CREATURES.aliases:
        return min(
            (phrase for phrase, meant in standing_names().items() if meant == f"all {kind}"), key=len, default=kind
        )
    return several(kind)


@lru_cache(maxsize=2 * MAX_COMBATANTS)
def _extra_phrases(name: str, kind: str) -> dict[str, str]:
    number, many = int(name.rpartition(" ")[2]), plural(kind)
    groups = (many, f"all {many}", f"all of the {many}", f"both {many}", f"every {kind}", f"each {kind}")
    names = {kind: kind, f"{kind} number {number}": name} | dict.fromkeys(groups, f"all {kind}")
    return names | {f"{ordinal} {kind}": name for ordinal in ORDINALS[number - 1 : number]}


@lru_cache(maxsize=2 * MAX_COMBATANTS)
def _phrases(name: str, species: str, number: int) -> dict[str, str]:
    names = {name: name}
    for phrase, kind in CREATURES.phrases().items():
        if kind == species and phrase in _singulars():
            names[f"every {phrase}"] = names[f"each {phrase}"] = f"all {species}"
            if number:
                names[f"{phrase} {number}"] = names[f"{phrase} number {number}"] = name
            if 0 < number <= len(ORDINALS):
                names[f"{ORDINALS[number - 1]} {phrase}"] = name
        if kind == species:
            names.update(dict.fromkeys((f"all {phrase}", f"all the {phrase}", f"both {phrase}"), f"all {species}"))
            names.update({} if phrase in _singulars() else {phrase: f"all {species}"})
    return names


def bind_all(state: Encounter, context: Context, said: Iterable[str], *, dead: bool = False) -> tuple[str, ...]:
    """Names, with each group spelled out. A group leaves out the dead and the fled, unless `dead` is set."""
    names: list[str] = []
    for who in said:
        if who in state.combatants or not is_group(who):
            names.append(bind(state, context, who))
            continue
        group = members(state, who)
        if not group and who.removeprefix("all ") in CREATURES.aliases:
            names.append(who.removeprefix("all "))
        elif not (present := [each.name for each in group if dead or not each.is_gone]):
            raise Refusal("Nobody like that is in play.", suggestions=["add 3 raptors", "Jesse is a level 3 soldier"])
        else:
            names += present
    return tuple(dict.fromkeys(names))


def members(state: Encounter, group: str) -> list[Combatant]:
    return [who for who in state.combatants.values() if _belongs(state, who, group)]


def _belongs(state: Encounter, who: Combatant, group: str) -> bool:
    if group in (PARTY, FOES) or group.endswith(" side"):
        return NAMES.side(state, who.name) == group.removesuffix(" side")
    return group in (EVERYONE, f"all {who.species}", f"all {who.kind}")


def bind(state: Encounter, context: Context, who: str) -> str:
    """One combatant's name, or a species of which none is in play. It asks if several would fit."""
    if who in state.combatants:
        return who
    if is_group(who):
        options = list(bind_all(state, context, [who]))
    else:
        kin = state.kin(who)
        options = [each.name for each in kin if not each.is_gone] or [each.name for each in kin] or [who]
    return options[0] if len(options) == 1 else context.choose("Which one?", options)


def is_group(who: str) -> bool:
    return who in GROUPS or who.startswith("all ") or who.endswith(" side")


def one_by_one(command: C, role: str, state: Encounter) -> list[C]:
    """`the raptors attack`: the command for each of a group. Here "everyone" is the party, since foes act apart."""
    said = getattr(command, role) or ""
    group = PARTY if said == EVERYONE else said
    is_one = said in state.combatants or not is_group(said)
    present = [] if is_one else [who for who in members(state, group) if not who.is_gone]
    able = [who for who in present if not who.barred(attacking=True)] if role == "attacker" else present
    able = able or present[:1]  # whose refusal will say why
    changes: list[dict[str, Any]] = [{role: who.name} for who in able]
    each = [replace(command, **change) for change in changes] or [command]
    return [each[0], *(other.unrolled() for other in each[1:])]  # faces are given once, for all of them in turn


class Deed(Command[Encounter]):
    """A command that names combatants. Resolving binds each of its ROLES: to one name, or in a tuple to several."""

    def say(self, who: str) -> str:
        return say(who)

    def needs_subject(self, state: Encounter) -> bool:
        return False  # where `who` may be left out, nobody in particular does it

    def resolve(self, state: Encounter, context: Context) -> Self:
        bound: dict[str, Any] = {
            role: bind_all(state, context, said) if isinstance(said, tuple) else bind(state, context, said)
            for role in ROLES
            if (said := getattr(self, role, None))
        }
        return replace(self, **bound)


class AboutOne(Deed):
    who: str

    verb: ClassVar[str]

    wording = "{who} {verb}"


class ForEach(AboutOne):
    """Said of a group, it is done by each in turn."""

    @property
    def may_split(self) -> bool:
        return is_group(self.who)

    def in_turn(self, state: Encounter) -> list[Self]:
        return one_by_one(self, "who", state)


class Pair(AboutOne):
    """`WHO verb TARGET`. Both join the encounter."""

    target: str

    def resolve(self, state: Encounter, context: Context) -> Self:
        bound = super().resolve(state, context)
        if bound.who == bound.target:
            raise Refusal("That takes two.")
        return bound

    def words(self) -> str:
        return f"{say(self.who)} {self.verb} {say(self.target)}"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        state, (who, target) = enter_all(state, [self.who, self.target])
        who.check_able()
        return self.between(state, context, who, target)

    def between(self, state: Encounter, context: Context, who: Combatant, target: Combatant) -> Outcome[Encounter]:
        raise NotImplementedError


def find(state: Encounter, who: str) -> Combatant:
    """The sheet for a bound name. A stand-in's changes are dropped by `Encounter.keep`."""
    return state.combatants.get(who) or specimen(who)


def enter(state: Encounter, who: str) -> tuple[Encounter, Combatant]:
    """Like `find`, but a stand-in joins the encounter, so that what happens to it is kept."""
    if who in state.combatants:
        return state, state.combatants[who]
    joined = numbered(state, specimen(who))
    return state.put(joined), joined


def enter_all(state: Encounter, names: Iterable[str]) -> tuple[Encounter, list[Combatant]]:
    entered = []
    for name in names:
        state, who = enter(state, name)
        entered.append(who)
    return state, entered


def numbered(state: Encounter, creature: Combatant) -> Combatant:
    """This creature, under the next free number of its kind."""
    NAMES.check_room(state)
    number = 1 + max((each.number for each in state.kin(creature.species)), default=0)
    kind = _SHORT_NAMES.get(creature.species) or CREATURES[creature.species].name
    return replace(creature, name=f"{kind} {number}", number=number, hidden=state.kit.screened)


def say(who: str) -> str:
    """A bound name, as canonical words write it."""
    if who.startswith("all ") and who not in standing_names():
        return f"all {plural(who.removeprefix('all '))}"
    stem, _, number = who.rpartition(" ")
    plain = who in standing_names() or (
        stem and number.isdigit() and (spell(stem) == stem or " ".join(keys(stem)) in standing_names())
    )
    return who if plain else spell(who)


def say_all(names: Iterable[str], lead: str = "") -> str:
    said = " and ".join(map(say, names))
    return said and f"{lead} {said}".lstrip()


def doing(names: Sequence[str], alone: str, together: str) -> str:
    """These names, and the form of a verb that agrees with them."""
    return f"{say_all(names)} {together if len(names) > 1 else alone}"


class Names(Roster[Encounter]):
    """The part of the roster that the sheets themselves need. ../roster.py has the rest."""

    limit = MAX_COMBATANTS
    roll_kinds = {
        **dict.fromkeys(("attack", "shot", "swing"), "attack"),
        **dict.fromkeys(("save", "saving throw"), "save"),
        **{f"{name.lower()} save": f"{SAVES[kind].lower()} save" for kind in SAVES for name in (kind, SAVES[kind])},
        **dict.fromkeys(("check", "skill check"), "check"),
        "initiative": "initiative",
    }

    def phrases(self, state: Encounter) -> Mapping[str, str]:
        return live_vocabulary(state)["SOMEONE"]

    def bind(self, state: Encounter, context: Context, who: str) -> tuple[str, ...]:
        names = bind_all(state, context, [who], dead=True)
        if any(name not in state.combatants for name in names):
            raise Refusal("Nobody like that is in play.", suggestions=["show everyone"])
        return names

    def could_mean(self, state: Encounter, who: str, name: str) -> bool:
        sheet = state.combatants[name]
        return who in (name, sheet.species, sheet.kind) or (who not in state.combatants and _belongs(state, sheet, who))

    is_group = staticmethod(is_group)

    say = staticmethod(say)

    def find(self, state: Encounter, name: str) -> str | None:
        words, named = keys(name), live_names(state).items()
        return next((who for phrase, who in named if keys(phrase) == words and who in state.combatants), None)

    def is_reserved(self, name: str) -> bool:
        words = keys(name)
        stem = " ".join(words[:-1] if words[-1].isdigit() else words)
        return (
            super().is_reserved(stem)
            or is_group(name)
            or re.sub("^(all the|all|both|each|every) ", "", stem) in standing_names()
        )

    def usual_side(self, state: Encounter, name: str) -> str:
        who = state.combatants[name]
        if who.levels and not who.species:
            return PARTY
        return FOES if who.number or keys(name)[-1].isdigit() else NEUTRAL

    def effects(self, state: Encounter, name: str) -> Mapping[str, int | None]:
        """Those that are not the book's conditions."""
        lasting = state.combatants[name].effects
        return {effect.name: effect.rounds for effect in lasting if effect.name not in known_conditions()}


NAMES = Names("combatants")
