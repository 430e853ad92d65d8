"""Phrases, and the terminals that they stand for."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from functools import cached_property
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

    def of(self, terminal: str) -> list[tuple[str, Any]]:
        return self.phrases.get(terminal, [])

    def may_offer(self, terminals: Container[str], first_word: str) -> bool:
        return True


class Deferred(Lexicon):
    """One terminal's phrases, loaded only once a line could use them, since a whole rulebook is slow to load."""

    def __init__(
        self, terminal: str, load: Callable[[], Mapping[str, Any]], first_words: Container[str] | None = None
    ) -> None:
        self._terminal, self._load, self._first_words = terminal, load, first_words

    @cached_property
    def _loaded(self) -> Lexicon:
        return Lexicon({self._terminal: self._load()})

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loaded, name)

    def of(self, terminal: str) -> list[tuple[str, Any]]:
        return self._loaded.of(terminal) if terminal == self._terminal else []

    def may_offer(self, terminals: Container[str], first_word: str) -> bool:
        return self._terminal in terminals and (self._first_words is None or first_word in self._first_words)


def _spellings(words: tuple[str, ...]) -> Iterator[Iterable[str]]:
    """People leave apostrophes out: `whats`, `dont`."""
    yield words
    if len(words) > 1 or "'" in "".join(words)[1:]:
        joined = " ".join(words)
        if "'" in joined:
            yield joined.replace(" 's", "s").replace("'", "").split()
