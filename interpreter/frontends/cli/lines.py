"""Commands one a line from standard input, with the microphone beside them if there is one."""

import os
import stat
import sys
import threading
from collections.abc import Callable, Iterable
from queue import SimpleQueue
from typing import TYPE_CHECKING

from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.table import Table
from sayroll.interpreter.frontends.cli.output import Output
from sayroll.interpreter.frontends.scripts.feeder import Feeder

if TYPE_CHECKING:
    from sayroll.interpreter.frontends.voice.live import Voice
    from sayroll.interpreter.frontends.voice.microphone import Job


def read_lines(table: Table, output: Output, voice: "Voice | None") -> None:
    feeder = Feeder(table)

    def show(replies: Iterable[Reply]) -> None:
        for reply in replies:
            output.reply(reply)
            if voice:
                voice.replied(reply)

    for event in _with_speech(voice, output.notice) if voice else sys.stdin:
        if isinstance(event, str):
            if voice and not event.strip():
                voice.push()
            show(feeder.feed(event.rstrip("\r\n")))
        elif reply := event():
            show([reply])
        if table.seat.finished:
            return
    show(feeder.close())


def type_into(events: "SimpleQueue[str | Job | None]") -> None:
    """From a thread, put in each line of standard input, and then None."""

    def read() -> None:
        # A reader of its own: Python cannot exit while a daemon thread holds sys.stdin's lock.
        with open(sys.stdin.fileno(), encoding=sys.stdin.encoding, errors="replace", closefd=False) as keyboard:
            for line in keyboard:
                events.put(line)
        events.put(None)

    threading.Thread(target=read, daemon=True).start()


def _with_speech(voice: "Voice", notify: Callable[[str], None]) -> "Iterable[str | Job]":
    events: SimpleQueue[str | Job | None] = SimpleQueue()
    voice.start(events.put, notify)
    type_into(events)
    yield from iter(events.get, None)
    # With the null device for a keyboard, the microphone is the only input, so its end is not the end.
    if stat.S_ISCHR(os.fstat(sys.stdin.fileno()).st_mode) and not sys.stdin.isatty():
        while voice.listening and (event := events.get()):
            yield event
