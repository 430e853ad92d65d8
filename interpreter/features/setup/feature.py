from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from sayroll.grammar.parser.lexicon import Deferred, Lexicon
from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.core.features import Feature
from sayroll.interpreter.core.language import lexicon_of
from sayroll.interpreter.core.outline import Outline
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.setup.games import Clear, Games, PinGame, Quit, UnpinGame, titles
from sayroll.interpreter.features.setup.own_dice import OwnDice, SpeakAs
from sayroll.interpreter.features.setup.panel import Panel
from sayroll.interpreter.features.setup.rulings import Rulings, SwitchRuling


def _lexicons(view: View) -> Sequence[Lexicon]:
    return _titles(view.catalog), lexicon_of({"CHARACTER": view.players()}), *map(_rulings, view.outlines()[::-1])


@lru_cache(maxsize=4)
def _titles(catalog: Catalog) -> Lexicon:
    """Deferred, so that a pinned game starts without importing the others."""
    return Deferred("TITLE", lambda: titles(catalog))


@lru_cache(maxsize=32)
def _rulings(outline: Outline) -> Lexicon:
    return Deferred("RULING", lambda: {ruling.id: ruling.id for ruling in outline.game().rulings()})


FEATURE = Feature(
    [Path(__file__).with_name("setup.lark")],
    [PinGame, UnpinGame, Games, Quit, Clear, Panel, OwnDice, SpeakAs, Rulings, SwitchRuling],
    _lexicons,
    sound_alikes={"unpin": ["on pin"]},
    examples=["games", "everyone rolls own dice", "shell rolls for everyone"],
)
