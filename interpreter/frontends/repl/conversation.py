"""What the full prompt and the plain one share: lines, speech and Ctrl-C go in, and replies come out."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Protocol

from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.table import Table
from sayroll.interpreter.frontends.scripts.feeder import Feeder
from sayroll.interpreter.frontends.voice.live import Job, Voice

CLEAR = "clear"
PROMPT = "sayroll> "
BLOCK_PROMPT = "    ...> "
WIPE = "\x1b[H\x1b[2J\x1b[3J"
"""Home, erase the screen, then erase the scrollback, into which some terminals have just pushed the screen."""


class Screen(Protocol):
    def show(self, reply: Reply, typed: str | None = None) -> None:
        """`typed` is the line just above, if the reply's column is a place in it."""

    def notice(self, text: str) -> None: ...

    def wipe(self) -> None: ...


class Conversation:
    def __init__(self, table: Table, screen: Screen, voice: Voice | None) -> None:
        self.table, self.screen, self.voice = table, screen, voice
        self._feeder = Feeder(table)
        self._told_ignored: set[str] = set()

    @property
    def in_block(self) -> bool:
        return self._feeder.in_block

    @property
    def prompt(self) -> str:
        return BLOCK_PROMPT if self.in_block else PROMPT

    def typed(self, text: str) -> list[Reply]:
        """A line, or several that were pasted."""
        replies: list[Reply] = []
        try:
            for line in text.splitlines():
                if not self.table.seat.finished:
                    replies += self._line(line, alone=line == text)
        except KeyboardInterrupt:
            self._feeder.abandon()
            self.screen.notice("\nStopped.")
        return replies

    def heard(self, job: Job) -> None:
        reply = job()
        if reply is None or reply.verdict in self._told_ignored:
            return
        # Table talk would push the sheets off the screen, and a screen reader would talk over the table.
        if reply.kind == "ignored" and reply.verdict.startswith("Ignored"):
            self._told_ignored.add(reply.verdict)
        if heard := reply.extra.get("heard"):
            self.screen.notice(f"Heard: {heard}")
        self._show([reply])

    def interrupt(self) -> None:
        """Ctrl-C drops a half-typed block, or else the open question."""
        if self.in_block:
            self._feeder.abandon()
            self.screen.notice("Dropped the block. None of it was run.")
        elif self.table.seat.question:
            self._show([self.table.say("cancel")])

    def clear(self) -> None:
        self._show([self.table.say(CLEAR)])

    def close(self) -> None:
        self._show(self._feeder.close())

    def _line(self, line: str, *, alone: bool) -> list[Reply]:
        if self.in_block:
            return self._show(self._feeder.feed(line))
        self._feeder = Feeder(self.table)  # so that a block's lines count from its first
        return self._show(self._feeder.feed("help" if line.strip() == "?" else line), line if alone else None)

    def _show(self, replies: Iterable[Reply], typed: str | None = None) -> list[Reply]:
        shown = []
        for reply in replies:
            if reply.ok and reply.command == CLEAR:
                self.screen.wipe()
            elif typed is not None and reply.line == 1:
                self.screen.show(replace(reply, line=None), typed)
            else:
                self.screen.show(reply)
            if reply.secret:
                self.screen.notice(f'That is secret. "{CLEAR}" wipes it from the screen.')
            if self.voice:
                self.voice.replied(reply)
            shown.append(reply)
        return shown
