"""One attempt at one command: resolve it, play it, save it."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.amending import amend
from sayroll.interpreter.core.features import ShellCommand
from sayroll.interpreter.core.journal.entry import SECRET_COMMAND, Record
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.questions import Attempt, Question
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.rolling import NeedFace, Rolling
from sayroll.interpreter.core.settings import SETTINGS
from sayroll.interpreter.game.chance import Draw
from sayroll.interpreter.game.command import Amendment, BaseCommand
from sayroll.interpreter.game.context import Context, NeedChoice, Note

if TYPE_CHECKING:
    from sayroll.interpreter.core.table import Session


class Run:
    def __init__(self, session: "Session", attempt: Attempt) -> None:
        self.question: Question | None = None
        self._session = session
        self._attempt = attempt
        self._command: BaseCommand = attempt.commands[0]  # the best that is known of it so far
        self._settled = False
        self._notes: list[Note] = []
        self._chance = Rolling(session.random, kept=attempt.kept, asks=session.world.get(SETTINGS).asks)
        self._context = Context(self._chance, attempt.choices, notes=self._notes, cautious=attempt.confirm)

    def reply(self) -> Reply:
        try:
            reply = self._carry_out()
        except Refusal as refusal:
            reply = Reply.refusing(refusal)
        except (NeedFace, NeedChoice) as need:
            reply = self._ask(need)
            if not self._settled and len({command.game for command in self._attempt.commands}) > 1:
                self._command = replace(self._command, game=None)  # the answer will tell
        return replace(reply, game=reply.game or self._command.game, command=reply.command or self._command.canonical())

    def supersedes(self, question: Question) -> bool:
        return question.command.partition(", got ")[0] == self._command.words()

    def _carry_out(self) -> Reply:
        session, context, attempt = self._session, self._context, self._attempt
        command = self._command = playing.settle(session, attempt.commands, session.world, context)
        self._settled = True
        if attempt.confirm and command.destroys and not context.confirm(f"Really {command.words()}?"):
            return Reply("change", "Left as it was.")
        if isinstance(command, ShellCommand):
            if command.got:
                raise Refusal(f'"{command.words()}" rolls nothing, so it takes no faces.')
            return command.run(session, context)
        self._chance.given.extend(command.got if attempt.given is None else attempt.given)
        if isinstance(command, Amendment):
            return self._amend(command)
        reply = self._play(command, session.world, amends=False)
        self._command = replace(command, got=self._chance.reported())
        return reply

    def _amend(self, amendment: Amendment[Any]) -> Reply:
        if self._attempt.head != self._session.journal.head:
            raise Refusal("Play has moved on since that correction was begun.", suggestions=["cancel"])
        command, world, kept, spare = amend(self._session, amendment, self._context)
        if self._attempt.given is None:
            self._chance.kept, self._chance.spare = list(kept), list(spare)
        self._context.tell(f"Amended to: {command.words()}.")
        return replace(self._play(command, world, amends=True), game=command.game)

    def _play(self, command: BaseCommand, world: World, *, amends: bool) -> Reply:
        chance = self._chance
        outcome = playing.play(self._session, command, world, self._context)
        chance.finish()
        changed = outcome.state is not world
        reply = Reply.of(outcome, self._notes, chance.drawn, changed=changed)
        if changed or chance.drawn or amends or reply.kind == "roll":
            words = replace(command, got=chance.reported()).canonical()
            told = (reply.verdict, reply.outcome, reply.total, tuple(self._notes), tuple(reply.draws))
            record = Record(command.game, words, *told, amends=amends)
            if outcome.secret:
                record = Record(command.game, SECRET_COMMAND, "Something secret was settled.", amends=amends)
            self._session.journal.append(record, outcome.state)
        elif not outcome.secret and any(not note.shown for note in self._notes):
            record = Record(command.game, command.words(), reply.verdict, notes=tuple(self._notes))
            self._session.shown = (self._session.journal.head, record)
        return reply

    def _ask(self, need: NeedFace | NeedChoice) -> Reply:
        attempt, chance = self._attempt, self._chance
        if chance.drawn or isinstance(need, NeedFace):
            kept: tuple[Draw, ...] = (*chance.drawn, *chance.kept)
            attempt = replace(attempt, kept=kept, given=tuple(chance.given))
        self.question = Question(attempt, need, self._command.canonical())
        data = {"options": list(need.options)} if isinstance(need, NeedChoice) else {"die": need.die}
        return Reply("question", self.question.prompt, data=data)
