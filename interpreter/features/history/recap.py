"""Where the table left off."""

from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.core.features import ShellCommand
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game import Context


def played(view: View) -> list[AnyGame]:
    """The games that this campaign has sheets for."""
    return [view.catalog.get(game) for game in view.catalog.ids() if view.world.has(game)]


def recap(view: View) -> list[str]:
    """A few lines for a table that reopens its campaign; none if it is new."""
    journal = view.journal
    last = journal.entry(journal.head)
    if last is None:
        return []
    lines = [f'Campaign "{journal.name}", last played on {last.at[:10]}.']
    lines += [f"{game.title}: {text}" for game in played(view) if (text := game.recap(view.world.get(game)))]
    return [*lines, f"Last: {last.record.command}. {last.record.verdict}"]


class Recap(ShellCommand):
    def words(self) -> str:
        return "recap"

    def run(self, view: View, context: Context) -> Reply:
        verdict, *lines = recap(view) or ["Nothing has happened yet."]
        return Reply("show", verdict, lines)
