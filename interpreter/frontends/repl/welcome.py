"""The first thing that a table sees."""

from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.table import Table
from sayroll.interpreter.features.history.listing import recap
from sayroll.interpreter.features.lookups.help import FIRST_EXAMPLES
from sayroll.interpreter.game import Sheet

_MORE = '"help" shows more, and "quit" leaves. Everything is saved as you play.'


def welcome(table: Table) -> list[Reply]:
    """A returning table gets a recap. A new one gets the games, and three lines that work as they stand."""
    if lines := recap(table.view):
        return [Reply("help", "Welcome back to sayroll.", [*lines, '"help" shows what to say.'])]
    games = table.view.games()
    if table.seat.pinned:
        tries = [f"  {example}" for example in games[0].examples[:FIRST_EXAMPLES]]
        return [Reply("help", f"Welcome to sayroll. The game is {games[0].title}. Try:", [*tries, _MORE])]
    choices = Sheet("", (), [(f"game {game.id}", game.title) for game in games])
    tries = [f"  {game.examples[0]}" for game in games if game.examples][:FIRST_EXAMPLES]
    return [
        Reply("help", "Welcome to sayroll. Choose a game:", sheets=[choices]),
        Reply("help", "Or just try:", [*tries, _MORE]),
    ]
