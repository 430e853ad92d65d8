"""What passes between the shell and the recogniser's process."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sayroll.grammar.speech.network import Network


class Part(NamedTuple):
    """One game's or feature's share of what can be said."""

    network: Network
    phrases: Mapping[str, frozenset[str]]  # by terminal


class Language(NamedTuple):
    frame: Part
    parts: Sequence[Part]
    players: frozenset[str]  # names in play, which are likelier than others of their terminals
    fillers: frozenset[str]
    slips: frozenset[str]  # what stands between a slip and its correction
    sound_alikes: Mapping[str, Sequence[str]]
    wake_word: str
    needs_waking: bool  # most utterances can then be dismissed by their first words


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
    at: float  # when it was decided, in seconds of sound
    continues: str = ""  # the words of the last utterance, if after a pause this one is those and more


class Report(NamedTuple):
    """A moment at the microphone."""

    utterances: Sequence[Utterance]
    clock: float  # seconds of sound so far
    level: float
    hearing: bool  # an utterance is under way
    overflowed: bool
