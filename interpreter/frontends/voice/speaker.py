"""Read replies aloud through the system's own voice."""

import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Self

from sayroll.interpreter.core.reply import Reply, printable

MAX_LENGTH = 300
MAX_SECONDS = 40
ECHO_SECONDS = 0.3  # sound leaves the loudspeaker and the room a little after its program ends

# Each reads its text from standard input, so that no name can become an option or a command.
_WINDOWS = (
    "Add-Type -AssemblyName System.Speech; [Console]::InputEncoding = [Text.Encoding]::UTF8; "
    "(New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())"
)
_PROGRAMS = {
    "darwin": [["say", "-f", "-"]],
    "win32": [["powershell", "-NoProfile", "-NonInteractive", "-Command", _WINDOWS]],
}
_ELSEWHERE = [["espeak-ng", "--stdin"], ["espeak", "--stdin"]]


def sentence(reply: Reply) -> str:
    """What is said of a reply."""
    if _is_secret(reply):
        return "That is a secret, so it is only on the screen."
    if reply.kind == "ignored":
        return ""
    # Double brackets are commands to espeak and to say.
    text = " ".join(printable(reply.verdict).replace("[", " ").replace("]", " ").split())
    return text if len(text) <= MAX_LENGTH else text[:MAX_LENGTH].rpartition(" ")[0]


def _is_secret(reply: Reply) -> bool:
    return reply.secret or any(map(_is_secret, reply.steps))


class Speaker:
    """It speaks on a thread of its own. A sentence that is still waiting gives way to a newer one."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self.notify = notify
        self._program = next((p for p in _PROGRAMS.get(sys.platform, _ELSEWHERE) if shutil.which(p[0])), None)
        self._lock = threading.Lock()
        self._waiting = ""
        self._thread: threading.Thread | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._quiet_at = 0.0
        self._warned = False
        if not self._program:
            notify("There is no voice to speak with. On Debian or Ubuntu: sudo apt install espeak-ng.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, fault: object, *details: object) -> None:
        if fault:
            self.hush()
        self.wait()

    @property
    def audible(self) -> bool:
        return bool(self._thread) or time.monotonic() < self._quiet_at

    def say(self, reply: Reply) -> None:
        if self._program and (text := sentence(reply)):
            with self._lock:
                self._waiting = text
                if not self._thread:
                    self._thread = threading.Thread(target=self._speak_all, args=(self._program,), daemon=True)
                    self._thread.start()

    def wait(self) -> None:
        if thread := self._thread:
            thread.join()

    def hush(self) -> None:
        with self._lock:
            self._waiting, process, self._process = "", self._process, None
        if process:
            process.kill()

    def _speak_all(self, program: list[str]) -> None:
        while True:
            with self._lock:
                text, self._waiting = self._waiting, ""
                if not text:
                    self._quiet_at, self._thread = time.monotonic() + ECHO_SECONDS, None
                    return
            if not self._speak(program, text) and not self._warned:
                self._warned = True
                self.notify(f"{program[0]} could not speak. Check the sound output.")

    def _speak(self, program: list[str], text: str) -> bool:
        quiet = subprocess.DEVNULL
        with suppress(OSError), subprocess.Popen(program, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet) as process:
            self._process = process
            try:
                process.communicate(text.encode(), MAX_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
            return process.returncode == 0 or self._process is None
        return False
