"""Compiled grammars, kept between runs. Compiling all of them takes seconds."""

import hashlib
import marshal
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any


def cache_file(source: str) -> str | bool:
    """Its name changes with the source, with Python and with the installed Lark."""
    folder = _folder()
    name = hashlib.sha256(f"{source}{_lark_stamp()}{sys.version}".encode()).hexdigest()[:24]
    return str(folder / name) if folder else False


@cache
def _lark_stamp() -> float:
    lark = find_spec("lark")  # importing it for its version would take longer than a whole command
    return os.path.getmtime(lark.origin) if lark and lark.origin else 0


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
