"""Which words a grammar has, and which follow which. Written out as a network, every wording would be far too many."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

from sayroll.grammar.parser.grammar import Grammar
from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.grammar.speech.network import said

Pairs = Mapping[str, tuple[str, ...]]
"""By word, those that come next within a phrase."""


@lru_cache(maxsize=128)
def pairs(grammar: Grammar, lexicon: Lexicon, size: int) -> Pairs:
    """`size` tells when a lexicon has grown in place."""
    found: dict[str, set[str]] = defaultdict(set)
    for terminal in grammar.rules.terminals:
        for phrase, _ in lexicon.of(terminal):
            for word, following in pairwise((*said(phrase), "")):
                found[word].add(following)
    return {word: tuple(sorted(followers - {""})) for word, followers in found.items()}
