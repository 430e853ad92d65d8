"""Tell speech from the room by its loudness and steadiness, so that the decoder rests between utterances."""

import numpy as np

from sayroll.interpreter.frontends.voice.meter import SILENCE
from sayroll.interpreter.frontends.voice.recogniser.sound import bands

LEAD_IN = 18  # frames that belong to an utterance from before it seemed to begin
MEMORY = 75  # frames from which the room's level is judged

# In dB.
FAINTEST = -68.0  # below full scale
ONSET = 14.0  # above the room. Other people's voices, blended, swing about 10
NEARER = 12.0  # above an utterance, for a voice to be taken as someone else's
ABOVE_ROOM = np.array([8.0, 12.0])  # what is still part of an utterance
ABOVE_BACKGROUND = np.array([2.0, 5.0])  # likewise, above the loudest of what came before it
DEPTH = 24.0  # below an utterance's peak. Anything softer is its echo
LEAST_DEPTH = 13.0
RINGING = 5.0  # lost in a tenth of a second


class Pauses:
    def __init__(self) -> None:
        self._levels = np.full((MEMORY, 2), np.inf)
        self._count = self._age = 0
        self._peak = self._earlier = SILENCE
        self._background = self._room_before = np.full(2, SILENCE)

    def add(self, frame: np.ndarray) -> None:
        self._levels[:-1] = self._levels[1:]
        self._levels[-1] = bands(frame)
        self._peak = max(self._peak, self._steady())
        self._count += 1
        self._age += 1

    def begins(self) -> bool:
        """Whether the latest frames stand out from the room, and so start an utterance."""
        # With no room to go by, any sound may be speech.
        if self._steady() < max(FAINTEST, self._room()[0] + ONSET if self._count > LEAD_IN // 2 else FAINTEST):
            return False
        self._begin()
        return True

    def is_busy(self) -> bool:
        """Whether anyone has spoken in the last moment."""
        return bool(self._levels[-LEAD_IN // 2 :, 0].max() > max(FAINTEST, self._room()[0] + ONSET))

    def interrupted(self) -> bool:
        """Whether a much nearer voice has cut in. Its utterance starts here, and the earlier one is background."""
        if self._age > LEAD_IN:
            self._earlier = max(self._earlier, self._levels[-LEAD_IN, 0])
        if self._age < LEAD_IN + 10 or self._steady() < self._earlier + NEARER:
            return False
        self._begin()
        return True

    def quiet(self, *, treble: bool = True) -> int:
        """For how many frames the speaker has been quiet. Without `treble`, only a vowel counts as speech."""
        # Speech itself lifts the measure of the room, so only a large rise since it began is believed.
        room = self._room()
        room = np.where(room < self._room_before + ONSET, np.minimum(room, self._room_before), room)
        background = np.minimum(self._background + ABOVE_BACKGROUND, self._peak - LEAST_DEPTH)
        limit = np.maximum(np.maximum(room + ABOVE_ROOM, background), self._peak - DEPTH)
        is_above = self._levels[: -self._count - 1 : -1] >= limit + np.array([0, 0 if treble else np.inf])
        is_loud = (is_above[:-1] & is_above[1:]).any(axis=1)
        return int(is_loud.argmax()) if is_loud.any() else MEMORY

    def rings(self) -> bool:
        """Whether the last sound is still dying away, as it does in a room with an echo."""
        return bool(self._levels[-8:-5, 0].mean() - self._levels[-3:, 0].mean() > RINGING)

    def _steady(self) -> float:
        return float(self._levels[-2:, 0].min()) if self._count else SILENCE

    def _begin(self) -> None:
        before = self._levels[-self._count : -LEAD_IN // 2]
        self._background = np.percentile(before, 97, axis=0) if len(before) else np.full(2, SILENCE)
        self._peak = self._earlier = self._steady()
        self._room_before, self._age = self._room(), 0

    def _room(self) -> np.ndarray:
        rank = min(self._count, MEMORY) // 10
        room: np.ndarray = np.partition(self._levels, rank, axis=0)[rank]
        return room
