"""What the kit's commands share."""

from dataclasses import replace
from functools import cache
from typing import Any, ClassVar, Self

from sayroll.interpreter.game import Command, Context, Outcome, Roster, Turns


class KitCommand(Command[Any]):
    roster: ClassVar[Roster[Any]]
    turns: ClassVar[Turns[Any]]

    @classmethod
    @cache
    def of(cls, roster: Roster[Any]) -> type["KitCommand"]:
        """This command for one game. List it among the game's own to add wordings in a rule of the same name."""
        return type(cls.__name__, (cls,), {"roster": roster, "turns": roster.turns})

    def one(self, state: Any, context: Context, who: str) -> str:
        names = self.roster.bind(state, context, who)
        names = tuple(name for name in names if not self.roster.turns.is_out(state, name)) or names
        return names[0] if len(names) == 1 else context.choose("Which one?", names)

    def everyone(self, state: Any, context: Context, who: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for each in who for name in self.roster.bind(state, context, each)))

    def say(self, who: str) -> str:
        return self.roster.say(who)


class OnSheet(KitCommand):
    """A command about one sheet."""

    who: str

    reluctance = 1  # the game's own meaning for these words comes first

    def resolve(self, state: Any, context: Context) -> Self:
        return replace(self, who=self.one(state, context, self.who))

    def written(self, state: Any, verdict: str) -> Outcome[Any]:
        return Outcome(state, verdict, data=self.roster.facts(state, self.who))
