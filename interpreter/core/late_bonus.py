"""`oh wait, plus 2`: more on the total that a player has just reported."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from sayroll.grammar.errors import Refusal
from sayroll.grammar.faces import ATTACK, AUTO, DAMAGE, Total
from sayroll.interpreter.core.amending import CorrectFaces, with_their_parts
from sayroll.interpreter.core.completing import is_in_force
from sayroll.interpreter.core.journal.entry import Record
from sayroll.interpreter.core.language import follow_up_language
from sayroll.interpreter.core.said import command_of
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.chance import TOTAL
from sayroll.interpreter.game.command import BaseCommand


class LateBonus(BaseCommand):
    more: Total


def with_late_bonus(view: View, text: str) -> list[BaseCommand]:
    """The correction that the line comes to. Empty if it is none, or no total has just been given."""
    seat, entry = view.seat, view.journal.entry(view.journal.head)
    if not (entry and seat.topic and is_in_force(view, seat.topic)) or seat.wondered or seat.stumbled:
        return []
    sentences: list[Any] = []
    with suppress(Refusal):
        if any(draw.die == TOTAL for draw in entry.record.draws):
            sentences = [node for node, _ in follow_up_language(view, None, LateBonus).read(text)]
    for sentence in sentences:
        clause, *others = sentence.clause
        if not (others or clause.got or sentence.scene) and (
            raised := _raised(view, entry.record, clause.command.more)
        ):
            return [command_of(replace(sentence, clause=(replace(clause, command=raised),)))]
    return []


def _raised(view: View, record: Record, more: Total) -> CorrectFaces | None:
    """Unless it says which, it goes on the latest. So after a hit, it is more damage."""
    draws = with_their_parts(view, record)
    places = [at for at, draw in enumerate(draws) if draw.die == TOTAL]
    by_kind = {DAMAGE if DAMAGE in draws[at].purpose.label else ATTACK: at for at in places}
    if len(by_kind) < len(places) or (more.of and more.of not in by_kind):
        return None
    place = by_kind.get(more.of, places[-1])
    total = more.added_to(cast("int", draws[place].face))
    return None if total < 0 <= cast("int", draws[place].face) else CorrectFaces(got=(*[AUTO] * place, total))
