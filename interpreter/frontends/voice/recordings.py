"""`--audio`: recordings go through the same recogniser as the microphone, one utterance at a time."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import count

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.table import Table
from sayroll.interpreter.frontends.voice.hearing import Hearing
from sayroll.interpreter.frontends.voice.model import find_model
from sayroll.interpreter.frontends.voice.worker import Stopped, Worker

LONGEST_WAIT = 3600  # seconds for one utterance, which may lie hours into a recording


def hear_recordings(table: Table, options: Namespace, notify: Callable[[str], None]) -> Iterator[Reply]:
    model = find_model(options.model)
    hearing = Hearing(table, options.mic)
    waiting = list(options.audio)
    while waiting and not table.seat.finished:
        with closing(Worker()) as worker:
            worker.call("load", model)
            while waiting and not table.seat.finished:
                name = waiting.pop(0)
                try:
                    yield from _hear(name, hearing, worker, notify)
                except Refusal as refusal:
                    yield replace(Reply.refusing(refusal), game=table.seat.last_game, extra={"audio": name})
                    if isinstance(refusal, Stopped):
                        break


def _hear(name: str, hearing: Hearing, worker: Worker, notify: Callable[[str], None]) -> Iterator[Reply]:
    worker.call("play", name)
    hearing.restart()
    for heard in count():
        hearing.lacks(worker.follow(*hearing.sayable()), notify)
        if not (utterance := worker.call("next", patience=LONGEST_WAIT)):
            return None if heard else notify(f"No speech was heard in {name}.")
        yield hearing.reply(utterance, audio=name)
