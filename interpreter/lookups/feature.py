from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from sayroll.grammar.compiled import FOLDER
from sayroll.grammar.lexicon import Deferred, Lexicon
from sayroll.interpreter.journal.world import World
from sayroll.interpreter.lookups.commands import Contents, Lookup, Search
from sayroll.interpreter.lookups.help import Help, subjects
from sayroll.interpreter.lookups.questions import rescue
from sayroll.interpreter.lookups.shelf import topics
from sayroll.interpreter.shell.catalog import Catalog
from sayroll.interpreter.shell.features import Feature

if TYPE_CHECKING:
    from sayroll.interpreter.shell.session import Session


def _lexicons(session: "Session", world: World) -> Sequence[Lexicon]:
    return [_subjects(session.catalog), *(lexicon for game in session.games() for lexicon in topics(game))]


@lru_cache(maxsize=4)
def _subjects(catalog: Catalog) -> Lexicon:
    return Deferred("SUBJECT", lambda: subjects(catalog))


FEATURE = Feature(
    [FOLDER / "lookups.lark"],
    [Lookup, Search, Contents, Help],
    _lexicons,
    sound_alikes={"lookup": ["look up"]},
    examples=["topics", "help dice"],
    rescue=rescue,
)
