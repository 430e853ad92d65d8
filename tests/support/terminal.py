"""The real command in a pseudo-terminal, with an emulator that keeps what a player would see."""

import os
import time

import pexpect
import pyte
import pytest

from tests.support.process import COMMAND

PATIENCE = 90


class Terminal:
    def __init__(self, *arguments, columns=80, rows=40, command=COMMAND, **environment):
        if os.name != "posix":
            pytest.skip("needs a pseudo-terminal")
        self.screen = pyte.HistoryScreen(columns, rows)
        self.raw = ""
        self._stream = pyte.Stream(self.screen)
        inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.process = pexpect.spawn(
            command[0],
            [*command[1:], *map(str, arguments)],
            env={**inherited, "TERM": "xterm", "PYTHONUTF8": "1", **environment},
            encoding="utf-8",
            dimensions=(rows, columns),
        )
        self.screen.write_process_input = self.process.send  # the answer to "where is the cursor?"

    def __enter__(self):
        self.at_prompt()
        return self

    def __exit__(self, *_):
        self.process.close(force=True)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    @property
    def everything(self):
        """The scrollback too."""
        above = ("".join(row[at].data for at in range(self.screen.columns)) for row in self.screen.history.top)
        return "\n".join([*above, self.text])

    @property
    def line(self):
        """The line that is being typed, up to the cursor."""
        return self.screen.display[self.screen.cursor.y][: self.screen.cursor.x]

    def send(self, keys):
        self.process.send(keys)

    def enter(self, line, expected):
        self.send(line + "\r")
        self.shows(expected)
        self.at_prompt()

    def shows(self, text):
        self.until(lambda: text in self.text)

    def at_prompt(self, typed=""):
        self.until(lambda: self.line in (f"sayroll> {typed}", f"    ...> {typed}"))

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert self._read() and time.monotonic() < deadline, f"it never happened:\n{self.text}"

    def catch_up(self, quiet):
        """Read until nothing has come for this many seconds."""
        seen = None
        while seen != len(self.raw):
            seen = len(self.raw)
            assert self._read(quiet), f"it ended:\n{self.text}"

    def exit_status(self):
        deadline = time.monotonic() + PATIENCE
        while self._read():
            assert time.monotonic() < deadline, f"it never ended:\n{self.text}"
        return self.process.wait()

    def cell(self, text):
        """The first character of the last place where this text is shown."""
        row = max(row for row, line in enumerate(self.screen.display) if text in line)
        return self.screen.buffer[row][self.screen.display[row].index(text)]

    def _read(self, wait=0.2):
        try:
            data = self.process.read_nonblocking(65536, wait)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self._stream.feed(data)
        return True
