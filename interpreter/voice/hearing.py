"""Turn sound into words, and words into replies."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.grammar.lexicon import Lexicon
from sayroll.grammar.spoken import START, word_pairs
from sayroll.interpreter.shell.language import sound_alikes
from sayroll.interpreter.shell.reply import Reply
from sayroll.interpreter.shell.session import Session

RATE = 16_000
WAKE_WORD = "referee"


class Hearing:
    def __init__(self, session: Session, model: Any, mode: str | None) -> None:
        self._session, self._model, self._open = session, model, mode == "open"
        forms = sound_alikes(session)
        self._sounds = Lexicon()
        for word, heard in forms.items():
            for form in heard:
                self._sounds.add("SOUND", form, word)
        # Vosk makes a bigram model of its phrases, so a phrase for each legal pair of words is the whole grammar.
        pairs = {(WAKE_WORD if a == START else a, b) for a, b in word_pairs(session.reader())}
        phrases = {f"{x} {y}" for a, b in pairs for x in (a, *forms.get(a, ())) for y in (b, *forms.get(b, ()))}
        known = [p for p in sorted(phrases) if all(model.vosk_model_find_word(word) >= 0 for word in p.split())]
        self._grammar = json.dumps([*known, "[unk]"], ensure_ascii=False)

    def utterances(self, blocks: Iterable[bytes]) -> Iterator[tuple[list[str], float]]:
        """Each whole utterance's alternatives, best first, with the seconds consumed."""
        from vosk import KaldiRecognizer

        recognizer = KaldiRecognizer(self._model, RATE, self._grammar)
        recognizer.SetMaxAlternatives(5)
        samples = 0

        def heard(result: str) -> Iterator[tuple[list[str], float]]:
            texts = [alternative["text"].strip() for alternative in json.loads(result)["alternatives"]]
            if texts[0]:
                yield texts, samples / RATE

        for block in blocks:
            samples += len(block) // 2
            if recognizer.AcceptWaveform(block):
                yield from heard(recognizer.Result())
        yield from heard(recognizer.FinalResult())

    def answer(self, texts: list[str], **extra: Any) -> Reply:
        for text in texts:
            woken, _, rest = text.partition(" ")
            if "[unk]" in text or not (woken == WAKE_WORD or self._open or self._session.question):
                continue
            try:
                commands = self._session.understand(rest if woken == WAKE_WORD else text, self._sounds)
            except Refusal:
                continue
            reply = self._session.perform(commands, confirm=True)
            return replace(reply, lines=[*reply.lines, f"Heard: {text}"], extra={"heard": text, **extra})
        return Reply("ignored", f"Ignored: {texts[0]}", extra={"heard": texts[0], **extra})
