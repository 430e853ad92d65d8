"""What the shell can ask of the recogniser's process."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from sayroll.interpreter.frontends.voice.messages import Chime, Language, Report, Utterance
from sayroll.interpreter.frontends.voice.meter import SILENCE
from sayroll.interpreter.frontends.voice.recogniser import chimes, sources
from sayroll.interpreter.frontends.voice.recogniser.decoder import Decoder
from sayroll.interpreter.frontends.voice.recogniser.segmenter import Segmenter
from sayroll.interpreter.frontends.voice.recogniser.sound import loudness

REPORT_SECONDS = 0.12


class Service:
    def load(self, model: Path) -> None:
        self._decoder = Decoder(model)
        self._segmenter = Segmenter(self._decoder)

    def teach(self, language: Language, answers: Sequence[str]) -> dict[str, list[str]]:
        """Listen for this language. Gives the words that the model lacks, each with what is heard for it."""
        self._decoder.teach(language)
        self.expect(answers)
        return self._decoder.sounds.doubtful(word for word in language.words() if word[0] != "'")

    def expect(self, answers: Sequence[str]) -> None:
        self._decoder.expect(answers)
        self._segmenter.resume()

    def play(self, path: str) -> None:
        self._decoder.drop()
        self._segmenter = Segmenter(self._decoder)
        heard = map(self._segmenter.hear, sources.recording(path))
        self._playing = chain(chain.from_iterable(heard), self._segmenter.end())

    def next(self) -> Utterance | None:
        """The recording's next utterance. The language may change between any two."""
        return next(self._playing, None)

    devices = staticmethod(sources.devices)
    find = staticmethod(sources.find)

    def open(self, device: str | None) -> str:
        self._device = sources.Device(device)
        return self._device.name

    def chime(self, which: Chime) -> None:
        sources.play(chimes.chime(which), chimes.RATE)

    def levels(self, count: int, seconds: float) -> list[float]:
        """The open device's highest level in each of some stretches of time."""
        blocks = range(round(seconds / sources.BLOCK_SECONDS))
        return [max(loudness(self._device.read()) for _ in blocks) for _ in range(count)]

    def listen(self, deaf: bool, pushed: bool, afresh: bool) -> Report:
        """Listen for a moment. Nothing that overlaps a deaf moment is decoded."""
        segmenter, device = self._segmenter, self._device
        self._decoder.attentive = pushed
        if afresh:
            segmenter.afresh()
        utterances: list[Utterance] = []
        until, level, overflowed = segmenter.clock + REPORT_SECONDS, SILENCE, False
        # A backlog may hold the shell's own voice, so deafness lasts until it is cleared.
        while not utterances and (segmenter.clock < until or (deaf and device.behind)):
            sound = device.read()
            overflowed |= device.overflowed
            segmenter.deaf = deaf or device.overflowed
            device.overflowed &= device.behind
            utterances += segmenter.hear(sound)
            level = max(level, loudness(sound))
        return Report(utterances, segmenter.clock, level, segmenter.hearing, overflowed, segmenter.awaiting)
