"""One attempt at one command: resolve it, play it, and say what to save."""

from dataclasses import replace
from random import Random
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.grammar.nodes import texts_in
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.aftermath import Aftermath, holds_secret
from sayroll.interpreter.core.amending import (
    AmendTo,
    CorrectFaces,
    Reroll,
    amend,
    corrected,
    in_its_place,
    last_command,
    unplayed,
)
from sayroll.interpreter.core.bystanders import check_whom_it_changes
from sayroll.interpreter.core.chains import Chain
from sayroll.interpreter.core.completing import is_in_force
from sayroll.interpreter.core.echoes import check_it_is_news, meant
from sayroll.interpreter.core.features import Directive, ShellCommand
from sayroll.interpreter.core.journal.entry import SECRET_COMMAND, Record
from sayroll.interpreter.core.meanwhile import Awaited, CalledEarly, check_meanwhile, settled_by
from sayroll.interpreter.core.overtaken import AS_IT_STOOD, carried_over, where_it_stands
from sayroll.interpreter.core.questions import Attempt, Question
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.restricted import check_command, check_secret_dice
from sayroll.interpreter.core.rolling import NeedFace, Rolling
from sayroll.interpreter.core.said import Said, as_spoken
from sayroll.interpreter.core.settings import SETTINGS, with_their_habits
from sayroll.interpreter.core.topic import Fate
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game import DAMAGE, PARTY
from sayroll.interpreter.game.command import Amendment, BaseCommand
from sayroll.interpreter.game.context import Context, Declined, NeedChoice, Note


