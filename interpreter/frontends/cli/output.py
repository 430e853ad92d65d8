"""Replies as plain lines or JSON."""

import json
import sys

from sayroll.interpreter.core.reply import Reply, printable
from sayroll.interpreter.game.outcome import Sheet

WIDEST = 110


class Output:
    def __init__(self, *, as_json: bool, plain: bool = False) -> None:
        self.as_json, self.plain = as_json, plain
        self.failed = False

    def reply(self, reply: Reply) -> None:
        self.failed |= reply.kind == "error"
        if self.as_json:
            print(json.dumps(reply.json(), default=dict), flush=True)
        else:
            if heard := reply.extra.get("heard"):
                print(f"Heard: {heard}")
            text = reply.text if self.plain else reply.worded(aligned)
            print(printable(text), file=sys.stderr if reply.kind == "error" else sys.stdout, flush=True)

    def notice(self, text: str) -> None:
        """A message that answers no command."""
        print(printable(text), file=sys.stderr, flush=True)


def aligned(sheet: Sheet) -> list[str]:
    """A table with headers in columns of plain characters. Any other, or one too wide, is sentences."""
    if sheet.chart or not (sheet.headers and sheet.rows):
        return sheet.lines()
    from shutil import get_terminal_size

    from wcwidth import ljust, width

    grid = [[" ".join(printable(str(cell)).split()) for cell in row] for row in (sheet.headers, *sheet.rows)]
    widths = [max(map(width, column)) for column in zip(*grid, strict=True)]
    lines = ["  ".join(map(ljust, row, widths)).rstrip() for row in grid]
    if max(map(width, lines)) > (get_terminal_size().columns if sys.stdout.isatty() else WIDEST):
        return sheet.lines()
    return [sheet.title, *lines] if sheet.title else lines
