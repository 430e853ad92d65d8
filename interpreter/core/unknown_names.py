"""Tell a line that names someone with no sheet from one that makes no sense."""

import re
from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from sayroll.grammar.errors import NotUnderstood, Refusal
from sayroll.grammar.parser.line import NEW_NAME_COST
from sayroll.grammar.reader import Reader
from sayroll.grammar.suggest.unread import Unread
from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.playing import play, settle
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.game.context import Context, NeedChoice
from sayroll.interpreter.game.prose import listed

if TYPE_CHECKING:
    from sayroll.interpreter.core.table import Session

MAX_STRANGERS = 3

Readers = Callable[[World, Sequence[AnyGame]], Reader]


def refuse_strangers(session: "Session", text: str, world: World, error: Unread, reader: Readers) -> None:
    """Raise if the line would be a command, were its capitalised words the names of characters."""
    capitalised = dict.fromkeys(word for word in re.findall(r"[^\W\d_]{2,}", text) if word.istitle())
    if not capitalised or error.respelt:
        return
    in_play = [game for game in session.games() if world.has(game.id)]
    for game in in_play or session.games():
        state = world.get(game)
        known = game.players(state).values()
        unknown = [word for word in capitalised if word not in known][:MAX_STRANGERS]
        for names in [[name] for name in unknown] + [unknown] * (len(unknown) > 1):
            entrances = game.introduce(state, names)
            if entrances and _works_after(session, entrances, text, world, game, reader):
                others = {text.replace(names[0], other) for other in known if other not in text and not names[1:]}
                called = listed([f'"{name}"' for name in names], "or")
                raise NotUnderstood(
                    f"There is no character called {called}.",
                    suggestions=[*entrances, *(line for line in error.suggestions if line in others)][:3],
                    column=text.index(names[0]) + 1,
                )


def _works_after(
    session: "Session", entrances: Sequence[str], text: str, world: World, game: AnyGame, reader: Readers
) -> bool:
    context = Context(Rolling(Random(0)))
    try:
        for line in entrances:
            utterance: Any = reader(world, [game]).read(line)[0].node
            world = play(session, settle(session, [utterance.whole()], world, context), world, context).state
        return reader(world, [game]).read(text)[0].cost < NEW_NAME_COST
    except (Refusal, NeedChoice):
        return False
