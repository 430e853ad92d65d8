"""Where a space-suit stops. The players flick real coins and report what they see."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Command, Context, Outcome, Refusal, listed, spell
from sayroll.rules.kaleidoscope.state import LOST, Voyage, settled
from sayroll.rules.kaleidoscope.tables import SPACE_SUITS


class Flick(Command[Voyage]):
    """A report about the player who is named, or else the one whose turn it is."""

    who: str = ""

    def resolve(self, state: Voyage, context: Context) -> Self:
        return replace(self, who=state.survivor(self.who))

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        outcome = self.happen(state.turn_of(self.who), context)
        if not state.disaster:
            context.tell('The rocket has not exploded yet: "roll the disaster" catches up.')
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
        return replace(self, who=who, also=tuple(also))

    def subject(self, one: str, several: str) -> str:
        return f"{' and '.join(map(spell, self.names))} {several if self.also else one}"


class FlickAt(Flick):
    """A report about the flicker and one other suit."""

    other: str = ""

    def resolve(self, state: Voyage, context: Context) -> Self:
        who = state.survivor(self.who)
        other = state.survivor(self.other or self._nearest(state.turn_of(who), context))
        if other == who:
            raise Refusal(f"That takes {who} and another space-suit. Name both.")
        return replace(self, who=who, other=other)

    @staticmethod
    def _nearest(state: Voyage, context: Context) -> str:
        others = [name for name in state.alive if name != state.turn]
        if state.players[state.turn].on_pod:
            others = [name for name in others if name in state.holders] or others
        if not others:
            raise Refusal(f"{state.turn} is the only survivor.")
        return state.near or (others[0] if len(others) == 1 else context.choose(f"Who is {state.turn} near?", others))


class Drift(Flick):
    wording = "{who} drifts"

    def happen(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        state = state.changed(self.who, on_pod=False).after(self.who)
        return settled(state, context, f"{self.who} drifts in open space.")


class FallOff(FlickTogether):
    def words(self) -> str:
        return f"{self.subject('falls', 'fall')} off the table"

    def happen(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        return _lose(state, self.names, context)


class KnockOff(FlickAt):
    pod: bool = False  # only off the pod

    wording = "{who} knocks {other:name} off the [pod{pod:?}|table]"

    def happen(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        if not self.pod:
            return _lose(state, (self.other,), context)
        return settled(state.let_go(self.other).after(self.who), context, f"{self.other} is knocked off the pod.")


def _lose(state: Voyage, names: tuple[str, ...], context: Context) -> Outcome[Voyage]:
    for name in names:
        state = state.with_fate(name, LOST)
    context.tell("The lost may still curse the others over the radio.", source=SPACE_SUITS)
    context.because("Whoever is lost is out, and cannot win.", ruling="lost in space")
    news = f"{listed(names)} {'is' if len(names) == 1 else 'are'} lost in space."
    return settled(state.after(state.turn), context, news)
