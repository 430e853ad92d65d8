"""Cut a stream of sound into utterances, and decide when each is over."""

from collections import deque
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from sayroll.grammar.parser.numbers import NUMBER_WORDS
from sayroll.interpreter.frontends.voice.messages import Guess, Kind, Utterance
from sayroll.interpreter.frontends.voice.recogniser.decoder import Decoder
from sayroll.interpreter.frontends.voice.recogniser.passages import Passage, may_be_unfinished, passages
from sayroll.interpreter.frontends.voice.recogniser.pauses import LEAD_IN, Pauses
from sayroll.interpreter.frontends.voice.recogniser.sound import FRAME, FRAME_SECONDS, RATE, room_level, speech_level
from sayroll.interpreter.frontends.voice.recogniser.turns import SHORTEST_COMMAND, new_speaker

# In frames.
TAIL = 13  # of quiet, after which the decoder's result is worked out while the pause runs on
LONG_TAIL = 24  # likewise for talk, which is in no hurry and has many short pauses
BATCH = 5  # fed to the decoder at once
LONGEST = 1000  # no command takes longer
LONGEST_TALK = 400  # with no wake word in it, after which only its end is kept
KEPT = 100

# In seconds after the last word.
PAUSE = 0.42  # ends a command
FREE_PAUSE = 0.6  # likewise, in words that the grammar cannot tell to be finished
HESITATION = 1.6  # the wait for the rest of a broken-off command
AFTER_WAKING = 4.4  # likewise, after the wake word alone
NEXT_FACE = 1.1  # likewise, after a real die, since people pause as they read the next
AFTERTHOUGHT = 1.0  # speech this soon after a command may be more of it
LONGEST_AFTERTHOUGHT = 3.0

# In seconds of sound.
SOFT_END = 0.1  # of a word, that the decoder may have missed
ECHO = 0.1  # by which a word seems longer in a room that rings
CHANGE_IS_CLEAR = 0.8  # from another speaker
LONGEST_REST = 2.0  # of a command in free words, after what seemed to be another speaker
SHORTEST_PRINT = 1.3  # of an utterance whose voice is worth telling, with the quiet at its ends

SAME_WORDS = 0.5  # the share of their words that two hearings of one phrase have in common
STANDS_OUT = 13.0  # dB above the room. Less is the room itself, in which the decoder will find a word or two

_HOMOPHONES = {"four": "for", "two": "to"}  # only what follows tells "roll subtle four" from "roll subtle for ..."
_DANGLING = frozenset(("a", "an", "the", "and", "or", "but", "then", "plus", "minus", "my", "your", "um", "uh"))


class _Held(NamedTuple):
    """What was heard, for as long as the speaker may still go on."""

    passages: list[Passage]
    length: int  # in frames
    until: float


