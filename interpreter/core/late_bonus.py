"""`oh wait, plus 2`: more on the total that a player has just reported."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from sayroll.grammar.errors import Refusal
from sayroll.grammar.faces import AUTO, Face, Total
from sayroll.grammar.nodes import texts_in
from sayroll.interpreter.core.amending import SAME_BONUS, CorrectFaces, EitherFaces, with_their_parts
from sayroll.interpreter.core.language import follow_up_language
from sayroll.interpreter.core.questions import LateBonus, raised
from sayroll.interpreter.core.said import command_of
from sayroll.interpreter.core.topic import Fate
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.chance import TOTAL, Draw
from sayroll.interpreter.game.command import BaseCommand


def with_late_bonus(view: View, text: str) -> list[BaseCommand]:
    """What the line comes to. Empty if it is no such bonus, or no total has just been given."""
    draws, is_waiting = _latest_draws(view)
    sentences: list[Any] = []
    with suppress(Refusal):
        if any(draw.die == TOTAL for draw in draws) and not (view.seat.wondered or view.seat.stumbled):
            sentences = [node for node, _ in follow_up_language(view, None, LateBonus).read(text)]
    for sentence in sentences:
        clause, *others = sentence.clause
        bonus, named = clause.command, next(iter(texts_in(clause.address)), None)
        if not (others or clause.got or sentence.scene) and raised(draws, bonus.more, named):
            if (bonus.corrects or sentence.second_thought or sentence.cues.echoes) and _is_amended(view):
                raise Refusal(SAME_BONUS)
            command = bonus if is_waiting else _correction(draws, bonus.more, named or sentence.speaker)
            return [command_of(replace(sentence, clause=(replace(clause, command=command),)))]
    return []


def _correction(draws: Sequence[Draw], more: Total, speaker: str | None) -> CorrectFaces:
    """Of the speaker's total. With none, where several gave one, the shell asks whose."""
    ways: dict[str | None, tuple[Face, ...]] = {}
    for owner in dict.fromkeys(draw.purpose.owner for draw in draws):
        for at, draw in enumerate(raised(draws, more, owner)):
            if draw is not draws[at]:
                ways[owner] = (*[AUTO] * at, Total(0).added_to(cast("int", draw.face)))
    if speaker in ways or len(ways) == 1:
        return CorrectFaces(got=ways.get(speaker) or next(iter(ways.values())))
    return EitherFaces(tuple((str(owner), faces) for owner, faces in ways.items()), more)


def _is_amended(view: View) -> bool:
    question, entry = view.seat.question, view.journal.entry(view.journal.head)
    return bool(question.amends if question else entry and entry.record.amends)


def _latest_draws(view: View) -> tuple[tuple[Draw, ...], bool]:
    """Of the last command, and whether that still waits."""
    topic, question, entry = view.seat.topic, view.seat.question, view.journal.entry(view.journal.head)
    if question and (question.amends or (topic and topic.fate is Fate.WAITING)):
        return question.attempt.kept, True
    is_its_entry = topic and topic.fate is Fate.ROLLED and topic is view.seat.done and not view.seat.overtaken
    return with_their_parts(view, entry.record) if entry and is_its_entry else (), False
