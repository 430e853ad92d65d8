"""Wiping the screen after a secret."""

from sayroll.interpreter.core.features import ShellCommand
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game import Context

CLEAR = "clear"


class ClearScreen(ShellCommand):
    """A prompt wipes its screen on this reply, which also takes the secret's place as the one that `repeat` gives."""

    def words(self) -> str:
        return CLEAR

    def run(self, view: View, context: Context) -> Reply:
        return Reply("say", "Cleared.")
