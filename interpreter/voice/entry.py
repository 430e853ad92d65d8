"""Recordings and the microphone."""

import threading
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from queue import SimpleQueue
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.shell.companion import Post
from sayroll.interpreter.shell.reply import Reply
from sayroll.interpreter.shell.session import Session
from sayroll.interpreter.voice.hearing import RATE, Hearing
from sayroll.interpreter.voice.model import load_model


def hear_recordings(session: Session, options: Namespace) -> Iterator[Reply]:
    import soundfile
    import soxr

    model = load_model(options.model)
    for name in options.audio:
        try:
            samples, rate = soundfile.read(name, dtype="int16", always_2d=True)
        except (OSError, RuntimeError) as error:
            raise Refusal(f"Could not read the recording {name}: {error}") from error
        sound = soxr.resample(samples.mean(axis=1).astype("int16"), rate, RATE).tobytes()
        hearing = Hearing(session, model, options.mic)
        for texts, at in hearing.utterances(sound[i : i + 3200] for i in range(0, len(sound), 3200)):
            yield hearing.answer(texts, audio=name, at=at)


class Microphone:
    def __init__(self, session: Session, options: Namespace) -> None:
        self._session, self._options = session, options
        self._stream: Any = None
        self._muted = False

    @property
    def listening(self) -> bool:
        return self._stream is not None

    def start(self, post: Post, notify: Callable[[str], None]) -> None:
        blocks: SimpleQueue[bytes] = SimpleQueue()
        try:
            hearing = Hearing(self._session, load_model(self._options.model), self._options.mic)
            self._stream = _open(lambda data, *_: None if self._muted else blocks.put(bytes(data)))
        except Refusal as refusal:
            notify(f"{refusal.message} Carrying on typed.")
            return

        def listen() -> None:
            for texts, at in hearing.utterances(iter(blocks.get, b"")):
                post(partial(hearing.answer, texts, at=at))

        threading.Thread(target=listen, daemon=True).start()
        notify("Listening.")

    def replied(self, reply: Reply) -> None:
        pass

    def push(self) -> None:
        pass

    def toggle_mute(self) -> None:
        self._muted = not self._muted

    def status(self) -> str:
        return "no microphone" if not self.listening else "muted" if self._muted else "listening"

    def close(self) -> None:
        if self._stream:
            self._stream.close()


def _open(callback: Callable[..., None]) -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise Refusal("PortAudio is missing. On Debian or Ubuntu: sudo apt install libportaudio2.") from error
    try:
        stream = sounddevice.RawInputStream(RATE, 1600, dtype="int16", channels=1, callback=callback)
        stream.start()
    except sounddevice.PortAudioError as error:
        raise Refusal("No microphone could be opened. Plug one in, then start sayroll again.") from error
    return stream
