"""Resolve and play a command against any world. Nothing here saves, so odds and macros use it too."""

from collections.abc import Sequence
from dataclasses import replace

from sayroll.grammar.errors import Refusal
from sayroll.grammar.nodes import texts_in
from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.core.features import FeatureCommand, WorldCommand, features
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.restricted import check_command, check_secrets
from sayroll.interpreter.core.settings import SETTINGS
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.command import Amendment, BaseCommand, Command
from sayroll.interpreter.game.context import Context, NeedChoice
from sayroll.interpreter.game.definition import roster_of
from sayroll.interpreter.game.outcome import Outcome

WHICH = "Which do you mean?"


def resolve(view: View, command: BaseCommand, context: Context) -> BaseCommand:
    check_command(view, command)  # first, since resolving a command may already look for a file
    if isinstance(command, FeatureCommand):
        return command.resolve(view, context)
    if not isinstance(command, Command):
        for adopted in filter(None, (feature.adopt(command) for feature in features())):
            return adopted.resolve(view, context)
    if isinstance(command, Command | Amendment) and command.game:
        game = view.catalog.get(command.game)
        resolved = command.resolve(view.world.get(game), in_game(view, game, context))
        return resolved if resolved.game else replace(resolved, game=game.id)
    return command


def settle(view: View, commands: Sequence[BaseCommand], context: Context) -> BaseCommand:
    """The one command that these readings come to. If they differ, the game last used decides, or else the table."""
    if len(commands) == 1:
        return resolve(view, commands[0], context)
    options: dict[tuple[str | None, str], BaseCommand] = {}
    refusals, unsettled = [], []
    for command in commands:
        try:
            resolved = resolve(view, command, context)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        except NeedChoice:
            unsettled.append(resolved := command)
        options.setdefault((command.game, resolved.canonical()), resolved)
    if not options:
        raise refusals[0]
    options = {key: each for key, each in options.items() if not getattr(each, "doubtful", False)} or options
    if any(game == view.seat.last_game for game, _ in options) and all(game for game, _ in options):
        options = {key: command for key, command in options.items() if key[0] == view.seat.last_game}
    in_play = {key: command for key, command in options.items() if key[0] and view.world.has(key[0])}
    if in_play and all(game for game, _ in options):
        options = in_play
    if len(games := dict.fromkeys(game for game, _ in options)) > 1 and all(games):
        titles = {view.catalog.get(game).title: game for game in games if game}
        chosen = titles[context.choose("Which game?", list(titles))]
        options = {key: command for key, command in options.items() if key[0] == chosen}
    by_words = {words: command for (_, words), command in options.items()}
    words = context.choose(WHICH, list(by_words)) if len(by_words) > 1 else next(iter(by_words))
    command = by_words[words]
    return resolve(view, command, context) if any(command is other for other in unsettled) else command


def play(view: View, command: BaseCommand, context: Context) -> Outcome[World]:
    """Play a resolved command."""
    if isinstance(command, WorldCommand):
        return command.play(view, context)
    if isinstance(command, Command) and command.game:
        game = view.catalog.get(command.game)
        state, roster, context = view.world.get(game), roster_of(game), in_game(view, game, context)
        if roster and state.kit.screened:
            named = [name for name in texts_in(command) if name in roster.members(state)]
            context = replace(context, discreet=not named or any(roster.is_hidden(state, name) for name in named))
        outcome = command.play(state, context)
        outcome = roster.aftermath(state, outcome, context) if roster else outcome
        check_secrets(view, game, outcome)
        return outcome.with_state(view.world.put(game, outcome.state))
    raise Refusal(f'"{command.words()}" works only as a command of its own.')


def in_game(view: View, game: AnyGame, context: Context) -> Context:
    switches = view.world.get(SETTINGS).switches_of(game)
    return Context(context.chance, context.choices, switches, context.notes, attended=context.attended)
