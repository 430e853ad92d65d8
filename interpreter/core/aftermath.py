"""How the seat follows a run: whom "you" means, which questions stay open, and what a follow-up goes back to."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sayroll.grammar.nodes import texts_in
from sayroll.grammar.people import FAILED, PASSED
from sayroll.interpreter.core.amending import (
    unplayed,
)
from sayroll.interpreter.core.binding import following
from sayroll.interpreter.core.features import Directive, ShellCommand
from sayroll.interpreter.core.meanwhile import is_said_again, is_superseded
from sayroll.interpreter.core.questions import Attempt, Question
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.said import Said, as_spoken
from sayroll.interpreter.core.seat import Seat
from sayroll.interpreter.core.topic import Fate, Topic
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game import DAMAGE, PARTY, Node
from sayroll.interpreter.game.chance import Draw
from sayroll.interpreter.game.command import Amendment, BaseCommand
from sayroll.interpreter.game.context import NeedChoice
from sayroll.interpreter.game.definition import whose_turn

MAX_QUESTIONS = 8


def holds_secret(part: Any) -> bool:
    if isinstance(part, Node):
        return getattr(part, "confidential", False) or holds_secret(tuple(vars(part).values()))
    return isinstance(part, tuple) and any(map(holds_secret, part))


def _with_room(questions: list[Question], asked: tuple[Question, ...]) -> tuple[Question, ...]:
    """A new question may push out the oldest of the same asker, and never another's."""
    own = [each for each in questions if asked and each.attempt.guest == asked[0].attempt.guest]
    pushed_out = {each.serial for each in own[: 1 - MAX_QUESTIONS]}
    return (*(each for each in questions if each.serial not in pushed_out), *asked)


class Aftermath(NamedTuple):
    view: View
    attempt: Attempt
    command: BaseCommand  # the best that is known of it
    settled: bool
    amended: BaseCommand | None  # what a correction came to
    drawn: Sequence[Draw]
    choices: Mapping[str, str]

    def applied_to(self, directive: Directive, asked: tuple[Question, ...]) -> Directive:
        seat = self._following(directive)
        if asked and isinstance(asked[0].need, NeedChoice):
            seat = seat.mentioning(asked[0].need.people)
        others = [each for each in seat.questions if not self._closes(each, directive)]
        for lapsed in (each for each in seat.questions if each.amends and directive.entry):
            directive = directive.adding(f'The correction "{lapsed.without_faces}" has lapsed, for want of its answer.')
        seat = replace(seat, questions=_with_room(others, asked))
        if directive.undo or directive.redo:
            seat = replace(seat, topic=None, done=None, stumbled=False, passed=())
        elif directive.entry and (directive.reply.passed or (seat.passed and self._is_a_new_test(directive.reply))):
            passed = tuple(directive.reply.passed.items())
            seat = replace(seat, passed=passed if passed[1:] else ())  # one alone may be the last of several lines
        done = Fate.ROLLED if self.drawn else Fate.CHANGED if directive.entry else Fate.ANSWERED
        seat = self.on_topic(seat, Fate.WAITING if asked else done)
        seat = replace(seat, topic=Topic(done)) if directive.reply.secret else seat
        if directive.entry:
            seat = replace(seat, done=seat.topic if seat.topic and seat.topic.settled else None)
        return replace(directive, seat=seat)

    def _is_said_to_one(self) -> bool:
        """`Mae, what's your AC?` turns to her, though it changes nothing."""
        said = self.attempt.commands[0]
        return isinstance(said, Said) and any(address.player for address in said.sentence.clause[-1].address)

    def _is_a_new_test(self, reply: Reply) -> bool:
        """Not the concentration save that `those who failed take 7` may bring."""
        is_by_result = not {FAILED, PASSED}.isdisjoint(texts_in(self.attempt.commands))
        has_a_d20 = any(draw.die == "d20" or (draw.real and DAMAGE not in draw.purpose.label) for draw in self.drawn)
        return bool(reply.secret or reply.outcome or (has_a_d20 and not is_by_result))

    def _closes(self, question: Question, directive: Directive) -> bool:
        """Any command closes a doubt about what was said, and one that acts closes its own asker's open choice."""
        if question.is_a_doubt or (directive.entry and question.may_lapse and self.attempt.guest in question.askers):
            return True
        if directive.entry and question.amends:  # the command that it would amend is no longer the last
            return True
        if self.attempt.attended and directive.reply.ok and is_superseded(question, self.command):
            return True
        said = self.attempt.commands[0]
        replaced = unplayed(self.view) if isinstance(said, Said) and said.sentence.instead else None
        if replaced and replaced.words() == question.without_faces:
            return True
        is_once_more = isinstance(said, Said) and said.sentence.cues.repeats
        return not is_once_more and is_said_again(question, self.command)

    def on_topic(self, seat: Seat, fate: Fate) -> Seat:
        """A failed correction leaves the topic as it was, and so does a command such as `why`."""
        command, said = self.amended or self.command, as_spoken(self.attempt.commands, self.command)
        if isinstance(command, Amendment) or isinstance(said, Amendment) or self.amended:
            if fate in (Fate.REFUSED, Fate.WAITING):
                return seat
        elif isinstance(command, ShellCommand) and not command.looks_only:
            return seat
        elif seat.topic and seat.topic.fate is Fate.WAITING and seat.topic.settled == command:
            said = seat.topic.said
        if fate is Fate.REFUSED and not self.settled:
            return replace(seat, stumbled=True)
        is_known = self.settled and not holds_secret(command)
        choices = tuple(pair for pair in self.choices.items() if pair[1] not in ("yes", "no"))
        return replace(seat, topic=Topic(fate, command, said, choices) if is_known else Topic(fate), stumbled=False)

    def _following(self, directive: Directive) -> Seat:
        view, command, seat = self.view, self.command, directive.seat or self.view.seat
        seat = replace(seat, just_made=()) if self.settled and seat.just_made else seat
        if isinstance(command, Said) and command.asks_leave(view) and directive.reply.kind == "question":
            return seat.turning_to(command.sentence.speaker or seat.speaker or "", is_player=True)
        if not (self.settled and command.game):
            return seat
        sides = view.sides(command.game)
        if directive.entry and seat.speaker in (new_names := command.new_names()):
            seat = replace(seat, speaker=new_names[seat.speaker])
        acts = bool(directive.entry) or directive.reply.kind == "question"
        seat = following(seat, sides, command, acts=acts or command.is_a_cue or self._is_said_to_one())
        if directive.entry:
            game = view.catalog.get(command.game)
            made = tuple(name for name in view.at(directive.entry[1]).sides(game.id) if name not in sides)
            seat = replace(seat, just_made=made)
            before, after = (whose_turn(game, world.get(game)) for world in (view.world, directive.entry[1]))
            if after and after != before:
                seat = seat.turning_to(after, is_player=sides.get(after) == PARTY)
                if game.talks_in_turn:  # every move ends a turn, so "she" may still be whoever moved
                    seat = seat.mentioning(tuple(dict.fromkeys((*filter(sides.get, texts_in(command)), after))))
        return seat
