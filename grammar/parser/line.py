"""One line of input, and the phrases that could start at each of its words."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from sayroll.grammar.parser.costs import FILLER_COST
from sayroll.grammar.parser.lexicon import Branch, Lexicon
from sayroll.grammar.parser.numbers import numbers_at
from sayroll.grammar.parser.verbs import PAST, THIRD, plain_forms
from sayroll.grammar.parser.words import keys, split

_SPELLINGS = {
    "anybody": "anyone",
    "somebody": "someone",
    "everybody": "everyone",
    "gonna": "going to",
    "wanna": "want to",
    "gotta": "got to",
    "gimme": "give me",
    "lemme": "let me",
    "w": "with",
    "w /": "with",
    "two of us": "both of us",
    "two of them": "both of them",
    "i 'd like": "i need",
    "we 'd like": "we need",
    "should 've": "should have",
    "&": "and",
    "followed by": "then",
    "after which": "then",
    "and afterwards": "then",
    "apiece": "each",
    "throw me": "give me",
    "toss me": "give me",
    "follow up with": "make",
    "follows up with": "makes",
    "out of you": "from you",
    "threw": "rolled",
    "managed": "got",
    "hitpoints": "hit points",
    "erm": "um",
    "em": "them",
    "nope": "no",
    "nah": "no",
    "pls": "please",
    "plz": "please",
}
_DRAWN_OUT = ("um", "uh", "er", "oh", "ah", "and", "so", "no", "ok", "okay", "yes", "ugh")  # `ummm`, `aaand`
_WITHIN_PHRASES = (
    "the",
    "just",
    "still",
    "now",
    "currently",
    "finally",
    "exactly",
    "actually",
    "only",
    "also",
    "uh",
    "um",
)


class Match(NamedTuple):
    terminal: str
    value: Any
    end: int
    cost: int = 0


class Step(NamedTuple):
    """One way to read the next words while following a phrase."""

    keys: tuple[str, ...]
    end: int
    form: str = ""  # of a verb, which `keys` then gives in its plain form


class Line:
    def __init__(self, text: str) -> None:
        self.text = text
        self.words = split(text)
        self._steps: dict[int, list[Step]] = {}
        self._phrases: dict[tuple[Lexicon, int], list[Match]] = {}

    def raw(self, start: int, end: int) -> str:
        """Words as they were typed."""
        return self.text[self.words[start].start : self.words[end - 1].end] if start < end else ""

    def gap_before(self, at: int) -> str:
        """The spaces and punctuation before a word, or after the last."""
        end = self.words[at].start if at < len(self.words) else len(self.text)
        return self.text[self.words[at - 1].end if at else 0 : end].partition("#")[0]

    def phrases_at(self, lexicon: Lexicon, at: int) -> list[Match]:
        if (lexicon, at) not in self._phrases:
            find = self._quoted if self.words[at].kind == "quoted" else self._unquoted
            self._phrases[lexicon, at] = list(find(lexicon, at))
        return self._phrases[lexicon, at]

    def _quoted(self, lexicon: Lexicon, at: int) -> Iterator[Match]:
        """Quoting picks a name over a keyword."""
        branch = lexicon.root.following(keys(self.words[at].key))
        return (Match(t, value, at + 1) for t, value in (branch.meanings if branch else ()) if t[0] != "_")

    def _unquoted(self, lexicon: Lexicon, at: int) -> Iterator[Match]:
        paths: list[tuple[Branch, int, str, int]] = [(lexicon.root, at, "", 0)]
        while paths:
            here, position, form, cost = paths.pop()
            for step in self._steps_at(position):
                if (position == at or not step.form) and (branch := here.following(step.keys)):
                    for terminal, value in branch.meanings:
                        yield Match(terminal + form + step.form, value, step.end, cost)
                    if branch.goes_on:
                        paths.append((branch, step.end, form + step.form, cost))
            if at < position < len(self.words) and self.raw(position, position + 1) in _WITHIN_PHRASES:
                paths.append((here, position + 1, form, cost + 2 * FILLER_COST))

    def _steps_at(self, at: int) -> list[Step]:
        """The words here: as written, in their usual spelling, as a number in digits, or as a plain verb."""
        if at not in self._steps:
            steps = self._steps[at] = []
            if at < len(self.words) and self.words[at].kind == "word":
                key = self.words[at].key
                steps.append(Step((key,), at + 1))
                if key != (short := "".join(letter for letter, _ in groupby(key))) and short in _DRAWN_OUT:
                    steps.append(Step((short,), at + 1))
                for end in range(at + 1, min(at + 3, len(self.words)) + 1):
                    if usual := _SPELLINGS.get(" ".join(word.key for word in self.words[at:end])):
                        steps.append(Step(keys(usual), end))
                        steps += [Step((verb,), end, form) for verb, form in plain_forms(usual) if form == THIRD]
                steps += [Step((str(value),), end) for value, end in numbers_at(self.words, at) if str(value) != key]
                is_a_noun = at and self.raw(at - 1, at) in ("a", "an")  # `Mae has a shot` has not shot
                steps += [
                    Step((verb,), at + 1, form) for verb, form in plain_forms(key) if form != PAST or not is_a_noun
                ]
        return self._steps[at]
