"""A command that is given while a roll is awaited. It may call for that very roll, stand in its place, or have to wait.

All of this is for the prompt and the microphone. A program's commands are taken one by one, as they come.
"""

import re
from contextlib import suppress
from dataclasses import replace

from sayroll.grammar.errors import Refusal
from sayroll.grammar.nodes import texts_in
from sayroll.grammar.parser.words import keys
from sayroll.interpreter.core.foresight import brought_forward, roll_within, saves_to_come
from sayroll.interpreter.core.questions import Attempt, ChoiceAnswer, FaceAnswer, Question
from sayroll.interpreter.core.reading import readings
from sayroll.interpreter.core.rolling import NeedFace
from sayroll.interpreter.core.seat import Seat
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.chance import Purpose
from sayroll.interpreter.game.command import BaseCommand
from sayroll.interpreter.game.context import NeedChoice


class Awaited(Exception):
    """The command is the roll that this question waits for, so the question's own command goes on."""

    def __init__(self, question: Question, attempt: Attempt) -> None:
        self.question, self.attempt = question, attempt


class CalledEarly(Exception):
    """The command is a later roll of one that waits. This question, for that roll, takes the place of the old."""

    def __init__(self, question: Question) -> None:
        self.question = question


def check_meanwhile(view: View, said: BaseCommand, command: BaseCommand, *, once_more: bool = False) -> None:
    """`the ogre makes a dex save`, while a fireball waits for that, is no second save."""
    for question in reversed(view.seat.questions):
        _check_the_choice(question, command)
    waiting = [(each, each.need) for each in reversed(view.seat.questions) if isinstance(each.need, NeedFace)]
    for question, need in waiting:
        if reason := question.about and question.about.objection_to(said, command):
            raise Refusal(f"{reason} {question.prompt}", suggestions=["cancel"])
        if question.about and question.about.game and _opens_with(command, need.die):
            raise Refusal(f"That die is awaited already. {question.prompt}", suggestions=["roll it for me", "cancel"])
        if not once_more and _calls_the_rest(question, need, command):
            raise Awaited(question, _unanswered(question))
        if question.put_off and command.may_be_a_result and need.purpose.owner in texts_in(command):
            raise Refusal(f"The save comes first, and then the damage. {question.prompt}", suggestions=["cancel"])
        takes_a_total = need.offer and not need.purpose.label.endswith("save")  # as damage may bring
        if takes_a_total and question.about and (total := command.total_for(question.about, said)) is not None:
            raise Awaited(question, question.answered(FaceAnswer(got=(total,))))
        if question.about and (purpose := roll_within(view, command, question.about)):
            roller = None if said.unsaid else purpose.owner
            if purpose.label == need.purpose.label and (not roller or question.awaits(roller)):
                if question.put_off and not command.got:
                    raise CalledEarly(question)
                answer = FaceAnswer(roller, got=command.got)
                raise Awaited(question, question.answered(answer) if command.got else _unanswered(question))
            _check_its_saves(view, question, said, command, purpose._replace(owner=roller))


def _unanswered(question: Question) -> Attempt:
    """Its command as it stood, which asks the same again."""
    return replace(question.attempt, given=question.attempt.given or ())


def _calls_the_rest(question: Question, need: NeedFace, command: BaseCommand) -> bool:
    """`roll initiative`, said again to those who have yet to roll, keeps what the others have given."""
    given = [draw.purpose for draw in question.attempt.kept if draw.real]
    is_under_way = given and all(
        each.owner != need.purpose.owner and each.label == need.purpose.label for each in given
    )
    is_the_same = command.words() == question.without_faces and not (command.got or command.is_hostile)
    return bool(question.attempt.attended and is_under_way and is_the_same)


