"""Load a game that is a Python package. This runs its code."""

import sys
from contextlib import redirect_stdout
from dataclasses import fields
from importlib import import_module
from importlib.metadata import EntryPoint
from importlib.util import find_spec
from pathlib import Path
from typing import Any, cast

from sayroll.interpreter.core.catalog import AnyGame, game_id
from sayroll.interpreter.core.journal.codec import encode
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.language import game_dialects
from sayroll.interpreter.core.outline import Outline
from sayroll.interpreter.game import Game, Refusal
from sayroll.interpreter.game.definition import sides_of, whose_turn


def from_entry_point(point: EntryPoint) -> AnyGame:
    with redirect_stdout(sys.stderr):  # standard output is for replies alone
        return _tried(point.load())


def from_folder(package: Path) -> AnyGame:
    if str(package.parent) not in sys.path:
        sys.path.append(str(package.parent))  # last, so that no game can stand in for a library
    spec = find_spec(package.name) if package.name.isidentifier() else None
    if not spec or str(package) not in (spec.submodule_search_locations or ()):
        raise Refusal("Its folder needs a name that Python can import and that no other package has.")
    with redirect_stdout(sys.stderr):
        return _tried(import_module(f"{package.name}.game").GAME)


def _tried(game: object) -> AnyGame:
    """Ask it for all that the shell will, so that it fails now and not in every later command."""
    if not isinstance(game, Game):
        raise Refusal("It must give an instance of a subclass of Game.")
    if not game.id or game.id != game_id(game.id) or not game.title:
        raise Refusal("It needs a title, and an id in lower case with hyphens, such as night-ferry.")
    state = game.initial
    list(map(fields, cast("Any", game.commands)))
    hash(state), encode(state), game_dialects(Outline(game.id, lambda: game), World({}))
    list(game.entries()), game.rulings(), game.players(state), game.recap(state), game.status(state), game.sheets(state)
    sides_of(game, state), whose_turn(game, state)
    return game
