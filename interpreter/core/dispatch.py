"""Send a line on its way: a command starts a run, and an answer lets the one that asked go on."""

from dataclasses import replace
from random import Random

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core.answering import check_answer, placed
from sayroll.interpreter.core.features import Directive
from sayroll.interpreter.core.guests import as_guests_answer
from sayroll.interpreter.core.questions import Answer, Attempt, CallAgain, Cancel, FaceAnswer
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.run import Run
from sayroll.interpreter.core.said import Said
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game import listed, quote


def carry_out(view: View, attempt: Attempt, random: Random) -> Directive:
    """A new command, or an answer that lets an earlier one go on."""
    first = attempt.commands[0]
    if isinstance(first, Answer):
        directive, passed_over = _each_answered(view, (first, *first.others), random), first.passed_over
    else:
        directive = Run(view, attempt, random).directive()
        passed_over = first.sentence.passed_over if isinstance(first, Said) else ()
    if passed_over and directive.reply.ok and not directive.reply.secret:
        return directive.adding(f"Passed over: {listed(map(quote, passed_over))}.")
    return directive


def _each_answered(view: View, answers: tuple[Answer, ...], random: Random) -> Directive:
    """All of them, or none."""
    directive = _answered(view, answers[0], random)
    if not (answers[1:] and directive.reply.ok):
        return directive
    if directive.reply.kind != "question" or not directive.seat:
        if directive.seat and any(each.awaits(getattr(answers[1], "roller", "")) for each in directive.seat.questions):
            raise Refusal("Those were called for separately. Give each on a line of its own.")
        raise Refusal("That is more rolls than are awaited.")
    return _each_answered(replace(view, seat=directive.seat), answers[1:], random)


def _answered(view: View, answer: Answer, random: Random) -> Directive:
    """An answer goes to the newest question, or to the newest that awaits whoever gives it."""
    questions = view.seat.questions
    if not questions:
        raise Refusal("No question is open.")
    answer = as_guests_answer(view, answer)
    name = answer.roller or answer.speaker if isinstance(answer, FaceAnswer) else None
    question = next((each for each in reversed(questions) if name and each.awaits(name)), questions[-1])
    if question.put_off and isinstance(answer, CallAgain):
        return Directive(question.reply)
    if mended := question.mended(answer):
        seat = replace(view.seat, questions=tuple(mended if each is question else each for each in questions))
        return Directive(Reply("question", f"{name}'s is now {answer.words()}. {mended.prompt}"), seat)
    seat = view.seat.closing(question)
    if gone := [name for name in question.people if question.about and name not in view.sides(question.about.game)]:
        refusal = Refusal(
            f'{gone[0]} has left or has another name, so "{question.without_faces}" is no longer awaited.'
        )
        return Directive(Reply.refusing(refusal), seat)
    awaited, (question, answer) = question, placed(view, question, answer)
    check_answer(view, question, answer)
    if isinstance(answer, Cancel):
        directive = Directive(Reply("change", f"Cancelled: {question.command}.", command="cancel"), seat)
    else:
        directive = Run(replace(view, seat=seat), question.answered(answer), random).directive()
        if not directive.reply.ok and (count := question.counted_up(answer)):
            directive = Run(replace(view, seat=seat), question.answered(count), random).directive()
    if question.put_off is awaited and directive.reply.kind == "question":
        return directive.adding(f"That {answer.words()} is kept.")
    waiting = directive.reply.kind != "question" and directive.seat and directive.seat.question
    return directive.adding(f"Still open: {waiting.prompt}") if waiting else directive
