"""One line of input, and everything that could start at each of its words."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from sayroll.grammar.parser.lexicon import Branch, Lexicon
from sayroll.grammar.parser.numbers import SIGNS, numbers_at
from sayroll.grammar.parser.words import fold, keys, plain_punctuation, split

MAX_NAME_WORDS = 4
MAX_NAME_LENGTH = 60
MAX_ASIDE_WORDS = 10

# The cheapest reading wins. These order the ways of accounting for a word: as a known phrase (free), as
# filler, as a new name, as free text.
FILLER_COST = 2
NEW_NAME_COST = 20
TEXT_COST = 40


class Match(NamedTuple):
    terminal: str
    value: Any
    end: int
    cost: int = 0


class Line:
    def __init__(self, text: str) -> None:
        self.text = text
        self.words = split(text)
        self._steps: dict[int, list[tuple[str, int]]] = {}

    def raw(self, start: int, end: int) -> str:
        """Words as they were typed."""
        return self.text[self.words[start].start : self.words[end - 1].end]

    def may_start(self, lexicon: Lexicon, at: int) -> bool:
        """A quick test that spares `phrases_at` most lexicons."""
        steps = self._steps.get(at)
        return not steps or len(steps) > 1 or steps[0][0] in lexicon.root.onward

    def phrases_at(self, lexicon: Lexicon, at: int) -> Iterator[Match]:
        word = self.words[at]
        if word.kind == "quoted":
            branch: Branch | None = lexicon.root
            for key in keys(word.key):
                branch = branch and branch.onward.get(key)
            # Quoting picks a name over a keyword.
            yield from (Match(t, value, at + 1) for t, value in (branch.meanings if branch else ()) if t[0] != "_")
            return
        paths = [(lexicon.root, at)]
        while paths:
            here, position = paths.pop()
            for key, end in self._steps_at(position):
                if onward := here.onward.get(key):
                    for terminal, value in onward.meanings:
                        yield Match(terminal, value, end)
                    if onward.onward:
                        paths.append((onward, end))

    def _steps_at(self, at: int) -> list[tuple[str, int]]:
        """Each (key, end) for the words here: as written, or as a number in digits."""
        if at not in self._steps:
            steps = self._steps[at] = []
            if at < len(self.words) and self.words[at].kind == "word":
                key = self.words[at].key
                steps.append((key, at + 1))
                steps += [(str(value), end) for value, end in numbers_at(self.words, at) if str(value) != key]
        return self._steps[at]


Matcher = Callable[[Line, int], Iterator[tuple[Any, int, int]]]
"""Finds an open-ended terminal at a word: each (value, end, cost)."""


def _number(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    return ((value, end, 0) for value, end in numbers_at(line.words, at))


def _signed(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    word = line.words[at]
    if word.kind == "word" and word.key in SIGNS and at + 1 < len(line.words):
        yield from ((SIGNS[word.key] * value, end, 0) for value, end in numbers_at(line.words, at + 1))


def _quoted(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    if line.words[at].kind == "quoted":
        yield line.words[at].key, at + 1, 0


_NEVER_IN_NAMES = frozenset(
    ("and", "the", "a", "an", "with", "is", "are", "was", "were", "has", "have", "had", "got", "rolls", "please",
     "named", "called")
)  # fmt: skip
_NAMES_IF_CAPITAL = frozenset(("just", "now", "still", "also", "actually", "really"))
_PARTICLES = frozenset(("al", "da", "de", "del", "di", "du", "el", "la", "le", "van", "von"))


def _new_name(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    words = line.words
    if words[at].kind == "quoted":
        name = " ".join(words[at].key.split())
        if keys(name) and len(name) <= MAX_NAME_LENGTH and name.isprintable():
            yield name, at + 1, 0
        return
    if not words[at].key[:1].isalpha() or (at and words[at - 1].end == words[at].start):
        return
    count = 0
    for index in range(at, len(words)):
        word = words[index]
        if word.kind != "word" or (index > at and word.after_pause) or not word.key.replace("'", "").isalnum():
            return
        following = words[index + 1] if index + 1 < len(words) else None
        joined = following and line.text[word.end : following.start] in ("", "-", "_")
        if following and joined and following.key != "'s":
            continue
        count += not joined
        name = " ".join(plain_punctuation(line.raw(at, index + 1)).split())
        last = name.split()[-1]
        if count > MAX_NAME_WORDS or len(name) > MAX_NAME_LENGTH or fold(last) in _NEVER_IN_NAMES:
            return
        if index > at and last in _NAMES_IF_CAPITAL:
            return
        if name[0].islower() and last[0].isupper() and name.split()[0] not in _PARTICLES:  # `maybe Max`
            return
        yield name, index + 1, NEW_NAME_COST * (index + 1 - at)


def _text(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    end = len(line.words)
    if at + 1 == end and line.words[at].kind == "quoted":
        yield line.words[at].key, end, 0
    else:
        yield line.raw(at, end), end, TEXT_COST * (end - at)


# Each of these may qualify a command, or start another.
_NEVER_IN_ASIDES = frozenset(
    (
        "again", "almost", "but", "cannot", "could", "got", "if", "instead", "maybe", "might", "minus", "nearly",
        "never", "no", "not", "plus", "roll", "rolled", "rolling", "rolls", "then", "times", "twice", "unless", "using",
        "wait", "without", "would",
    )
)  # fmt: skip


def _aside(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    for index, word in enumerate(line.words[at : at + MAX_ASIDE_WORDS], at):
        if word.kind != "word" or (index > at and word.after_pause) or any(numbers_at(line.words, index)):
            return
        if not word.key.replace("'", "").isalpha() or word.key in _NEVER_IN_ASIDES or word.key.endswith("n't"):
            return
        # `with the merchant` is narration, where `with luck` may be a modifier that the game lacks.
        if word.key in ("with", "at") and [after.key for after in line.words[index + 1 : index + 2]] != ["the"]:
            return
        yield line.raw(at, index + 1), index + 1, TEXT_COST * (index + 1 - at)


def is_typed_only(symbol: str) -> bool:
    """Free text cannot be recognised, and a grammar marks the phrases that are too common in talk to listen for."""
    return symbol in ("TEXT", "ASIDE", "_typed_name") or symbol.endswith("_TYPED")


MATCHERS: Mapping[str, Matcher] = {
    "NUMBER": _number,
    "SIGNED": _signed,
    "QUOTED": _quoted,
    "NEW_NAME": _new_name,
    "TEXT": _text,
    "ASIDE": _aside,
}
