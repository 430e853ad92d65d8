"""The coin, and the disaster that the third tails brings."""

from dataclasses import field, replace
from typing import Self

from sayroll.interpreter.game import Command, Context, Incomplete, Outcome, Purpose, Refusal
from sayroll.rules.kaleidoscope.state import InGame, Voyage, settled
from sayroll.rules.kaleidoscope.tables import DISASTERS, FATAL_TAILS, THE_COIN


def explode(state: Voyage, context: Context, cause: str = "", roller: str | None = None) -> tuple[Voyage, str]:
    if not cause:
        face = context.chance.die(6, Purpose("the disaster", roller))
        cause = DISASTERS[face - 1]
        context.tell(f"Disaster: d6 {face}.", source=THE_COIN)
    if not state.disaster:
        context.hint("Put the biggest coin in the middle as the pod, and a coin for each suit at its player's edge.")
    return replace(state, disaster=cause), f"The rocket explodes: {cause}!"


class Flip(Command[Voyage]):
    who: str = ""
    fatal: bool = field(default=False, kw_only=True)  # the same line goes on to the disaster

    wording = "[{who} flips|flip]"

    def is_order(self) -> bool:
        return super().is_order() and not self.got  # `Come on, flip tails!`

    def needs_subject(self, state: Voyage) -> bool:
        return state.flips_count

    def resolve(self, state: Voyage, context: Context) -> Self:
        if self.fatal and (self.got[:1], state.tails + 1) != (("tails",), FATAL_TAILS):
            raise Refusal(f"The count is {state.tails} of {FATAL_TAILS} tails, so that flip brings no disaster.")
        return replace(self, who=state.survivor(self.who), fatal=False) if state.flips_count else self

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        face = context.chance.coin(Purpose("the rocket", self.who or None))
        if not state.flips_count:
            why = "the rocket's flight is over" if state.players else "no game of Kaleidoscope has begun"
            context.tell(f"It counts for nothing, since {why}.")
            return Outcome(state, f"{face.title()}.", face, data=state.facts())
        missed = state.tails if context.ruling("shared tails") else 0
        state = replace(state.after(self.who), tails=state.tails + 1 if face == "tails" else missed)
        news = f"{self.who} flips {face}: {state.tails} of {FATAL_TAILS} tails."
        context.because("The third tails destroys the rocket.", source=THE_COIN)
        context.because("All the players share one count.", ruling="shared tails")
        if state.tails >= FATAL_TAILS:
            state, blast = explode(state, context, roller=self.who)
            news = f"{news} {blast}"
        consequence = "the rocket explodes" if state.disaster else "the rocket holds"
        return replace(settled(state, context, news, face, who=self.who), consequences=(consequence,))


class CallCoin(Flip):
    """`tails`, and nothing more: it is a command only while flips count."""

    tally: int | None = None  # `that's the second tails`

    def check_narration(self, words: str) -> None:
        raise Incomplete("Give the coin alone.")  # `Bob heads for the door`

    def resolve(self, state: Voyage, context: Context) -> Self:
        if state.disaster:
            raise Refusal("The rocket has exploded, so coins no longer count.", suggestions=["whose turn is it"])
        if self.tally is not None and (self.got, self.tally) != (("tails",), state.tails + 1):
            raise Refusal(f"The count is {state.tails} of {FATAL_TAILS} tails, so that was not taken for a new flip.")
        return replace(super().resolve(state, context), tally=None)


class Disaster(InGame):
    """The GM does not wait for the coin, or has another cause in mind."""

    cause: str = ""

    wording = "[set the disaster to {cause:quote}|roll the disaster]"

    def doubt(self, state: Voyage) -> str:
        return f"The disaster is {state.disaster} already. Roll another?" if state.disaster and not self.cause else ""

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        after, news = explode(state, context, self.cause)
        if state.disaster:
            context.tell(f"That replaces: {state.disaster}.")
        return settled(after, context, news, after.disaster)


class SetTails(InGame):
    number: int

    wording = "set tails to {number}"

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        if self.number > FATAL_TAILS:
            raise Refusal(f"The count stops at {FATAL_TAILS} tails.", suggestions=[f"set tails to {FATAL_TAILS}"])
        news = f"{self.number} of {FATAL_TAILS} tails."
        if self.number < FATAL_TAILS and state.disaster:
            state, news = replace(state, disaster=""), f"{news} The rocket is whole again."
        elif self.number == FATAL_TAILS and not state.disaster:
            state, blast = explode(state, context)
            news = f"{news} {blast}"
        return settled(replace(state, tails=self.number), context, news)
