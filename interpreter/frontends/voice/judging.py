"""Weigh the recogniser's guesses against the grammar and the sheets, and say how sure the best command is."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from math import inf
from typing import NamedTuple

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.costs import CHAIN_COST, NEW_NAME_COST, PASSED_OVER_COST
from sayroll.grammar.parser.numbers import NUMBER_WORDS
from sayroll.grammar.parser.words import keys
from sayroll.interpreter.core.follow_ups import in_conversation
from sayroll.interpreter.core.language import language_of
from sayroll.interpreter.core.questions import Answer
from sayroll.interpreter.core.said import Said
from sayroll.interpreter.core.settings import SETTINGS
from sayroll.interpreter.core.trial import rehearsed
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.lookups.shapes import is_question
from sayroll.interpreter.frontends.voice.messages import Guess, Kind
from sayroll.interpreter.frontends.voice.ungrammatical import is_ungrammatical
from sayroll.interpreter.frontends.voice.wordings import OPENS_A_MODIFIER, TALK_WORDS, Wording, capitalised, wordings
from sayroll.interpreter.game.command import BaseCommand

# In the decoder's scores. `python -m benchmarks.voice` shows what a change does.
CLOSE = 0.8  # within this of the best, a different command is as likely as makes no matter
CLOSE_ANSWER = 1.4  # likewise. One word gives less to go by
REACH = 6.0  # how far behind the best guess a command is still looked for
GARBLED = 3.0  # how far a command may be behind a guess that is none, and still be sure
GARBLED_TALK = 2.0  # likewise, behind other words altogether
REFUSED = 2.0  # the cost of making no sense with these sheets
FREE_WORDS = 1.5  # of words that the grammar takes whatever they are: a note, a new name, narration
ANY_WORDS = 2.2  # of a wording that is none of the usual ones
UNUSUAL = 0.25  # for each point of the parser's own costs
OVERHEARD_ANSWER = 1.2  # with talk this near on either side, the shell asks again
ODD_WORD = 2.5

_FIRST_PERSON = frozenset(("i", "me", "my", "myself", "i'm", "i'll", "i've"))
_SAID_ALONE = frozenset(
    ("yeah", "yes", "yep", "no", "nope", "okay", "ok", "right", "fine", "wait", "what", "nice", "great", "good", "sure",
     "sorry", "thanks", "oh", "ooh", "wow", "um", "uh", "hmm", "huh", "hey", "well", "so", "cool", "damn", "oops",
     "ouch", "please", "really", "true", "done", "go", "mine", "time", "then", "when", "who", "late", *NUMBER_WORDS)
)  # fmt: skip

_ODD_DIE = re.compile(r"roll .*\dd[3-9]0(?!\d)")

SAME_SOUND = 0.9  # the share of their letters that two spellings of one sound have in common
MOST_LINES = 60
MOST_QUESTIONS = 3  # put to the rulebooks, which is slow


class Reading(NamedTuple):
    wording: Wording
    commands: Sequence[BaseCommand]
    score: float
    meaning: str  # its canonical words
    kind: str  # of the reply that it would get
    has_free_words: bool = False
    new_names: Sequence[str] = ()

    @property
    def guesses_a_name(self) -> bool:
        """An invented name is heard as the nearest English words, and its letters are easily confused."""
        return bool(self.new_names) and self.wording.guess.kind is Kind.TALK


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
        rivals = [each for each in others if each.score > best.score - close and _is_rival(each, best)]
        judgement = Judgement([best, *rivals[:1]], _is_sure(best, guesses[0]))
        return judgement if self._is_called else _overheard(judgement, guesses)

    def read(self, wording: Wording) -> Reading | None:
        guess, text = wording.guess, wording.text
        is_usual = guess.kind in (Kind.COMMAND, Kind.ANSWER)
        if not text or is_ungrammatical(text.lower().replace(",", ""), self._players if is_usual else ()):
            return None
        if not (is_usual or self._is_called or self._may_answer(text)):
            return None
        commands = self._understand(text)
        if self._speaker and (commands or self._is_called) and not _FIRST_PERSON.isdisjoint(text.lower().split()):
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
        has_free_words = cost % CHAIN_COST >= NEW_NAME_COST or cost >= PASSED_OVER_COST
        score = wording.score - REFUSED * (not reply.ok) - UNUSUAL * min(cost % CHAIN_COST % NEW_NAME_COST, 6)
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


def _is_sure(best: Reading, first: Guess) -> bool:
    """Whether the command accounts for all that was heard."""
    wording = best.wording
    is_first = wording.score > first.score - CLOSE
    if wording.is_cut_short or best.guesses_a_name or _passes_over_a_part(best) or _brings_in_a_stranger(best):
        return False
    if _ODD_DIE.match(best.meaning):  # a d60 is sooner a d6
        return False
    is_respelt = SequenceMatcher(None, first.words, wording.guess.words).ratio() > SAME_SOUND
    has_same_numbers = NUMBER_WORDS.keys() & first.words.split() == NUMBER_WORDS.keys() & wording.guess.words.split()
    score = wording.score if is_respelt and has_same_numbers else best.score + REFUSED * (best.kind == "error")
    return is_first or score > first.score - (GARBLED if is_respelt or first.kind is not Kind.TALK else GARBLED_TALK)


def _passes_over_a_part(best: Reading) -> bool:
    """What passes for narration may be a misheard modifier."""
    first = best.commands[0]
    passed_over = first.sentence.passed_over if isinstance(first, Said) else ()
    return any(len(words.split()) < TALK_WORDS or words.split()[0] in OPENS_A_MODIFIER for words in passed_over)


def _brings_in_a_stranger(best: Reading) -> bool:
    """A misheard name may be some creature's nickname, and a command about that creature would add one."""
    kinds = [words[0] for words in map(keys, best.new_names) if words[-1].isdigit()]
    return not best.meaning.startswith("add") and any(
        kind not in best.wording.guess.words for kind in kinds if kind[1:]
    )


def _overheard(judgement: Judgement, guesses: Sequence[Guess]) -> Judgement:
    """With no wake word, what might as well be talk is not worth interrupting for."""
    best, *rivals = judgement.readings
    talk = (Kind.TALK, Kind.COMMAND) if best.kind == "answer" else (Kind.TALK,)
    others = [guess.score for guess in guesses if guess.kind in talk and guess is not best.wording.guess]
    lead = best.wording.score - max(others, default=-inf)
    if best.kind == "answer":
        is_sure = judgement.is_sure and lead > OVERHEARD_ANSWER
        return judgement._replace(is_sure=is_sure) if lead > -OVERHEARD_ANSWER else Judgement(())
    is_doubtful = lead < 0 or (others and (rivals or not judgement.is_sure))
    return Judgement(()) if is_doubtful else judgement._replace(lead=lead)


def _while_asking(guess: Guess) -> Guess:
    """Few words are ever said alone, so any other is sooner a clipped answer: "kevin" is "seven"."""
    is_odd = guess.kind is not Kind.ANSWER and " " not in guess.words and guess.words not in _SAID_ALONE
    return guess._replace(score=guess.score - ODD_WORD * is_odd)


def _is_rival(other: Reading, best: Reading) -> bool:
    """Nobody wants to choose between two spellings of a note, or to be offered what the rules refuse."""
    is_same_kind = best.has_free_words and other.has_free_words and best.meaning.split()[0] == other.meaning.split()[0]
    is_respelling = is_same_kind and best.kind != "roll" and (best.guesses_a_name or not best.new_names)
    return other.kind != "error" and (other.kind == "answer") == (best.kind == "answer") and not is_respelling
