"""Phrases, and the terminals that they stand for."""

import pickle
from collections.abc import Callable, Container, Mapping, Sequence
from functools import cached_property
from typing import Any

from sayroll.grammar.parser.verbs import inflected, plain_terminal
from sayroll.grammar.parser.words import keys

Vocabulary = Mapping[str, Mapping[str, Any]]
"""Declared terminal -> phrase -> the value that the command receives."""

MANY = 200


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
            branch = branch and branch.child(word)
        return branch

    def child(self, word: str) -> "Branch | None":
        return self.onward.get(word)

    @property
    def goes_on(self) -> bool:
        return bool(self.longer)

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
        phrases, form = self._listed(plain), terminal.removeprefix(plain)
        return [(said, value) for phrase, value in phrases for said in inflected(phrase, form)] if form else phrases

    def _listed(self, terminal: str) -> list[tuple[str, Any]]:
        return self.phrases.get(terminal, [])

    def may_offer(self, terminals: Container[str], first_word: str) -> bool:
        return True


def pack(vocabulary: Vocabulary) -> tuple[bytes, dict[str, bytes]]:
    """A lexicon as bytes, by first word. A value such as an enum imports its module only when it is unpacked."""
    lexicon = Lexicon(vocabulary)
    by_terminal = {terminal: pickle.dumps(phrases) for terminal, phrases in lexicon.phrases.items()}
    return pickle.dumps(by_terminal), _packed_children(lexicon.root)


def _packed_children(parent: Branch) -> dict[str, bytes]:
    """A word that starts a great many phrases has them packed by their next word too."""
    return {
        word: pickle.dumps((branch.meanings, _packed_children(branch) if branch.longer[MANY:] else branch.longer))
        for word, branch in parent.onward.items()
    }


class Packed(Lexicon):
    """It never grows, and a line unpacks only the phrases that begin with its words."""

    def __init__(self, packed: tuple[bytes, dict[str, bytes]]) -> None:
        self._phrases, self.root = packed[0], _PackedBranch(packed[1])

    @cached_property
    def terminals(self) -> dict[str, bytes]:
        """Their phrases stay packed, since they are megabytes to keep."""
        return dict(pickle.loads(self._phrases))

    def _listed(self, terminal: str) -> list[tuple[str, Any]]:
        return list(pickle.loads(self.terminals[terminal])) if terminal in self.terminals else []


class _PackedBranch(Branch):
    def __init__(self, children: Mapping[str, bytes], depth: int = 0) -> None:
        super().__init__(depth)
        self._children = children
        self._unpacked: dict[str, Branch] = {}

    @property
    def goes_on(self) -> bool:
        return bool(self._children)

    @cached_property
    def onward(self) -> dict[str, Branch]:
        return {word: child for word in self._children if (child := self.child(word))}

    def child(self, word: str) -> Branch | None:
        if word in self._children and word not in self._unpacked:
            meanings, longer = pickle.loads(self._children[word])
            if isinstance(longer, dict):
                branch: Branch = _PackedBranch(longer, self._depth + 1)
            else:
                branch = Branch(self._depth + 1)
                branch.longer = longer
            branch.meanings, self._unpacked[word] = meanings, branch
        return self._unpacked.get(word)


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
