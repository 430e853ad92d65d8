"""Decide what an utterance was: a command, an answer, a close call to ask about, or talk to ignore."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from sayroll.interpreter.core import playing
from sayroll.interpreter.core.amending import Restated
from sayroll.interpreter.core.questions import Answer
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.core.settings import SETTINGS
from sayroll.interpreter.core.table import Table
from sayroll.interpreter.features.dice.feature import RollDice
from sayroll.interpreter.features.listening.controls import controls, wake_word
from sayroll.interpreter.features.listening.feature import Pronounce, Unmute
from sayroll.interpreter.frontends.voice import language
from sayroll.interpreter.frontends.voice.messages import Guess, Kind, Language, Utterance
from sayroll.interpreter.frontends.voice.stray_articles import has_stray_article
from sayroll.interpreter.game import Refusal, keys, listed
from sayroll.interpreter.game.command import BaseCommand
from sayroll.interpreter.game.context import Context, NeedChoice

SLACK = 3.0
"""How far a command's score may fall short of a guess that is no command, such as one with a part said twice."""

SENSE = 2.0
"""Likewise, of a command that makes no sense with these sheets."""

CLOSE = 0.6
"""Within this of the best, a different command is as likely as makes no matter, so the shell asks."""

DOUBT = 1.5
"""Likewise, when the best guess of all is garbled, so that some of the sound is unexplained."""

_HOMOPHONES = {"two": "to", "sixty": "six d", "forty": "four d"}
_UNLIKELY_TENS = re.compile(r"\b(ac|c|dc|see) (fif|six|seven|eigh|nine)ty\b")  # worth a question, however clear
HOMOPHONE = 1.0  # the cost of taking one for the other, which is more than CLOSE


class Reading(NamedTuple):
    guess: Guess
    commands: Sequence[BaseCommand]


