"""Choose between the full prompt and the plain one."""

import sys

from sayroll.interpreter.core.table import Table
from sayroll.interpreter.frontends.repl.plain import is_dumb, run_plain
from sayroll.interpreter.frontends.voice.live import Voice


def run_repl(table: Table, voice: Voice | None, *, plain: bool) -> None:
    if plain or is_dumb() or not sys.stdout.encoding.lower().startswith("utf"):
        return run_plain(table, voice)
    from prompt_toolkit.output import create_output

    from sayroll.interpreter.frontends.repl.app import Repl

    try:
        output = create_output()
    except Exception:  # NoConsoleScreenBufferError, which can be imported only on Windows
        return run_plain(table, voice)
    Repl(table, voice, output).run()
