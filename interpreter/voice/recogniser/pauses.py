"""Tell speech from the room by loudness alone, so that the decoder rests between utterances."""

import numpy as np

from sayroll.interpreter.voice.messages import SILENCE
from sayroll.interpreter.voice.recogniser.decoder import RATE

FRAME = RATE // 50
FRAME_SECONDS = FRAME / RATE

MEMORY = 75  # frames from which the room's level is judged
FAINTEST = -58.0
ONSET = 14.0  # dB above the room. Other people's voices, blended, swing about 10
ABOVE_ROOM = np.array([10.0, 19.0])  # what is still part of an utterance; their treble swings more
DEPTH = (12.0, 38.0)  # how far below an utterance's peak its softest sounds are heard, in noise and in quiet
PAUSE = (0.56, 0.44)  # what ends it, likewise: noise hides the soft ends of words, so pauses seem longer


def loudness(sound: np.ndarray) -> float:
    """For a level meter. Nothing but zeros is SILENCE."""
    power = float(np.square(sound / 32768).mean()) if sound.any() else 0
    return max(10 * float(np.log10(power)), SILENCE + 1) if power else SILENCE


class Pauses:
    """Levels are kept for the whole signal and for its treble, where a last `s` still shows above other voices."""

    def __init__(self) -> None:
        self._levels = np.full((MEMORY, 2), np.inf)
        self._peak = np.full(2, SILENCE)
        self._count = 0

    def add(self, frame: np.ndarray) -> None:
        samples = frame.astype(np.float32) / 32768
        samples -= samples.mean()
        treble = samples[1:] - samples[:-1]
        power = np.array([samples @ samples, treble @ treble]) / FRAME
        self._levels[:-1] = self._levels[1:]
        self._levels[-1] = 10 * np.log10(power + 10 ** (SILENCE / 10))
        self._peak = np.maximum(self._peak, self._levels[-1])
        self._count += 1

    def begins(self) -> bool:
        """Whether this frame stands out from the room. If so, it starts a new utterance."""
        latest = self._levels[-1]
        self._peak = latest.copy()
        return bool(latest[0] > max(FAINTEST, self._room()[0] + ONSET))

    def ends(self) -> bool:
        """Whether the utterance has been followed by a pause."""
        limit = np.maximum(self._room() + ABOVE_ROOM, self._peak - DEPTH[1])
        frames = round(float(np.interp(self._peak[0] - limit[0], DEPTH, PAUSE)) / FRAME_SECONDS)
        return bool((self._levels[-frames:] < limit).all())

    def _room(self) -> np.ndarray:
        rank = min(self._count, MEMORY) // 10
        room: np.ndarray = np.partition(self._levels, rank, axis=0)[rank]
        return room
