"""A named reminder on someone, for some rounds or until it is ended."""

from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import Context, Incomplete, Outcome, Refusal, closest, keys
from sayroll.rules.kit.command import OnSheet

MOST_ROUNDS = 10_000
_NOT_EFFECTS = frozenset(("not", "no", "never", "maybe", "probably", "almost", "going", "only"))


class BeginEffect(OnSheet):
    effect: str
    rounds: int | None = None

    wording = "{who} is {effect:spell} {lasting}"

    def __post_init__(self) -> None:
        if _NOT_EFFECTS.intersection(keys(self.effect)):
            raise Incomplete("Name the effect.")

    def resolve(self, state: Any, context: Context) -> Self:
        who, effect = self.one(state, context, self.who), self.effect.lower()
        if self.rounds is not None and not 1 <= self.rounds <= MOST_ROUNDS:
            raise Refusal(f"An effect lasts from 1 to {MOST_ROUNDS:,} rounds.")
        # `is stuned` or `is badly stunned` must not pass for the condition while doing nothing.
        for words in (effect, *keys(effect)):
            if own := closest(words, self.roster.conditions()):
                hint = f"{self.say(who)} is {own[0]}"
                raise Refusal(f'This game has its own rule for "{own[0]}".', suggestions=[hint])
        return replace(self, who=who, effect=effect)

    @property
    def lasting(self) -> str:
        return "until ended" if self.rounds is None else f"for {self.rounds} round{'' if self.rounds == 1 else 's'}"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        context.hint("That is a reminder: it changes no roll.")
        state = self.roster.with_effect(state, self.who, self.effect, self.rounds)
        return self.written(state, f"{self.who} is {self.effect} {self.lasting}.")


class EndEffect(OnSheet):
    effect: str

    wording = "{who} is no longer {effect:spell}"

    def resolve(self, state: Any, context: Context) -> Self:
        who = self.one(state, context, self.who)
        if self.effect not in self.roster.effects(state, who):
            raise Refusal(f"{who} is not {self.effect}.")
        return replace(self, who=who)

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        state = self.roster.without_effect(state, self.who, self.effect)
        return self.written(state, f"{self.who} is no longer {self.effect}.")
