"""Vosk, given our graph in place of its own language model."""

import json
import shutil
import struct
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from sayroll.grammar.errors import Refusal
from sayroll.grammar.speech.network import said
from sayroll.interpreter.frontends.voice.memory import return_memory
from sayroll.interpreter.frontends.voice.messages import Kind, Language
from sayroll.interpreter.frontends.voice.recogniser.clicks import CONTEXT, without_clicks
from sayroll.interpreter.frontends.voice.recogniser.dictionary import Dictionary
from sayroll.interpreter.frontends.voice.recogniser.fragments import Fragments
from sayroll.interpreter.frontends.voice.recogniser.graph import Graph
from sayroll.interpreter.frontends.voice.recogniser.pronunciations import Form, Pronunciations
from sayroll.interpreter.frontends.voice.recogniser.sound import LEVEL, RATE, amplified, speech_level
from sayroll.interpreter.frontends.voice.recogniser.transcripts import IN_GRAMMAR, WOKEN, Transcript
from sayroll.interpreter.frontends.voice.recogniser.voiceprints import Voiceprints

ALTERNATIVES = 60
ANSWER_BONUS = 3.0  # an answer is expected, and talk is not
MOST_GAIN = 40.0  # dB
HEADROOM = 9.0  # dB by which an utterance may grow louder before it is begun again
MARGIN = 0.15  # seconds
RENEW_AFTER = 28 * RATE  # samples. A recogniser keeps every state of the graph that it has visited

