from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from sayroll.grammar.compiled import FOLDER
from sayroll.grammar.lexicon import Deferred, Lexicon
from sayroll.interpreter.journal.world import World
from sayroll.interpreter.shell.catalog import AnyGame, Catalog
from sayroll.interpreter.shell.features import Feature
from sayroll.interpreter.shell.language import lexicon_of
from sayroll.interpreter.table.games import ListGames, PinGame, Quit, UnpinGame, titles
from sayroll.interpreter.table.own_dice import OwnDice
from sayroll.interpreter.table.rulings import ListRulings, SwitchRuling
from sayroll.interpreter.table.screen import ClearScreen

if TYPE_CHECKING:
    from sayroll.interpreter.shell.session import Session


def _lexicons(session: "Session", world: World) -> Sequence[Lexicon]:
    games = session.games()[::-1]  # the game last used has the last word on a name
    players = {name: owner for game in games for name, owner in game.players(world.get(game)).items()}
    return _titles(session.catalog), lexicon_of({"PLAYER": players}), *map(_rulings, games)


@lru_cache(maxsize=4)
def _titles(catalog: Catalog) -> Lexicon:
    """Deferred, so that a pinned game starts without importing the others."""
    return Deferred("TITLE", lambda: titles(catalog))


@lru_cache(maxsize=32)
def _rulings(game: AnyGame) -> Lexicon:
    return Lexicon({"RULING": {ruling.id: ruling.id for ruling in game.rulings()}})


FEATURE = Feature(
    [FOLDER / "table.lark"],
    [PinGame, UnpinGame, ListGames, Quit, ClearScreen, OwnDice, ListRulings, SwitchRuling],
    _lexicons,
    sound_alikes={"unpin": ["on pin"]},
    examples=["games", "everyone rolls own dice", "shell rolls for everyone"],
)
