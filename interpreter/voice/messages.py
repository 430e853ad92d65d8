"""What passes between the shell and the recogniser's process."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sayroll.grammar.spoken import Network

SILENCE = -90.0  # dB below full scale


class Part(NamedTuple):
    """One game's or feature's share of what can be said."""

    network: Network
    phrases: Mapping[str, frozenset[str]]  # by terminal


class Language(NamedTuple):
    frame: Part
    parts: Sequence[Part]
    fillers: frozenset[str]
    sound_alikes: Mapping[str, Sequence[str]]
    wake_word: str


class Kind(Enum):
    COMMAND = auto()
    ANSWER = auto()  # to the open question
    UNFINISHED = auto()  # the start of a command
    TALK = auto()


class Guess(NamedTuple):
    words: str  # after the wake word
    score: float  # a log likelihood: only differences within one utterance mean anything
    kind: Kind
    woken: bool = False


class Utterance(NamedTuple):
    guesses: Sequence[Guess]  # best first, and never empty
    start: float  # in seconds of sound
    at: float  # when it was decided


class Report(NamedTuple):
    """A moment at the microphone."""

    utterances: Sequence[Utterance]
    clock: float  # seconds of sound so far
    level: float
    hearing: bool  # an utterance is under way
    overflowed: bool
