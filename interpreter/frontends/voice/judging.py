"""Weigh the recogniser's guesses against the grammar and the sheets, and say how sure the best command is."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import NamedTuple

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.costs import NEW_NAME_COST, PASSED_OVER_COST, apart_from_joints
from sayroll.grammar.parser.numbers import NUMBER_WORDS
from sayroll.interpreter.core.follow_ups import in_conversation
from sayroll.interpreter.core.language import language_of
from sayroll.interpreter.core.questions import Answer
from sayroll.interpreter.core.settings import SETTINGS
from sayroll.interpreter.core.trial import rehearsed
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.lookups.shapes import is_question
from sayroll.interpreter.frontends.voice.doubts import CLOSE, FIRST_PERSON, REFUSED, Reading, is_rival, is_sure
from sayroll.interpreter.frontends.voice.messages import Guess, Kind
from sayroll.interpreter.frontends.voice.ungrammatical import is_ungrammatical
from sayroll.interpreter.frontends.voice.wordings import Wording, capitalised, wordings
from sayroll.interpreter.game.command import BaseCommand

# In the decoder's scores.
CLOSE_ANSWER = 1.4  # in place of CLOSE, since one word gives less to go by
REACH = 6.0  # how far behind the best guess a command is still looked for
FREE_WORDS = 1.5  # of words that the grammar takes whatever they are: a note, a new name, narration
ANY_WORDS = 2.2  # of a wording that is none of the usual ones
UNUSUAL = 0.25  # for each point of the parser's own costs
OVERHEARD_ANSWER = 1.2  # with talk this near on either side, the shell asks again
ODD_WORD = 2.5

_SAID_ALONE = frozenset(
    ("yeah", "yes", "yep", "no", "nope", "okay", "ok", "right", "fine", "wait", "what", "nice", "great", "good", "sure",
     "sorry", "thanks", "oh", "ooh", "wow", "um", "uh", "hmm", "huh", "hey", "well", "so", "cool", "damn", "oops",
     "ouch", "please", "really", "true", "done", "go", "mine", "time", "then", "when", "who", "late", *NUMBER_WORDS)
)  # fmt: skip

MOST_LINES = 60
MOST_QUESTIONS = 3  # put to the rulebooks, which is slow


class Judgement(NamedTuple):
    readings: Sequence[Reading]  # best first. Two are a close call
    is_sure: bool = True
    lead: float = inf  # over talk


class Judge:
    """For one utterance. Once the shell `is_called`, every wording counts, and otherwise only the usual ones."""

    def __init__(self, view: View, *, is_called: bool, speaker: str | None = None) -> None:
        self._view, self._is_called, self._speaker = view, is_called, speaker
        self._players = frozenset(view.players().values())
        self._questions = 0

    def judge(self, guesses: Sequence[Guess]) -> Judgement:
        close = CLOSE
        if self._view.seat.question and not self._is_called:
            close = CLOSE_ANSWER
            guesses = sorted(map(_while_asking, guesses), key=lambda guess: -guess.score)
        top = guesses[0].score
        lines = [
            each for guess in guesses for each in wordings(guess, guesses[0], self._players, is_called=self._is_called)
        ]
        found: dict[str, Reading] = {}
        least = top - REACH
        for wording in sorted(lines, key=lambda each: -each.score)[:MOST_LINES]:
            if wording.score < least:
                break
            if reading := self.read(wording):
                found[reading.meaning] = max(found.get(reading.meaning, reading), reading, key=lambda each: each.score)
                least = max(least, reading.score - close)
        if not found:
            return Judgement(())
        best, *others = sorted(found.values(), key=lambda reading: -reading.score)
        rivals = [each for each in others if each.score > best.score - close and is_rival(each, best)]
        judgement = Judgement([best, *rivals[:1]], is_sure(best, guesses))
        return judgement if self._is_called else _overheard(judgement, guesses)

    def read(self, wording: Wording) -> Reading | None:
        guess, text = wording.guess, wording.text
        is_usual = guess.kind in (Kind.COMMAND, Kind.ANSWER)
        if not text or is_ungrammatical(text.lower().replace(",", ""), self._players if is_usual else ()):
            return None
        if not (is_usual or self._is_called or self._may_answer(text)):
            return None
        commands = self._understand(text)
        if self._speaker and (commands or self._is_called) and not FIRST_PERSON.isdisjoint(text.lower().split()):
            text = f"{self._speaker}: {text}"
            commands = self._understand(text, is_guarded=False)
        if not commands:
            return None
        if isinstance(first := commands[0], Answer):
            # The answers' recogniser takes its words in any order, so a run of numbers may be one that it split.
            is_split = guess.kind is Kind.ANSWER and first.got[1:] and "and" not in guess.words
            return None if is_split else Reading(wording, commands, wording.score, self._plain(first.words()), "answer")
        if guess.kind is Kind.ANSWER or not (is_usual or self._is_called):
            return None
        return self._weighed(wording, text, commands)

    def _may_answer(self, text: str) -> bool:
        """Most talk is dismissed here, by a grammar far smaller than the games'."""
        view = self._view
        if not view.seat.question:
            return False
        with suppress(Refusal):
            language = language_of(view)
            return bool(replace(language, dialects=language.dialects[-1:]).read(text, free_text=False))
        return False

    def _weighed(self, wording: Wording, text: str, commands: Sequence[BaseCommand]) -> Reading | None:
        view = self._view
        reply, after = rehearsed(view, commands)
        new = [name for name in after.players().values() if name not in self._players]
        if (proper := capitalised(text, [name.title() for name in new if name.islower()])) != text:
            commands = self._understand(proper) or commands
            reply, _ = rehearsed(view, commands)
        cost = NEW_NAME_COST  # of a follow-up or a rules question
        with suppress(Refusal):
            cost = language_of(view).read(text)[0].cost
        has_free_words = apart_from_joints(cost) >= NEW_NAME_COST or cost >= PASSED_OVER_COST
        score = wording.score - REFUSED * (not reply.ok) - UNUSUAL * min(apart_from_joints(cost) % NEW_NAME_COST, 6)
        if wording.guess.kind is not Kind.COMMAND and not (new and all(" " not in name for name in new)):
            score -= ANY_WORDS + FREE_WORDS * has_free_words
        meaning = self._plain(reply.command or text)
        return Reading(wording, commands, score, meaning, reply.kind, has_free_words, new)

    def _understand(self, text: str, *, is_guarded: bool = True) -> Sequence[BaseCommand]:
        with suppress(Refusal):
            return in_conversation(self._view, text, spoken=is_guarded and not self._is_called, guessed=True)
        if self._is_called and self._questions < MOST_QUESTIONS and is_question(text):
            self._questions += 1
            with suppress(Refusal):
                return in_conversation(self._view, text)
        return ()

    def _plain(self, words: str) -> str:
        """Only among totals is `natural 4` anything but 4."""
        settings = self._view.world.get(SETTINGS)
        return words if settings.all_totals or any(settings.totals.values()) else words.replace("natural ", "")


def _overheard(judgement: Judgement, guesses: Sequence[Guess]) -> Judgement:
    """With no wake word, what might as well be talk is not worth interrupting for."""
    best, *rivals = judgement.readings
    talk = (Kind.TALK, Kind.COMMAND) if best.kind == "answer" else (Kind.TALK,)
    others = [guess.score for guess in guesses if guess.kind in talk and guess is not best.wording.guess]
    lead = best.wording.score - max(others, default=-inf)
    if best.kind == "answer":
        is_clear = judgement.is_sure and lead > OVERHEARD_ANSWER
        return judgement._replace(is_sure=is_clear) if lead > -OVERHEARD_ANSWER else Judgement(())
    is_doubtful = lead < 0 or (others and (rivals or not judgement.is_sure))
    return Judgement(()) if is_doubtful else judgement._replace(lead=lead)


def _while_asking(guess: Guess) -> Guess:
    """Few words are ever said alone, so any other is sooner a clipped answer: "kevin" is "seven"."""
    is_odd = guess.kind is not Kind.ANSWER and " " not in guess.words and guess.words not in _SAID_ALONE
    return guess._replace(score=guess.score - ODD_WORD * is_odd)
