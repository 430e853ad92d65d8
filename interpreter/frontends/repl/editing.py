"""Completion, highlighting, suggestions and history, in the forms that prompt-toolkit takes."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from prompt_toolkit.auto_suggest import AutoSuggest, Suggestion
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory
from prompt_toolkit.lexers import Lexer

from sayroll.grammar.parser.words import fold
from sayroll.interpreter.core.features import features
from sayroll.interpreter.core.language import language_of
from sayroll.interpreter.features.macros.keywords import KEYWORDS
from sayroll.interpreter.frontends.repl.completion import chart_of, complete
from sayroll.interpreter.frontends.repl.conversation import Conversation
from sayroll.interpreter.frontends.repl.highlight import highlight
from sayroll.interpreter.frontends.repl.screen import styled

MAX_HISTORY = 2000
MAX_CHECKED = 5


class Editor(Completer, Lexer, AutoSuggest):
    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        self.refresh()

    def refresh(self) -> None:
        """After each reply, since it may have changed the names, the game or the open question."""
        table = self._conversation.table
        chart_of.cache_clear()
        self._reader = language_of(table.view)
        self._examples = [example for game in table.view.games() for example in game.examples]
        self._examples += [example for feature in features() for example in feature.examples]
        self._titles = {game.id: game.title for game in table.view.games()}
        last = table.seat.last_reply
        self._suggested: Sequence[str] = last.suggestions if last and not last.secret else ()

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        text = document.current_line_before_cursor
        if not text.strip():
            if not complete_event.completion_requested:
                return
            yield from (Completion(line, display_meta="suggested") for line in self._suggested)
        for start, phrase, hint in complete(self._reader, text, self._examples):
            yield Completion(
                phrase, start - len(text), display=phrase or "…", display_meta=self._titles.get(hint, hint)
            )
        typed = text.lstrip()
        for word in KEYWORDS:
            if typed and word.startswith(typed):
                yield Completion(word, -len(typed), display_meta="script")

    def lex_document(self, document: Document) -> Callable[[int], StyleAndTextTuples]:
        judge = not self._conversation.in_block
        return lambda number: styled(highlight(self._reader, document.lines[number], judge=judge))

    def get_suggestion(self, buffer: Buffer, document: Document) -> Suggestion | None:
        """The rest of an earlier line that starts this way, or else of an example. Never of a line with a typo."""
        text = document.text
        known = (*self._suggested, *reversed(buffer.history.get_strings()), *self._examples)
        lines = (line for line in known if len(line) > len(text) and fold(line[: len(text)]) == fold(text))
        for line in islice(lines, MAX_CHECKED if text.strip() else 0):
            if "\n" not in line and (chart := chart_of(self._reader, line)) and chart.whole:
                return Suggestion(line[len(text) :])
        return None


class LineHistory(FileHistory):
    """Lines are kept only once their reply is known to be no secret. A history that cannot be stored stops nothing."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)

    def append_string(self, string: str) -> None:
        pass

    def keep(self, line: str) -> None:
        if line.strip() and self.get_strings()[-1:] != [line]:
            with suppress(OSError, UnicodeError):
                super().append_string(line)

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return list(islice(super().load_history_strings(), MAX_HISTORY))
        return []
