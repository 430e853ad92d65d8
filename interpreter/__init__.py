"""The shell: everything between a parsed command and a game's rules. `Table` is the way in for other programs."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # otherwise it is imported when asked for, since every game imports this package
    from sayroll.interpreter.frontends.program import Table as Table
else:

    def __getattr__(name: str) -> object:
        if name != "Table":
            raise AttributeError(name)
        return import_module("sayroll.interpreter.frontends.program").Table
