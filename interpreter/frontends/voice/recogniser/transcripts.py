"""Read the decoder's results. It prints one label for each word that it hears, so Vosk can say when each was said."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from sayroll.interpreter.frontends.voice.messages import Guess, Kind

WOKEN, UNFINISHED, PAUSED = "[woken]", "[unfinished]", "[paused]"
MORE = "[more]"  # of a word that is heard as several, or a hesitation
IN_GRAMMAR = "="  # before the labels of the usual wordings

# In seconds between two words.
PAUSE = 0.08
JOINT = 0.05  # is a pause too, where a usual wording gives way to talk

STRAYING = 3  # words at the start of talk that the grammar may take for more of a command


class Word(NamedTuple):
    text: str
    start: float  # seconds
    end: float
    in_grammar: bool


class Transcript(NamedTuple):
    words: Sequence[Word]
    score: float
    kind: Kind

    @classmethod
    def of(cls, alternative: Mapping[str, Any]) -> Self:
        words: list[Word] = []
        is_unfinished = False
        for entry in alternative.get("result", ()):
            text, end = entry["word"].removeprefix(IN_GRAMMAR), entry["end"]
            if text in (UNFINISHED, PAUSED):
                is_unfinished |= text == UNFINISHED
            elif text != MORE:
                words.append(Word(text, entry["start"], end, text != entry["word"]))
            elif words:
                words[-1] = words[-1]._replace(end=end)
        heard = cls(words, alternative["confidence"], Kind.TALK)
        said = heard.after_waking
        if not all(word.in_grammar for word in said) or not words:
            return heard
        return heard._replace(kind=Kind.UNFINISHED if is_unfinished or not said else Kind.COMMAND)

    @property
    def wakings(self) -> list[int]:
        """Where the wake word stands."""
        return [at for at, word in enumerate(self.words) if word.text == WOKEN]

    @property
    def after_waking(self) -> Sequence[Word]:
        return self.words[max(self.wakings, default=-1) + 1 :]

    def goes_on_past(self, seconds: float) -> bool:
        """Whether the command's own words do. One or two may be the start of someone else's talk."""
        later = [word for word in self.words if (word.start + word.end) / 2 > seconds][:3]
        return bool(later) and all(word.in_grammar for word in later)

    def earlier(self, seconds: float) -> Self:
        return self._replace(
            words=[w._replace(start=max(0, w.start - seconds), end=w.end - seconds) for w in self.words]
        )

    def guess(self) -> Guess:
        words = self.after_waking
        usual = next((at for at, word in enumerate(words) if not word.in_grammar), 0)
        pauses = tuple(
            at
            for at in range(1, len(words))
            if words[at].start - words[at - 1].end > (JOINT if usual - STRAYING <= at <= usual else PAUSE)
        )
        return Guess(" ".join(word.text for word in words), self.score, self.kind, bool(self.wakings), pauses)
