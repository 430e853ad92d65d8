"""The shell: everything between a parsed command and a game's rules. `Table` is the way in for other programs."""

from importlib import import_module

TYPE_CHECKING = False  # a lone roll starts without `typing`
if TYPE_CHECKING:
    from sayroll.interpreter.core.table import Table as Table
else:

    def __getattr__(name: str) -> object:
        if name != "Table":
            raise AttributeError(name)
        return import_module("sayroll.interpreter.core.table").Table
