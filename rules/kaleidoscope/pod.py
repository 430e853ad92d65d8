"""The life-pod and its one seat."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Command, Context, Outcome, Refusal, listed, spell
from sayroll.rules.kaleidoscope.encounters import PushAway, come_near
from sayroll.rules.kaleidoscope.flicks import Flick, FlickTogether
from sayroll.rules.kaleidoscope.state import Voyage, settled
from sayroll.rules.kaleidoscope.tables import SPACE_SUITS


class GrabPod(FlickTogether):
    def words(self) -> str:
        return f"{self.subject('grabs', 'grab')} the pod"

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        if not self.also and list(state.holders) == [self.who] and state.turn != self.who:  # it only tells
            return Outcome(state, f"{self.who} holds the pod already. It is {state.turn}'s turn to flick.")
        return super().play(state, context)

    def happen(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        newcomer = next((name for name in reversed(self.names) if name not in state.holders), self.who)
        for name in self.names:
            state = state.changed(name, on_pod=True)
        news = f"{listed(self.names)} {'hold' if self.also else 'holds'} the pod."
        context.because("A suit that stops within a coin's width of the pod grabs on.", source=SPACE_SUITS)
        context.because("Holding the pod is neither a win nor protection.", ruling="holding the pod")
        rivals = [name for name in state.holders if name != newcomer]
        if not rivals:
            return settled(state.after(newcomer), context, news)
        context.because("There is only one seat.", ruling="sharing the pod")
        return come_near(state.turn_of(newcomer), rivals, context, news)


class HoldOn(Flick):
    wording = "{who} passes"

    def happen(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        if self.who not in state.holders:
            raise Refusal("Only someone who holds the pod may pass.", suggestions=["next turn"])
        if len(state.holders) > 1:
            options = [PushAway(self.who).words(), f"{spell(self.who)} rolls the encounter"]
            raise Refusal(f"{self.who} shares the pod, and must push away or roll.", suggestions=options)
        return settled(state.after(self.who), context, f"{self.who} holds on.")


class Launch(Flick):
    destroys = True
    wording = "{who} launches the pod"

    def needs_subject(self, state: Voyage) -> bool:
        return False

    def resolve(self, state: Voyage, context: Context) -> Self:
        return replace(self, who=state.survivor(self.who or next(iter(state.holders), "")))

    def happen(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        if state.holders != [self.who]:
            raise Refusal("Only someone who holds the pod alone can launch it.", suggestions=["who has the pod"])
        state = state.leaving_only(self.who)
        context.tell("A launch ends a stalemate only if everyone agrees; otherwise, undo it.", ruling="stalemate")
        return settled(state, context, f"{self.who} launches the pod and leaves the rest behind.")


class LetGo(Command[Voyage]):
    who: str = ""  # or else whoever holds it

    wording = "[{who}|she] lets go of the pod"

    def resolve(self, state: Voyage, context: Context) -> Self:
        if self.who:
            return self
        if not state.holders:
            raise Refusal("Nobody is holding the pod.")
        return replace(self, who=context.choose("Who?", state.holders) if state.holders[1:] else state.holders[0])

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        return settled(state.let_go(state.survivor(self.who)), context, f"{self.who} lets go of the pod.")


class PodFalls(Command[Voyage]):
    who: str = ""  # whose flick it ends

    wording = "[{who} knocks the pod|the pod falls] off the table"

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        flicker = state.survivor(self.who)
        context.because("A pod that leaves the table returns to the middle.", ruling="moving the pod")
        news = "Put the pod back in the middle" + f": {listed(state.holders)} must let go" * bool(state.holders)
        for name in state.holders:
            state = state.let_go(name)
        return settled(state.after(flicker) if self.who else state, context, f"{news}.")