def _check_its_saves(view: View, question: Question, said: BaseCommand, command: BaseCommand, called: Purpose) -> None:
    """Tables call for a spell's save before its damage. With several to make, a bare number could be anyone's."""
    saves = [purpose for purpose in saves_to_come(view, question) if purpose.label == called.label]
    if not (theirs := [purpose for purpose in saves if called.owner in (None, purpose.owner)]):
        return
    is_one = not theirs[1:] and len({*texts_in(command)} & {purpose.owner for purpose in saves}) < 2
    if not (early := is_one and said.is_a_bare_roll() and brought_forward(view, question, theirs[0])):
        raise Refusal(f"That save follows by itself. First: {question.prompt}", suggestions=["cancel"])
    if command.got:
        raise Awaited(question, early.answered(FaceAnswer(got=command.got)))
    raise CalledEarly(early)


def _opens_with(command: BaseCommand, die: str) -> bool:
    """`just roll a d20` or `roll 8d6` tells a player what to roll, and asks for no second roll."""
    return not (command.game or command.got) and bool(re.match(rf"roll \d*{re.escape(die)}\b", command.words()))


def _check_the_choice(question: Question, command: BaseCommand) -> None:
    """`I defend with athletics` answers "Which defending skill?", and is no roll of its own."""
    need = question.need
    if not (isinstance(need, NeedChoice) and need.people and command.is_a_bare_roll()):
        return
    texts = set(texts_in(command))
    option = next((each for each in need.options if each in texts), None)
    if option and not texts.isdisjoint(need.people):
        if need.people[0] not in texts or command.got:
            raise Refusal(f"First, for {need.people[0]}: {question.prompt}", suggestions=["cancel"])
        raise Awaited(question, question.answered(ChoiceAnswer(option)))


def settled_by(view: View, command: BaseCommand) -> list[Question]:
    """`Buck takes 9` tells how the attack on him came out, so its rolls are wanted no more."""
    waiting = (each for each in view.seat.questions if isinstance(each.need, NeedFace))
    return [each for each in waiting if each.about and command.settles(each.about)][-1:]


def is_said_again(question: Question, command: BaseCommand) -> bool:
    """Whether it is the command that waits. A second blow is not, while the first one's forced save is awaited."""
    about, need = question.about, question.need
    if about and _passes_the_turn(about) and _passes_the_turn(command) and not question.attempt.kept:
        return True
    if command.words() != question.without_faces:
        return False
    is_forced = isinstance(need, NeedFace) and need.purpose.label.endswith("save") and hasattr(command, "amount")
    has_real_dice = any(draw.real for draw in question.attempt.kept)
    return bool(command.got) or isinstance(need, NeedChoice) or not (is_forced or has_real_dice)


def _passes_the_turn(command: BaseCommand) -> bool:
    return command.is_a_cue or (command.about_the_turn and command.words() == "next turn")


def is_superseded(question: Question, command: BaseCommand) -> bool:
    """`give me persuasion, dc 15` is the roll that waits, with further parts. More damage or dice never is."""
    is_alike = command.game and type(question.about) is type(command) and not hasattr(command, "amount")
    if not (is_alike and isinstance(question.need, NeedFace)) or question.attempt.kept:
        return False
    words = iter(keys(command.words()))
    return all(word in words for word in keys(question.without_faces))


def past_an_idle_choice(view: View, line: str) -> Seat:
    """The seat for a line. A roll's answer closes a choice that has come up since the roll was called for."""
    seat = view.seat
    if not (seat.question and seat.question.may_lapse and any(isinstance(q.need, NeedFace) for q in seat.questions)):
        return seat
    before = replace(view, seat=seat.closing(seat.question))
    if not isinstance(answer := _reading(before, line), FaceAnswer):
        return seat
    is_from_its_roller = answer.speaker and any(each.awaits(answer.speaker) for each in seat.questions)
    return before.seat if is_from_its_roller or not isinstance(_reading(view, line), ChoiceAnswer) else seat


def _reading(view: View, line: str) -> BaseCommand | None:
    with suppress(Refusal):
        return readings(view, line, guessed=True)[0]
    return None
