"""How to say any word with only the words that the model has."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache, cached_property
from itertools import product

from sayroll.grammar.speech.network import said
from sayroll.interpreter.frontends.voice.phonetics import broad, sound_of
from sayroll.interpreter.frontends.voice.recogniser.dictionary import Dictionary

Form = tuple[str, ...]

MAX_GUESSES = 8
MAX_GUESSED_LETTERS = 24
RARE = 14.5  # a word's cost
_PIECE_COST = 0.12


class Pronunciations:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self._guessed = cache(self._guess)
        self.alikes: Mapping[str, Sequence[str]] = {}
        self.names: frozenset[str] = frozenset()  # the rare ones

    def forms(self, word: str) -> list[Form]:
        """The ways in which a word may be heard. A symbol has none."""
        if word.endswith("'ve") and word not in self.dictionary:
            return [(*form, "of") for form in self.forms(word[:-3])]
        if word.endswith("'s") and (stem := word[:-2]):
            whole: list[Form] = [(w,) for w in (word, stem + "s", stem + "es") if w in self.dictionary]
            ending = "is" if stem.endswith(("s", "x", "z", "ch", "sh")) else "'s"
            # The model's "rexes" is not said like "Rex's", so the parts are listened for as well.
            parts = [(*form, ending) for form in self.forms(stem)] if ending == "is" or not whole else []
            return whole[:1] + parts
        spellings = ["".join(said(alike)) for alike in self.alikes.get(word, ())] or [word]
        known = self.certain(word)
        # The model has one way to say a rare name, and the table may have another.
        is_rare_name = word in self.names and word not in self.alikes
        guessed = [form for each in spellings for form in self._guessed(each)] if is_rare_name or not known else []
        return list(dict.fromkeys(known + guessed))

    def rest(self) -> None:
        """Free what guessing needs. Guesses are remembered, and new names are seldom given."""
        self.__dict__.pop("_index", None)

    def is_rare(self, word: str) -> bool:
        return bool(self.certain(word)) and self.dictionary.costs.get(word, 99) > RARE

    def doubtful(self, words: Iterable[str]) -> dict[str, list[str]]:
        """Those words that can only be guessed at, each with the guesses."""
        stems = sorted({word.removesuffix("'s").removesuffix("'ve") for word in words if word[0].isalpha()})
        return {stem: [" ".join(form) for form in self.forms(stem)] for stem in stems if not self.certain(stem)}

    def certain(self, word: str) -> list[Form]:
        """The word itself and its listed sound-alikes, or else the words or letters that it is made of."""
        listed = [(word,), *map(said, self.alikes.get(word, ()))]
        if known := [form for form in listed if form and all(part in self.dictionary for part in form)]:
            return known
        if word.isascii() and word.isalpha() and len(word) <= 4 and not set(word) & set("aeiouy"):
            return [tuple(word)]
        halves = [(word[:cut], word[cut:]) for cut in range(2, len(word) - 2)]
        found: list[Form] = [pair for pair in halves if self._is_compound(*pair)]
        if not found and word.endswith("s") and self.certain(word[:-1]):
            return self.forms(word[:-1] + "'s")
        if not found and word.endswith("ses") and self.certain(word[:-2]):
            return self.forms(word[:-2] + "'s")
        return found

    def _is_compound(self, head: str, tail: str) -> bool:
        known = head in ("re", "un") or (len(head) > 2 and self.dictionary.costs.get(head, 99) < 13.5)
        return known and self.dictionary.costs.get(tail, 99) < 13.5

    def _guess(self, spelling: str) -> list[Form]:
        """Runs of the model's words that are spelled as this one sounds."""
        letters = spelling.replace("'", "")
        if not (letters.isascii() and letters.isalpha() and len(letters) <= MAX_GUESSED_LETTERS):
            return []
        sound = sound_of(letters)
        best: list[list[tuple[float, Form]]] = [[(0, ())]]  # by the number of sounds covered
        for end in range(1, len(sound) + 1):
            options = [
                (cost + more, (*form, word))
                for start in range(max(0, end - 12), end)
                for (cost, form), (more, word) in product(best[start], self._pieces(sound, start, end))
            ]
            options += [(cost + 1, form) for cost, form in best[-1]]  # a sound left out
            best.append(sorted(options)[: MAX_GUESSES * 2])
        return list(dict.fromkeys(form for _, form in best[-1] if form))[:MAX_GUESSES]

    def _pieces(self, sound: str, start: int, end: int) -> Iterator[tuple[float, str]]:
        # Neighbours may share a consonant, as "tack" and "car" do in "Takar".
        shared = [sound[start - 1 : end]] if start and sound[start - 1] not in "aeiou" else []
        for piece in (sound[start:end], *shared):
            for word, like in self._index.get(broad(piece), ())[:30]:
                unlike = (1 - SequenceMatcher(None, piece, like).ratio()) * len(piece)
                yield unlike / 2 + _PIECE_COST * self.dictionary.costs[word] / 4, word

    @cached_property
    def _index(self) -> dict[str, list[tuple[str, str]]]:
        index = defaultdict(list)
        for word in self.dictionary.costs:
            # Very short words are mostly initials, which are said letter by letter.
            common = len(word) > 3 or self.dictionary.costs[word] < (12 if len(word) == 3 else 9.5)
            if common and word.isalpha() and set(word) & set("aeiouy"):
                sound = sound_of(word)
                index[broad(sound)].append((word, sound))
        return index
