"""Find added games. A broken one is reported and skipped."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.words import split
from sayroll.interpreter.core.catalog import AnyGame, Catalog, game_id
from sayroll.interpreter.core.folders import config_folder

ENTRY_POINTS = "sayroll.games"
TEST_SUFFIX = ".test.dsl"

Found = tuple[str, Callable[[], AnyGame]]


def add_games(catalog: Catalog, folders: Sequence[Path]) -> list[str]:
    """Add the games of these folders, of the user's own and of installed packages. Gives what went wrong."""
    problems = []
    unique = dict.fromkeys(folder.resolve() for folder in (*folders, config_folder() / "games") if folder.is_dir())
    for name, load in (*(found for folder in unique for found in _in_folder(folder)), *_installed()):
        try:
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


def from_file(path: Path) -> AnyGame:
    from sayroll.interpreter.features.added.game import ScriptGame
    from sayroll.interpreter.features.added.rulebook import read_rulebook

    return ScriptGame(game_id(path.stem), read_rulebook(path))


def _in_folder(folder: Path) -> Iterator[Found]:
    for path in sorted(folder.glob("[!.]*")):
        if path.suffix.lower() == ".dsl" and not path.name.lower().endswith(TEST_SUFFIX) and path.is_file():
            yield path.name, partial(from_file, path)
        elif (path / "game.py").is_file():
            from sayroll.interpreter.features.added.packages import from_folder

            yield path.name, partial(from_folder, path)


def _installed() -> Iterator[Found]:
    # importlib.metadata costs a tenth of the start-up, so it is asked only if some package names the group.
    lists = (found for folder in sys.path for found in Path(folder).glob("*-info/entry_points.txt"))
    if any(f"[{ENTRY_POINTS}]".encode() in found.read_bytes() for found in lists):
        from importlib.metadata import entry_points

        from sayroll.interpreter.features.added.packages import from_entry_point

        for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
            yield point.name, partial(from_entry_point, point)
