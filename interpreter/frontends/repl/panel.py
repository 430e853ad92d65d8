"""The party, kept on screen under the prompt: one row each, in the order of their turns."""

from sayroll.interpreter.core.view import View
from sayroll.interpreter.frontends.repl.sheets import GAP, INDENT, drawn_on_a_line
from sayroll.interpreter.frontends.repl.text import Row, clipped, row_width
from sayroll.interpreter.game import PARTY, Cell, Meter
from sayroll.interpreter.game.definition import roster_of, whose_turn
from sayroll.interpreter.game.party import STATUS, TURN, party_table

FEWEST_ROWS = 3  # the headers, someone, and a count of the rest
STATUS_ROOM = 14  # a game's lesser columns give way to leave this much for conditions
NAME_ROOM = 12


def panel(view: View, width: int, height: int) -> list[Row]:
    """Where there are too many, whoever has the turn comes first, then the party."""
    game = view.catalog.get(view.seat.last_game) if view.seat.last_game else None
    roster = roster_of(game) if game else None
    if not (game and roster) or height < FEWEST_ROWS:
        return []
    state = view.world.get(game)
    turn, members = whose_turn(game, state), roster.members(state)
    names = list(dict.fromkeys(name for name in (*roster.turns.order(state).counts, *members) if name in members))
    room = height - 1 - (len(names) >= height)
    chosen = set(sorted(names, key=lambda name: (name != turn, roster.side(state, name) != PARTY))[:room])
    shown = [name for name in names if name in chosen]
    if not shown:
        return []
    sheet = party_table(roster, state, shown)
    columns = {header: cells for header, *cells in zip(sheet.headers, *sheet.rows, strict=True) if header != TURN}
    drawn = _fitted(columns, width - INDENT - 1)
    rows = []
    for name, *cells in zip([None, *shown], *drawn, strict=True):
        marker = ("question", ">".ljust(INDENT)) if turn and name == turn else ("", " " * INDENT)
        rows.append([marker, *(span for cell in cells for span in cell)])
    if len(shown) < len(names):
        rows.append([("quiet", f'{" " * INDENT}and {len(names) - len(shown)} more: "show everyone"')])
    rows = [clipped(row, width - 1) for row in rows]
    return [[*row, ("", " " * (width - row_width(row)))] for row in rows]  # or the toolbar's colour fills the rest


def _fitted(columns: dict[str, list[Cell]], room: int) -> list[list[Row]]:
    """As the room runs out, bars become numbers and long names are cut. Then the game's columns go, but for health."""
    drawn = {header: _column(header, cells, room, bars=True) for header, cells in columns.items()}

    def is_too_wide() -> bool:
        widths = {header: row_width(column[0]) for header, column in drawn.items()}
        return min(widths.pop(STATUS, 0), STATUS_ROOM) + sum(widths.values()) - GAP > room

    first, *own = (header for header in columns if header != STATUS)
    if is_too_wide():
        drawn = {header: _column(header, cells, room, bars=False) for header, cells in columns.items()}
        drawn[first] = _column(first, columns[first], max(NAME_ROOM, room // 3), bars=False)
    always = int(STATUS not in columns or any(isinstance(columns[header][0], Meter) for header in own[:1]))
    while own[always:] and is_too_wide():
        del drawn[own.pop()]
    return list(drawn.values())


def _column(header: str, cells: list[Cell], room: int, *, bars: bool) -> list[Row]:
    """Its cells, all as wide as each other."""
    rows = [clipped(row, room) for row in ([("quiet", header)], *(drawn_on_a_line(cell, bars) for cell in cells))]
    width = max(map(row_width, rows)) + GAP
    return [[*row, ("", " " * (width - row_width(row)))] for row in rows]
