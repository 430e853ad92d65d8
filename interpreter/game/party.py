"""Everyone at a glance: the table of `show party`, which the prompt can also keep on screen."""

from collections.abc import Iterable
from typing import TypeVar

from sayroll.interpreter.game.kit import FOES, NEUTRAL, PARTY
from sayroll.interpreter.game.outcome import Cell, Sheet
from sayroll.interpreter.game.roster import Roster

S = TypeVar("S")

STATUS, TURN = "Status", "Turn"
_SIDES = {PARTY: "", FOES: "foe", NEUTRAL: "npc"}


def party_table(roster: Roster[S], state: S, names: Iterable[str] | None = None, turn: str = "") -> Sheet:
    """A row each: the game's own columns, then conditions and whose turn it is. A column that is all blank goes."""
    turn = turn or roster.turns.order(state).turn
    rows: dict[str, dict[str, Cell]] = {}
    for name in roster.members(state) if names is None else names:
        side = roster.side(state, name)
        status = ", ".join(roster.status(state, name))
        rows[name] = {**roster.glance(state, name), "Side": _SIDES.get(side, side), STATUS: status}
        rows[name][TURN] = "now" if name == turn else ""
    every = dict.fromkeys(header for row in rows.values() for header in row)
    headers = [header for header in every if any(row.get(header, "") != "" for row in rows.values())]
    cells = [(name, *(row.get(header, "") for header in headers)) for name, row in rows.items()]
    return Sheet("", ("Name", *headers), cells, splits=True)
