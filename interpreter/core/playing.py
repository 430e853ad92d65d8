"""Resolve and play a command against any world. Nothing here saves, so odds and macros use it too."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.core.features import FeatureCommand, WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.settings import SETTINGS
from sayroll.interpreter.game.command import Amendment, BaseCommand, Command, OddsQuestion
from sayroll.interpreter.game.context import Context, NeedChoice
from sayroll.interpreter.game.outcome import Outcome

if TYPE_CHECKING:
    from sayroll.interpreter.core.table import Session


def resolve(session: "Session", command: BaseCommand, world: World, context: Context) -> BaseCommand:
    if isinstance(command, FeatureCommand):
        return command.resolve(session, world, context)
    if isinstance(command, Command) and command.game:
        game = session.catalog.get(command.game)
        resolved = command.resolve(world.get(game), in_game(context, game, world))
        return resolved if resolved.game else replace(resolved, game=game.id)
    if isinstance(command, Amendment) and command.anew and command.game:
        from sayroll.interpreter.features.history.repeating import Again

        last = Again().resolve(session, world, context)
        if not isinstance(last, Command) or last.game != command.game:
            raise Refusal(f'That does not apply to the last roll, "{last.words()}".')
        varied = command.amend(last, world.get(session.catalog.get(command.game)))
        return resolve(session, replace(varied, game=command.game, got=command.got), world, context)
    if isinstance(command, OddsQuestion) and command.game:
        from sayroll.interpreter.features.odds.feature import Odds

        game = session.catalog.get(command.game)
        subject = replace(command.about(world.get(game), in_game(context, game, world)), game=game.id)
        return Odds((subject,), got=command.got).resolve(session, world, context)
    return command


def settle(session: "Session", commands: Sequence[BaseCommand], world: World, context: Context) -> BaseCommand:
    """The one command that these readings come to. If they differ, the game last used decides, or else the table."""
    if len(commands) == 1:
        return resolve(session, commands[0], world, context)
    options: dict[tuple[str | None, str], BaseCommand] = {}
    refusals, unsettled = [], []
    for command in commands:
        try:
            resolved = resolve(session, command, world, context)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        except NeedChoice:
            unsettled.append(resolved := command)
        options.setdefault((command.game, resolved.canonical()), resolved)
    if not options:
        raise refusals[0]
    if any(game == session.last_game for game, _ in options) and all(game for game, _ in options):
        options = {key: command for key, command in options.items() if key[0] == session.last_game}
    if len(games := dict.fromkeys(game for game, _ in options)) > 1 and all(games):
        titles = {session.catalog.get(game).title: game for game in games if game}
        chosen = titles[context.choose("Which game?", list(titles))]
        options = {key: command for key, command in options.items() if key[0] == chosen}
    by_words = {words: command for (_, words), command in options.items()}
    words = context.choose("Which do you mean?", list(by_words)) if len(by_words) > 1 else next(iter(by_words))
    command = by_words[words]
    return resolve(session, command, world, context) if any(command is other for other in unsettled) else command


def play(session: "Session", command: BaseCommand, world: World, context: Context) -> Outcome[World]:
    """Play a resolved command."""
    if isinstance(command, WorldCommand):
        return command.play(session, world, context)
    if isinstance(command, Command) and command.game:
        game = session.catalog.get(command.game)
        outcome = command.play(world.get(game), in_game(context, game, world))
        return replace(outcome, state=world.put(game, outcome.state))
    raise Refusal(f'"{command.words()}" works only as a command of its own.')


def in_game(context: Context, game: AnyGame, world: World) -> Context:
    return Context(context.chance, context.choices, world.get(SETTINGS).switches_of(game), context.notes)
