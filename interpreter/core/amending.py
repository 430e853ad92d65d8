"""Take the last command back and make it again, corrected."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from sayroll.grammar.errors import Refusal
from sayroll.grammar.faces import list_faces
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.journal.entry import SECRET_COMMAND, Record
from sayroll.interpreter.core.journal.patch import reverse
from sayroll.interpreter.core.reading import readings
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.chance import Draw
from sayroll.interpreter.game.command import Amendment, BaseCommand
from sayroll.interpreter.game.context import Context, NeedChoice


class CorrectFaces(Amendment[Any]):
    """`that was a 7`: the same command, of any game, with other faces."""

    def words(self) -> str:
        return f"that was {list_faces(self.got)}"

    def canonical(self) -> str:
        return self.words()


class Reroll(CorrectFaces):
    """The last roll did not count, as when a die is cocked. Unlike `again`, it leaves one result and not two."""

    def words(self) -> str:
        return "reroll that"

    canonical = BaseCommand.canonical


class Restated(Amendment[Any]):
    """The last roll in full, of which the microphone had caught only the start."""

    command: Any

    def words(self) -> str:
        return str(self.command.words())


class AmendTo(Restated):
    """What any Revision comes to."""

    def words(self) -> str:
        return f"amend to {self.command.words()}"


class Amended(NamedTuple):
    command: BaseCommand
    before: View  # as it was before the command that is replaced
    kept: tuple[Draw, ...]
    spare: tuple[Draw, ...]


def recorded(view: View, record: Record, context: Context) -> BaseCommand:
    """An entry's command, without its faces."""
    if record.command == SECRET_COMMAND:
        raise Refusal("The last command was secret, so its words were not kept.", suggestions=["undo"])
    games = [view.catalog.get(record.game)] if record.game else None
    found = readings(view, record.command, games=games, scripted=True)
    return playing.settle(view, found, context).unrolled()


def last_command(view: View, context: Context) -> tuple[Any, View]:
    """The command in force, and the campaign as it was before it."""
    versions = view.journal.versions()
    if not versions:
        raise Refusal("There is nothing to amend yet.")
    before = view.at(view.world.patched([change for entry in versions for change in reverse(entry.patch)]))
    return recorded(before, versions[0].record, context), before


def amend(view: View, amendment: Amendment[Any], context: Context) -> Amended:
    original, view = last_command(view, context)
    versions = view.journal.versions()
    last = versions[0]
    # A hit amended to a miss and back keeps its damage dice.
    longest = max((entry.record.draws for entry in versions), key=len)
    draws = (*last.record.draws, *longest[len(last.record.draws) :])
    if isinstance(amendment, CorrectFaces):
        if not last.record.draws:
            raise Refusal(f'The last command, "{last.record.command}", rolled nothing.')
        faces = zip(last.record.draws, amendment.got, strict=False)
        unchanged = (*(draw for draw, face in faces if face is None), *draws[len(amendment.got) :])
        return Amended(original, view, (), () if isinstance(amendment, Reroll) else unchanged)
    if isinstance(amendment, Restated):
        command = amendment.command
    elif amendment.game and original.game == amendment.game:
        command = amendment.amend(original, view.world.get(view.catalog.get(amendment.game)))
    else:
        raise Refusal(f'That does not apply to the last command, "{last.record.command}".')
    command = playing.resolve(view, replace(command, game=command.game or amendment.game), context)
    # A trial finds the dice that keep their purpose. Only the others may pass to someone else with the same die.
    trial = Rolling(Random(0), kept=draws)
    with suppress(NeedChoice):
        playing.play(view, command, Context(trial, context.choices, notes=None))
    used = {draw.purpose for draw in trial.drawn}
    spare = tuple(draw for draw in trial.kept if draw.purpose not in used)
    return Amended(command, view, tuple(draw for draw in draws if draw not in spare), spare)
