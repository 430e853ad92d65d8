"""The recogniser's process. A crash or a hang in native code ends it, and never the shell."""

import gc
import multiprocessing
import os
import signal
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.frontends.voice.memory import return_memory
from sayroll.interpreter.frontends.voice.messages import Language

PATIENCE = 120  # seconds. A slow computer takes many to load a model


class Stopped(Refusal):
    """The process died or hung."""


class Worker:
    """Calls the methods of a Service in the other process, for one thread at a time."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), name="recogniser", daemon=True)
        self._process.start()
        theirs.close()
        self._language: Language | None = None
        self._answers: Sequence[str] = ()

    def call(self, method: str, *arguments: Any, patience: float = PATIENCE) -> Any:
        try:
            self._pipe.send((method, arguments))
            if not self._pipe.poll(patience):
                raise Stopped("The recogniser stopped answering.")
            result = self._pipe.recv()
        except (EOFError, OSError) as error:
            raise Stopped("The recogniser crashed.") from error
        if isinstance(result, Refusal):
            raise result
        return result

    def follow(self, language: Language, answers: Sequence[str]) -> dict[str, list[str]]:
        """Pass on whatever has changed. A new language gives the words in it that the model lacks."""
        lacking: dict[str, list[str]] = {}
        if language != self._language:
            if self._language is None:
                gc.collect()  # grammars that were compiled just now leave much garbage
            return_memory()
            lacking = self.call("teach", language, answers)
        elif answers != self._answers:
            self.call("expect", answers)
        self._language, self._answers = language, answers
        return lacking

    def close(self) -> None:
        """It holds nothing worth saving, and closing a stream whose device has gone can hang."""
        self._process.kill()
        self._process.join()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for descriptor in (1, 2):  # Kaldi and ALSA write straight to the terminal
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from sayroll.interpreter.frontends.voice.recogniser.service import Service

    service = Service()
    with suppress(EOFError, OSError):
        while True:
            method, arguments = pipe.recv()
            try:
                result = getattr(service, method)(*arguments)
            except Exception as error:
                result = error if isinstance(error, Refusal) else Refusal(f"The recogniser hit a fault: {error!r}.")
            pipe.send(result)
    os._exit(0)  # the shell has gone; skip PortAudio's clean-up
