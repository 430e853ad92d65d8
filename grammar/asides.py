"""Narration inside a command, such as the end of `Max rolls subtle to sneak past the guards`."""

from collections.abc import Collection, Iterable

from sayroll.grammar.errors import Incomplete
from sayroll.grammar.parser.words import keys
from sayroll.grammar.suggest.spelling import closest

MIN_MISSPELT = 6
"""In a shorter word, one slip makes another everyday word too easily."""


def check_asides(asides: Iterable[str], meaningful: Collection[str]) -> None:
    """Reject a reading whose narration holds one of the game's own words, even misspelt, since it would be lost."""
    for word in (word for aside in asides for word in keys(aside)):
        if word in meaningful or (len(word) >= MIN_MISSPELT and closest(word, meaningful)):
            raise Incomplete(f'I cannot tell what "{word}" does there.')
