"""Simulated rooms. Each takes dry speech and gives 16-bit sound, with a second before it and two after."""

import zlib
from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.random import Generator

from benchmarks.voice.commands import table_talk
from benchmarks.voice.sound import speech
from sayroll.interpreter.frontends.voice.recogniser.sound import RATE
from tests.support.speech import VOICES

BEFORE, AFTER = 1.0, 2.0  # seconds

# In dB.
PEAK = -8  # of speech, from full scale
FAINT = -40  # likewise its average, far from the microphone
HISS, BACKGROUND = -45, -15  # from the speech's average
DICE = -6  # from its peak

SIZE, MICROPHONE = (5.6, 4.8, 2.6), (2.7, 2.3, 0.8)  # metres
SEATS = 4

Room = Callable[[np.ndarray], np.ndarray]


def close(sound: np.ndarray, peak: float = PEAK) -> np.ndarray:
    return _recorded(sound, _padded(sound) * _gain(peak) / np.abs(sound).max())


def echo(sound: np.ndarray) -> np.ndarray:
    wet = _echoed(sound)
    return _recorded(sound, wet * _gain(PEAK) / np.abs(wet).max())


def dice(sound: np.ndarray) -> np.ndarray:
    """One throw during the words, and one as they end."""
    random, whole = _random(sound), _padded(sound) * _gain(PEAK) / np.abs(sound).max()
    noise = np.zeros(len(whole))
    for start in (random.uniform(0.1, 0.6) * len(sound), len(sound) - 0.1 * RATE):
        throw, at = _throw(random), int(BEFORE * RATE + start)
        noise[at : at + len(throw)] += throw * _gain(PEAK + DICE)
    return _recorded(sound, whole, noise)


def music(sound: np.ndarray) -> np.ndarray:
    return _over(sound, _padded(sound) * _gain(PEAK) / np.abs(sound).max(), _chords())


def babble(sound: np.ndarray) -> np.ndarray:
    return _over(sound, _padded(sound) * _gain(PEAK) / np.abs(sound).max(), _babble())


def hard(sound: np.ndarray) -> np.ndarray:
    """Echo, distance, low level and noise together."""
    wet = _echoed(sound)
    return _over(sound, wet * _gain(FAINT) / _level(sound, wet), _babble() if len(sound) % 2 else _chords())


ROOMS: dict[str, Room] = {room.__name__: room for room in (close, echo, dice, music, babble, hard)}


def _gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def _random(sound: np.ndarray) -> Generator:
    return np.random.default_rng(zlib.crc32(sound.tobytes()))


def _padded(sound: np.ndarray) -> np.ndarray:
    return np.pad(sound, (int(BEFORE * RATE), int(AFTER * RATE)))


def _level(dry: np.ndarray, whole: np.ndarray) -> float:
    return whole[int(BEFORE * RATE) :][: len(dry)].std()


def _over(dry: np.ndarray, whole: np.ndarray, noise: np.ndarray) -> np.ndarray:
    noise = np.resize(np.roll(noise, _random(dry).integers(len(noise))), len(whole))
    return _recorded(dry, whole, noise / noise.std() * _level(dry, whole) * _gain(BACKGROUND))


def _recorded(dry: np.ndarray, whole: np.ndarray, noise: np.ndarray | float = 0) -> np.ndarray:
    hiss = _random(dry).standard_normal(len(whole)) * _level(dry, whole) * _gain(HISS)
    return (np.clip(whole + noise + hiss, -1, 1) * 32767).astype(np.int16)


def _echoed(sound: np.ndarray) -> np.ndarray:
    from scipy.signal import fftconvolve

    whole = _padded(sound)
    return fftconvolve(whole, _responses()[_random(sound).integers(SEATS)])[: len(whole)]


@cache
def _responses() -> list[np.ndarray]:
    """From seats two metres off, in a room whose sound takes 0.6 s to die away."""
    import pyroomacoustics

    room = pyroomacoustics.ShoeBox(SIZE, fs=RATE, materials=pyroomacoustics.Material(0.205), max_order=70)
    room.add_microphone(MICROPHONE)
    for angle in 0.4 + 2 * np.pi * np.arange(SEATS) / SEATS:
        room.add_source((MICROPHONE[0] + 2 * np.cos(angle), MICROPHONE[1] + 2 * np.sin(angle), 1.2))
    room.compute_rir()
    return room.rir[0]


def _throw(random: Generator) -> np.ndarray:
    """Two to four dice. Each rings at every bounce, and bounces ever sooner and more softly."""
    sound, time = np.zeros(int(1.5 * RATE)), np.arange(RATE // 20) / RATE
    for _ in range(random.integers(2, 5)):
        at, gap, force = random.uniform(0, 0.08), random.uniform(0.09, 0.18), 1.0
        pitches, ring = random.uniform(900, 6000, 3), random.uniform(0.003, 0.009)
        while gap > 0.012:
            click = np.sin(2 * np.pi * pitches[:, None] * time).sum(axis=0) + random.standard_normal(len(time)) / 2
            sound[int(at * RATE) :][: len(time)] += force * click * np.exp(-time / ring)
            at, gap, force = at + gap, gap * random.uniform(0.7, 0.85), force * random.uniform(0.7, 0.92)
    return sound / np.abs(sound).max()


@cache
def _chords() -> np.ndarray:
    """A minute of plucked triads."""
    random, time = np.random.default_rng(0), np.arange(2 * RATE) / RATE
    sound = np.zeros(62 * RATE)
    for at in np.arange(0, 60, 0.5):
        root = 110 * 2 ** (random.integers(18) / 12)
        for step in (0, random.integers(3, 5), 7):
            pitch = root * 2 ** (step / 12)
            note = sum(np.sin(2 * np.pi * pitch * n * time) * np.exp(-time * (2 + n)) / n for n in range(1, 9))
            sound[int((at + step / 400) * RATE) :][: len(time)] += note
    return sound[: 60 * RATE]


@cache
def _babble() -> np.ndarray:
    lines = [line for line, _ in table_talk()]
    talkers = [np.concatenate([speech(line, VOICES[n % 3]) for line in lines[n::6][:30]]) for n in range(6)]
    length = min(map(len, talkers))
    return sum(talker[:length] / talker.std() for talker in talkers)
