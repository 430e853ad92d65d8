"""A modifier that waits for someone's next roll. The game's rule takes it with `Roster.spend_held`."""

from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import Context, Held, Outcome, Refusal, listed
from sayroll.rules.kit.command import KitCommand

MOST_HELD = 20
LARGEST = 100


class ReleaseHeld(KitCommand):
    who: tuple[str, ...]

    wording = "{who} loses the held modifier"

    def resolve(self, state: Any, context: Context) -> Self:
        return replace(self, who=self.everyone(state, context, self.who))

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        if not any(state.kit.margin(name).held for name in self.who):
            raise Refusal(f"Nothing is held for {listed(self.who, 'or')}.")
        for name in self.who:
            state = self.roster.with_margin(state, name, held=())
        return Outcome(state, f"Nothing is held for {listed(self.who, 'or')} now.")


class HoldModifier(ReleaseHeld):
    modifier: int = 0
    penalty: int = 0
    advantage: bool = False
    disadvantage: bool = False
    roll_kind: str = "roll"

    wording = "give {who} {_held} on the next {roll_kind}"
    reluctance = -1  # a game may read `gets +2` alone, and pass over the rest

    @property
    def _held(self) -> Held:
        return Held(self.modifier - self.penalty, self.advantage, self.disadvantage, self.roll_kind)

    def resolve(self, state: Any, context: Context) -> Self:
        if not self.roster.roll_kinds:
            raise Refusal("This game holds no modifier for a later roll.")
        if (self.advantage or self.disadvantage) and not self.roster.has_advantage:
            raise Refusal("This game has no advantage or disadvantage. Give a number, such as +2.")
        if not (self.advantage or self.disadvantage or 0 < abs(self._held.modifier) <= LARGEST):
            raise Refusal(f"A held modifier is from 1 to {LARGEST}, up or down.")
        return replace(super().resolve(state, context), modifier=self._held.modifier, penalty=0)

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        for name in self.who:
            held = (*state.kit.margin(name).held, self._held)
            if len(held) > MOST_HELD:
                raise Refusal(f"{name} has {MOST_HELD} modifiers held already, which is the limit.")
            state = self.roster.with_margin(state, name, held=held)
        verb = "have" if self.who[1:] else "has"
        return Outcome(state, f"{listed(self.who)} {verb} {self._held} on the next {self.roll_kind}.")