class Run:
    def __init__(self, view: View, attempt: Attempt, random: Random) -> None:
        self._view, self._random = view, random
        self._attempt = attempt
        self._command: BaseCommand = attempt.commands[0]  # the best that is known of it so far
        self._settled = self._is_taken_up = False
        self._amended: BaseCommand | None = None  # what a correction came to
        self._notes: list[Note] = []
        settings = view.world.get(SETTINGS)
        self._chance = Rolling(
            random,
            kept=attempt.kept,
            asks=lambda purpose: settings.asks(purpose) and purpose not in attempt.waived,
            reports_totals=settings.reports_totals,
        )
        self._context = Context(
            self._chance, attempt.choices, notes=self._notes, cautious=attempt.confirm, attended=attempt.attended
        )

    def directive(self) -> Directive:
        """A refused answer or correction leaves the seat as it was, so that its question stays open."""
        asked: tuple[Question, ...] = ()
        attempt = self._attempt
        try:
            directive = self._carry_out()
        except Refusal as refusal:
            is_new = self._attempt is attempt and attempt.given is None and not attempt.choices
            seat = self._aftermath().on_topic(self._view.seat, Fate.REFUSED) if is_new else None
            return Directive(self._signed(Reply.refusing(refusal)), seat)
        except Awaited as call:
            view = replace(self._view, seat=self._view.seat.closing(call.question))
            return Run(view, call.attempt, self._random).directive()
        except CalledEarly as call:
            seat = self._view.seat.closing(call.question)
            return Directive(
                self._signed(call.question.reply), replace(seat, questions=(*seat.questions, call.question))
            )
        except Declined:
            return Directive(self._signed(Reply("change", "Left as it was.")), self._view.seat)
        except (NeedFace, NeedChoice) as need:
            asked = (self._question(need),)
            is_damage = isinstance(need, NeedFace) and need.offer and need.offer.of == DAMAGE
            hit = [note.text for note in self._notes if note.shown and is_damage][-1:]  # it may have been critical
            amended = [f"Amended to: {asked[0].without_faces}."] * self._is_taken_up
            directive = Directive(Reply("question", asked[0].prompt, amended + hit, data=asked[0].data))
            if not self._settled and len({command.game for command in self._attempt.commands}) > 1:
                self._command = replace(self._command, game=None)  # the answer will tell
        directive = self._aftermath().applied_to(directive, asked)
        return replace(directive, reply=self._signed(directive.reply))

    def _aftermath(self) -> Aftermath:
        known = (self._view, self._attempt, self._command, self._settled, self._amended)
        return Aftermath(*known, self._chance.drawn, self._context.choices)

    def _signed(self, reply: Reply) -> Reply:
        if not reply.command and reply.kind in ("error", "question") and holds_secret(self._command):
            reply = replace(reply, command=SECRET_COMMAND, suggestions=(), secret=True)
        reply = replace(reply, confidential=holds_secret(self._command))
        return replace(reply, game=reply.game or self._command.game, command=reply.command or self._command.canonical())

    def _carry_out(self) -> Directive:
        view, context, attempt = self._view, self._context, self._attempt
        command = self._command = playing.settle(view, attempt.commands, context)
        self._settled = True
        check_command(view, command)
        command = self._command = self._once_sure(command)
        if isinstance(command, ShellCommand):
            if command.got:
                raise Refusal(f'"{command.words()}" rolls nothing, so it takes no faces.')
            result = command.run(view, context)
            return result if isinstance(result, Directive) else Directive(result)
        if isinstance(command, Amendment) and not command.anew and isinstance(said := attempt.commands[0], Said):
            check_whom_it_changes(view, said.sentence, command, context)
        if isinstance(command, Amendment) and not attempt.amends and (earlier := unplayed(view)):
            command = self._take_up(earlier, command)
        elif isinstance(command, Amendment) and not attempt.amends:
            command = self._command = in_its_place(view, self._on_top_of_the_pending(command), context)
        self._chance.given.extend(command.got if attempt.given is None else attempt.given)
        if isinstance(command, Amendment):
            return self._amend(command)
        for question in settled_by(view, command) if attempt.attended else ():
            context.tell(f'That stands for "{question.without_faces}", whose rolls are no longer awaited.')
            self._view = replace(self._view, seat=self._view.seat.closing(question))
        if (view := where_it_stands(self._view, command, self._attempt)) is not self._view:
            context.tell(AS_IT_STOOD)
        return self._play(command, view, amends=False)

    def _once_sure(self, command: BaseCommand) -> BaseCommand:
        """Ask first if it destroys, may have been misheard, or may only echo what has been done."""
        view, context, attempt = self._view, self._context, self._attempt
        if attempt.declined:  # once its pronouns are bound, it might not be asked about again
            raise Declined
        if attempt.confirm and command.destroys:
            context.insist(f"Really {command.words()}?")
        elif attempt.doubtful and playing.WHICH not in attempt.choices:
            context.insist(f'Did you mean "{command.canonical()}"?')
        elif attempt.attended and attempt.given is None:
            once_more = any(isinstance(each, Said) and each.sentence.cues.repeats for each in attempt.commands)
            check_meanwhile(view, as_spoken(attempt.commands, command) or command, command, once_more=once_more)
            return meant(view, attempt.commands, command, context)
        elif attempt.given is None:
            check_it_is_news(view, attempt.commands[0], command)
        return command

    def _take_up(self, earlier: BaseCommand, amendment: Amendment[Any]) -> BaseCommand:
        """Make a command that was refused or still waits once more, corrected, with the dice that it had."""
        seat = self._view.seat
        command = corrected(amendment, earlier.unrolled(), self._view, self._context)
        self._is_taken_up = command.words() != earlier.words()
        waiting = [question for question in seat.questions if question.command == earlier.canonical()]
        if waiting and not amendment.got:
            self._chance.kept = list(waiting[-1].attempt.kept)
        self._command = replace(command, got=amendment.got or (() if waiting else earlier.got))
        self._attempt = replace(self._attempt, commands=(self._command,))
        self._view = replace(self._view, seat=seat.closing(*waiting))
        return self._command

    def _on_top_of_the_pending(self, amendment: Amendment[Any]) -> Amendment[Any]:
        """A correction that still waits for a die is not lost to the next."""
        view, question = self._view, self._view.seat.question
        if not (question and question.amends) or isinstance(amendment, CorrectFaces):
            return amendment
        both = corrected(amendment, *last_command(view, self._context), self._context)
        self._view = replace(view, seat=view.seat.closing(question))
        return AmendTo(both, got=amendment.got, game=both.game, is_settled=True)

    def _amend(self, amendment: Amendment[Any]) -> Directive:
        if self._attempt.head != self._view.journal.head:
            raise Refusal("Play has moved on since that correction was begun.", suggestions=["cancel"])
        if (done := self._view.seat.done) and is_in_force(self._view, done) and not isinstance(amendment, Reroll):
            self._context = replace(self._context, choices=dict(done.choices) | dict(self._context.choices))
        command, before, kept, spare, strands_real = amend(
            self._view, amendment, self._context, is_resumed=self._attempt.amends
        )
        self._amended, self._chance.spare = command, list(spare)
        if self._attempt.given is None:
            self._chance.kept = list(kept)
        else:  # those that were drawn before the question are among the kept
            self._chance.spare = [draw for draw in spare if draw[:2] not in [kept[:2] for kept in self._chance.kept]]
        if strands_real:
            self._chance.asks = lambda purpose: not purpose.secret
        self._context.tell(f"Amended to: {command.words()}.")
        directive = self._play(command, before, amends=True)
        return replace(directive, reply=replace(directive.reply, game=command.game))

    def _play(self, command: BaseCommand, view: View, *, amends: bool) -> Directive:
        chance, noted = self._chance, len(self._notes)
        outcome = playing.play(view, command, self._context)
        if chance.join_percentile():
            del self._notes[noted:]
            outcome = playing.play(view, command, self._context)
        chance.finish()
        check_secret_dice(view, chance.drawn)
        changed = outcome.state is not view.world
        reply = Reply.of(outcome, self._notes, chance.drawn, changed=changed)
        if changed or chance.drawn or amends or reply.kind == "roll":
            words = replace(command, got=chance.reported()).canonical()
            if isinstance(command, Chain):  # each step has its own faces
                words = ", then ".join(step.command for step in outcome.steps)
            reply = reply if amends else replace(reply, command=words)
            told = (reply.verdict, reply.outcome, reply.total, tuple(self._notes), tuple(reply.draws))
            record = Record(command.game, words, *told, amends=amends)
            if outcome.secret:
                record = Record(command.game, SECRET_COMMAND, "Something secret was settled.", amends=amends)
            world = outcome.state if amends else carried_over(view.world, outcome.state, self._view.world)
            return Directive(reply, entry=(record, with_their_habits(command, world)))
        if not outcome.secret and any(not note.shown for note in self._notes):
            record = Record(command.game, command.words(), reply.verdict, notes=tuple(self._notes))
            return Directive(reply, replace(view.seat, shown=(view.journal.head, record)))
        return Directive(reply)

    def _question(self, need: NeedFace | NeedChoice) -> Question:
        attempt, chance = self._attempt, self._chance
        if chance.drawn or isinstance(need, NeedFace):
            attempt = replace(attempt, kept=chance.to_keep(), given=tuple(chance.given))
        if self._settled and isinstance(attempt.commands[0], Said):  # "you" may be someone else by the answer
            attempt = replace(attempt, commands=(self._command,))
        if self._amended:  # by the answer, another command may wait, which is not the one to correct
            attempt = replace(attempt, commands=(self._command,), amends=True)
        if chance.drawn and attempt.rolled_at is None:
            attempt = replace(attempt, rolled_at=self._view.journal.head)
        together = self._rolling_with(need.purpose.owner) if isinstance(need, NeedFace) else ()
        words = SECRET_COMMAND if holds_secret(self._command) else self._command.canonical()
        # Whoever gave the last answer reads this question, so a choice is theirs to make too.
        askers = (attempt.guest, self._view.seat.guest) if isinstance(need, NeedChoice) else (attempt.guest,)
        sides = self._view.sides(self._command.game)
        party = tuple(name for name, side in sides.items() if side == PARTY)
        working = " ".join(note.text for note in self._notes)
        about = self._command if self._settled else None
        people = tuple(name for name in texts_in(about or ()) if name in sides)
        return Question(attempt, need, words, together, askers, party, working, about, people)

    def _rolling_with(self, owner: str | None) -> tuple[str, ...]:
        """Those named in the same part of the command. One that names nobody, as initiative may, is for everyone."""
        sides = self._view.sides(self._command.game)
        if owner and sides.keys().isdisjoint(texts_in(self._command)):
            return tuple(sides)
        return next((role for role in vars(self._command).values() if isinstance(role, tuple) and owner in role), ())
