"""Replies on a terminal that has colour and knows its width."""

from prompt_toolkit import print_formatted_text
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.output import Output

from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.frontends.repl.conversation import PROMPT, WIPE
from sayroll.interpreter.frontends.repl.highlight import Span
from sayroll.interpreter.frontends.repl.render import render
from sayroll.interpreter.frontends.repl.text import Row, paragraph, width_of
from sayroll.interpreter.frontends.repl.theme import STYLE


def styled(spans: list[Span]) -> FormattedText:
    return FormattedText([(f"class:{style}" if style else "", text) for style, text in spans])


class FullScreen:
    def __init__(self, output: Output) -> None:
        self._output = output

    @property
    def width(self) -> int:
        return self._output.get_size().columns

    def show(self, reply: Reply, typed: str | None = None) -> None:
        rows = render(reply, self.width)
        if typed is not None and reply.column and width_of(PROMPT + typed) < self.width - 1:
            rows.insert(0, [("error", " " * width_of(PROMPT + typed.ljust(reply.column)[: reply.column - 1]) + "^")])
        self._print([*rows, []])

    def notice(self, text: str) -> None:
        self._print(paragraph("quiet", text, self.width))

    def wipe(self) -> None:
        self._output.write_raw(WIPE)
        self._output.flush()

    def _print(self, rows: list[Row]) -> None:
        spans = [span for row in rows for span in (*row, ("", "\n"))]
        print_formatted_text(styled(spans), end="", style=STYLE, output=self._output)