class Segmenter:
    """Sound stays in memory only until its utterance is settled."""

    def __init__(self, decoder: Decoder) -> None:
        self.clock = 0.0
        self.deaf = False  # an utterance that overlaps a deaf moment is not whole
        self._decoder = decoder
        self._pauses = Pauses()
        self._rest = np.zeros(0, np.int16)
        self._before: deque[np.ndarray] = deque(maxlen=LEAD_IN)
        self._cut_until = 0.0
        self._command: _Held | None = None  # the last one, while an afterthought may follow
        self._start([])

    @property
    def hearing(self) -> bool:
        return bool(self._frames)

    @property
    def awaiting(self) -> bool:
        """Whether the wake word has been said, and so far nothing after it."""
        best = self._held and self._held.passages[-1].guesses[0]
        return bool(best and best.woken and not best.words and self._pauses.quiet(treble=False) > LONG_TAIL)

    def hear(self, sound: np.ndarray) -> Iterator[Utterance]:
        """Take any amount of mono 16-bit sound at the decoder's rate."""
        sound = np.concatenate([self._rest, sound])
        whole = len(sound) - len(sound) % FRAME
        self._rest = sound[whole:]
        for frame in sound[:whole].reshape(-1, FRAME):
            self.clock += FRAME_SECONDS
            self._pauses.add(frame)
            self._before.append(frame)
            if self.deaf:
                self._fall_deaf()
            elif self._frames:
                self._frames.append(frame)
                yield from self._hold_on(self._held) if self._held else self._go_on()
            elif self._pauses.begins():
                self._start(list(self._before), is_whole=self.clock > self._cut_until)

    def end(self) -> Iterator[Utterance]:
        """There is no more sound."""
        if self._frames and not self._held:
            self._frames += [np.zeros(FRAME, np.int16)] * TAIL
            self._hold(self._pauses.quiet() + TAIL)
        yield from self._release()

    def resume(self) -> None:
        """Start the decoder on the utterance under way, if there is one, from its beginning."""
        self._decoder.drop()
        self._fed = 0

    def afresh(self) -> None:
        """Whatever is being said now, an utterance starts here."""
        self._command, self._cut_until = None, 0
        self._start([] if self._held else self._frames[-LEAD_IN:])

    def _fall_deaf(self) -> None:
        """Speech that is under way when hearing returns has lost its start."""
        self._before.clear()
        self._command, self._cut_until = None, self.clock + PAUSE * self._pauses.is_busy()
        if self._frames:
            self._start([])

    def _start(self, frames: list[np.ndarray], *, is_whole: bool = True) -> None:
        self._frames, self._is_whole = frames, is_whole
        self._began = self.clock - max(0, len(frames) - LEAD_IN) * FRAME_SECONDS
        self._held: _Held | None = None
        self._seam = 0  # the frame where a long pause was
        self._checked = LEAD_IN * FRAME_SECONDS + SHORTEST_COMMAND  # no other speaker starts before this
        self._changed = 0.0  # where another seemed to start, after free words that may not be finished
        self._tail = TAIL
        self.resume()

    def _go_on(self) -> Iterator[Utterance]:
        decoder, frames = self._decoder, self._frames
        if self._pauses.interrupted() and not decoder.woken:
            self._start(frames[-LEAD_IN:])
        elif (quiet := self._pauses.quiet()) >= (LONG_TAIL if decoder.is_talk and not decoder.woken else self._tail):
            self._hold(quiet)
        elif len(frames) > LONGEST:
            yield from self._cut_off(trails_off=True)
        elif len(frames) > LONGEST_TALK and decoder.is_talk and not decoder.woken and not decoder.attentive:
            self._start(frames[-KEPT:], is_whole=False)
        elif len(frames) - self._fed >= BATCH and len(frames) > LEAD_IN + 2 * BATCH:
            self._feed()
            if decoder.woken:
                yield from self._end_at_new_speaker()

    def _cut_off(self, *, trails_off: bool) -> Iterator[Utterance]:
        """End the utterance here, though the sound goes on."""
        rest = self._frames[-BATCH:]
        self._hold(0)
        yield from self._release(trails_off=trails_off)
        self._start(rest, is_whole=False)

    def _feed(self) -> None:
        if self._frames[self._fed :]:
            self._decoder.feed(np.concatenate(self._frames[self._fed :]))
        self._fed = len(self._frames)

    def _end_at_new_speaker(self) -> Iterator[Utterance]:
        """A command does not wait for the end of the talk that follows it."""
        sound = np.concatenate(self._frames)
        seconds = len(sound) / RATE
        if self._changed and seconds > self._changed + LONGEST_REST:
            yield from self._cut_off(trails_off=False)
            return
        after = max(self._checked, seconds - 2 * CHANGE_IS_CLEAR)
        change = new_speaker(sound, after, self._decoder.voices, until=seconds - CHANGE_IS_CLEAR)
        if not change or not (change.is_plain or self._decoder.is_talk):
            return
        so_far, self._fed = self._decoder.finish(), 0
        self._checked, cut = change.at, int(change.at * RATE) - FRAME
        if so_far and not change.fits(so_far[0]):
            return
        found = passages(sound[:cut], self._decoder.decode(sound[:cut]), self._decoder, is_whole=self._is_whole)
        if not found or may_be_unfinished(found[-1].guesses):
            return
        if (best := found[-1].guesses[0]).words.endswith(self._decoder.wake_word):  # only what follows can tell
            return
        if best.woken and best.kind is Kind.TALK:
            self._changed = self._changed or change.at
        else:
            rest = self._frames[cut // FRAME :]
            self._held = _Held(found, 0, 0)
            yield from self._release()
            self._command = None if change.is_plain else self._command  # another's talk is no afterthought
            self._start(rest, is_whole=False)

    def _hold(self, quiet: int) -> None:
        self._feed()
        sound, decoder = np.concatenate(self._frames), self._decoder
        found = passages(sound, decoder.finish(), decoder, is_whole=self._is_whole)
        self._fed = 0
        if self._seam and found and found[-1].guesses[0].kind is Kind.TALK and not found[-1].guesses[0].woken:
            rest = sound[self._seam * FRAME :]  # it has nothing to do with what was broken off
            found = passages(rest, decoder.decode(rest), decoder)
        if not found:
            self._start([])
        elif found[-1].silence < 2 * FRAME_SECONDS and 0 < quiet < LONG_TAIL:  # a soft last word is still going on
            self._tail = LONG_TAIL
        else:
            silence = min(found[-1].silence, quiet * FRAME_SECONDS + SOFT_END) + ECHO * self._pauses.rings()
            self._held = _Held(
                found, len(self._frames), self.clock - silence + _wait_after(found[-1].guesses, decoder.wake_word)
            )

    def _hold_on(self, held: _Held) -> Iterator[Utterance]:
        waited = len(self._frames) - held.length
        if self._pauses.quiet(treble=waited < LEAD_IN // 2) < min(waited, TAIL):
            if waited > LEAD_IN:
                del self._frames[held.length : -LEAD_IN]
                self._seam = held.length
            self._held, self._tail = None, TAIL
        elif self.clock >= held.until:
            yield from self._release()

    def _release(self, *, trails_off: bool = False) -> Iterator[Utterance]:
        held, earlier, began = self._held, self._command, self._began
        self._command = None
        self._start([])
        for passage in held.passages if held else ():
            guesses, continues, best = passage.guesses, "", passage.guesses[0]
            level, room = speech_level(passage.sound), room_level(passage.sound)
            if level < room + STANDS_OUT and not best.woken:
                continue
            if earlier and began < earlier.until and (whole := self._joined(earlier.passages[0], passage)):
                guesses, continues = whole, earlier.passages[0].guesses[0].words
            elif best.kind is Kind.COMMAND:
                self._command = _Held([passage], 0, self.clock - PAUSE + AFTERTHOUGHT)
            voice = (
                self._decoder.voices.of(passage.sound).tolist() if len(passage.sound) > SHORTEST_PRINT * RATE else []
            )
            is_cut = trails_off or passage.trails_off
            yield Utterance(guesses, self.clock, continues, began, passage.is_whole, is_cut, voice, level, room)

    def _joined(self, first: Passage, second: Passage) -> list[Guess]:
        """The guesses at both together, if the second is an afterthought."""
        best = second.guesses[0]
        if best.woken or best.kind is Kind.ANSWER or len(second.sound) > LONGEST_AFTERTHOUGHT * RATE:
            return []
        whole = [each.guess() for each in self._decoder.decode(np.concatenate([first.sound, second.sound]))]
        start = first.guesses[0].words + " "
        if not (whole and whole[0].kind is Kind.COMMAND and whole[0].words.startswith(start)):
            return []
        # After a good start, the grammar makes more command of any talk. Heard alone, that is other words altogether.
        rest = whole[0].words.removeprefix(start).split()
        is_alike = any(SequenceMatcher(None, rest, each.words.split()).ratio() >= SAME_WORDS for each in second.guesses)
        return whole if is_alike else []


def _wait_after(guesses: list[Guess], wake_word: str) -> float:
    """How long to give the speaker to go on."""
    guess = guesses[0]
    if guess.kind is Kind.UNFINISHED or not guess.words:
        return HESITATION if guess.words else AFTER_WAKING
    *words, last = guess.words.split()
    broken_off = " ".join([*words, _HOMOPHONES.get(last, "")])
    is_broken_off = any(each.kind is Kind.UNFINISHED and each.words == broken_off for each in guesses)
    if is_broken_off or may_be_unfinished(guesses) or (guess.woken and last in _DANGLING):
        return HESITATION
    # Only what follows tells whether the wake word was a call. People pause between letters, too.
    if guess.words.endswith(wake_word) or (guess.woken and "spelled" in (*words, last)):
        return NEXT_FACE
    if "got" in words and last in NUMBER_WORDS and (guess.woken or guess.kind is Kind.COMMAND):
        return NEXT_FACE
    return FREE_PAUSE if guess.woken and guess.kind is Kind.TALK else PAUSE
