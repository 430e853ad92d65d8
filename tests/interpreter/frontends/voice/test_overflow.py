"""A computer that falls behind its microphone, staged with a device that plays a recording."""

import numpy as np
import pytest

from benchmarks.voice.rooms import close
from benchmarks.voice.sound import speech
from sayroll.interpreter.frontends.voice.hearing import Hearing
from sayroll.interpreter.frontends.voice.recogniser.service import Service
from tests.support.speech import model
from tests.support.table import Table

pytestmark = pytest.mark.audio


class Device:
    name, behind, overflowed = "staged", False, False

    def __init__(self, sound, overflow_at):
        self.blocks = enumerate(np.array_split(sound, len(sound) // 640))
        self.overflow_at = overflow_at

    def read(self):
        number, block = next(self.blocks, (None, np.zeros(640, np.int16)))
        self.overflowed = number == self.overflow_at
        return block


def test_an_utterance_with_sound_missing_is_dropped_and_the_next_is_heard(monkeypatch):
    sound = np.concatenate([close(speech(text, "john")) for text in ("rider rolls action", "dino rolls bond")])
    monkeypatch.setattr("sayroll.interpreter.frontends.voice.recogniser.sources.Device", lambda name: Device(sound, 36))
    service = Service()
    service.load(model())
    service.teach(*Hearing(Table("dino-riders").shell, "open").sayable())
    service.open(None)
    reports = [service.listen(deaf=False, pushed=False, afresh=False) for _ in range(80)]
    whole = [heard for report in reports for heard in report.utterances if heard.is_whole]
    assert [heard.guesses[0].words for heard in whole] == ["dino rolls bond"]
    assert sum(report.overflowed for report in reports) == 1
