"""The full prompt. Speech arrives from another thread, and is answered above the line being typed."""

import signal
import sys
from collections import deque
from contextlib import suppress
from functools import lru_cache, partial

from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.clipboard import InMemoryClipboard
from prompt_toolkit.filters import Always, has_completions, is_searching
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import Output
from prompt_toolkit.renderer import HeightIsUnknownError

from sayroll.interpreter.core.folders import data_folder
from sayroll.interpreter.core.secrets import may_hold_secret
from sayroll.interpreter.core.table import Table
from sayroll.interpreter.features.setup.panel import is_on
from sayroll.interpreter.frontends.repl.conversation import Conversation
from sayroll.interpreter.frontends.repl.editing import Editor, LineHistory
from sayroll.interpreter.frontends.repl.panel import panel
from sayroll.interpreter.frontends.repl.screen import MENU_ROWS, PROMPT_ROWS, STYLE, FullScreen, joined, styled
from sayroll.interpreter.frontends.repl.toolbar import toolbar
from sayroll.interpreter.frontends.repl.welcome import welcome
from sayroll.interpreter.frontends.voice.live import Job, Voice

MICROPHONE_POLL_SECONDS = 0.5


class Repl:
    def __init__(self, table: Table, voice: Voice | None, output: Output) -> None:
        self._table, self._voice = table, voice
        self._screen = FullScreen(output)
        self._conversation = Conversation(table, self._screen, voice)
        self._jobs: deque[Job] = deque()
        self._busy = False
        self._sizes: set[tuple[int, int]] = set()  # of the window, since this prompt began
        for reply in welcome(table):
            self._screen.show(reply)
        self._editor = Editor(self._conversation)
        self._history = LineHistory(data_folder() / "typed-lines.txt")
        self._prompt: PromptSession[str] = PromptSession(
            lambda: styled([*joined(self._screen.above_prompt()), ("prompt", self._conversation.prompt)]),
            completer=self._editor,
            lexer=self._editor,
            auto_suggest=self._editor,
            history=self._history,
            search_ignore_case=True,
            reserve_space_for_menu=MENU_ROWS,
            bottom_toolbar=self._foot,
            refresh_interval=MICROPHONE_POLL_SECONDS if voice else 0,
            key_bindings=self._keys(),
            enable_suspend=True,
            style=STYLE,
            output=output,
        )
        self._prompt.app.after_render += lambda app: self._sizes.add(output.get_size())
        self._prompt.app.key_processor.before_key_press += self._hide_secret
        self._prompt.app.key_processor.after_key_press += self._erase_secret

    def run(self) -> None:
        if self._voice:
            self._voice.start(self._post, lambda text: self._post(lambda: self._screen.notice(text)))
        usual = signal.signal(signal.SIGINT, self._stop_command)
        usual_hook, sys.unraisablehook = sys.unraisablehook, self._unraisable
        try:
            while not self._table.seat.finished:
                self._turn()
        except EOFError:
            pass
        finally:
            signal.signal(signal.SIGINT, usual)
            sys.unraisablehook = usual_hook
        self._conversation.close()

    def _turn(self) -> None:
        self._refresh()
        prompt = self._prompt
        prompt.app.erase_when_done = False
        self._sizes.clear()
        if may_hold_secret(self._table.view, prompt.app.clipboard.get_data().text):  # cut by Ctrl-U, say
            prompt.clipboard = InMemoryClipboard()
        try:
            text = prompt.prompt(pre_run=self._wake, handle_sigint=False)
        except KeyboardInterrupt:
            if not prompt.default_buffer.text:
                self._conversation.interrupt()
            return
        erased = prompt.app.erase_when_done
        with suppress(KeyboardInterrupt):
            self._busy = True
            is_secret = self._conversation.typed(text, erased=erased)
            self._busy = False
            if not is_secret:
                self._history.keep(text)

    def _refresh(self) -> None:
        """After each reply."""
        self._editor.refresh()
        self._has_panel = is_on()
        self._panel = lru_cache(1)(partial(panel, self._table.view))

    def _foot(self) -> FormattedText:
        screen = self._screen
        has_room = self._has_panel and not screen.above_prompt()
        rows = self._panel(screen.width, min(screen.height // 3, screen.height - PROMPT_ROWS)) if has_room else []
        bar = toolbar(self._table, self._voice, screen.width, in_block=self._conversation.in_block)
        return styled([*((f"panel,{style}", text) for style, text in joined(rows)), ("", bar)])

    def _hide_secret(self, _: object) -> None:
        """Any key says that it has been read."""
        if self._screen.above_prompt():
            self._screen.exposed |= self._leaves_traces()
        if self._screen.exposed:
            self._prompt.app.renderer.clear()  # so that the prompt is drawn afresh
        self._screen.forget()
        self._prompt.app.invalidate()

    def _erase_secret(self, _: object) -> None:
        """A line that may be one does not stay where it was typed, whether Enter ended it or Ctrl-C."""
        app = self._prompt.app
        if app.is_done:
            is_secret, traces = self._is_typing_secret(), self._leaves_traces()
            self._screen.exposed |= is_secret and traces
            # Any game may have a secret roll. A line that turns out to be none is shown again.
            app.erase_when_done = is_secret or (not traces and "secret" in app.current_buffer.text.lower())

    def _is_typing_secret(self) -> bool:
        return may_hold_secret(self._table.view, self._prompt.default_buffer.text)

    def _leaves_traces(self) -> bool:
        """Whether the prompt may reach the scrollback: by a resize, or in tmux by being erased from the top row."""
        try:
            return len(self._sizes) > 1 or self._prompt.app.renderer.rows_above_layout <= 0
        except HeightIsUnknownError:
            return True

    def _stop_command(self, *_: object) -> None:
        """At the prompt Ctrl-C is a key. As a signal, it would break asyncio while a prompt starts or ends."""
        if self._busy:
            self._busy = False
            raise KeyboardInterrupt

    def _unraisable(self, fault: "sys.UnraisableHookArgs") -> None:
        """A Ctrl-C that lands in a finalizer stops nothing, so the next one must."""
        if fault.exc_type is KeyboardInterrupt:
            self._busy = True
        else:
            sys.__unraisablehook__(fault)

    def _post(self, job: Job) -> None:
        """From any thread. Between two prompts there is no loop to wake, and the next prompt finds the job."""
        self._jobs.append(job)
        if loop := self._prompt.app.loop:
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(self._wake)

    def _wake(self) -> None:
        app = self._prompt.app
        if self._jobs and app.context is not None and app.loop and not app.is_done:
            if self._screen.above_prompt() or self._is_typing_secret():
                self._screen.exposed |= self._leaves_traces()
            app.loop.call_soon(lambda: run_in_terminal(self._work), context=app.context.copy())

    def _work(self) -> None:
        app = self._prompt.app
        while self._jobs and not app.is_done:  # or else a typed line comes first
            self._conversation.heard(self._jobs.popleft())
            self._refresh()
            if self._table.seat.finished:
                app.exit(result="")

    def _keys(self) -> KeyBindings:
        keys, voice = KeyBindings(), self._voice

        @keys.add("c-l")
        def clear(event: KeyPressEvent) -> None:
            run_in_terminal(self._conversation.clear)

        # prompt-toolkit's own prefix search switches off completion while typing.
        @keys.add("up", filter=~is_searching)
        @keys.add("down", filter=~is_searching & ~has_completions)
        def recall(event: KeyPressEvent) -> None:
            buffer, is_up = event.current_buffer, event.key_sequence[0].key == "up"
            if is_up and buffer.complete_state and buffer.complete_state.current_completion:
                buffer.complete_previous()
                return
            buffer.complete_state = None
            usual, buffer.enable_history_search = buffer.enable_history_search, Always()
            buffer.auto_up() if is_up else buffer.auto_down()
            buffer.enable_history_search = usual

        if voice:
            keys.add("f2")(push := lambda event: voice.push())
            keys.add("c-space")(push)
            keys.add("f3")(lambda event: voice.toggle_mute())
        return keys
