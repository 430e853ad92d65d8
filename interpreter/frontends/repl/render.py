"""A reply on the screen: the verdict first, then the dice and what followed, then any sheets."""

from sayroll.interpreter.core.reply import Reply, printable
from sayroll.interpreter.frontends.repl.sheets import INDENT, draw_sheet
from sayroll.interpreter.frontends.repl.text import Row, paragraph, row_width, width_of

MAX_WIDTH = 110
"""Longer lines of prose are hard to read."""

_OUTCOMES = dict.fromkeys(("awesome", "success", "critical", "hit"), "good")
_OUTCOMES |= dict.fromkeys(("failure", "disaster", "miss"), "bad")


def render(reply: Reply, width: int) -> list[Row]:
    prose = min(width, MAX_WIDTH)
    if reply.kind == "ignored":
        return paragraph("quiet", reply.verdict, prose, hanging=INDENT)
    style = reply.kind if reply.kind in ("error", "question") else _OUTCOMES.get(reply.outcome or "", "verdict")
    place = f" (line {reply.line}, column {reply.column or 1})" if reply.kind == "error" and reply.line else ""
    rows = paragraph(style, reply.verdict + place, prose)
    if reply.label and reply.label not in reply.verdict:
        label = printable(f"[{reply.label}]")
        if row_width(rows[-1]) + 1 + width_of(label) <= width:
            rows[-1].append(("quiet", f" {label}"))
        else:
            rows += paragraph("quiet", label, prose, INDENT)
    for line in (line for text in reply.lines for line in text.split("\n")):
        depth = len(line) - len(line.lstrip(" "))
        is_example = depth and reply.kind == "help"
        rows += paragraph("command" if is_example else "", line, prose, INDENT + min(depth, prose // 2), INDENT)
    for number, sheet in enumerate(reply.sheets):
        is_titled = number == 0 and not reply.lines and reply.verdict.startswith(sheet.title)
        rows += [[]] * bool(number) + draw_sheet(sheet._replace(title="") if is_titled else sheet, width)
    if reply.source:
        rows += paragraph("quiet", f"Source: {reply.source}", prose, INDENT, INDENT)
    for number, suggestion in enumerate(reply.suggestions):
        first, *rest = paragraph("command", suggestion, prose, 7, INDENT)
        rows += [[("quiet", "   or  " if number else "  Try  "), first[1]], *rest]
    return rows
