"""What the table has set: for the campaign, and for this run of the shell."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from sayroll.interpreter.core.journal.world import Section
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game import Frozen, Refusal, keys

WAKE_WORD = "referee"


@dataclass(frozen=True)
class VoiceSettings:
    wake_word: str | None = None
    sounds: Frozen[tuple[str, ...]] = field(default_factory=Frozen)  # by word
    chimes: bool = True


VOICE = Section(".voice", VoiceSettings())


SETUP_PHRASES = ("roll three d six plus two", "what can i say", "roll a d twenty minus five")


class Checked(NamedTuple):
    """One phrase of `mic setup`."""

    is_right: bool
    level: float  # dB below full scale
    room: float


@dataclass
class Setup:
    checked: list[Checked] = field(default_factory=list)


@dataclass
class Controls:
    """Shared by the shell's commands and whatever is listening."""

    listening: bool = False
    muted: bool = False  # by command: only "unmute" is heard
    shut: bool = False  # by key: nothing is decoded
    recording: str | None = None  # the name whose sound the next utterance gives
    setup: Setup | None = None  # while `mic setup` runs
    device: str | None = None  # as asked for
    opened: str | None = None  # the device in use
    wake_word: tuple[str, str | None] | None = None  # the command line's, and the campaign's that it overrides
    recent: deque[float] = field(default_factory=lambda: deque(maxlen=24))  # the last three seconds' levels
    lacking: dict[str, list[str]] = field(default_factory=dict)  # words that the model lacks -> what is heard for them
    test_microphone: Callable[["Controls"], Reply] | None = None  # given by a front end that can reach one


def controls(view: View) -> Controls:
    return view.resource(Controls)


def configure(view: View, device: str | None, wake_word: str | None) -> None:
    """Take the command line's choices."""
    controls(view).device = device
    if wake_word:
        controls(view).wake_word = checked_wake_word(wake_word), view.world.get(VOICE).wake_word


def wake_word(view: View) -> str:
    """The command line's, until the table chooses another."""
    given, stored = controls(view).wake_word, view.world.get(VOICE).wake_word
    return given[0] if given and given[1] == stored else stored or WAKE_WORD


def setup_prompt(view: View, done: int) -> str:
    return f'Say "{wake_word(view)}, {SETUP_PHRASES[done]}" ({done + 1} of {len(SETUP_PHRASES)}).'


def checked_wake_word(text: str) -> str:
    words = keys(text)
    if not 0 < len(words) <= 4 or not all(word.isascii() and word.replace("'", "").isalpha() for word in words):
        raise Refusal("A wake word is one to four words, in the letters a to z.", suggestions=["wake word computer"])
    return " ".join(words).replace(" 's", "'s")
