"""Take the last command back and make it again, corrected."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.chance.rolling import Rolling
from sayroll.interpreter.chance.source import Draw
from sayroll.interpreter.game.command import Amendment, BaseCommand
from sayroll.interpreter.game.context import Context, NeedChoice
from sayroll.interpreter.journal.patch import reverse
from sayroll.interpreter.journal.world import World
from sayroll.interpreter.shell import language, playing

if TYPE_CHECKING:
    from sayroll.interpreter.shell.session import Session


@dataclass(frozen=True)
class CorrectFaces(Amendment[Any]):
    """`that was a 7`: the same command, of any game, with other faces."""

    def words(self) -> str:
        return "that was"


class Amended(NamedTuple):
    command: BaseCommand
    world: World  # as it was before the command that is replaced
    kept: tuple[Draw, ...]
    spare: tuple[Draw, ...]


def amend(session: "Session", amendment: Amendment[Any], context: Context) -> Amended:
    last = session.journal.entry(session.journal.head)
    if last is None:
        raise Refusal("There is nothing to amend yet.")
    world = session.world
    for entry in session.journal.lineage():
        world = world.patched(reverse(entry.patch))
        if not entry.record.amends:
            break
    games = [session.catalog.get(last.record.game)] if last.record.game else []
    original: Any = playing.settle(
        session, language.readings(session, last.record.command, world, games=games), world, context
    )
    if isinstance(amendment, CorrectFaces):
        if not last.record.draws:
            raise Refusal(f'The last command, "{last.record.command}", rolled nothing.')
        faces = zip(last.record.draws, amendment.got, strict=False)
        unchanged = (*(draw for draw, face in faces if face is None), *last.record.draws[len(amendment.got) :])
        return Amended(replace(original, got=()), world, (), unchanged)
    if original.game != amendment.game:
        raise Refusal(f'That does not apply to the last command, "{last.record.command}".')
    command: BaseCommand = amendment.amend(replace(original, got=()), world.get(games[0]))
    command = playing.resolve(session, replace(command, game=amendment.game), world, context)
    # A trial finds the dice that keep their purpose. Only the others may pass to someone else with the same die.
    trial = Rolling(Random(0), kept=last.record.draws)
    with suppress(NeedChoice):
        playing.play(session, command, world, Context(trial, context.choices, notes=None))
    used = {draw.purpose for draw in trial.drawn}
    spare = tuple(draw for draw in trial.kept if draw.purpose not in used)
    return Amended(command, world, tuple(draw for draw in last.record.draws if draw not in spare), spare)