class Hearing:
    """It runs on the table's thread."""

    def __init__(self, table: Table, mode: str | None) -> None:
        self.mode = mode or "wake"
        self.controls = controls(table.view)
        self.controls.listening = True
        self._table = table
        self._players: frozenset[str] = frozenset()
        self._played = False  # whether the last utterance changed the campaign

    def sayable(self) -> tuple[Language, Sequence[str]]:
        """The commands, and the answers to the open question."""
        table, word = self._table, wake_word(self._table.view)
        commands = language.language(table, word, needs_waking=self.mode == "wake")
        self._players = commands.players
        return commands, language.answers(table, word)

    def lacks(self, words: dict[str, list[str]], notify: Callable[[str], None]) -> None:
        """Give notice of those words that have not had one."""
        new = [word for word in words if word not in self.controls.lacking]
        self.controls.lacking |= words
        if new:
            told = [f'"{word}" (heard as "{words[word][0]}")' if words[word] else f'"{word}"' for word in new[:4]]
            notify(
                f"The speech model lacks {listed(told + [f'{len(new) - 4} more'] * (len(new) > 4))}. "
                f'To give a sound, type "pronounce {new[0]} as ..." or "record name {new[0]}".'
            )

    def reply(self, utterance: Utterance, *, pushed: bool = False, **extra: Any) -> Reply:
        head = self._table.campaign.journal.head
        if utterance.continues and self._played:
            reply, guess = self._amend(utterance), utterance.guesses[0]
        else:
            reply, guess = self._decide(utterance.guesses, pushed)
        self._played = self._table.campaign.journal.head != head
        heard = "" if self.controls.muted and reply.kind == "ignored" else self._words(guess)
        return replace(reply, extra={**reply.extra, **extra, "heard": heard, "at": round(utterance.at, 2)})

    def _readings(self, guesses: Sequence[Guess], pushed: bool = False) -> list[Reading]:
        """The different commands that these guesses may be, best first. Several are a close call."""
        found: dict[frozenset[str], Reading] = {}
        refused: list[Reading] = []
        least = guesses[0].score - SLACK
        doubtful = has_stray_article(guesses[0].words, self._players)
        variants = [variant for guess in guesses for variant in _with_homophones(self._as_answer(guess))]
        for guess in sorted(variants, key=lambda guess: -guess.score):
            if guess.score < least or (not found and not self._addressed(guess, pushed)):
                break
            if self._addressed(guess, pushed) and (commands := self._understand(guess)):
                meanings = frozenset(self._meanings(commands))
                if not meanings:
                    refused.append(Reading(guess, commands))
                elif not any(meanings & known for known in found):
                    found[meanings] = Reading(guess, commands)
                least = max(least, guess.score - ((DOUBT if doubtful else CLOSE) if meanings else SENSE))
        # At an open microphone, a doubtful command that might as well be talk is not worth interrupting for.
        called = pushed or guesses[0].woken or self._table.seat.question
        if len(found) != 1 and not called and any(guess.kind is Kind.TALK for guess in guesses):
            return []
        return list(found.values())[:2] or refused[:1]

    def _decide(self, guesses: Sequence[Guess], pushed: bool) -> tuple[Reply, Guess]:
        table = self._table
        if name := self.controls.recording:
            self.controls.recording = None
            sounds = dict.fromkeys(guess.words for guess in guesses if guess.words)
            return table.perform([Pronounce(name, " or ".join(list(sounds)[:4]))]), guesses[0]
        readings = self._readings(guesses, pushed)
        if self.controls.muted:
            readings = [reading for reading in readings[:1] if isinstance(reading.commands[0], Unmute)]
        if not readings:
            return self._ignore(guesses[0], pushed), guesses[0]
        best = readings[0]
        first = best.commands[0]
        if isinstance(first, Answer):
            if rivals := [r.commands[0].words() for r in readings[1:] if isinstance(r.commands[0], Answer)]:
                return self._ask_again([first.words(), *rivals]), best.guess
            return table.perform(best.commands, confirm=True), best.guess
        # The shell settles between games by the last one used, which is no evidence of what was said.
        # "Two" will pick the second option, so a reading that differs by a 1 or a 2 takes that place.
        readings.sort(key=lambda reading: _place(reading.commands[0].canonical()))
        games = {command.game for command in best.commands} | {None}
        commands = [c for r in readings for c in r.commands if c.game in games and not isinstance(c, Answer)]
        return table.perform(commands, confirm=True), best.guess

    def _amend(self, utterance: Utterance) -> Reply:
        """The first part has been played already. The rest changes it, keeping the dice that still fit."""
        best = utterance.guesses[0]
        rest = best.words.removeprefix(utterance.continues).strip()
        whole = self._understand(best)
        if whole and isinstance(whole[0], RollDice) and not whole[0].got:  # plain dice have no "that was"
            return self._table.perform([Restated(whole[0])])
        if commands := self._understand(best._replace(words=f"that was {rest.removeprefix('got ')}")):
            return self._table.perform(commands, confirm=True)
        late = f'"{rest}" came after a pause, too late. Say "undo", then the whole command.'
        return Reply("ignored", late, game=self._table.seat.last_game)

    def _as_answer(self, guess: Guess) -> Guess:
        """Answers are everyday words, so the path for talk or for commands may find one first."""
        answer = guess._replace(kind=Kind.ANSWER)
        return answer if self._table.seat.question and self._understand(answer) else guess

    def _addressed(self, guess: Guess, pushed: bool) -> bool:
        """Whether the guess is meant for the shell."""
        if guess.kind is Kind.TALK:
            return False
        return pushed or (self.mode != "push" and (guess.woken or self.mode == "open" or guess.kind is Kind.ANSWER))

    def _understand(self, guess: Guess) -> Sequence[BaseCommand]:
        if guess.kind is Kind.UNFINISHED or has_stray_article(guess.words, self._players):
            return ()
        try:
            commands = self._table.understand(guess.words, spoken=True)
        except Refusal:
            return ()
        first = commands[0]
        # The answers' recogniser takes its words in any order, so a run of numbers may be one that it split.
        if guess.kind is Kind.ANSWER and (
            not isinstance(first, Answer) or (first.got[1:] and "and" not in guess.words)
        ):
            return ()
        return commands

    def _meanings(self, commands: Sequence[BaseCommand]) -> Iterator[str]:
        view = self._table.view
        settings = view.world.get(SETTINGS)
        for command in commands:
            try:
                words = playing.resolve(view, command, Context(Rolling(Random()))).canonical()
                # Only among totals is `natural 4` anything but 4.
                yield words if settings.all_totals or any(settings.totals.values()) else words.replace("natural ", "")
            except NeedChoice:
                yield repr(command)
            except Refusal:
                continue

    def _ask_again(self, options: Sequence[str]) -> Reply:
        question = self._table.seat.question
        asked = Reply("question", f"Was that {listed(options, 'or')}? Say it again.", data={"options": options})
        return self._table.guarded(lambda: replace(asked, command=question.command if question else None))

    def _ignore(self, guess: Guess, pushed: bool) -> Reply:
        if self.controls.muted:
            reason = f'Muted. Say "{self._words(Guess("unmute", 0, Kind.COMMAND, self.mode == "wake"))}".'
        elif self.mode == "push" and not pushed:
            reason = "Ignored: the talk key was not pressed."
        elif guess.woken or pushed:
            reason = "That was not finished." if guess.kind is Kind.UNFINISHED else "I did not catch a command."
        elif guess.kind is Kind.COMMAND and self.mode == "wake":
            reason = f'Ignored: commands start with "{wake_word(self._table.view)}".'
        else:
            reason = "Ignored."
        return Reply("ignored", reason, game=self._table.seat.last_game)

    def _words(self, guess: Guess) -> str:
        return f"{wake_word(self._table.view)} {guess.words}".strip() if guess.woken else guess.words


def _with_homophones(guess: Guess) -> Iterator[Guess]:
    """The guess, then the same sound in other words, which the decoder's short list often has no room for."""
    yield guess
    if (teen := _UNLIKELY_TENS.sub(r"\1 \2teen", guess.words)) != guess.words:
        yield guess._replace(words=teen)
    if " a the " in guess.words:
        yield guess._replace(words=guess.words.replace(" a the ", " of the "))
    words = guess.words.split()
    for at, word in enumerate(words[:-1] if guess.kind is Kind.COMMAND else ()):
        if word in _HOMOPHONES:
            other = " ".join([*words[:at], _HOMOPHONES[word], *words[at + 1 :]])
            yield guess._replace(words=other, score=guess.score - HOMOPHONE)


def _place(words: str) -> int:
    return keys(words).count("2") - keys(words).count("1")
