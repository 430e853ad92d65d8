"""A taught wording, as the campaign keeps it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from sayroll.grammar.lazy import LazyDataclass
from sayroll.grammar.parser.words import keys, split
from sayroll.interpreter.core.journal.world import Section

Pattern = tuple[str | None, ...]
"""The words of a wording, with None wherever a name stands."""


class Wording(LazyDataclass):
    said: str
    meaning: str  # a line as it was typed, so that its "I" and "you" are bound afresh each time
    names: tuple[str, ...] = ()  # those in both, for whom anyone may stand

    @property
    def pattern(self) -> Pattern:
        return tuple(None if name else " ".join(keys(text)) for text, name in self._parts)

    def meaning_for(self, people: Sequence[str]) -> str:
        """With these people in the places of its own."""
        instead = dict(zip((name for _, name in self._parts if name), people, strict=True))
        return "".join(instead.get(name, text) for text, name in cut_at_names(self.meaning, self.names))

    @cached_property
    def _parts(self) -> list[tuple[str, str]]:
        return [(text, name) for text, name in cut_at_names(self.said, self.names) if keys(text)]


@dataclass(frozen=True)
class Wordings:
    taught: tuple[Wording, ...] = ()


WORDINGS = Section(".wordings", Wordings())


def cut_at_names(text: str, names: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each stretch of the text, with the name that it is, if any. The longest name counts: `raptor 1`, not `raptor`."""
    words, done = split(text), 0
    said = tuple(word.key if word.kind == "word" else "" for word in words)
    longest_first = sorted(names, key=lambda name: -len(keys(name)))
    for at, word in enumerate(words):
        name = next((name for name in longest_first if said[at : at + len(keys(name))] == keys(name)), None)
        if name and word.start >= done:
            yield text[done : word.start], ""
            done = words[at + len(keys(name)) - 1].end
            yield text[word.start : done], name
    yield text[done:], ""
