"""Rows of styled text, measured in a terminal's columns."""

from prompt_toolkit.utils import get_cwidth

from sayroll.interpreter.core.reply import printable
from sayroll.interpreter.frontends.repl.highlight import Span

Row = list[Span]

width_of = get_cwidth


def wrapped(text: str, width: int) -> list[str]:
    """textwrap counts characters, and some take two columns."""
    lines = []
    for paragraph in printable(text).split("\n"):
        line = ""
        for word in paragraph.split():
            if line and width_of(f"{line} {word}") > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while width_of(line) > width and len(line) > 1:
                lines.append(head := cut(line, width) or line[0])
                line = line[len(head) :]
        lines.append(line)
    return lines


def paragraph(style: str, text: str, width: int, indent: int = 0, hanging: int = 0) -> list[Row]:
    lines = wrapped(text, max(width - indent - hanging, 10))
    return [[("", " " * (indent + (hanging if place else 0))), (style, line)] for place, line in enumerate(lines)]


def cut(text: str, width: int) -> str:
    text = text[: max(width, 0)]
    while width_of(text) > width > 0:
        text = text[:-1]
    return text


def row_width(row: Row) -> int:
    return sum(width_of(text) for _, text in row)
