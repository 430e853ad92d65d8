"""Rows of styled text, measured in a terminal's columns."""

from prompt_toolkit.utils import get_cwidth
from wcwidth import clip, wrap

from sayroll.interpreter.core.reply import printable
from sayroll.interpreter.frontends.repl.highlight import Span

Row = list[Span]

width_of = get_cwidth


def wrapped(text: str, width: int) -> list[str]:
    """Not with textwrap, which counts characters: some take two columns."""
    texts = (" ".join(line.split()) for line in printable(text).split("\n"))
    return [line for text in texts for line in wrap(text, width, line_break="ascii", break_on_hyphens=False) or [""]]


def paragraph(style: str, text: str, width: int, indent: int = 0, hanging: int = 0) -> list[Row]:
    lines = wrapped(text, max(width - indent - hanging, 10))
    return [[("", " " * (indent + (hanging if place else 0))), (style, line)] for place, line in enumerate(lines)]


def clipped(row: Row, width: int) -> Row:
    """It ends in an ellipsis if any words were lost."""
    if width_of("".join(text for _, text in row).rstrip()) > width:
        return [*_within(row, width - 1), ("", "…")]
    return _within(row, width)


def _within(row: Row, width: int) -> Row:
    return [(style, clip(text, 0, max(width - row_width(row[:at]), 0))) for at, (style, text) in enumerate(row)]


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def row_width(row: Row) -> int:
    return sum(width_of(text) for _, text in row)
