"""What the commands about a member, or a team, share."""

from dataclasses import replace
from typing import ClassVar, Self

from sayroll.interpreter.game import Command, Context
from sayroll.rules.dino_riders.naming import EVERYONE, bind, by_team
from sayroll.rules.dino_riders.state import Crew


class ForMembers(Command[Crew]):
    who: tuple[str, ...] = ()

    whole_team: ClassVar[bool] = False  # naming either member means both
    asks_who = True  # so that "both" is among the answers

    def needs_subject(self, state: Crew) -> bool:
        return not self.whole_team

    @property
    def may_split(self) -> bool:
        return len(self.who) > 1 or EVERYONE in self.who

    def in_turn(self, state: Crew) -> list[Self]:
        first, *others = by_team(state, self.who) or [()]
        return [replace(self, who=first), *(replace(self, who=who, got=()) for who in others)]

    def resolve(self, state: Crew, context: Context) -> Self:
        return replace(self, who=bind(state, self.who, context, whole=self.whole_team))
