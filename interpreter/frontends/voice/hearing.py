"""Decide what an utterance was: a command, an answer, a close call to ask about, or talk to ignore."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from sayroll.grammar.errors import NotUnderstood
from sayroll.grammar.nodes import texts_in
from sayroll.grammar.people import ME
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.said import Said
from sayroll.interpreter.core.secrets import may_hold_secret, withheld
from sayroll.interpreter.core.table import Table
from sayroll.interpreter.features.listening.controls import VOICE, controls, wake_word
from sayroll.interpreter.features.listening.feature import Pronounce, Unmute
from sayroll.interpreter.features.listening.voices import Voices, voices
from sayroll.interpreter.frontends.voice import language, mic_setup
from sayroll.interpreter.frontends.voice.afterthoughts import Earlier, restated
from sayroll.interpreter.frontends.voice.doubts import Reading
from sayroll.interpreter.frontends.voice.judging import Judge, Judgement
from sayroll.interpreter.frontends.voice.messages import Guess, Kind, Language, Utterance
from sayroll.interpreter.frontends.voice.wordings import Wording
from sayroll.interpreter.game import PARTY, Refusal, keys, listed
from sayroll.interpreter.game.command import BaseCommand

EXCHANGE_SECONDS = 6.0
"""After a reply, the next call, damage or turn needs no wake word if it starts this soon."""

EXCHANGE_LEAD = 1.5  # how far talk must then be behind, in the decoder's scores
BREATH_SECONDS = 0.4  # a number so soon after talk may be more of it: "I'll have ... two"

_HOW_TO_SPELL = 'If the name is wrong, say it again with its letters: "Kragg, spelled K R A G G".'


class Hearing:
    """It runs on the table's thread."""

    def __init__(self, table: Table, mode: str | None) -> None:
        self.mode = mode or "wake"
        self.controls = controls(table.view)
        self.controls.listening = True
        self.exchange_ends = 0.0  # in seconds of sound
        self._talk_ends = 0.0  # likewise
        self._table = table
        self._earlier: Earlier | None = None

    @property
    def is_chiming(self) -> bool:
        return self._table.view.world.get(VOICE).chimes

    def restart(self) -> None:
        """The seconds of sound count from 0 again."""
        self.exchange_ends = self._talk_ends = 0
        self._earlier = None

    def sayable(self) -> tuple[Language, Sequence[str]]:
        """The commands, and the answers to the open question."""
        table, word = self._table, wake_word(self._table.view)
        return language.language(table, word), language.answers(table, word)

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
        table, guess = self._table, utterance.guesses[0]
        head, before = table.campaign.journal.head, table.view
        earlier, self._earlier = self._earlier, None
        if earlier and earlier.reply is not table.seat.last_reply:  # a line was typed since
            earlier = None
        start = None  # of the sentence, if this is the rest of one
        if self.controls.recording:
            reply = self._record(self.controls.recording, utterance.guesses)
        elif self.controls.setup:
            reply = mic_setup.heard(table.view, utterance)
        elif utterance.continues and earlier and earlier.is_played:
            reply, start = self._amend(utterance, earlier), earlier
        else:
            reply, guess = self._decide(utterance, pushed)
            if reply.kind == "ignored" and earlier and (whole := self._complete(earlier, utterance)):
                (reply, guess), start = whole, earlier
        if guess.words and reply.kind != "ignored":
            self._earlier = Earlier(
                guess.words,
                is_called=guess.woken or pushed,
                before=start.before if start else before,
                at=utterance.at,
                voice=utterance.voice,
                is_played=table.campaign.journal.head != head or bool(start and start.is_played),
                reply=table.seat.last_reply,
            )
        if not self.controls.muted:
            reply = voices(table.view).learning_from(utterance.voice, reply)
        if reply.ok:
            self.exchange_ends = utterance.at + EXCHANGE_SECONDS
        elif reply.kind == "ignored":
            self._talk_ends = utterance.at + BREATH_SECONDS
        heard = "" if self.controls.muted and reply.kind == "ignored" else self._words(guess)
        return replace(reply, extra={**reply.extra, **extra, "heard": heard, "at": round(utterance.at, 2)})

    def _decide(self, utterance: Utterance, pushed: bool) -> tuple[Reply, Guess]:
        table, first = self._table, utterance.guesses[0]
        is_called = pushed or (first.woken and self.mode != "push")
        known = voices(table.view)
        speaker = known.speaker(utterance.voice, table.view)
        judge = Judge(table.view, is_called=is_called, speaker=speaker)
        judgement = Judgement(())
        if is_called:
            judgement = judge.judge([guess for guess in utterance.guesses if guess.woken or pushed])
        elif self.mode != "push" and utterance.is_whole and self._may_overhear(utterance):
            judgement = judge.judge(utterance.guesses)
            if judgement.readings and not self._needs_no_call(judgement, utterance):
                judgement = Judgement(())
        readings = judgement.readings
        if self.controls.muted:
            readings = [reading for reading in readings[:1] if isinstance(reading.commands[0], Unmute)]
        if not readings:
            is_answered = is_called and not self.controls.muted
            return self._not_caught(first) if is_answered else self._ignore(first, pushed), first
        goes_on_talking = not is_called and readings[0].kind == "answer" and utterance.began < self._talk_ends
        is_sure = judgement.is_sure and not (utterance.trails_off or goes_on_talking)
        return self._perform(readings, is_sure, None if speaker else known), readings[0].wording.guess

    def _may_overhear(self, utterance: Utterance) -> bool:
        question = self._table.seat.question
        if question and question.is_a_doubt:  # nobody asked for it, so a later "yeah" is about something else
            return self.mode == "open" or utterance.began < self.exchange_ends + EXCHANGE_SECONDS
        return self.mode == "open" or bool(question) or utterance.began < self.exchange_ends

    def _needs_no_call(self, judgement: Judgement, utterance: Utterance) -> bool:
        """An answer, any command at an open microphone, or the next step of an exchange."""
        best = judgement.readings[0]
        if best.kind == "answer" or self.mode == "open":
            return True
        command = best.commands[0]
        is_play = best.kind in ("roll", "question") or (best.kind == "change" and bool(command.game))
        is_clear = judgement.is_sure and not judgement.readings[1:] and not (best.new_names or command.destroys)
        return utterance.began < self.exchange_ends and is_play and is_clear and judgement.lead > EXCHANGE_LEAD

    def _perform(self, readings: Sequence[Reading], is_sure: bool, unmatched: Voices | None) -> Reply:
        table, best = self._table, readings[0]
        if best.kind == "answer":
            if readings[1:] or not is_sure:
                return self._ask_again([reading.meaning for reading in readings])
            return table.perform(best.commands, confirm=True)
        if unmatched and _says_i(best.commands[0]) and unmatched.in_play(table.view):
            return self._ask_whose(best, unmatched.in_play(table.view))
        # "Two" will pick the second option, so a reading that differs by a 1 or a 2 takes that place.
        readings = sorted(readings, key=lambda reading: _place(reading.meaning))
        # The shell settles between games by the last one used, which is no evidence of what was said.
        games = {command.game for command in best.commands} | {None}
        commands = [command for reading in readings for command in reading.commands if command.game in games]
        reply = table.perform(commands, confirm=True, doubtful=not is_sure)
        return replace(reply, lines=[*reply.lines, _HOW_TO_SPELL]) if best.guesses_a_name else reply

    def _ask_whose(self, reading: Reading, known: Sequence[str]) -> Reply:
        """Where voices are known, "I" in another is never guessed at."""
        commands, sides = [], self._table.view.sides(reading.commands[0].game or self._table.seat.last_game)
        for name in dict.fromkeys((*known, *(name for name in sides if sides[name] == PARTY))):
            for command in reading.commands:
                if isinstance(command, Said):
                    commands.append(replace(command, sentence=replace(command.sentence, speaker=name)))
        return self._table.perform(commands, confirm=True, doubtful=True)

    def _record(self, name: str, guesses: Sequence[Guess]) -> Reply:
        self.controls.recording = None
        sounds = dict.fromkeys(guess.words for guess in guesses if guess.words)
        return self._table.perform([Pronounce(name, " or ".join(list(sounds)[:4]))])

    def _amend(self, utterance: Utterance, earlier: Earlier) -> Reply:
        """The first part has been played already. The rest changes it, keeping the dice that still fit."""
        table, best = self._table, utterance.guesses[0]
        whole = Judge(earlier.before, is_called=False).read(Wording(best.words, 0, best))
        if whole and (instead := restated(whole, earlier.before, table.view)) and not instead.got:
            return table.perform([instead], confirm=True)
        rest = best.words.removeprefix(utterance.continues).strip()
        amendment = Judge(table.view, is_called=False).read(Wording(f"that was {rest.removeprefix('got ')}", 0, best))
        if amendment and amendment.kind != "error":
            return table.perform(amendment.commands, confirm=True)
        if whole and earlier.reply and whole.meaning == earlier.reply.command:
            return Reply("ignored", "That changes nothing.", game=table.seat.last_game)
        return self._refuse(Refusal(f'"{rest}" came after a pause, too late. Say "undo", then the whole command.'))

    def _complete(self, earlier: Earlier, utterance: Utterance) -> tuple[Reply, Guess] | None:
        """What is no command alone may be the rest of the last one, in any wording."""
        table, question = self._table, self._table.seat.question
        is_unsettled = question.is_a_doubt if question else bool(earlier.reply and not earlier.reply.ok)
        if self.controls.muted or not (earlier.is_played or is_unsettled) or not earlier.is_continued_by(utterance):
            return None
        known = voices(table.view)
        speaker = known.speaker(earlier.voice, table.view)
        readings, is_sure, _ = earlier.joined(utterance, speaker)
        if not readings:
            return None
        guess, is_sure = readings[0].wording.guess, is_sure and not utterance.trails_off
        if not earlier.is_played:
            return self._perform(readings, is_sure, None if speaker else known), guess
        if instead := restated(readings[0], earlier.before, table.view):
            return table.perform([instead], confirm=True, doubtful=not is_sure or bool(readings[1:])), guess
        return None

    def _ask_again(self, options: Sequence[str]) -> Reply:
        question = self._table.seat.question
        asked = Reply("question", f"I may have heard {listed(options, 'or')}. Say it again.", data={"options": options})
        return self._table.guarded(lambda: replace(asked, command=question.command if question else None))

    def _not_caught(self, guess: Guess) -> Reply:
        """What was heard, why it is no command, and a line that would be one."""
        table = self._table
        if not guess.words:
            return self._refuse(Refusal("I heard my name, and no command after it.", suggestions=["help"]))
        said = f'I heard "{guess.words}", ' + (
            "which stops short." if guess.kind is Kind.UNFINISHED else "but no command."
        )
        refusal = NotUnderstood(said)
        try:
            table.understand(guess.words)
        except Refusal as error:
            refusal = NotUnderstood(f"{said} {error.message}", suggestions=error.suggestions)
        refusal.suggestions = refusal.suggestions or ("help",)
        reply = self._refuse(refusal)
        return withheld(reply) if may_hold_secret(table.view, guess.words, reply) else reply

    def _refuse(self, refusal: Refusal) -> Reply:
        def work() -> Reply:
            raise refusal

        return self._table.guarded(work)

    def _ignore(self, guess: Guess, pushed: bool) -> Reply:
        if self.controls.muted:
            reason = f'Muted. Say "{self._words(Guess("unmute", 0, Kind.COMMAND, self.mode == "wake"))}".'
        elif self.mode == "push" and not pushed:
            reason = "Ignored: the talk key was not pressed."
        elif guess.kind is Kind.COMMAND and self.mode == "wake":
            reason = f'Ignored: commands start with "{wake_word(self._table.view)}".'
        else:
            reason = "Ignored."
        return Reply("ignored", reason, game=self._table.seat.last_game)

    def _words(self, guess: Guess) -> str:
        return f"{wake_word(self._table.view)} {guess.words}".strip() if guess.woken else guess.words


def _says_i(command: BaseCommand) -> bool:
    if not isinstance(command, Said):
        return False
    return ME in set(texts_in(command)) or any(clause.own_wish for clause in command.sentence.clause)


def _place(words: str) -> int:
    return keys(words).count("2") - keys(words).count("1")
