"""The odds of an amendment, such as a reroll. The dice that it would keep stay as they fell."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, cast

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.amending import CorrectFaces, amend, unplayed
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.odds.reckoning import Play
from sayroll.interpreter.game import Chance, Context, Outcome
from sayroll.interpreter.game.command import Amendment


class _Drawing:
    """In place of a generator, it leaves each new die to the Chance that reckons."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def choice(self, faces: Sequence[Any]) -> Any:
        return self._chance.pick("", faces)

    def choices(self, faces: Sequence[Any], k: int) -> list[Any]:
        return [self.choice(faces) for _ in range(k)]


def as_amended(view: View, amendment: Amendment[Any], context: Context) -> Play:
    if isinstance(amendment, CorrectFaces) or amendment.anew or unplayed(view):
        raise Refusal("Ask for the odds of the whole command.")
    command, before, kept, spare, _ = amend(view, amendment, replace(context, notes=None), is_resumed=True)
    if any(draw.purpose.secret for draw in (*kept, *spare)):
        raise Refusal("That roll had a secret die, which its odds would give away.")

    def play(trial: Context) -> Outcome[Any]:
        chance = Rolling(cast("Random", _Drawing(trial.chance)), kept=kept, spare=spare)
        return playing.play(before, command, replace(trial, chance=chance))

    return play
