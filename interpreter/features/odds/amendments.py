"""The odds of an amendment, such as a reroll. The dice that it would keep stay as they fell."""

from dataclasses import replace
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.amending import CorrectFaces, amend, unplayed
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.core.trial_dice import as_a_generator
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.odds.reckoning import Play
from sayroll.interpreter.game import Context, Outcome
from sayroll.interpreter.game.command import Amendment


def as_amended(view: View, amendment: Amendment[Any], context: Context) -> Play:
    if isinstance(amendment, CorrectFaces) or amendment.anew or unplayed(view):
        raise Refusal("Ask for the odds of the whole command.")
    command, before, kept, spare, _ = amend(view, amendment, replace(context, notes=None), is_resumed=True)
    if any(draw.purpose.secret for draw in (*kept, *spare)):
        raise Refusal("That roll had a secret die, which its odds would give away.")

    def play(trial: Context) -> Outcome[Any]:
        chance = Rolling(as_a_generator(trial.chance), kept=kept, spare=spare)
        return playing.play(before, command, replace(trial, chance=chance))

    return play
