"""Phrases, and the terminals that they stand for."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import cached_property
from typing import Any

from sayroll.grammar.parser.verbs import inflected, plain_terminal
from sayroll.grammar.parser.words import keys

Vocabulary = Mapping[str, Mapping[str, Any]]
"""Declared terminal -> phrase -> the value that the command receives."""


class Branch:
    """Its children are sorted out when a line first gets this far, since most phrases are never reached."""

    def __init__(self, depth: int = 0) -> None:
        self.meanings: list[tuple[str, Any]] = []
        self._depth = depth
        self._longer: list[tuple[Sequence[str], tuple[str, Any]]] = []

    def add(self, words: Sequence[str], meaning: tuple[str, Any]) -> None:
        if len(words) > self._depth:
            self._longer.append((words, meaning))
            if "onward" in self.__dict__:  # growing it again for each phrase would take quadratic time
                self._pass_on(self.onward, words, meaning)
        elif meaning not in self.meanings:
            self.meanings.append(meaning)

    @cached_property
    def onward(self) -> dict[str, "Branch"]:
        children: dict[str, Branch] = {}
        for words, meaning in self._longer:
            self._pass_on(children, words, meaning)
        return children

    def following(self, words: Sequence[str]) -> "Branch | None":
        branch: Branch | None = self
        for word in words:
            branch = branch and branch.onward.get(word)
        return branch

    def _pass_on(self, children: dict[str, "Branch"], words: Sequence[str], meaning: tuple[str, Any]) -> None:
        key = words[self._depth]
        (children.get(key) or children.setdefault(key, Branch(self._depth + 1))).add(words, meaning)


class Lexicon:
    """A trie of phrases. One phrase may mean several things; the parser tries each."""

    size = 0

    def __init__(self, vocabulary: Vocabulary | None = None) -> None:
        self.root = Branch()
        self.phrases: dict[str, list[tuple[str, Any]]] = {}
        for terminal, phrases in (vocabulary or {}).items():
            for phrase, value in phrases.items():
                self.add(terminal, phrase, value)

    def add(self, terminal: str, phrase: str, value: Any) -> None:
        self.size += 1
        self.phrases.setdefault(terminal, []).append((phrase, value))
        words = keys(phrase)
        self.root.add(words, (terminal, value))
        if not phrase.isascii() or "'" in phrase:  # people leave apostrophes out: `whats`, `dont`
            joined = " ".join(words)
            if "'" in joined[1:]:
                self.root.add(joined.replace(" '", "").replace("'", "").split(), (terminal, value))

    def of(self, terminal: str) -> list[tuple[str, Any]]:
        plain = plain_terminal(terminal)
        phrases, form = self.phrases.get(plain, []), terminal.removeprefix(plain)
        return [(said, value) for phrase, value in phrases for said in inflected(phrase, form)] if form else phrases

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
