"""The toolbar shows what the screen does not: the game, whose turn it is, any open question and the microphone."""

from sayroll.interpreter.repl.text import cut, width_of
from sayroll.interpreter.shell.companion import Companion
from sayroll.interpreter.shell.reply import printable
from sayroll.interpreter.shell.session import Session
from sayroll.interpreter.shell.settings import SETTINGS

_BAR = " │ "


def toolbar(session: Session, companion: Companion | None, width: int, *, in_block: bool = False) -> str:
    """One line, and above it the open question. Where the line is too long, the less needed parts go."""
    game = session.catalog.get(session.last_game) if session.last_game else None
    settings = session.world.get(SETTINGS)
    own = [owner for owner, asks in settings.own_dice.items() if asks]
    keys = "F2 talk, F3 mute" if companion else "Tab completes, Ctrl-D leaves"
    parts = [  # (how much it is needed, text)
        (4, game.title + ("" if session.pinned else " (not pinned)") if game else "No game yet"),
        (3, game.status(session.world.get(game)) if game else ""),
        (2, "own dice" if settings.all_own_dice else f"own dice: {', '.join(own)}" if own else ""),
        (5, f"mic: {companion.status()}" if companion else ""),
        (1, '"end" closes the block, Ctrl-C drops it' if in_block else keys),
    ]
    parts = [(need, _one_line(text)) for need, text in parts if text]
    while len(parts) > 1 and width_of(_BAR.join(text for _, text in parts)) + 2 > width:
        if game and (4, game.id) not in parts and min(parts)[0] > 1:
            parts[0] = (4, game.id)
        elif min(parts)[0] == 3 and (spare := width - 2 - sum(width_of(t + _BAR) for n, t in parts if n != 3)) > 8:
            parts = [(need, _fitted(text, spare) if need == 3 else text) for need, text in parts]
        else:
            parts.remove(min(parts))
            game = game if parts[0][0] == 4 else None
    lines = [_one_line(f"? {session.question.prompt}")] if session.question else []
    return "\n".join(_fitted(f" {line}", width - 1) for line in [*lines, _BAR.join(text for _, text in parts)])


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _fitted(text: str, width: int) -> str:
    return text if width_of(text) <= width else cut(text, width - 1) + "…"
