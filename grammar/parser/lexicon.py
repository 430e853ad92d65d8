"""Phrases, and the terminals that they stand for."""

import pickle
from collections.abc import Callable, Container, Mapping, Sequence
from functools import cache, cached_property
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
        self.longer: list[tuple[Sequence[str], tuple[str, Any]]] = []

    def add(self, words: Sequence[str], meaning: tuple[str, Any]) -> None:
        if len(words) > self._depth:
            self.longer.append((words, meaning))
            if "onward" in self.__dict__:  # growing it again for each phrase would take quadratic time
                self._pass_on(self.onward, words, meaning)
        elif meaning not in self.meanings:
            self.meanings.append(meaning)

    @cached_property
    def onward(self) -> dict[str, "Branch"]:
        children: dict[str, Branch] = {}
        for words, meaning in self.longer:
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


def pack(vocabulary: Vocabulary) -> tuple[bytes, dict[str, bytes]]:
    """A lexicon as bytes, by first word. A value such as an enum imports its module only when it is unpacked."""
    lexicon = Lexicon(vocabulary)
    branches = {word: pickle.dumps((branch.meanings, branch.longer)) for word, branch in lexicon.root.onward.items()}
    return pickle.dumps(lexicon.phrases), branches


class Packed(Lexicon):
    """It never grows, and a line unpacks only the phrases that begin with one of its words."""

    def __init__(self, packed: tuple[bytes, dict[str, bytes]]) -> None:
        self._phrases, self.root = packed[0], _PackedRoot(packed[1])

    @cached_property
    def phrases(self) -> dict[str, list[tuple[str, Any]]]:  # type: ignore[override]
        return dict(pickle.loads(self._phrases))


class _PackedRoot(Branch):
    def __init__(self, branches: Mapping[str, bytes]) -> None:
        super().__init__()
        self._branches, self._branch = branches, cache(self._unpack)

    @cached_property
    def onward(self) -> dict[str, Branch]:
        return {word: self._branch(word) for word in self._branches}

    def following(self, words: Sequence[str]) -> Branch | None:
        return self._branch(words[0]).following(words[1:]) if words and words[0] in self._branches else None

    def _unpack(self, word: str) -> Branch:
        branch = Branch(1)
        branch.meanings, branch.longer = pickle.loads(self._branches[word])
        return branch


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
