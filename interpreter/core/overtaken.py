"""An attack that waited for a die while play went on."""

from contextlib import suppress
from itertools import product, takewhile
from random import Random

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.journal.entry import undoing
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.questions import Attempt
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.command import BaseCommand
from sayroll.interpreter.game.context import Context, NeedChoice

AS_IT_STOOD = "That goes by how things stood when its first die fell."


def where_it_stands(view: View, command: BaseCommand, attempt: Attempt) -> View:
    """The campaign to play it in. A hit stays a hit, though its target stands up before the damage is given."""
    if not command.is_hostile or attempt.rolled_at is None or attempt.rolled_at >= view.journal.head:
        return view
    since = list(takewhile(lambda entry: entry.id > (attempt.rolled_at or 0), view.journal.lineage()))
    if since[-1].parent != attempt.rolled_at:
        return view
    then = view.at(view.world.patched(undoing(since)))
    if then.sides(command.game) != view.sides(command.game):
        return view
    with suppress(Refusal, NeedChoice):
        (result, after), (result_now, _) = (_tried(each, command, attempt) for each in (then, view))
        if result != result_now and not _clash(then.world, after, view.world):
            return then
    return view


def carried_over(then: World, after: World, now: World) -> World:
    """With the changes that a command made back then."""
    return after if then is now else now.patched(after.settled().since(then))


def _tried(view: View, command: BaseCommand, attempt: Attempt) -> tuple[object, World]:
    """How the table's dice come out, and the state that follows."""
    chance = Rolling(Random(0), attempt.given or (), attempt.kept)
    outcome = playing.play(view, command, Context(chance, attempt.choices, notes=None))
    return (outcome.outcome, [draw.real for draw in chance.drawn[: len(attempt.kept)]], chance.kept), outcome.state


def _clash(then: World, after: World, now: World) -> bool:
    """Whether both have changed one thing."""
    own, others = ([change[0] for change in world.settled().since(then)] for world in (after, now))
    return any(one[: len(other)] == other[: len(one)] for one, other in product(own, others))
