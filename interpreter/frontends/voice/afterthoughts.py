"""People pause inside a command: "Jesse takes twelve ... fire damage". What follows the pause may complete it."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.amending import Restated
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.core.said import Said
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.listening.voices import likeness
from sayroll.interpreter.frontends.voice.doubts import Reading
from sayroll.interpreter.frontends.voice.judging import Judge, Judgement
from sayroll.interpreter.frontends.voice.messages import UNLIKE, Guess, Kind, Utterance
from sayroll.interpreter.frontends.voice.wordings import OPENS_A_MODIFIER
from sayroll.interpreter.game.context import Context, NeedChoice

SOON = 0.6  # seconds from the reply to the start of the rest
MOST_GUESSES = 4


class Earlier(NamedTuple):
    """The last thing that was said to the shell."""

    words: str
    is_called: bool
    before: View  # the campaign and the seat, as they were before it
    at: float
    voice: Sequence[float]
    is_played: bool  # it changed the campaign
    reply: Reply | None  # the seat's last, until another line is typed or said

    def is_continued_by(self, utterance: Utterance) -> bool:
        is_other = self.voice and utterance.voice and likeness(self.voice, utterance.voice) < UNLIKE
        return self.is_called and utterance.is_whole and utterance.began < self.at + SOON and not is_other

    def joined(self, utterance: Utterance, speaker: str | None) -> Judgement:
        """Both as one sentence."""
        pause = (len(self.words.split()),)
        kind = Kind.COMMAND if self.is_played else Kind.TALK  # a new name that was taken is not asked about again
        guesses = [
            Guess(f"{self.words} {guess.words}", guess.score, kind, True, pause)
            for guess in utterance.guesses[:MOST_GUESSES]
        ]
        judgement = Judge(self.before, is_called=True, speaker=speaker).judge(guesses)
        fitting = [reading for reading in judgement.readings if self._takes_it_all(reading)]
        return judgement._replace(readings=fitting if fitting[:1] == judgement.readings[:1] else ())

    def _takes_it_all(self, reading: Reading) -> bool:
        """Talk fits almost anywhere as narration, so only a modifier may have any: `with advantage from the ledge`."""
        command, rest = reading.commands[0], reading.wording.text.split()[len(self.words.split()) :]
        if not rest or (isinstance(command, Said) and command.sentence.clause[1:]):
            return False
        is_told = isinstance(command, Said) and command.sentence.passed_over
        is_free = is_told or (reading.has_free_words and not reading.new_names)
        is_a_modifier = self.is_played and reading.kind == "roll" and rest[0] in OPENS_A_MODIFIER
        is_named = all(name.lower() in self.words.lower() for name in reading.new_names)
        return is_named and (is_a_modifier or not is_free) and reading.kind not in ("error", "answer")


def restated(reading: Reading, before: View, now: View) -> Restated | None:
    """The whole in place of the part that was played, if it is more of that same command."""
    part = now.seat.topic and now.seat.topic.settled
    with suppress(Refusal, NeedChoice):
        whole = playing.settle(before, reading.commands, Context(Rolling(Random(0))))
        if part and type(whole) is type(part) and whole.canonical() != part.canonical():
            return Restated(whole.unrolled(), got=whole.got)
    return None
