"""What follows every move: a winner, or the next turn."""

from dataclasses import replace
from typing import Any

from sayroll.interpreter.game import Context, Outcome, listed
from sayroll.rules.kaleidoscope.state import ALIVE, Voyage
from sayroll.rules.kaleidoscope.tables import WINNING


def whose_turn(state: Voyage) -> str:
    if state.over:
        return f"{state.winner} is the last survivor, and wins." if state.winner else "Nobody survives, so nobody wins."
    player = state.players[state.turn]
    if rival := state.near or listed([name for name in state.holders if player.on_pod and name != player.name], "or"):
        return f"{player.name} must push away from {rival}, or roll the encounter."
    proxy = f", and {player.proxy} flicks for them" if player.proxy and state.disaster else ""
    return f"It is {player.name}'s turn to {'flick again' if state.pushed else state.action}{proxy}."


def settled(state: Voyage, context: Context, news: str, outcome: str | None = None, **data: Any) -> Outcome[Voyage]:
    """Say what happened, then who has won or who is next."""
    alive = state.alive
    over = not alive or (len(alive) == 1 and (context.ruling("last survivor") or bool(state.holders)))
    state = replace(state, over=over, near=state.near if state.near in alive else "")
    if state.players[state.turn or next(iter(state.players))].fate != ALIVE or not state.turn:
        state = state.after(state.turn or list(state.players)[-1])
    if over:
        context.because("The last survivor wins.", source=WINNING)
        context.because("The pod is not needed, and if the last two go together nobody wins.", ruling="last survivor")
    else:
        context.because("Turns go round as seated, and skip anyone who is out.", ruling="seating")
    return Outcome(state, f"{news} {whose_turn(state)}".strip(), outcome, data=state.facts() | data)
