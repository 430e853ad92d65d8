"""Two suits within a coin's width: push away, or roll."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Context, Outcome, Purpose, Refusal
from sayroll.rules.kaleidoscope.flicks import Flick, FlickAt
from sayroll.rules.kaleidoscope.state import DEAD, Voyage, settled
from sayroll.rules.kaleidoscope.tables import ENCOUNTERS, SPACE_SUITS

_ROLLING = ("", " it", " the die", " the dice", " a d6", " the d6", " anyway")
RISKS_IT = (
    *(verb + rest for verb in ("roll", "rolls") for rest in _ROLLING),
    *(f"{verb} {rest}" for verb in ("take", "takes") for rest in ("her chances", "his chances", "my chances", "risk")),
    *(f"{verb} the roll" for verb in ("take", "takes", "go for", "goes for")),
    *(f"{verb} it" for verb in ("risk", "risks", "chance", "chances", "go for", "goes for")),
    "fights", "attack", "attacks", "stays", "stands her ground", "stands his ground", "they fight", "we fight",
)  # fmt: skip
"""Ways to take the encounter roll."""


class StopNear(FlickAt):
    wording = "{who} stops near {other:name}"

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return bool(self.got)  # a die means the encounter

    def happen(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        return come_near(state, [self.other], context, f"{self.who} stops near {self.other}.")


class PushAway(Flick):
    other: str = ""

    wording = "{who} pushes away[ from {other:name}]"

    def doubt(self, state: Voyage) -> str:
        is_another = self.who in state.players and self.who != state.turn and state.rivals
        return f"{state.turn} has yet to push away or roll. Go on without that?" if is_another else ""

    def resolve(self, state: Voyage, context: Context) -> Self:
        push = super().resolve(state, context)
        if push.who == self.other:
            raise Refusal(f"That takes {push.who} and another space-suit. Name both.")
        return push

    def happen(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        if state.pushed and context.ruling("one push"):
            raise Refusal(
                f"{self.who} has already pushed away this turn, and must roll if still near a suit.",
                suggestions=["roll the encounter", "ruling one push off"],
            )
        context.because("Pushing away is another flick, in place of the encounter roll.", source=SPACE_SUITS)
        state = replace(state.changed(self.who, on_pod=False), near="", pushed=True)
        return settled(state, context, f"{self.who} pushes away{f' from {self.other}' * bool(self.other)}.")


class Encounter(FlickAt):
    aiming: bool = False  # `goes for Bob` may tell only where the flick is aimed

    wording = "[{who} collides with {other:name}|{who} rolls the encounter|roll the encounter]"

    def doubt(self, state: Voyage) -> str:
        """With two left, any stray roll would otherwise be theirs."""
        is_a_guess = not (self.other or state.rivals) and len(state.alive) == 2
        return f"Did {' and '.join(state.alive)} stop near each other?" if is_a_guess else super().doubt(state)

    def check_next(self, step: object) -> None:
        """After `I'll take my chances`, `roll it` is not the next player's encounter."""
        if isinstance(step, Encounter) and not step.other:
            raise Refusal("Say once that the encounter is rolled.", suggestions=["roll the encounter"])

    def happen(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        if self.aiming and not (self.got or state.rivals) and context.explains:
            context.insist(f"Did {self.who}'s suit stop near {self.other}?")
        return _meet(state, self.other, context)


class Slay(FlickAt):
    """An encounter that the table has settled for itself."""

    reluctance = 1  # `odds Alice kills Bob` asks about the roll
    wording = "{who} kills {other:name}"

    def happen(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        return settled(state.with_fate(self.other, DEAD).after(self.who), context, f"{self.who} kills {self.other}.")


class Threat(FlickAt):
    """`I'll kill Bob` is talk over the radio, although the GM's `kill Bob` is an order."""

    reluctance = -1
    wording = "we will kill {other:name}"

    def play(self, state: Voyage, context: Context) -> Outcome[Voyage]:
        raise Refusal("That sounds like a plan, so nothing was done. Say where the suit stops.")


def come_near(state: Voyage, rivals: list[str], context: Context, news: str) -> Outcome[Voyage]:
    """The flicker may choose, unless they have had their push."""
    if state.pushed and context.ruling("one push"):
        other = rivals[0] if len(rivals) == 1 else context.choose(f"Who is nearest to {state.turn}?", rivals)
        context.tell(f"{state.turn} has already pushed away, so the encounter is rolled.", ruling="one push")
        return _meet(state, other, context)
    return settled(replace(state, near=rivals[0] if len(rivals) == 1 else ""), context, news)


def _meet(state: Voyage, other: str, context: Context) -> Outcome[Voyage]:
    flicker = state.turn
    face = context.chance.die(6, Purpose("the encounter", flicker))
    result = ENCOUNTERS[face - 1]
    killed = [flicker] * result.kills_flicker + [other] * result.kills_other
    for name in killed:
        state = state.with_fate(name, DEAD)
    context.tell(f"Encounter: d6 {face}.", source=SPACE_SUITS)
    context.because(f'{flicker} flicked, and so is the "you" of the table.', ruling="who flicked")
    story = result.story.format(flicker=flicker, other=other)
    news = f"{story}." + f" {other} is dead." * (killed == [other])
    outcome = settled(state.after(flicker), context, news, result.outcome, killed=killed)
    wins = [f"{outcome.state.winner} wins"] * bool(outcome.state.winner)
    return replace(outcome, consequences=(*(f"{name} dies" for name in killed), *wins))
