"""Tell speech from the room by loudness alone, so that the decoder rests between utterances."""

import numpy as np

from sayroll.interpreter.frontends.voice.meter import SILENCE
from sayroll.interpreter.frontends.voice.recogniser.decoder import RATE

FRAME = RATE // 50
FRAME_SECONDS = FRAME / RATE
LEAD_IN = 18  # frames that belong to an utterance from before it seemed to begin

MEMORY = 75  # frames from which the room's level is judged
FAINTEST = -58.0  # dB below full scale
ONSET = 14.0  # dB above the room. Other people's voices, blended, swing about 10
NEARER = 12.0  # dB above an utterance, for a voice to be taken as someone else's
ABOVE_ROOM = np.array([10.0, 19.0])  # what is still part of an utterance; other people's treble swings more
DEPTH = (12.0, 38.0)  # how far below an utterance's peak its softest sounds are heard, in noise and in quiet
PAUSE = (0.56, 0.44)  # what ends it, likewise: noise hides the soft ends of words, so pauses seem longer


def loudness(sound: np.ndarray) -> float:
    """For a level meter. Only zeros are SILENCE."""
    return max(10 * float(np.log10(np.square(sound / 32768).mean())), SILENCE + 1) if sound.any() else SILENCE


class Pauses:
    """Levels are kept for the whole signal and for its treble, where a last `s` still shows above other voices."""

    def __init__(self) -> None:
        self._levels = np.full((MEMORY, 2), np.inf)
        self._count = self._age = 0
        self._peak = self._earlier = self._others = self._room_before = np.full(2, SILENCE)

    def add(self, frame: np.ndarray) -> None:
        samples = frame.astype(np.float32) / 32768
        samples -= samples.sum() / FRAME
        treble = samples[1:] - samples[:-1]
        power = np.array([samples @ samples, treble @ treble]) / FRAME
        self._levels[:-1] = self._levels[1:]
        self._levels[-1] = 10 * np.log10(power + 10 ** (SILENCE / 10))
        self._peak = np.maximum(self._peak, self._levels[-1])
        self._count += 1
        self._age += 1

    def begins(self) -> bool:
        """Whether the latest frame stands out from the room, and so starts an utterance."""
        if self._levels[-1, 0] < max(FAINTEST, self._room()[0] + ONSET):
            return False
        self._begin(np.full(2, SILENCE))
        return True

    def interrupted(self) -> bool:
        """Whether a much nearer voice has cut in. Its utterance starts here, and the earlier one is background."""
        if self._age > LEAD_IN:
            self._earlier = np.maximum(self._earlier, self._levels[-LEAD_IN])
        if self._age < LEAD_IN + 10 or self._levels[-1, 0] < self._earlier[0] + NEARER:
            return False
        self._begin(self._earlier + np.array([2, 8]))
        return True

    def quiet(self) -> tuple[int, int]:
        """For how many frames the speaker has been quiet, and how many would end the utterance."""
        # Speech itself lifts the measure of the room, so only a large rise since it began is believed.
        room = self._room()
        room = np.where(room < self._room_before + ONSET, np.minimum(room, self._room_before), room)
        limit = np.maximum(np.maximum(room + ABOVE_ROOM, self._peak - DEPTH[1]), self._others)
        loud = (self._levels[::-1] >= limit).any(axis=1)
        pause = float(np.interp(self._peak[0] - limit[0], DEPTH, PAUSE))
        return int(loud.argmax()) if loud.any() else MEMORY, round(pause / FRAME_SECONDS)

    def _begin(self, others: np.ndarray) -> None:
        self._peak = self._earlier = self._levels[-1].copy()
        self._others, self._room_before, self._age = others, self._room(), 0

    def _room(self) -> np.ndarray:
        rank = min(self._count, MEMORY) // 10
        room: np.ndarray = np.partition(self._levels, rank, axis=0)[rank]
        return room
