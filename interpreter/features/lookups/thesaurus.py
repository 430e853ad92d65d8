"""What a search takes words to mean. words.toml holds the lists, and says what each is for."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from sayroll.grammar.parser.numbers import NUMBER_WORDS
from sayroll.grammar.parser.words import fold, plain_punctuation
from sayroll.interpreter.features.lookups.terms import stem
from sayroll.interpreter.game import load_toml

LONGEST_PHRASE = 4

_WORD = re.compile(r"\d*(d\d+)s?|(\d+)(?:st|nd|rd|th)?\b|([^\W\d_]+(?:'(?:t|m|re|ve|ll|d)\b)?)(?:'s\b)?")
_SPLIT_VERB = re.compile(r"\b(me|you|him|her|it|us|them|someone) (?=(out|up|on|off)\b)")  # knocks me out
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")


class Thesaurus:
    def __init__(self) -> None:
        lists = load_toml(Path(__file__).with_name("words.toml"))
        self._plain = {form: word for word, forms in lists["forms"].items() for form in forms.split()}
        self.idle, self.light, self.vital, self.lower, self.higher, self.before_verb = (
            frozenset(self._stems(lists[name])) for name in ("idle", "light", "vital", "lower", "higher", "before_verb")
        )
        self.ranking = self.lower | self.higher
        self.extents = self._stems(lists["extents"])
        self._phrases = {
            tuple(self._stems(phrase)): self._stems(meaning)
            for meaning, phrases in lists["phrases"].items()
            for phrase in phrases.split(",")
        }
        self._alike: dict[str, set[str]] = {}
        for group in map(self._stems, lists["synonyms"]):
            for term in (term for term in group if not term.isdigit()):  # a figure is only itself
                self._alike.setdefault(term, set()).update(other for other in group if other != term)
        self._implied = {stem(word): re.compile(pattern, re.IGNORECASE) for word, pattern in lists["implied"].items()}
        self.meaning = lru_cache(maxsize=4096)(self._meaning)

    def words(self, text: str) -> list[str]:
        """Every word's stem, with each known phrase as the word that it means."""
        stems, found, at = self._stems(_SPLIT_VERB.sub("", text)), [], 0
        while at < len(stems):
            size = next((n for n in range(LONGEST_PHRASE, 0, -1) if tuple(stems[at : at + n]) in self._phrases), 0)
            if size:
                found += self._phrases[tuple(stems[at : at + size])]
            elif stems[at] == "die":
                found.append("death" if at and stems[at - 1] in self.before_verb else stem("dice"))
            else:
                found.append(stems[at])
            at += size or 1
        return found

    def alike(self, term: str) -> Iterable[str]:
        return self._alike.get(term, ())

    def widened(self, terms: Iterable[str]) -> set[str]:
        return {other for term in terms for other in (term, *self.alike(term))}

    def knows(self, term: str) -> bool:
        return term in self._alike or term in self.light

    def implied(self, sentence: str) -> list[str]:
        """What kinds of question it can answer: `2d6 rounds` is an amount and a duration."""
        return [term for term, pattern in self._implied.items() if pattern.search(sentence)]

    def _meaning(self, text: str) -> Sequence[str]:
        """The terms that say what a text is about."""
        return tuple(term for term in self.words(text) if term not in self.idle)

    def _stems(self, text: str) -> list[str]:
        found = _WORD.findall(_THOUSANDS.sub("", fold(plain_punctuation(text))))
        return [die or number or self._stem(word) for die, number, word in found]

    def _stem(self, word: str) -> str:
        word = self._plain.get(word, word)
        is_number = word in NUMBER_WORDS and word not in ("one", "two")  # these seldom mean a face of a die
        return str(NUMBER_WORDS[word]) if is_number else stem(word)


@cache
def thesaurus() -> Thesaurus:
    return Thesaurus()
