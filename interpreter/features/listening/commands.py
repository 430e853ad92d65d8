"""The shell's commands for its own ears."""

from contextlib import closing
from dataclasses import dataclass, replace
from typing import Self

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.words import keys, quote
from sayroll.interpreter.core.features import ShellCommand, WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.listening.controls import (
    NO_PERMISSION,
    VOICE,
    Controls,
    checked_wake_word,
    controls,
    wake_word,
)
from sayroll.interpreter.frontends.voice.meter import meter
from sayroll.interpreter.game import Context, Outcome, Sheet, listed, spell

MAX_SOUNDS = 8
MAX_SOUND_WORDS = 6
TEST_STRETCHES, TEST_SECONDS = 6, 0.5


def _listening(view: View) -> Controls:
    if not controls(view).listening:
        raise Refusal("The microphone is off. Start sayroll with --listen.")
    return controls(view)


def _one_word(name: str) -> str:
    words = [word for word in keys(name) if not word.isdigit()]
    if len(words) != 1:
        example = f"pronounce {spell(words[-1] if words else 'Zyx')} as ..."
        raise Refusal("Give the sound of one word of a name at a time.", suggestions=[example])
    return words[0]


@dataclass(frozen=True)
class Mute(ShellCommand):
    def words(self) -> str:
        return "mute"

    def run(self, view: View, context: Context) -> Reply:
        _listening(view).muted = True
        return Reply("change", "Muted.", [f'Say "{wake_word(view)}, unmute" to go on.'])


@dataclass(frozen=True)
class Unmute(ShellCommand):
    def words(self) -> str:
        return "unmute"

    def run(self, view: View, context: Context) -> Reply:
        _listening(view).muted = _listening(view).shut = False
        return Reply("change", "Listening.")


@dataclass(frozen=True)
class MicTest(ShellCommand):
    writes_files = True  # it waits on a device

    def words(self) -> str:
        return "mic test"

    def run(self, view: View, context: Context) -> Reply:
        from sayroll.interpreter.frontends.voice.messages import SILENCE
        from sayroll.interpreter.frontends.voice.worker import Worker

        state = controls(view)
        with closing(Worker()) as worker:  # only a new process sees devices that have just been plugged in
            devices = worker.call("devices", patience=20)
            lines = [f"Input: {name}" for name in devices]
            try:
                # Some devices open only once, so one that is in use gives its last few seconds.
                name = state.opened or worker.call("open", state.device, patience=20)
                levels = state.levels(TEST_STRETCHES) or worker.call(
                    "levels", TEST_STRETCHES, TEST_SECONDS, patience=20
                )
            except Refusal as refusal:
                return Reply("show", refusal.message, lines, data={"devices": devices})
        peak = max(levels)
        advice = "Speak up or move closer." if peak < -40 else "Turn it down." if peak > -6 else "That is a good level."
        verdict = NO_PERMISSION if peak == SILENCE else f'"{name}" peaked at {peak:.0f} dB. {advice}'
        lines += ["Choose one with --device.", *(f"{meter(level, 30)} {level:.0f} dB" for level in levels)]
        return Reply("show", verdict, lines, data={"devices": devices, "device": name, "level": round(peak)})


@dataclass(frozen=True)
class ShowWakeWord(ShellCommand):
    def words(self) -> str:
        return "wake word"

    def run(self, view: View, context: Context) -> Reply:
        word = wake_word(view)
        return Reply("show", f'The wake word is "{word}".', data={"wake_word": word})


@dataclass(frozen=True)
class SetWakeWord(WorldCommand):
    new_name: str

    destroys = True  # misheard, it would leave the table unable to call the shell

    def words(self) -> str:
        return f"wake word {spell(self.new_name)}"

    def resolve(self, view: View, context: Context) -> Self:
        return replace(self, new_name=checked_wake_word(self.new_name))

    def play(self, view: View, context: Context) -> Outcome[World]:
        if len(self.new_name) < 6:
            context.tell("A longer one is less often heard by mistake.")
        settings = replace(view.world.get(VOICE), wake_word=self.new_name)
        return Outcome(view.world.put(VOICE, settings), f'The wake word is now "{self.new_name}".')


@dataclass(frozen=True)
class Pronounce(WorldCommand):
    new_name: str
    text: str

    def words(self) -> str:
        return f"pronounce {spell(self.new_name)} as {quote(self.text)}"

    def resolve(self, view: View, context: Context) -> Self:
        words = [word for key in keys(self.text) for word in keys(key)]  # a quotation is one key
        return replace(self, new_name=_one_word(self.new_name), text=" ".join(words).replace(" 's", "'s"))

    def play(self, view: View, context: Context) -> Outcome[World]:
        sounds = tuple(self.text.split(" or "))
        if len(sounds) > MAX_SOUNDS or not all(0 < len(sound.split()) <= MAX_SOUND_WORDS for sound in sounds):
            raise Refusal(f'Give up to {MAX_SOUNDS} sounds, joined by "or", each of up to {MAX_SOUND_WORDS} words.')
        settings = view.world.get(VOICE)
        settings = replace(settings, sounds=settings.sounds.set(self.new_name, sounds))
        verdict = f'I will listen for "{self.new_name}" as {listed(list(map(quote, sounds)), "or")}.'
        return Outcome(view.world.put(VOICE, settings), verdict)


@dataclass(frozen=True)
class RecordName(ShellCommand):
    new_name: str

    def words(self) -> str:
        return f"record name {spell(self.new_name)}"

    def run(self, view: View, context: Context) -> Reply:
        word = _listening(view).recording = _one_word(self.new_name)
        return Reply("say", f'Say "{word}" now, on its own.')


@dataclass(frozen=True)
class ListSounds(ShellCommand):
    def words(self) -> str:
        return "pronunciations"

    def run(self, view: View, context: Context) -> Reply:
        given = view.world.get(VOICE).sounds
        sounds = {**controls(view).lacking, **given}
        if not sounds:
            return Reply("show", "No name has a sound of its own yet.", suggestions=["pronounce Zyx as zicks"])
        rows = [(word, ", ".join(forms), "you" if word in given else "its spelling") for word, forms in sounds.items()]
        sheet = Sheet("", ("Word", "heard as", "from"), rows)
        return Reply("show", "These words are heard as others.", sheets=[sheet], data=sounds)
