"""Cut a stream of sound into whole utterances, and decode each."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sayroll.interpreter.voice.messages import Guess, Kind, Utterance
from sayroll.interpreter.voice.recogniser.decoder import Decoder
from sayroll.interpreter.voice.recogniser.pauses import FRAME, FRAME_SECONDS, Pauses

LEAD_IN = 18  # frames kept from before an utterance seemed to begin
BATCH = 5  # frames fed to the decoder at once
LONGEST = 20.0  # seconds; no command takes longer
HESITATION = 1.2  # how long the rest of a broken-off command is waited for
AFTER_WAKING = 4.0  # likewise, after the wake word alone


class _Held(NamedTuple):
    """The start of a command, kept in case the rest follows."""

    frames: list[bytes]
    guesses: list[Guess]
    start: float
    until: float


class Ear:
    """Sound stays in memory only until its utterance is decided."""

    def __init__(self, decoder: Decoder) -> None:
        self.clock = 0.0
        self._pauses = Pauses()
        self.deaf = False  # an utterance that overlaps a deaf moment is not whole
        self._decoder = decoder
        self._rest = np.zeros(0, np.int16)
        self._before: deque[bytes] = deque(maxlen=LEAD_IN)
        self._frames: list[bytes] = []
        self._fed = 0
        self._start = 0.0
        self._held: _Held | None = None
        self._spoilt = False

    @property
    def hearing(self) -> bool:
        return bool(self._frames or self._held) and not self._spoilt

    def hear(self, sound: np.ndarray) -> Iterator[Utterance]:
        """Take any amount of mono 16-bit sound at the decoder's rate."""
        sound = np.concatenate([self._rest, sound])
        whole = len(sound) - len(sound) % FRAME
        self._rest = sound[whole:]
        for frame in sound[:whole].reshape(-1, FRAME):
            self.clock += FRAME_SECONDS
            self._pauses.add(frame)
            if self.deaf:
                self._held, self._spoilt = None, bool(self._frames)
            if self._frames:
                self._frames.append(frame.tobytes())
                if self._pauses.ends():
                    yield from self._close()
                elif self.clock - self._start > LONGEST:
                    yield from self._cut_off()
                elif len(self._frames) - self._fed >= BATCH:
                    self._feed()
                continue
            self._before.append(frame.tobytes())
            if self._pauses.begins():
                self._frames, self._start = list(self._before), self.clock
                self._before.clear()
                self.resume()
            elif self._held and self.clock > self._held.until:
                yield from self._release()

    def end(self) -> Iterator[Utterance]:
        """There is no more sound."""
        if self._frames:
            self._frames += [bytes(2 * FRAME)] * LEAD_IN
            yield from self._close()
        yield from self._release()

    def resume(self) -> None:
        """Start the decoder on the utterance under way, if there is one, from its beginning."""
        self._decoder.reset()
        self._fed = 0
        if self._frames and self._held:
            self._decoder.feed(b"".join(self._held.frames))

    def afresh(self) -> None:
        """Whatever is being said now, an utterance starts here."""
        self._held, self._spoilt, self._start = None, False, self.clock
        self._frames = self._frames[-LEAD_IN:]
        self.resume()

    def _feed(self) -> None:
        if not self._spoilt:
            self._decoder.feed(b"".join(self._frames[self._fed :]))
        self._fed = len(self._frames)

    def _close(self) -> Iterator[Utterance]:
        self._feed()
        guesses = self._decoder.finish()
        frames, start, self._frames = self._frames, self._start, []
        if self._spoilt:
            self._spoilt = False
            return
        if held := self._held:
            if guesses and guesses[0].kind is not Kind.TALK:
                frames, start, self._held = held.frames + frames, held.start, None
            else:  # the two have nothing to do with each other
                yield from self._release()
                self._decoder.feed(b"".join(frames))
                guesses = self._decoder.finish()
        if not guesses or not (guesses[0].words or guesses[0].woken):
            return
        if guesses[0].kind is Kind.UNFINISHED and self.clock - start < LONGEST:
            wait = HESITATION if guesses[0].words else AFTER_WAKING
            self._held = _Held(frames[:-LEAD_IN], guesses, start, self.clock + wait)
        else:
            yield Utterance(guesses, start, self.clock)

    def _cut_off(self) -> Iterator[Utterance]:
        """Give up on a monologue. What remains of it is no whole utterance either."""
        guesses = self._decoder.finish()
        if guesses and guesses[0].words and not self._spoilt:
            yield Utterance([guesses[0]._replace(kind=Kind.TALK)], self._start, self.clock)
        self._frames, self._fed, self._start = self._frames[-1:], 1, self.clock
        self._held, self._spoilt = None, True

    def _release(self) -> Iterator[Utterance]:
        held, self._held = self._held, None
        if held:
            yield Utterance(held.guesses, held.start, self.clock)
