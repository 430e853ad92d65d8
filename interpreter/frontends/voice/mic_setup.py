"""`mic setup`: judge the microphone and the room by a few phrases, which are measured and never played."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from statistics import median

from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.listening.controls import SETUP_PHRASES, Checked, controls, setup_prompt
from sayroll.interpreter.frontends.voice.messages import Utterance

# In dB.
FAINT, LOUD = -45, -9  # of speech, from full scale
CLEAR = 20  # of speech above the room

_SPELLINGS = {"dee": "d"}


def heard(view: View, utterance: Utterance) -> Reply:
    state, guess = controls(view), utterance.guesses[0]
    done = state.setup.checked if state.setup else []
    words, wanted = " ".join(_SPELLINGS.get(word, word) for word in guess.words.split()), SETUP_PHRASES[len(done)]
    if guess.woken and words in ("cancel", "stop", "never mind"):
        state.setup = None
        return Reply("say", "Stopped the microphone's set-up.")
    if not guess.woken and SequenceMatcher(None, words, wanted).ratio() < 0.5:
        return Reply("ignored", "Ignored.")
    done.append(Checked(guess.woken and words == wanted, utterance.level, utterance.room))
    if len(done) < len(SETUP_PHRASES):
        return Reply("say", f"{'Heard.' if done[-1].is_right else 'Misheard.'} {setup_prompt(view, len(done))}")
    state.setup = None
    return _verdict(done)


def _verdict(done: Sequence[Checked]) -> Reply:
    right = sum(each.is_right for each in done)
    level, room = round(median(each.level for each in done)), round(median(each.room for each in done))
    advice = list(_advice(level, level - room, is_right=right == len(done))) or ["Nothing needs changing."]
    figures = f"{right} of {len(done)} phrases were heard right. Speech is at {level} dB, and the room at {room} dB."
    return Reply("show", advice[0], [*advice[1:], figures], data={"right": right, "level": level, "room": room})


def _advice(level: int, above_room: int, *, is_right: bool) -> Iterator[str]:
    if level > LOUD:
        yield "Turn the input volume down, or move the microphone back: loud words are clipped."
    if level < FAINT:
        yield "Turn the input volume up in the system's sound settings, or move the microphone closer."
    if above_room < CLEAR:
        yield "The room is nearly as loud as you: turn music down, and move the microphone closer or away from fans."
    if not is_right and above_room >= CLEAR and FAINT <= level <= LOUD:
        yield "The level is good, so echo is the likely fault: move the microphone to within a metre of the speaker."
