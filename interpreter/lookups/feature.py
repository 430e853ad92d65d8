from collections.abc import Sequence
from typing import TYPE_CHECKING

from sayroll.grammar.compiled import FOLDER
from sayroll.grammar.lexicon import Deferred, Lexicon
from sayroll.interpreter.journal.world import World
from sayroll.interpreter.lookups.commands import Contents, Lookup, Search
from sayroll.interpreter.lookups.help import Help, subjects
from sayroll.interpreter.lookups.questions import rescue
from sayroll.interpreter.lookups.shelf import topics
from sayroll.interpreter.shell.features import Feature

if TYPE_CHECKING:
    from sayroll.interpreter.shell.session import Session


def _lexicons(session: "Session", world: World) -> Sequence[Lexicon]:
    pages = Deferred("SUBJECT", lambda: subjects(session.catalog.all()))
    return [pages, *(lexicon for game in session.games() for lexicon in topics(game))]


FEATURE = Feature(
    [FOLDER / "lookups.lark"],
    [Lookup, Search, Contents, Help],
    _lexicons,
    sound_alikes={"lookup": ["look up"]},
    examples=["topics", "help dice"],
    rescue=rescue,
)
