from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from sayroll.grammar.parser.lexicon import Deferred, Lexicon
from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.core.features import Feature
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.lookups.commands import Contents, Lookup, Search
from sayroll.interpreter.features.lookups.finding import topics
from sayroll.interpreter.features.lookups.help import Help, subjects
from sayroll.interpreter.features.lookups.questions import rescue


def _lexicons(view: View) -> Sequence[Lexicon]:
    return [_subjects(view.catalog), *(lexicon for outline in view.outlines() for lexicon in topics(outline))]


@lru_cache(maxsize=4)
def _subjects(catalog: Catalog) -> Lexicon:
    return Deferred("SUBJECT", lambda: subjects(catalog))


FEATURE = Feature(
    [Path(__file__).with_name("lookups.lark")],
    [Lookup, Search, Contents, Help],
    _lexicons,
    sound_alikes={"lookup": ["look up"]},
    examples=["topics", "help dice"],
    rescue=rescue,
)
