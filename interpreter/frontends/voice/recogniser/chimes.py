"""The short sounds for listening, done and not understood. They lie above the vowels, so none starts an utterance."""

import numpy as np

from sayroll.interpreter.frontends.voice.messages import Chime

RATE = 44_100
NOTE_SECONDS = 0.06
MARGIN = 0.1  # seconds. An output that has just been opened may lose its first sound
VOLUME = 0.1

_NOTES = {Chime.LISTENING: (1568,), Chime.DONE: (1319, 1976), Chime.NOT_UNDERSTOOD: (1480, 1245, 1109)}  # Hz


def chime(which: Chime) -> np.ndarray:
    time = np.arange(int(NOTE_SECONDS * RATE)) / RATE
    notes = [np.sin(2 * np.pi * pitch * time) * np.hanning(len(time)) for pitch in _NOTES[which]]
    return np.pad(VOLUME * np.concatenate(notes), int(MARGIN * RATE)).astype(np.float32)
