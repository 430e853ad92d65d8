"""One shell at one campaign: text goes in, and a saved reply comes out."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random, SystemRandom

from sayroll.grammar.errors import Refusal
from sayroll.grammar.reader import Reader
from sayroll.interpreter.core import language
from sayroll.interpreter.core.catalog import AnyGame, Catalog
from sayroll.interpreter.core.journal.entry import Record
from sayroll.interpreter.core.journal.store import Journal, Stale
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.questions import Answer, Attempt, Cancel, Question
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.run import Run
from sayroll.interpreter.game.command import BaseCommand

MAX_QUESTIONS = 8
MAX_RETRIES = 100


class Session:
    """Not thread-safe: the keyboard and the microphone take turns on one thread."""

    def __init__(
        self,
        journal: Journal | None = None,
        *,
        game: str | None = None,
        seed: int | None = None,
        catalog: Catalog | None = None,
    ) -> None:
        self.catalog = catalog or Catalog()
        self.random = SystemRandom() if seed is None else Random(seed)
        self.last_reply: Reply | None = None
        self.finished = False
        self.pinned: str | None = None
        self.last_game: str | None = None
        self.attach(journal or Journal())
        if game:
            self.pinned = self.last_game = self.catalog.get(game).id

    def attach(self, journal: Journal) -> None:
        """Play this campaign from here on."""
        self.journal = journal
        self.questions: list[Question] = []
        self.shown: tuple[int, Record] | None = None  # for `why`: an answer that left no entry, and the head then
        last = journal.entry(journal.head)
        known = self.catalog.ids()
        self.pinned = journal.pinned if journal.pinned in known else None
        self.last_game = self.pinned or (last.record.game if last and last.record.game in known else None)

    def close(self) -> None:
        self.journal.close()

    @property
    def world(self) -> World:
        return self.journal.world

    @property
    def question(self) -> Question | None:
        """The question that an answer would go to: the newest."""
        return self.questions[-1] if self.questions else None

    def games(self) -> list[AnyGame]:
        """The games in play, the last one used first."""
        if self.pinned:
            return [self.catalog.get(self.pinned)]
        return sorted(self.catalog.all(), key=lambda game: game.id != self.last_game)

    def reader(self) -> Reader:
        return language.reader(self, self.world)

    def understand(self, text: str, *, spoken: bool = False) -> list[BaseCommand]:
        """The best readings of a line, or a Refusal. Nothing is run."""
        return language.readings(self, text, self.world, spoken=spoken)

    def execute(self, text: str) -> Reply:
        return self.guarded(lambda: self._answer(self.understand(text), confirm=False))

    def perform(self, commands: Sequence[BaseCommand], *, confirm: bool = False) -> Reply:
        """Run one of these readings, asking which if they differ. With `confirm`, destroying anything needs a yes."""
        return self.guarded(lambda: self._answer(commands, confirm=confirm))

    def guarded(self, work: Callable[[], Reply]) -> Reply:
        """Do some work on the latest state of the campaign. Whatever goes wrong becomes a reply."""
        try:
            reply = self._with_fresh_state(work)
        except Refusal as refusal:
            reply = Reply.refusing(refusal)
        except Exception as error:
            if os.environ.get("SAYROLL_DEBUG"):
                raise
            fault = f"sayroll hit a fault of its own and stopped that command: {error!r}"
            reply = Reply.refusing(Refusal(fault))
        self.last_reply = reply if reply.game else replace(reply, game=self.last_game)
        return self.last_reply

    def _with_fresh_state(self, work: Callable[[], Reply]) -> Reply:
        for _ in range(MAX_RETRIES):
            if self.journal.path:
                self.journal.refresh()
            try:
                return work()
            except Stale:
                continue
        raise Refusal("Another shell keeps changing this campaign. Nothing has changed: try again.")

    def _answer(self, commands: Sequence[BaseCommand], *, confirm: bool) -> Reply:
        question, answer = self.question, commands[0]
        if not isinstance(answer, Answer):
            return self.attempt(Attempt(tuple(commands), confirm=confirm, head=self.journal.head))
        if question is None:
            raise Refusal("No question is open.")
        if isinstance(answer, Cancel):
            self.questions.pop()
            reply = Reply("change", f"Cancelled: {question.command}.", command="cancel")
        else:
            reply = self.attempt(question.answered(answer), question)
        if reply.kind != "question" and reply.ok and self.question:
            reply = replace(reply, lines=[*reply.lines, f"Still open: {self.question.prompt}"])
        return reply

    def attempt(self, attempt: Attempt, answering: Question | None = None) -> Reply:
        run = Run(self, attempt)
        reply = run.reply()
        if reply.ok:  # a wrong answer leaves its question open, and a command made again closes its own
            self.questions = [q for q in self.questions if q is not answering and not run.supersedes(q)]
        if run.question:
            self.questions = [*self.questions, run.question][-MAX_QUESTIONS:]
        if reply.game and reply.ok:
            self.last_game = reply.game
        if reply.game and not self.pinned:
            reply = replace(reply, label=self.catalog.get(reply.game).title)
        return reply
