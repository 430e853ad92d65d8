"""Synthetic speech in a quiet room or a noisy one."""

import re
import zlib
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from benchmarks.voice.commands import table_talk
from sayroll.interpreter.frontends.voice.recogniser.decoder import RATE
from tests.support.speech import VOICES, recording

HELD_OUT = "cori"  # never tune on this voice
SPEAKERS = (*VOICES, "norman", HELD_OUT)

BEFORE, AFTER = 0.6, 2.0  # seconds of room around each utterance
BABBLE_DB = 15
HISS_DB = 50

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
    return np.concatenate([first, np.zeros(int(seconds * RATE), np.float32), second])


def in_room(sound: np.ndarray, *, babble: bool = False) -> np.ndarray:
    """16-bit sound that peaks at half of full scale, with faint hiss or six voices behind it."""
    random = np.random.default_rng(zlib.crc32(sound.tobytes()))
    whole = np.pad(sound, (int(BEFORE * RATE), int(AFTER * RATE)))
    if babble:
        noise, down = np.roll(_babble(), random.integers(len(_babble())))[: len(whole)], BABBLE_DB
    else:
        noise, down = random.standard_normal(len(whole)), HISS_DB
    whole = whole + noise * sound.std() / noise.std() * 10 ** (-down / 20)
    return (whole * 16384 / np.abs(whole).max()).astype(np.int16)


@cache
def _babble() -> np.ndarray:
    lines = [line for line, _ in table_talk()]
    talkers = [np.concatenate([speech(line, VOICES[n % 3]) for line in lines[n::6][:30]]) for n in range(6)]
    length = min(map(len, talkers))
    return sum(talker[:length] / talker.std() for talker in talkers)
