"""Find added games. A broken one is reported and skipped. Loading a Python package runs its code."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import fields
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from sayroll.grammar.parser.words import split
from sayroll.interpreter.core.catalog import AnyGame, Catalog, game_id
from sayroll.interpreter.core.folders import config_folder
from sayroll.interpreter.core.journal.codec import encode
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.language import game_dialects
from sayroll.interpreter.core.outline import Outline
from sayroll.interpreter.game import Game, Refusal
from sayroll.interpreter.game.definition import sides_of, whose_turn

if TYPE_CHECKING:
    from sayroll.interpreter.features.added.game import ScriptGame

ENTRY_POINTS = "sayroll.games"
TEST_SUFFIX = ".test.dsl"

Found = tuple[str, Callable[[], AnyGame]]

_read: dict[Path, "ScriptGame"] = {}
"""Each game stays in memory with its grammar, so a program's many tables share one."""


def add_games(catalog: Catalog, folders: Sequence[Path]) -> list[str]:
    """Add the games of these folders, of the user's own and of installed packages. Gives what went wrong."""
    problems = []
    unique = dict.fromkeys(folder.resolve() for folder in (*folders, config_folder() / "games") if folder.is_dir())
    for name, load in (*(found for folder in unique for found in _in_folder(folder)), *_installed()):
        try:
            with redirect_stdout(sys.stderr):  # standard output is for replies alone
                catalog.add(load())
        except Refusal as refusal:
            problems.append("\n".join((f"Skipped the game {name}. {refusal.message}", *refusal.details)))
        except (Exception, SystemExit) as error:
            problems.append(f"Skipped the game {name}. {type(error).__name__}: {error}")
    return problems


def is_game_file(path: Path) -> bool:
    """Whether its first statement is a `title`."""
    with suppress(OSError):
        if path.suffix.lower() == ".dsl" and path.is_file():
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                first = next(filter(None, map(split, file.read(20_000).splitlines())), [])
            return len(first) > 1 and first[0].key == "title" and first[1].kind == "quoted"
    return False


def from_file(path: Path) -> "ScriptGame":
    from sayroll.interpreter.features.added.game import ScriptGame

    if not (path in _read and _read[path].files.are_as_read()):
        _read[path] = cast("ScriptGame", _tried(partial(ScriptGame, path)))
    return _read[path]


def _in_folder(folder: Path) -> Iterator[Found]:
    for path in sorted(folder.glob("[!.]*")):
        if path.suffix.lower() == ".dsl" and not path.name.lower().endswith(TEST_SUFFIX) and path.is_file():
            yield path.name, partial(from_file, path)
        elif (path / "game.py").is_file():
            yield path.name, partial(_tried, partial(_from_folder, path))


def _installed() -> Iterator[Found]:
    # importlib.metadata costs a tenth of the start-up, so it is asked only if some package names the group.
    lists = (found for folder in sys.path for found in Path(folder).glob("*-info/entry_points.txt"))
    if any(f"[{ENTRY_POINTS}]".encode() in found.read_bytes() for found in lists):
        from importlib.metadata import entry_points

        for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
            yield point.name, partial(_tried, point.load)


def _from_folder(package: Path) -> object:
    if str(package.parent) not in sys.path:
        sys.path.append(str(package.parent))  # last, so that no game can stand in for a library
    spec = find_spec(package.name) if package.name.isidentifier() else None
    if not spec or str(package) not in (spec.submodule_search_locations or ()):
        raise Refusal("Its folder needs a name that Python can import and that no other package has.")
    return import_module(f"{package.name}.game").GAME


def _tried(load: Callable[[], object]) -> AnyGame:
    """Ask it for all that the shell will, so that it fails now and not in every later command."""
    game = load()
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
