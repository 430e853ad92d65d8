"""What the kit's commands share."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, ClassVar, Self

from sayroll.interpreter.game import COMMON, FOES, NEUTRAL, PARTY, Command, Context, Outcome, Refusal, Roster, Turns

ALL = "everyone"
_SIDES = {PARTY: "party", FOES: "enemies", NEUTRAL: "npcs"}


def groups(roster: Roster[Any], state: Any) -> dict[str, Sequence[str]]:
    """Each group's name -> its members. A group may have several names, of which the first is canonical."""
    sides: dict[str, list[str]] = {label: [] for label in _SIDES.values()}
    for name in roster.members(state):
        side = roster.side(state, name)
        sides.setdefault(_SIDES.get(side, f"{side} side"), []).append(name)
    return {**roster.kinds(state), **sides, ALL: list(roster.members(state))}


def figure_phrases(roster: Roster[Any], state: Any) -> Mapping[str, str]:
    """A game that names none has the plain facts of its sheets."""
    if roster.figures() or not (first := next(iter(roster.members(state)), None)):
        return roster.figures()
    facts = roster.own_facts(state, first).items()
    return {key.replace("_", " "): key for key, value in facts if key != "name" and type(value) in (int, float, str)}


def everything(roster: Roster[Any], state: Any) -> list[str]:
    """Each thing that anyone has."""
    return list(
        dict.fromkeys(item for name in (*roster.members(state), COMMON) for item in roster.carried(state, name))
    )


class KitCommand(Command[Any]):
    roster: ClassVar[Roster[Any]]
    turns: ClassVar[Turns[Any]]

    @classmethod
    @cache
    def of(cls, roster: Roster[Any]) -> type["KitCommand"]:
        """This command for one game. List it among the game's own to add wordings in a rule of the same name."""
        return type(cls.__name__, (cls,), {"roster": roster, "turns": roster.turns})

    def one(self, state: Any, context: Context, who: str) -> str:
        names = (who,) if who == COMMON else self.roster.bind(state, context, who)
        names = tuple(name for name in names[1:] and names if not self.roster.turns.is_out(state, name)) or names
        return names[0] if len(names) == 1 else context.choose("Which one?", names)

    def everyone(self, state: Any, context: Context, who: tuple[str, ...]) -> tuple[str, ...]:
        meant = (self.party(state) if each in (COMMON, ALL) else self.roster.bind(state, context, each) for each in who)
        return tuple(dict.fromkeys(name for names in meant for name in names))

    def party(self, state: Any) -> list[str]:
        """Those of the party who are still in the game."""
        names = [name for name in groups(self.roster, state)[PARTY] if not self.roster.turns.is_out(state, name)]
        if not names:
            raise Refusal("Nobody is in the party yet.", suggestions=["help"])
        return names

    def say(self, who: str) -> str:
        return who if who in (COMMON, ALL) else self.roster.say(who)

    def title(self, words: str) -> str:
        """At the start of a sentence. A name keeps its own capitals."""
        return words[0].upper() + words[1:] if words.startswith(COMMON) else words

    def facts(self, state: Any, name: str) -> Mapping[str, Any]:
        return state.kit.margin(name).facts() if name == COMMON else self.roster.facts(state, name)


class Question(KitCommand):
    """It is answered from the sheets, in a line or two."""

    reluctance = 3  # after the game's own answer, and before a look-alike in the book

    def group(self, state: Any, label: str) -> Sequence[str]:
        if not self.roster.members(state):
            raise Refusal("There are no characters yet.", suggestions=["help"])
        return groups(self.roster, state).get(label, ())


class OnSheet(KitCommand):
    """A command about one sheet."""

    who: str

    reluctance = 1  # the game's own meaning for these words comes first

    def resolve(self, state: Any, context: Context) -> Self:
        return replace(self, who=self.one(state, context, self.who))

    def written(self, state: Any, verdict: str) -> Outcome[Any]:
        return Outcome(state, verdict, data=self.facts(state, self.who))
