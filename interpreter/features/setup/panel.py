"""Whether the prompt keeps the party on screen. That is a matter of one user's screen, so no campaign stores it."""

import os
from pathlib import Path

from sayroll.interpreter.core.features import ShellCommand
from sayroll.interpreter.core.folders import data_folder
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game import Context, Refusal


def _marker() -> Path:
    return data_folder() / "panel-on"


def is_on() -> bool:
    return os.path.exists(_marker())  # unlike Path's, it never raises


class Panel(ShellCommand):
    hide: bool = False

    acts = writes_files = True
    wording = "panel [off{hide:?}|on]"

    def run(self, view: View, context: Context) -> Reply:
        try:
            if self.hide:
                _marker().unlink(missing_ok=True)
            else:
                _marker().parent.mkdir(parents=True, exist_ok=True)
                _marker().touch()
        except OSError as error:
            raise Refusal(f"Could not remember that in {_marker().parent}: {error.strerror}.") from error
        if self.hide:
            return Reply("change", "The party panel is off.", data={"panel": False})
        hints = {"panel": 'It stands under the full prompt, and never with --plain. "panel off" ends that.'}
        return Reply("change", "The party panel is on.", data={"panel": True}, hints=hints)
