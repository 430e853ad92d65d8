"""What a command would roll and add, found by trying it. A table often gives its rolls out of order."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.numbers import SIGNS
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.questions import Question
from sayroll.interpreter.core.rolling import NeedFace, Rolling
from sayroll.interpreter.core.settings import SETTINGS
from sayroll.interpreter.core.trial_dice import Loaded, NeedsDice, NoDice, as_a_generator
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.chance import Draw, Purpose
from sayroll.interpreter.game.command import BaseCommand, Command
from sayroll.interpreter.game.context import Context, NeedChoice

_SIGNED = re.compile(r"([-+]|plus|minus) ?(\d+)\b")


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


def _tried(
    view: View, command: BaseCommand, end: int, choices: Mapping[str, str], kept: Sequence[Draw] | None = None
) -> Rolling:
    """With every new die at its lowest (0) or its highest (-1). Kept draws stand for the command's own faces."""
    chance = Rolling(as_a_generator(Loaded(end)), command.got if kept is None else (), kept or ())
    with suppress(Refusal, NeedChoice):
        playing.play(view, command, Context(chance, choices, notes=None))
    return chance


def sure_rolls(view: View, command: BaseCommand, choices: Mapping[str, str]) -> list[Purpose]:
    """Those that it makes with its lowest dice and with its highest. A save that only a hit brings is none."""
    low, high = (_tried(view, command, end, choices).drawn for end in (0, -1))
    return _in_both(low, high)


def _in_both(draws: Sequence[Draw], others: Sequence[Draw]) -> list[Purpose]:
    known = {draw.purpose for draw in others}
    return list(dict.fromkeys(draw.purpose for draw in draws if draw.purpose in known))


def leaves_faces_over(view: View, command: BaseCommand, choices: Mapping[str, str]) -> bool:
    return bool(_tried(view, command, -1, choices).given)


def rolls_to_come(view: View, question: Question) -> list[Purpose]:
    """Those that are sure to follow the one that is awaited."""
    if not (question.about and isinstance(question.need, NeedFace)):
        return []
    kept, choices = question.attempt.kept, question.attempt.choices
    low, high = (_tried(view, question.about, end, choices, kept).drawn for end in (0, -1))
    done = {question.need.purpose, *(draw.purpose for draw in kept if draw.purpose.label.endswith("save"))}
    return [purpose for purpose in _in_both(low[len(kept) :], high) if purpose not in done]


def saves_to_come(view: View, question: Question) -> list[Purpose]:
    return [purpose for purpose in rolls_to_come(view, question) if purpose.label.endswith("save")]


def brought_forward(view: View, question: Question, purpose: Purpose) -> Question | None:
    """The question for a later roll. Its answer is kept for that purpose. None if the shell makes that roll."""
    settings, attempt = view.world.get(SETTINGS), question.attempt
    chance = Rolling(Random(0), kept=attempt.kept, asks=purpose.__eq__, reports_totals=settings.reports_totals)
    try:
        if question.about and settings.asks(purpose):
            playing.play(view, question.about, Context(chance, attempt.choices, notes=None))
    except NeedFace as need:
        return replace(question, need=need, together=(), put_off=question.put_off or question)
    except (Refusal, NeedChoice):
        pass
    return None


def stated_bonus(command: BaseCommand) -> int:
    """The sum of its signed numbers."""
    return sum(int(number) * SIGNS[sign] for sign, number in _SIGNED.findall(command.words()))


def doubled_bonus(view: View, command: BaseCommand, context: Context) -> int:
    """Its stated bonus, if the sheet gives its first roll just as much. Otherwise 0."""
    whole = getattr(command, "command", command)  # of an amendment
    bonuses = _tried(view, whole, 0, context.choices).bonuses if isinstance(whole, Command) else {}
    bonus = next(iter(bonuses.values()), 0)
    return bonus // 2 if bonus and bonus == 2 * stated_bonus(whole) else 0
