"""Where a space-suit stops. The players flick real coins and report what they see."""

from dataclasses import field, replace
from typing import Self

from sayroll.interpreter.game import (
    ME,
    Command,
    Context,
    Incomplete,
    Outcome,
    Refusal,
    check_asides,
    keys,
    listed,
    spell,
)
from sayroll.rules.kaleidoscope.state import LOST, Voyage, settled
from sayroll.rules.kaleidoscope.tables import SPACE_SUITS


class Flick(Command[Voyage]):
    """A report about the player who is named, or else the one whose turn it is."""

    who: str = ""
    aim: str = field(default="", kw_only=True)  # `flicks at Bob and misses`: only where the suit stops counts
    choice: bool = field(default=False, kw_only=True)  # `wants to push away`

    def is_a_decision(self) -> bool:
        return True

    def doubt(self, state: Voyage) -> str:
        """Aboard the rocket, `I run into Bob` is story, and a coin on the floor is a dropped flip."""
        is_early = ME in (self.who, *getattr(self, "also", ())) and not state.disaster
        return "The rocket has not exploded. Is that a space-suit's flick?" if is_early else ""

    def check_narration(self, words: str) -> None:
        if keys(words)[:1] == ("to",):  # `drifts off to sleep`
            raise Incomplete("Say where the suit stops.")
        check_asides([words], ("pod", "table", "edge", "floor", "off"))

    def resolve(self, state: Voyage, context: Context) -> Self:
        who = state.survivor(self.who)
        if self.choice and not state.turn_of(who).rivals:
            raise Refusal(f"{who} is near nobody, so that sounds like a plan. Say where the suit stops.")
        return replace(self, who=who, aim="", choice=False)

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        outcome = self.happen(state.turn_of(self.who), context)
        if not state.disaster:
            context.hint('The rocket has not exploded yet: "roll the disaster" catches up.')
        return outcome

    def happen(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        raise NotImplementedError


class FlickTogether(Flick):
    """A report that may name several suits."""

    also: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (self.who, *self.also) if self.who else self.also

    def resolve(self, state: Voyage, context: Context) -> Self:
        who, *also = dict.fromkeys(map(state.survivor, self.names))
        return replace(self, who=who, also=tuple(also), aim="")

    def subject(self, one: str, several: str) -> str:
        return f"{' and '.join(map(spell, self.names))} {several if self.also else one}"


class FlickAt(Flick):
    """A report about the flicker and one other suit."""

    other: str = ""

    def resolve(self, state: Voyage, context: Context) -> Self:
        flick = super().resolve(state, context)
        other = state.survivor(self.other or self.nearest(state.turn_of(flick.who), context))
        if other == flick.who:
            raise Refusal(f"That takes {other} and another space-suit. Name both.")
        return replace(flick, other=other)

    def nearest(self, state: Voyage, context: Context) -> str:
        others = [name for name in state.alive if name != state.turn]
        if state.players[state.turn].on_pod:
            others = [name for name in others if name in state.holders] or others
        if not others:
            raise Refusal(f"{state.turn} is the only survivor.")
        return state.near or (others[0] if len(others) == 1 else context.choose(f"Who is {state.turn} near?", others))


class Drift(Flick):
    wording = "{who} drifts"

    def check_next(self, step: object) -> None:
        if isinstance(step, Drift) and step.who == self.who != "":  # `miss, miss, miss`
            raise Refusal("That is one player's flick twice. Say it once.")

    def happen(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        state = state.changed(self.who, on_pod=False).after(self.who)
        return settled(state, context, f"{self.who} drifts in open space.")


class FallOff(FlickTogether):
    off: bool = False  # of what, it does not say

    def words(self) -> str:
        return f"{self.subject('falls', 'fall')} off the table"

    def resolve(self, state: Voyage, context: Context) -> Self:
        fall = super().resolve(state, context)
        if self.off and fall.who in state.holders:
            options = [fall.words(), f"{spell(fall.who)} lets go of the pod"]
            raise Refusal(f"{fall.who} holds the pod. Say off what.", suggestions=options)
        return replace(fall, off=False)

    def happen(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        return _lose(state.turn_of(self.names[-1]), self.names, context)


class KnockOff(FlickAt):
    pod: bool = False  # only off the pod
    off: bool = False  # of what, it does not say

    wording = "{who} knocks {other:name} off the [pod{pod:?}|table]"

    def resolve(self, state: Voyage, context: Context) -> Self:
        knock = super().resolve(state, context)
        if self.off and knock.other in state.holders:
            return replace(knock, off=False, pod=context.choose("Off what?", ("table", "pod")) == "pod")
        return replace(knock, off=False)

    def nearest(self, state: Voyage, context: Context) -> str:
        """In `knocks him off the pod`, it is whoever holds it."""
        holders = [name for name in state.holders if name != state.turn]
        if not holders:
            raise Refusal("Nobody else is holding the pod.")
        return context.choose("Who is knocked off?", holders) if holders[1:] else holders[0]

    def happen(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        if not self.pod:
            return _lose(state, (self.other,), context)
        return settled(state.let_go(self.other).after(self.who), context, f"{self.other} is knocked off the pod.")


def _lose(state: Voyage, names: tuple[str, ...], context: Context) -> Outcome[Voyage]:
    for name in names:
        state = state.with_fate(name, LOST)
    context.hint("The lost may still curse the others over the radio.")
    context.because("Whoever is lost is out, and cannot win.", source=SPACE_SUITS, ruling="lost in space")
    news = f"{listed(names)} {'is' if len(names) == 1 else 'are'} lost in space."
    return settled(state.after(state.turn), context, news)
