"""What a front end knows about the microphone and the speaker."""

from collections.abc import Callable
from typing import Protocol

from sayroll.interpreter.core.reply import Reply

Job = Callable[[], Reply | None]
Post = Callable[[Job], None]
"""Callable from any thread. The front end runs the job on the table's thread and shows the reply, if there is one."""


class Companion(Protocol):
    def start(self, post: Post, notify: Callable[[str], None]) -> None:
        """Called before the first prompt. `notify` shows a message that is no reply, from any thread."""

    def replied(self, reply: Reply) -> None:
        """Called on the table's thread after every reply is shown, typed or spoken."""

    def status(self) -> str:
        """A few words for the toolbar."""

    def push(self) -> None:
        """The push-to-talk key."""

    def toggle_mute(self) -> None: ...

    @property
    def listening(self) -> bool:
        """False once it is clear that no speech will come."""

    def close(self) -> None: ...
