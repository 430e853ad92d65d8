"""`this is Buck`, `voices` and `forget Buck's voice`."""

from sayroll.interpreter.core.features import Directive, ShellCommand
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.listening.controls import controls
from sayroll.interpreter.features.listening.voices import PHRASES, voices
from sayroll.interpreter.features.setup.own_dice import SpeakAs
from sayroll.interpreter.game import Context, Refusal, fold, listed


class LearnVoice(ShellCommand):
    player: str

    acts = True
    wording = "this is {player:spell}"

    def run(self, view: View, context: Context) -> Reply | Directive:
        if not controls(view).listening:
            return SpeakAs(self.player).run(view, context)
        voices(view).learn(self.player)
        asking = f"{self.player}, say any {PHRASES} sentences, with a pause after each, and I will learn your voice."
        return Reply(
            "say",
            asking,
            [f'It stays on this computer, until "forget {self.player}\'s voice".'],
            data={"learning": self.player},
        )


class ListVoices(ShellCommand):
    wording = "voices"

    def run(self, view: View, context: Context) -> Reply:
        names = sorted(voices(view).known)
        verdict = f"I know the voice of {listed(names)}." if names else 'I know no voice. Say "this is" and a name.'
        return Reply("show", verdict, data={"voices": names})


class ForgetVoice(ShellCommand):
    voice: str | None = None  # all, if none is named

    writes_files = destroys = True
    wording = "forget [the voice of {voice:spell}|all voices]"

    def run(self, view: View, context: Context) -> Reply:
        known = voices(view).known
        kept = {name: voice for name, voice in known.items() if self.voice and fold(name) != fold(self.voice)}
        if self.voice and kept == known:
            raise Refusal(f"I do not know {self.voice}'s voice.", suggestions=["voices"])
        voices(view).learn(None)
        voices(view).keep(kept)
        return Reply("change", f"Erased {self.voice}'s voice." if self.voice else "Erased every voice.")
