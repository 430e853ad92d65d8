"""Arithmetic aloud, up to its result: `14 from the blade, 19 from the smite, so 33`. Only the result counts."""

from collections.abc import Iterator
from typing import Any

from sayroll.grammar.faces import PLURALS
from sayroll.grammar.parser.costs import CHAIN_COST
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.numbers import numbers_at
from sayroll.grammar.parser.story import CONDITIONS

MAX_WORDS = 24
_OPERATORS = frozenset(("plus", "minus", "doubled", "halved", "times"))
_AFTER_A_TERM = _OPERATORS | {"from", "for", "because", "and", "on", "with", "is", "points", "damage", "more", "extra"}
_NO_WORKING = CONDITIONS - {"then"} | {
    *("natural", "nat", "crit", "critical"),  # the die itself must not be lost
    *("no", "not", "need", "needs", "needed", "dc", "ac", "armor", "left", "hp", "level", "or", "each"),
}


def working(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """It opens with a number or a sign, and its numbers count nothing: `12 gold plus 5 silver` is other talk."""
    words, terms, has_operator = line.words, 0, False
    for index, word in enumerate(words[at : min(at + MAX_WORDS, len(words) - 1)], at):
        number_end = max((end for _, end in numbers_at(words, index)), default=0)
        is_a_count = 0 < number_end < len(words) and not (
            words[number_end].after_pause or words[number_end].key in _AFTER_A_TERM or words[number_end].key in PLURALS
        )
        is_astray = index == at and not (number_end or word.key in _OPERATORS)
        if is_a_count or is_astray or word.key in _NO_WORKING or word.key.endswith("n't"):
            return
        terms, has_operator = terms + bool(number_end), has_operator or word.key in _OPERATORS or word.key in PLURALS
        if words[index + 1].after_pause and terms + has_operator > 1:
            yield None, index + 1, CHAIN_COST
