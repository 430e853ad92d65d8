"""Wiping the screen after a secret."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from sayroll.interpreter.core.features import ShellCommand
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.game import Context

if TYPE_CHECKING:
    from sayroll.interpreter.core.table import Session

CLEAR = "clear"


@dataclass(frozen=True)
class ClearScreen(ShellCommand):
    """A prompt wipes its screen on this reply, which also takes the secret's place as the one that `repeat` gives."""

    def words(self) -> str:
        return CLEAR

    def run(self, session: "Session", context: Context) -> Reply:
        return Reply("say", "Cleared.")
