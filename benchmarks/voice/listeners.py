"""Our recogniser and stock Vosk, fed the same sound in the same small blocks."""

import json
import time
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.table import Table
from sayroll.interpreter.frontends.voice.hearing import Hearing
from sayroll.interpreter.frontends.voice.recogniser.decoder import RATE, Decoder
from sayroll.interpreter.frontends.voice.recogniser.segmenter import Segmenter
from sayroll.interpreter.frontends.voice.recogniser.sources import BLOCK_SECONDS
from tests.support.speech import model

BLOCK = int(RATE * BLOCK_SECONDS)


class Heard(NamedTuple):
    replies: list[Reply]
    at: float  # when the last reply was ready, had the sound come in real time
    cpu: float


class Ours:
    follows = False  # whether a reply changes what can be said, which a trial of one command has no use for

    def __init__(self) -> None:
        self.decoder = Decoder(model())
        self._language = None

    def prepare(self, table: Table, mode: str) -> None:
        self._hearing = Hearing(table, mode)
        self._follow()
        self._segmenter = Segmenter(self.decoder)

    def take(self, block: np.ndarray) -> Iterator[Reply]:
        if self._is_stale:  # as at the microphone, that comes after the reply is shown
            self._follow()
            self._segmenter.resume()
        for utterance in self._segmenter.hear(block) if len(block) else self._segmenter.end():
            reply = self._hearing.reply(utterance)
            self._is_stale = self.follows and reply.ok
            yield reply

    def _follow(self) -> None:
        language, answers = self._hearing.sayable()
        if language != self._language:
            self.decoder.teach(language)
        self.decoder.expect(answers)
        self._language, self._is_stale = language, False


class Stock:
    """The whole vocabulary and Vosk's own end of an utterance. Its words go to the same parser."""

    def __init__(self) -> None:
        import vosk

        vosk.SetLogLevel(-2)
        self._recogniser = vosk.KaldiRecognizer(vosk.Model(str(model())), RATE)

    def prepare(self, table: Table, mode: str) -> None:
        self._table, self._wake_word = table, "referee " * (mode == "wake" and not table.seat.question)

    def take(self, block: np.ndarray) -> Iterator[Reply]:
        recogniser, table = self._recogniser, self._table
        if len(block) and not recogniser.AcceptWaveform(block.tobytes()):
            return
        if text := json.loads(recogniser.Result() if len(block) else recogniser.FinalResult())["text"]:
            words = text.removeprefix(self._wake_word) if text.startswith(self._wake_word) else ""
            reply = table.guarded(lambda: table.perform(table.understand(words, spoken=True), confirm=True))
            yield Reply(**{**vars(reply), "kind": reply.kind if reply.command else "ignored", "extra": {"heard": text}})


def listen(
    listener: Ours | Stock, table: Table, mode: str, sound: np.ndarray, first: np.ndarray | None = None
) -> Heard:
    """The replies to a sound. Those to `first`, which comes just before it, are left out."""
    listener.prepare(table, mode)
    if first is not None:
        list(listener.take(first))
    replies: list[Reply] = []
    at = cpu = now = 0.0
    for start in range(0, len(sound) + BLOCK, BLOCK):  # the last block is empty
        began = time.process_time()
        new = list(listener.take(sound[start : start + BLOCK]))
        spent = time.process_time() - began
        cpu += spent
        now = max(now, min(start + BLOCK, len(sound)) / RATE) + spent  # a slow block delays those behind it
        if any(reply.kind != "ignored" for reply in new) or (new and all(r.kind == "ignored" for r in replies)):
            at = now
        replies += new
    return Heard(replies, at, cpu)
