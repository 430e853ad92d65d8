"""The microphone and the speaker together, as a front end sees them. Either may be missing."""

from argparse import Namespace
from collections.abc import Callable

from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.table import Table
from sayroll.interpreter.features.listening.controls import controls
from sayroll.interpreter.frontends.voice.microphone import Microphone, Post
from sayroll.interpreter.frontends.voice.speaker import Speaker


class Voice:
    def __init__(self, table: Table, options: Namespace, speaker: Speaker | None) -> None:
        self._controls, self._speaker = controls(table.view), speaker
        self._microphone = Microphone(table, options, self._speaking) if options.listen else None

    @property
    def listening(self) -> bool:
        return bool(self._microphone and self._microphone.listening)

    def start(self, post: Post, notify: Callable[[str], None]) -> None:
        """Before the first prompt. `notify` shows a message that is no reply, from any thread."""
        if self._speaker:
            self._speaker.notify = notify
        if self._microphone:
            self._microphone.start(post, notify)

    def replied(self, reply: Reply) -> None:
        """After every reply is shown, typed or spoken."""
        if self._speaker:
            self._speaker.say(reply)
        if self._microphone and reply.ok:
            self._microphone.refresh()

    def status(self) -> str:
        return self._microphone.status() if self._microphone else "off"

    def push(self) -> None:
        if self._speaker and self._microphone:
            self._speaker.hush()
        if self._microphone:
            self._microphone.push()

    def toggle_mute(self) -> None:
        controls = self._controls
        controls.shut, controls.muted = not (controls.shut or controls.muted), False

    def close(self) -> None:
        if self._microphone:
            self._microphone.close()

    def _speaking(self) -> bool:
        return bool(self._speaker and self._speaker.audible)
