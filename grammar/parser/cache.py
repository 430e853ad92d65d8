"""Compiled grammars, kept between runs. Compiling all of them takes seconds."""

import hashlib
import marshal
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from lark import __version__ as lark_version


def cache_file(source: str) -> str | bool:
    """For Lark's `cache` option."""
    folder = _folder()
    name = hashlib.sha256(f"{source}{lark_version}{sys.version}".encode()).hexdigest()[:24]
    return str(folder / name) if folder else False


def remembered(source: str, make: Callable[[], Any]) -> Any:
    """The plain data that `make` gives for this source."""
    file = cache_file(source)
    if not isinstance(file, str):
        return make()
    with suppress(OSError, EOFError, ValueError, TypeError):
        return marshal.loads(Path(file).read_bytes())
    data = make()
    with suppress(OSError):
        Path(file).write_bytes(marshal.dumps(data))  # a part-written file fails to load, and is made again
    return data


@cache
def _folder() -> Path | None:
    """Lark's cache is a pickle, so it goes beside our own bytecode or in the user's folder, never in a shared one."""
    chosen = os.environ.get("SAYROLL_CACHE")
    return _writable(Path(chosen) if chosen else Path(__file__).parent / "__pycache__") or _writable(_user_folder())


def _user_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("sayroll", appauthor=False)


def _writable(parent: Path) -> Path | None:
    folder = parent / "grammars"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder if os.access(folder, os.W_OK) else None
