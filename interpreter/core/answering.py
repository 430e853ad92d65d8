"""Whether a number, said while a roll is awaited, is that roll."""

import re

from sayroll.grammar.errors import Refusal
from sayroll.grammar.faces import DAMAGE, Natural, Total
from sayroll.grammar.parser.words import keys
from sayroll.interpreter.core.echoes import numbers_in
from sayroll.interpreter.core.questions import Answer, FaceAnswer, Question, RollForMe
from sayroll.interpreter.core.rolling import NeedFace
from sayroll.interpreter.core.topic import Fate
from sayroll.interpreter.core.view import View


def check_answer(view: View, question: Question, answer: Answer) -> None:
    need = question.need
    if isinstance(answer, RollForMe) and answer.named and not question.awaits(answer.named):  # `Mae, you roll it`
        raise Refusal(f"No roll by {answer.named} is awaited. {question.prompt}", suggestions=["cancel"])
    if isinstance(need, NeedFace) and isinstance(answer, FaceAnswer):
        _check_who_says_it(view, question, need, answer)
        bare = [face for face in answer.got if isinstance(face, int) and not isinstance(face, Natural | Total)]
        if answer.second_thought and bare:
            _check_it_corrects_nothing(view, question, answer)
        if bare and view.seat.wondered and question.attempt.attended and not (answer.roller or answer.speaker):
            raise Refusal(f"That may answer the line before. Say it again if it is the roll. {question.prompt}")
        if answer.names_a_stat and set(answer.got) & _figures_named(view, question, need):
            raise Refusal(f"That is the figure on the sheet. {question.prompt}")
        if bare and need.offer and question.wants_a_total:
            _check_total(question, need.offer.of, bare)


def _check_who_says_it(view: View, question: Question, need: NeedFace, answer: FaceAnswer) -> None:
    """A player gives another's roll only with that one's name."""
    owner = need.purpose.owner
    giver = answer.roller or answer.speaker or (answer.named if owner in question.party else None)
    if not (owner and giver in question.party) or giver == owner or view.seat.guest:
        return
    if not question.awaits(giver) or (answer.got[1:] and not question.wants_a_total):
        raise Refusal(f"The roll that is awaited now is {owner}'s, and not {giver}'s. {question.prompt}")


def _check_it_corrects_nothing(view: View, question: Question, answer: FaceAnswer) -> None:
    """`sorry, 19` may mend the number before it, or the command just made."""
    topic = view.seat.topic
    has_moved_on = topic and topic.fate in (Fate.ROLLED, Fate.CHANGED)
    if has_moved_on or any(draw.real for draw in question.attempt.kept):
        anew = [] if has_moved_on else [f"{question.without_faces}, got {answer.words()}"]
        raise Refusal(f"That may be a correction. {question.prompt}", suggestions=[answer.words(), *anew])


def _check_total(question: Question, of: str, numbers: list[int]) -> None:
    """`that's 23` after a natural 19 is no damage, and nor is the second of two dice rolled with advantage."""
    if of == DAMAGE and re.search(rf"= {numbers[0]}\b", question.working):
        raise Refusal(f"{numbers[0]} was the attack's total. {question.prompt}", suggestions=[f"{numbers[0]} damage"])
    if of != DAMAGE and numbers[1:] and "advantage" in question.command and not question.together[1:]:
        raise Refusal(f"Give one total, for the die that counts. {question.prompt}")


def _figures_named(view: View, question: Question, need: NeedFace) -> set[int]:
    """Those on a player's sheet that the command names."""
    game_id, owner = question.attempt.commands[0].game, need.purpose.owner
    game = view.catalog.get(game_id) if game_id else None
    facts = game.facts(view.world.get(game), owner) if game and owner and owner in question.party else None
    words = keys(question.command)
    return {number for place, number in numbers_in(facts) if str(place[-1]).lower() in words}
