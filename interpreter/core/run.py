"""One attempt at one command: resolve it, play it, and say what to save."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.amending import amend
from sayroll.interpreter.core.features import Directive, ShellCommand
from sayroll.interpreter.core.journal.entry import SECRET_COMMAND, Record
from sayroll.interpreter.core.questions import Answer, Attempt, Cancel, Question
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.rolling import NeedFace, Rolling
from sayroll.interpreter.core.settings import SETTINGS
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.command import Amendment, BaseCommand
from sayroll.interpreter.game.context import Context, NeedChoice, Note

MAX_QUESTIONS = 8


def carry_out(view: View, commands: Sequence[BaseCommand], random: Random, *, confirm: bool) -> Directive:
    """A new command, or an answer that lets an earlier one go on."""
    question, answer = view.seat.question, commands[0]
    if not isinstance(answer, Answer):
        return Run(view, Attempt(tuple(commands), confirm=confirm, head=view.journal.head), random).directive()
    if question is None:
        raise Refusal("No question is open.")
    seat = replace(view.seat, questions=view.seat.questions[:-1])
    if isinstance(answer, Cancel):
        directive = Directive(Reply("change", f"Cancelled: {question.command}.", command="cancel"), seat)
    else:
        directive = Run(replace(view, seat=seat), question.answered(answer), random).directive()
    reply, waiting = directive.reply, directive.seat and directive.seat.question
    if reply.kind != "question" and waiting:
        return replace(directive, reply=replace(reply, lines=[*reply.lines, f"Still open: {waiting.prompt}"]))
    return directive


class Run:
    def __init__(self, view: View, attempt: Attempt, random: Random) -> None:
        self._view = view
        self._attempt = attempt
        self._command: BaseCommand = attempt.commands[0]  # the best that is known of it so far
        self._settled = False
        self._notes: list[Note] = []
        self._chance = Rolling(random, kept=attempt.kept, asks=view.world.get(SETTINGS).asks)
        self._context = Context(self._chance, attempt.choices, notes=self._notes, cautious=attempt.confirm)

    def directive(self) -> Directive:
        """A refusal leaves the seat as it was, so that a wrong answer leaves its question open."""
        asked: tuple[Question, ...] = ()
        try:
            directive = self._carry_out()
        except Refusal as refusal:
            return Directive(self._signed(Reply.refusing(refusal)))
        except (NeedFace, NeedChoice) as need:
            asked = (self._question(need),)
            data = {"options": list(need.options)} if isinstance(need, NeedChoice) else {"die": need.die}
            directive = Directive(Reply("question", asked[0].prompt, data=data))
            if not self._settled and len({command.game for command in self._attempt.commands}) > 1:
                self._command = replace(self._command, game=None)  # the answer will tell
        seat, words = directive.seat or self._view.seat, self._command.words()
        # A command that is made again closes its own question.
        others = tuple(question for question in seat.questions if question.command.partition(", got ")[0] != words)
        seat = replace(seat, questions=(*others, *asked)[-MAX_QUESTIONS:])
        return replace(directive, reply=self._signed(directive.reply), seat=seat)

    def _signed(self, reply: Reply) -> Reply:
        return replace(reply, game=reply.game or self._command.game, command=reply.command or self._command.canonical())

    def _carry_out(self) -> Directive:
        view, context, attempt = self._view, self._context, self._attempt
        command = self._command = playing.settle(view, attempt.commands, context)
        self._settled = True
        if attempt.confirm and command.destroys and not context.confirm(f"Really {command.words()}?"):
            return Directive(Reply("change", "Left as it was."))
        if isinstance(command, ShellCommand):
            if command.got:
                raise Refusal(f'"{command.words()}" rolls nothing, so it takes no faces.')
            result = command.run(view, context)
            return result if isinstance(result, Directive) else Directive(result)
        self._chance.given.extend(command.got if attempt.given is None else attempt.given)
        if isinstance(command, Amendment):
            return self._amend(command)
        directive = self._play(command, view, amends=False)
        self._command = replace(command, got=self._chance.reported())
        return directive

    def _amend(self, amendment: Amendment[Any]) -> Directive:
        if self._attempt.head != self._view.journal.head:
            raise Refusal("Play has moved on since that correction was begun.", suggestions=["cancel"])
        command, before, kept, spare = amend(self._view, amendment, self._context)
        if self._attempt.given is None:
            self._chance.kept, self._chance.spare = list(kept), list(spare)
        self._context.tell(f"Amended to: {command.words()}.")
        directive = self._play(command, before, amends=True)
        return replace(directive, reply=replace(directive.reply, game=command.game))

    def _play(self, command: BaseCommand, view: View, *, amends: bool) -> Directive:
        chance = self._chance
        outcome = playing.play(view, command, self._context)
        chance.finish()
        changed = outcome.state is not view.world
        reply = Reply.of(outcome, self._notes, chance.drawn, changed=changed)
        if changed or chance.drawn or amends or reply.kind == "roll":
            words = replace(command, got=chance.reported()).canonical()
            told = (reply.verdict, reply.outcome, reply.total, tuple(self._notes), tuple(reply.draws))
            record = Record(command.game, words, *told, amends=amends)
            if outcome.secret:
                record = Record(command.game, SECRET_COMMAND, "Something secret was settled.", amends=amends)
            return Directive(reply, entry=(record, outcome.state))
        if not outcome.secret and any(not note.shown for note in self._notes):
            record = Record(command.game, command.words(), reply.verdict, notes=tuple(self._notes))
            return Directive(reply, replace(view.seat, shown=(view.journal.head, record)))
        return Directive(reply)

    def _question(self, need: NeedFace | NeedChoice) -> Question:
        attempt, chance = self._attempt, self._chance
        if chance.drawn or isinstance(need, NeedFace):
            attempt = replace(attempt, kept=(*chance.drawn, *chance.kept), given=tuple(chance.given))
        return Question(attempt, need, self._command.canonical())
