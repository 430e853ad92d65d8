"""The rolls that a command has still to make, found by trying it. A table often gives them out of order."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.chains import NeedsDice, NoDice
from sayroll.interpreter.core.questions import Question
from sayroll.interpreter.core.rolling import NeedFace, Rolling
from sayroll.interpreter.core.settings import SETTINGS
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.chance import Draw, Purpose
from sayroll.interpreter.game.command import BaseCommand, Command
from sayroll.interpreter.game.context import Context, NeedChoice


def roll_within(view: View, command: BaseCommand, whole: BaseCommand) -> Purpose | None:
    """What the command would roll first, if that may be only one of the rolls of another."""
    is_rival = type(command) is type(whole) and not (command.is_a_bare_roll() and not whole.is_a_bare_roll())
    if not isinstance(command, Command) or is_rival or not command.may_be_part_of(whole):
        return None
    try:
        playing.play(view, command, Context(NoDice(), notes=None))
    except NeedsDice as need:
        return need.purpose
    except (NeedChoice, Refusal):
        pass
    return None


def rolls_of(
    view: View, command: BaseCommand, kept: Sequence[Draw] = (), choices: Mapping[str, str] = {}
) -> list[Purpose]:
    """Of each draw in one trial, after those that are kept."""
    chance = Rolling(Random(0), kept=kept)
    with suppress(Refusal, NeedChoice):
        playing.play(view, command, Context(chance, choices, notes=None))
    return [draw.purpose for draw in chance.drawn[len(kept) :]]


def rolls_to_come(view: View, question: Question) -> list[Purpose]:
    """Other than the one that is awaited."""
    if not (question.about and isinstance(question.need, NeedFace)):
        return []
    rolls = rolls_of(view, question.about, question.attempt.kept, question.attempt.choices)
    return [purpose for purpose in rolls if purpose != question.need.purpose]


def saves_to_come(view: View, question: Question) -> list[Purpose]:
    return list(dict.fromkeys(purpose for purpose in rolls_to_come(view, question) if purpose.label.endswith("save")))


def brought_forward(view: View, question: Question, purpose: Purpose) -> Question | None:
    """The question for a later roll. Its answer is kept for that purpose. None if the shell makes that roll."""
    settings, attempt = view.world.get(SETTINGS), question.attempt
    chance = Rolling(Random(0), kept=attempt.kept, asks=purpose.__eq__, reports_totals=settings.reports_totals)
    try:
        if question.about and settings.asks(purpose):
            playing.play(view, question.about, Context(chance, attempt.choices, notes=None))
    except NeedFace as need:
        return replace(question, need=need, together=())
    except (Refusal, NeedChoice):
        pass
    return None
