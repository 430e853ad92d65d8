"""Dry synthetic speech."""

import re
from pathlib import Path

import numpy as np
import soundfile
import soxr

from sayroll.interpreter.frontends.voice.recogniser.sound import RATE
from tests.support.speech import VOICES, recording

TUNED = (*VOICES, "norman")
HELD_OUT = ("cori", "bryce")  # never tune on these voices

_ALOUD = {"d": "dee", "dc": "dee see", "ac": "A.C.", "cr": "see are", "hp": "aitch pee"}


def speech(text: str, voice: str) -> np.ndarray:
    aloud = re.sub(r"(?<![a-z'])(d|dc|ac|cr|hp)(?![a-z])", lambda match: f" {_ALOUD[match[0]]} ", text, flags=re.A)
    return trimmed(load(recording(" ".join(aloud.split()), voice)))


def load(path: Path) -> np.ndarray:
    samples, rate = soundfile.read(path, dtype="float32")
    return soxr.resample(samples, rate, RATE)


def trimmed(sound: np.ndarray) -> np.ndarray:
    """From the first to the last sample that reaches a hundredth of the peak. The last is the end of speech."""
    loud = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 100)
    return sound[loud[0] : loud[-1] + 1]


def paused(first: np.ndarray, seconds: float, second: np.ndarray) -> np.ndarray:
    """One after the other, equally loud."""
    return np.concatenate([first, np.zeros(int(seconds * RATE), np.float32), second * first.std() / second.std()])
