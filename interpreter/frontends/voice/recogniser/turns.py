"""In running talk: whether the wake word calls the shell or is only mentioned, and where another speaker starts."""

import re
from math import inf
from typing import NamedTuple

import numpy as np

from sayroll.interpreter.frontends.voice.messages import UNLIKE, Kind
from sayroll.interpreter.frontends.voice.recogniser.sound import FRAME, RATE, levels
from sayroll.interpreter.frontends.voice.recogniser.transcripts import Transcript
from sayroll.interpreter.frontends.voice.recogniser.voiceprints import Voiceprints

ALIKE = 0.42  # two stretches of one voice are seldom less alike than this

# In seconds.
ENOUGH = 0.5  # to tell a voice by
SEVERAL_WORDS = 0.75
PLENTY = 1.8
RECENT = 2.0  # likewise, at most
SHORTEST_COMMAND = 0.9  # with the wake word
COMMA, FULL_STOP = 0.1, 0.3
SET_OFF = 0.078  # for each letter. A call is drawn out, or has pauses around it, and a mention is hurried

DIP = 24  # dB below the speech around it
DIP_FRAMES = 3
LONG_DIP = 0.03  # how much less alike two stretches count for each frame between them: a `t` has a short dip too

_LEAD_INS = frozenset(
    ("okay", "ok", "so", "right", "alright", "then", "now", "well", "um", "uh", "er", "oh", "ah", "hmm", "hey", "hi",
     "hello", "see", "yo", "yeah", "yes", "yep", "wait", "anyway", "sorry", "please", "cool", "sure", "and", "actually")
)  # fmt: skip
_MENTIONING = frozenset(
    ("the", "a", "an", "our", "my", "your", "his", "her", "their", "every", "each", "any", "another", "say", "says",
     "said", "saying", "word", "of", "as")
)  # fmt: skip
_SAID_OF_SOMEONE = re.compile(r"(would|could|should|will|might|must|can|has|is|was) (have|be|been|never|always)\b")


def is_call(sound: np.ndarray, heard: Transcript, at: int, wake_word: str, voices: Voiceprints) -> bool:
    """A call comes after a pause, a lead-in or someone else's talk. `Can the referee undo that` is none."""
    before, waking, *after = heard.words[at - 1 :]
    gap = waking.start - before.end
    is_new_voice = waking.start - heard.words[0].start > ENOUGH and _likeness(sound, waking.start, voices) < ALIKE
    if gap > FULL_STOP or (is_new_voice and (gap > 0 or before.text not in _MENTIONING)) or before.text in _LEAD_INS:
        return True
    is_hesitation = before.text == "a" and gap > COMMA  # "uh"
    if (before.text in _MENTIONING and not is_hesitation) or not after:
        return False
    return gap > COMMA or (heard.kind is Kind.COMMAND and is_set_off(heard, at, wake_word))


def is_plain_mention(heard: Transcript) -> bool:
    """`The referee ...`, or `referee would have ...`."""
    if heard.wakings and _SAID_OF_SOMEONE.match(heard.guess().words):
        return True
    return any(at and heard.words[at - 1].text in _MENTIONING for at in heard.wakings)


def is_set_off(heard: Transcript, at: int, wake_word: str) -> bool:
    words = heard.words
    start = words[at - 1].end if at else words[at].start
    return (words[at + 1].start if words[at + 1 :] else words[at].end) - start > SET_OFF * len(wake_word)


class Change(NamedTuple):
    at: float  # seconds
    is_plain: bool  # from the voices alone, whatever the words

    def fits(self, heard: Transcript) -> bool:
        return self.is_plain or not heard.goes_on_past(self.at)


def new_speaker(sound: np.ndarray, after: float, voices: Voiceprints, *, until: float = inf) -> Change | None:
    """The end of a gap later than `after` that has one voice before it and another behind, unless that is too late."""
    every = levels(sound)
    loud = np.flatnonzero(every > np.percentile(every, 90) - DIP)
    last = loud[-1] * FRAME / RATE
    gaps = {
        end * FRAME / RATE: size for end, size in zip(loud[1:], np.diff(loud) - 1, strict=True) if size >= DIP_FRAMES
    }
    cuts = [cut for cut in gaps if after < cut < last - ENOUGH * 0.7]
    if not any(cut <= until and _likeness(sound, cut, voices) < ALIKE for cut in cuts):
        return None
    likeness = {cut: _likeness(sound, cut, voices) for cut in cuts}
    changes = [cut for cut in cuts if likeness[cut] < ALIKE]
    best = min(changes, key=lambda cut: likeness[cut] - LONG_DIP * min(gaps[cut], 8))
    # A word or two of one voice may be very unlike the rest of it.
    return Change(best, likeness[best] < UNLIKE and PLENTY < best < last - SEVERAL_WORDS) if best <= until else None


def _likeness(sound: np.ndarray, cut: float, voices: Voiceprints) -> float:
    start, middle, end = (max(0, int(seconds * RATE)) for seconds in (cut - RECENT, cut, cut + RECENT))
    return float(voices.of(sound[start:middle]) @ voices.of(sound[middle:end]))
