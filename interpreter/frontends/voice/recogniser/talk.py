"""The path for any words at all: everyday English, in which the games' words and the players' names are common."""

from collections import defaultdict
from string import ascii_lowercase

import numpy as np

from sayroll.grammar.speech.network import said
from sayroll.interpreter.frontends.voice.messages import Language
from sayroll.interpreter.frontends.voice.recogniser.fst import Fst
from sayroll.interpreter.frontends.voice.recogniser.pronunciations import Pronunciations

SCALE = 0.66  # of the model's own costs for its words

# Costs before that scale, as negative log probabilities.
NAME = 6.0
GAME_WORD = 9.5
LETTER = 2.5
NEXT_IN_PHRASE = 2.5  # and more if many words could come next


class Talk:
    def __init__(self, fst: Fst, language: Language, sounds: Pronunciations) -> None:
        self._fst, dictionary = fst, sounds.dictionary
        english = dictionary.talk
        self.anywhere = first = fst.state(len(english.contexts))  # the state with no word before
        self.start = first + 1
        after = np.full(dictionary.size, first, np.int32)
        after[english.contexts[2:]] = first + np.arange(2, len(english.contexts))
        # The wake word has paths of its own, so that it is marked wherever it is said.
        kept = english.words != dictionary.number(language.wake_word)
        words = english.words[kept]
        fst.add(first + english.sources[kept], words, words, english.costs[kept] * SCALE, after[words])
        for state, cost in enumerate(english.backoffs[1:].tolist(), self.start):
            fst.skip(state, first, cost * SCALE)
        fst.finals |= dict(enumerate((english.endings * SCALE).tolist(), first))

        names = {word for name in language.players for word in (*said(name), *said(f"{name}'s")) if word[0].isalpha()}
        followers: dict[str, set[str]] = defaultdict(set, {name: set() for name in names})
        for pairs in (pairs for part in (language.frame, *language.parts) for pairs in part.pairs):
            for word, some in pairs.items():
                followers[word].update(some)
        followers.pop(language.wake_word, None)
        self._forms = {word: (sounds.forms if word in names else sounds.certain)(word) for word in sorted(followers)}
        self._after = {word: self._state(int(after[dictionary.number(word)])) for word in self._forms}
        for word in self._forms:
            if (cost := NAME if word in names else GAME_WORD) < dictionary.costs.get(word, np.inf):
                self._lay(first, word, cost)
            for following in sorted(followers[word] & self._forms.keys()):
                self._lay(self._after[word], following, NEXT_IN_PHRASE + float(np.log(len(followers[word]))))
        self._allow_spelling()

    def _allow_spelling(self) -> None:
        """`Kragg, spelled K R A G G`."""
        letters = self._fst.state()
        for word in ("spelled", "spelt"):
            self._fst.path(self.anywhere, letters, [word], word, NAME * SCALE)
        for letter in ascii_lowercase:
            self._fst.path(letters, letters, [letter], letter, LETTER * SCALE)
        self._fst.skip(letters, self.anywhere, LETTER * SCALE)

    def _state(self, english: int) -> int:
        """Where a word leads: its state in the English model, or a new one if that keeps none for it."""
        if english != self.anywhere:
            return english
        state = self._fst.state()
        self._fst.skip(state, self.anywhere)
        return state

    def _lay(self, source: int, word: str, cost: float) -> None:
        for form in self._forms[word]:
            self._fst.path(source, self._after[word], form, word, cost * SCALE)
