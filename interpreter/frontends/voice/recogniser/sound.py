"""Mono 16-bit sound at the model's rate, and how loud it is."""

import numpy as np

from sayroll.interpreter.frontends.voice.meter import SILENCE

RATE = 16_000
FRAME = RATE // 50
FRAME_SECONDS = FRAME / RATE

LEVEL = -22.0  # dB below full scale, to which speech is brought

VOWELS = slice(150 * FRAME // RATE, 900 * FRAME // RATE)  # from Hz. Dice ring higher
PIECES = 5  # of a frame. A click is loud in one or two, and a hiss in all
_WINDOW = np.hanning(FRAME) / FRAME * 2.3  # so that a band's power is that of the sound in it


def loudness(sound: np.ndarray) -> float:
    """For a level meter. Only zeros are SILENCE."""
    return max(10 * float(np.log10(np.square(sound / 32768).mean())), SILENCE + 1) if sound.any() else SILENCE


def levels(sound: np.ndarray) -> np.ndarray:
    """The loudness of each frame."""
    frames = np.pad(sound, (0, -len(sound) % FRAME)).reshape(-1, FRAME) / 32768
    decibels: np.ndarray = 10 * np.log10(frames.var(axis=1) + 10 ** (SILENCE / 10))
    return decibels


def bands(frames: np.ndarray) -> np.ndarray:
    """Two levels for each frame: of its vowels, and of its steady treble, where an `s` shows."""
    samples = frames / 32768
    vowels = np.square(np.abs(np.fft.rfft(samples * _WINDOW)[..., VOWELS])).sum(axis=-1)
    steps = np.diff(samples, prepend=samples[..., :1]).reshape(*samples.shape[:-1], PIECES, -1)
    treble = np.square(steps).mean(axis=-1).min(axis=-1)
    decibels: np.ndarray = 10 * np.log10(np.stack([vowels, treble], axis=-1) + 10 ** (SILENCE / 10))
    return decibels


def speech_level(sound: np.ndarray) -> float:
    """That of the vowels, whatever silence lies around them."""
    every = levels(sound)
    return float(np.percentile(every[every > every.max() - 30], 85)) if len(every) else SILENCE


def room_level(sound: np.ndarray) -> float:
    return float(np.percentile(levels(sound), 8))


def amplified(sound: np.ndarray, decibels: float) -> np.ndarray:
    louder: np.ndarray = np.clip(sound * 10 ** (decibels / 20), -32767, 32767).astype(np.int16)
    return louder


def levelled(sound: np.ndarray) -> np.ndarray:
    return amplified(sound, LEVEL - speech_level(sound))
