"""Where the table left off."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.core.features import ShellCommand
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.game import Context

if TYPE_CHECKING:
    from sayroll.interpreter.core.table import Session


def played(session: "Session") -> list[AnyGame]:
    """The games that this campaign has sheets for."""
    return [session.catalog.get(game) for game in session.catalog.ids() if session.world.has(game)]


def recap(session: "Session") -> list[str]:
    """A few lines for a table that reopens its campaign; none if it is new."""
    journal = session.journal
    last = journal.entry(journal.head)
    if last is None:
        return []
    lines = [f'Campaign "{journal.name}", last played on {last.at[:10]}.']
    lines += [f"{game.title}: {text}" for game in played(session) if (text := game.recap(session.world.get(game)))]
    return [*lines, f"Last: {last.record.command}. {last.record.verdict}"]


@dataclass(frozen=True)
class Recap(ShellCommand):
    def words(self) -> str:
        return "recap"

    def run(self, session: "Session", context: Context) -> Reply:
        verdict, *lines = recap(session) or ["Nothing has happened yet."]
        return Reply("show", verdict, lines)
