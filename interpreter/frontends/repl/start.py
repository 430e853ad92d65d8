"""Choose between the full prompt and the plain one."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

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
    with _without_echo():
        Repl(table, voice, output).run()


@contextmanager
def _without_echo() -> Iterator[None]:
    """Or the terminal itself would print what is typed while a command runs, and that may be a secret."""
    if sys.platform == "win32":  # whose console echoes only while a line is being read
        yield
        return
    import termios

    usual, quiet = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
    quiet[3] &= ~termios.ECHO
    termios.tcsetattr(sys.stdin, termios.TCSANOW, quiet)
    try:
        yield
    finally:
        with suppress(termios.error):  # the terminal may have gone
            termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)
