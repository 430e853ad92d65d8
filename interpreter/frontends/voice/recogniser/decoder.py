"""Vosk, given our graph in place of its own language model."""

import ctypes
import json
import shutil
import struct
import sys
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.grammar.speech.network import said
from sayroll.interpreter.frontends.voice.messages import Guess, Kind, Language
from sayroll.interpreter.frontends.voice.recogniser.dictionary import Dictionary
from sayroll.interpreter.frontends.voice.recogniser.fragments import Fragments
from sayroll.interpreter.frontends.voice.recogniser.graph import TALK, UNFINISHED, WOKEN, Graph
from sayroll.interpreter.frontends.voice.recogniser.pronunciations import Pronunciations

RATE = 16_000
ALTERNATIVES = 24
ANSWER_BONUS = 3.0  # an answer is expected, and talk is not
ENOUGH_TALK, ENOUGH_UNADDRESSED = 8, 3  # words, after which an utterance is no longer followed
RENEW_AFTER = 120 * RATE * 2  # bytes. A recogniser keeps every state of the graph that it has visited

# Later lines of model.conf win. The lattice must be deep enough to hold a command's rivals.
SEARCH = "--beam=11\n--lattice-beam=3.5\n--max-active=2000\n--frames-per-chunk=51\n"
_BORROWED = ("am", "ivector", "conf/mfcc.conf", "graph/HCLr.fst", "graph/disambig_tid.int")


class Decoder:
    def __init__(self, folder: Path) -> None:
        try:
            import vosk
        except (ImportError, OSError) as error:
            raise Refusal("Vosk is not installed, or has no build for this computer: try pip install vosk.") from error
        vosk.SetLogLevel(-2)
        self._vosk, self._folder = vosk, folder.resolve()
        try:
            self.dictionary = Dictionary(folder)
        except (OSError, ValueError, KeyError, struct.error) as error:
            raise self._damaged() from error
        self.sounds = Pronunciations(self.dictionary)
        self._fragments = Fragments(self.sounds)
        self._model = self._commands = self._answers = None  # type: Any
        self._meanings: dict[str, str] = {}  # of an answer's sound-alikes
        self._fed = 0
        self._running = self._dismissed = False
        self.attentive = False  # the talk key was pressed, so no wake word is coming

    def teach(self, language: Language) -> None:
        self._model = self._commands = self._answers = None
        self._running = self._dismissed = False
        if language.sound_alikes != self.sounds.alikes:
            self.sounds.alikes = language.sound_alikes
            self._fragments = Fragments(self.sounds)
        self._needs_waking = language.needs_waking
        self._wake_word = " ".join(said(language.wake_word))
        graph = Graph(language, self._fragments).fst.encoded()
        _return_memory()
        with TemporaryDirectory(prefix="sayroll-") as name:
            try:
                self._model = self._load(Path(name), graph)
            except Exception as error:  # Vosk raises nothing narrower
                raise self._damaged() from error
        del graph
        self._renew()

    def expect(self, answers: Sequence[str]) -> None:
        """Listen for these phrases too, with a second recogniser that knows nothing else."""
        self.finish()
        self._answers, self._meanings = None, {}
        phrases = []
        for words in map(said, answers):
            options = [[" ".join(form) for form in self.sounds.forms(word)] for word in words]
            if words and all(options):
                self._meanings |= {form: word for word, forms in zip(words, options, strict=True) for form in forms}
                phrases += [" ".join(f[n % len(f)] for f in options) for n in range(max(map(len, options)))]
        if phrases:
            self._answers = self._recogniser(json.dumps([*phrases, "[unk]"], ensure_ascii=False))

    def feed(self, sound: bytes) -> None:
        if self._dismissed:
            return
        self._fed += len(sound)
        self._running = True
        for recogniser in filter(None, (self._commands, self._answers)):
            recogniser.AcceptWaveform(sound)
        # Most sound is talk, and decoding the rest of it would be most of the work.
        partial = json.loads(self._commands.PartialResult())["partial"]
        so_far = _guess(partial, 0)
        unaddressed = self._needs_waking and not (so_far.woken or self._answers or self.attentive)
        enough = ENOUGH_UNADDRESSED if unaddressed else ENOUGH_TALK
        self._dismissed = partial.startswith(TALK) and len(so_far.words.split()) >= enough

    def finish(self) -> list[Guess]:
        """The guesses at all that was fed, best first. Unlike Vosk's own Reset, it also forgets the speaker."""
        if not self._running:
            return []
        dismissed, self._running, self._dismissed = self._dismissed, False, False
        guesses = [_guess(text, score) for text, score in _alternatives(self._commands)]
        if self._answers:
            answers = [(self._meant(text), score) for text, score in _alternatives(self._answers)]
            for text, score in answers:
                words = text.removeprefix(self._wake_word).strip()
                if words and "[unk]" not in text:
                    guesses.append(Guess(words, score + ANSWER_BONUS, Kind.ANSWER, words != text))
        if self._fed > RENEW_AFTER:
            self._renew()
        if dismissed:
            return [guess._replace(words=f"{guess.words} ...", kind=Kind.TALK) for guess in guesses[:1]]
        return sorted(guesses, key=lambda guess: -guess.score)

    def _meant(self, text: str) -> str:
        for form in sorted(self._meanings, key=len, reverse=True):
            text = f" {text} ".replace(f" {form} ", f" {self._meanings[form]} ").strip()
        return text

    def _load(self, shadow: Path, graph: bytes) -> Any:
        """Vosk reads a graph only from a model's folder, so make one that borrows the rest of the model."""
        for name in _BORROWED:
            source = self._folder / name
            for file in source.iterdir() if source.is_dir() else [source]:
                link = shadow / file.relative_to(self._folder)
                link.parent.mkdir(exist_ok=True)
                try:
                    link.symlink_to(file)
                except OSError:  # Windows lets few users make links
                    shutil.copy(file, link)
        (shadow / "conf/model.conf").write_bytes(
            (self._folder / "conf/model.conf").read_bytes() + b"\n" + SEARCH.encode()
        )
        (shadow / "graph/Gr.fst").write_bytes(graph)
        (shadow / "graph/words.txt").write_bytes(self.dictionary.symbols().encode())
        with chdir(shadow):  # on Windows, Vosk cannot open a path that is not ASCII
            return self._vosk.Model(".")

    def _renew(self) -> None:
        self._commands, self._fed = None, 0
        _return_memory()
        self._commands = self._recogniser()

    def _recogniser(self, *grammar: str) -> Any:
        recogniser = self._vosk.KaldiRecognizer(self._model, RATE, *grammar)
        recogniser.SetMaxAlternatives(ALTERNATIVES)
        return recogniser

    def _damaged(self) -> Refusal:
        return Refusal(f"The speech model in {self._folder} is damaged. Delete it and fetch it again.")


def _return_memory() -> None:
    """glibc keeps what a freed graph occupied, and the next one does not fit the same gaps."""
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)


def _alternatives(recogniser: Any) -> list[tuple[str, float]]:
    found = json.loads(recogniser.FinalResult()).get("alternatives", ())
    return [(" ".join(alternative["text"].split()), alternative["confidence"]) for alternative in found]


def _guess(text: str, score: float) -> Guess:
    _, woken, words = text.rpartition(WOKEN)
    kind = Kind.TALK if TALK in words or not words else Kind.UNFINISHED if UNFINISHED in words else Kind.COMMAND
    return Guess(" ".join(words.replace(TALK, "").replace(UNFINISHED, "").split()), score, kind, bool(woken))
