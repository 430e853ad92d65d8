"""Replies on a terminal that has colour and knows its width."""

from prompt_toolkit import print_formatted_text
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.output import Output
from prompt_toolkit.styles import Style

from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.frontends.repl.conversation import PROMPT, WIPE
from sayroll.interpreter.frontends.repl.highlight import Span
from sayroll.interpreter.frontends.repl.render import render
from sayroll.interpreter.frontends.repl.text import Row, paragraph, width_of

# The terminal's own colours, to suit a light or a dark scheme. None is the only sign of anything.
# No blue, which many dark schemes lose, and no yellow or white, which light ones do.
STYLE = Style.from_dict(
    {
        "prompt": "bold",
        "quiet": "dim",
        "keyword": "bold",
        "term": "ansigreen",
        "name": "ansicyan",
        "number": "ansibrightmagenta",
        "text": "italic",
        "unknown": "ansired underline",
        "verdict": "bold",
        "good": "ansigreen bold",
        "bad": "ansired bold",
        "question": "ansibrightmagenta bold",
        "error": "ansired bold",
        "heading": "bold",
        "meter": "ansicyan",
        "command": "ansicyan",
        "auto-suggestion": "fg:default dim",
    }
)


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
