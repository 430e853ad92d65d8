"""Choosing the game."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.core.features import ShellCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.game import Context, Sheet

if TYPE_CHECKING:
    from sayroll.interpreter.core.table import Session


def titles(catalog: Catalog) -> dict[str, str]:
    """Each way to name a game -> its id."""
    return {name: game.id for game in catalog.all() for name in (game.id, game.title, *game.aliases)}


@dataclass(frozen=True)
class PinGame(ShellCommand):
    title: str = ""
    text: str = ""

    def words(self) -> str:
        return f"game {self.title or self.text}"

    def resolve(self, session: "Session", world: World, context: Context) -> Self:
        return replace(self, title=session.catalog.get(self.title or self.text).id, text="")

    def run(self, session: "Session", context: Context) -> Reply:
        game = session.catalog.get(self.title)
        session.journal.pin(game.id)
        session.pinned = game.id
        recap = game.recap(session.world.get(game))
        return Reply("change", f"The game is {game.title}.", [recap] if recap else [], game=game.id)


@dataclass(frozen=True)
class UnpinGame(ShellCommand):
    def words(self) -> str:
        return "any game"

    def run(self, session: "Session", context: Context) -> Reply:
        session.journal.pin(None)
        session.pinned = None
        return Reply("change", "No game is pinned: the phrases of every game work.")


@dataclass(frozen=True)
class ListGames(ShellCommand):
    def words(self) -> str:
        return "games"

    def run(self, session: "Session", context: Context) -> Reply:
        games = session.catalog.all()
        verdict = f"The game is {session.games()[0].title}." if session.pinned else "No game is pinned."
        sheet = Sheet("", (), [(f"game {game.id}", game.title) for game in games])
        return Reply("show", verdict, sheets=[sheet], data={"games": [game.id for game in games]})


@dataclass(frozen=True)
class Quit(ShellCommand):
    destroys = True

    def words(self) -> str:
        return "quit"

    def run(self, session: "Session", context: Context) -> Reply:
        session.finished = True
        return Reply("say", "Goodbye.")
