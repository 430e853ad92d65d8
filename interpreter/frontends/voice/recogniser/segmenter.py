"""Cut a stream of sound into whole utterances, and decode each."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sayroll.grammar.parser.numbers import NUMBER_WORDS
from sayroll.interpreter.frontends.voice.messages import Guess, Kind, Utterance
from sayroll.interpreter.frontends.voice.recogniser.decoder import Decoder
from sayroll.interpreter.frontends.voice.recogniser.pauses import FRAME, FRAME_SECONDS, LEAD_IN, Pauses

TAIL = 12  # quiet frames that the decoder gets after the last word
BATCH = 5  # frames fed to it at once

# In seconds.
LONGEST = 20.0  # no command takes longer
HESITATION = 1.2  # the wait for the rest of a broken-off command
AFTER_WAKING = 4.0  # likewise, after the wake word alone
NEXT_FACE = 0.7  # likewise, after a real die, since people pause as they read the next
AFTERTHOUGHT = 0.6  # speech this soon after a command may be more of it
LONGEST_AFTERTHOUGHT = 3.0

_DANGLING = {"four": "for", "two": "to"}  # only what follows tells "roll subtle four" from "roll subtle for ..."


class _Kept(NamedTuple):
    """An utterance that the next may continue."""

    frames: list[bytes]
    guesses: list[Guess]
    until: float


class Segmenter:
    """Sound stays in memory only until its utterance is settled."""

    def __init__(self, decoder: Decoder) -> None:
        self.clock = 0.0
        self.deaf = False  # an utterance that overlaps a deaf moment is not whole
        self._decoder = decoder
        self._pauses = Pauses()
        self._rest = np.zeros(0, np.int16)
        self._before: deque[bytes] = deque(maxlen=LEAD_IN)
        self._frames: list[bytes] = []
        self._fed = 0
        self._spoilt = False
        self._unfinished: _Kept | None = None
        self._command: _Kept | None = None

    @property
    def hearing(self) -> bool:
        return bool(self._frames or self._unfinished) and not self._spoilt

    def hear(self, sound: np.ndarray) -> Iterator[Utterance]:
        """Take any amount of mono 16-bit sound at the decoder's rate."""
        sound = np.concatenate([self._rest, sound])
        whole = len(sound) - len(sound) % FRAME
        self._rest = sound[whole:]
        for frame in sound[:whole].reshape(-1, FRAME):
            self.clock += FRAME_SECONDS
            self._pauses.add(frame)
            self._before.append(frame.tobytes())
            if self.deaf:
                self._unfinished, self._command, self._spoilt = None, None, bool(self._frames)
            yield from self._go_on() if self._frames else self._wait()

    def end(self) -> Iterator[Utterance]:
        """There is no more sound."""
        if self._frames:
            self._frames += [bytes(2 * FRAME)] * TAIL
            yield from self._close()
        yield from self._release()

    def resume(self) -> None:
        """Start the decoder on the utterance under way, if there is one, from its beginning."""
        self._decoder.finish()
        self._fed = 0
        if self._frames and self._unfinished:
            self._decoder.feed(b"".join(self._unfinished.frames))

    def afresh(self) -> None:
        """Whatever is being said now, an utterance starts here."""
        self._unfinished, self._command, self._spoilt = None, None, False
        self._frames = self._frames[-LEAD_IN:]
        self.resume()

    def _wait(self) -> Iterator[Utterance]:
        if self._command and self.clock > self._command.until:
            self._command = None
        if self._pauses.begins():
            self._frames, self._spoilt = list(self._before), self.deaf
            self.resume()
        elif self._unfinished and self.clock > self._unfinished.until:
            yield from self._release()

    def _go_on(self) -> Iterator[Utterance]:
        self._frames.append(self._before[-1])
        if self._pauses.interrupted():
            self._frames = self._frames[-LEAD_IN:]
            self.resume()
        quiet, enough = self._pauses.quiet()
        if quiet >= enough:
            del self._frames[max(self._fed, len(self._frames) - quiet + TAIL, 1) :]
            yield from self._close()
        elif len(self._frames) * FRAME_SECONDS > LONGEST:
            yield from self._cut_off()
        elif quiet < TAIL and len(self._frames) - self._fed >= BATCH:
            self._feed()

    def _feed(self) -> None:
        if not self._spoilt:
            self._decoder.feed(b"".join(self._frames[self._fed :]))
        self._fed = len(self._frames)

    def _close(self) -> Iterator[Utterance]:
        self._feed()
        guesses, frames, earlier = self._decoder.finish(), self._frames, self._command
        self._frames, self._command = [], None
        if self._spoilt:
            self._spoilt = False
            return
        if unfinished := self._unfinished:
            if guesses and guesses[0].kind is not Kind.TALK:
                frames, self._unfinished = unfinished.frames + frames, None
            elif not unfinished.guesses[0].words:  # the wake word alone, which still counts
                guesses, self._unfinished = [guess._replace(woken=True) for guess in self._decode(frames)], None
            else:  # the two have nothing to do with each other
                yield from self._release()
                guesses = self._decode(frames)
        if not guesses or not (guesses[0].words or guesses[0].woken):
            return
        best = guesses[0]
        brief = len(frames) * FRAME_SECONDS < LONGEST_AFTERTHOUGHT
        if earlier and brief and not (best.woken or best.kind is Kind.ANSWER):
            whole, first = self._decode(earlier.frames + frames), earlier.guesses[0].words
            if whole and whole[0].kind is Kind.COMMAND and whole[0].words.startswith(first + " "):
                yield Utterance(whole, self.clock, continues=first)
                return
        if (wait := _wait_after(guesses)) and len(frames) * FRAME_SECONDS < LONGEST:
            self._unfinished = _Kept(frames, guesses, self.clock + wait)
            return
        if best.kind is Kind.COMMAND:
            self._command = _Kept(frames, guesses, self.clock + AFTERTHOUGHT)
        yield Utterance(guesses, self.clock)

    def _decode(self, frames: list[bytes]) -> list[Guess]:
        self._decoder.feed(b"".join(frames))
        return self._decoder.finish()

    def _cut_off(self) -> Iterator[Utterance]:
        """Give up on a monologue. What remains of it is no whole utterance either."""
        guesses, spoilt = self._decoder.finish(), self._spoilt
        self._frames, self._fed, self._unfinished, self._spoilt = self._frames[-1:], 1, None, True
        if guesses and guesses[0].words and not spoilt:
            yield Utterance([guesses[0]._replace(kind=Kind.TALK)], self.clock)

    def _release(self) -> Iterator[Utterance]:
        unfinished, self._unfinished = self._unfinished, None
        if unfinished:
            yield Utterance(unfinished.guesses, self.clock)


def _wait_after(guesses: list[Guess]) -> float:
    """How long to give the speaker to go on."""
    guess = guesses[0]
    if guess.kind is Kind.UNFINISHED:
        return HESITATION if guess.words else AFTER_WAKING
    words = guess.words.split()
    if words and words[-1] in _DANGLING:
        broken_off = " ".join([*words[:-1], _DANGLING[words[-1]]])
        if any(other.kind is Kind.UNFINISHED and other.words == broken_off for other in guesses):
            return HESITATION
    reads_dice = guess.kind is Kind.COMMAND and "got" in words and words[-1] in NUMBER_WORDS
    return NEXT_FACE if reads_dice else 0
