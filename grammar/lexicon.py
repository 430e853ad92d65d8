"""Phrases, and the terminals that they stand for."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sayroll.grammar.words import keys

Vocabulary = Mapping[str, Mapping[str, Any]]
"""Declared terminal -> phrase -> the value that the command receives."""


class Branch:
    __slots__ = ("meanings", "onward")

    def __init__(self) -> None:
        self.meanings: list[tuple[str, Any]] = []
        self.onward: dict[str, Branch] = {}


class Lexicon:
    """A trie of phrases. One phrase may mean several things; the parser tries each."""

    def __init__(self, vocabulary: Vocabulary | None = None) -> None:
        self.root = Branch()
        self.phrases: dict[str, list[tuple[str, Any]]] = {}
        for terminal, phrases in (vocabulary or {}).items():
            for phrase, value in phrases.items():
                self.add(terminal, phrase, value)

    def add(self, terminal: str, phrase: str, value: Any) -> None:
        self.phrases.setdefault(terminal, []).append((phrase, value))
        for spelling in _spellings(keys(phrase)):
            branch = self.root
            for key in spelling:
                branch = branch.onward.get(key) or branch.onward.setdefault(key, Branch())
            if (terminal, value) not in branch.meanings:
                branch.meanings.append((terminal, value))


def _spellings(words: tuple[str, ...]) -> Iterator[Iterable[str]]:
    """People leave apostrophes out: `whats`, `dont`."""
    yield words
    if len(words) > 1 or "'" in "".join(words)[1:]:
        joined = " ".join(words)
        if "'" in joined:
            yield joined.replace(" 's", "s").replace("'", "").split()
