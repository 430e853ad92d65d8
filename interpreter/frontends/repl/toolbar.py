"""The toolbar shows what the screen does not: the game, whose turn it is, any open question and the microphone."""

from sayroll.interpreter.core.settings import SETTINGS
from sayroll.interpreter.core.table import Table
from sayroll.interpreter.frontends.repl.text import clipped, one_line, width_of
from sayroll.interpreter.frontends.voice.live import Voice

_BAR = " │ "


def toolbar(table: Table, voice: Voice | None, width: int, *, in_block: bool = False) -> str:
    """One line, with any open question above it. On a narrow screen the key hints go, then the game's full title."""
    title, short, status = "No game yet", "no game", ""
    if table.seat.last_game:
        game = table.campaign.catalog.get(table.seat.last_game)
        title, short = game.title + ("" if table.seat.pinned else " (not pinned)"), game.id
        status = game.status(table.campaign.world.get(game))
    settings = table.campaign.world.get(SETTINGS)
    owners = ", ".join(owner for owner, asks in settings.own_dice.items() if asks)
    dice = "own dice" if settings.all_own_dice else owners and f"own dice: {owners}"
    microphone = f"mic: {voice.status()}" if voice else ""
    keys = "F2 talk, F3 mute" if voice and voice.listening else "Tab completes"
    block = '"end" closes the block' if in_block else ""
    layouts = [
        (block, title, status, dice, microphone, keys),
        (block, title, status, dice, microphone),
        (block, short, status, dice, microphone),
        (block, microphone, short, status, dice),  # this one is cut short, so the microphone moves up
    ]
    lines = [one_line(_BAR.join(filter(None, parts))) for parts in layouts]
    shown = [next((line for line in lines if width_of(line) + 2 <= width), lines[-1])]
    if table.seat.question:
        shown.insert(0, one_line(f"? {table.seat.question.prompt}"))
    return "\n".join("".join(text for _, text in clipped([("", f" {line}")], width - 1)) for line in shown)
