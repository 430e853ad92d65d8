"""The microphone and the speaker, as a front end sees them. A recogniser that fails is replaced by another."""

import threading
import time
from argparse import Namespace
from collections import deque
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.table import Table
from sayroll.interpreter.frontends.voice.hearing import EXCHANGE_SECONDS, Hearing
from sayroll.interpreter.frontends.voice.messages import Chime, Report, Utterance
from sayroll.interpreter.frontends.voice.meter import NO_PERMISSION, SILENCE, meter
from sayroll.interpreter.frontends.voice.model import find_model
from sayroll.interpreter.frontends.voice.speaker import Speaker
from sayroll.interpreter.frontends.voice.worker import Stopped, Worker

PUSH_SECONDS = 8  # how long a key press waits for speech
ZEROS_SECONDS = 10
HANG_SECONDS = 15
RETRY_SECONDS = (0.5, 2, 5, 15)
MAX_CRASHES = 3  # in a row, before a model is given up on

Job = Callable[[], Reply | None]
"""The front end runs it on the table's thread and shows the reply, if there is one."""


class Voice:
    def __init__(self, table: Table, options: Namespace, speaker: Speaker | None) -> None:
        self._hearing = Hearing(table, options.mic)
        self._controls = self._hearing.controls
        self._controls.listening = options.listen  # with --speak alone, there is no microphone
        self._model: Path | None = options.model
        self._speaker = speaker
        self.ended = threading.Event()
        self._worker: Worker | None = None
        self._report: Report | None = None
        self._trouble = False
        self._pressed = False
        self._pushed_until = 0.0
        self._chimes: deque[Chime] = deque(maxlen=1)
        self._is_chiming = True

    @property
    def listening(self) -> bool:
        return self._controls.listening

    def start(self, post: Callable[[Job], None], notify: Callable[[str], None]) -> None:
        """Before the first prompt. `notify` shows a message that is no reply. Both may be called from any thread."""
        self._post, self._notify, self._tell_once = post, notify, cache(notify)
        if self._speaker:
            self._speaker.notify = notify
        if not self.listening:
            return self.ended.set()
        try:
            model = find_model(self._model)
            self._refresh()
        except Refusal as refusal:
            return self._give_up(refusal)
        threading.Thread(target=self._keep_listening, args=(model,), daemon=True).start()

    def replied(self, reply: Reply) -> None:
        """After every reply is shown, typed or spoken, since it may have changed what can be said."""
        if self._speaker:
            self._speaker.say(reply)
        if self.listening and reply.ok:
            self._refresh()

    def push(self) -> None:
        if self._speaker and self.listening:
            self._speaker.hush()
        self._pushed_until, self._pressed = time.monotonic() + PUSH_SECONDS, True

    def toggle_mute(self) -> None:
        controls = self._controls
        controls.shut, controls.muted = not (controls.shut or controls.muted), False

    def status(self) -> str:
        controls, report = self._controls, self._report
        if not report:
            return "off" if not self.listening else "trying again" if self._trouble else "starting"
        if controls.shut or controls.muted:
            return "muted"
        if self._speaking():
            return "speaking"
        waiting = {"wake": f'say "{self._sayable[0].wake_word}"', "open": "open", "push": "push to talk"}
        if self._hearing.mode == "wake" and report.clock < self._hearing.exchange_ends:
            waiting["wake"] = "go on"
        state = "speak now" if self._pushed() or controls.recording or report.awaiting else waiting[self._hearing.mode]
        return f"{meter(report.level, 5)} {state}"

    def close(self) -> None:
        self.ended.set()
        if worker := self._worker:
            worker.close()

    def _refresh(self) -> None:
        """The listening thread may not read the campaign, so it is given what it needs."""
        self._sayable, self._is_chiming = self._hearing.sayable(), self._hearing.is_chiming

    def _keep_listening(self, model: Path) -> None:
        failures = crashes = 0
        while not self.ended.is_set():
            worker = self._worker = Worker()
            loading = False
            try:
                if self._trouble:  # looking for the device is much cheaper than loading the model
                    worker.call("find", self._controls.device, patience=HANG_SECONDS)
                loading = True
                worker.call("load", model)
                self._follow(worker)
                loading, crashes = False, 0
                self._listen(worker)
            except Refusal as refusal:
                failures = 0 if self._report and self._report.clock > 10 else failures + 1
                crashes += loading
                self._report = self._controls.opened = None
                if self.ended.is_set():
                    return
                if loading and (not isinstance(refusal, Stopped) or crashes == MAX_CRASHES):
                    return self._give_up(refusal)
                if not self._trouble:
                    self._notify(f"{refusal.message} Typing works, and I will keep trying.")
                self._trouble = True
            finally:
                worker.close()
            self.ended.wait(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])

    def _listen(self, worker: Worker) -> None:
        controls = self._controls
        name = worker.call("open", controls.device, patience=HANG_SECONDS)
        self._hearing.restart()
        alive = False
        while True:
            self._follow(worker)
            afresh, self._pressed = self._pressed, False
            pushed = self._pushed() or bool(controls.recording)
            deaf = controls.shut or self._speaking() or (self._hearing.mode == "push" and not pushed)
            report: Report = worker.call("listen", deaf, pushed, afresh, patience=HANG_SECONDS)
            if self._speaking():
                self._hearing.exchange_ends = report.clock + EXCHANGE_SECONDS
            if afresh or (report.awaiting and not (self._report and self._report.awaiting)):
                self._chimes.append(Chime.LISTENING)
            if self._chimes and (chime := self._chimes.pop()) and self._is_chiming and not controls.muted:
                worker.call("chime", chime, patience=HANG_SECONDS)
            if not self._report:
                controls.opened, self._trouble = name, False
                self._notify(f"Listening on {name}. {self._how()}")
            self._report = report
            controls.recent.append(report.level)
            alive |= report.level > SILENCE
            if not alive and report.clock > ZEROS_SECONDS:
                self._tell_once(NO_PERMISSION)
            if report.overflowed:
                self._tell_once("The computer fell behind the microphone, so some speech was dropped.")
            if pushed and report.hearing:
                self._pushed_until = max(self._pushed_until, time.monotonic() + 1)
            for utterance in () if controls.shut else report.utterances:
                self._pushed_until = 0 if not self._pressed else self._pushed_until
                self._post(partial(self._reply, utterance, pushed))

    def _reply(self, utterance: Utterance, pushed: bool) -> Reply | None:
        reply = self._hearing.reply(utterance, pushed=pushed)
        if reply.kind != "ignored":
            self._chimes.append(
                Chime.LISTENING if reply.kind == "question" else Chime.DONE if reply.ok else Chime.NOT_UNDERSTOOD
            )
        return None if reply.kind == "ignored" and self._controls.muted else reply

    def _follow(self, worker: Worker) -> None:
        self._hearing.lacks(worker.follow(*self._sayable), self._notify)

    def _speaking(self) -> bool:
        return bool(self._speaker and self._speaker.audible)

    def _pushed(self) -> bool:
        return time.monotonic() < self._pushed_until

    def _how(self) -> str:
        if self._hearing.mode == "push":
            return "Press F2 before each command, or Enter where there is no toolbar."
        return "Say a command." if self._hearing.mode == "open" else f'Start with "{self._sayable[0].wake_word}".'

    def _give_up(self, refusal: Refusal) -> None:
        self._notify(f"{refusal.message} Carrying on typed.")
        self._controls.listening = False
        self.ended.set()