# Later lines of model.conf win. The lattice must be deep enough to hold a command's rivals.
SEARCH = "--beam=11\n--lattice-beam=4.5\n--max-active=2000\n--frames-per-chunk=51\n"
# Kaldi's own dither is random, so a close call would go either way. Ours is the same for every utterance.
_SETTINGS = {"conf/model.conf": SEARCH, "conf/mfcc.conf": "--dither=0\n"}
_CLIPPED = {"six": ("ick", "sick")}  # a headset's narrow band loses each `s`
_BORROWED = ("am", "ivector", "graph/HCLr.fst", "graph/disambig_tid.int", "graph/phones")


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
            self.voices = Voiceprints(folder)
        except (OSError, ValueError, KeyError, struct.error) as error:
            raise self._damaged() from error
        self.sounds = Pronunciations(self.dictionary)
        self._fragments = Fragments(self.sounds)
        self._model = self._commands = self._answers = None  # type: Any
        self._meanings: dict[str, str] = {}  # of an answer's sound-alikes
        self._fed = 0
        self._sound: list[np.ndarray] = []
        self._recent = np.zeros(0, np.int16)
        self._gain = 0.0
        self.woken = self.is_talk = False  # of the words so far: the wake word is there; they have left the grammar
        self.attentive = False  # the talk key was pressed, so no wake word is coming

    def teach(self, language: Language) -> None:
        self.drop()
        self._model = self._commands = self._answers = None
        names = frozenset(word for name in language.players for word in said(name) if self.sounds.is_rare(word))
        if language.sound_alikes != self.sounds.alikes or not names <= self.sounds.names:
            self.sounds.alikes, self.sounds.names = language.sound_alikes, names | self.sounds.names
            self._fragments = Fragments(self.sounds)
        self.wake_word = " ".join(said(language.wake_word))
        self._players = {" ".join(said(name)) for name in language.players}
        fst = Graph(language, self._fragments).fst
        graph, symbols = fst.encoded(), fst.symbols()
        del fst
        self.sounds.rest()
        return_memory()
        with TemporaryDirectory(prefix="sayroll-") as name:
            try:
                self._model = self._load(Path(name), graph, symbols)
            except Exception as error:  # Vosk raises nothing narrower
                raise self._damaged() from error
        del graph, symbols
        self._renew()

    def expect(self, answers: Sequence[str]) -> None:
        """Listen for these phrases too, with a second recogniser that knows nothing else."""
        self.drop()
        self._answers, self._meanings = None, {}
        self._phrases = {" ".join(said(answer)) for answer in answers} - {"and", self.wake_word}
        phrases = []
        for words in map(said, answers):
            options = [[" ".join(form) for form in self._answer_forms(word)] for word in words]
            if words and all(options):
                self._meanings |= {form: word for word, forms in zip(words, options, strict=True) for form in forms}
                phrases += [" ".join(f[n % len(f)] for f in options) for n in range(max(map(len, options)))]
        if phrases:
            self._answers = self._recogniser(json.dumps([*phrases, "[unk]"], ensure_ascii=False))

    def feed(self, sound: np.ndarray) -> None:
        """More of an utterance. All of it is amplified alike, by what brings its start to a usual level."""
        before, self._recent = self._recent, sound[-CONTEXT:]
        sound = without_clicks(np.concatenate([before, sound]))[len(before) :]
        self._sound.append(sound)
        gain = min(LEVEL - speech_level(np.concatenate(self._sound)), MOST_GAIN)
        if len(self._sound) == 1 or gain < self._gain - HEADROOM:
            sound = np.concatenate(self._sound)
            self.drop()
            self._sound, self._gain = [sound], gain
        self._fed += len(sound)
        for recogniser in filter(None, (self._commands, self._answers)):
            recogniser.accept(amplified(sound, self._gain))
        so_far = self._commands.partial()
        self.woken = WOKEN in so_far
        self.is_talk = sum(label[0] not in (IN_GRAMMAR, "[") for label in so_far.rpartition(WOKEN)[2].split()) > 1

    def finish(self) -> list[Transcript]:
        """The guesses at all that was fed, best first."""
        self._sound, self.woken, self.is_talk = [], False, False
        self._recent = self._recent[:0]
        heard = list(map(self._unless_only_a_name, self._commands.finish())) if self._commands else []
        for answer in self._answers.finish() if self._answers else ():
            text = self._meant(" ".join(word.text for word in answer.words))
            if (text in self._phrases or text.partition(" ")[2]) and "[unk]" not in text:
                text = WOKEN + text.removeprefix(self.wake_word) if text.startswith(f"{self.wake_word} ") else text
                words = [answer.words[-1]._replace(text=word) for word in text.split()]
                heard.append(Transcript(words, answer.score + ANSWER_BONUS, Kind.ANSWER))
        if self._fed > RENEW_AFTER:
            self._renew()
        return sorted(heard, key=lambda each: -each.score)

    def drop(self) -> None:
        if self._sound:
            self.finish()

    def decode(self, sound: np.ndarray) -> list[Transcript]:
        """Sound that was cut out of more needs some quiet at each end."""
        self.drop()
        self.feed(np.pad(sound, int(MARGIN * RATE)))
        return [each.earlier(MARGIN) for each in self.finish()]

    def _unless_only_a_name(self, heard: Transcript) -> Transcript:
        """People pause after `referee, Buck`, and go on with `make a spot check`."""
        is_a_name = " ".join(word.text for word in heard.after_waking) in self._players
        return heard._replace(kind=Kind.UNFINISHED) if is_a_name and heard.wakings and not self._answers else heard

    def _answer_forms(self, word: str) -> list[Form]:
        return self.sounds.forms(word) + [(form,) for form in _CLIPPED.get(word, ()) if form in self.dictionary]

    def _meant(self, text: str) -> str:
        for form in sorted(self._meanings, key=len, reverse=True):
            text = f" {text} ".replace(f" {form} ", f" {self._meanings[form]} ").strip()
        return text

    def _load(self, shadow: Path, graph: bytes, symbols: str) -> Any:
        """Vosk reads a graph only from a model's folder, so make one that borrows the rest of the model."""
        for name in _BORROWED:
            source = self._folder / name
            for file in source.iterdir() if source.is_dir() else [source]:
                link = shadow / file.relative_to(self._folder)
                link.parent.mkdir(parents=True, exist_ok=True)
                try:
                    link.symlink_to(file)
                except OSError:  # Windows lets few users make links
                    shutil.copy(file, link)
        (shadow / "conf").mkdir()
        for name, settings in _SETTINGS.items():
            (shadow / name).write_bytes((self._folder / name).read_bytes() + b"\n" + settings.encode())
        (shadow / "graph/Gr.fst").write_bytes(graph)
        (shadow / "graph/words.txt").write_bytes(symbols.encode())
        with chdir(shadow):  # on Windows, Vosk cannot open a path that is not ASCII
            return self._vosk.Model(".")

    def _renew(self) -> None:
        self._commands, self._fed = None, 0
        return_memory()
        self._commands = self._recogniser()

    def _recogniser(self, *grammar: str) -> "_Recogniser":
        return _Recogniser(self._vosk.KaldiRecognizer(self._model, RATE, *grammar))

    def _damaged(self) -> Refusal:
        return Refusal(f"The speech model in {self._folder} is damaged. Delete it and fetch it again.")


class _Recogniser:
    def __init__(self, kaldi: Any) -> None:
        self._kaldi = kaldi
        self._start = self._samples = 0  # Vosk's times run on from one utterance to the next
        self._dither = np.random.default_rng(0)
        kaldi.SetMaxAlternatives(ALTERNATIVES)
        kaldi.SetWords(True)

    def accept(self, sound: np.ndarray) -> None:
        self._samples += len(sound)
        dithered = np.clip(sound + self._dither.standard_normal(len(sound)).round(), -32767, 32767)
        self._kaldi.AcceptWaveform(dithered.astype(np.int16).tobytes())

    def partial(self) -> str:
        return str(json.loads(self._kaldi.PartialResult())["partial"])

    def finish(self) -> list[Transcript]:
        """Unlike Vosk's own Reset, it also forgets the speaker."""
        self._dither = np.random.default_rng(0)
        zero, self._start = self._start / RATE, self._samples
        found = json.loads(self._kaldi.FinalResult()).get("alternatives", ())
        return [Transcript.of(alternative).earlier(zero) for alternative in found]
