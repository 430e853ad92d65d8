"""Sheets as compact tables, with their meters as pips or bars."""

from itertools import zip_longest

from sayroll.interpreter.frontends.repl.text import Row, one_line, paragraph, row_width, width_of, wrapped
from sayroll.interpreter.game import Cell, Meter, Sheet

INDENT = 2
GAP = 2
MAX_PIPS = 8
BAR = 10
CHART_BAR = 40
NARROWEST = 14
"""Text is squeezed into a narrower column only to keep a table with headers from becoming sentences."""

_EIGHTHS = " ▏▎▍▌▋▊▉"


def draw_sheet(sheet: Sheet, width: int) -> list[Row]:
    if not sheet.rows and not sheet.title:
        return []
    grid = [list(row) for row in ([sheet.headers] if sheet.headers else []) + list(sheet.rows)]
    widths = _widths(sheet, grid, width - INDENT)
    if widths is None and sheet.headers and not sheet.chart:  # bars become numbers, and cells wrap at every word
        grid = [[_without_bar(cell) for cell in row] for row in grid]
        widths = _widths(sheet, grid, width - INDENT, narrowest=1)
    if widths is None and sheet.splits and len(sheet.headers) > 2:
        cut = len(sheet.headers) // 2 + 1
        halves = [row[:cut] for row in grid], [[row[0], *row[cut:]] for row in grid]
        first, second = (
            draw_sheet(sheet._replace(headers=list(map(str, top)), rows=rest), width) for top, *rest in halves
        )
        return [*first, [], *second]
    if widths is None:
        return [row for line in sheet.lines() for row in paragraph("", line, width, INDENT, 2)]
    rows = paragraph("heading", sheet.title, width, INDENT) if sheet.title else []
    figures = [all(map(_is_figure, column)) for column in zip_longest(*sheet.rows, fillvalue="")]
    for place, cells in enumerate(grid):
        style = "quiet" if sheet.headers and place == 0 else ""
        drawn = [_draw(cell, room, style, sheet.chart) for cell, room in zip(cells, widths, strict=False)]
        for parts in zip_longest(*drawn, fillvalue=[]):
            row: Row = [("", " " * INDENT)]
            for part, room, is_figure in zip_longest(parts, widths[: len(parts)], figures[: len(parts)]):
                padding = [("", " " * (room - row_width(part)))]
                row += [*(padding + part if is_figure else part + padding), ("", " " * GAP)]
            while row and not row[-1][1].strip():
                row.pop()
            rows.append(row)
    return rows


def drawn_on_a_line(cell: Cell, bars: bool) -> Row:
    cell = cell if bars else _without_bar(cell)
    return _meter(cell) if isinstance(cell, Meter) else [("", one_line(str(cell)))]


def _without_bar(cell: Cell) -> Cell:
    return f"{cell.value}/{cell.maximum}" if isinstance(cell, Meter) and cell.maximum > MAX_PIPS else cell


def _widths(sheet: Sheet, grid: list[list[Cell]], room: int, narrowest: int = NARROWEST) -> list[int] | None:
    """Each column as wide as it likes, then the widest narrowed until all fit. None if they cannot."""
    widths, floors = [], []
    for column in zip_longest(*grid, fillvalue=""):
        natural = max(row_width(row) for cell in column for row in _draw(cell, 10_000, "", False))
        meters = [row_width(_meter(cell)) for cell in column if isinstance(cell, Meter)]
        words = [width_of(word) for cell in column for word in str(cell).split()]
        is_chart = sheet.chart and meters
        widths.append(CHART_BAR if is_chart else natural)
        floors.append(1 if is_chart else max([min(natural, narrowest), *meters, *(min(w, 24) for w in words)]))
    room -= GAP * (len(widths) - 1)
    if sum(floors) > room:
        return None
    widths = [min(width, room) for width in widths]
    while sum(widths) > room:
        widths[max(range(len(widths)), key=lambda column: widths[column] - floors[column])] -= 1
    return widths


def _draw(cell: Cell, room: int, style: str, chart: bool) -> list[Row]:
    if not isinstance(cell, Meter):
        return [[(style, line)] for line in wrapped(str(cell), max(room, 1))]
    if not chart:
        return [_meter(cell)]
    whole, part = divmod(_filled(cell, room * 8), 8)
    return [[("meter", ("█" * whole + _EIGHTHS[part]).rstrip())]]


def _meter(meter: Meter) -> Row:
    full, empty, size = ("●", "○", max(meter.maximum, 0)) if meter.maximum <= MAX_PIPS else ("█", "░", BAR)
    filled = _filled(meter, size)
    return [("meter", full * filled), ("quiet", empty * (size - filled)), ("", f" {meter.value}/{meter.maximum}")]


def _filled(meter: Meter, size: int) -> int:
    """Only nothing looks empty, and only the maximum looks full."""
    if meter.value <= 0:
        return 0
    if meter.value >= meter.maximum:
        return size
    return min(max(round(meter.value * size / meter.maximum), 1), size - 1)


def _is_figure(cell: Cell) -> bool:
    return not isinstance(cell, Meter) and not str(cell).strip("+-<>0123456789.,% ")
